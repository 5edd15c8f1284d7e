"""Reads a pull-request template."""

from collections.abc import Collection, Iterator

from desclint.document.landmarks import Landmarks
from desclint.document.model import Document, Kind
from desclint.document.origin import Origin
from desclint.document.reader import read
from desclint.lexicon.choosing import lacks_lexicon, languages_of
from desclint.lexicon.lexicon import Lexicon, lexicon_of
from desclint.lexicon.tags import Topic
from desclint.template import boilerplate, prompt_cues, prompts, roles, structure_cues
from desclint.template.evidence import Evidence, gather
from desclint.template.model import Section, Template
from desclint.template.notes import attach_notes
from desclint.template.outline import Outline, outline
from desclint.template.part import BOLD_LEVEL, Part
from desclint.template.topics import DESCRIBING, topic_of
from desclint.text import words
from desclint.text.phrasing import quote, shorten


def read_template(text: str, origin: Origin | None = None, named: Collection[str] = ()) -> Template:
    """`named` has the keys of plain lines that a policy calls sections."""
    document = _with_bracketed_prompts(read(text))
    vocabulary = _words_of(document)
    lexicon = lexicon_of(languages_of(vocabulary))
    structure = outline(document, lexicon, named)
    evidence = gather(structure, lexicon)
    attach_notes(structure, evidence, lexicon)
    verdicts = roles.decide(evidence, lacks_lexicon(vocabulary))
    sections: list[Section] = []
    for each, verdict in zip(evidence, verdicts, strict=True):
        parent = structure.parts.index(each.part.parent) if each.part.parent else None
        section = _section(len(sections), each, verdict)
        if parent is not None:
            answers = sections[parent].is_group or structure_cues.is_part_of(each, evidence[parent])
            section = section._replace(parent=parent, answers_parent=answers)
        sections.append(section)
    preamble = structure.preamble
    lines = [line for part in (preamble, *structure.parts) for line in part.lines + part.footer]
    return Template(
        origin,
        text,
        tuple(sections),
        boilerplate.of_template(lines, document, lexicon),
        boilerplate.of_section(preamble.lines, preamble.comments, lexicon),
        Landmarks.of(document, (part.line for part in structure.parts)),
        lexicon,
        _wants_opening_text(structure, lexicon),
        tuple(_problems(document, structure)),
    )


def _with_bracketed_prompts(document: Document) -> Document:
    """Whoever fills in the form reads <Describe the change>, as they do a comment."""
    # In "Fixes #<number>", it is only a blank.
    written = {line.number for line in document.lines if line.words and not line.level}
    alone = (hidden for hidden in document.bracketed if hidden.first not in written)
    return document._replace(comments=[*document.comments, *alone])


def _words_of(document: Document) -> set[str]:
    texts = [line.text for line in document.lines if line.kind is not Kind.CODE]
    texts += [comment.text for comment in document.comments]
    return set(words.split(" ".join(w for text in texts for w in text.split() if "://" not in w)))


def _section(index: int, evidence: Evidence, verdict: roles.Verdict) -> Section:
    part, cue = evidence.part, verdict.cue and verdict.cue.reason
    request = next((sentence.text for sentence in evidence.prompt if sentence.asks), "")
    offers_a_choice = "kind" in evidence.topics or any(
        clause.act == "choose" for _, clause in evidence.clauses()
    )
    return Section(
        id=index,
        title=part.title,
        role=verdict.role,
        reason=verdict.reason,
        heading=_heading_to_paste(part),
        line=part.line.number,
        directive=verdict.role
        if cue in (prompt_cues.directed_required, prompt_cues.directed_optional)
        else None,
        is_heading=part.level < BOLD_LEVEL,
        is_list_item=bool(part.line.bullet),
        is_row=part.is_row,
        is_page_title=cue is structure_cues.page_title,
        is_group=bool(part.children)
        and (verdict.role == "info" or cue is structure_cues.alternatives),
        prompt=shorten(request, 200),
        asked_topics=_asked_topics(request, evidence.lexicon),
        boilerplate=boilerplate.of_section(
            part.lines + part.footer, part.comments, evidence.lexicon, offers_a_choice
        ),
    )


def _asked_topics(request: str, lexicon: Lexicon) -> frozenset[Topic]:
    tokens = lexicon.titles.tag_text(request)
    # Nearly every prompt speaks of "the change", and many open with "describe".
    topic = topic_of([token for token in tokens if token.means("test", "issue", "why")])
    return frozenset([topic] if topic else ())


def _wants_opening_text(structure: Outline, lexicon: Lexicon) -> bool:
    above = [structure.preamble, *(part for part in structure.parts[:1] if part.is_page_title)]
    return any(
        clause.act in ("ask", "demand") and not clause.condition
        for part in above
        for sentence in prompts.read(part, lexicon)
        if any(token.means(*DESCRIBING) for token in lexicon.titles.tag_text(sentence.text))
        for clause in sentence.clauses
    )


def _heading_to_paste(part: Part) -> str:
    if part.level < BOLD_LEVEL:
        return f"{'#' * part.level} {part.title}"
    if part.is_row:
        return f"| {part.title} | |"
    if part.line.quoted:
        return f"> {part.title}"
    return f"**{part.title}**" if part.level == BOLD_LEVEL else part.title


def _problems(document: Document, structure: Outline) -> Iterator[tuple[int, str]]:
    for number in document.unclosed_fences:
        yield number, "this code fence is never closed, so the rest of the template is code."
    for comment in document.comments:
        if not comment.closed:
            yield comment.first, "this comment is never closed, so it hides the rest."
        elif (word := prompts.directive_in(comment)) is not None:
            if word.lower() not in ("required", "optional"):
                yield comment.first, f"{quote(word)} is no directive. Use required or optional."
            elif comment in structure.preamble.comments:
                yield comment.first, "this directive has no effect. Put it under a heading."
