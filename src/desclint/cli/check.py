"""Check pull-request descriptions against the repository's template and policy."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TextIO

from desclint.cli import console, options
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters import text
from desclint.reporters.result import Result
from desclint.tasks.check import check_files, path_from_root

_FACTS = tuple(vars(PullRequest()))


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a description; - reads stdin")
    parser.add_argument(
        "--pr",
        nargs="?",
        const="",
        metavar="URL|OWNER/NAME#N|GROUP/NAME!N|N",
        help="check a live pull request; with no value, the current branch's",
    )
    parser.add_argument(
        "--repo",
        metavar="OWNER/NAME|URL",
        help="use this project's template and policy, as CI will",
    )
    parser.add_argument(
        "--pre-commit", action="store_true", help="also check untracked drafts, as the hook does"
    )
    options.add_policy(parser)
    parser.add_argument(
        "--format", choices=("text", "json", "markdown", "github", "junit"), default="text"
    )
    options.add_strict(parser)
    repair = parser.add_mutually_exclusive_group()
    repair.add_argument(
        "--fix",
        action="store_true",
        help="repair the file's layout, then check it; with -, the text goes to stdout",
    )
    repair.add_argument("--diff", action="store_true", help="show that repair, and write nothing")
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
    untracked = _untracked_drafts(arguments)
    arguments.files = [*arguments.files, *untracked]
    if _is_idle_hook(arguments):
        return 0
    paths = arguments.files or ["-"]
    if problem := _misuse(arguments):
        arguments.parser.error(problem)
    if arguments.pr is not None:
        results = [_check_live(arguments, facts)]
    elif arguments.fix:
        results = _fix(paths, _policy(arguments), facts)
    elif arguments.diff:
        from desclint.tasks.repair import preview_files  # A plain check has no use for it.

        results = preview_files(paths, _policy(arguments), facts)
    else:
        results = check_files(paths, _policy(arguments), facts)
    if arguments.diff:
        _print_diffs(results)
    results = [result._replace(strict=arguments.strict) for result in results]
    is_stdout_taken = arguments.diff or (arguments.fix and paths == ["-"])
    _print(results, arguments.format, sys.stderr if is_stdout_taken else sys.stdout)
    sys.stdout.flush()  # The notes come last in a log too.
    console.note(
        f"{path} is an untracked draft, and no part of this commit. "
        "To finish it later, commit with SKIP=desclint."
        for path, result in zip(paths, results, strict=False)
        if path in untracked and not result.ok
    )
    return 0 if all(result.ok for result in results) else 1


def _untracked_drafts(arguments: argparse.Namespace) -> list[str]:
    if not arguments.pre_commit or arguments.pr is not None:
        return []
    from desclint.tasks.draft_files import untracked_drafts  # It imports PyYAML.

    return untracked_drafts(arguments.files, sys.argv)


def _is_idle_hook(arguments: argparse.Namespace) -> bool:
    """The hook runs at every commit, even where a user's own `entry` lacks --pre-commit."""
    if arguments.pr is not None:
        return False
    if arguments.pre_commit:  # The hook's `args` may name a draft that is yet to be written.
        return not any(file == "-" or os.path.lexists(file) for file in arguments.files)
    if arguments.files or os.environ.get("PRE_COMMIT") != "1":
        return False
    from desclint.tasks.draft_files import is_run_with_no_draft  # It imports PyYAML.

    return is_run_with_no_draft(sys.argv)


def _misuse(arguments: argparse.Namespace) -> str | None:
    if arguments.pr is not None:
        if arguments.repo is not None:
            return "give --repo with files, or --pr, not both"
        if arguments.fix:
            return "desclint never edits a pull request; use --diff with --pr to see the repair"
        return "give files or --pr, not both" if arguments.files else None
    if not arguments.files and (sys.stdin is None or sys.stdin.isatty()):
        return "name a file, pipe a description in, or use --pr"
    if arguments.fix and "-" in arguments.files and len(arguments.files) > 1:
        return "with --fix, give files or -, not both"
    return None


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("must be a whole number, 0 or more")
    return int(text)


def _policy(arguments: argparse.Namespace) -> Policy:
    if arguments.repo is None:
        return options.local_policy(arguments, may_be_stale=arguments.pre_commit)
    from desclint.tasks.live import policy_of_project  # A local check has no use for forges.

    policy = policy_of_project(
        arguments.repo, arguments.policy, arguments.template, arguments.forge
    )
    console.warn(policy.warnings)
    return policy


def _check_live(arguments: argparse.Namespace, given: PullRequest) -> Result:
    from desclint.tasks.live import check_pull_request  # A local check has no use for forges.

    result, warnings = check_pull_request(
        arguments.pr, given, arguments.policy, arguments.template, arguments.forge
    )
    console.warn(warnings)
    return result


def _fix(paths: Sequence[str], policy: Policy, given: PullRequest) -> list[Result]:
    from desclint.tasks.repair import fix_files  # A plain check has no use for it.

    results = []
    for path, (result, changes, data) in zip(paths, fix_files(paths, policy, given), strict=True):
        if path == "-":
            console.write(data)
        if not changes and result.report.findings:
            changes = ("--fix can repair none of this",)
        console.note(f"{result.source}: {change}." for change in changes)
        results.append(result)
    return results


def _print_diffs(results: Sequence[Result]) -> None:
    from desclint.reporters import diff  # It imports difflib.

    style = console.style_for(sys.stdout)
    for result in results:
        if result.repaired is None:
            console.note([f"{result.source}: there is no repair to show."])
        else:
            print(
                diff.render(result.source, result.text, result.repaired, style), end="", flush=True
            )


def _print(results: Sequence[Result], form: str, stream: TextIO) -> None:
    if form == "json":  # For whoever watches a script that reads only the verdict.
        console.note(
            f"{result.source}: {note}" for result in results for note in result.report.notes
        )
    if form == "text":
        print(text.render(results, console.style_for(stream)), file=stream)
    else:  # Each format is a module, imported only if it is asked for.
        print(import_module(f"desclint.reporters.{form}").render(results), file=stream)
