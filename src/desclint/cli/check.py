"""Check pull-request descriptions against the repository's template and policy."""

import argparse
import sys
from collections.abc import Sequence

from desclint.cli import console, options
from desclint.policy.pull_request import PullRequest
from desclint.reporters import github, json, markdown, text
from desclint.reporters.result import Result
from desclint.tasks.check import check_files, path_from_root

_FACTS = (*PullRequest._fields, "head", "changed_lines", "maintainer")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a description; - reads stdin")
    parser.add_argument(
        "--pr",
        nargs="?",
        const="",
        metavar="URL|OWNER/NAME#N|N",
        help="check a live pull request; with no value, the current branch's",
    )
    parser.add_argument(
        "--pre-commit", action="store_true", help="also check untracked drafts, as the hook does"
    )
    options.add_policy(parser)
    parser.add_argument("--format", choices=("text", "json", "markdown", "github"), default="text")
    options.add_strict(parser)
    facts = parser.add_argument_group(
        "facts about the pull request, for the policy's conditions",
        "The source branch and its changes come from git, unless they are given.",
    )
    facts.add_argument("--title")
    facts.add_argument("--author", metavar="LOGIN")
    facts.add_argument("--label", action="append", dest="labels", help="may be repeated")
    facts.add_argument("--base", metavar="BRANCH")
    facts.add_argument("--head", metavar="BRANCH", help="the source branch")
    facts.add_argument("--draft", action=argparse.BooleanOptionalAction)
    facts.add_argument(
        "--maintainer",
        action=argparse.BooleanOptionalAction,
        help="whether the author can write to the repository",
    )
    facts.add_argument("--changed-lines", type=_count, metavar="N", help="additions plus deletions")
    facts.add_argument(
        "--changed-file",
        action="append",
        dest="changed_files",
        type=path_from_root,
        metavar="PATH",
        help="may be repeated",
    )


def run(arguments: argparse.Namespace) -> int:
    facts = PullRequest(**{name: getattr(arguments, name) for name in _FACTS})
    if arguments.pr is not None:
        if arguments.files:
            arguments.parser.error("give files or --pr, not both")
        results = [_check_live(arguments, facts)]
    else:
        if arguments.pre_commit:
            from desclint.tasks.draft_files import with_untracked_drafts  # It imports PyYAML.

            arguments.files = with_untracked_drafts(arguments.files, sys.argv)
            if not arguments.files:
                return 0
        if not arguments.files and (sys.stdin is None or sys.stdin.isatty()):
            arguments.parser.error("name a file, pipe a description in, or use --pr")
        policy = options.local_policy(arguments)
        results = check_files(arguments.files or ["-"], policy, facts)
    results = [result._replace(strict=arguments.strict) for result in results]
    _print(results, arguments.format)
    return 0 if all(result.ok for result in results) else 1


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("must be a whole number, 0 or more")
    return int(text)


def _check_live(arguments: argparse.Namespace, given: PullRequest) -> Result:
    from desclint.tasks.live import check_pull_request  # A local check has no use for forges.

    result, warnings = check_pull_request(arguments.pr, given, arguments.policy, arguments.template)
    console.warn(warnings)
    return result


def _print(results: Sequence[Result], form: str) -> None:
    if form == "text":
        print(text.render(results, console.style_for(sys.stdout)))
    elif form == "json":
        # For whoever watches a script that reads only the verdict.
        console.note(
            f"{result.source}: {note}" for result in results for note in result.report.notes
        )
        print(json.render(results))
    else:
        print(markdown.render(results) if form == "markdown" else github.render(results))
