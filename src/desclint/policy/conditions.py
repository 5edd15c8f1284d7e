"""Whether a pull request is skipped, and whether a section applies to it."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from desclint.policy.model import Condition, Requirement, Skip
from desclint.policy.pull_request import PullRequest
from desclint.text.phrasing import join, quote

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# Bots that do upkeep and cannot fill in a template. Coding agents can, so they are not listed.
MAINTENANCE_BOTS = (
    "dependabot[bot]",
    "dependabot-preview[bot]",
    "github-actions[bot]",
    "mergify[bot]",
    "pre-commit-ci[bot]",
    "renovate[bot]",
)


class _Test(NamedTuple):
    holds: bool | None  # None if the fact is not known
    claim: str
    fact: str


def skip_reason(skip: Skip, pull_request: PullRequest) -> str | None:
    author = _login(pull_request.author or "")
    if skip.bots and author in MAINTENANCE_BOTS:
        return f"its author, {author}, is a maintenance bot"
    if author and author in map(_login, skip.authors):
        return f"the policy skips its author, {author}"
    if label := _shared_label(skip.labels, pull_request.labels or ()):
        return f"the policy skips the label {quote(label)}"
    if skip.drafts and pull_request.draft:
        return "the policy skips drafts"
    return None


def applicability(requirement: Requirement, pull_request: PullRequest) -> str | None:
    """Say why the requirement does not apply, or return None if it does."""
    if requirement.when:
        tests = list(_tests(requirement.when, pull_request))
        if any(test.holds is False for test in tests):
            return f"it applies only when {describe(requirement.when)}"
        if unknown := _unknown(tests):
            return unknown
    if requirement.unless:
        tests = list(_tests(requirement.unless, pull_request))
        if all(test.holds is not False for test in tests):
            return _unknown(tests) or f"it is waived when {describe(requirement.unless)}"
    return None


def describe(condition: Condition) -> str:
    return " and ".join(test.claim for test in _tests(condition, PullRequest()))


@lru_cache(maxsize=64)
def path_spec(patterns: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec  # Slow to import, and few policies name paths.

    return GitIgnoreSpec.from_lines(patterns)


def _unknown(tests: list[_Test]) -> str | None:
    facts = [test.fact for test in tests if test.holds is None]
    return f"it depends on {join(facts)}, which this run does not know" if facts else None


def _tests(condition: Condition, facts: PullRequest) -> Iterator[_Test]:
    holds: bool | None
    if paths := condition.paths:
        files = facts.changed_files
        holds = None if files is None else any(map(path_spec(paths).match_file, files))
        yield _Test(holds, f"a changed file matches {', '.join(paths)}", "the changed files")
    if labels := condition.labels:
        holds = None if facts.labels is None else bool(_shared_label(labels, facts.labels))
        yield _Test(holds, f"a label is {join(map(quote, labels), 'or')}", "the labels")
    if bases := condition.base:
        base = facts.base
        holds = None if base is None else any(fnmatchcase(base, glob) for glob in bases)
        yield _Test(holds, f"the base branch is {join(bases, 'or')}", "the base branch")
    if patterns := condition.title:
        title = facts.title
        holds = None if title is None else any(pattern.occurs_in(title) for pattern in patterns)
        sources = join((pattern.source for pattern in patterns), "or")
        yield _Test(holds, f"the title matches {sources}", "the title")


def _shared_label(wanted: Sequence[str], present: Sequence[str]) -> str | None:
    names = {label.casefold() for label in ([present] if isinstance(present, str) else present)}
    return next((label for label in wanted if label.casefold() in names), None)


def _login(name: str) -> str:
    """The GitHub CLI writes `app/renovate` for `renovate[bot]`."""
    name = name.lower()
    return f"{name.removeprefix('app/')}[bot]" if name.startswith("app/") else name
