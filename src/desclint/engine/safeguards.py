"""What a step of a repair must leave as it was. Each test compares the text before and after."""

import re
from collections import Counter

from desclint.description.model import Located
from desclint.document.model import Kind
from desclint.engine.linting import Judged
from desclint.engine.report import Report

_OPENING_FENCE = r"\A\s*(?:`{3,}|~{3,}) *\w+"
_UNANSWERED = ("missing-section", "empty-section", "unchecked-box")


def keeps_every_word(old: str, new: str) -> bool:
    """The language that a fence around everything names is no word of the description."""
    return not _words(re.sub(_OPENING_FENCE, "", old)) - _words(new)


def is_no_worse(old: Judged, new: Judged) -> bool:
    return new.report.ok >= old.report.ok and bool(new.report.findings) <= bool(old.report.findings)


def shows_more_titles(old: Judged, new: Judged) -> bool:
    """Otherwise it was no damage: a fence may hold a log."""
    return is_no_worse(old, new) and _titles(new) > _titles(old)


def _titles(state: Judged) -> int:
    escaped = sum(why.reason == "escaped" for _, why in state.description.document.dropped)
    # "# Test" may be a comment in a script, so a title counts only in the template's own form.
    is_title = state.layout.template.landmarks.is_title
    headings = {located.line for located in state.description.sections}
    lines = (line for line in state.description.document.lines if line.kind is not Kind.CODE)
    return escaped + sum(
        is_title(line) or (line.level > 1 and line.number in headings) for line in lines
    )


def is_under_its_heading(index: int, old: Judged, new: Judged) -> bool:
    return _is_harmless(old, new, moved=index) and index not in misplaced(new.report)


def is_added(index: int, old: Judged, new: Judged) -> bool:
    return _is_harmless(old, new) and new.report.sections[index].status == "empty"


def _is_harmless(old: Judged, new: Judged, moved: int | None = None) -> bool:
    """Is every word still visible, every answer the same, and every open question reported?"""
    if new.layout is not old.layout:
        return False
    if misplaced(new.report) - misplaced(old.report) or _visible(old) - _visible(new):
        return False
    was, now = _complaints(old.report), _complaints(new.report)
    if now - was or any(moved is None or each[0] != moved for each in was - now):
        return False
    pairs = list(zip(old.description.sections, new.description.sections, strict=True))
    if moved is None:
        return all(_answer(before) == _answer(after) for before, after in pairs)
    # A section around the moved one shares its text, so it may gain or lose just that.
    shared = _answer(pairs[moved][1])
    others = (pair for pair in pairs if pair[0].section.id != moved)
    return bool(shared) and all(_answer(a) - shared == _answer(b) - shared for a, b in others)


def _answer(located: Located) -> set[str]:
    return {piece.line.text for piece in located.answer.pieces}


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text))


def _visible(state: Judged) -> Counter[str]:
    return _words(" ".join(line.text for line in state.description.document.lines))


def misplaced(report: Report) -> set[int]:
    ids = (each.section_id for each in report.findings if each.rule == "misplaced-answer")
    return {index for index in ids if index is not None}


def _complaints(report: Report) -> set[tuple[int | None, str, str]]:
    """Adding a section changes the rule that reports it, and must change nothing else."""
    return {
        (each.section_id, "unanswered" if each.rule in _UNANSWERED else each.rule, each.severity)
        for each in report.findings
        if each.rule != "misplaced-answer"
    }
