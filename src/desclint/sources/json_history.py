"""Past pull requests, streamed from a JSON array or from JSON Lines."""

import io
import json
import re
from collections.abc import Iterator
from typing import TextIO

from desclint.document.reader import MAX_CHARACTERS
from desclint.errors import UnreadableError
from desclint.sources.encoding import not_text
from desclint.sources.files import name_of, opened
from desclint.sources.history import Record, record_from_json

# Room for the longest description that we accept, with every character escaped.
_RECORD_PER_CHARACTER = 16
_CHUNK = 1 << 16
# A whole string, or a mark that opens or closes a value. A lone quote is a string cut short.
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{},"]', re.DOTALL)


def pull_requests(path: str, longest: int = MAX_CHARACTERS) -> Iterator[Record]:
    """`longest` is the most characters that a description may have."""
    with opened(path) as raw:
        start = raw.peek(4)[:4] if isinstance(raw, io.BufferedReader) else b""
        stream = io.TextIOWrapper(raw, json.detect_encoding(start), "surrogateescape")
        try:
            yield from _records(stream, name_of(path), _RECORD_PER_CHARACTER * longest)
        except UnicodeDecodeError:
            raise not_text(name_of(path)) from None
        finally:
            stream.detach()  # Standard input is not ours to close.


def _records(stream: TextIO, name: str, limit: int) -> Iterator[Record]:
    blank_lines = 0
    while (first := stream.read(1)).isspace():
        blank_lines += first == "\n"
    if first == "[":
        unit, items = "record", enumerate(_array(stream, name), 1)
    else:
        unit, items = "line", enumerate(_lines(first, stream, limit), blank_lines + 1)
    for position, text in items:
        if text.strip():
            record = _parse(text, "line, read as JSON Lines," if unit == "line" else unit, limit)
            yield record._replace(place=f"{unit} {position}") if record.number is None else record


def _lines(start: str, stream: TextIO, limit: int) -> Iterator[str]:
    while line := start + stream.readline(limit):
        start, rest = "", line
        while rest and not rest.endswith("\n"):  # Skip what is left of a line that is too long.
            rest = stream.readline(_CHUNK)
        yield line


def _array(stream: TextIO, name: str) -> Iterator[str]:
    """Cut the array into its items without parsing it, so that one bad item spoils no other."""
    buffer, start, position, depth = "", 0, 0, 0
    while True:
        token = _TOKEN.search(buffer, position)
        if token is None or token[0] == '"':
            position = (token.start() if token else len(buffer)) - start
            buffer, start = buffer[start:], 0
            # Doubling keeps the rescans of one long item linear.
            chunk = stream.read(max(_CHUNK, len(buffer)))
            if not chunk:
                raise UnreadableError(f"{name} is not valid JSON: it ends before its array does.")
            buffer += chunk
            continue
        position = token.end()
        if depth == 0 and token[0] in ",]":
            if item := buffer[start : token.start()].strip():
                yield item
            start = position
            # `gh api --paginate` writes one array after another.
            if token[0] == "]":
                buffer = buffer[position:] + stream.read(_CHUNK)
                start = position = buffer.find("[") + 1
                if not start:
                    return
        else:
            depth += (token[0] in "[{") - (token[0] in "]}")


def _parse(text: str, unit: str, limit: int) -> Record:
    if len(text) >= limit:
        return Record(None, problem=f"the record is too long (the limit is {limit:,} characters)")
    try:
        return record_from_json(json.loads(text))
    except (ValueError, RecursionError):
        return Record(None, problem=f"the {unit} is not valid JSON")
