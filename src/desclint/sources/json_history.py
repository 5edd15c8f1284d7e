"""Past pull requests, streamed from a JSON array or from JSON Lines."""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from desclint.errors import UnreadableError
from desclint.sources.encoding import encoding_of
from desclint.sources.files import unreadable
from desclint.sources.history import Record, record_from_json

# Room for the longest description that we accept, with every character escaped.
_MAX_RECORD = 4 << 20
_CHUNK = 1 << 16
# A whole string, or a mark that opens or closes a value. A lone quote is a string cut short.
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{},"]', re.DOTALL)
_OVERSIZED = Record(
    None, problem=f"the record is too long (the limit is {_MAX_RECORD:,} characters)"
)


def pull_requests(path: str) -> Iterator[Record]:
    with ExitStack() as stack:
        try:
            raw = sys.stdin.buffer if path == "-" else stack.enter_context(Path(path).open("rb"))
        except OSError as error:
            raise unreadable(path, error) from None
        encoding = encoding_of(raw.peek(4)) if isinstance(raw, io.BufferedReader) else "utf-8-sig"
        stream = io.TextIOWrapper(raw, encoding, errors="replace")
        stack.callback(stream.detach)
        while (first := stream.read(1)).isspace():
            pass
        yield from _array(stream, path) if first == "[" else _lines(first, stream)


def _lines(start: str, stream: TextIO) -> Iterator[Record]:
    while line := start + stream.readline(_MAX_RECORD):
        start = ""
        if len(line) >= _MAX_RECORD and not line.endswith("\n"):
            while (rest := stream.readline(_CHUNK)) and not rest.endswith("\n"):
                pass
            yield _OVERSIZED
        elif line.strip():
            yield _parse(line, "line, read as JSON Lines,")


def _array(stream: TextIO, path: str) -> Iterator[Record]:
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
                raise UnreadableError(f"{path} is not valid JSON: it ends before its array does.")
            buffer += chunk
            continue
        position = token.end()
        if depth == 0 and token[0] in ",]":
            if item := buffer[start : token.start()].strip():
                yield _parse(item) if len(item) < _MAX_RECORD else _OVERSIZED
            start = position
            # `gh api --paginate` writes one array after another.
            if token[0] == "]":
                buffer = buffer[position:] + stream.read(_CHUNK)
                start = position = buffer.find("[") + 1
                if not start:
                    return
        else:
            depth += (token[0] in "[{") - (token[0] in "]}")


def _parse(text: str, unit: str = "record") -> Record:
    try:
        return record_from_json(json.loads(text))
    except (ValueError, RecursionError):
        return Record(None, problem=f"the {unit} is not valid JSON")
