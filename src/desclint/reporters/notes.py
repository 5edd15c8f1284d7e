"""Answers that were extracted: as they stand, as release notes, or as JSON."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from desclint.description import news
from desclint.engine.report import SectionReport
from desclint.errors import LimitError
from desclint.reporters.json import VERSION, section_as_json
from desclint.reporters.json_stream import streamed
from desclint.reporters.list_items import as_list_item
from desclint.sources.history import Record
from desclint.sources.spool import Spool
from desclint.text.escaping import for_markdown, for_quotation

_UNGROUPED = "Other"
_COMMAND = r"^/\w+ "  # to a bot, as in "/kind bug"
_SAFE_IN_LINKS = ":/?#&=%+@!"


class Note(NamedTuple):
    record: Record
    sections: list[SectionReport]  # those that are wanted
    grouping: list[SectionReport]

    @property
    def answers(self) -> list[SectionReport]:
        """Those that have text, without any that another's text already holds."""
        kept: list[SectionReport] = []
        for section in (each for each in self.sections if each.text):
            if not (kept and _holds(kept[-1], section)):
                kept.append(section)
        return kept

    @property
    def groups(self) -> list[str]:
        """Each box that is ticked, or else each option that is left."""
        options = (
            re.sub(r"^(?:[-*+>] |\[ \] |[\s*_`])+|[\s*_`]+$", "", line)
            for section in filter(has_news, self.grouping)
            for line in section.ticked or (section.text or "").split("\n")
        )
        return list(dict.fromkeys(filter(None, options)))


def _holds(outer: SectionReport, inner: SectionReport) -> bool:
    is_within = (outer.line or 0) <= (inner.line or -1) <= (outer.end_line or 0)
    return is_within and (inner.text or "") in (outer.text or "")


def has_news(section: SectionReport) -> bool:
    return news.is_news(section.text or "", section.question == "release-note")


def as_json(notes: Iterable[Note]) -> Iterator[str]:
    results = (
        {
            "number": note.record.number,
            "title": note.record.facts.title,
            "url": note.record.url,
            "sections": list(map(section_as_json, note.sections)),
            "groups": note.groups,
        }
        for note in notes
    )
    return streamed({"version": VERSION, "results": results})


def as_answers(note: Note, with_headings: bool) -> Iterator[str]:
    answers = (
        f"## {_as_text(section.title)}\n\n{section.text}" if with_headings else section.text
        for section in note.answers
        if section.text
    )
    return _safe("\n\n".join(answers))


def as_list(notes: Iterable[Note], sigil: str) -> Iterator[str]:
    for note in notes:
        yield from _safe(_entry(note, sigil))


def as_groups(notes: Iterable[Note], sigil: str, template: str) -> Iterator[str]:
    """The groups come in the order in which `template` offers them."""
    entries: dict[str, Spool[str]] = defaultdict(Spool)
    spellings: dict[str, str] = {}
    for note in notes:
        entry = _entry(note, sigil)
        # Where some are the template's options, the rest are remarks.
        offered = [group for group in note.groups if group.casefold() in template.casefold()]
        written = [group for group in note.groups if not re.match(_COMMAND, group)]
        for group in offered or written or [_UNGROUPED]:
            entries[spellings.setdefault(group.casefold(), group)].append(entry)
    order = f"{template} {' '.join(entries)}"
    ordered = sorted(entries, key=lambda group: (group == _UNGROUPED, order.find(group)))
    for index, group in enumerate(ordered):
        heading = _as_text(re.sub(_COMMAND, "", group))
        yield from _safe("\n" * bool(index) + f"## {heading}\n")
        yield from (line for entry in entries[group] for line in _safe(entry))


def _entry(note: Note, sigil: str) -> str:
    record, answered = note.record, list(filter(has_news, note.answers))
    has_labels = len(answered) > 1 or len({section.question for section in note.sections}) > 1
    name = record.name(sigil)
    link = f"[{name}]({quote(record.url, safe=_SAFE_IN_LINKS)})" if record.url else name
    title, texts = _as_text(record.facts.title or ""), []
    try:
        for section in answered:
            text = section.text or ""
            text = news.without_asides(text) if section.question == "release-note" else text
            heading = f"### {_as_text(section.title)}\n\n" if has_labels else ""
            texts += [] if news.is_pointer(text) else [heading + text]
        return as_list_item("\n\n".join(texts), title, f"({link})", f"{record.number}-")
    except LimitError as error:  # What was code in the description is read as Markdown here.
        return f"- {title} ({link}): its note is left out, because {error.cause}."


def _as_text(text: str) -> str:
    """Forges show a title as plain text, but for its code."""
    parts = re.split(r"(`[^`]+`)", " ".join(text.split()))
    escaped = "".join(part if odd % 2 else for_markdown(part) for odd, part in enumerate(parts))
    return re.sub(r"(?<=[^\W_])\\_(?=[^\W_])", "_", escaped)  # Inside a word, it is no markup.


def _safe(text: str) -> Iterator[str]:
    lines = text.split("\n") if text else ()
    return map(for_quotation, lines)
