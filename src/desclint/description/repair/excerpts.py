"""A template's sections as Markdown to copy into a description."""

from collections.abc import Iterable, Iterator

from desclint.description.repair.blocks import open_elements
from desclint.description.repair.editing import trimmed
from desclint.document.model import Kind
from desclint.document.preparing import prepare
from desclint.document.reader import read, split_lines
from desclint.template import titles
from desclint.template.for_author import lines_for_author, without_variables
from desclint.template.model import Section, Template
from desclint.template.outline import outline


class Excerpts:
    def __init__(self, template: Template) -> None:
        self._template = template
        self._source = split_lines(template.text.removeprefix("\ufeff"))
        document = read(template.text)
        plain = {
            titles.key(section.title) for section in template.sections if not section.is_heading
        }
        parts = outline(document, template.lexicon, plain).parts
        self._parts = {part.line.number: part for part in parts}
        self._table_heads = [line.number for line in document.lines if line.kind is Kind.TABLE_HEAD]
        # Nobody asked for the template's quick actions to be run.
        prepared = prepare(self._source)
        self._to_copy = {
            number: line
            for number, line in lines_for_author(template.text).items()
            if prepared[number - 1] or not line.startswith("/")
        }
        last = list(self._parts.values())[-1:]
        self.footer = frozenset(line.words for part in last for line in part.footer)

    def title(self, section: Section) -> list[str]:
        """Return the title alone, in the template's markup if that can stand alone."""
        part = self._parts.get(section.line or 0)
        if section.is_row:
            return [f"**{section.title}**"]
        if part and part.line.kind is not Kind.SUMMARY:
            number = part.line.number
            lines = self._copy(range(number, number + part.line.underlined + 1))
            if _is_closed(lines) and all(line.number > number for line in part.lines):
                return lines
        return [section.heading]

    def level(self, section: Section) -> int:
        """Return the level of its heading, or 0 if it has none."""
        return len(section.heading) - len(section.heading.lstrip("#")) if section.is_heading else 0

    def is_introduced(self, section: Section) -> bool:
        """Does the template put its prompt above its title?"""
        return section.line is not None and self._start(section.line) < section.line

    def table_head(self, row: Section) -> list[str]:
        number = max((n for n in self._table_heads if n < (row.line or 0)), default=0)
        return self._copy((number, number + 1)) if number else []

    def forms(self, section: Section, hint: str | None) -> Iterator[list[str]]:
        """Yield the ways to write the unanswered section, the most faithful first."""
        if section.line and section.is_row:
            yield self._copy([section.line])
            yield [section.heading]
            return
        if section.line and _is_closed(whole := self._whole(section, section.line)):
            yield whole
        title = self.title(section)
        boxes = [without_variables(f"- [ ] {box.text}") for box in self._template.boxes_of(section)]
        prompt = hint or without_variables(section.prompt)
        if prompt := " ".join(prompt.replace("--", "-").split()):
            yield trimmed([*title, "", f"<!-- {prompt} -->", "", *boxes])
        yield trimmed([*title, "", *boxes])

    def _whole(self, section: Section, number: int) -> list[str]:
        last = section
        for other in self._template.sections[section.id + 1 :]:
            if not (other.line and other.answers_parent and (other.parent or 0) >= section.id):
                break
            last = other
        part = self._parts[last.line or number]
        ends = [self._start(later) for later in self._parts if later > part.line.number]
        ends += [line.number for line in part.footer]
        numbers = range(self._start(number), min(ends, default=len(self._source) + 1))
        return trimmed(self._copy(numbers))

    def _copy(self, numbers: Iterable[int]) -> list[str]:
        return [self._to_copy[number] for number in numbers if number in self._to_copy]

    def _start(self, number: int) -> int:
        part = self._parts[number]
        if part.line.kind is Kind.SUMMARY and number > 1:
            number -= self._source[number - 2].lstrip().lower().startswith("<details")
        return min([number, *(comment.first for comment in part.comments)])


def _is_closed(lines: list[str]) -> bool:
    """Does it leave nothing open that would swallow the text below?"""
    text = "\n".join(lines)
    return not (read(text).is_left_open or open_elements(text))
