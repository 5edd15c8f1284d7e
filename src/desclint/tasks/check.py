"""Checks descriptions that are kept in files."""

from collections.abc import Sequence
from pathlib import Path

from desclint.config.local import repository_of
from desclint.engine.linting import lint
from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result
from desclint.sources.files import name_of, read_text


def check_files(paths: Sequence[str], policy: Policy, given: PullRequest) -> list[Result]:
    """Facts that the policy needs, and that are not `given`, come from the current branch."""
    facts, gap = facts_here(policy, given)
    results = (_with_suggestion(check_file(path, policy, facts), policy, facts) for path in paths)
    return [with_gap(result, gap) for result in results]


def facts_here(policy: Policy, given: PullRequest) -> tuple[PullRequest, str | None]:
    """Complete the facts from git, and say why if it cannot give them."""
    if not policy.needs:
        return given, None
    from desclint.tasks.local_facts import local_facts  # It imports subprocess, which is slow.

    return local_facts(policy, ".", given)


def with_gap(result: Result, gap: str | None) -> Result:
    if gap and result.report.notes:
        result.report.notes.append(gap)
    return result


def _with_suggestion(result: Result, policy: Policy, facts: PullRequest) -> Result:
    report = result.report
    if report.ok:
        # A passing check does not pay for a trial. This repair very nearly always succeeds.
        is_misplaced = any(finding.rule == "misplaced-answer" for finding in report.findings)
        return result._replace(suggests_fix=is_misplaced)
    from desclint.tasks.offering import with_repair  # Kept out of a passing check.

    result = with_repair(result, policy, facts)
    return result._replace(suggests_fix=result.repaired is not None)


def check_file(path: str, policy: Policy, facts: PullRequest) -> Result:
    """`path` may be "-", for standard input."""
    name = name_of(path)
    try:
        body = read_text(path)
        return Result(name, body, lint(body, policy, facts), message=policy.message)
    except LimitError as error:
        raise error.about(name) from None


def path_from_root(path: str) -> str:
    """Patterns are relative to the repository's root, so an absolute path would match none."""
    if not Path(path).is_absolute():
        return path
    file, root = Path(path).resolve(), repository_of(".").root
    return file.relative_to(root).as_posix() if file.is_relative_to(root) else path
