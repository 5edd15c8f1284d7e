"""GitLab fills in a template's %{variables}, which can make an untouched section look answered."""

import re
from collections.abc import Sequence

from desclint.document.model import Document, Dropped, Line
from desclint.lexicon import replies

_VARIABLE = r"%\{(\w+)\}"
_BRANCHES = ("source_branch", "target_branch")


def without_variables(
    document: Document, in_template: Sequence[str], title: str | None
) -> Document:
    """Drop the lines that hold only a branch's name or the title. A commit's body is an answer."""
    dropped = {}
    for template_line in in_template[:20]:
        texts, names = (re.split(_VARIABLE, template_line[:300])[start::2] for start in (0, 1))
        values = [r"\S{1,200}" if name in _BRANCHES else re.escape(title or "\0") for name in names]
        pattern = "".join(
            re.escape(text) + value for text, value in zip(texts, [*values, ""], strict=True)
        )
        fits = (
            line for line in document.lines if len(names) <= 3 and re.fullmatch(pattern, line.text)
        )
        if line := next(filter(_may_be_a_value, fits), None):
            dropped[line.number] = Dropped("bot", "GitLab")
    return document.without(dropped)


def _may_be_a_value(line: Line) -> bool:
    is_sentence_end = " " not in line.text and line.text.endswith(".")
    return not (line.level or is_sentence_end or replies.is_not_applicable(line.text))
