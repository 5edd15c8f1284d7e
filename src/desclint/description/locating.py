"""Takes each section's answer from the lines under its title, or from where else it may be."""

from collections.abc import Iterator

from desclint.description.answers import find_answer
from desclint.description.closing_lines import only_closes_issues
from desclint.description.likeness import Fit
from desclint.description.match import Match
from desclint.description.model import Answer, Description, Located, NonAnswer, Piece
from desclint.description.opening import misplaced_summary
from desclint.description.spans import Division, Span, divide
from desclint.description.summary import as_summary
from desclint.document.model import Document, Line
from desclint.template.model import Section, Status, Template


def take_answers(document: Document, template: Template, matches: list[Match]) -> Description:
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
    answer = _answer_to(section, lines, template)
    if given := _given_by_tools(section, spans, document, answer):
        answer = Answer(answer.pieces + given)
    # The heading that counts is the one that has the answer under it.
    if answer.exists and len(spans) > 1:
        answered = {piece.line for piece in answer.pieces}
        filled = [span for span in spans if not answered.isdisjoint(span.lines)]
        best = max(filled or spans, key=lambda span: span.match.fit)
    reworded = best.title if best.match.fit < Fit.CLOSE else None
    status: Status = "filled" if answer.exists else "empty"
    return Located(section, status, best.title.number, best.end, lines, answer, reworded)


def _answer_to(section: Section, lines: list[Line], template: Template) -> Answer:
    answer = find_answer(lines, section.boilerplate, template.boilerplate, section.title)
    is_for_it = section.takes_closing_line or section.question in ("summary", "why", "issue")
    if not is_for_it and only_closes_issues(answer, template.lexicon):
        return Answer(rejected=NonAnswer(answer.pieces[0].line, "closing line"))
    if answer.rejected is None:
        return as_summary(answer) if section.describes_change else answer
    # A letter may mark a row or name a size, and a tool's signature tells which tool was used.
    line, why = answer.rejected
    is_a_letter = len(line.text) == 1 and not section.is_core
    is_a_mark = is_a_letter and (section.is_row or (line.text.isupper() and line.text != "X"))
    is_an_answer = is_a_mark or (why == "signature" and section.question == "ai")
    return Answer((Piece(line, line.text),)) if is_an_answer else answer


def _given_by_tools(
    section: Section, spans: list[Span], document: Document, own: Answer
) -> tuple[Piece, ...]:
    """A tool's credit does answer a question about tools, and a forge's link one about issues."""
    wanted = {
        "credit": section.question == "ai" and not own.exists,
        "closing line": section.question == "issue" or section.wants_content,
    }
    return tuple(
        Piece(line, line.text)
        for line, dropped in document.dropped
        if wanted.get(dropped.reason) and any(span.holds(line) for span in spans)
    )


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
    located = sections[summary_id]
    if (answer := as_summary(misplaced_summary(division, located.section, template))).exists:
        sections[summary_id] = located._replace(status="filled", answer=answer, is_misplaced=True)
