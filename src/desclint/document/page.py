"""Collects visible text into lines, and interprets raw HTML as a browser would."""

import html
import re

from markdown_it.common.html_blocks import block_names

from desclint.document.model import Comment, Kind, Line

_MARKUP = re.compile(r"<!--|<(/?)([A-Za-z][A-Za-z0-9-]*)(?![^\s/>])([^<>]*)>")
_TARGET = r"""(?i)\b(?:src|srcset|href)\s*=\s*["']?([^"'\s>]+)"""
_BOX = r"(?:[-*+] ?)?\[ {0,2}([xXvVoO*✓✔☑✅√~]?)" "\ufe0f" r"? {0,2}\] *"
_HIDES = r"""(?i)(?:^|\s)hidden(?=$|[\s=/])|display\s*:\s*none"""
_ENTITY = r"&#?\w{1,32};"
_HEADING_TAGS = {f"h{level}": level for level in range(1, 7)}
_MEDIA_TAGS = {"img", "video", "source", "audio"}
_SPACING_TAGS = {"br", "div", "hr", "li", "p", "td", "th", "tr"}
_STYLE_TAGS = {
    "b": "bold",
    "strong": "bold",
    "em": "italic",
    "i": "italic",
    "a": "link",
    "del": "struck",
    "s": "struck",
    "strike": "struck",
    "details": "details",
    "pre": "pre",
    "code": "code",
}
_OTHER_TAGS = "abbr big cite font ins kbd mark picture q samp small span sub sup tt u var wbr"
_ELEMENTS = {*block_names, *_MEDIA_TAGS, *_SPACING_TAGS, *_STYLE_TAGS, *_OTHER_TAGS.split()}


class Page:
    """A cursor that text is written to. Comments and open tags carry over between blocks."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.comments: list[Comment] = []
        self.bracketed: list[Comment] = []
        self.hidden: list[Line] = []
        self._hiding_tag: str | None = None
        self.number = 0
        self._block = 0
        self._kind = Kind.TEXT
        self._level = 0
        self._line: Line | None = None
        self._links: list[str] = []  # of that line
        self._images: list[str] = []
        self._code: list[str] = []
        self._styles = dict.fromkeys(_STYLE_TAGS.values(), False)
        self._comment: list[str] | None = None
        self._comment_start = 0

    @property
    def in_comment(self) -> bool:
        return self._comment is not None

    def start_block(self, number: int, kind: Kind = Kind.TEXT, level: int = 0) -> None:
        self.end_line()
        self.number = self._block = number
        self._kind, self._level = kind, level
        if level:  # A tag that is never closed must not hide the other sections.
            self._hiding_tag = None
        # A tag that prose mentions and never closes must not restyle the rest of the text.
        if True in self._styles.values():
            self._styles = dict.fromkeys(self._styles, False) | {"details": self._styles["details"]}

    def move_to(self, number: int) -> None:
        if self._kind in (Kind.HEADING, Kind.SUMMARY):
            self.write(" ")
        else:
            if self._styles["bold"] and self._line:  # A bold paragraph is emphasis, not a title.
                self._line.bold, self._styles["bold"] = "", False
            self.end_line()
        self.number = number

    def line(self) -> Line:
        """Return the line being written, starting it if need be."""
        if self._line is None:
            kind = Kind.CODE if self._styles["pre"] else self._kind
            self._line = Line(self.number, kind, self._block)
            self._line.level, self._line.nested = self._level, self._styles["details"]
            self.lines.append(self._line)
        return self._line

    def end_line(self) -> None:
        line, self._line = self._line, None
        if line is None:
            return
        if self._links or self._images or self._code:
            line.links, line.images, line.code = map(tuple, (self._links, self._images, self._code))
            self._links, self._images, self._code = [], [], []
        line.text, line.bold = line.text.strip(), line.bold.strip()
        may_be_box = line.kind in (Kind.TEXT, Kind.CODE) and "[" in line.text[:3]
        box = re.match(_BOX, line.text) if may_be_box else None
        # In code, a lone [] is more likely a program's output than a box.
        if box and (line.kind is Kind.TEXT or box.end() < len(line.text)):
            line.box, line.text, line.bold = box[1] not in ("", "~"), line.text[box.end() :], ""
            line.struck |= box[1] == "~"  # GitLab's box for what does not apply

    def write(self, text: str) -> None:
        if self._hiding_tag:
            self.hidden.append(Line(self.number, Kind.TEXT, self._block, text))
            return
        if self._line is None and not text.strip():
            return
        line = self.line()
        if True in self._styles.values():
            self._note_styles(line, text)
        line.text += text

    def _note_styles(self, line: Line, text: str) -> None:
        if self._styles["bold"] and (line.bold == line.text or not _has_letters(line)):
            line.bold = line.text + text
        if self._styles["bold"] or self._styles["italic"] or self._styles["code"]:
            line.emphasised += text
        if self._styles["code"]:
            self._code.append(text)
        if self._styles["link"]:
            line.linked += text
        if self._styles["struck"]:
            line.struck, line.struck_text = True, line.struck_text + text

    def write_lines(self, text: str) -> None:
        for index, part in enumerate(text.split("\n")):
            if index:
                self.move_to(self.number + 1)
            self.write(re.sub(_ENTITY, _character, part) if "&" in part else part)

    def write_code(self, text: str) -> None:
        was_code, self._styles["code"] = self._styles["code"], True
        self.write(text)
        self._styles["code"] = was_code

    def set_style(self, tag: str, on: bool) -> None:
        if tag in _STYLE_TAGS:
            self._styles[_STYLE_TAGS[tag]] = on

    def write_html(self, source: str) -> None:
        position = 0
        while position < len(source):
            if self._comment is not None:
                position = self._continue_comment(self._comment, source, position)
                continue
            markup = _MARKUP.search(source, position)
            self.write_lines(source[position : markup.start() if markup else None])
            if markup is None:
                return
            position = markup.end()
            if markup[0] == "<!--":
                self._comment, self._comment_start = [], self.number
                position -= 2  # "<!-->" is a whole comment
            else:
                first = self.number
                self._apply_tag(markup[2].lower(), not markup[1], markup[3])
                self.number += markup[0].count("\n")
                if not markup[1] and _is_prose(markup[2].lower(), markup[3]):
                    self.bracketed.append(Comment(first, self.number, markup[0][1:-1]))

    def finish(self) -> None:
        self.end_line()
        if self._comment is not None:
            self._end_comment(self._comment, closed=False)

    def _continue_comment(self, parts: list[str], source: str, position: int) -> int:
        end = source.find("-->", position)
        parts.append(source[position : end if end >= 0 else None])
        self.number += parts[-1].count("\n")
        if end < 0:
            return len(source)
        self._end_comment(parts, closed=True)
        return end + len("-->")

    def _end_comment(self, parts: list[str], closed: bool) -> None:
        text = "\n".join(parts).strip("-")
        self.comments.append(Comment(self._comment_start, self.number, text, closed))
        self._comment = None

    def _apply_tag(self, tag: str, opens: bool, attributes: str) -> None:
        self.set_style(tag, opens)
        if tag == self._hiding_tag and not opens:
            self._hiding_tag = None
        elif tag in ("p", "div", "span") and _hides(attributes):
            self._hiding_tag = self._hiding_tag or tag
        if tag in _HEADING_TAGS or tag == "summary":
            if self._kind not in (Kind.TABLE_HEAD, Kind.TABLE_ROW):
                level = _HEADING_TAGS.get(tag, 0) if opens else 0
                kind = Kind.HEADING if level else Kind.SUMMARY if opens else Kind.TEXT
                self.start_block(self.number, kind, level)
        elif tag in _SPACING_TAGS:
            self.write(" ")
        elif target := re.search(_TARGET, attributes):
            if tag in _MEDIA_TAGS:
                self.add_image(target[1])
            elif tag == "a":
                self.add_link(target[1])

    def add_link(self, target: str) -> None:
        if target:
            self.line()
            self._links.append(target)

    def add_image(self, target: str) -> None:
        if target:
            self.line()
            self._images.append(target)


def _hides(attributes: str) -> bool:
    return re.search(_HIDES, attributes) is not None


def _is_prose(tag: str, attributes: str) -> bool:
    """Tell <Link to the issue> and <optional> from <details open> and <a href=...>."""
    if "=" in attributes or _hides(attributes):
        return False
    return tag not in _ELEMENTS or len(attributes.strip("/ ").split()) > 1


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0])


def _has_letters(line: Line) -> bool:
    # An emoji or a number may stand before a bold title; anything longer is a sentence.
    return len(line.text) > 8 or any(character.isalpha() for character in line.text)
