"""A template, as desclint understands it."""

from typing import Literal, NamedTuple

from desclint.document.origin import Origin
from desclint.template.boilerplate import Boilerplate, Box
from desclint.template.titles import without_parentheses

Role = Literal["required", "optional", "checklist", "info"]
Status = Literal["missing", "empty", "filled"]


class Section(NamedTuple):
    id: int  # its place among the template's sections, since two can share a title
    title: str  # as a reader sees it
    role: Role
    reason: str  # why it has that role
    heading: str  # the Markdown that an author would paste
    line: int | None = None  # in the template; None if only a policy names the section
    directive: Role | None = None  # the role that a comment in the template gives it
    is_heading: bool = True  # False for a bold line, a label or a <summary>
    is_list_item: bool = False
    is_group: bool = False  # it asks nothing itself, and the sections under it answer for it
    parent: int | None = None  # id of the section that it is nested in
    prompt: str = ""  # what the template asks, in short
    aliases: tuple[str, ...] = ()
    boilerplate: Boilerplate = Boilerplate()  # what the template writes under it

    @property
    def name(self) -> str:
        """The title as it reads inside a sentence."""
        title = self.title if len(self.title) <= 60 else without_parentheses(self.title)
        return " ".join(title.split()).rstrip(":： ") or self.title


class Template(NamedTuple):
    origin: Origin | None  # None if it came from no file
    text: str = ""
    sections: tuple[Section, ...] = ()
    boilerplate: Boilerplate = Boilerplate()  # all of its text
    preamble: Boilerplate = Boilerplate()  # what it writes above its first section
    markers: frozenset[str] = frozenset()  # its comments and labels, which no bot wrote
    problems: tuple[tuple[int, str], ...] = ()  # line and message, for `validate`

    @property
    def name(self) -> str | None:
        return self.origin.label if self.origin else None

    def boxes_of(self, section: Section) -> list[Box]:
        """Return the section's checkboxes, with those of the sections that it groups."""
        boxes = list(section.boilerplate.boxes)
        for other in self.sections if section.is_group else ():
            if other.parent == section.id:
                boxes += self.boxes_of(other)
        return boxes
