"""The `Closes #12` that GitLab appends to the description of a branch named `12-...`."""

from desclint.description.answers import Answer
from desclint.description.non_answers import Piece
from desclint.description.reading import Description, read_description
from desclint.document.model import Document, Dropped, Line
from desclint.policy.model import Layout, Policy
from desclint.template.model import Section, Template


def without_appended_line(
    description: Description, layout: Layout, policy: Policy, head: str
) -> Description:
    """The author did not write it, so it answers only what asks for the issue."""
    line = _appended_line(description.document, head)
    if line is None or any(
        line in located.lines and _asks_for_issue(located.section, layout.template)
        for located in description.sections
    ):
        return description
    document = description.document.without({line.number: Dropped("bot", policy.conventions.title)})
    description = read_description(document, layout.template, layout.matcher.find(document.lines))
    whole = policy.description
    if whole and (whole.contains or whole.pattern) and any(a.exists for a in description.answers):
        # It is no section's answer, but the description does hold it.
        strays = Answer((*description.strays.pieces, Piece(line, line.text)))
        return description._replace(strays=strays)
    return description


def _appended_line(document: Document, head: str) -> Line | None:
    issue, dash, _ = head.partition("-")
    if not (dash and issue.isdecimal() and document.lines):
        return None
    last = document.lines[-1]
    return last if document.source[last.number - 1].rstrip() == f"Closes #{issue}" else None


def _asks_for_issue(section: Section, template: Template) -> bool:
    return section.takes_closing_line or section.question == "issue"
