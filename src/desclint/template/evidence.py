"""What there is to go on, for the role of each part of a template."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from desclint.lexicon.lexicon import Lexicon
from desclint.lexicon.tags import Topic
from desclint.template import prompts, titles
from desclint.template.clauses import Clause, parse
from desclint.template.model import DIRECTIVES, Role
from desclint.template.outline import Outline, Part
from desclint.template.prompts import Sentence
from desclint.template.topics import DESCRIBING, ESSENTIAL, SIDE_MATTER, Name, name_of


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

    @property
    def is_side_matter(self) -> bool:
        return bool(self.part.name.side_topics & SIDE_MATTER)

    @property
    def is_plain_summary(self) -> bool:
        return self.is_summary and "summary" in self.plain_topics

    @property
    def is_its_own_subject(self) -> bool:
        return bool(self.part.boxes) or self.is_side_matter or "issue" in self.topics

    @property
    def is_page_title(self) -> bool:
        """Not if a request stands under it, and there is no other place to answer that."""
        asks = any(clause.act == "ask" and clause.is_order for _, clause in self.clauses())
        is_only_place_to_write = asks and not (self.children or self.topics & {"page", "notice"})
        return self.part.is_page_title and not is_only_place_to_write

    @property
    def directive(self) -> Role | None:
        said = [(prompts.directive_in(comment) or "").lower() for comment in self.part.comments]
        return next((role for word in said for role in DIRECTIVES if role == word), None)

    @property
    def request(self) -> str:
        """The first sentence that asks for something."""
        return next((sentence.text for sentence in self.prompt if sentence.asks), "")

    @property
    def is_yes_or_no(self) -> bool:
        """Is the title a question that yes or no answers, in a language that desclint knows?"""
        return self.is_question and bool(self.topics) and not self.is_order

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
        return any(not sentence.is_conditional for sentence in self.requests)

    def is_part_of(self, parent: "Evidence") -> bool:
        """Does it ask for some of what the parent's title names?"""
        if self.is_its_own_subject:
            return False
        if not self.topics:
            return self.part.is_bare or bool(self.request)
        kin = DESCRIBING | {"category"} if parent.topics & DESCRIBING else {"result"}
        # Under "Testing", the "what" of "What did you try?" is no topic of its own.
        if (self.is_question or self.is_order) and not self.is_summary:
            kin |= {"summary", "what"}
        return bool(self.topics & (parent.topics | kin | {"how", "state"}))

    def name_of(self, text: str) -> Name:
        return name_of(text, self.lexicon)

    def mentions(self, text: str, *topics: Topic) -> bool:
        return any(token.means(*topics) for token in self.lexicon.titles.tag_text(text))

    def clauses(self) -> Iterator[tuple[Sentence, Clause]]:
        return ((sentence, clause) for sentence in self.prompt for clause in sentence.clauses)


def gather(outline: Outline, lexicon: Lexicon) -> list[Evidence]:
    sections = [Evidence(part, lexicon) for part in outline.parts]
    families: dict[Part | None, list[Evidence]] = {}
    for evidence in sections:
        evidence.children = families.setdefault(evidence.part, [])
        families.setdefault(evidence.part.parent, []).append(evidence)
    candidates = [
        e for e in sections if not (e.part.is_page_title or e.part.boxes or e.is_side_matter)
    ]
    summaries = [e for e in candidates if "summary" in e.plain_topics]
    for evidence in (summaries or [e for e in candidates if e.topics & DESCRIBING])[:1]:
        evidence.is_summary = True
    return sections
