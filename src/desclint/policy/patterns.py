"""A user's regular expression, run under a time limit."""

import math
import re
import time
from collections.abc import Iterable, Iterator

from desclint.errors import LimitError

TIME_LIMIT = 1.0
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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and other.source == self.source

    def __hash__(self) -> int:
        return hash(self.source)

    def occurs_in(self, text: str) -> bool:
        return any(self.matches([text]))

    def matches(self, texts: Iterable[str]) -> Iterator[bool]:
        """Search each text, within one time limit for them all."""
        deadline = time.monotonic() + TIME_LIMIT
        for text in texts:
            try:
                remaining = max(deadline - time.monotonic(), 0)
                yield self._compiled.search(text, timeout=remaining) is not None
            except TimeoutError:
                raise LimitError(
                    f"the policy's pattern '{self.source}' is too slow (the limit is "
                    f"{TIME_LIMIT:g} s)",
                    "Look for a repeat inside a repeat, and simplify it.",
                ) from None


def _repeats(source: str) -> int:
    counts = re.findall(r"(\)?)\{(\d{1,12})", source)
    of_groups = math.prod(max(int(count), 1) for group, count in counts if group)
    return of_groups * max((int(count) or 1 for group, count in counts if not group), default=1)
