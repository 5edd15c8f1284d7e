"""Short answers that have a meaning of their own: "TODO", "N/A", "Closes #12"."""

import re

from desclint.lexicon.choosing import languages_like
from desclint.lexicon.lexicon import ENGLISH, Lexicon, lexicon_of
from desclint.lexicon.tags import Reply
from desclint.text import words

_LONGEST = 80
_MOST_WORDS = 5
# Matched in this case only, because "todo" and "Todo" are Spanish and Portuguese for "all".
_TO_DO = ("TODO", "ToDo")
# "TODO: add tests" is one, and "TODO items keep their order" is not.
_PROMISE = (
    r"(?i)\W*(?:to[- ]?do|tb[acd]|fixme)"
    r"(?: *[:(–—]| +- | (?=add |write |fill |describe ))[^.;]*\.?"
)
# In many countries a stroke through a field says that there is nothing to enter.
STROKES = ("/", "／")
_REFERENCE = (
    r"https?://\S+|(?:[\w.-]{1,100}/){0,3}[\w.-]{0,100}[#!]\d+|\b[A-Z][A-Z0-9]{1,15}-\d+"
    r"|@[\w./-]+|\b(?=[a-f]{0,39}\d)[0-9a-f]{7,40}\b"
)


def is_stand_in(text: str, lexicon: Lexicon | None = None) -> bool:
    """Is the whole of `text` a promise to write something later, or a link with no number?"""
    if len(text) > _LONGEST:
        return False
    run = words.letters_only(words.split(text))
    if (len(run) == 1 and any(spelling in text for spelling in _TO_DO)) or re.fullmatch(
        _PROMISE, text
    ):
        return True
    return _is_unfilled_link(text) or _is_only("stand_in", text, lexicon)


def is_not_applicable(text: str, lexicon: Lexicon | None = None) -> bool:
    return text in STROKES or (len(text) <= _LONGEST and _is_only("not_applicable", text, lexicon))


def is_refusal(text: str) -> bool:
    return len(text) <= _LONGEST and _is_only("refusal", text)


def is_pointer(text: str, lexicon: Lexicon) -> bool:
    """Does it send the reader to the title, the commits or the like?"""
    return any(token.means("pointer") for token in lexicon.replies.tag_text(text))


def is_closing_line(text: str, lexicon: Lexicon) -> bool:
    """Does `text` only close issues, as in "Closes #12 and #13"?"""
    tokens = lexicon.replies.tag_text(text[:_LONGEST].partition("#")[0].partition("://")[0])
    if not (tokens and tokens[0].means("closing")):
        return False
    return has_reference(text) and not words_of_its_own(text, lexicon)


def opens_as_closing_line(text: str, lexicon: Lexicon) -> bool:
    """As "Fixes # (number)" does."""
    lead, mark, _ = text[:_LONGEST].partition("#")
    tokens = lexicon.replies.tag_text(lead) if mark else []
    return bool(tokens) and all(token.means("closing") for token in tokens)


def has_reference(text: str) -> bool:
    """Does `text` name an issue, a commit, a person or an address?"""
    return any(re.search(_REFERENCE, chunk[:300]) for chunk in text.split())


def words_of_its_own(text: str, lexicon: Lexicon) -> int:
    """Count the words that are neither references nor what leads in to them."""
    rest = " ".join(re.sub(_REFERENCE, " ", chunk[:300]) for chunk in text.split())
    tokens = lexicon.replies.tag_text(rest)
    own = (
        token for token in tokens if not token.means("lead_in", "closing", "unfilled", "pointer")
    )
    return sum(not word.isdigit() for token in own for word in token.words)


def _is_unfilled_link(text: str) -> bool:
    tokens = ENGLISH.replies.tag_text(text)
    if not (tokens and tokens[0].means("closing")):
        return False
    # "Fix" alone may answer "Type of change".
    if len(tokens) == 1 and tokens[0].means("lead_in") and "#" not in text:
        return False
    return all(token.means("closing", "unfilled") for token in tokens)


def _is_only(meaning: Reply, text: str, lexicon: Lexicon | None = None) -> bool:
    """A reply is too short to tell its language by, so by default all in its script are tried."""
    if words.count(text) > _MOST_WORDS:
        return False
    run = words.letters_only(words.split(text))
    tokens = (lexicon or lexicon_of(languages_like(run))).replies.tag(run)
    return bool(tokens) and all(token.means(meaning) for token in tokens)
