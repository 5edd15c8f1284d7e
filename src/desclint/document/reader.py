"""Turns Markdown into a Document."""

import re
import unicodedata

from markdown_it.token import Token

from desclint.document.model import Comment, Document, Dropped, Kind
from desclint.document.page import Page
from desclint.document.parser import MAX_STEPS, Parser
from desclint.document.preparing import prepare
from desclint.document.trailers import mark_trailers
from desclint.errors import LimitError

MAX_CHARACTERS = 262_144

_ODD_SPACES = dict.fromkeys("\u00a0\u2007\u202f", " ") | dict.fromkeys(
    "\u00ad\u200b\u2060\ufeff", ""
)
# Not a checkbox's brackets, nor what is inside snake_case.
_INLINE_MARKUP = re.compile(r"[*`<&\\~\[_](?<!\[(?=[ xX]?\] ))(?<![^\W_]_(?=[^\W_]))")
_CODE_SPAN = r"(?<!`)`(?! )([^`\n]+)`(?!`)"
_LINK_COMMENT = r"\[[^\]\n]{0,20}\]: ?(?:#|<>)(?![^\s(])(.*)"
_FOOTNOTE_MARK = r"\[\^[^\]\s]{1,30}\]"


def split_lines(text: str) -> list[str]:
    """Split where Markdown does; str.splitlines also splits at form feeds and U+2028."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def without_margin(text: str, margin: str) -> str:
    return re.sub(rf"(?<![^\r\n\ufeff]){margin}", "", text) if margin else text


def check_size(characters: int, limit: int = MAX_CHARACTERS) -> None:
    if characters > limit:
        raise LimitError(f"the text is too long (the limit is {limit:,} characters)")


def read(text: str, limit: int = MAX_CHARACTERS) -> Document:
    """The parser's budget grows in proportion to `limit`, which is in characters."""
    check_size(len(text), limit)
    if not text.isascii():
        for odd, plain in _ODD_SPACES.items():
            text = text.replace(odd, plain)
        text = unicodedata.normalize("NFC", text)
    source = split_lines(text)
    prepared = prepare(source)
    parser = Parser(MAX_STEPS * limit // MAX_CHARACTERS)
    document = _Reader(prepared, parser).read("\n".join(prepared) + "\n")
    return document._replace(source=source)


class _Reader:
    def __init__(self, source: list[str], parser: Parser) -> None:
        self._source = source
        self._parser = parser
        self._page = Page()
        self._unclosed_fences: list[int] = []
        self._list_depth = 0
        self._bullets: dict[int, str] = {}
        self._table_kind = Kind.TABLE_HEAD
        self._footnote_marks: dict[str, int] = {}  # the line that first has each
        self._in_footnote = False

    def read(self, text: str) -> Document:
        tokens = self._parser.blocks(text)
        for index, token in enumerate(tokens):
            if token.type == "inline":
                self._read_inline_block(tokens[index - 1], token)
            elif token.type == "list_item_close":
                self._list_depth -= 1
            elif token.map:
                self._read_block(token, token.map[0] + 1, token.map[1])
        page = self._page
        page.finish()
        mark_trailers(page.lines)
        return Document(
            self._source,
            page.lines,
            page.comments,
            self._unclosed_fences,
            dropped=tuple((line, Dropped("hidden")) for line in page.hidden),
            bracketed=tuple(page.bracketed),
        )

    def _read_block(self, token: Token, first: int, last: int) -> None:
        page, start = self._page, len(self._page.lines)
        if token.type == "list_item_open":
            self._list_depth += 1
            self._bullets[first] = token.info + token.markup
        elif token.type in ("thead_open", "tbody_open"):
            self._table_kind = Kind.TABLE_HEAD if token.type == "thead_open" else Kind.TABLE_ROW
        elif token.type == "tr_open":
            page.start_block(first, self._table_kind)
        elif token.type == "html_block" or (page.in_comment and token.content):
            page.start_block(first)
            page.write_html(token.content)
        elif token.type == "code_block" and self._in_footnote:
            return  # the footnote's next paragraph
        elif token.type in ("fence", "code_block"):
            self._read_code(token, first, last)
        elif token.type == "definition":
            self._read_definition(token, first, last)
        elif token.type == "hr":
            page.start_block(first, Kind.RULE)
            page.line()
        self._in_footnote = False
        self._place(start, token)

    def _read_definition(self, token: Token, first: int, last: int) -> None:
        if self._source[first - 1].startswith("[^"):
            self._without_footnotes(self._source[first - 1], first)
        else:
            self._page.comments.append(Comment(first, last, token.meta["title"]))

    def _without_footnotes(self, content: str, first: int) -> str:
        """A footnote shows far from where it is defined, so it is kept as a comment at its mark."""
        text, *notes = re.split(rf"(?m)^({_FOOTNOTE_MARK}):", content)
        for mark in re.findall(_FOOTNOTE_MARK, text):
            self._footnote_marks.setdefault(mark, first)
        for mark, note in zip(notes[::2], notes[1::2], strict=True):
            number = self._footnote_marks.get(mark, first)
            self._page.comments.append(Comment(number, number, note))
        self._in_footnote = bool(notes)
        return text

    def _read_code(self, token: Token, first: int, last: int) -> None:
        page, fenced, start = self._page, token.type == "fence", len(self._page.lines)
        page.start_block(first, Kind.CODE)
        if fenced:
            page.line()  # An empty fence is still a place to write in.
            if token.content.count("\n") == last - first:
                self._unclosed_fences.append(first)
        for number, text in enumerate(token.content.split("\n"), first + fenced):
            page.move_to(number)
            page.write(text)
        for line in page.lines[start:] if token.info.strip().startswith("release-note") else ():
            line.is_release_note = True

    def _read_inline_block(self, opener: Token, token: Token) -> None:
        if opener.map is None and opener.tag == "p":
            return  # the "Note" that an alert adds
        page, start = self._page, len(self._page.lines)
        # Several lines above a rule are a paragraph that touches it, whatever the parser says.
        is_heading = opener.type == "heading_open" and "\n" not in token.content
        is_cell = opener.tag in ("td", "th")
        if is_cell or token.map is None:
            page.write(" | " if page.lines and page.lines[-1].number == page.number else "")
        elif is_heading:
            page.start_block(token.map[0] + 1, Kind.HEADING, int(opener.tag[1]))
        else:
            page.start_block(token.map[0] + 1)
        content = token.content
        if "[^" in content and not page.in_comment:
            content = self._without_footnotes(content, page.number)
            content = re.sub(_FOOTNOTE_MARK, "", content) if is_heading else content
        if is_cell:
            self._write_cell(content)
        else:
            self._write_inline(content)
        if is_heading and page.lines[start:]:
            page.lines[start].underlined = opener.markup in "-="
        self._place(start, opener)

    def _write_cell(self, content: str) -> None:
        row = self._page.line()
        written = len(row.text)
        self._write_inline(content)
        row.cells += (row.text[written:].strip(),)

    def _write_inline(self, content: str) -> None:
        page = self._page
        if page.in_comment:
            page.write_html(content)
            return
        # Most paragraphs have no markup but simple code spans, and so need no parser.
        parts = re.split(_CODE_SPAN, content) if "`" in content else [content]
        if _INLINE_MARKUP.search("\0".join(parts[::2])):
            if "]:" in content:
                content = re.sub(_LINK_COMMENT, _as_html_comment, content)
            self._write_marked_up(content)
            return
        for index, part in enumerate(parts):
            if index % 2:
                page.write_code(part)
            else:
                page.write_lines(part)

    def _write_marked_up(self, content: str) -> None:
        page = self._page
        number, counted = page.number, 0
        for token in self._parser.inline(content):
            if token.type in ("text", "text_special"):
                page.write(token.content)
            elif token.type == "code_inline":
                page.write_code(token.content)
            elif token.type in ("softbreak", "hardbreak"):
                # Code spans and link targets swallow line breaks, so count them in the source.
                number += content.count("\n", counted, token.meta["offset"])
                counted = token.meta["offset"]
                page.move_to(number + 1)
            elif token.type == "html_inline":
                page.write_html(token.content)
            elif token.type == "link_open":
                page.add_link(str(token.attrs["href"]))
                page.set_style(token.tag, True)
            elif token.type == "image":
                page.add_image(str(token.attrs["src"]))
            else:
                page.set_style(token.tag, token.nesting > 0)

    def _place(self, start: int, opener: Token) -> None:
        """Record the lists and quotes that hold the lines from `start` on."""
        if opener.level == 0 or opener.tag in ("td", "th", "tr"):
            return
        for line in self._page.lines[start:]:
            line.nested, line.depth = True, self._list_depth
            line.bullet = self._bullets.get(line.number, "")
            line.quoted = self._source[line.number - 1].lstrip().startswith(">")


def _as_html_comment(link_comment: re.Match[str]) -> str:
    return f"<!--{link_comment[1].replace('--', '')} -->"
