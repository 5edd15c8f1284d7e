"""Bytes to text, however the file was saved."""

import codecs

from desclint.document.reader import MAX_CHARACTERS, check_size
from desclint.errors import UnreadableError

# UTF-32 comes first because its little-endian mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ANY_MARK = (codecs.BOM_UTF8, *(mark for mark, _ in _MARKS))


def bytes_to_read(limit: int = MAX_CHARACTERS) -> int:
    """One more than a text of `limit` characters can take, in any encoding, with its mark."""
    return 4 * limit + 5


def encoding_of(start: bytes) -> str:
    marked = (encoding for mark, encoding in _MARKS if start.startswith(mark))
    return next(marked, "utf-8-sig")


def decode(data: bytes, name: str, limit: int = MAX_CHARACTERS) -> str:
    if len(data) >= bytes_to_read(limit):
        check_size(len(data), limit)
    encoding = encoding_of(data)
    if encoding == "utf-8-sig" and b"\0" in data:
        raise UnreadableError(
            f"{name} is a binary file, or UTF-16 without a byte-order mark. Save it as UTF-8 text."
        )
    try:
        # Without a mark, the plain codec does the same, and needs no import.
        return data.decode(encoding if data.startswith(_ANY_MARK) else "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        expected = encoding.removesuffix("-sig").upper()
        raise UnreadableError(
            f"{name} is not in the {expected} encoding (see line {line}). Save it as UTF-8 text."
        ) from None


def encode_like(original: bytes, text: str) -> bytes:
    """Encode `text` as `original` was, with its mark and its byte order."""
    for mark, encoding in ((codecs.BOM_UTF8, "utf-8"), *_MARKS):
        if original.startswith(mark):
            order = {b"\xef": "", b"\xff": "-le"}.get(mark[:1], "-be")
            return mark + text.encode(encoding + order)
    return text.encode()


def is_misread(text: str) -> bool:
    """Did text that was decoded with "surrogateescape" have bytes that are not UTF-8?"""
    try:
        text.encode()
    except UnicodeEncodeError:
        return True
    return False
