"""Chooses among a policy's templates, and reads the description by the one that it follows."""

from functools import reduce

from desclint.description.escaped_lines import without_escaped_line
from desclint.description.likeness import Fit
from desclint.description.reading import Description, read_description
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
    body = without_margin(body, max((each.template.margin for each in policy.layouts), key=len))
    document = _authors_share(read(body, policy.conventions.max_characters), policy, title)
    layout, description = _by_best_fit(document, policy)
    if head and policy.conventions.appends_closing_line:
        from desclint.engine.closing_line import without_appended_line  # Only GitLab has one.

        description = without_appended_line(description, layout, policy, head)
    return layout, description


def _by_best_fit(document: Document, policy: Policy) -> tuple[Layout, Description]:
    def fit(index: int) -> tuple[int, int, int]:
        found = len({match.section for match in matches[index] if match.fit > Fit.NEAR})
        exact = len({match.section for match in matches[index] if match.fit > Fit.WORDS})
        absent = len(policy.layouts[index].template.sections) - found
        # With nothing to go on, the first template applies, and not the least demanding one.
        return (exact, found, -absent) if found else (0, 0, 0)

    matches = [layout.matcher.find(document.lines) for layout in policy.layouts]
    best = max(range(len(matches)), key=fit)
    layout = policy.layouts[best]
    return layout, read_description(document, layout.template, matches[best])


def _authors_share(document: Document, policy: Policy, title: str | None) -> Document:
    templates = [layout.template for layout in policy.layouts]
    ignored = dict.fromkeys(ignored_lines(document, policy.ignore), Dropped("ignored"))
    landmarks = reduce(Landmarks.merged_with, (template.landmarks for template in templates))
    document = without_bots(document, landmarks).without(ignored)
    if variables := [line for template in templates for line in template.boilerplate.variables]:
        from desclint.description.variables import without_variables  # Few templates have any.

        document = without_variables(document, variables, title)
    return without_escaped_line(document, policy.is_title)
