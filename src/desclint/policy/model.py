"""The resolved policy: everything that `lint` needs, with no file left to read."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from desclint.description.matching import Matcher
from desclint.document.origin import Origin
from desclint.policy.patterns import Pattern
from desclint.policy.pull_request import Fact
from desclint.template.model import Template
from desclint.template.reading import read_template

Level = Literal["error", "warning", "off"]
Boxes = Literal["all", "any", "one"]
Headings = Literal["flexible", "exact"]
Content = Literal["issue", "link", "image", "code"]


class Condition(NamedTuple):
    """Holds if every kind of fact that it lists has a match."""

    paths: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    base: tuple[str, ...] = ()
    title: tuple[Pattern, ...] = ()


class Requirement(NamedTuple):
    """What is asked of one section."""

    required: bool
    min_words: int = 0
    allow_na: bool | None = None  # True also excuses "N/A" from the other options
    boxes: Boxes | None = None
    contains: tuple[Content, ...] = ()
    pattern: Pattern | None = None
    when: Condition | None = None
    unless: Condition | None = None
    hint: str | None = None
    severity: Level | None = None
    origin: Origin | None = None  # of the policy entry that last changed it


def implied_requirements(template: Template) -> tuple[Requirement, ...]:
    return tuple(Requirement(section.role == "required") for section in template.sections)


class Layout(NamedTuple):
    """One template's sections, with the policy laid over them."""

    template: Template
    requirements: tuple[Requirement, ...]  # one for each section
    matcher: Matcher

    @classmethod
    def of(cls, template: Template, requirements: tuple[Requirement, ...] = ()) -> "Layout":
        return cls(template, requirements or implied_requirements(template), Matcher(template))


class TitleFormat(NamedTuple):
    pattern: Pattern | None  # None for Conventional Commits
    example: str | None = None


class Skip(NamedTuple):
    bots: bool = True
    authors: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    drafts: bool = False


class Ignore(NamedTuple):
    lines: tuple[Pattern, ...] = ()
    blocks: tuple[tuple[str, str | None], ...] = ()  # the text that starts and ends each


@dataclass(frozen=True, eq=False, repr=False)
class Policy:
    layouts: tuple[Layout, ...]  # several if the repository has several templates
    headings: Headings = "flexible"
    title: TitleFormat | None = None
    forbid: tuple[str, ...] = ()
    skip: Skip = Skip()
    ignore: Ignore = Ignore()
    levels: tuple[tuple[str, Level], ...] = ()  # by rule; a later pair wins
    origins: tuple[Origin, ...] = ()  # the policy files, in the order that they were applied
    is_default: bool = False  # the sections are the bundled ones, for want of a template
    warnings: tuple[str, ...] = ()  # for the maintainer

    @classmethod
    def from_template(cls, text: str) -> "Policy":
        """Return the policy that a template's text implies."""
        return cls((Layout.of(read_template(text)),))

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(origin.label for origin in self.origins)

    @property
    def needs(self) -> frozenset[Fact]:
        """The costly facts that a verdict may depend on."""
        return frozenset(
            "changed_files"
            for layout in self.layouts
            for requirement in layout.requirements
            for condition in (requirement.when, requirement.unless)
            if condition and condition.paths
        )

    def severity(self, rule: str) -> Level:
        return dict(self.levels).get(rule, "warning" if rule == "misplaced-answer" else "error")

    def basis(self, layout: Layout | None) -> str:
        """Name the files that a verdict by this layout rests on."""
        parts = []
        if layout and layout.template.name:
            choice = f", the best fit of {len(self.layouts)}" if len(self.layouts) > 1 else ""
            parts.append(f"template {layout.template.name}{choice}")
        if self.files:
            parts.append(f"policy {self.files[-1]}")
        if self.is_default:
            parts.append("no template, so the default policy applies")
        return "; ".join(parts)
