"""Bytes to text and back. A byte that is not UTF-8 is kept, as a lone surrogate."""

import json

from desclint.document.reader import MAX_CHARACTERS, check_size
from desclint.errors import UnreadableError


def bytes_to_read(limit: int = MAX_CHARACTERS) -> int:
    """One more than a text of `limit` characters can take, in any encoding, with its mark."""
    return 4 * limit + 5


def decode(data: bytes, name: str, limit: int = MAX_CHARACTERS) -> str:
    if len(data) >= bytes_to_read(limit):
        check_size(len(data), limit)
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise not_text(name) from None
    if "\0" in text:
        raise not_text(name)
    return text


def not_text(name: str) -> UnreadableError:
    return UnreadableError(
        f"{name} is a binary file, has a NUL byte or is cut short. Save it as UTF-8 text."
    )


def encode(text: str, like: bytes = b"") -> bytes:
    """Encode as UTF-8, or as the bytes `like` were, with their mark and their byte order."""
    encoding: str = json.detect_encoding(like)
    if encoding in ("utf-16", "utf-32"):
        text, encoding = f"\ufeff{text}", encoding + ("-le" if like[0] == 0xFF else "-be")
    # A template's stray byte, copied by a repair, has no spelling in UTF-16.
    return text.encode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
