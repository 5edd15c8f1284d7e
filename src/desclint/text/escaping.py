"""Keeps a stranger's text from being obeyed by a terminal, a CI runner or a Markdown renderer."""

import json
import re

_CONTROL = r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_COMMAND = r"(?i)\s*::\s*(?:\w+-\w|debug|echo|error|(?:end)?group|notice|warning).*::"
UNDECODABLE = "[\udc80-\udcff]"  # as "surrogateescape" keeps such a byte
_MARKDOWN_SYNTAX = r"[\\`*_\[\]|~$]"
# Forges link these after rendering, so escapes don't stop it. A zero-width space does.
_AUTOLINK = r"(?i)@(?=\w)|[#!%&](?=\d)|:(?=//)|\bwww(?=\.)|\bgh-(?=\d)"


def for_terminal(text: str) -> str:
    """Return one line with no control character and no workflow command."""
    text = for_quotation(text.replace("\t", " "))
    return text.replace("::", ": :", 1) if text.lstrip().startswith("::") else text


def for_quotation(line: str) -> str:
    """Like `for_terminal`, but leave what code needs: tabs, and "::before" or "::std::swap"."""
    if not line.isprintable():
        line = re.sub(UNDECODABLE, "\ufffd", line)
        line = re.sub(_CONTROL, lambda found: ascii(found[0])[1:-1], line)
    # The Actions runner obeys ##[ anywhere in a line, and :: at its start.
    line = line.replace("##[", "## [")
    return line.replace("::", ": :", 1) if "::" in line and re.match(_COMMAND, line) else line


def for_markdown(text: str) -> str:
    """Return inline Markdown that renders as `text`, with no mention, link or HTML."""
    text = re.sub(_AUTOLINK, "\\g<0>\u200b", for_terminal(text))
    text = re.sub(_MARKDOWN_SYNTAX, r"\\\g<0>", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def for_json(document: object, indent: int | None = None) -> str:
    return (
        json.dumps(document, indent=indent).replace("##[", "##\\u005b").replace("\x7f", "\\u007f")
    )
