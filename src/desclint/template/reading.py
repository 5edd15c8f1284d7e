"""Reads a pull-request template."""

from collections.abc import Iterator

from desclint.document.bots import markers_of
from desclint.document.model import Document
from desclint.document.origin import Origin
from desclint.document.reader import read
from desclint.template import boilerplate, prompts, roles
from desclint.template.model import Section, Template
from desclint.template.outline import BOLD_LEVEL, Outline, Part, outline
from desclint.text.phrasing import quote, shorten


def read_template(text: str, origin: Origin | None = None) -> Template:
    document = read(text)
    structure = outline(document)
    note = roles.note_for_all(prompts.read(structure.preamble))
    verdicts: dict[Part | None, roles.Verdict] = {}
    sections: list[Section] = []
    for part in structure.parts:
        prompt = prompts.read(part)
        verdict = roles.decide(roles.Evidence(part, prompt, verdicts.get(part.parent), note))
        verdicts[part] = verdict
        request = next((sentence.text for sentence in prompt if sentence.asks), "")
        sections.append(
            Section(
                id=len(sections),
                title=part.title,
                role=verdict.role,
                reason=verdict.reason,
                heading=_heading_to_paste(part),
                line=part.line.number,
                directive=verdict.role if verdict.is_directed else None,
                is_heading=part.level < BOLD_LEVEL,
                is_list_item=bool(part.line.bullet),
                is_group=bool(part.children) and verdict.role == "info",
                parent=structure.parts.index(part.parent) if part.parent else None,
                prompt=shorten(request, 200),
                boilerplate=boilerplate.of_section(part.lines + part.footer, part.comments),
            )
        )
    parts = (structure.preamble, *structure.parts)
    lines = [line for part in parts for line in part.lines + part.footer]
    return Template(
        origin,
        text,
        tuple(sections),
        boilerplate.of_template(lines, document),
        boilerplate.of_section(structure.preamble.lines, structure.preamble.comments),
        markers_of(document),
        tuple(_problems(document, structure)),
    )


def _heading_to_paste(part: Part) -> str:
    if part.level < BOLD_LEVEL:
        return f"{'#' * part.level} {part.title}"
    return f"**{part.title}**" if part.level == BOLD_LEVEL else part.title


def _problems(document: Document, structure: Outline) -> Iterator[tuple[int, str]]:
    for number in document.unclosed_fences:
        yield number, "this code fence is never closed, so the rest of the template is code."
    for comment in document.comments:
        if not comment.closed:
            yield comment.first, "this comment is never closed, so it hides the rest."
        elif directive := prompts.DIRECTIVE.match(comment.text):
            word = directive[1].strip()
            if word.lower() not in ("required", "optional"):
                yield comment.first, f"{quote(word)} is no directive. Use required or optional."
            elif comment in structure.preamble.comments:
                yield comment.first, "this directive has no effect. Put it under a heading."
