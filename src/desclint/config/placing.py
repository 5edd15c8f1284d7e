"""Finds the template's sections that a policy's titles name."""

import re
from collections.abc import Callable, Mapping, Sequence

from desclint.description.likeness import Fit, fits
from desclint.template import titles
from desclint.template.model import Section, Template
from desclint.text.phrasing import did_you_mean, quote

_LIKENESSES: tuple[tuple[Callable[[str], str], bool], ...] = (
    (titles.key, False),
    (titles.loose_key, False),
    (titles.loose_key, True),
)


def place(
    entries: Mapping[str, list[str]], sections: Sequence[Section], template: Template
) -> dict[str, list[int]]:
    """`entries` has each title's aliases. They land by title, by alias, then as a heading would."""
    placed: dict[str, list[int]] = {}
    free = list(sections)
    for form, with_aliases in _LIKENESSES:
        for title, aliases in entries.items():
            wanted = set(map(form, (title, *aliases * with_aliases))) - {""}
            alike = [
                s for s in free if wanted & set(map(form, (s.title, *s.aliases * with_aliases)))
            ]
            if alike and title not in placed:
                placed[title] = [section.id for section in (alike[:1] if with_aliases else alike)]
                free = [section for section in free if section.id not in placed[title]]
    offers = [
        (fit, section.is_asked, -section.id, title)
        for title, aliases in entries.items()
        for section in (() if title in placed else free)
        if (fit := max(_fit(name, section, template) for name in (title, *aliases)))
    ]
    for _, _, negative_id, title in sorted(offers, reverse=True):
        if title not in placed and [-negative_id] not in placed.values():
            placed[title] = [-negative_id]
    return placed


def _fit(title: str, section: Section, template: Template) -> int:
    """A narrower title, as "Load testing" is beside "Test", names a further section."""
    typed, names = (
        template.name_of(title),
        [*map(template.name_of, (section.title, *section.aliases))],
    )
    # A misspelling earns a warning, so that it is corrected.
    best = max((fit for fit, _ in fits(names, typed, Fit.NEAR) if fit is not Fit.CLOSE), default=0)
    is_broader = typed.plain_topics & names[0].topics
    return best if best > Fit.NEAR or (best == Fit.NEAR and is_broader) else 0


def suggestion(name: str, known: Sequence[str]) -> str:
    """A name may be a slip for only part of a title, as "Tset" is in "How was it tested?"."""
    if (whole := did_you_mean(name, known)) or len(name) < 4:
        return whole
    for title in known:
        parts = (title[word.start() :][: len(name)] for word in re.finditer(r"\w{4,}", title))
        if did_you_mean(name, (part for part in parts if part[0].lower() == name[0].lower())):
            return f" Did you mean {quote(title)}?"
    return ""
