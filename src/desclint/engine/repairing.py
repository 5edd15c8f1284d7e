"""Repairs a description in small steps, and keeps a step only if `lint` shows it to be harmless.

It stops when no step is left to keep, so a second run changes nothing.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from desclint.description.reading import Description, Located
from desclint.description.repair import adding, heading, undoing
from desclint.description.repair.editing import joined
from desclint.description.repair.excerpts import Excerpts
from desclint.description.repair.subject import Subject
from desclint.document.reader import MAX_CHARACTERS
from desclint.engine.linting import lint, ticked_in
from desclint.engine.reading import read_against
from desclint.engine.report import Report
from desclint.errors import LimitError
from desclint.policy.conditions import candidate_layouts
from desclint.policy.model import Layout, Policy
from desclint.policy.pull_request import PullRequest, checked
from desclint.text.phrasing import quote

# In characters read. Each try reads the whole text, and costs a little more than its length.
MAX_WORK = 12 * MAX_CHARACTERS
_WORK_PER_TRY = 2_000
_UNANSWERED = ("missing-section", "empty-section", "unchecked-box")


class Repair(NamedTuple):
    text: str
    report: Report  # on that text
    changes: tuple[str, ...] = ()  # what was done, each as a clause


class _State(NamedTuple):
    text: str
    report: Report
    layout: Layout
    description: Description


def repair(body: str, policy: Policy, facts: PullRequest | None = None) -> Repair:
    """Raises LimitError if the text cannot be judged, or needs too many tries."""
    report = lint(body, policy, facts)
    if report.skipped:
        return Repair(body, report)
    return _Repairer(body, report, policy, checked(facts)).run()


class _Repairer:
    def __init__(self, body: str, report: Report, policy: Policy, facts: PullRequest) -> None:
        self._policy, self._facts = policy, facts
        self._changes: list[str] = []
        self._work = 0
        self._excerpts = cache(lambda index: Excerpts(policy.layouts[index].template))
        self._adopt(self._read(body, report))

    def run(self) -> Repair:
        done = None
        while done != len(self._changes):
            done = len(self._changes)
            self._undo_transit()
            if done == len(self._changes):
                self._give_headings()
                self._add_sections()
        return Repair(self._now.text, self._now.report, tuple(self._changes))

    def _undo_transit(self) -> None:
        lines = undoing.with_line_breaks(self._subject)
        if lines != self._subject.lines:
            self._try([lines], _is_no_worse, "turned each literal \\n into a line break")
        if found := undoing.without_fence(self._subject):
            is_good = _is_no_worse if found[1] else _shows_more_titles
            self._try([found[0]], is_good, "removed the code fence around the text")

    def _give_headings(self) -> None:
        for index in sorted(_misplaced(self._now.report)):
            if index in _misplaced(self._now.report):  # One heading may have served two.
                located = self._now.description.sections[index]
                change = f"put the answer to {quote(located.section.name)} under its heading"
                ways = heading.with_heading(self._subject, located)
                self._try(ways, partial(_is_under_its_heading, index), change)

    def _add_sections(self) -> None:
        for index, requirement in enumerate(self._now.layout.requirements):
            summary = self._now.report.sections[index]
            if summary.required and summary.status == "missing":
                section = self._now.description.sections[index].section
                ways = adding.with_section(self._subject, section, requirement.hint)
                change = f"added the {quote(section.name)} section"
                self._try(ways, partial(_is_added, index), change)

    def _try(
        self, ways: Iterable[list[str]], is_good: Callable[[_State, _State], bool], change: str
    ) -> None:
        for lines in ways:
            text = joined(lines, self._now.text)
            self._work += len(text) + _WORK_PER_TRY
            if self._work > MAX_WORK:
                raise LimitError("there is too much to repair", "Follow the hints of the check.")
            try:
                report = lint(text, self._policy, self._facts)
            except LimitError:  # The additions took it past a limit.
                continue
            if not report.skipped and is_good(self._now, state := self._read(text, report)):
                self._adopt(state)
                self._changes.append(change)
                return

    def _read(self, text: str, report: Report) -> _State:
        layouts = candidate_layouts(self._policy, self._facts, ticked_in(text, self._policy))
        narrowed = replace(self._policy, layouts=layouts)
        return _State(text, report, *read_against(text, narrowed, self._facts.title))

    def _adopt(self, state: _State) -> None:
        index = next(i for i, layout in enumerate(self._policy.layouts) if layout is state.layout)
        self._now = state
        self._subject = Subject.of(state.text, state.description, self._excerpts(index))


def _is_no_worse(old: _State, new: _State) -> bool:
    return new.report.ok >= old.report.ok and bool(new.report.findings) <= bool(old.report.findings)


def _shows_more_titles(old: _State, new: _State) -> bool:
    """Otherwise the fence holds a log or a program, which is no answer."""
    return _is_no_worse(old, new) and _titles(new) > _titles(old)


def _titles(state: _State) -> int:
    garbled = sum(why.reason == "garbled" for _, why in state.description.document.dropped)
    # "# Test" may be a comment in a script, so a title counts only in the template's own form.
    is_title = state.layout.template.landmarks.is_title
    headings = {located.line for located in state.description.sections}
    lines = state.description.document.lines
    return garbled + sum(
        is_title(line) or (line.level > 1 and line.number in headings) for line in lines
    )


def _is_under_its_heading(index: int, old: _State, new: _State) -> bool:
    return _is_harmless(old, new, moved=index) and index not in _misplaced(new.report)


def _is_added(index: int, old: _State, new: _State) -> bool:
    return _is_harmless(old, new) and new.report.sections[index].status == "empty"


def _is_harmless(old: _State, new: _State, moved: int | None = None) -> bool:
    """Is every word still there, every answer the same, and every open question reported?"""
    if new.layout is not old.layout or _words(old.text) - _words(new.text):
        return False
    if _misplaced(new.report) - _misplaced(old.report) or _visible(old) - _visible(new):
        return False
    for before, after in zip(old.description.sections, new.description.sections, strict=True):
        if before.section.id == moved and not after.answer.exists:
            return False
        if not (_holds(before, moved, old) or _answer(before) == _answer(after)):
            return False
    was, now = _complaints(old.report), _complaints(new.report)
    return now <= was and all(moved is not None and each[0] == moved for each in was - now)


def _holds(located: Located, moved: int | None, state: _State) -> bool:
    """Is it the section whose answer was moved, or one that is not asked for and shared it?"""
    if moved is None:
        return False
    index, sections = located.section.id, state.layout.template.sections
    is_around = located.section.is_page_title or sections[moved].parent == index
    return index == moved or (is_around and not state.report.sections[index].required)


def _answer(located: Located) -> list[str]:
    return [piece.text for piece in located.answer.pieces]


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text))


def _visible(state: _State) -> Counter[str]:
    return _words(" ".join(line.text for line in state.description.document.lines))


def _misplaced(report: Report) -> set[int]:
    ids = (each.section_id for each in report.findings if each.rule == "misplaced-answer")
    return {index for index in ids if index is not None}


def _complaints(report: Report) -> set[tuple[int | None, str, str]]:
    """Adding a section changes the rule that reports it, and must change nothing else."""
    return {
        (each.section_id, "unanswered" if each.rule in _UNANSWERED else each.rule, each.severity)
        for each in report.findings
        if each.rule != "misplaced-answer"
    }
