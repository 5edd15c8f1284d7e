"""Terminal colours."""

from typing import Literal, NamedTuple

from desclint.text.escaping import for_terminal

Colour = Literal["bold", "dim", "red", "green", "yellow", "blue", "cyan"]
_CODES = {
    "bold": "1",
    "dim": "2",
    "red": "1;31",
    "green": "1;32",
    "yellow": "1;33",
    "blue": "1;34",
    "cyan": "1;36",
}


class Style(NamedTuple):
    coloured: bool = False

    def __call__(self, text: str, colour: Colour | None = None) -> str:
        """Make `text` safe to print, and colour it."""
        text = for_terminal(text)
        return f"\x1b[{_CODES[colour]}m{text}\x1b[0m" if colour and self.coloured and text else text
