"""What there is to go on, for the role of each part of a template."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from desclint.lexicon.lexicon import Lexicon
from desclint.template import prompts, titles
from desclint.template.clauses import Clause, parse
from desclint.template.outline import Outline
from desclint.template.part import Part
from desclint.template.prompts import Sentence
from desclint.template.topics import DESCRIBING, ESSENTIAL, SIDE_MATTER


class Note(NamedTuple):
    """A sentence that lets the author leave out sections other than its own."""

    text: str
    spares_summary: bool  # "Delete what doesn't apply" cannot mean the summary, which always does


class Evidence:
    def __init__(self, part: Part, lexicon: Lexicon) -> None:
        self.part = part
        self.lexicon = lexicon
        self.prompt = prompts.read(part, lexicon)
        self.topics = part.name.topics
        self.plain_topics = part.name.plain_topics
        self.is_essential = bool(self.plain_topics & ESSENTIAL)
        self.is_question = any(mark in part.title for mark in "?？")
        self.title = parse(
            titles.undecorated(part.title).replace("?", ";").replace("？", ";"), lexicon
        )
        self.remark = parse(titles.parenthesis(part.title), lexicon)
        self.is_summary = False
        self.note: Note | None = None
        self.children: list[Evidence] = []
        self.siblings: list[Evidence] = []  # itself included

    @property
    def is_side_matter(self) -> bool:
        return bool(self.part.name.side_topics & SIDE_MATTER)

    @property
    def is_plain_summary(self) -> bool:
        return self.is_summary and "summary" in self.plain_topics

    @property
    def is_poll(self) -> bool:
        """Is the title a question that yes or no answers?"""
        title = titles.undecorated(self.part.title)
        clauses = parse(title, self.lexicon) if self.is_question else []
        return any(clause.act == "poll" for clause in clauses[:1])

    @property
    def is_order(self) -> bool:
        """Is the title itself a request, as "Describe your changes" is?"""
        return any(clause.is_order for clause in self.title[:1])

    @cached_property
    def requests(self) -> list[Sentence]:
        """The sentences that ask for something, or that say when to."""
        return [
            sentence
            for sentence in self.prompt
            if not sentence.is_labelled
            if sentence.asks or sentence.is_conditional
            if not (sentence.is_conditional and sentence.is_about_another)
        ]

    @property
    def condition(self) -> Sentence | None:
        """The first request if it is conditional, or else a proviso that follows it."""
        if self.requests and self.requests[0].is_conditional:
            return self.requests[0]
        if len(self.prompt) < 2 or not self.prompt[1].is_proviso:
            return None
        first, proviso, *rest = self.prompt
        if not first.asks:
            return proviso if proviso.opens and not rest else None
        # With a request before it and none after, it has nothing else to be about.
        is_at_an_end = proviso.opens or proviso.closes
        return proviso if is_at_an_end and not any(sentence.asks for sentence in rest) else None

    @property
    def asks_plainly(self) -> bool:
        return any(not (s.is_conditional or s.is_lead_in) for s in self.requests)

    @property
    def offers_a_no(self) -> bool:
        """Does the prompt expect to hear from an author who has nothing to report?"""
        return any(
            c.act == "keep" or c.wants_nothing_stated or c.condition == "otherwise"
            for _, c in self.clauses()
        )

    def clauses(self) -> Iterator[tuple[Sentence, Clause]]:
        return ((sentence, clause) for sentence in self.prompt for clause in sentence.clauses)


def gather(outline: Outline, lexicon: Lexicon) -> list[Evidence]:
    sections = [Evidence(part, lexicon) for part in outline.parts]
    families: dict[Part | None, list[Evidence]] = {}
    for evidence in sections:
        evidence.children = families.setdefault(evidence.part, [])
        evidence.siblings = families.setdefault(evidence.part.parent, [])
        evidence.siblings.append(evidence)
    candidates = [
        e for e in sections if not (e.part.is_page_title or e.part.boxes or e.is_side_matter)
    ]
    summaries = [e for e in candidates if "summary" in e.plain_topics]
    for evidence in (summaries or [e for e in candidates if e.topics & DESCRIBING])[:1]:
        evidence.is_summary = True
    return sections
