"""A stretch of a template, before anything is decided about it."""

from desclint.document.model import Comment, Kind, Line
from desclint.template.topics import Name

# Below the six levels of headings.
BOLD_LEVEL, LABEL_LEVEL = 7, 8


class Part:
    """A title with all that the template writes under it."""

    def __init__(self, title: str, name: Name, level: int, line: Line) -> None:
        self.title = title
        self.name = name
        self.level = level
        self.line = line
        self.is_page_title = False
        self.lines: list[Line] = []
        self.footer: list[Line] = []  # stands under the title, but isn't about it
        self.comments: list[Comment] = []
        self.parent: Part | None = None
        self.children: list[Part] = []

    @property
    def is_bare(self) -> bool:
        return not self.comments and all(line.kind is Kind.RULE for line in self.lines)

    @property
    def is_row(self) -> bool:
        return self.line.kind is Kind.TABLE_ROW

    @property
    def boxes(self) -> list[Line]:
        """Its checkboxes. One with no text is only a bullet to write after."""
        return [line for line in self.lines if line.box is not None and line.text]
