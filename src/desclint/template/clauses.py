"""Parses a sentence of a prompt into clauses: what it does, to what, and on what condition.

A word counts only within its clause. So "if any" after the second of two requests leaves the first
one standing, and the "not" of a condition negates no order.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from desclint.lexicon.lexicon import Lexicon
from desclint.lexicon.phrases import Token
from desclint.lexicon.tags import Cue
from desclint.text.lazy_pattern import LazyPattern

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
Condition = Literal["case", "relevance", "invitation", "yes", "otherwise", "any"]
Tokens = list[Token[Cue]]

_PUNCTUATION = LazyPattern(r"([,:()，、：（）;；\[\]]|\s[-–—]\s)")
_PAUSE: Token[Cue] = Token(())
_BREAK: Token[Cue] = Token(())
_CONDITIONS: tuple[Cue, ...] = ("if", "if_relevant", "if_so", "otherwise")
_MODALS: tuple[Cue, ...] = ("skip", "remove", "optional", "required", "needed")
_LONG_REMARK = 4
_SHORT_PHRASE = 8


class Clause(NamedTuple):
    act: Act
    target: Target | None  # None if the clause doesn't say
    condition: Condition | None
    is_order: bool  # it opens with the verb, or with the name of what to write
    is_brief: bool  # as "(required)" is
    wants_nothing_stated: bool  # as in "or write N/A"


def parse(sentence: str, lexicon: Lexicon) -> list[Clause]:
    tokens = _tokens(sentence, lexicon)
    is_question = sentence.rstrip("*_\"')] ").endswith(("?", "？"))
    clauses, governing = [], None
    for stretch in _stretches(tokens):
        opening = _opening_condition(stretch)
        governing = opening or governing  # "If X, do A and do B" covers both.
        condition = opening or _closing_condition(stretch) or governing
        if any(token.means("threat") for token in stretch):
            condition = None  # "If you skip it, we will close it" holds for everyone.
        act, position = _act(stretch, is_question)
        clauses.append(
            Clause(
                act,
                _target(stretch, position),
                condition,
                _is_order(stretch),
                len(_between_pauses(stretch, position)) <= 2,
                any(token.means("nothing") for token in stretch),
            )
        )
    return clauses


def marks_optional(text: str, lexicon: Lexicon) -> bool:
    """Does a title or a box's text call it optional, or needed only "if applicable"?"""
    tokens = _tokens(text, lexicon)
    return any(
        token.means("if_relevant")
        or (
            token.means("optional", "required")
            and token.means("optional") != _is_negated(tokens, i)
        )
        for i, token in enumerate(tokens)
    )


def _tokens(sentence: str, lexicon: Lexicon) -> Tokens:
    """Tag the words, with a pause for each mark. Examples and long remarks are left out."""
    tokens: Tokens = []
    pieces = ["", *_PUNCTUATION.for_text(sentence).split(sentence)]
    in_aside = False
    for mark, text in zip(pieces[::2], pieces[1::2], strict=True):
        found = [token for token in lexicon.cues.tag_text(text) if token.tags != ("polite",)]
        if mark in (";", "；"):
            tokens, in_aside = [*tokens, _BREAK], False
        is_remark = mark in ("(", "（") and bool(tokens)
        if not found or (is_remark and len(found) > _LONG_REMARK and not _limits(found[0])):
            continue
        # A list of examples runs on, up to a condition that stands by itself.
        if in_aside and not (
            found[0].means("otherwise") or (len(found) == 1 and _limits(found[0]))
        ):
            continue
        aside = next((index for index, token in enumerate(found) if token.means("aside")), None)
        in_aside = aside is not None and not is_remark
        tokens += [_PAUSE, *found[:aside]]
    return tokens


def _limits(token: Token[Cue]) -> bool:
    return token.means(*_CONDITIONS, *_MODALS)


def _stretches(tokens: Tokens) -> Iterator[Tokens]:
    """Split before each further request, and before each "otherwise"."""
    stretch: Tokens = []
    for token, following in pairwise([*tokens, _BREAK]):
        joins_requests = token.means("also") and following.means("ask", "if_relevant")
        turns = token is _PAUSE and following.means("otherwise", "if_so")
        if token.means("otherwise") and token.means("ask") and _says_something(stretch):
            yield stretch  # "... or say why not" needs no comma.
            stretch = []
        if token is _BREAK or ((joins_requests or turns) and _says_something(stretch)):
            yield from [stretch] if stretch else ()
            stretch = []
        elif stretch or token is not _PAUSE:
            stretch.append(token)
    yield from [stretch] if stretch else ()


def _says_something(stretch: Tokens) -> bool:
    return any(token.means("ask", "wanted", "question") for token in stretch)


def _is_order(stretch: Tokens) -> bool:
    if stretch[0].means("article"):
        return len(stretch) <= _SHORT_PHRASE or _says_something(stretch[:5])
    return stretch[0].means("ask", "wanted", "question")


def _opening_condition(stretch: Tokens) -> Condition | None:
    first = stretch[0]
    if first.means("when") and _says_something(stretch):
        return "case"
    if first.means("invite"):
        return "invitation"
    return "relevance" if first.means("optional") else _condition_of(first)


def _closing_condition(stretch: Tokens) -> Condition | None:
    for index, token in enumerate(stretch):
        if token.means("any") and _follows_first_verb(stretch, index):
            return "any"
        if token.means("if") and any(before.means("hypothesis") for before in stretch[:index]):
            continue
        if token.means("only") and not _says_something(stretch[:index]):
            return "case"
        if token.means("invite") and not token.means("any"):
            return "invitation"
        is_mark = token.means("optional") and len(_between_pauses(stretch, index)) == 1
        condition = "relevance" if is_mark else _condition_of(token)
        # In "a description, pictures (if any) and links", the condition is only the pictures'.
        is_one_items = index + 2 < len(stretch) and _PAUSE in stretch[: index - 1]
        if condition and not (is_one_items and stretch[index + 1] is _PAUSE is stretch[index - 1]):
            return condition
    return None


def _follows_first_verb(stretch: Tokens, index: int) -> bool:
    verb = index - 1
    opens = verb == 0 or (verb > 0 and stretch[verb - 1] is _PAUSE)
    return opens and stretch[verb].means("ask") and not _says_something(stretch[:verb])


def _condition_of(token: Token[Cue]) -> Condition | None:
    meanings: dict[Cue, Condition] = {
        "if_relevant": "relevance",
        "if_so": "yes",
        "otherwise": "otherwise",
        "if": "case",
    }
    return next((condition for cue, condition in meanings.items() if cue in token.tags), None)


def _act(stretch: Tokens, is_question: bool) -> tuple[Act, int]:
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
    acts: tuple[tuple[Act, tuple[Cue, ...]], ...] = (
        ("remind", ("remind",) if stretch[0].means("remind") or find("ask") is None else ()),
        ("choose", ("choose",)),
        ("ask", ("ask", "wanted", "question")),
    )
    found = [(index, act) for act, cues in acts if (index := find(*cues)) is not None]
    index, act = min(
        found, key=lambda pair: pair[0], default=(0, "ask" if _is_order(stretch) else "state")
    )
    return act, index


def _reserved_at(stretch: Tokens) -> int | None:
    """Find "maintainers fill this in", or "filled in by a reviewer"."""
    for index, token in enumerate(() if stretch[0].means("ask") else stretch):
        near = stretch[max(index - 2, 0) : index + 3]
        is_adjoining = token.means("fills") and _PAUSE not in near[1:-1]
        if is_adjoining and any(other.means("staff") for other in near):
            return index
    return None


def _modal_act(stretch: Tokens) -> tuple[Act, int] | None:
    for cue in ("only_needed", *_MODALS):
        for index, token in enumerate(stretch):
            if cue in token.tags and (act := _act_of_modal(cue, stretch, index)):
                return act, index
    return None


def _act_of_modal(cue: str, stretch: Tokens, index: int) -> Act | None:
    negated, around = _is_negated(stretch, index), _between_pauses(stretch, index)
    if cue in ("skip", "remove"):
        if any(token.means("threat") for token in stretch):
            return "demand"
        if negated:
            return "demand" if cue == "skip" else "keep"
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
    is_a_mark = (
        len(around) == 1 or (negated and (is_of_this or around[1] is stretch[index]))
    ) and not _says_something(stretch[:index])
    in_condition = around[0].means(*_CONDITIONS) and not any(t.means("also") for t in around)
    if not (names_section or is_a_mark) or in_condition:
        return None
    if cue == "needed":
        return "permit" if negated else None
    return "permit" if (cue == "optional") != negated else "demand"


def _drops_a_thing(cue: str, stretch: Tokens, verb: int) -> bool:
    """Tell "remove the leading space" from "remove this if it does not apply"."""
    if any(token.means("section", "sections", "anything", "following") for token in stretch):
        return False
    after = [token for token in stretch[verb + 1 : verb + 2] if token is not _PAUSE]
    if after and after[0].means("it"):
        return False
    has_condition = any(token.means(*_CONDITIONS) for token in stretch)
    has_object = bool(after and not after[0].tags and after[0].words[0].isascii())
    return has_object or (cue == "remove" and not has_condition)


def _is_negated(stretch: Tokens, index: int) -> bool:
    if any(token.means("not_after") for token in stretch[index + 1 : index + 5]):
        return True
    if any(token.means("not") and token.means("sections") for token in stretch[:index]):
        return True
    # In "if you did not change it skip this", the negation belongs to the condition.
    in_condition = _between_pauses(stretch, index)[0].means(*_CONDITIONS)
    for token in reversed(stretch[index - 1 if in_condition and index else 0 : index]):
        if token.means("not"):
            return True
        if token is _PAUSE or token.means("may", "invite", *_CONDITIONS, *_MODALS):
            break
    return False


def _between_pauses(stretch: Tokens, index: int) -> Tokens:
    before = (i + 1 for i in range(index, -1, -1) if stretch[i] is _PAUSE)
    after = (i for i in range(index, len(stretch)) if stretch[i] is _PAUSE)
    return stretch[next(before, 0) : next(after, None)] or [stretch[index]]


def _target(stretch: Tokens, verb: int) -> Target | None:
    """The verb's object is the first noun after it, or else the last before it."""
    candidates = (*stretch[verb:], *reversed(stretch[:verb]))
    noun = next((t for t in candidates if t.means("section", "sections", "detail")), None)
    if noun and noun.means("detail"):
        return "detail"
    if any(token.means("following") for token in _between_pauses(stretch, verb)):
        return "following" if noun is None else "later" if noun.means("sections") else "next"
    if noun:
        return "sections" if noun.means("sections") else "section"
    return "anything" if any(token.means("anything") for token in stretch) else None
