"""What a template writes. In its descriptions, none of that is a bot's."""

from collections.abc import Iterable
from typing import NamedTuple

from desclint.document.model import Document, Line


class Landmarks(NamedTuple):
    markers: frozenset[str] = frozenset()  # its comments, and the labels that open its lines
    titles: frozenset[tuple[str, int, bool]] = frozenset()

    @classmethod
    def of(cls, template: Document, titles: Iterable[Line]) -> "Landmarks":
        comments = (as_marker(comment.text) for comment in template.comments)
        markers = frozenset((*comments, *map(label_of, template.lines)))
        return cls(markers, frozenset(map(_form, titles)))

    def is_title(self, line: Line) -> bool:
        """Bots use the same titles as templates do, so here the markup must be the same too."""
        return not (line.nested and not line.bullet) and _form(line) in self.titles

    def merged_with(self, other: "Landmarks") -> "Landmarks":
        return Landmarks(self.markers | other.markers, self.titles | other.titles)


def as_marker(comment: str) -> str:
    return f"<{' '.join(comment.lower().split())}>"


def label_of(line: Line) -> str:
    return line.text.partition(":")[0].lower()


def _form(line: Line) -> tuple[str, int, bool]:
    return label_of(line), line.level, bool(line.bold)
