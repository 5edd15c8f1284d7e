"""Finds the lines of a description that are the template's titles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint.description.likeness import Fit, Name
from desclint.document.model import Kind, Line
from desclint.errors import LimitError
from desclint.lexicon import vocabulary
from desclint.template import titles
from desclint.template.model import Template
from desclint.text.words import Words

MAX_COMPARISONS = 50_000
# How much a real heading adds to the strength of a match. Bold text adds one.
_AS_HEADING = 2


class Match(NamedTuple):
    section: int  # index among the sections
    first: int  # index among the lines
    last: int  # differs from `first` if the title was wrapped
    fit: Fit
    rest: str  # an answer on the title's own line


class Matcher:
    """Built once for a template, and used for any number of descriptions."""

    def __init__(self, template: Template) -> None:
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
        self._initials = {key[:1] for key in self._exact}

    def find(self, lines: Sequence[Line]) -> list[Match]:
        """Return the strongest matches for each section, in the order of the description."""
        matches, unclaimed = self._exact_matches(lines)
        best = self._strongest(lines, matches)
        unsettled = [
            index
            for index in range(len(self._sections))
            if best.get(index, 0) < Fit.EXACT + _AS_HEADING
        ]
        if len(unsettled) * len(unclaimed) > MAX_COMPARISONS:
            raise LimitError(
                f"there are too many headings to compare (the limit is {MAX_COMPARISONS:,} pairs)"
            )
        if unsettled:
            matches += self._loose_matches(lines, unclaimed, unsettled, best)
            best = self._strongest(lines, matches)
        winners = (m for m in matches if self._strength(lines, m) == best[m.section])
        return sorted(winners, key=lambda match: match.first)

    def _strength(self, lines: Sequence[Line], match: Match) -> int:
        line, section = lines[match.first], self._sections[match.section]
        if line.kind is not Kind.TEXT or not (section.is_heading or line.bullet):
            return match.fit + _AS_HEADING
        return match.fit + bool(line.bold and not line.bullet)

    def _strongest(self, lines: Sequence[Line], matches: list[Match]) -> dict[int, int]:
        best: dict[int, int] = {}
        for match in matches:
            best[match.section] = max(best.get(match.section, 0), self._strength(lines, match))
        return best

    def _exact_matches(self, lines: Sequence[Line]) -> tuple[list[Match], list[int]]:
        matches: list[Match] = []
        unclaimed, seen = [], set()
        # What the template writes under the last title is text, the first time that it appears.
        own_lines: frozenset[Words] = frozenset()
        passed: set[Words] = set()
        for index, line in enumerate(lines):
            if not _may_be_title(line) or (matches and index <= matches[-1].last):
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
            elif _looks_like_title(line):
                unclaimed.append(index)
        return matches, unclaimed

    def _exact_match(self, lines: Sequence[Line], first: int) -> tuple[list[int], int, str] | None:
        line = lines[first]
        opening = line.text[:2]
        # Most lines are prose, and their first letter is enough to tell.
        is_plain_word = opening.isascii() and opening.isalpha() and not opening.isupper()
        if is_plain_word and opening[0].lower() not in self._initials:
            return None
        text, found = "", None
        for last in range(first, min(first + 4, len(lines))):
            text = f"{text} {lines[last].text}".lstrip()
            whole = titles.key(text[: titles.MAX_LENGTH + 1])
            if whole in self._exact:
                found = self._exact[whole], last, ""
            elif found is None:
                for title, rest in _readings(text, line):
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
        if line.bullet and not (section.is_list_item or line.bold or line.bullet[0].isdigit()):
            return False
        if line.words in self._template_lines and (section.is_heading or is_repeat):
            return False
        ends_a_sentence = line.block != line.number and line.text[0].islower()
        return not (ends_a_sentence and section.is_heading and ":" not in line.text)

    def _loose_matches(
        self,
        lines: Sequence[Line],
        unclaimed: list[int],
        unsettled: list[int],
        best: dict[int, int],
    ) -> Iterator[Match]:
        for index in unclaimed:
            line = lines[index]
            # Of sections that fit equally, one that has no match yet goes first.
            in_order = sorted(unsettled, key=best.__contains__)
            offers = self._offers(line, index, in_order)
            match = max(offers, key=lambda offer: (offer.fit, bool(offer.rest)), default=None)
            if match and self._fits_form(line, match.section, match.section in best):
                best.setdefault(match.section, 0)
                yield match

    def _offers(self, line: Line, index: int, candidates: list[int]) -> Iterator[Match]:
        for title, rest in _loose_readings(line):
            typed = Name.of(title)
            for candidate in candidates:
                section = self._sections[candidate]
                for name in map(Name.of, (section.title, *section.aliases)):
                    fit = name.fit(typed)
                    if fit and (fit > Fit.SYNONYM or _is_marked_up(line)):
                        answer = rest or _choice(title, section.title)
                        yield Match(candidate, index, index, fit, answer)


def _may_be_title(line: Line) -> bool:
    if line.kind is Kind.TEXT:
        return bool(line.text) and line.box is None and line.depth <= 1
    return line.kind in (Kind.HEADING, Kind.SUMMARY) and bool(line.text)


def _is_marked_up(line: Line) -> bool:
    return line.kind is not Kind.TEXT or bool(line.bold) or ":" in line.text[:40]


def _looks_like_title(line: Line) -> bool:
    if line.kind is not Kind.TEXT or line.bold:
        return True
    is_short_line = len(line.text) < 80 and not line.text.endswith((".", "。"))
    return line.block == line.number and not line.bullet and (is_short_line or _is_marked_up(line))


def _readings(text: str, line: Line) -> Iterator[tuple[str, str]]:
    if line.bold and line.bold != text:
        yield line.bold[: titles.MAX_LENGTH], text[len(line.bold) :].lstrip(":： ")
    yield from titles.splits(text)


def _loose_readings(line: Line) -> Iterator[tuple[str, str]]:
    if len(line.text) <= titles.MAX_LENGTH:
        yield line.text, ""
    yield from (reading for reading in _readings(line.text, line) if reading[1])


def _choice(typed: str, title: str) -> str:
    """Return the answer in "Breaking (No)", where the template has "(Yes/No)" or nothing."""
    answer, options = titles.parenthesis(typed), titles.parenthesis(title).split("/")
    chosen = len(options) > 1 and titles.key(answer) in map(titles.key, options)
    return answer if chosen or vocabulary.is_not_applicable(answer) else ""
