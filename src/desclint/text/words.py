"""Words, in any script, as the unit for comparing and counting text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

Words = tuple[str, ...]

_ASCII_CHUNK = re.compile(r"[A-Za-z0-9]\S*")
_ASCII_FOLDED = bytes(c if chr(c).isalnum() else ord(" ") for c in range(256)).lower()
# Unicode files these under letters and symbols, yet they draw nothing.
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0\ufffc"
# Scripts that put no spaces between words, with the characters in a typical word.
_UNSPACED_SCRIPTS = {
    "CJK": 2,
    "HIRAGANA": 2,
    "KATAKANA": 2,
    "KATAKANA-HIRAGANA": 2,
    "KHMER": 4,
    "LAO": 4,
    "MYANMAR": 4,
    "THAI": 4,
    "TIBETAN": 4,
}
_REPEAT = r"(?s)(.{1,30}?)\1+"  # in a text with one character for each word
_GAP, _JOINS, _STANDS_ALONE = range(3)


def split(text: str) -> Words:
    """Return the lower-case words of `text`, without punctuation.

    An emoji is a word. So is each character of Chinese, Japanese or Korean, which lets a phrase
    match wherever the line was wrapped and whatever ending follows it.
    """
    if text.isascii():  # Three times as fast as a pattern.
        return tuple(text.encode().translate(_ASCII_FOLDED).decode().split())
    return tuple(word for word, _, _ in spans(text))


def spans(text: str) -> Iterator[tuple[str, int, int]]:
    """Yield each word of `split(text)` with its start and end in `text`."""
    start = None
    for position, character in enumerate(text + " "):
        behaviour = _behaviour(character)
        if behaviour == _JOINS:
            start = position if start is None else start
            continue
        if start is not None:
            yield _fold(text[start:position]), start, position
            start = None
        if behaviour == _STANDS_ALONE:
            yield _fold(character), position, position + 1


def letters_only(words: Words) -> Words:
    """Drop the emoji from `words`."""
    return words if "".join(words).isalnum() else tuple(w for w in words if w[0].isalnum())


def count(text: str) -> int:
    """Count words as a reader would, estimating for scripts that are written without spaces."""
    if text.isascii():
        return len(_ASCII_CHUNK.findall(text))
    total = 0.0
    for chunk in text.split():
        shares = [_share_of_word(character) for character in chunk if _is_letter(character)]
        total += sum(shares) + (0 in shares)
    return int(total + 0.75)


def _is_letter(character: str) -> bool:
    return character.isalnum() and character not in _BLANK_GLYPHS


def _fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    # Turkish İ would keep its dot as a character of its own.
    return unicodedata.normalize("NFKC", word).replace("İ", "i").lower()


@lru_cache(maxsize=8192)
def script(character: str) -> str:
    """Name the script of a letter, as in LATIN or HANGUL."""
    return unicodedata.name(character, "").partition(" ")[0]


@lru_cache(maxsize=8192)
def _behaviour(character: str) -> int:
    category = unicodedata.category(character)
    if character in _BLANK_GLYPHS:
        return _GAP
    # An unassigned code point in the emoji planes is an emoji newer than this Python.
    if category == "So" or (category == "Cn" and "\U0001f000" <= character <= "\U0001faff"):
        return _STANDS_ALONE
    if not character.isalnum():
        return _GAP
    # U+2139 is a letter to Unicode and the "information" emoji to everyone else.
    if character == "\u2139":
        return _GAP
    return _STANDS_ALONE if script(character) in (*_UNSPACED_SCRIPTS, "HANGUL") else _JOINS


@lru_cache(maxsize=8192)
def _share_of_word(character: str) -> float:
    length = _UNSPACED_SCRIPTS.get(script(character))
    return 1 / length if length else 0


def without_repeats(text: str) -> str:
    """Keep one of each word or phrase that is written several times in a row."""
    found = list(spans(text))
    codes: dict[str, str] = {}
    coded = "".join(codes.setdefault(word, chr(len(codes))) for word, _, _ in found)
    kept, position = [], 0
    for repeat in re.finditer(_REPEAT, coded):
        kept.append(text[position : found[repeat.end(1) - 1][2]])
        position = found[repeat.end() - 1][2]
    return "".join(kept) + text[position:]


def opens_with(text: str, opening: str) -> bool:
    """Compare whole words. Emoji are passed over, unless `opening` has nothing else."""
    run, wanted = split(text), split(opening)
    if letters := letters_only(wanted):
        run, wanted = letters_only(run), letters
    return run[: len(wanted)] == wanted
