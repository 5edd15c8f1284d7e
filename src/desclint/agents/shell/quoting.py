"""Bash's escapes, and the expansion of variables in plain text."""

import re
from collections.abc import Callable

from desclint.agents.shell.values import Value, joined, unknown
from desclint.text.phrasing import quote

# The characters that a backslash escapes, in each context.
IN_WORD, IN_QUOTES, IN_HEREDOC = r"[\s\S]", r'[$`"\\\n]', r"[$`\\\n]"

_EXPANSION = r"\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\}|(`[^`]*`?|\$[({\[][^)}\]]*.?|\$[\d@*#?$!-])"
_LETTERS = dict(zip("abeEfnrtv\\", "\a\b\x1b\x1b\f\n\r\t\v\\", strict=True))
_ESCAPE = r"\\(x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{1,4}|U[0-9a-fA-F]{1,8}|[0-7]{1,3}|[ -~])"


def expand(text: str, escapable: str, variable: Callable[[str], Value]) -> Value:
    parts, position = [], 0
    for found in re.finditer(rf"\\({escapable})|{_EXPANSION}", text, re.ASCII):
        escaped, name, braced, other = found.groups()
        parts.append(Value(text[position : found.start()]))
        if other:
            parts.append(not_run(other))
        else:
            parts.append(Value(escaped.strip("\n")) if escaped else variable(name or braced))
        position = found.end()
    return joined([*parts, Value(text[position:])])


def not_run(source: str, identity: object = "") -> Value:
    return unknown(f"only running {quote(source, 40)} would show its text", identity or source)


def unescape(text: str, quotes: str = "'\"?") -> Value:
    """Read the escapes of `$'...'` and of printf. `echo -e` has the same, but for `quotes`."""

    def decoded(found: re.Match[str]) -> bytes:
        code = found[1]
        if code[0] == "c":
            raise ValueError(code)
        if code[0] in "01234567":
            return bytes([int(code, 8)])
        if len(code) > 1:
            number = int(code[1:], 16)
            return bytes([number]) if code[0] == "x" else chr(number).encode()
        return (code if code in quotes else _LETTERS.get(code, found[0])).encode()

    try:
        # Escapes may spell a character byte by byte, so the text is handled as bytes.
        spelled = re.sub(_ESCAPE, lambda found: decoded(found).decode("latin-1"), _as_bytes(text))
        result = spelled.encode("latin-1").decode()
    except (ValueError, OverflowError):
        return not_run(text)
    return not_run(text) if "\0" in result else Value(result)


def _as_bytes(text: str) -> str:
    return text.encode().decode("latin-1")
