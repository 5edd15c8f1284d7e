"""Start a description for this branch: the template that applies, with what is required marked."""

import argparse
import shlex
import sys

from desclint.cli import console, options
from desclint.forges.clone import Clone
from desclint.reporters import text
from desclint.sources.encoding import encode
from desclint.tasks.draft import edit_until_it_passes, save, start


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a new file; by default, stdout")
    parser.add_argument("--edit", action="store_true", help="open the editor until it passes")
    options.add_repo(parser)
    options.add_policy(parser)
    facts = parser.add_argument_group("facts that git does not know, for the policy's conditions")
    facts.add_argument("--title")
    facts.add_argument("--label", action="append", dest="labels", help="may be repeated")
    facts.add_argument("--base", metavar="BRANCH")


def run(arguments: argparse.Namespace) -> int:
    if arguments.file == "":  # Usually a shell variable that isn't set.
        arguments.parser.error("the file's name is empty")
    path = None if arguments.file == "-" else arguments.file
    draft = start(
        options.policy_in_force(arguments, Clone.best_guess), options.given_facts(arguments)
    )
    console.note(draft.notes)
    if arguments.edit:
        result = edit_until_it_passes(draft, path)
        if not path:
            console.write(encode(result.text))
        stream = sys.stdout if path else sys.stderr
        print(text.render([result], console.style_for(stream)), file=stream)
        return 0 if result.ok else 1
    if path:
        save(draft.text, path)
        style = console.style_for(sys.stdout)
        command = shlex.join([path, *(["--repo", arguments.repo] if arguments.repo else [])])
        print(style(f"Wrote {path}. Fill it in, then run: desclint check {command}"))
    else:
        console.write(encode(draft.text))
    return 0
