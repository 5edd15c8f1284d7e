"""Cuts a sentence into segments of tagged words, one for each request in it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from desclint.lexicon.lexicon import Lexicon
from desclint.lexicon.phrases import Token
from desclint.lexicon.tags import PromptWord

Tokens = list[Token[PromptWord]]

_PUNCTUATION = re.compile(r"([,:()，、：（）;；\[\]]|\s(?:[-–—]|--)\s)")
PAUSE: Token[PromptWord] = Token(())
_BREAK: Token[PromptWord] = Token(())
CONDITIONS: tuple[PromptWord, ...] = ("if", "if_relevant", "if_so", "otherwise")
MODALS: tuple[PromptWord, ...] = ("skip", "remove", "optional", "required", "needed")
_PERMITTING: tuple[PromptWord, ...] = ("may", "invite", "when", "not", *CONDITIONS)
_LONG_REMARK = 4
_SHORT_PHRASE = 8


def tokens_of(sentence: str, lexicon: Lexicon) -> Tokens:
    """Tag the words, with a pause for each mark. Examples and long remarks are left out."""
    tokens: Tokens = []
    pieces = ["", *_PUNCTUATION.split(sentence)]
    in_aside = False
    for mark, text in zip(pieces[::2], pieces[1::2], strict=True):
        found = _without_courtesies(text, lexicon)
        if mark in (";", "；") and not (len(found) == 1 and found[0].means("if_relevant")):
            tokens, in_aside = [*tokens, _BREAK], False
        is_remark = mark in ("(", "（") and bool(tokens)
        if not found or (is_remark and _is_a_digression(found)):
            continue
        if in_aside and not _ends_examples(found, tokens):
            continue
        aside = next((index for index, token in enumerate(found) if token.means("aside")), None)
        in_aside = aside is not None and not is_remark
        tokens += [PAUSE, *found[:aside]]
    return _without_vague_nouns(tokens)


def _is_a_digression(remark: Tokens) -> bool:
    """A long remark is, unless it opens as "(can be skipped for small fixes)" does."""
    if remark[-1].means("if"):  # In some languages, that word ends a condition.
        return False
    opening = remark[:_LONG_REMARK] if remark[0].means("it", "may", "invite", "not") else remark[:1]
    return len(remark) > _LONG_REMARK and not any(map(_limits, opening))


def _ends_examples(found: Tokens, before: Tokens) -> bool:
    """They run on, up to a condition that stands alone or the request that they interrupted."""
    is_awaited = any(token.means("when") for token in before) and not says_something(before)
    if is_awaited and found[0].means("ask"):
        return True
    return found[0].means("otherwise") or (len(found) == 1 and _limits(found[0]))


def _without_vague_nouns(tokens: Tokens) -> Tokens:
    """Tell "remove any auth headers" from "remove any headers that do not apply"."""
    takes_out = any(token.means("remove", "skip") for token in tokens)
    if not takes_out or any(token.means(*_PERMITTING) for token in tokens):
        return tokens
    return [Token(token.words) if token.means("vague") else token for token in tokens]


def _without_courtesies(text: str, lexicon: Lexicon) -> Tokens:
    found = lexicon.prompts.tag_text(text)
    if found and found[0].tags in (("polite",), ("but",)):  # What follows it opens the clause.
        found = lexicon.prompts.tag(tuple(word for token in found[1:] for word in token.words))
    return [token for token in found if token.tags != ("polite",)]


def _limits(token: Token[PromptWord]) -> bool:
    return token.means(*CONDITIONS, *MODALS)


def segments_of(tokens: Tokens) -> Iterator[Tokens]:
    """Split before each further request, and before each "otherwise"."""
    segment: Tokens = []
    for token, following in pairwise([*tokens, _BREAK]):
        joins_requests = token.means("also") and following.means("ask", "if_relevant")
        turns = token is PAUSE and following.means("otherwise", "if_so")
        if token.means("otherwise") and token.means("ask") and says_something(segment):
            yield segment  # "... or say why not" needs no comma.
            segment = []
        if token is _BREAK or ((joins_requests or turns) and _is_complete(segment)):
            yield from [segment] if segment else ()
            segment = []
        elif segment or token is not PAUSE:
            segment.append(token)
    yield from [segment] if segment else ()


def _is_complete(segment: Tokens) -> bool:
    return says_something(segment) or any(token.means("remind") for token in segment[:1])


def says_something(segment: Tokens) -> bool:
    return any(token.means("ask", "wanted", "question") for token in segment)


def opens_as_order(segment: Tokens) -> bool:
    if segment[0].means("article"):
        is_a_name = len(segment) <= _SHORT_PHRASE and not any(t.means("tells") for t in segment)
        return is_a_name or says_something(segment[:5])
    return segment[0].means("ask", "wanted", "question")


def between_pauses(segment: Tokens, index: int) -> Tokens:
    before = (i + 1 for i in range(index, -1, -1) if segment[i] is PAUSE)
    after = (i for i in range(index, len(segment)) if segment[i] is PAUSE)
    return segment[next(before, 0) : next(after, None)] or [segment[index]]


def is_negated(segment: Tokens, index: int) -> bool:
    if any(token.means("not_after") for token in segment[index + 1 : index + 5]):
        return True
    if any(token.means("not") and token.means("sections") for token in segment[:index]):
        return True
    if segment[0].means("not") and any(token.means("sections") for token in segment[1:index][:3]):
        return True  # "None of the sections can be deleted or left empty"
    # In "if you did not change it skip this", the negation belongs to the condition.
    in_condition = between_pauses(segment, index)[0].means(*CONDITIONS)
    for token in reversed(segment[index - 1 if in_condition and index else 0 : index]):
        if token.means("not"):
            return True
        if token is PAUSE or token.means("may", "invite", *CONDITIONS, *MODALS):
            break
    return False
