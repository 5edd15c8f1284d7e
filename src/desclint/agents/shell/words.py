"""Turns the nodes of a command into the arguments that its program would get."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tree_sitter import Node

from desclint.agents.shell.quoting import IN_HEREDOC, IN_QUOTES, IN_WORD, expand, not_run, unescape
from desclint.agents.shell.state import State
from desclint.agents.shell.syntax import Script
from desclint.agents.shell.values import Value, joined, unknown
from desclint.errors import UnreadableError


class Expander(NamedTuple):
    script: Script
    state: State
    output_of: Callable[[Node], Value]  # of the commands inside a substitution

    def words(self, nodes: Iterable[Node]) -> list[Value]:
        """`nodes` are all the parts of one command in their order, redirections included."""
        words: list[Value] = []
        end, is_open = None, False
        for node in nodes:
            gap = self.script.between(end or node.start_byte, node.start_byte).replace("\\\n", "")
            if gap.strip() == "-":  # The grammar drops a lone dash before `2>`.
                words.append(Value("-"))
            elif gap.strip():
                raise UnreadableError("the command could not be parsed as bash.")
            is_word = not node.type.endswith("_redirect") and node.type != "variable_assignment"
            if is_word:
                word = self.value(node, splits=True)
                # The grammar also ends a word at a continuation, where bash does not.
                words.append(joined([words.pop(), word]) if is_open and not gap else word)
            # A redirection has one target. The grammar gives it the words that follow, too.
            target = node.child_by_field_name("destination")
            end, is_open = (target or node).end_byte, is_word
        return words

    def value(self, node: Node, splits: bool = False) -> Value:
        """With `splits`, the node stands where bash would split and match what is unquoted."""
        source = self.script.text(node)
        if node.type in ("concatenation", "command_name"):
            if re.match(r"""@['"]\r?\n""", source):
                return unknown("it is a PowerShell here-string")
            return joined(self.value(child, splits) for child in node.children)
        if node.type == "raw_string":
            return Value(source[1:-1])
        if node.type == "ansi_c_string":
            return unescape(source[2:-1])
        if node.type == "string":
            return self._string(node)
        if node.type == "process_substitution" and source.startswith("<"):
            name = Value(f"/dev/fd/{node.id}")
            self.state.write(name, self.output_of(node))
            return name
        value = self._unquoted(node, source)
        is_expansion = node.type in ("command_substitution", "simple_expansion", "expansion")
        if splits and is_expansion and not value.doubt and re.search(r"[\s*?]|^$", value.text):
            return unknown(f"{source[:40]} is not quoted, so the shell would split it")
        return value

    def heredoc(self, name: str) -> Value:
        text, is_literal = self.script.heredocs[name]
        return Value(text) if is_literal else expand(text, IN_HEREDOC, self.state.variable)

    def _unquoted(self, node: Node, source: str) -> Value:
        if node.type == "command_substitution":
            output = self.output_of(node)
            return output._replace(text=output.text.rstrip("\n"))
        if node.type not in ("word", "number", "simple_expansion", "expansion", "==", "=~"):
            return not_run(source)
        if node.type == "word" and re.search(r"(?<!\\)[*?]", source):
            return not_run(source)
        return expand(re.sub("^~(?=/|$)", "${HOME}", source), IN_WORD, self.state.variable)

    def _string(self, node: Node) -> Value:
        """The grammar leaves line ends out of a string's parts, so the source is read instead."""
        parts, position = [], node.start_byte + self.script.text(node).index('"') + 1
        for child in node.children:
            if child.type == "command_substitution":
                source = self.script.text(child)
                start = child.start_byte + len(source) - len(source.lstrip())
                parts += [self._quoted(position, start), self.value(child)]
                position = child.end_byte
        return joined([*parts, self._quoted(position, node.end_byte - 1)])

    def _quoted(self, start: int, end: int) -> Value:
        return expand(self.script.between(start, end), IN_QUOTES, self.state.variable)
