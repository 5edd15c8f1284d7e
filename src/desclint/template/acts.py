"""What a segment of a prompt does, and to what."""

from typing import Literal

from desclint.lexicon.tags import PromptWord
from desclint.template.segments import (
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
    "yes_or_no",  # a question that yes or no answers
    "choose",
    "remind",
    "permit",  # to leave it out
    "reserve",  # for someone other than the author
    "demand",
    "keep",  # forbids deleting it, which still allows leaving it empty
    "state",
]
Target = Literal["section", "sections", "anything", "next", "following", "later", "detail"]


def act_of(segment: Tokens, is_question: bool) -> tuple[Act, int]:
    """Return what the clause does, and the index of the word that says so."""

    def find(*tags: PromptWord) -> int | None:
        return next((index for index, token in enumerate(segment) if token.means(*tags)), None)

    if is_question:
        is_open = segment[0].means("question", "ask") or find("question") is not None
        return "ask" if is_open else "yes_or_no", 0
    if (index := _reserved_at(segment)) is not None:
        return "reserve", index
    if modal := _modal_act(segment):
        return modal
    if (index := find("box")) is not None:
        return "choose", index
    if segment[0].means("remind") and any(token.means("ask") for token in segment[1:3]):
        return "ask", 0  # "Be sure to describe ..."
    acts: tuple[tuple[Act, tuple[PromptWord, ...]], ...] = (
        ("remind", ("remind",) if segment[0].means("remind") or find("ask") is None else ()),
        ("choose", ("choose",)),
        ("ask", ("ask", "wanted", "question")),
    )
    found = [(index, act) for act, tags in acts if (index := find(*tags)) is not None]
    index, act = min(
        found, key=lambda pair: pair[0], default=(0, "ask" if opens_as_order(segment) else "state")
    )
    return act, index


def _reserved_at(segment: Tokens) -> int | None:
    """Find "maintainers fill this in", or "filled in by a reviewer"."""
    for index, token in enumerate(() if segment[0].means("ask") else segment):
        near = segment[max(index - 2, 0) : index + 3]
        is_adjoining = token.means("fills") and PAUSE not in near[1:-1]
        if is_adjoining and any(other.means("staff") for other in near):
            return index
    return None


def _modal_act(segment: Tokens) -> tuple[Act, int] | None:
    for tag in ("only_needed", *MODALS):
        for index, token in enumerate(segment):
            if tag in token.tags and (act := _act_of_modal(tag, segment, index)):
                return act, index
    return None


def _act_of_modal(tag: str, segment: Tokens, index: int) -> Act | None:
    negated, around = is_negated(segment, index), between_pauses(segment, index)
    if tag in ("skip", "remove"):
        if any(token.means("threat") for token in segment):
            return "demand"
        if negated:
            return "demand" if tag == "skip" else "keep"
        if segment[index].means("done") and _asks_what_was_done(around):
            return None
        is_for_now = any(token.means("until") for token in around)
        if len(segment) == 1 and len(segment[0].words) == 1:
            return None  # a word in a list, and no order
        return None if is_for_now or _drops_a_thing(tag, segment, index) else "permit"
    if tag == "only_needed":
        return "permit"
    # "Optional" and "required" are mostly said of something else: "list the required steps".
    names_section = any(token.means("section", "sections") for token in around) or any(
        token.means("following") for token in around[: around.index(segment[index])]
    )
    is_of_this = any(token.means("it") for token in segment[index + 1 : index + 2])
    stands_first = len(around) == 1 or (negated and (is_of_this or around[1] is segment[index]))
    if tag == "optional" and index == 0 and len(around) > 1:
        stands_first = around[1].means("it", "if")  # "Optional for small changes"
    # "Not always needed" and "this isn't required" name nothing else that it could be said of.
    has_no_subject = negated and (around[0].means("not", "it") or around[0] is segment[index])
    is_a_mark = has_no_subject or (stands_first and not says_something(segment[:index]))
    in_condition = around[0].means(*CONDITIONS) and not any(t.means("also") for t in around)
    if not (names_section or is_a_mark) or in_condition:
        return None
    if tag == "needed":
        return "permit" if negated else None
    return "permit" if (tag == "optional") != negated else "demand"


def _asks_what_was_done(around: Tokens) -> bool:
    """Tell "name the tests that you skipped" from "details may be skipped"."""
    return around[0].means("ask", "question") and not any(token.means("may") for token in around)


def _drops_a_thing(tag: str, segment: Tokens, verb: int) -> bool:
    """Tell "remove the leading space" from "remove this if it does not apply"."""
    if any(token.means("section", "sections", "anything", "following") for token in segment):
        return False
    after = [token for token in segment[verb + 1 : verb + 2] if token is not PAUSE]
    if after and after[0].means("it"):
        return False
    if segment[0].means("may") and len(segment) <= 3:  # "Can be deleted" has no other subject.
        return False
    has_condition = any(token.means(*CONDITIONS) for token in segment)
    has_object = bool(after and not after[0].tags and after[0].words[0].isascii())
    return has_object or (tag == "remove" and not has_condition)


def target_of(segment: Tokens, verb: int) -> Target | None:
    """The verb's object is the first noun after it, or else the last before it."""
    candidates = (*range(verb, len(segment)), *reversed(range(verb)))
    noun = next((index for index in candidates if _is_a_target(segment, index, verb)), None)
    if noun is None:
        if _points_on(segment, verb):
            return "following"
        return "anything" if any(token.means("anything") for token in segment) else None
    if segment[noun].means("detail"):
        return "detail"
    if segment[noun].means("sections"):
        return "later" if _points_on(segment, verb) or _points_on(segment, noun) else "sections"
    return "next" if _points_on(segment, verb) else "section"


def _points_on(segment: Tokens, index: int) -> bool:
    return any(token.means("following") for token in between_pauses(segment, index))


def _is_a_target(segment: Tokens, index: int, verb: int) -> bool:
    """The example in "if it helps, add an example" is the answer, and no part of the template."""
    if not segment[index].means("detail"):
        return segment[index].means("section", "sections")
    for token in reversed(segment[:index]):
        if token.means("remove", "skip"):
            return True
        if token.means("ask", "wanted", "question"):
            return False
    # So are the instructions in "if instructions are needed, add them".
    return not segment[verb].means("ask", "wanted") and any(
        token.means(*MODALS) for token in segment[index + 1 : index + 5]
    )
