"""Tells a template that a description follows from one that merely comes first."""

import re
from dataclasses import replace

from desclint.engine.pipeline import read_against
from desclint.policy.model import Layout, Policy

# What a forge fills in unasked. A template in GitLab's settings is no file, and has no extension.
_DEFAULT = r"(?i)(?:.*[/\\])?(?:default\.md|pull[-_]request[-_]template\.\w+|[^./\\]+)"


def equal_choices(body: str, chosen: Layout, policy: Policy) -> list[Layout]:
    """Return the other templates that the text follows as closely, unless `chosen` is the default.

    `policy` has only the templates that may apply.
    """
    origin = chosen.template.origin
    if origin is None or re.fullmatch(_DEFAULT, origin.path):
        return []

    def titles_found(layout: Layout) -> int:
        sections = read_against(body, replace(policy, layouts=(layout,)))[1].sections
        return sum(bool(each.line) and not each.is_misplaced for each in sections)

    def headings(layout: Layout) -> list[str]:
        return [section.heading for section in layout.template.sections]

    others = [
        layout
        for layout in policy.layouts
        # One whose condition is in doubt is no rival to the one that applies otherwise.
        if headings(layout) != headings(chosen) and (chosen.when or not layout.when)
    ]
    found = titles_found(chosen) if others else 0
    return [layout for layout in others if layout.template.name and titles_found(layout) >= found]
