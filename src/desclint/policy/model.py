"""The resolved policy: everything that `lint` needs, with no file left to read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from desclint.description.matching import Matcher
from desclint.document.origin import Origin
from desclint.errors import DesclintError
from desclint.policy.conventions import FORM_ENDINGS, GITHUB, Conventions
from desclint.policy.patterns import Pattern
from desclint.policy.pull_request import Fact
from desclint.template.building import read_template
from desclint.template.model import Require, Template

Level = Literal["error", "warning", "off"]
Boxes = Literal["all", "any", "one", "one-per-list"]
Mode = Literal["block", "warn"]
Headings = Literal["flexible", "exact"]
Content = Literal["issue", "link", "image", "code"]
ADVISORY_RULES = ("misplaced-answer", "thin-answer", "unbacked-claim")  # warnings by default


class Condition(NamedTuple):
    """Holds if every kind of fact that it lists has a match."""

    paths: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    base: tuple[str, ...] = ()
    title: tuple[Pattern, ...] = ()
    body: tuple[Pattern, ...] = ()
    only_paths: tuple[str, ...] = ()
    max_changed_lines: int | None = None
    head: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()
    maintainer: bool | None = None
    ticked: tuple[str, ...] = ()
    under: str | None = None  # the opening words of the title of the section to look for it in

    @property
    def needs(self) -> set[Fact]:
        used: dict[Fact, object] = {
            "changed_files": self.paths or self.only_paths,
            "changed_lines": self.max_changed_lines is not None,
            "head": self.head,
            "maintainer": self.maintainer is not None,
        }
        return {fact for fact, is_used in used.items() if is_used}


Conditions = tuple[Condition, ...]  # any one will do


class Outcome(NamedTuple):
    holds: bool | None  # None if it depends on facts that are not known
    claim: str = ""  # the condition that holds, or else all of them
    unknown: tuple[str, ...] = ()  # the names of those facts


class Requirement(NamedTuple):
    """What is asked of one section, or of the whole description."""

    required: bool  # it blocks if it is not answered
    expected: bool = False  # it warns if it is not answered
    min_words: int = 0
    max_words: int = 0  # 0 is no limit
    allow_na: bool | None = None  # True also excuses "N/A" from the other options
    boxes: Boxes | Literal["named"] | None = None
    named_boxes: tuple[str, ...] = ()  # for "named": the opening words of each
    contains: tuple[Content, ...] = ()
    pattern: Pattern | None = None
    when: Conditions = ()
    unless: Conditions = ()
    hint: str | None = None
    severity: Level | None = None
    origin: Origin | None = None  # of the policy entry that last changed it

    @property
    def is_asked(self) -> bool:
        return self.required or self.expected


def implied_requirements(template: Template) -> tuple[Requirement, ...]:
    return tuple(Requirement(s.role == "required", s.role == "expected") for s in template.sections)


def is_form(origin: Origin | None) -> bool:
    return origin is not None and origin.path.lower().endswith(FORM_ENDINGS)


def place_in(template: Template, line: int | None) -> str:
    """A form's lines are those of the Markdown that was made of it, so they would mislead."""
    return f"{template.name}" if is_form(template.origin) else f"{template.name}:{line}"


class Layout(NamedTuple):
    """One template's sections, with the policy laid over them."""

    template: Template
    requirements: tuple[Requirement, ...]  # one for each section
    matcher: Matcher
    when: Conditions = ()  # if any holds, this template must be used

    @classmethod
    def of(cls, template: Template, requirements: tuple[Requirement, ...] = ()) -> "Layout":
        requirements = requirements or implied_requirements(template)
        # Where the policy says what an answer must hold, that decides if "Closes #12" is one.
        sections = tuple(
            section._replace(takes_closing_line=True, wants_content=True)
            if asked.contains or asked.pattern
            else section
            for section, asked in zip(template.sections, requirements, strict=True)
        )
        template = template._replace(sections=sections)
        return cls(template, requirements, Matcher(template))


class TitleFormat(NamedTuple):
    pattern: Pattern | None  # None for Conventional Commits
    example: str | None = None


class Skip(NamedTuple):
    bots: bool = True
    authors: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    drafts: bool = False
    reverts: bool = True
    when: Conditions = ()


class Ignore(NamedTuple):
    lines: tuple[Pattern, ...] = ()
    blocks: tuple[tuple[str, str | None], ...] = ()  # the text that starts and ends each


@dataclass(frozen=True, eq=False, repr=False)
class Policy:
    """The templates, and what is asked of a description beside them."""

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
    caveat: str | None = None  # a note for every report
    description: Requirement | None = None  # of the description as a whole
    message: str | None = None  # shown with a failing report
    require: Require = "core"
    mode: Mode = "block"
    max_extra_sections: int | None = None
    conventions: Conventions = GITHUB  # of the forge that the description is for

    @classmethod
    def from_template(cls, text: str) -> "Policy":
        """Return the policy that a template's text implies."""
        if not isinstance(text, str):
            raise DesclintError(
                f"Policy.from_template takes a template's text, not {type(text).__name__}. "
                "To find a repository's template, use Policy.discover(folder)."
            )
        return cls((Layout.of(read_template(text)),))

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(origin.label for origin in self.origins)

    @property
    def requirements(self) -> Iterator[Requirement]:
        for layout in self.layouts:
            yield from layout.requirements
        if self.description:
            yield self.description

    @property
    def conditions(self) -> Iterator[Condition]:
        yield from self.skip.when
        for layout in self.layouts:
            yield from layout.when
        for requirement in self.requirements:
            yield from requirement.when + requirement.unless

    @property
    def needs(self) -> frozenset[Fact]:
        """The costly facts that a verdict may depend on."""
        return frozenset(fact for condition in self.conditions for fact in condition.needs)

    def is_title(self, text: str) -> bool:
        return any(layout.matcher.is_title(text) for layout in self.layouts)

    def severity(self, rule: str) -> Level:
        levels = dict(self.levels)
        if rule == "misplaced-answer" and levels.get("missing-section") == "off":
            return levels.get(rule, "off")  # Where a section may be left out, its heading may be.
        return levels.get(rule, "warning" if rule in ADVISORY_RULES else "error")

    def basis(self, layout: Layout | None, fits: bool = True) -> str:
        """Name the files that a verdict by this layout rests on."""
        parts = []
        if layout and layout.template.name:
            choice = ", chosen by its condition" if layout.when else ""
            if len(self.layouts) > 1:
                count = len(self.layouts)
                choice = f", the best fit of {count}" if fits else f", as none of the {count} fits"
            parts.append(f"template {layout.template.name}{choice}")
        if self.files:
            parts.append(f"policy {self.files[-1]}")
        if self.is_default:
            parts.append("no template, so the default policy applies")
        return "; ".join(parts)
