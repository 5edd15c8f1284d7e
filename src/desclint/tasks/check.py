"""Checks descriptions that are kept in files."""

from collections.abc import Sequence
from pathlib import Path

from desclint.config.local import repository_of
from desclint.engine.linting import lint
from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result
from desclint.sources.files import STDIN_NAME, read_text


def check_files(paths: Sequence[str], policy: Policy, given: PullRequest) -> list[Result]:
    """Facts that the policy needs, and that are not `given`, come from the current branch."""
    facts, gap = given, None
    if policy.needs:
        from desclint.tasks.local_facts import local_facts  # It imports subprocess, which is slow.

        facts, gap = local_facts(policy, ".", given)
    results = [check_file(path, policy, facts) for path in paths]
    for result in results:
        if gap and result.report.notes:
            result.report.notes.append(gap)
    return results


def check_file(path: str, policy: Policy, facts: PullRequest) -> Result:
    """`path` may be "-", for standard input."""
    name = STDIN_NAME if path == "-" else path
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
