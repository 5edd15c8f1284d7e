"""What a stretch of a prompt does, and to what."""

from typing import Literal

from desclint.lexicon.tags import Cue
from desclint.template.stretches import (
    CONDITIONS,
    MODALS,
    PAUSE,
    Tokens,
    between_pauses,
    is_negated,
    opens_as_order,
    says_something,
)

Act = Literal[
    "ask",  # for the author's words
    "poll",  # a question that yes or no answers
    "choose",
    "remind",
    "permit",  # to leave it out
    "reserve",  # for someone other than the author
    "demand",
    "keep",  # forbids deleting it, which still allows leaving it empty
    "state",
]
Target = Literal["section", "sections", "anything", "next", "following", "later", "detail"]


def act_of(stretch: Tokens, is_question: bool) -> tuple[Act, int]:
    """Return what the clause does, and the index of the word that says so."""

    def find(*cues: Cue) -> int | None:
        return next((index for index, token in enumerate(stretch) if token.means(*cues)), None)

    if is_question:
        is_open = stretch[0].means("question", "ask") or find("question") is not None
        return "ask" if is_open else "poll", 0
    if (index := _reserved_at(stretch)) is not None:
        return "reserve", index
    if modal := _modal_act(stretch):
        return modal
    if (index := find("box")) is not None:
        return "choose", index
    if stretch[0].means("remind") and any(token.means("ask") for token in stretch[1:3]):
        return "ask", 0  # "Be sure to describe ..."
    acts: tuple[tuple[Act, tuple[Cue, ...]], ...] = (
        ("remind", ("remind",) if stretch[0].means("remind") or find("ask") is None else ()),
        ("choose", ("choose",)),
        ("ask", ("ask", "wanted", "question")),
    )
    found = [(index, act) for act, cues in acts if (index := find(*cues)) is not None]
    index, act = min(
        found, key=lambda pair: pair[0], default=(0, "ask" if opens_as_order(stretch) else "state")
    )
    return act, index


def _reserved_at(stretch: Tokens) -> int | None:
    """Find "maintainers fill this in", or "filled in by a reviewer"."""
    for index, token in enumerate(() if stretch[0].means("ask") else stretch):
        near = stretch[max(index - 2, 0) : index + 3]
        is_adjoining = token.means("fills") and PAUSE not in near[1:-1]
        if is_adjoining and any(other.means("staff") for other in near):
            return index
    return None


def _modal_act(stretch: Tokens) -> tuple[Act, int] | None:
    for cue in ("only_needed", *MODALS):
        for index, token in enumerate(stretch):
            if cue in token.tags and (act := _act_of_modal(cue, stretch, index)):
                return act, index
    return None


def _act_of_modal(cue: str, stretch: Tokens, index: int) -> Act | None:
    negated, around = is_negated(stretch, index), between_pauses(stretch, index)
    if cue in ("skip", "remove"):
        if any(token.means("threat") for token in stretch):
            return "demand"
        if negated:
            return "demand" if cue == "skip" else "keep"
        if stretch[index].means("done") and _asks_what_was_done(around):
            return None
        is_for_now = any(token.means("until") for token in around)
        if len(stretch) == 1 and len(stretch[0].words) == 1:
            return None  # a word in a list, and no order
        return None if is_for_now or _drops_a_thing(cue, stretch, index) else "permit"
    if cue == "only_needed":
        return "permit"
    # "Optional" and "required" are mostly said of something else: "list the required steps".
    names_section = any(token.means("section", "sections") for token in around) or any(
        token.means("following") for token in around[: around.index(stretch[index])]
    )
    is_of_this = any(token.means("it") for token in stretch[index + 1 : index + 2])
    stands_first = len(around) == 1 or (negated and (is_of_this or around[1] is stretch[index]))
    if cue == "optional" and index == 0 and len(around) > 1:
        stands_first = around[1].means("it", "if")  # "Optional for small changes"
    # "Not always needed" and "this isn't required" name nothing else that it could be said of.
    has_no_subject = negated and (around[0].means("not", "it") or around[0] is stretch[index])
    is_a_mark = has_no_subject or (stands_first and not says_something(stretch[:index]))
    in_condition = around[0].means(*CONDITIONS) and not any(t.means("also") for t in around)
    if not (names_section or is_a_mark) or in_condition:
        return None
    if cue == "needed":
        return "permit" if negated else None
    return "permit" if (cue == "optional") != negated else "demand"


def _asks_what_was_done(around: Tokens) -> bool:
    """Tell "name the tests that you skipped" from "details may be skipped"."""
    return around[0].means("ask", "question") and not any(token.means("may") for token in around)


def _drops_a_thing(cue: str, stretch: Tokens, verb: int) -> bool:
    """Tell "remove the leading space" from "remove this if it does not apply"."""
    if any(token.means("section", "sections", "anything", "following") for token in stretch):
        return False
    after = [token for token in stretch[verb + 1 : verb + 2] if token is not PAUSE]
    if after and after[0].means("it"):
        return False
    if stretch[0].means("may") and len(stretch) <= 3:  # "Can be deleted" has no other subject.
        return False
    has_condition = any(token.means(*CONDITIONS) for token in stretch)
    has_object = bool(after and not after[0].tags and after[0].words[0].isascii())
    return has_object or (cue == "remove" and not has_condition)


def target_of(stretch: Tokens, verb: int) -> Target | None:
    """The verb's object is the first noun after it, or else the last before it."""
    candidates = (*range(verb, len(stretch)), *reversed(range(verb)))
    noun = next((index for index in candidates if _is_a_target(stretch, index, verb)), None)
    if noun is None:
        if _points_on(stretch, verb):
            return "following"
        return "anything" if any(token.means("anything") for token in stretch) else None
    if stretch[noun].means("detail"):
        return "detail"
    if stretch[noun].means("sections"):
        return "later" if _points_on(stretch, verb) or _points_on(stretch, noun) else "sections"
    return "next" if _points_on(stretch, verb) else "section"


def _points_on(stretch: Tokens, index: int) -> bool:
    return any(token.means("following") for token in between_pauses(stretch, index))


def _is_a_target(stretch: Tokens, index: int, verb: int) -> bool:
    """The example in "if it helps, add an example" is the answer, and no part of the template."""
    if not stretch[index].means("detail"):
        return stretch[index].means("section", "sections")
    for token in reversed(stretch[:index]):
        if token.means("remove", "skip"):
            return True
        if token.means("ask", "wanted", "question"):
            return False
    # So are the instructions in "if instructions are needed, add them".
    return not stretch[verb].means("ask", "wanted") and any(
        token.means(*MODALS) for token in stretch[index + 1 : index + 5]
    )
