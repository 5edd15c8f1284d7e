"""When two titles are the same."""

import re
from collections.abc import Iterator
from functools import lru_cache

from desclint.text import words

MAX_LENGTH = 300

_SHORTCODE = r":[a-z0-9_+-]+:"
_NUMBERING = (
    r"^\W*(?:\d+(?:\.\d+)*(?:[.)、:"
    "\ufe0f\u20e3"
    r"]+|\s)|(?:[IVX]+|[A-Za-z])[.)]\s"
    r"|[一二三四五六七八九十]、)"
)
_OPENING_BRACKETS = frozenset("(（[")
_PARENTHESIS = r"[(（\[][^()（）\[\]]*[)）\]]"
# A comment shows in a heading once hard-wrapping has cut off its end.
_SEPARATOR = r"[:：?？]+|\s[-–—=]+>?\s|\s(?=#\d|<!--)"


def undecorated(title: str) -> str:
    """Drop emoji shortcodes and numbering."""
    bare = re.sub(_SHORTCODE, " ", title) if ":" in title else title
    if not bare[:5].isalpha():  # Most titles open with a word, and need no pattern compiled.
        bare = re.sub(_NUMBERING, "", bare)
    return bare if bare == title or words.letters_only(words.split(bare)) else title


def title_words(title: str) -> words.Words:
    everything = words.split(undecorated(title))
    return words.letters_only(everything) or everything


@lru_cache(maxsize=2048)
def key(title: str) -> str:
    """Return what is left of a title without case, emoji, numbering and punctuation."""
    return "".join(title_words(title))


def without_parentheses(title: str) -> str:
    if _OPENING_BRACKETS.isdisjoint(title):
        return title
    bare = re.sub(_PARENTHESIS, " ", title)
    return bare if words.letters_only(words.split(undecorated(bare))) else title


def parenthesis(title: str) -> str:
    """Return the text inside the title's last parenthesis."""
    found = [] if _OPENING_BRACKETS.isdisjoint(title) else re.findall(_PARENTHESIS, title)
    return found[-1][1:-1] if found else ""


@lru_cache(maxsize=2048)
def loose_key(title: str) -> str:
    """Like `key`, and also blind to a parenthesis and to plurals."""
    return "".join(singular(word) for word in title_words(without_parentheses(title)))


def splits(text: str) -> Iterator[tuple[str, str]]:
    """Yield each way to read `text` as a title and an answer, the longest title first."""
    for separator in list(re.finditer(_SEPARATOR, text[:MAX_LENGTH]))[:4][::-1]:
        yield text[: separator.end()], text[separator.end() :].strip()


def is_misspelling(typed: str, intended: str) -> bool:
    """Compare two keys, allowing a slip or two. Short words differ on purpose: Text, Test."""
    if typed[:1] != intended[:1] or abs(len(typed) - len(intended)) > 2:
        return False
    if list(filter(str.isdigit, typed)) != list(filter(str.isdigit, intended)):
        return False
    if len(intended) < 5:
        return intended.isascii() and sorted(typed) == sorted(intended)
    return _within_edits(typed, intended, 1 if len(intended) < 12 else 2)


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    """Return the share of two sets of words that both have."""
    return len(one & other) / (len(one | other) or 1)


def singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word.removesuffix("s").removesuffix("e") if len(word) > 3 else word


def _within_edits(one: str, other: str, edits: int) -> bool:
    if one == other or edits == 0:
        return one == other
    pairs = enumerate(zip(one, other, strict=False))
    same = next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
    one, other = one[same:], other[same:]
    swapped = one[1:2] + one[:1] + one[2:]
    repairs = ((one[1:], other), (one, other[1:]), (one[1:], other[1:]), (swapped, other))
    return any(_within_edits(a, b, edits - 1) for a, b in repairs)
