"""Check a commit message that will become a description. Its subject is the title."""

import argparse
import sys

from desclint.cli import console, options
from desclint.forges.clone import Clone
from desclint.reporters import text
from desclint.sources.commit_message import CommitMessage, read_commit_message
from desclint.tasks.commit_msg import check_message, save_for_retry


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the message, as git passes it to the hook")
    options.add_policy(parser)
    options.add_strict(parser)


def run(arguments: argparse.Namespace) -> int:
    limit = Clone(".", arguments.forge).conventions.max_characters
    message = read_commit_message(arguments.file, limit)
    try:
        result = check_message(message, arguments.file, lambda: options.policy_in_force(arguments))
    except Exception:
        _offer_recovery(message, arguments.file)
        raise
    result = result._replace(strict=arguments.strict)
    print(text.render([result], console.style_for(sys.stdout)))
    if not result.ok:
        _offer_recovery(message, arguments.file)
    return 0 if result.ok else 1


def _offer_recovery(message: CommitMessage, original: str) -> None:
    command = save_for_retry(message, original)
    print(
        "\nYour message is saved. To edit it and commit again (add -a or --amend if you used it):"
    )
    print(console.style_for(sys.stdout)(f"  {command}"))
