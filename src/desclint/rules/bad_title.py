import re
from collections.abc import Iterator

from desclint.policy.examples import example_of
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text.phrasing import join, quote

TYPES = (
    "build",
    "chore",
    "ci",
    "docs",
    "feat",
    "fix",
    "perf",
    "refactor",
    "revert",
    "style",
    "test",
)
# GitHub's Revert button writes a title of its own.
_CONVENTIONAL = rf'(?i:{"|".join(TYPES)})(?:\([^()]+\))?!?: +\S|Revert ".+"'


def check(case: Case) -> Iterator[Problem]:
    title, wanted = case.pull_request.title, case.policy.title
    if title is None or wanted is None:
        return
    # The prefix is gone by the time of the merge.
    ready = case.policy.conventions.without_draft_prefix(title)
    if wanted.pattern is None:
        if not re.match(_CONVENTIONAL, ready):
            yield Problem(
                None,
                None,
                f"The title {quote(title)} does not follow Conventional Commits.",
                'Start it with a type and a colon, as in "fix: close the socket" or '
                f'"feat(cli): add a quiet flag". The types are {join(TYPES)}.',
            )
    elif not any(map(wanted.pattern.occurs_in, {ready, title})):
        sample = wanted.example or example_of(wanted.pattern)
        example = f"Write it like {quote(sample, 200)}. " if sample else ""
        yield Problem(
            None,
            None,
            f"The title {quote(title)} is not in the format that the policy asks for.",
            f"{example}It must match the pattern '{wanted.pattern.source}'.",
        )


RULE = Rule(
    name="bad-title",
    check=check,
    what="The pull request's title is not in the format that the policy asks for. If the title is "
    "not known, as in a local run without `--title`, the report says that it was not checked.",
    why="A squash merge makes the title a commit's subject, which release tools read.",
    options="`title: conventional`, or `title: {pattern: ..., example: ...}`, turns the rule on.",
    template="## Purpose",
    policy="title: conventional",
    failing=Sample("## Purpose\nCloses the socket on error.", title="Close the socket"),
    passing=Sample("## Purpose\nCloses the socket on error.", title="fix: close the socket"),
)
