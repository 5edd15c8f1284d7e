"""Text that only running a script could reveal in full."""

from collections.abc import Iterable
from typing import NamedTuple

from desclint.errors import UnreadableError
from desclint.policy.conventions import LONGEST_DESCRIPTION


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


TOO_LONG = unknown(f"the text is too long (the limit is {LONGEST_DESCRIPTION:,} characters)")


def joined(values: Iterable[Value], separator: str = "") -> Value:
    values = list(values)
    if sum(len(value.text) for value in values) > LONGEST_DESCRIPTION:
        return TOO_LONG
    doubt = next((value.doubt for value in values if value.doubt), None)
    return Value(separator.join(value.text for value in values), doubt)
