"""A user's regular expression, run under a time limit."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from desclint.document.reader import MAX_CHARACTERS
from desclint.errors import LimitError

if TYPE_CHECKING:
    import regex

TIME_LIMIT = 1.0  # seconds, for each MAX_CHARACTERS of text
# A pattern that calls itself without end takes half a gigabyte a second.
_RECURSIVE_TIME_LIMIT = 0.1
_RECURSION = r"\(\?(?:R|[+-]?\d|&|P[>&])|\\g<"
# With these, a pattern may match a line that stands alone, and not the same line among others.
_SEES_NEIGHBOURS = r"\(\?(?!:|P<|[im]+[:)])|\(\*|\\[ABGKRXZz]|[*+?}]\+"
# A lookaround is no such thing if nothing in it can match a line's end.
_WITHIN_LINE = r"(?<!\\)\(\?<?[=!](?:[\w .*+?|:#/@-]|\\[bdwS.()[\]])*\)"
_ESCAPE_OR_SET = r"\\.|\[\^?\]?(?:\\.|[^]\\])*\]"
_LOOKAROUND = rf"({_ESCAPE_OR_SET})|\(\?<?[=!](?:{_ESCAPE_OR_SET}|[^()\\[])*\)"
_SHORTCUT_TIME_LIMIT = 0.02
# Compiling writes out every repeat, and that step has no timeout.
_MAX_REPEATS = 100_000


class Pattern:
    def __init__(self, source: str) -> None:
        """Raises ValueError if `source` is no usable pattern."""
        import regex  # Slow to import, and most policies have no pattern.

        self.source = source
        if _repeats(source) > _MAX_REPEATS:
            raise ValueError(f"its repeat counts come to more than {_MAX_REPEATS:,}")
        try:
            self._compiled = regex.compile(source, regex.MULTILINE)
        except (regex.error, RecursionError, OverflowError, KeyError) as error:
            raise ValueError(str(error)) from None
        self._is_recursive = re.search(_RECURSION, source) is not None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and other.source == self.source

    def __hash__(self) -> int:
        return hash(self.source)

    def occurs_in(self, text: str) -> bool:
        with self._within_limits(_time_for(len(text))) as timeout:
            return self._compiled.search(text, timeout=timeout) is not None

    def matching_lines(self, lines: Sequence[str]) -> set[str]:
        """Search each line on its own, within one time limit for them all."""
        seconds = _time_for(sum(map(len, lines)))
        with self._within_limits(seconds) as timeout:
            ticks = _ticks(len(lines), seconds)
            return {
                line
                for line, _ in zip(self._candidates(lines), ticks, strict=False)
                if self._compiled.search(line, timeout=timeout)
            }

    @cached_property
    def _sieve(self) -> "regex.Pattern[str] | None":
        """A pattern that matches wherever this one does, be the line alone or among others."""
        import regex

        # A lookaround only rules matches out, so one that could see past the line can go.
        source = re.sub(_LOOKAROUND, _if_within_line, self.source)
        if re.search(_SEES_NEIGHBOURS, re.sub(_WITHIN_LINE, "", source)):
            return None
        return self._compiled if source == self.source else regex.compile(source, regex.MULTILINE)

    def _candidates(self, lines: Sequence[str]) -> Iterator[str]:
        """Pass over the lines that cannot match, by searching many at a time."""
        if self._sieve is None:
            yield from lines
            return
        text, start = "\n".join(lines) + "\n", 0
        try:
            while found := self._sieve.search(text, start, timeout=_SHORTCUT_TIME_LIMIT):
                if "\n" in found[0] or found.start() == len(text):
                    break
                start = text.index("\n", found.start()) + 1
                yield text[text.rfind("\n", 0, found.start()) + 1 : start - 1]
            else:
                return
        except TimeoutError:
            pass
        # The pattern runs across line ends, so the shortcut is none.
        yield from text[start:].split("\n")[:-1]

    @contextmanager
    def _within_limits(self, seconds: float) -> Iterator[float]:
        """Yield the timeout for one search."""
        try:
            yield _RECURSIVE_TIME_LIMIT if self._is_recursive else seconds
        except (TimeoutError, MemoryError):
            if self._is_recursive:
                raise LimitError(
                    f"the policy's pattern '{self.source}' calls itself too often",
                    "Make it match some text before it does, or remove the recursion.",
                ) from None
            raise LimitError(
                f"the policy's pattern '{self.source}' is too slow (the limit is {seconds:g} s)",
                "Look for a repeat inside a repeat, and simplify it.",
            ) from None


def _if_within_line(found: re.Match[str]) -> str:
    is_kept = found[1] or re.fullmatch(_WITHIN_LINE, found[0])
    return found[0] if is_kept else "(?:)"


def _time_for(characters: int) -> float:
    return TIME_LIMIT * max(1, math.ceil(characters / MAX_CHARACTERS))


def _ticks(count: int, seconds: float) -> Iterator[object]:
    """Yield `count` times, or raise TimeoutError once `seconds` have passed.

    regex times a scan from its start, and so lends one timeout to the searches between its steps.
    """
    import regex

    return regex.finditer(".", "." * count, timeout=seconds)


def _repeats(source: str) -> int:
    counts = re.findall(r"(\)?)\{(\d{1,12})", source)
    of_groups = math.prod(max(int(count), 1) for group, count in counts if group)
    return of_groups * max((int(count) or 1 for group, count in counts if not group), default=1)
