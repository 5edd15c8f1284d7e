"""The template's own text, in a form that can be recognised after re-wrapping."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from desclint.document.model import Comment, Document, Kind, Line
from desclint.lexicon import vocabulary
from desclint.template import titles
from desclint.text import words
from desclint.text.words import Words

# Longer lines are matched in pieces, which keeps matching linear.
_MAX_PHRASE = 40
# Fewer words than this could as well be the author's, unless they stand in their own section.
_DISTINCTIVE = 3
_MAX_OPTIONS = 200
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_LABEL = re.compile(r"[^:：?？]{1,200}[:：?？]")


class PhraseSet:
    """Finds the longest of many phrases at a position in a run of words."""

    def __init__(self, phrases: Iterable[Words] = ()) -> None:
        self._phrases = frozenset(
            phrase[start : start + _MAX_PHRASE]
            for phrase in phrases
            for start in range(0, len(phrase), _MAX_PHRASE)
        )
        lengths: dict[str, set[int]] = {}
        for phrase in self._phrases:
            lengths.setdefault(phrase[0], set()).add(len(phrase))
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}

    def length_at(self, run: Words, start: int) -> int:
        for length in self._lengths.get(run[start], ()):
            if start + length <= len(run) and run[start : start + length] in self._phrases:
                return length
        return 0


class Box(NamedTuple):
    text: str
    words: Words
    ticked: bool


class Boilerplate(NamedTuple):
    visible: PhraseSet = PhraseSet()
    commented: PhraseSet = PhraseSet()  # shows when an author deletes a comment's opening
    lines: frozenset[Words] = frozenset()  # whole ones: text, even if they read like titles
    targets: frozenset[str] = frozenset()  # of links and images
    boxes: tuple[Box, ...] = ()
    options: frozenset[Words] = frozenset()  # short lines to choose from
    quoted_options: frozenset[Words] = frozenset()
    has_struck_text: bool = False
    source: str = ""  # all of the text, in lower case


def of_section(lines: Sequence[Line], comments: Sequence[Comment]) -> Boilerplate:
    options = [line for line in lines if _is_option(line)] if 1 < len(lines) <= _MAX_OPTIONS else []
    return Boilerplate(
        visible=PhraseSet(phrase for line in lines for phrase in _phrases(line)),
        lines=frozenset(line.words for line in lines),
        boxes=tuple(_boxes(lines)),
        options=frozenset(line.words for line in options),
        quoted_options=frozenset(line.words for line in options if line.quoted),
        has_struck_text=any(line.struck for line in lines),
        source=" ".join([line.text for line in lines] + [c.text for c in comments]).lower(),
    )


def of_template(lines: Sequence[Line], document: Document) -> Boilerplate:
    """`lines` are those of the document that are not titles."""
    comments = document.comments
    visible = [
        phrase
        for line in lines
        for phrase in _phrases(line)
        if line.box is not None or len(phrase) >= _DISTINCTIVE
    ]
    # A line of a comment may be a suggested answer. A whole comment, uncovered, is a prompt.
    whole_comments = [
        words.split(comment.text)
        for comment in comments
        if vocabulary.ASK.open(vocabulary.spaced(comment.text[:80])) and " " in comment.text.strip()
    ]
    return Boilerplate(
        visible=PhraseSet(visible + whole_comments),
        commented=PhraseSet(
            words.split(text.lstrip("0123456789. \t"))
            for comment in comments
            for text in comment.text.split("\n")
        ),
        lines=frozenset(line.words for line in lines if line.box is None),
        targets=frozenset(url for line in document.lines for url in line.links + line.images),
        boxes=tuple(_boxes(lines)),
    )


def sentences(text: str) -> list[str]:
    text = text.replace("e.g. ", "e.g., ").replace("i.e. ", "i.e., ")
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def box_texts(lines: Sequence[Line]) -> Iterator[tuple[Line, str]]:
    """Yield each checkbox with its text, joined again if it was wrapped."""
    for index, line in enumerate(lines):
        if line.box is not None:
            parts = [line.text]
            for following in lines[index + 1 : index + 12]:
                if following.block != line.block or following.box is not None:
                    break
                parts.append(following.text)
            yield line, " ".join(parts)


def _phrases(line: Line) -> Iterator[Words]:
    """Yield the line, and the parts of it that may be left when the rest is replaced."""
    yield line.words
    if label := _LABEL.match(line.text):
        yield words.split(label[0])
    if len(parts := sentences(line.text)) > 1:
        yield from (phrase for phrase in map(words.split, parts) if len(phrase) >= _DISTINCTIVE)


def _boxes(lines: Sequence[Line]) -> Iterator[Box]:
    for line, text in box_texts(lines):
        yield Box(text, words.split(text), bool(line.box))


def _is_option(line: Line) -> bool:
    name = titles.without_parentheses(line.text[: titles.MAX_LENGTH]).strip()
    return (
        line.kind in (Kind.TEXT, Kind.CODE)
        and 0 < words.count(name) <= 5
        and not name.endswith((":", "：", "?", "？", "#"))
        and not vocabulary.ASK.open(vocabulary.spaced(name))
        and not vocabulary.is_stand_in(name)
    )
