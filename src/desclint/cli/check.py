"""Check pull-request descriptions against the repository's template and policy."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TextIO

from desclint.cli import console, options
from desclint.reporters import text
from desclint.reporters.result import Result
from desclint.tasks.check import check_file
from desclint.tasks.facts import BranchFacts


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a description; - reads stdin")
    options.add_pr(parser, "check")
    options.add_repo(parser)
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
    options.add_facts(parser)


def run(arguments: argparse.Namespace) -> int:
    if problem := _misuse(arguments):
        arguments.parser.error(problem)
    if arguments.pre_commit and arguments.pr is None:
        from desclint.cli.pre_commit import check_drafts  # It imports PyYAML.

        results = check_drafts(arguments.files, partial(_check, arguments))
    else:
        results = _check(arguments, arguments.files or ["-"])
    return 0 if all(result.ok for result in results) else 1


def _check(arguments: argparse.Namespace, paths: Sequence[str]) -> list[Result]:
    """Print the verdicts, and return them."""
    results = _judge_files(arguments, paths) if arguments.pr is None else [_judge_live(arguments)]
    results = [result._replace(strict=arguments.strict) for result in results]
    if arguments.diff:
        _print_diffs(results)
    is_stdout_taken = arguments.diff or (arguments.fix and paths == ["-"])
    _print(results, arguments.format, sys.stderr if is_stdout_taken else sys.stdout)
    return results


def _misuse(arguments: argparse.Namespace) -> str | None:
    if arguments.pr is not None:
        if arguments.repo is not None:
            return "give --repo with files, or --pr, not both"
        if arguments.fix:
            return "desclint never edits a pull request; use --diff with --pr to see the repair"
        return "give files or --pr, not both" if arguments.files else None
    if not (arguments.files or arguments.pre_commit) and (sys.stdin is None or sys.stdin.isatty()):
        return "name a file, pipe a description in, or use --pr"
    if arguments.fix and "-" in arguments.files and len(arguments.files) > 1:
        return "with --fix, give files or -, not both"
    return None


def _judge_files(arguments: argparse.Namespace, paths: Sequence[str]) -> list[Result]:
    facts = BranchFacts(options.policy_in_force(arguments), options.given_facts(arguments))
    if arguments.fix or arguments.diff or arguments.format == "markdown":
        return _repair(arguments, paths, facts)
    results = [check_file(path, facts) for path in paths]
    return [result._replace(suggests_fix=result.report.is_fixable) for result in results]


def _judge_live(arguments: argparse.Namespace) -> Result:
    from desclint.forges.choosing import pull_request_named  # These load every forge's client.
    from desclint.tasks.live import Files, judge

    project, number = pull_request_named(arguments.pr, arguments.forge)
    pull = project.pull(number)
    pull = pull._replace(facts=options.given_facts(arguments).completed_by(pull.facts))
    result, warnings = judge(project, pull, Files.local(arguments.policy, arguments.template))
    console.warn(warnings)
    return result


def _repair(
    arguments: argparse.Namespace, paths: Sequence[str], facts: BranchFacts
) -> list[Result]:
    from desclint.tasks.fix import fix_files, preview_file, with_repair  # The repair is large.

    if arguments.diff:
        return [preview_file(path, facts) for path in paths]
    if not arguments.fix:  # Markdown is the one format that offers the repaired text.
        checked = [check_file(path, facts) for path in paths]
        return [r if r.report.ok else with_repair(r, facts.policy, facts.known) for r in checked]
    results = []
    for result, changes, data in fix_files(paths, facts):
        if paths == ["-"]:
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
            print(diff.render(result.source, result.text, result.repaired, style), end="")
    sys.stdout.flush()


def _print(results: Sequence[Result], form: str, stream: TextIO) -> None:
    if form == "json":  # For whoever watches a script that reads only the verdict.
        console.note(
            f"{result.source}: {note}" for result in results for note in result.report.notes
        )
    if form == "text":
        print(text.render(results, console.style_for(stream)), file=stream)
    else:  # Each format is a module, imported only if it is asked for.
        print(import_module(f"desclint.reporters.{form}").render(results), file=stream)
