"""Parses a sentence of a prompt into clauses: what it does, to what, and on what condition.

A word counts only within its clause. So "if any" after the second of two requests leaves the first
one standing, and the "not" of a condition negates no order.
"""

from typing import Literal, NamedTuple

from desclint.lexicon.lexicon import Lexicon
from desclint.lexicon.phrases import Token
from desclint.lexicon.tags import PromptWord
from desclint.template.acts import Act, Target, act_of, target_of
from desclint.template.segments import (
    PAUSE,
    Tokens,
    between_pauses,
    is_negated,
    opens_as_order,
    says_something,
    segments_of,
    tokens_of,
)

Hedge = Literal["case", "relevance", "invitation", "yes", "otherwise", "any"]


class Clause(NamedTuple):
    act: Act
    target: Target | None  # None if the clause doesn't say
    condition: Hedge | None
    is_order: bool  # it opens with the verb, or with the name of what to write
    is_brief: bool  # as "(required)" is
    wants_nothing_stated: bool  # as in "or write N/A"

    @property
    def looks_ahead(self) -> bool:
        lets_next_go = self.act == "permit" and self.target in ("next", "following")
        return self.target == "later" or lets_next_go


def parse(sentence: str, lexicon: Lexicon) -> list[Clause]:
    tokens = tokens_of(sentence, lexicon)
    is_question = sentence.rstrip("*_\"')] ").endswith(("?", "？"))
    clauses, governing = [], None
    for segment in segments_of(tokens):
        opening = _opening_condition(segment)
        governing = opening or governing  # "If X, do A and do B" covers both.
        condition = opening or _closing_condition(segment) or governing
        if any(token.means("threat") for token in segment):
            condition = None  # "If you skip it, we will close it" holds for everyone.
        act, position = act_of(segment, is_question)
        clauses.append(
            Clause(
                act,
                target_of(segment, position),
                condition,
                opens_as_order(segment),
                len(between_pauses(segment, position)) <= 2,
                any(token.means("nothing") for token in segment),
            )
        )
    return clauses


def marks_optional(text: str, lexicon: Lexicon) -> bool:
    """Does a title or a box's text call it optional, or needed only "if applicable"?"""
    tokens = tokens_of(text, lexicon)
    return any(t.means("if_relevant") or _means_optional(tokens, i) for i, t in enumerate(tokens))


def _opening_condition(segment: Tokens) -> Hedge | None:
    first = segment[0]
    if first.means("when") and says_something(segment):
        return "case"
    if first.means("if") and any(token.means("otherwise") for token in segment[1:3]):
        return "otherwise"  # "If you didn't test, ..."
    if first.means("invite"):
        return "invitation"
    return "relevance" if first.means("optional") else _condition_of(first)


def _closing_condition(segment: Tokens) -> Hedge | None:
    for index, token in enumerate(segment):
        if token.means("any") and _follows_first_verb(segment, index):
            return "relevance" if any(t.means("if_relevant") for t in segment) else "any"
        if token.means("if") and any(before.means("hypothesis") for before in segment[:index]):
            continue
        if token.means("only") and not says_something(segment[:index]):
            return "case"
        if token.means("invite") and not token.means("any"):
            # After an order, "feel free to add a picture" takes nothing back.
            return None if segment[0].means("ask") and index + 1 < len(segment) else "invitation"
        is_mark = token.means("optional") and len(between_pauses(segment, index)) == 1
        if not is_mark and _ends_by_calling_optional(segment, index):
            return "invitation"
        condition = "relevance" if is_mark else _condition_of(token)
        # In "a description, pictures (if any) and links", the condition is only the pictures'.
        is_one_items = index + 2 < len(segment) and PAUSE in segment[: index - 1]
        if condition and not (is_one_items and segment[index + 1] is PAUSE is segment[index - 1]):
            return condition
    return None


def _ends_by_calling_optional(segment: Tokens, index: int) -> bool:
    """As "A plan is not required" does, unlike "Say which flags are optional"."""
    if between_pauses(segment, index)[-1] is not segment[index] or says_something(segment[:index]):
        return False
    return _means_optional(segment, index)


def _means_optional(tokens: Tokens, index: int) -> bool:
    token = tokens[index]
    is_modal = token.means("optional", "required")
    return is_modal and token.means("optional") != is_negated(tokens, index)


def _follows_first_verb(segment: Tokens, index: int) -> bool:
    verb = index - 1
    opens = verb == 0 or (verb > 0 and segment[verb - 1] is PAUSE)
    return opens and segment[verb].means("ask") and not says_something(segment[:verb])


def _condition_of(token: Token[PromptWord]) -> Hedge | None:
    meanings: dict[PromptWord, Hedge] = {
        "if_relevant": "relevance",
        "if_so": "yes",
        "otherwise": "otherwise",
        "if": "case",
    }
    return next((condition for tag, condition in meanings.items() if tag in token.tags), None)
