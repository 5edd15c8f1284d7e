"""Standard output and standard error."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from desclint.reporters.style import Colour, Style


def prepare() -> None:
    """Write UTF-8, and give a stream that was closed from the start somewhere to write."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def release() -> None:
    """Drop what cannot be written, or Python would complain at exit and change the status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def write(data: bytes) -> None:
    """Pass on a user's text as it is, where printing would escape its stray bytes."""
    if hasattr(sys.stdout, "buffer"):  # A closed stream has none.
        sys.stdout.buffer.write(data)
        sys.stdout.flush()


def style_for(stream: TextIO) -> Style:
    if os.environ.get("NO_COLOR"):
        return Style(False)
    forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
    return Style(forced or (stream.isatty() and os.environ.get("TERM") != "dumb"))


def error(message: str) -> None:
    _tell("error:", "red", message.split("\n"))


def warn(messages: Iterable[str]) -> None:
    _tell("warning:", "yellow", messages)


def note(messages: Iterable[str]) -> None:
    _tell("note:", "cyan", messages)


def _tell(label: str, colour: Colour, messages: Iterable[str]) -> None:
    style = style_for(sys.stderr)
    for message in messages:
        with suppress(OSError):  # Nobody is listening, and the verdict still stands.
            print(style(label, colour), style(message), file=sys.stderr)
