"""The sentences under a title, each with its clauses and its place."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from desclint.document.model import Comment, Kind, Line
from desclint.lexicon.lexicon import Lexicon
from desclint.template.clauses import Clause, parse
from desclint.template.outline import Part
from desclint.template.topics import ESSENTIAL
from desclint.text import words
from desclint.text.sentences import sentences_of_passage

# What a prompt means is settled early on; the rest is detail, and bounding it bounds the work.
_MAX_SENTENCES = 30
_MAX_SENTENCES_ABOVE_FORM = 120  # A note on the whole form may come last in a long guide.
_MAX_SENTENCE_LENGTH = 400
_LONGEST_FRAGMENT = 4
_LONGEST_LABEL = 6
_FENCED = r"(?ms)^ *```.*?```"


class Sentence(NamedTuple):
    text: str
    clauses: list[Clause]
    line: int
    opens: bool  # is in the first comment or paragraph, and so speaks for the whole section
    closes: bool  # is in the last one, with nothing after it that it could be about
    is_labelled: bool  # has a bold label, annotates a line or is an example, and asks no more

    @property
    def asks(self) -> bool:
        return any(clause.act in ("ask", "yes_or_no") for clause in self.clauses)

    @property
    def is_question(self) -> bool:
        return self.text.endswith(("?", "？"))

    @property
    def requests_words(self) -> bool:
        """In English, only its opening tells "Add a plan" from "To run the tests, add a label"."""
        verb_may_come_last = not self.text.isascii()
        return any(c.act == "ask" and (c.is_order or verb_may_come_last) for c in self.clauses)

    @property
    def is_proviso(self) -> bool:
        """Is it only a condition on what went before, as "If applicable." is?"""
        if self.asks or any(c.condition in (None, "invitation") for c in self.clauses):
            return False
        # In "Fixes # (if any)", the condition has a subject of its own.
        is_unbroken = not any(mark in self.text.strip("[].") for mark in "(],:#")
        return self.text[0] == "(" or (is_unbroken and words.count(self.text) <= _LONGEST_FRAGMENT)

    @property
    def is_field(self) -> bool:
        """Is it the label of one detail to fill in, as "Reason, if not run:" is?"""
        is_label = self.text.endswith((":", "：")) and words.count(self.text) <= _LONGEST_LABEL
        names_a_detail = self.text.find("(") > 0  # "Screenshots (optional):"
        has_case = any(c.condition not in (None, "relevance") for c in self.clauses)
        return is_label and (names_a_detail or has_case)

    @property
    def is_about_another(self) -> bool:
        """Is it about a detail or the sections further on, and not about its own?"""
        return all(c.target == "detail" or (c.looks_ahead and self.closes) for c in self.clauses)

    @property
    def is_conditional(self) -> bool:
        """Is every request in it subject to a condition?"""
        requests = [clause for clause in self.clauses if clause.act in ("ask", "yes_or_no")]
        return all(clause.condition for clause in requests or self.clauses)


class _Passage(NamedTuple):
    """A comment or a paragraph."""

    line: int
    is_labelled: bool
    text: str


def directive_in(comment: Comment) -> str | None:
    """Return the word of a <!-- desclint: word --> comment."""
    name, colon, word = comment.text.partition(":")
    return word.strip() if colon and name.strip().lower() == "desclint" else None


def read(part: Part, lexicon: Lexicon, with_footer: bool = False) -> list[Sentence]:
    """Return the sentences in order, without tables, checkboxes and programs."""
    found: list[Sentence] = []
    limit = _MAX_SENTENCES if part.level else _MAX_SENTENCES_ABOVE_FORM
    lines = part.lines + part.footer if with_footer else part.lines
    passages = sorted([*_paragraphs(lines), *_comments(part, lines)], key=attrgetter("line"))
    last_visible = max((line.block for line in lines if line.kind is not Kind.RULE), default=0)
    for index, (line, is_labelled, passage) in enumerate(passages):
        closes = index == len(passages) - 1 and line >= last_visible and not is_labelled
        opens = index == 0 and not is_labelled
        for sentence in sentences_of_passage(passage):
            text = sentence[:_MAX_SENTENCE_LENGTH]
            bare = re.sub(r"https?://\S+", " ", text) if "://" in text else text
            if _is_a_callout(text, lexicon):
                continue
            if clauses := parse(bare, lexicon):
                found.append(Sentence(text, clauses, line, opens, closes, is_labelled))
            elif text.endswith((":", "：")):
                is_labelled = is_labelled or lexicon.opens_with(text, "aside")  # "Example:"
            if len(found) == limit:
                return found
    return found


def _is_a_callout(text: str, lexicon: Lexicon) -> bool:
    """A "Note" on a line of its own is no order to note something."""
    if " " in text.strip("> "):
        return False
    tokens = lexicon.titles.tag_text(text)
    return len(tokens) == 1 and tokens[0].means("callout") and lexicon.opens_with(text, "ask")


def _comments(part: Part, lines: list[Line]) -> Iterator[_Passage]:
    written = {line.number for line in lines if line.words}
    # Beside a section's only line, a comment is about all of it. A main question asks for more.
    is_all_there_is = len(written) == 1 and not part.name.topics & ESSENTIAL
    for comment in part.comments:
        prose = re.sub(_FENCED, "", comment.text) if "```" in comment.text else comment.text
        # Under a title, a comment that holds a heading is another section, which is switched off.
        has_heading = any(text.startswith(("# ", "## ", "### ")) for text in prose.split("\n"))
        if directive_in(comment) is None and not (has_heading and part.level):
            yield _Passage(comment.first, comment.first in written and not is_all_there_is, prose)


def _paragraphs(lines: list[Line]) -> Iterator[_Passage]:
    boxes = {line.block for line in lines if line.box is not None}
    paragraphs: dict[int, list[Line]] = {}
    for line in lines:
        if line.kind in (Kind.TEXT, Kind.HEADING) and line.block not in boxes:
            paragraphs.setdefault(line.block, []).append(line)
    for block, paragraph in paragraphs.items():
        label, texts = paragraph[0].bold, [line.text for line in paragraph]
        # Single words, as in "Recommended - optional -", are marks on the section.
        has_phrase = any(" " in piece.strip() for piece in label.split(" -"))
        if label == texts[0]:  # A bold "Note" is no verb of the sentence below it.
            texts.insert(1, "")
        yield _Passage(block, has_phrase and label != texts[0], "\n".join(texts))
