"""Whether a pull request is skipped, and which templates and sections apply to it."""

from dataclasses import replace
from typing import NamedTuple

from desclint.policy.evaluation import evaluate
from desclint.policy.model import Layout, Policy, Requirement
from desclint.policy.pull_request import (
    UNWRITTEN,
    PullRequest,
    Written,
    is_among,
    login,
    shared_label,
)
from desclint.policy.reverts import reverted_by
from desclint.text.phrasing import join, quote

# Bots that do upkeep and cannot fill in a template. Coding agents can, so they are not listed.
MAINTENANCE_BOTS = (
    "dependabot[bot]",
    "dependabot-preview[bot]",
    "github-actions[bot]",
    "mergify[bot]",
    "pre-commit-ci[bot]",
    "renovate[bot]",
)


class Waiver(NamedTuple):
    reason: str
    is_certain: bool  # False if a fact is merely unknown


def skip_reason(policy: Policy, pull_request: PullRequest, written: Written) -> str | None:
    """A fact that is not known never skips a pull request."""
    skip, author = policy.skip, login(pull_request.author or "")
    if skip.bots and author in MAINTENANCE_BOTS:
        return f"its author, {author}, is a maintenance bot"
    if skip.bots and author and policy.conventions.is_token_bot(author):
        return f"its author, {author}, is a token's bot"
    if author and is_among(author, skip.authors):
        return f"the policy skips its author, {author}"
    if label := shared_label(skip.labels, pull_request.labels or ()):
        return f"the policy skips the label {quote(label)}"
    if skip.drafts and pull_request.draft:
        return "the policy skips drafts"
    title, body = pull_request.title, written.source or ""
    if skip.reverts and title and reverted_by(title, body, policy.conventions):
        return "it is a revert"
    outcome = evaluate(skip.when, pull_request, written)
    return f"the policy skips it when {outcome.claim}" if outcome.holds else None


def skip_doubt(
    policy: Policy, pull_request: PullRequest, written: Written, fails: bool
) -> str | None:
    """Name the unknown facts that might have skipped the pull request."""
    skip, noun = policy.skip, policy.conventions.noun
    unknown = list(evaluate(skip.when, pull_request, written).unknown)
    is_open = skip.reverts and fails and pull_request.title is None
    may_be_revert = is_open and reverted_by(None, written.source or "", policy.conventions)
    # No local run knows these, so they are worth a note only where a skip would change the verdict.
    simple = (
        (skip.authors, pull_request.author, "the author"),
        (skip.labels, pull_request.labels, "the labels"),
        (skip.drafts, pull_request.draft, "whether it is a draft"),
        (may_be_revert, pull_request.title, "the title"),
    )
    unknown += [name for used, fact, name in simple if fails and used and fact is None]
    return f"The {noun} is not skipped: {_depends_on(unknown)}." if unknown else None


def candidate_layouts(
    policy: Policy, pull_request: PullRequest, written: Written = UNWRITTEN
) -> tuple[Layout, ...]:
    """Return the layouts that can apply, with the one to start a description from first.

    Those whose condition holds exclude the rest. One whose condition may hold stays a candidate,
    so that an author who rightly followed it is not judged by another.
    """
    outcomes = [
        (layout, evaluate(layout.when, pull_request, written).holds)
        for layout in policy.layouts
        if layout.when
    ]
    return tuple(layout for layout, holds in outcomes if holds) or (
        *(layout for layout in policy.layouts if not layout.when),
        *(layout for layout, holds in outcomes if holds is None),
    )


def narrowed(policy: Policy, pull_request: PullRequest, written: Written = UNWRITTEN) -> Policy:
    """Return the policy with only the layouts that can apply."""
    if not any(layout.when for layout in policy.layouts):
        return policy
    return replace(policy, layouts=candidate_layouts(policy, pull_request, written))


def layout_doubt(
    layout: Layout, pull_request: PullRequest, written: Written = UNWRITTEN
) -> str | None:
    unknown = list(evaluate(layout.when, pull_request, written).unknown)
    name = layout.template.name
    return f"The template {name} may be required: {_depends_on(unknown)}." if unknown else None


def waiver(
    requirement: Requirement, pull_request: PullRequest, written: Written = UNWRITTEN
) -> Waiver | None:
    if not (requirement.when or requirement.unless):
        return None
    when = evaluate(requirement.when, pull_request, written)
    if requirement.when and when.holds is False:
        return Waiver(f"it applies only when {when.claim}", is_certain=True)
    unless = evaluate(requirement.unless, pull_request, written)
    if unless.holds:
        return Waiver(f"it is waived when {unless.claim}", is_certain=True)
    unknown = [*when.unknown, *unless.unknown]
    return Waiver(_depends_on(unknown), is_certain=False) if unknown else None


def trigger(requirement: Requirement, pull_request: PullRequest) -> str:
    """For a requirement that is known to apply: name the `when` that holds, if it has any."""
    outcome = evaluate(requirement.when, pull_request)
    by_its_text = tuple(each for each in requirement.when if each.ticked or each.body)
    return (outcome if outcome.holds else evaluate(by_its_text, pull_request)).claim


def _depends_on(facts: list[str]) -> str:
    return f"it depends on {join(dict.fromkeys(facts))}, which this run does not know"
