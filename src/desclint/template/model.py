"""A template, as desclint understands it."""

from typing import Literal, NamedTuple

from desclint.document.landmarks import Landmarks
from desclint.document.origin import Origin
from desclint.lexicon.lexicon import ENGLISH, Lexicon
from desclint.template.boilerplate import Boilerplate, Box
from desclint.template.titles import without_parentheses
from desclint.template.topics import Name, name_of

Role = Literal["required", "expected", "optional", "checklist", "info"]
DIRECTIVES: tuple[Role, ...] = ("required", "expected", "optional")
Require = Literal["summary", "core", "all"]
Question = Literal[
    "summary",
    "why",
    "what",
    "test",
    "issue",
    "risk",
    "breaking",
    "release-note",
    "docs",
    "screenshots",
    "ai",
]
Status = Literal["missing", "empty", "filled"]


class Section(NamedTuple):
    id: int  # its place among the template's sections, since two can share a title
    title: str  # as a reader sees it
    role: Role
    reason: str  # why it has that role
    heading: str  # the Markdown that an author would paste
    line: int | None = None  # in the template; None if only a policy names the section
    question: Question | None = None
    tier: Require | None = None  # the mildest `require` that it blocks under, if that decides
    directive: Role | None = None  # the role that a comment in the template gives it
    is_heading: bool = True  # False for a bold line, a label or a <summary>
    is_list_item: bool = False
    is_row: bool = False  # of a table
    is_presumed: bool = False  # to be the summary, only because it is the first question
    is_page_title: bool = False
    is_group: bool = False  # it asks nothing itself, and the sections under it answer for it
    answers_parent: bool = False  # its answer is its parent's too
    parent: int | None = None  # id of the section that it is nested in
    prompt: str = ""  # what the template asks, in short
    requests: tuple[str, ...] = ()  # the first few, which may be one request in several languages
    takes_closing_line: bool = False  # "Closes #12" alone answers it, whatever its topic
    wants_content: bool = False  # a policy says what its answer must hold
    aliases: tuple[str, ...] = ()
    boilerplate: Boilerplate = Boilerplate()  # what the template writes under it

    @property
    def describes_change(self) -> bool:
        return self.question == "summary" and not self.is_presumed and self.role != "checklist"

    @property
    def is_core(self) -> bool:
        """Does it ask about the change or its tests?"""
        return self.question in ("summary", "why", "what", "test")

    @property
    def is_asked(self) -> bool:
        return self.role in ("required", "expected")

    @property
    def name(self) -> str:
        """The title as it reads inside a sentence."""
        title = self.title if len(self.title) <= 60 else without_parentheses(self.title)
        return " ".join(title.split()).rstrip(":：. ") or self.title


class Template(NamedTuple):
    origin: Origin | None  # None if it came from no file
    text: str = ""
    sections: tuple[Section, ...] = ()
    boilerplate: Boilerplate = Boilerplate()  # all of its text
    preamble: Boilerplate = Boilerplate()  # what it writes above its first section
    landmarks: Landmarks = Landmarks()
    lexicon: Lexicon = ENGLISH
    wants_opening_text: bool = False  # it asks for a description, and has no heading for it
    margin: str = ""  # by which all of its file was indented
    problems: tuple[tuple[int, str], ...] = ()  # line and message, for `validate`

    @property
    def name(self) -> str | None:
        return self.origin.label if self.origin else None

    @property
    def summary_id(self) -> int | None:
        """The section that opening text answers: the summary, or else the first on the change."""
        asked = [section for section in self.sections if section.is_asked]
        for wanted in (("summary",), ("what", "why")):
            for section in asked:
                if section.question in wanted:
                    return section.id
        return None

    @property
    def further_questions(self) -> frozenset[int]:
        """The sections that are asked for, and that opening text does not answer."""
        return frozenset(s.id for s in self.sections if s.is_asked) - {self.summary_id}

    def name_of(self, title: str) -> Name:
        """Read a title of the template's, a policy's or an author's."""
        return name_of(title, self.lexicon.extended_for(title))

    def boxes_of(self, section: Section) -> list[Box]:
        """Return the section's checkboxes, with those of the sections that it groups."""
        boxes = list(section.boilerplate.boxes)
        for other in self.sections if section.is_group else ():
            if other.parent == section.id:
                boxes += self.boxes_of(other)
        return boxes
