"""What a reader sees of a Markdown text, line by line."""

from enum import Enum
from typing import Literal, NamedTuple

from desclint.text import words

_MAX_SPANS = 100  # on one line; each costs a pass over it


class Kind(Enum):
    TEXT = "text"
    HEADING = "heading"
    SUMMARY = "summary"  # the caption of a <details> block
    CODE = "code"
    TABLE_HEAD = "table head"
    TABLE_ROW = "table row"
    RULE = "rule"


class Line:
    """The visible content of one source line, without its markup."""

    # Most lines have none of these, so they are class defaults and cost nothing to set up.
    level = 0  # of a heading
    underlined = False  # a heading made by a line of - or = under it
    bold = ""  # the bold text that opens the line
    emphasised = ""  # all of its text that is bold, italic or code
    linked = ""  # all of its text that is inside links
    cells: tuple[str, ...] = ()  # of a table's row
    bullet = ""  # the marker, if the line opens a list item
    depth = 0  # lists around the line
    nested = False  # inside a list, a quote or a <details> block
    quoted = False  # the source line starts with >
    box: bool | None = None  # whether its checkbox is ticked, if it has one
    struck = False  # some of the text is struck through
    struck_text = ""
    code: tuple[str, ...] = ()  # the text of each code span
    is_release_note = False  # inside a code block of that language
    trailer = ""  # its key in lower case, if it is a git trailer or the rest of one
    links: tuple[str, ...] = ()
    images: tuple[str, ...] = ()  # videos too
    _words: words.Words | None = None

    def __init__(self, number: int, kind: Kind, block: int, text: str = "") -> None:
        self.number = number
        self.kind = kind
        self.block = block  # number of the line that opens its paragraph, fence or table
        self.text = text

    @property
    def words(self) -> words.Words:
        if self._words is None:  # cached_property takes a lock, which shows on this hot path.
            self._words = words.split(self.text)
        return self._words

    def outside_code(self, text: str) -> str:
        """Return `text`, which is all or part of the line's, without what is set as code."""
        for span in self.code[:_MAX_SPANS]:
            text = text.replace(span, " ", 1)
        return "" if self.kind is Kind.CODE else text

    def remainder(self, text: str) -> "Line":
        """Return the line as plain `text`, for what follows a title on the title's own line."""
        line = Line(self.number, Kind.TEXT, self.block, text)
        if text:
            line.links, line.struck, line.code = self.links, self.struck, self.code
            line.emphasised = self.emphasised.removeprefix(self.bold)
        line.images = self.images if self.kind in (Kind.TEXT, Kind.TABLE_ROW) else ()
        return line


class Comment(NamedTuple):
    first: int
    last: int
    text: str
    closed: bool = True


class Dropped(NamedTuple):
    """Why a line is not read as the author's."""

    reason: Literal["review", "bot", "credit", "closing line", "hidden", "ignored", "escaped"]
    whose: str | None = None  # the bot's name, if that is known


class Document(NamedTuple):
    source: list[str]  # the raw text; line n is source[n - 1]
    lines: list[Line]
    comments: list[Comment]
    unclosed_fences: list[int]
    dropped: tuple[tuple[Line, Dropped], ...] = ()
    bracketed: tuple[Comment, ...] = ()  # words in <angle brackets>, which are hidden as a tag is

    @property
    def is_escaped(self) -> bool:
        """Did it arrive as one line, with a literal \\n for each break?"""
        return any(why.reason == "escaped" for _, why in self.dropped)

    @property
    def is_left_open(self) -> bool:
        """Does a fence or a comment run to its end?"""
        return bool(self.unclosed_fences) or not all(comment.closed for comment in self.comments)

    def without(self, reasons: dict[int, Dropped]) -> "Document":
        """Return the document as if nothing were written on the lines with these numbers."""
        if not reasons:
            return self
        dropped = ((line, reasons[line.number]) for line in self.lines if line.number in reasons)
        return self._replace(
            lines=[line for line in self.lines if line.number not in reasons],
            comments=[comment for comment in self.comments if comment.first not in reasons],
            bracketed=tuple(hidden for hidden in self.bracketed if hidden.first not in reasons),
            dropped=(*self.dropped, *dropped),
        )
