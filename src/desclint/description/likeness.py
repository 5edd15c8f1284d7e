"""How nearly a heading that an author typed asks what one of the template's titles does."""

from collections.abc import Iterator
from enum import IntEnum

from desclint.lexicon.tags import Topic
from desclint.template import titles
from desclint.template.topics import Name, Subject

WHOLE = -1
_MAX_SUBJECTS = 4
_REWORDED_OVERLAP = 0.6
# Any title can mention a change or its details, so these count only if nothing narrows them.
BROAD: frozenset[Topic] = frozenset(("summary", "what", "how", "kind"))
# Two titles on one of these need have nothing in common.
_VAGUE: frozenset[Topic] = frozenset(("catch_all", "notice", "page", "state", "category"))


class Fit(IntEnum):
    KIN = 1  # a neighbouring topic: "Approach" for "Changes"
    NEAR = 2  # the topic, narrowed: "Load testing" for "Test"
    TOPIC = 3  # "Tests run" for "Testing"
    WORDS = 4  # shortened, lengthened, or one half of a title
    CLOSE = 5  # a plural, a parenthesis or a typo
    EXACT = 6


_NEIGHBOURS: dict[frozenset[Topic | None], Fit] = {
    frozenset(("summary", "what")): Fit.NEAR,
    frozenset(("summary", "why")): Fit.KIN,
    frozenset(("summary", "how")): Fit.KIN,
    frozenset(("what", "how")): Fit.KIN,
    frozenset(("test", "result")): Fit.KIN,
    frozenset(("risk", "breaking")): Fit.KIN,
}


def fits(names: list[Name], typed: Name, weakest: Fit) -> Iterator[tuple[Fit, int]]:
    """Yield each way that `typed` fits, with the index of its subject that does, or WHOLE."""
    for name in names:
        if fit := _of_titles(name, typed):
            yield fit, WHOLE
        # A heading of many parts is a sentence, or a list of what was changed.
        if weakest > Fit.WORDS or len(typed.subjects) > _MAX_SUBJECTS:
            continue
        for position, subject in enumerate(typed.subjects):
            for own in name.subjects[:_MAX_SUBJECTS]:
                if fit := _of_subjects(own, subject):
                    yield fit, position


def _of_titles(title: Name, typed: Name) -> Fit | None:
    """Compare the two as wholes."""
    if typed.key == title.key or titles.is_misspelling(typed.key, title.key):
        return Fit.CLOSE
    if typed.key in title.halves or title.key in typed.halves:
        return Fit.WORDS
    is_its_opening = len(typed.spelled) > 1 and title.spelled[: len(typed.spelled)] == typed.spelled
    if is_its_opening and not typed.words:  # "Steps taken", of "Steps taken to test it"
        return Fit.WORDS
    is_long = len(title.words) >= 3 and len(title.subjects) >= len(typed.subjects)
    if (
        is_long
        and titles.overlap(frozenset(title.words), frozenset(typed.words)) >= _REWORDED_OVERLAP
    ):
        return Fit.WORDS
    return None


def _of_subjects(title: Subject, typed: Subject) -> Fit | None:
    if title.words[:1] == typed.words[:1] and (fit := _of_words(title, typed)):
        return fit
    if title.rare and title.rare == typed.rare and len({title.topic, typed.topic} - BROAD) <= 1:
        return Fit.NEAR  # "How to roll back" for "Rollback plan"
    return _of_topics(title, typed) or (Fit.KIN if _may_hold_the_answer(title, typed) else None)


def _may_hold_the_answer(title: Subject, typed: Subject) -> bool:
    """As "References" may for "Related issue", and "Files changed" for "Changes"."""
    if title.topic == "issue":
        return typed.may_cite_issue
    return title.topic == typed.topic == "what" and not title.unknown and typed.unknown == 1


def asks_the_same(title: Subject, typed: Subject) -> bool:
    return title.topic == typed.topic and _of_topics(title, typed) is not None


def _of_words(title: Subject, typed: Subject) -> Fit | None:
    """An author shortens a title freely, and lengthens it by a word."""
    if not title.words or (title.topic and typed.topic and title.topic != typed.topic):
        return None
    shared = min(len(title.words), len(typed.words))
    if title.words[:shared] != typed.words[:shared] or typed.unknown > title.unknown + 1:
        return None
    return Fit.WORDS if title.unknown >= typed.unknown else Fit.NEAR


def _of_topics(title: Subject, typed: Subject) -> Fit | None:
    if title.topic is None or title.topic in _VAGUE:
        return None
    if title.unknown or typed.unknown:
        is_near = title.topic == typed.topic and title.topic not in BROAD and typed.unknown <= 2
        return Fit.NEAR if is_near else None
    if title.topic == typed.topic:
        return Fit.TOPIC
    return _NEIGHBOURS.get(frozenset((title.topic, typed.topic)))
