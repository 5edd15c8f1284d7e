"""From a description's text to its answers. `linting.py` then applies the rules."""

from functools import reduce

from desclint.description.closing_lines import without_appended_line
from desclint.description.escaped_lines import without_escaped_line
from desclint.description.likeness import Fit
from desclint.description.locating import take_answers
from desclint.description.match import Match
from desclint.description.model import Description
from desclint.description.variables import without_variables
from desclint.document.bots import without_bots
from desclint.document.landmarks import Landmarks
from desclint.document.model import Document, Dropped
from desclint.document.reader import read, without_margin
from desclint.policy.ignoring import ignored_lines
from desclint.policy.model import Layout, Policy


def read_against(
    body: str, policy: Policy, title: str | None = None, head: str | None = None
) -> tuple[Layout, Description]:
    """A forge fills the `title` and the source branch, `head`, into a description."""
    document = _parse(body, policy)
    document = _drop_what_is_not_the_authors(document, policy, title, head)
    layout, matches = _find_sections(document, policy)
    return layout, take_answers(document, layout.template, matches)


def _parse(body: str, policy: Policy) -> Document:
    margin = max((layout.template.margin for layout in policy.layouts), key=len)
    return read(without_margin(body, margin), policy.conventions.max_characters)


def _drop_what_is_not_the_authors(
    document: Document, policy: Policy, title: str | None, head: str | None
) -> Document:
    """No later step drops a line. The template's own words are taken out of each answer."""
    templates = [layout.template for layout in policy.layouts]
    landmarks = reduce(Landmarks.merged_with, (template.landmarks for template in templates))
    variables = [line for template in templates for line in template.boilerplate.variables]
    ignored = dict.fromkeys(ignored_lines(document, policy.ignore), Dropped("ignored"))

    document = without_bots(document, landmarks).without(ignored)
    document = without_variables(document, variables, title)
    if head and policy.conventions.appends_closing_line:
        document = without_appended_line(document, head, policy.conventions.title)
    return without_escaped_line(document, policy.is_title)


def _find_sections(document: Document, policy: Policy) -> tuple[Layout, list[Match]]:
    """Choose the template that the description follows most closely."""
    return max(
        ((layout, layout.matcher.find(document.lines)) for layout in policy.layouts), key=_fit
    )


def _fit(choice: tuple[Layout, list[Match]]) -> tuple[int, int, int]:
    layout, matches = choice
    found = len({match.section for match in matches if match.fit > Fit.NEAR})
    exact = len({match.section for match in matches if match.fit > Fit.WORDS})
    # With nothing to go on, the first template applies, and not the least demanding one.
    return (exact, found, found - len(layout.template.sections)) if found else (0, 0, 0)
