"""The last resort for a missing section: a reworded title that has no markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from desclint.description import likeness
from desclint.description.likeness import Fit
from desclint.description.match import Match, is_bulleted, is_marked_up, may_be_title
from desclint.document.model import Kind, Line
from desclint.lexicon.tags import Topic
from desclint.template.model import Template
from desclint.template.topics import Name

# "Test plan" alone on its line, "Test plan: ran it" and "TEST=ran it".
_TITLE = r"([^:：=.。,!]{2,40})(?:[:：=]\s*(.*))?"
_MAX_CANDIDATES = 200  # each costs a look-up in the lexicon


def find_plain_titles(
    lines: Sequence[Line],
    matches: Sequence[Match],
    missing: dict[int, list[Name]],
    template: Template,
) -> list[Match]:
    """A plain line is weak evidence, so it must name a section's topic and nothing else."""
    found: dict[int, Match] = {}
    tried: set[Topic | None] = set()
    for index, title, rest in islice(_candidates(lines, matches, template), _MAX_CANDIDATES):
        subjects = template.name_of(title).subjects
        if len(subjects) != 1 or subjects[0].unknown or subjects[0].topic in tried:
            continue
        typed = subjects[0]
        tried.add(typed.topic)
        fitting = (
            section
            for section, names in missing.items()
            if section not in found
            if any(likeness.asks_the_same(own, typed) for name in names for own in name.subjects)
        )
        if (section := next(fitting, None)) is not None:
            found[section] = Match(section, index, index, Fit.TOPIC, rest)
    return list(found.values())


def _candidates(
    lines: Sequence[Line], matches: Sequence[Match], template: Template
) -> Iterator[tuple[int, str, str]]:
    """Yield each line that could be a title: its index, the title, and an answer beside it."""
    titles = {index: match for match in matches for index in range(match.first, match.last + 1)}
    # The author's first line is the opening text, and their first under a title is its answer.
    follows_text = False
    for index, line in enumerate(lines):
        if index in titles:
            follows_text = bool(titles[index].rest)
        elif line.words not in template.boilerplate.lines:
            parts = follows_text and _is_plain(line) and re.fullmatch(_TITLE, line.text)
            below = () if index + 1 in titles else lines[index + 1 : index + 2]
            if parts and (parts[2] or _is_answered_by(below, line)):
                yield index, parts[1], parts[2] or ""
            follows_text = True


def _is_answered_by(below: Sequence[Line], title: Line) -> bool:
    if is_bulleted(title):  # The next item of its list is about something else.
        return any(line.depth > title.depth for line in below)
    return any(line.kind is not Kind.HEADING and not line.trailer for line in below)


def _is_plain(line: Line) -> bool:
    if line.kind is not Kind.TEXT or line.quoted or not may_be_title(line):
        return False
    if is_bulleted(line) and not is_marked_up(line):
        return False
    opens_with_code = line.text.startswith(line.code[:1])
    opens_with_link = bool(line.linked) and line.text.startswith(line.linked)
    # A line in lower case goes on with a sentence that was wrapped.
    return not (line.text[:1].islower() or opens_with_code or opens_with_link)
