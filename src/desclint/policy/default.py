"""What is asked for when a repository has no template, and its policy names no sections.

policies/default.yaml says the same for users to extend, and a test holds the two equal. It stands
here too because reading YAML takes longer than a whole check.
"""

from desclint.document.origin import Origin
from desclint.policy.model import Layout, Requirement
from desclint.template import tiers
from desclint.template.model import Question, Section, Template

_ORIGIN = Origin("default (bundled)", is_bundled=True)
# The title, its question, its aliases, the hint, and the line in default.yaml.
_ENTRIES: tuple[tuple[str, Question, tuple[str, ...], str, int], ...] = (
    (
        "Purpose",
        "summary",
        ("Summary", "Description", "Overview"),
        "Say what problem this solves.",
        4,
    ),
    ("Modifications", "what", ("Changes",), "Say what you changed.", 7),
    ("Test", "test", (), "Say how you checked that it works.", 10),
)


def default_layout() -> Layout:
    sections, requirements = [], []
    for index, (title, question, aliases, hint, line) in enumerate(_ENTRIES):
        section = Section(index, title, "required", "", f"## {title}", tier="core", aliases=aliases)
        sections.append(tiers.asking(section, question))
        requirements.append(Requirement(True, hint=hint, origin=_ORIGIN.at(line)))
    return Layout.of(Template(None, sections=tuple(sections)), tuple(requirements))
