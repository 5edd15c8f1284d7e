"""Reads a description against a template: where each section is, and what answers it."""

from collections.abc import Iterator
from typing import NamedTuple

from desclint.description.answers import Answer, find_answer
from desclint.description.likeness import Fit
from desclint.description.match import Match
from desclint.description.non_answers import NonAnswer, Piece
from desclint.description.spans import Division, Span, divide
from desclint.description.summary import as_summary
from desclint.document.model import Document, Line
from desclint.lexicon import replies
from desclint.template.model import Section, Status, Template


class Located(NamedTuple):
    """One of the template's sections, as the description has it."""

    section: Section
    status: Status
    line: int | None  # of its title
    end: int | None  # the line that starts whatever comes next
    lines: list[Line]
    answer: Answer
    # The author's heading that the answer stands under in place of the template's, if one does.
    reworded: Line | None = None
    is_misplaced: bool = False  # the answer is in the opening text, or under other headings


class Description(NamedTuple):
    document: Document
    sections: list[Located]
    preamble: Answer  # what the author wrote above the first section
    strays: Answer  # what they wrote under headings of their own
    own_headings: list[Line]

    @property
    def answers(self) -> list[Answer]:
        return [self.preamble, *(located.answer for located in self.sections), self.strays]


def read_description(document: Document, template: Template, matches: list[Match]) -> Description:
    division = divide(document.lines, template.sections, matches)
    spans: dict[int, list[Span]] = {}
    for span in division.spans:
        spans.setdefault(span.match.section, []).append(span)
    sections = [
        _locate(section, spans.get(section.id, []), template, document)
        for section in template.sections
    ]
    _share_within_families(sections, template)
    if any(located.section.is_asked and located.status != "filled" for located in sections):
        _look_elsewhere(sections, division, template)
    return Description(
        document,
        sections,
        find_answer(division.preamble, template.preamble, template.boilerplate),
        find_answer(division.strays, template.preamble, template.boilerplate),
        division.own_headings,
    )


def _locate(section: Section, spans: list[Span], template: Template, document: Document) -> Located:
    if not spans:
        return Located(section, "missing", None, None, [], Answer())
    best = max(spans, key=lambda span: span.match.fit)
    lines = list(dict.fromkeys(line for span in spans for line in span.lines))
    answer = find_answer(lines, section.boilerplate, template.boilerplate, section.title)
    if _is_only_a_closing_line(answer, template) and not _takes_closing_line(section, template):
        answer = Answer(rejected=NonAnswer(answer.pieces[0].line, "closing line"))
    if section.describes_change:
        answer = as_summary(answer)
    if answer.rejected and _is_an_answer_here(answer.rejected, section):
        answer = Answer((Piece(answer.rejected.line, answer.rejected.line.text),))
    if not answer.exists and section.question == "ai":
        answer = _credits_in(best, document) or answer
    # The heading that counts is the one that has the answer under it.
    if answer.exists and len(spans) > 1:
        answered = {piece.line for piece in answer.pieces}
        filled = [span for span in spans if not answered.isdisjoint(span.lines)]
        best = max(filled or spans, key=lambda span: span.match.fit)
    reworded = best.title if best.match.fit < Fit.CLOSE else None
    status: Status = "filled" if answer.exists else "empty"
    return Located(section, status, best.title.number, best.end, lines, answer, reworded)


def _is_an_answer_here(rejected: NonAnswer, section: Section) -> bool:
    """An x may mark a table's row, and a tool's signature tells which tool was used."""
    if rejected.why == "gibberish":
        return section.is_row and section.tier == "all" and rejected.line.words == ("x",)
    return rejected.why == "signature" and section.question == "ai"


def _is_only_a_closing_line(answer: Answer, template: Template) -> bool:
    if not 0 < len(answer.pieces) <= 5 or not any(mark in answer.text for mark in ("#", "://")):
        return False
    text = " ".join(piece.line.text for piece in answer.pieces)
    return len(text) < 500 and replies.is_closing_line(text, template.lexicon)


def _takes_closing_line(section: Section, template: Template) -> bool:
    """Forges and merge scripts append "Closes #12" to whichever section comes last."""
    if section.takes_closing_line or section.id == template.summary_id or section.is_page_title:
        return True
    asked = template.lexicon.titles.tag_text(section.prompt)
    is_titled_so = template.name_of(section.title).topics & {"issue", "why", "catch_all"}
    return bool(is_titled_so) or any(token.means("issue", "why") for token in asked)


def _credits_in(span: Span, document: Document) -> Answer | None:
    """A tool's credit does answer a question about the use of tools."""
    last = span.end or len(document.source) + 1
    pieces = tuple(
        Piece(line, line.text)
        for line, dropped in document.dropped
        if dropped.reason == "credit" and span.title.number < line.number < last
    )
    return Answer(pieces) if pieces else None


def _share_within_families(sections: list[Located], template: Template) -> None:
    own = list(sections)
    for section in reversed(template.sections):
        if section.parent is not None and section.answers_parent:
            sections[section.parent] = _with_child(sections[section.parent], sections[section.id])
    for question, heading in _only_questions(template):
        if sections[question].status != "filled" and own[heading].status == "filled":
            sections[question] = own[heading]._replace(section=template.sections[question])


def _only_questions(template: Template) -> Iterator[tuple[int, int]]:
    """Yield each question that is all that its heading asks for, with that heading."""
    required: dict[int, list[int]] = {}
    for section in template.sections:
        if section.parent is not None and section.is_asked:
            required.setdefault(section.parent, []).append(section.id)
    for heading, (question, *others) in required.items():
        group = template.sections[heading]
        is_only_one = group.role == "info" and not (others or group.is_page_title)
        # Text there is the summary's too, but misplaced.
        if is_only_one and question != template.summary_id:
            yield question, heading


def _with_child(parent: Located, child: Located) -> Located:
    if child.status == "missing":
        return parent
    answer = parent.answer._replace(pieces=parent.answer.pieces + child.answer.pieces)
    return parent._replace(
        status="filled" if answer.exists else "empty",
        line=parent.line or child.line,
        lines=parent.lines + child.lines,
        answer=answer,
    )


def _look_elsewhere(sections: list[Located], division: Division, template: Template) -> None:
    summary_id = template.summary_id
    if summary_id is None or sections[summary_id].status == "filled":
        return
    from desclint.description.opening import misplaced_summary  # Most descriptions don't need it.

    located = sections[summary_id]
    if (answer := as_summary(misplaced_summary(division, located.section, template))).exists:
        sections[summary_id] = located._replace(status="filled", answer=answer, is_misplaced=True)
