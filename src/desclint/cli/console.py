"""Standard output and standard error."""

import io
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from desclint.reporters.style import Colour, Style


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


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
        print(style(label, colour), style(message), file=sys.stderr)
