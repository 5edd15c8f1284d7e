"""Tests conditions against facts, any of which may be unknown."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from desclint.policy.conventions import FORGES
from desclint.policy.model import Condition, Conditions, Outcome
from desclint.policy.paths import path_matches
from desclint.policy.pull_request import (
    UNWRITTEN,
    PullRequest,
    Written,
    is_among,
    matches_any,
    shared_label,
)
from desclint.text.phrasing import join, plural, quote
from desclint.text.words import opens_with


class _Test(NamedTuple):
    claim: str
    fact_name: str
    fact: Any
    passes: Callable[[Any], object]


def evaluate(conditions: Conditions, facts: PullRequest, written: Written = UNWRITTEN) -> Outcome:
    """Any one condition will do, and each needs all of its keys to match."""
    if not conditions:
        return Outcome(False)
    unknown: list[str] = []
    for condition in conditions:
        tests = list(_tests(condition, facts, written))
        if all(test.fact is None or test.passes(test.fact) for test in tests):
            missing = [test.fact_name for test in tests if test.fact is None]
            if not missing:
                return Outcome(True, describe((condition,)))
            unknown += missing
    return Outcome(None if unknown else False, describe(conditions), tuple(dict.fromkeys(unknown)))


def describe(conditions: Conditions) -> str:
    return ", or ".join(
        " and ".join(test.claim for test in _tests(condition, PullRequest(), UNWRITTEN))
        for condition in conditions
    )


def _forms_of(title: str) -> set[str]:
    """A pattern may look for the prefix of a draft, or for what follows it."""
    return {title, *(forge.without_draft_prefix(title) for forge in FORGES.values())}


def _tests(condition: Condition, facts: PullRequest, written: Written) -> Iterator[_Test]:
    if paths := condition.paths:
        yield _Test(
            f"a changed file matches {', '.join(paths)}",
            "the changed files",
            facts.changed_files,
            lambda files: any(path_matches(paths, files)),
        )
    if only_paths := condition.only_paths:
        yield _Test(
            f"every changed file matches {', '.join(only_paths)}",
            "the changed files",
            facts.changed_files,
            lambda files: files and all(path_matches(only_paths, files)),
        )
    if (most := condition.max_changed_lines) is not None:
        yield _Test(
            f"the change has at most {plural(most, 'line')}",
            "the number of changed lines",
            facts.changed_lines,
            lambda lines: lines <= most,
        )
    if labels := condition.labels:
        yield _Test(
            f"a label is {join(map(quote, labels), 'or')}",
            "the labels",
            facts.labels,
            lambda present: shared_label(labels, present),
        )
    if bases := condition.base:
        yield _Test(
            f"the base branch is {join(bases, 'or')}",
            "the base branch",
            facts.base,
            lambda base: matches_any(base, bases),
        )
    if heads := condition.head:
        yield _Test(
            f"the source branch is {join(heads, 'or')}",
            "the source branch",
            facts.head,
            lambda head: matches_any(head, heads),
        )
    if patterns := condition.title:
        yield _Test(
            f"the title matches {join((pattern.source for pattern in patterns), 'or')}",
            "the title",
            facts.title,
            lambda title: any(p.occurs_in(form) for form in _forms_of(title) for p in patterns),
        )
    if sources := condition.body:
        yield _Test(
            f"the description matches {join((pattern.source for pattern in sources), 'or')}",
            "the description",
            written.source,
            lambda source: any(pattern.occurs_in(source) for pattern in sources),
        )
    if authors := condition.authors:
        yield _Test(
            f"the author is {join(authors, 'or')}",
            "the author",
            facts.author or None,
            lambda author: is_among(author, authors),
        )
    if (wanted := condition.maintainer) is not None:
        yield _Test(
            f"the author is {'a' if wanted else 'not a'} maintainer",
            "whether the author is a maintainer",
            facts.maintainer,
            lambda is_maintainer: is_maintainer == wanted,
        )
    if names := condition.ticked:
        under = f" under {quote(condition.under)}" if condition.under else ""
        yield _Test(
            f"the box {join(map(quote, names), 'or')} is ticked{under}",
            "the ticked boxes",
            written.ticked,
            lambda sections: any(
                opens_with(box, name)
                for title, boxes in sections.items()
                if opens_with(title, condition.under or "")
                for box in boxes
                for name in names
            ),
        )
