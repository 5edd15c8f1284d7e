"""The template's own text, in a form that can be recognised after re-wrapping."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from desclint.document.model import Comment, Document, Kind, Line
from desclint.document.reader import read
from desclint.lexicon import replies
from desclint.lexicon.lexicon import Lexicon
from desclint.template import titles
from desclint.text import words
from desclint.text.sentences import sentences
from desclint.text.words import Words

# Longer lines are matched in pieces, which keeps matching linear.
_MAX_PHRASE = 40
# Fewer words than this could as well be the author's, unless they stand in their own section.
_DISTINCTIVE = 3
_MAX_OPTIONS = 200
BRACKETS = frozenset("[]()")
_LABEL = r"[^:：?？]{1,200}[:：?？]"


class PhraseSet:
    """Many phrases, with the lengths of those that open with each word."""

    def __init__(self, phrases: Iterable[Words] = ()) -> None:
        self.phrases = frozenset(
            phrase[start : start + _MAX_PHRASE]
            for phrase in phrases
            for start in range(0, len(phrase), _MAX_PHRASE)
        )
        lengths: dict[str, set[int]] = {}
        for phrase in self.phrases:
            lengths.setdefault(phrase[0], set()).add(len(phrase))
        self.lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}


def longest_at(run: Words, start: int, known: Iterable[PhraseSet]) -> int:
    """Return the length of the longest phrase that starts here, or 0."""
    longest = 0
    for each in known:
        for length in each.lengths.get(run[start], ()):
            if longest < length <= len(run) - start and run[start : start + length] in each.phrases:
                longest = length
    return longest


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
    emphasis: frozenset[Words] = frozenset()  # what each line has in bold, italics or code
    bracketed: frozenset[Words] = frozenset()  # suggested answers, to be taken out of brackets
    variables: tuple[str, ...] = ()  # the lines with one of GitLab's, such as %{source_branch}
    has_table: bool = False
    has_struck_text: bool = False
    source: str = ""  # all of the text, in lower case


def of_section(
    lines: Sequence[Line],
    comments: Sequence[Comment],
    lexicon: Lexicon,
    offers_a_choice: bool = False,
) -> Boilerplate:
    options = _options(lines, lexicon, offers_a_choice) if 1 < len(lines) <= _MAX_OPTIONS else []
    return Boilerplate(
        visible=PhraseSet(phrase for line in lines for phrase in _phrases(line)),
        lines=frozenset(line.words for line in lines),
        boxes=tuple(_boxes(lines)),
        options=frozenset(line.words for line in options),
        quoted_options=frozenset(line.words for line in options if line.quoted),
        emphasis=frozenset(words.split(line.emphasised) for line in lines),
        bracketed=frozenset(line.words for line in lines if _is_suggestion(line, lexicon)),
        has_table=any(line.kind is Kind.TABLE_HEAD for line in lines),
        has_struck_text=any(line.struck for line in lines),
        source=" ".join([line.text for line in lines] + [c.text for c in comments]).lower(),
    )


def of_template(lines: Sequence[Line], document: Document, lexicon: Lexicon) -> Boilerplate:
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
        if lexicon.opens_with(comment.text, "ask", "question") and " " in comment.text.strip()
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
        variables=tuple(line.text for line in lines if "%{" in line.text),
    )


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


def ticked_boxes(lines: Sequence[Line], template_text: str) -> list[str]:
    """A struck box is withdrawn, and one in code is quoted, unless the template's are in code."""
    ticked = [(line, text) for line, text in box_texts(lines) if line.box and not line.struck]
    quoted = any(_is_code_box(line) for line, _ in ticked) and not any(
        map(_is_code_box, read(template_text).lines)
    )
    return [text for line, text in ticked if not (quoted and _is_code_box(line))]


def _is_code_box(line: Line) -> bool:
    return line.box is not None and line.kind is Kind.CODE


def _phrases(line: Line) -> Iterator[Words]:
    """Yield the line, and the parts of it that may be left when the rest is replaced."""
    yield line.words
    yield from map(words.split, line.cells)
    if label := re.match(_LABEL, line.text):
        yield words.split(label[0])
    if len(parts := sentences(line.text)) > 1:
        yield from (phrase for phrase in map(words.split, parts) if len(phrase) >= _DISTINCTIVE)


def _boxes(lines: Sequence[Line]) -> Iterator[Box]:
    for line, text in box_texts(lines):
        yield Box(text, words.split(text), bool(line.box))


def _options(lines: Sequence[Line], lexicon: Lexicon, offers_a_choice: bool) -> list[Line]:
    short = [line for line in lines if _is_short_statement(line, lexicon)]
    statements = [line for line in short if not _is_order(line.text, lexicon)]
    # "Add a feature" is an option where the prompt offers a choice, or beside "Fix a bug".
    listed = offers_a_choice or sum(bool(line.bullet) for line in statements) > 1
    return [line for line in short if line in statements or (listed and line.bullet)]


def _is_short_statement(line: Line, lexicon: Lexicon) -> bool:
    name = titles.without_parentheses(line.text[: titles.MAX_LENGTH]).strip()
    return (
        line.kind in (Kind.TEXT, Kind.CODE)
        and 0 < words.count(name) <= 5
        and not name.endswith((":", "：", "?", "？", "#"))
        and "%{" not in name  # GitLab fills in its variables, so none is an option.
        and not replies.is_stand_in(name, lexicon)
    )


def _is_suggestion(line: Line, lexicon: Lexicon) -> bool:
    return not BRACKETS.isdisjoint(line.text) and not _is_order(line.text, lexicon)


def _is_order(text: str, lexicon: Lexicon) -> bool:
    return text[:1] != "/" and lexicon.opens_with(
        text, "ask", "wanted", "question", "choose", "box"
    )
