"""Puts into words what a policy asks of an answer, for someone who has yet to write it."""

from collections.abc import Iterator

from desclint.policy.model import Requirement
from desclint.text.phrasing import join, plural, quote

_BOXES: dict[object, str] = {
    "all": "every box",
    "any": "at least one box",
    "one": "one box",
    "one-per-list": "one box in each list",
}
_CONTENT = {"issue": "an issue's number", "link": "a link", "image": "an image", "code": "code"}


def constraints(requirement: Requirement) -> Iterator[str]:
    """Yield a sentence for each. A pattern comes last, since no full stop can follow it."""
    if requirement.min_words:
        yield f"Write at least {plural(requirement.min_words, 'word')}."
    if requirement.max_words:
        yield f"Write at most {plural(requirement.max_words, 'word')}."
    if requirement.named_boxes:
        yield f"Tick {join(map(quote, requirement.named_boxes))}."
    if boxes := _BOXES.get(requirement.boxes):
        yield f"Tick {boxes}."
    if requirement.contains:
        yield f"Include {join(_CONTENT[kind] for kind in requirement.contains)}."
    if requirement.allow_na is False:
        yield '"N/A" is not accepted.'
    if requirement.pattern:
        yield f"The answer must match {requirement.pattern.source}"
