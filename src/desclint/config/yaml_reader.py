"""Reads the plain subset of YAML that a policy needs, and remembers the line of each value.

`yaml.safe_load` would let a repeated key win silently, turn `no` and `off` into booleans and `1.10`
into a number, and expand aliases without bound.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import yaml

from desclint.document.reader import split_lines
from desclint.text.phrasing import quote

KeyPath = tuple[str | int, ...]
Problem = tuple[int, str]

_MAX_DEPTH = 20
_TAG = "tag:yaml.org,2002:"
_PLAIN_VALUES = [
    (f"{_TAG}bool", re.compile(r"(?i)(?:true|false)\Z")),
    (f"{_TAG}null", re.compile(r"(?i)(?:null|~|)\Z")),
    (f"{_TAG}int", re.compile(r"-?(?:0|[1-9][0-9]{0,8})\Z")),
]
_HEADING_AS_KEY = re.compile(r"\s+(#{2,6} [^#:]+):(?: (?:required|optional|off|\{.*))?\s*$")
_TEXT_AFTER_HASH = re.compile(r" +#\w")


class Parsed(NamedTuple):
    value: object
    lines: dict[KeyPath, int]
    problems: list[Problem]
    complete: bool = True  # False if the text could not be read to its end

    def line_of(self, path: KeyPath) -> int:
        """A value that stands for a list of one has no index in the file, so that is left out."""
        known: KeyPath = ()
        for part in path:
            if (*known, part) in self.lines:
                known = (*known, part)
            elif isinstance(part, str):
                break
        return self.lines[known] if known else 1


def parse(text: str) -> Parsed:
    # Text copied from a web page has no-break spaces, which YAML takes for letters.
    text = text.replace("\u00a0", " ")
    try:
        loader = _PolicyLoader(text)
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        return Parsed(None, {}, [(line, "holds a control character. Remove it.")], complete=False)
    try:
        return Parsed(loader.document(), loader.lines, loader.problems)
    except yaml.MarkedYAMLError as error:
        problem = _syntax_problem(error, loader.source)
    except (ValueError, OverflowError):
        problem = loader.line + 1, "holds an invalid escape. Use single quotes around backslashes."
    return Parsed(None, {}, [*loader.problems, problem], complete=False)


class TextLoader(yaml.BaseLoader):
    """For other tools' files, such as a form. Every value is text, and stray bytes are kept."""

    def check_printable(self, data: str) -> None:
        super().check_printable(re.sub(r"[\udc80-\udcff]", "?", data))

    def fetch_flow_collection_start(self, token_class: type) -> None:
        # The scanner looks far ahead, and each open bracket slows every later step.
        if self.flow_level > _MAX_DEPTH:
            raise _too_deep(self.get_mark())
        super().fetch_flow_collection_start(token_class)


class _PolicyLoader(yaml.SafeLoader, TextLoader):
    # PyYAML declares no types for these.
    peek_event: Callable[[], Any]
    get_event: Callable[[], Any]
    check_data: Callable[[], bool]

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.yaml_implicit_resolvers = {None: _PLAIN_VALUES}
        self.source = split_lines(text)
        self.lines: dict[KeyPath, int] = {}
        self.problems: list[Problem] = []
        self._path: KeyPath = ()
        self._quoted_lines: set[int] = set()

    def document(self) -> object:
        if not self.check_data():
            return None
        value = self.get_data()
        if self.check_data():
            line = self.peek_event().start_mark.line + 1
            self.problems.append((line, "a second document starts here. Remove the ---."))
        for number, text in enumerate(self.source, 1):
            if (heading := _HEADING_AS_KEY.match(text)) and number not in self._quoted_lines:
                advice = "starts with #, which makes it a comment. Leave out the # signs."
                self.problems.append((number, f"{quote(heading[1])} {advice}"))
        return value

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        """`index` is a value's key or an item's position, and None for a key or the root."""
        event, outer = self.peek_event(), self._path
        if parent and index is None:
            return self._key(parent)
        if parent:
            self._path = (*outer, index if isinstance(index, int) else index.value)
        self.lines.setdefault(self._path, event.start_mark.line + 1)
        self._check(event)
        self.anchors.clear()  # With no aliases, a repeated anchor does no harm.
        node = super().compose_node(parent, index)
        self._path = outer
        return node

    def _key(self, mapping: yaml.Node) -> yaml.Node:
        event = self.get_event()
        start = event.start_mark
        if not isinstance(event, yaml.ScalarEvent):
            raise _refusal("a key must be text; quote one that starts with [, { or *", start)
        path, line = (*self._path, event.value), start.line + 1
        if (first := self.lines.get(path)) and any(k.value == path[-1] for k, _ in mapping.value):
            message = f"duplicate key {quote(event.value)}: it is on line {first} too. Keep one."
            self.problems.append((line, message))
        self.lines[path] = line
        return yaml.ScalarNode(f"{_TAG}str", event.value)

    def _check(self, event: Any) -> None:
        start, end = event.start_mark, event.end_mark
        if isinstance(event, yaml.AliasEvent):
            raise _refusal(f"aliases (*{event.anchor}) are not supported; use extends", start)
        if tag := event.tag:
            raise _refusal(f"tags ({tag}) are not supported; quote text that starts with !", start)
        if len(self._path) > _MAX_DEPTH:
            raise _too_deep(start)
        if getattr(event, "style", None):
            self._quoted_lines.update(range(start.line + 1, end.line + 1))
        elif text := getattr(event, "value", None):
            cut = _TEXT_AFTER_HASH.match(end.buffer, end.pointer)
            # "Ask in #help" and "Fixes #12" lost their ends; "off #later" only has a comment.
            if cut and (" " in text or cut[0][-1].isdigit()):
                message = f"the # after {quote(text)} starts a comment. Put the text in quotes."
                self.problems.append((end.line + 1, message))


def _refusal(problem: str, place: yaml.Mark) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=place)


def _too_deep(place: yaml.Mark) -> yaml.MarkedYAMLError:
    return _refusal(f"values are nested too deeply (the limit is {_MAX_DEPTH})", place)


def _syntax_problem(error: yaml.MarkedYAMLError, source: list[str]) -> Problem:
    problem = error.problem or "syntax error"
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark] or [0]
    at_end = "stream end" in problem or "end of stream" in problem
    line = min(marks[-1] if at_end else marks[0], len(source) - 1)
    text = source[line]
    if type(error) is yaml.MarkedYAMLError:
        return line + 1, f"{problem}."
    if "\t" in text or "'\\t'" in problem:
        return line + 1, "YAML does not allow a tab here. Use spaces."
    advice = "Check the indentation, and quote text that holds : # [ { or *."
    if "escape" in problem:
        advice = "Use single quotes around text with backslashes."
    return line + 1, f"not valid YAML: {problem}. {advice}"
