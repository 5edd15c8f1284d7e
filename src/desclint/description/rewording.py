"""Pairs the author's own headings with the sections that ask the same."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from desclint.description import likeness
from desclint.description.likeness import WHOLE, Fit
from desclint.description.match import Match, is_marked_up, readings, stands_out
from desclint.document.model import Kind, Line
from desclint.document.reader import MAX_CHARACTERS
from desclint.errors import LimitError
from desclint.lexicon import replies
from desclint.template import titles
from desclint.template.model import Section, Template
from desclint.template.topics import Name

MAX_COMPARISONS = 50_000
# A heading goes to one section, so a few that fit it equally are choice enough.
_MAX_EQUAL_OFFERS = 8


class _Offer(NamedTuple):
    match: Match
    subject: int  # which of the heading's subjects fits, or WHOLE


def names_by_section(template: Template) -> list[list[Name]]:
    """An asked section whose title has no topic also goes by what its prompt plainly asks."""
    everyones = [
        [template.name_of(title) for title in (section.title, *section.aliases)]
        for section in template.sections
    ]
    spoken_for = likeness.BROAD.union(*(names[0].topics for names in everyones))
    for section, names in zip(template.sections, everyones, strict=True):
        if section.is_asked and section.prompt and not names[0].topics:
            asked = tuple(
                subject
                for subject in template.name_of(section.prompt).subjects
                if subject.topic and not subject.unknown and subject.topic not in spoken_for
            )
            names += [names[0]._replace(subjects=asked)] if asked else []
    return everyones


class Rewordings:
    def __init__(self, template: Template, names: list[list[Name]]) -> None:
        self._template = template
        self._summary_id = template.summary_id
        self._further_questions = template.further_questions
        self._names = names
        self._keys = {name.key for each in names for name in each}

    def find(
        self,
        lines: Sequence[Line],
        unclaimed: list[int],
        present: set[int],
        start: int,
        may_be: Callable[[Line, int], bool],
    ) -> Iterator[Match]:
        """`present` has the sections that were found under their own titles, from `start` on."""
        everything = self._template.sections
        absent = [section for section in everything if section.id not in present]
        # Only a heading, or a label above the form, can add to a section that has its own title.
        may_add = {i for i in unclaimed if lines[i].level or lines[i].bold}
        may_add |= {i for i in unclaimed if i < start and is_marked_up(lines[i])}
        candidates = {i: everything if i in may_add else absent for i in unclaimed}
        # Some forges allow a longer description, and the limit grows with it.
        limit = MAX_COMPARISONS * (1 + sum(len(line.text) for line in lines) // MAX_CHARACTERS)
        if sum(map(len, candidates.values())) > limit:
            raise LimitError(
                f"there are too many headings to compare (the limit is {limit:,} pairs)"
            )
        offers = [
            offer
            for index, sections in candidates.items()
            if sections
            for offer in self._offers(lines[index], index, sections)
            if may_be(lines[index], offer.match.section)
        ]
        offers.sort(key=lambda offer: self._rank(offer, present), reverse=True)
        taken: dict[int, set[int]] = {}  # by line, the subjects that have their section
        found = set(present)
        # Each absent section takes its best heading. Those left over add to a section's text.
        for is_first_round in (True, False):
            for match, subject in offers:
                used = taken.setdefault(match.first, set())
                if used & {subject, WHOLE} or (subject == WHOLE and used):
                    continue
                if is_first_round:
                    is_wanted = match.section not in found
                else:
                    is_above = match.first < start and match.section in self._further_questions
                    is_titled = match.section in present and not is_above
                    is_wanted = not used and self._may_add(match, lines[match.first], is_titled)
                if is_wanted:
                    used.add(subject)
                    found.add(match.section)
                    # That heading is kept for the summary, but its answer is still misplaced.
                    if not (match.fit is Fit.KIN and match.section == self._summary_id):
                        yield match

    def _rank(self, offer: _Offer, present: set[int]) -> tuple[bool, int, bool, bool, bool]:
        match = offer.match
        is_asked = self._template.sections[match.section].is_asked
        is_summary = match.section == self._summary_id
        fit = match.fit + (is_asked and match.fit in (Fit.NEAR, Fit.TOPIC)) * 1
        return match.section not in present, fit, is_asked, bool(match.rest), is_summary

    def _may_add(self, match: Match, line: Line, is_titled: bool) -> bool:
        is_heading = self._template.sections[match.section].is_heading
        if is_titled and line.kind is Kind.TEXT and (is_heading or not line.bold):
            return False
        return match.fit > Fit.KIN

    def _is_close_to_a_title(self, text: str) -> bool:
        key = titles.loose_key(text)
        return any(titles.is_misspelling(key, other) or key == other for other in self._keys)

    def _offers(self, line: Line, index: int, sections: Sequence[Section]) -> Iterator[_Offer]:
        least = Fit.KIN if stands_out(line) else Fit.TOPIC if is_marked_up(line) else Fit.CLOSE
        whole = [(line.text, "")] if len(line.text) <= titles.MAX_LENGTH else []
        with_answer = [reading for reading in readings(line.text, line) if reading[1]]
        for title, rest in (*whole, *with_answer):
            # In "Testing: ran it", only the first part is a title.
            weakest = Fit.CLOSE if with_answer and not rest and line.kind is Kind.TEXT else least
            # Most lines are prose, and this tells so without the lexicon.
            if weakest is Fit.CLOSE and not self._is_close_to_a_title(title):
                continue
            typed = self._template.name_of(title)
            made: Counter[tuple[Fit, int]] = Counter()
            for section in sections:
                for fit, subject in likeness.fits(self._names[section.id], typed, weakest):
                    if fit >= weakest and (fit > Fit.NEAR or section.is_asked):
                        made[fit, subject] += 1
                        if made[fit, subject] > _MAX_EQUAL_OFFERS:
                            continue
                        answer = rest or _choice(title, section)
                        yield _Offer(Match(section.id, index, index, fit, answer), subject)


def _choice(typed: str, section: Section) -> str:
    """Return the answer in "Breaking (No)", where the template has "(Yes/No)" or nothing."""
    answer = titles.parenthesis(typed)
    if not answer:
        return ""
    options = titles.parenthesis(section.title).split("/")
    chosen = len(options) > 1 and titles.key(answer) in map(titles.key, options)
    return answer if chosen or replies.is_not_applicable(answer) else ""
