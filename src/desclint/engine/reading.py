"""Chooses among a policy's templates, and reads the description by the one that it follows."""

from desclint.description.reading import Description, read_description
from desclint.document.bots import bot_lines
from desclint.document.reader import read
from desclint.policy.ignoring import ignored_lines
from desclint.policy.model import Layout, Policy


def read_against(body: str, policy: Policy) -> tuple[Layout, Description]:
    """Read a description by whichever of the policy's templates it follows best."""
    document = read(body)
    markers = frozenset().union(*(layout.template.markers for layout in policy.layouts))
    document = document.without(
        bot_lines(document, markers) | ignored_lines(document, policy.ignore)
    )

    def fit(index: int) -> tuple[int, int]:
        found = len({match.section for match in matches[index]})
        absent = len(policy.layouts[index].template.sections) - found
        # With nothing to go on, the first template applies, and not the least demanding one.
        return (found, -absent) if found else (0, 0)

    matches = [layout.matcher.find(document.lines) for layout in policy.layouts]
    best = max(range(len(matches)), key=fit)
    layout = policy.layouts[best]
    return layout, read_description(document, layout.template, matches[best])
