"""Finds what would make a policy impossible to meet, or a template misread."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint.engine.pipeline import read_against
from desclint.policy.conventions import GITHUB
from desclint.policy.model import Layout, Policy, Requirement, place_in
from desclint.rules.finding import Severity
from desclint.template import titles
from desclint.template.boilerplate import Box
from desclint.template.model import Section
from desclint.text.phrasing import quote
from desclint.text.words import opens_with

_GITHUBS_LONGEST = 65_536  # characters; desclint reads more than GitHub accepts
_SAMPLE_ANSWER = "Uploads are now retried once, and 3 new cases cover it."


class Flaw(NamedTuple):
    severity: Severity
    message: str


def flaws(policy: Policy) -> Iterator[Flaw]:
    """Raises LimitError for a pattern that cannot finish even on a short text."""
    _try_patterns(policy)
    yield from (Flaw("warning", message) for message in policy.warnings)
    title = policy.title
    if title and title.pattern and title.example and not title.pattern.occurs_in(title.example):
        message = f"the title's example, {quote(title.example)}, does not match its pattern."
        yield Flaw("error", f"{policy.files[-1]}: {message}")
    for layout in policy.layouts:
        template = layout.template
        yield from (Flaw("error", f"{place_in(template, n)}: {t}") for n, t in template.problems)
        for section, requirement in zip(template.sections, layout.requirements, strict=True):
            for severity, text in _in_section(section, requirement, layout, policy):
                yield Flaw(severity, f"{requirement.origin}: {quote(section.name)} {text}")
        if whole := policy.description:
            boxes = template.boilerplate.boxes if template.name else None
            for severity, text in _in_options(whole, boxes, policy):
                which = f" by {template.name}" if template.name and policy.layouts[1:] else ""
                yield Flaw(severity, f"{whole.origin}: the description{which} {text}")
        if policy.files:
            yield from _unanswerable(layout, policy)


def _try_patterns(policy: Policy) -> None:
    patterns = (
        policy.title and policy.title.pattern,
        *policy.ignore.lines,
        *(requirement.pattern for requirement in policy.requirements),
        *(pattern for condition in policy.conditions for pattern in condition.title),
    )
    for pattern in filter(None, patterns):
        pattern.occurs_in(_SAMPLE_ANSWER)


def _in_boxes(requirement: Requirement, boxes: Sequence[Box]) -> Iterator[tuple[Severity, str]]:
    if requirement.boxes != "named" and not boxes:
        yield "error", f"has `boxes: {requirement.boxes}`, but no checkbox in the template."
    for name in requirement.named_boxes:
        count = len({box.words for box in boxes if opens_with(box.text, name)})
        if not count:
            yield "error", f"has no checkbox in the template that opens with {quote(name)}."
        elif count > 1:
            yield "warning", f"has {count} boxes that open with {quote(name)}; any one will do."


def _in_options(
    requirement: Requirement, boxes: Sequence[Box] | None, policy: Policy
) -> Iterator[tuple[Severity, str]]:
    """`boxes` is None where no template shows which there are."""
    if requirement.boxes and boxes is not None:
        yield from _in_boxes(requirement, boxes)
    forge = policy.conventions
    longest = _GITHUBS_LONGEST if forge is GITHUB else forge.max_characters
    if requirement.min_words > longest // 2:
        yield "error", "asks for more words than fit in a description."
    limits = (requirement.max_words, policy.description and policy.description.max_words)
    if any(limit and requirement.min_words > limit for limit in limits):
        yield "error", "has a `min-words` that is more than `max-words` allows."
    if requirement.when and set(requirement.when) <= set(requirement.unless):
        yield "warning", "is never enforced, because its `when` and `unless` are the same."
    literal = requirement.pattern.source.strip("^$").casefold() if requirement.pattern else None
    for phrase in policy.forbid:
        if phrase.casefold() == literal:
            yield "error", f"must match {quote(phrase)}, which `forbid` refuses."


def _in_section(
    section: Section, requirement: Requirement, layout: Layout, policy: Policy
) -> Iterator[tuple[Severity, str]]:
    boxes = layout.template.boxes_of(section) if section.line else None
    yield from _in_options(requirement, boxes, policy)
    # Bundled aliases are guesses about any template, so a clash with one is no mistake.
    if not section.aliases or any(origin.is_bundled for origin in policy.origins):
        return
    others = {titles.key(other.title) for other in layout.template.sections if other is not section}
    for alias in section.aliases:
        if titles.key(alias) in others:
            yield "warning", f"has the alias {quote(alias)}, which is another section's title."


def _unanswerable(layout: Layout, policy: Policy) -> Iterator[Flaw]:
    """Fill the template in, and see whether each required section comes out answered."""
    template, alone = layout.template, Policy((layout,), ignore=policy.ignore)
    filled = "\n\n".join(f"{section.heading}\n\n{_SAMPLE_ANSWER}" for section in template.sections)
    answered = read_against(filled, alone)[1].sections
    untouched = read_against(template.text, alone)[1].sections
    for requirement, full, blank in zip(layout.requirements, answered, untouched, strict=True):
        hidden = full.section.line and blank.status == "missing"
        if requirement.required and (full.status != "filled" or hidden):
            cause = "`ignore` hides it" if any(policy.ignore) else "its heading is not recognised"
            name = quote(full.section.name)
            yield Flaw("error", f"{policy.files[-1]}: {name} can never be answered: {cause}.")
