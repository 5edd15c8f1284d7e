"""Check pull-request descriptions against the repository's template and policy."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from desclint.cli import console, options
from desclint.engine import lint
from desclint.errors import LimitError
from desclint.policy.local import policy_file, repository_of, template_file
from desclint.policy.model import Policy
from desclint.pull_request import PullRequest
from desclint.reporters import github, json, markdown, text
from desclint.reporters.result import Result
from desclint.sources.files import STDIN_NAME, read_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a description; - reads stdin")
    parser.add_argument(
        "--pr",
        nargs="?",
        const="",
        metavar="URL|OWNER/NAME#N|N",
        help="check a live pull request; with no value, the current branch's",
    )
    options.add_policy(parser)
    parser.add_argument("--format", choices=("text", "json", "markdown", "github"), default="text")
    options.add_strict(parser)
    facts = parser.add_argument_group("facts about the pull request, for the policy's conditions")
    facts.add_argument("--title")
    facts.add_argument("--author", metavar="LOGIN")
    facts.add_argument("--label", action="append", dest="labels", help="may be repeated")
    facts.add_argument("--base", metavar="BRANCH")
    facts.add_argument("--draft", action="store_const", const=True)
    facts.add_argument(
        "--changed-file",
        action="append",
        dest="changed_files",
        type=_from_root,
        metavar="PATH",
        help="may be repeated",
    )


def run(arguments: argparse.Namespace) -> int:
    facts = PullRequest(*(getattr(arguments, name) for name in PullRequest._fields))
    if arguments.pr is not None:
        if arguments.files:
            arguments.parser.error("give files or --pr, not both")
        results = [_check_live(arguments, facts)]
    else:
        if not arguments.files and (sys.stdin is None or sys.stdin.isatty()):
            arguments.parser.error("name a file, pipe a description in, or use --pr")
        policy = options.local_policy(arguments)
        paths = arguments.files or ["-"]
        results = [_check_file(path, policy, facts, arguments.strict) for path in paths]
    _print(results, arguments.format)
    return 0 if all(result.ok for result in results) else 1


def _from_root(path: str) -> str:
    """Patterns are relative to the repository's root, so an absolute path would match none."""
    if not Path(path).is_absolute():
        return path
    file, root = Path(path).resolve(), repository_of(".").root
    return file.relative_to(root).as_posix() if file.is_relative_to(root) else path


def _check_file(path: str, policy: Policy, facts: PullRequest, strict: bool) -> Result:
    name = STDIN_NAME if path == "-" else path
    try:
        body = read_text(path)
        return Result(name, body, lint(body, policy, facts), strict)
    except LimitError as error:
        raise LimitError(f"{name}: {error}") from None


def _check_live(arguments: argparse.Namespace, given: PullRequest) -> Result:
    # urllib alone takes longer to import than a local check takes to run.
    from desclint import live
    from desclint.sources.github.locating import locate_pull_request
    from desclint.sources.github.pulls import fetch_pull

    client, repository, number = locate_pull_request(arguments.pr)
    pull = fetch_pull(client, repository, number)
    overrides = {name: fact for name, fact in given._asdict().items() if fact is not None}
    pull = pull._replace(facts=pull.facts._replace(**overrides))
    files = live.Files(policy_file(arguments.policy), template_file(arguments.template))
    result, warnings = live.judge(client, pull, files)
    console.warn(warnings)
    return result._replace(strict=arguments.strict)


def _print(results: Sequence[Result], form: str) -> None:
    if form == "text":
        print(text.render(results, console.style_for(sys.stdout)))
    elif form == "json":
        # The JSON has one fixed shape, and a condition must still not be silent.
        console.note(
            f"{result.source}: {note}" for result in results for note in result.report.notes
        )
        print(json.render(results))
    else:
        print(markdown.render(results) if form == "markdown" else github.render(results))
