from collections.abc import Iterator

from desclint.document.model import Document, Kind, Line
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.rules.causes import Diagnosis
from desclint.text.phrasing import quote


def check(case: Case) -> Iterator[Problem]:
    for item in case.checks:
        located = item.located
        reworded = located.reworded if case.policy.headings == "exact" else None
        is_elsewhere = located.is_misplaced or reworded
        if not (item.is_asked and located.status == "filled" and is_elsewhere):
            continue
        heading = quote(located.section.heading, 300)
        line = _start_of(located.answer.pieces[0].line, case.description.document)
        remedy = f"Put {heading} on a line of its own above line {line}."
        if located.is_misplaced:
            if located.line:
                remedy = f"Move the text on line {line} under that heading, on line {located.line}."
            elif cause := Diagnosis(case).undecodable(item):
                remedy = cause.hint
            yield Problem(
                item, line, f"The answer to {item.name} is not under its heading.", remedy
            )
        elif reworded:
            message = f"The answer to {item.name} is under {quote(reworded.text)}."
            # Renaming a line that holds the answer would lose it.
            if line != reworded.number:
                remedy = f"Rename it to {heading}."
            yield Problem(item, reworded.number, message, remedy)


def _start_of(line: Line, document: Document) -> int:
    """A heading goes above a table's head, and not between its rows."""
    if line.kind is not Kind.TABLE_ROW:
        return line.number
    heads = (other.number for other in document.lines if other.kind is Kind.TABLE_HEAD)
    return max((number for number in heads if number < line.number), default=line.number)


RULE = Rule(
    name="misplaced-answer",
    check=check,
    what="The summary is there, but in the opening text or under headings of the author's own. "
    "With `headings: exact`, any answer under a reworded heading is misplaced too.",
    why="The question is answered, so this does not block. Readers and release tools still look "
    "for the answer under its heading.",
    options="The rule is a warning, or off if `missing-section` is. "
    "`rules: {misplaced-answer: error}` makes it block.",
    failing=Sample("Retry an upload after a timeout.\n\n## Test\nAdded a unit test."),
    passing=Sample("## Purpose\nRetry an upload after a timeout.\n\n## Test\nAdded a unit test."),
)
