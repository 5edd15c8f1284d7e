"""Repairs a description in small steps, and keeps a step only if `lint` shows it to be harmless.

It stops when no step is left to keep, so a second run changes nothing.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from desclint.description.repair import adding, heading, undoing
from desclint.description.repair.editing import joined
from desclint.description.repair.excerpts import Excerpts
from desclint.description.repair.subject import Subject
from desclint.engine import safeguards
from desclint.engine.guessing import equal_choices
from desclint.engine.linting import Judged, judge, written_in
from desclint.engine.report import Report
from desclint.errors import LimitError
from desclint.policy.conditions import narrowed
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest, checked
from desclint.text.escaping import UNDECODABLE
from desclint.text.phrasing import join, quote

# The default budget, in readings of the longest description if that were all prose.
_MAX_READINGS = 32


class Repair(NamedTuple):
    text: str
    report: Report  # on that text
    changes: tuple[str, ...] = ()  # what was done, each as a clause
    obstacle: str | None = None  # why headings and sections were left alone


class _Budget:
    """Each try reads the whole text. Its cost is counted in characters of prose."""

    def __init__(self, policy: Policy, total: int | None) -> None:
        self._left = total or _MAX_READINGS * policy.conventions.max_characters
        sections = sum(len(layout.template.sections) for layout in policy.layouts)
        self._per_line = 30 + 3 * sections  # Any line may be compared with every title.

    def spend_on(self, text: str) -> None:
        markup = sum(map(text.count, "[]<>*_`|"))
        self._left -= 2_000 + len(text) + 20 * markup + self._per_line * text.count("\n")
        if self._left < 0:
            raise LimitError("there is too much to repair", "Follow the hints of the check.")


def repair(
    body: str, policy: Policy, facts: PullRequest | None = None, budget: int | None = None
) -> Repair:
    """Raises LimitError if the text cannot be judged, or needs too many tries."""
    allowance = _Budget(policy, budget)
    allowance.spend_on(body)
    facts = checked(facts)
    judged = judge(body, policy, facts)
    if isinstance(judged, Report):
        return Repair(body, judged)
    return _Repairer(judged, policy, facts, allowance).run()


class _Repairer:
    def __init__(self, start: Judged, policy: Policy, facts: PullRequest, budget: _Budget) -> None:
        self._policy, self._facts, self._budget = policy, facts, budget
        self._changes: list[str] = []
        self._excerpts = cache(lambda index: Excerpts(policy.layouts[index].template))
        self._adopt(start)

    def run(self) -> Repair:
        done = None
        while done != len(self._changes):
            done = len(self._changes)
            self._undo_damage()
            if done == len(self._changes):
                if obstacle := self._doubt_about_template() or self._doubt_about_headings():
                    return self._given_up(obstacle)
                self._give_headings()
                self._add_sections()
        return Repair(self._now.text, self._now.report, tuple(self._changes))

    def _doubt_about_template(self) -> str | None:
        text, report, layout, _ = self._now
        if not (report.findings and (others := equal_choices(text, layout, self._narrowed(text)))):
            return None
        names = join((f"{each.template.name}" for each in (layout, *others)), "or")
        return (
            f"No heading is added, because the text could follow {names}. "
            "To choose, give one of those paths to --template."
        )

    def _doubt_about_headings(self) -> str | None:
        description = self._now.description
        lacking = [each.section.title for each in description.sections if not each.line]
        own = [line.text for line in description.own_headings]
        if lacking and own and re.search(UNDECODABLE, "".join(lacking + own)):
            return "No heading is added, because one has bytes that are not UTF-8."
        return None

    def _given_up(self, obstacle: str) -> Repair:
        text, report, layout, _ = self._now
        basis = replace(self._policy, layouts=(layout,)).basis(layout)  # It is no "best fit".
        return Repair(text, report._replace(basis=basis), tuple(self._changes), obstacle)

    def _undo_damage(self) -> None:
        lines = self._with_line_breaks()
        if lines != self._subject.lines:
            self._try([lines], safeguards.is_no_worse, "turned each literal \\n into a line break")
        if found := undoing.without_fence(self._subject):
            is_good = safeguards.is_no_worse if found[1] else safeguards.shows_more_titles
            self._try([found[0]], is_good, "removed the code fence around the text")

    def _with_line_breaks(self) -> list[str]:
        return undoing.with_line_breaks(self._subject, self._policy.is_title)

    def _give_headings(self) -> None:
        for index in sorted(safeguards.misplaced(self._now.report)):
            if index in safeguards.misplaced(self._now.report):  # One heading may have served two.
                located = self._now.description.sections[index]
                change = f"put the answer to {quote(located.section.name)} under its heading"
                ways = heading.with_heading(self._subject, located)
                self._try(ways, partial(safeguards.is_under_its_heading, index), change)

    def _add_sections(self) -> None:
        for index, requirement in enumerate(self._now.layout.requirements):
            summary = self._now.report.sections[index]
            if summary.status == "missing" and self._is_reported(index):
                section = self._now.description.sections[index].section
                ways = adding.with_section(self._subject, section, requirement.hint)
                change = f"added the {quote(section.name)} section"
                self._try(ways, partial(safeguards.is_added, index), change)

    def _is_reported(self, index: int) -> bool:
        """An empty description's one finding stands for each section that is asked for."""
        report = self._now.report
        is_asked = report.sections[index].is_asked
        return is_asked and any(each.section_id in (index, None) for each in report.findings)

    def _try(
        self, ways: Iterable[list[str]], is_good: Callable[[Judged, Judged], bool], change: str
    ) -> None:
        for lines in ways:
            text = joined(lines, self._now.text)
            self._budget.spend_on(text)
            try:
                state = judge(text, self._policy, self._facts)
            except LimitError:  # The additions took it past a limit.
                continue
            keeps_words = safeguards.keeps_every_word("".join(self._with_line_breaks()), text)
            if keeps_words and isinstance(state, Judged) and is_good(self._now, state):
                self._adopt(state)
                self._changes.append(change)
                return

    def _narrowed(self, text: str) -> Policy:
        return narrowed(self._policy, self._facts, written_in(text, self._policy))

    def _adopt(self, state: Judged) -> None:
        index = next(i for i, layout in enumerate(self._policy.layouts) if layout is state.layout)
        self._now = state
        self._subject = Subject.of(state.text, state.description, self._excerpts(index))
