"""Rewrites what markdown-it-py would misread. Every line keeps its number."""

import re

_FRONT_MATTER_KEYS = ("name:", "about:", "title:", "labels:", "assignees:", "description:")
# GitLab deletes these on saving. What may follow each keeps "/merge returns 404" an answer.
_QUICK_ACTION = (
    r"(?i)/(?:(?:title|target_branch|estimate|spend|spent|due|weight|award|react)\s+\S.*"
    r"|(?:(?:un|re)?(?:assign(?:_reviewers?)?|labels?)|reviewers?|request_review|submit_review|cc"
    r"|milestone|copy_metadata|draft|ready|close|reopen|merge|rebase|(?:un)?(?:approve|lock"
    r"|subscribe)|todo|done|remove_\w+|blocks|blocked_by|relate|epic|iteration|confidential)"
    r"""(?:[\s,]+(?:me|[~%]?"[^"]*"|[~@%#!&*<][^\s,]*))*\s*)"""
)


def prepare(source: list[str]) -> list[str]:
    hidden = front_matter_length(source)
    lines = [""] * hidden + source[hidden:]
    if any(line.startswith(("/", ">>>", "[[_TOC_]]", "[TOC]")) for line in lines):
        _apply_gitlabs_markup(lines)
    return lines


def front_matter_length(source: list[str]) -> int:
    if source[0] == "---" and "".join(source[1:2]).startswith(_FRONT_MATTER_KEYS):
        ends = (index for index in range(2, len(source)) if source[index].startswith("---"))
        return next(ends, -1) + 1
    # Copied from an issue's template, without its dashes.
    if source[0].startswith("name:") and "".join(source[1:2]).startswith("about:"):
        others = (n for n, line in enumerate(source) if not line.startswith(_FRONT_MATTER_KEYS))
        return next(others, len(source))
    return 0


def _apply_gitlabs_markup(lines: list[str]) -> None:
    """Turn >>> blocks into quotes, and drop tables of contents and quick actions."""
    fence, quote_start = "", None
    for index, line in enumerate(lines):
        text = line.strip()
        if fence or text.startswith(("```", "~~~")):
            fence = "" if fence and text.startswith(fence) else fence or text[:3]
        elif text == ">>>" and quote_start is None:
            quote_start = index
        elif text == ">>>" and quote_start is not None:
            lines[quote_start:index] = ["", *(f"> {q}" for q in lines[quote_start + 1 : index])]
            lines[index], quote_start = "", None
        elif quote_start is None and _is_gitlabs(line):
            lines[index] = ""


def _is_gitlabs(line: str) -> bool:
    if line.startswith("/"):
        return re.fullmatch(_QUICK_ACTION, line[:500]) is not None
    return line.rstrip() in ("[[_TOC_]]", "[TOC]")
