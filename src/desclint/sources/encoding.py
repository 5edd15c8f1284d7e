"""Bytes to text, however the file was saved."""

import codecs

from desclint.document.reader import MAX_CHARACTERS, check_size
from desclint.errors import UnreadableError

# One more than the longest text that we accept can take, in any encoding, with its mark.
MAX_BYTES = 4 * MAX_CHARACTERS + 5

# UTF-32 comes first because its little-endian mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    marked = (encoding for mark, encoding in _MARKS if start.startswith(mark))
    return next(marked, "utf-8-sig")


def decode(data: bytes, name: str) -> str:
    if len(data) >= MAX_BYTES:
        check_size(len(data))
    encoding = encoding_of(data)
    if encoding == "utf-8-sig" and b"\0" in data:
        raise UnreadableError(
            f"{name} is a binary file, or UTF-16 without a byte-order mark. Save it as UTF-8 text."
        )
    try:
        return data.decode(encoding)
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
