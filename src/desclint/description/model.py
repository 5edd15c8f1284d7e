"""A description, as it answers a template."""

from typing import Literal, NamedTuple

from desclint.document.model import Document, Line
from desclint.lexicon import replies
from desclint.template.model import Section, Status

Why = Literal[
    "placeholder",
    "gibberish",
    "heading",  # said again
    "label",  # with no value
    "bare tick",
    "shell",  # a slip of the shell or of a script
    "signature",  # a tool's
    "closing line",
    "no summary",  # "N/A", or only ticks
]


class Piece(NamedTuple):
    """A line that the author had a hand in, and the words on it that are theirs."""

    line: Line
    text: str


class NonAnswer(NamedTuple):
    line: Line
    why: Why


class Answer(NamedTuple):
    pieces: tuple[Piece, ...] = ()
    rejected: NonAnswer | None = None  # what stands in its place, and does not count

    @property
    def exists(self) -> bool:
        return bool(self.pieces)

    @property
    def text(self) -> str:
        return "\n".join(piece.text for piece in self.pieces if piece.text)

    @property
    def is_not_applicable(self) -> bool:
        """Is it "N/A" or the like, and nothing else?"""
        return self.exists and all(
            replies.is_not_applicable(piece.text) and not (piece.line.images or piece.line.box)
            for piece in self.pieces
        )


class Located(NamedTuple):
    """One of the template's sections, as the description has it."""

    section: Section
    status: Status
    line: int | None  # of its title
    end: int | None  # the line that starts whatever comes next
    lines: list[Line]
    answer: Answer
    # The author's heading that the answer stands under in place of the template's, if one does.
    reworded: Line | None = None
    is_misplaced: bool = False  # the answer is in the opening text, or under other headings


class Description(NamedTuple):
    document: Document
    sections: list[Located]
    preamble: Answer  # what the author wrote above the first section
    strays: Answer  # what they wrote under headings of their own
    own_headings: list[Line]

    @property
    def answers(self) -> list[Answer]:
        return [self.preamble, *(located.answer for located in self.sections), self.strays]
