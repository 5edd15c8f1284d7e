"""Finds the lines of a description that are the template's titles."""

import re
from collections.abc import Sequence
from functools import cached_property

from desclint.description.likeness import Fit
from desclint.description.match import (
    Match,
    is_bulleted,
    is_commit_subject,
    is_marked_up,
    may_be_title,
    readings,
)
from desclint.description.plain_titles import find_plain_titles
from desclint.description.rewording import Rewordings, names_by_section
from desclint.document.model import Kind, Line
from desclint.template import titles
from desclint.template.model import Template
from desclint.template.topics import Name
from desclint.text.words import Words

_PLAIN_WORD = re.compile(r"[A-Za-z][a-z]+")
_LONGEST_PROMPT = 30  # in lines


class Matcher:
    """Built once for a template, and used for any number of descriptions."""

    def __init__(self, template: Template) -> None:
        self._template = template
        self._sections = sections = template.sections
        self._template_lines = template.boilerplate.lines
        self._exact: dict[str, list[int]] = {}
        self._openings: set[str] = set()
        for index, section in enumerate(sections):
            for name in dict.fromkeys(map(titles.title_words, (section.title, *section.aliases))):
                self._exact.setdefault("".join(name), []).append(index)
                self._openings.update("".join(name[:end]) for end in range(1, len(name)))
        # An alias never takes the heading that is another section's title.
        for key, indexes in self._exact.items():
            titled = [index for index in indexes if titles.key(sections[index].title) == key]
            self._exact[key] = titled or indexes[:1]
        self._beginnings = {key[: end + 1] for key in self._exact for end in range(len(key))}

    @cached_property
    def _names(self) -> list[list[Name]]:
        return names_by_section(self._template)

    @cached_property
    def _rewordings(self) -> Rewordings:
        return Rewordings(self._template, self._names)

    @cached_property
    def _further_questions(self) -> frozenset[int]:
        return self._template.further_questions

    def is_title(self, text: str) -> bool:
        return titles.key(text[: titles.MAX_LENGTH]) in self._exact

    def find(self, lines: Sequence[Line]) -> list[Match]:
        """Return each section's matches, in the order of the description."""
        matches, unclaimed = self._exact_matches(lines)
        if not all(lines[match.first].quoted for match in matches):
            matches = [match for match in matches if not self._is_quotation(lines, match)]
        best: dict[int, int] = {}
        for match in matches:
            best[match.section] = max(best.get(match.section, 0), self._prominence(lines, match))
        prominent = [m for m in matches if self._prominence(lines, m) == best[m.section]]
        # Above the template's first title, the author's own label is as good as a heading.
        start = prominent[0].first if prominent else 0
        above = [match for match in matches if match.first < start]
        matches = [m for m in above if m.section in self._further_questions] + prominent
        if unclaimed:
            matches += self._rewordings.find(
                lines,
                unclaimed,
                set(best),
                start,
                lambda line, i: self._fits_form(line, i, i in best),
            )
        matches = self._without_commit_subject(lines, matches)
        if absent := self._further_questions - {match.section for match in matches}:
            missing = {section: self._names[section] for section in sorted(absent)}
            matches += find_plain_titles(lines, matches, missing, self._template)
        return sorted(matches, key=lambda match: match.first)

    def _without_commit_subject(self, lines: Sequence[Line], matches: list[Match]) -> list[Match]:
        """A first line such as "test: cover the parser" is the summary, unless another is."""
        others = [match for match in matches if not is_commit_subject(lines[match.first])]
        if len(others) == len(matches) or (summary := self._template.summary_id) is None:
            return matches
        return matches if any(match.section == summary for match in matches) else others

    def _is_quotation(self, lines: Sequence[Line], match: Match) -> bool:
        """A quoted heading is another text's, such as the issue's."""
        line = lines[match.first]
        is_own_form = self._sections[match.section].heading.startswith(">")
        return line.quoted and line.kind is Kind.HEADING and not is_own_form

    def _prominence(self, lines: Sequence[Line], match: Match) -> int:
        """Where a title stands twice, a heading outweighs bold text, and that a plain label."""
        line, section = lines[match.first], self._sections[match.section]
        if line.kind is not Kind.TEXT or not (section.is_heading or line.bullet):
            return 2
        return bool(line.bold and not line.bullet)

    def _exact_matches(self, lines: Sequence[Line]) -> tuple[list[Match], list[int]]:
        matches: list[Match] = []
        unclaimed, seen = [], set()
        # What the template writes under the last title is text, the first time that it appears.
        own_lines: frozenset[Words] = frozenset()
        passed: set[Words] = set()
        for index, line in enumerate(lines):
            if line.kind is Kind.TABLE_ROW and len(line.cells) > 1:
                matches += self._row_matches(line, index)
            if not may_be_title(line) or (matches and index <= matches[-1].last):
                continue
            if (
                line.kind is not Kind.HEADING
                and line.words in own_lines
                and line.words not in passed
            ):
                passed.add(line.words)
            elif found := self._exact_match(lines, index):
                candidates, last, rest = found
                # Sections of one name, such as two "Before", are told apart by their order.
                previous = matches[-1].section if matches else -1
                section = min(candidates, key=lambda i: (i in seen, i <= previous))
                if self._fits_form(line, section, section in seen):
                    matches.append(Match(section, index, last, Fit.EXACT, rest))
                    seen.add(section)
                    own_lines, passed = self._sections[section].boilerplate.lines, set()
            elif (
                _looks_like_title(line)
                and not line.trailer
                and not _is_answer_above_rule(lines, index, own_lines)
            ):
                unclaimed.append(index)
        return matches, unclaimed

    def _row_matches(self, line: Line, index: int) -> list[Match]:
        question, *answers = line.cells
        named = self._exact.get(titles.key(question[: titles.MAX_LENGTH]), [])
        rows = [section for section in named if self._sections[section].is_row]
        return [Match(row, index, index, Fit.EXACT, " ".join(answers)) for row in rows[:1]]

    def _exact_match(self, lines: Sequence[Line], first: int) -> tuple[list[int], int, str] | None:
        line = lines[first]
        # Most lines are prose, and their first word is enough to tell.
        if (word := _PLAIN_WORD.match(line.text)) and word[0].lower() not in self._beginnings:
            return None
        text, found = "", None
        for last in range(first, min(first + 4, len(lines))):
            text = f"{text} {lines[last].text}".lstrip()
            whole = titles.key(text[: titles.MAX_LENGTH + 1])
            if whole in self._exact:
                found = self._exact[whole], last, ""
            elif found is None:
                for title, rest in readings(text, line):
                    if section := self._exact.get(titles.key(title)):
                        found = section, last, rest
                        break
            wraps = last + 1 < len(lines) and lines[last + 1].number == lines[last].number + 1
            if not (wraps and whole in self._openings and lines[last + 1].kind is Kind.TEXT):
                break
        return found

    def _fits_form(self, line: Line, index: int, is_repeat: bool) -> bool:
        """Rule out ordinary text that happens to read like the title."""
        section = self._sections[index]
        if line.kind is not Kind.TEXT:
            return True
        if is_bulleted(line) and not (section.is_list_item or line.bold):
            return False
        if line.words in self._template_lines and (section.is_heading or is_repeat):
            return False
        ends_a_sentence = line.block != line.number and line.text[0].islower()
        return not (ends_a_sentence and section.is_heading and ":" not in line.text)


def _looks_like_title(line: Line) -> bool:
    if line.kind is not Kind.TEXT or line.bold:
        return not (line.quoted and line.kind is Kind.HEADING)
    is_short_line = len(line.text) < 80 and not line.text.endswith((".", "。"))
    return line.block == line.number and not line.bullet and (is_short_line or is_marked_up(line))


def _is_answer_above_rule(lines: Sequence[Line], index: int, prompt: frozenset[Words]) -> bool:
    """Text that touches a rule parses as a heading. Right under a "#" heading, it is the answer."""
    if not lines[index].underlined:
        return False
    above = reversed(lines[max(index - _LONGEST_PROMPT, 0) : index])
    title = next((line for line in above if line.level or line.words not in prompt), None)
    return title is not None and title.kind is Kind.HEADING and not title.underlined
