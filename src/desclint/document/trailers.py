"""git trailers, such as `Signed-off-by: ...`, which tools append to the last section."""

import re
from collections.abc import Iterable

from desclint.document.model import Kind, Line

_KEYS = {
    "differential revision",
    "pull request resolved",
    "reviewed by",
    "reviewed-on",
}
# What a tool records of itself, as in Change-Id, Agent-Logs-Url and PiperOrigin-RevId.
_RECORD_ENDINGS = ("-id", "-revid", "-url", "-session", "-ref")
# With these, the line is the author's link to an issue.
_TRACKERS = ("issue", "ticket", "bug", "task", "story", "jira", "preview", "test")
_KEY = r"([a-z]+(?:[- ][a-z]+){0,3}):(?: |$)"


def mark_trailers(lines: Iterable[Line]) -> None:
    """They stay among the lines, since a template may ask for one."""
    previous = ""
    for line in lines:
        text = line.text.lower() if ":" in line.text and line.kind is Kind.TEXT else ""
        key = re.match(_KEY, text) if text else None
        if key and _is_trailer(key[1], text[key.end() :]):
            line.trailer = key[1]
        elif previous and " " not in line.text and ("@" in line.text or "://" in line.text):
            line.trailer = previous  # Its value was wrapped.
        previous = line.trailer


def _is_trailer(key: str, value: str) -> bool:
    has_address = "@" in value[1:] and value.endswith(">")
    if key in _KEYS or (key in ("author", "cc") and has_address):
        return True
    if " " in key:
        return False
    if key.endswith("-by"):
        # "Tested-by: CI" names someone, and "group-by: treat nulls alike" is a sentence.
        return has_address or (key.endswith(("ed-by", "off-by", "en-by")) and value.count(" ") < 6)
    is_record = key.endswith(_RECORD_ENDINGS) and not key.startswith(_TRACKERS)
    return is_record and " " not in value.strip()
