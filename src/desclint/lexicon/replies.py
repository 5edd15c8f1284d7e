"""Short answers that have a meaning of their own: "TODO", "N/A", "Closes #12"."""

import re
from itertools import islice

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
    r"(?: *[:(–—]| +- | (?=add |write |fill |describe ))[^.;,]*(?:,[^.;]{0,20})?\.?"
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
    if text.lstrip("*_[( ")[:2].lower() in ("to", "tb", "fi") and re.fullmatch(_PROMISE, text):
        return True
    if words.count(text) > _MOST_WORDS:
        return False
    if any(spelling in text for spelling in _TO_DO) and words.count(text) == 1:
        return len(words.letters_only(words.split(text))) == 1
    return _is_unfilled_link(text) or _is_only("stand_in", text, lexicon)


def is_not_applicable(text: str, lexicon: Lexicon | None = None) -> bool:
    return text in STROKES or (len(text) <= _LONGEST and _is_only("not_applicable", text, lexicon))


def is_refusal(text: str) -> bool:
    return len(text) <= _LONGEST and _is_only("refusal", text)


def is_pointer(text: str, lexicon: Lexicon) -> bool:
    """Does it send the reader to the title, the commits or the like?"""
    tokens = lexicon.replies.tag_text(text)
    return any(token.means("pointer") for token in tokens) and not tokens[0].means("closing")


def is_closing_line(text: str, lexicon: Lexicon) -> bool:
    """Does `text` only close issues, as in "Closes #12 and #13"?"""
    tokens = lexicon.replies.tag_text(text[:_LONGEST].partition("#")[0].partition("://")[0])
    if not (tokens and tokens[0].means("closing")):
        return False
    return has_reference(text) and not has_own_words(text, lexicon)


def offers_closing_line(text: str, lexicon: Lexicon) -> bool:
    """Does a template's `text` hold the likes of "Fixes # (number)"?"""
    return "#" in text and any(token.means("closing") for token in lexicon.replies.tag_text(text))


def has_reference(text: str) -> bool:
    """Does `text` name an issue, a commit, a person or an address?"""
    return any(re.search(_REFERENCE, chunk[:300]) for chunk in text.split() if not chunk.isalpha())


def has_own_words(text: str, lexicon: Lexicon, least: int = 1) -> bool:
    """References, and what leads in to them, are not counted."""
    chunks = [c if c.isalpha() else re.sub(_REFERENCE, " ", c[:300]) for c in text.split()]
    run = words.letters_only(words.split(" ".join(chunks)))
    # Most texts have some at once, which spares looking up the rest.
    unlisted = (word for word in run if not (word.isdigit() or lexicon.replies.has_word(word)))
    if len(list(islice(unlisted, least))) == least:
        return True
    tokens = lexicon.replies.tag(run)
    own = (t for t in tokens if not t.means("lead_in", "closing", "unfilled", "pointer"))
    return sum(not word.isdigit() for token in own for word in token.words) >= least


def _is_unfilled_link(text: str) -> bool:
    if not all(map(ENGLISH.replies.has_word, words.letters_only(words.split(text)))):
        return False
    tokens = ENGLISH.replies.tag_text(text)
    if not (tokens and tokens[0].means("closing")):
        return False
    # "Fix" alone may answer "Type of change", and "Fix issue" is a short summary.
    is_a_phrase = all(token.words == ("issue",) for token in tokens[1:])
    if is_a_phrase and tokens[0].means("lead_in") and "#" not in text:
        return False
    return all(token.means("closing", "unfilled") for token in tokens)


def _is_only(meaning: Reply, text: str, lexicon: Lexicon | None = None) -> bool:
    """A reply is too short to tell its language by, so by default all in its script are tried."""
    if text.count(" ") > _MOST_WORDS * 2 or words.count(text) > _MOST_WORDS:
        return False
    run = words.letters_only(words.split(text))
    phrases = (lexicon or lexicon_of(languages_like(run))).replies
    is_listed = bool(run) and all(map(phrases.has_word, run))
    return is_listed and all(token.means(meaning) for token in phrases.tag(run))
