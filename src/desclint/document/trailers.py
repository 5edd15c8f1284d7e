"""git trailers, such as `Signed-off-by: ...`, which tools append to the last section."""

import re
from collections.abc import Iterable, Iterator

from desclint.document.model import Kind, Line

KEYS = (
    r"[a-z]+(?:-[a-z]+)*-by",
    "change-id",
    "differential revision",
    "ghstack-[a-z-]+",
    "pr-url",
    "pull request resolved",
    "reviewed by",
    "reviewed-on",
    "[a-z]+-revid",
    "[a-z]+-source-id",
    # Without an address, these two may be a template's own labels.
    r"(?:author|cc)(?=: [^<>@]*\S@\S)",
)

_TRAILER = re.compile(f"({'|'.join(KEYS)}):(?: |$)")
_WRAPPED_ADDRESS = re.compile(r"[^\s@]+@\S+$")


def without_trailers(lines: Iterable[Line], asked_for: str = "") -> Iterator[Line]:
    """Drop the trailers, except those whose key occurs in the lower-case text `asked_for`."""
    dropped = False
    for line in lines:
        trailer = _TRAILER.match(line.text.lower()) if line.kind is Kind.TEXT else None
        if trailer:
            dropped = f"{trailer[1]}:" not in asked_for
        elif dropped:
            dropped = _WRAPPED_ADDRESS.match(line.text) is not None
        if not dropped:
            yield line
