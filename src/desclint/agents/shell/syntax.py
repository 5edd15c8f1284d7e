"""Parses bash with tree-sitter, and works around what its grammar gets wrong."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from desclint.errors import UnreadableError

_MAX_BYTES = 1_000_000
_MAX_HEREDOCS = 50
_OPERATOR = re.compile(
    rb"""<<(-?)[ \t]*((?:'[^'\n]*'|"[^"\n]*"|\\.|[^\s;&|<>()'"\\])+)((?:\\\n|[^\n])*\n)"""
)


class Heredoc(NamedTuple):
    text: str
    is_literal: bool  # its delimiter is quoted, so nothing in it expands


class Script:
    """A syntax tree in which each heredoc has become `< NAME`, with NAME a key of `heredocs`.

    The grammar loses a heredoc's indentation, ends it at a line that only starts like its
    delimiter, and fails on much of what may follow the operator. It does find the first operator
    reliably, so they are cut out one by one.
    """

    def __init__(self, text: str) -> None:
        self.heredocs: dict[str, Heredoc] = {}
        self._source = text.encode(errors="replace") + b"\n"
        if len(self._source) > _MAX_BYTES or "\0" in text:
            raise UnreadableError("the command is too long, or is not text.")
        parser = Parser(Language(tree_sitter_bash.language()))
        self.root = parser.parse(self._source).root_node
        while (start := next(_heredoc_operators(self.root), None)) is not None:
            self._cut_heredoc(start)
            self.root = parser.parse(self._source).root_node
        if self.root.has_error:
            raise UnreadableError("the command could not be parsed as bash.")

    def between(self, start: int, end: int) -> str:
        return self._source[start:end].decode()

    def text(self, node: Node) -> str:
        return self.between(node.start_byte, node.end_byte)

    def _cut_heredoc(self, start: int) -> None:
        source = self._source
        operator = _OPERATOR.match(source, source.index(b"<<", start))
        if not operator or len(self.heredocs) == _MAX_HEREDOCS:
            raise UnreadableError("a heredoc in the command could not be read.")
        strips_tabs, word, rest_of_line = operator.groups()
        delimiter = re.sub(rb"""['"\\]""", b"", word)
        indent = rb"\t*" if strips_tabs else b""
        closing = re.compile(rb"(?m)^%b%b\n" % (indent, re.escape(delimiter)))
        if not (end := closing.search(source, operator.end())):
            raise UnreadableError(f"no line closes the heredoc {delimiter.decode()}.")
        body = re.sub(rb"(?m)^" + indent, b"", source[operator.end() : end.start()])
        name = f"__heredoc_{len(self.heredocs)}__"
        self.heredocs[name] = Heredoc(body.decode(), is_literal=word != delimiter)
        before, after = source[: operator.start()], source[end.end() :]
        self._source = b"%b< %b%b%b" % (before, name.encode(), rest_of_line, after)


def _heredoc_operators(root: Node) -> Iterator[int]:
    pending = [root]
    while pending:
        node = pending.pop()
        # Between two numbers, << is a shift.
        if node.type in ("<<", "<<-") and node.parent and node.parent.type != "binary_expression":
            yield node.start_byte
        pending += reversed(node.children)
