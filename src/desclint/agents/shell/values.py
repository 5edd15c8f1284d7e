"""Text that only running a script could reveal in full."""

from collections.abc import Iterable
from typing import NamedTuple

from desclint.errors import UnreadableError


class Value(NamedTuple):
    """An unknown part leaves a mark in `text`, so that two uses of `$TMPDIR/x` are still equal."""

    text: str
    doubt: str | None = None  # why a part is not known, as a clause

    @property
    def known(self) -> str | None:
        return None if self.doubt else self.text

    def certain(self) -> str:
        if self.doubt:
            raise UnreadableError(f"{self.doubt}.")
        return self.text

    def part(self, text: str) -> "Value":
        """Return a piece of this value, which is known if it holds no mark."""
        return Value(text, self.doubt if "\0" in text else None)


def unknown(doubt: str, identity: object = "") -> Value:
    return Value(f"\0{identity}\0", doubt)  # No string in bash can hold a NUL.


def joined(values: Iterable[Value], separator: str = "") -> Value:
    values = list(values)
    doubt = next((value.doubt for value in values if value.doubt), None)
    return Value(separator.join(value.text for value in values), doubt)
