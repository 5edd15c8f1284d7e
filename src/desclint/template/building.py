"""Reads a pull-request template."""

from collections.abc import Collection, Iterator

from desclint.document.landmarks import Landmarks
from desclint.document.model import Document, Kind
from desclint.document.origin import Origin
from desclint.document.reader import read, split_lines, without_margin
from desclint.lexicon.choosing import lacks_lexicon, languages_of
from desclint.lexicon.lexicon import Lexicon, lexicon_of
from desclint.template import boilerplate, prompts
from desclint.template.evidence import Evidence, gather
from desclint.template.model import DIRECTIVES, Template
from desclint.template.notes import attach_notes
from desclint.template.outline import Outline, outline
from desclint.template.prompts import Sentence
from desclint.template.sections import sections_of
from desclint.template.topics import DESCRIBING
from desclint.text import words
from desclint.text.phrasing import join, quote


def read_template(text: str, origin: Origin | None = None, named: Collection[str] = ()) -> Template:
    """`named` has the keys of plain lines that a policy calls sections."""
    margin = _margin_of(text)
    text = without_margin(text, margin)
    document = _with_bracketed_prompts(read(text))
    vocabulary = _words_of(document)
    lexicon = lexicon_of(languages_of(vocabulary))
    structure = outline(document, lexicon, named)
    preamble, evidence = structure.preamble, gather(structure, lexicon)
    above = prompts.read(preamble, lexicon)
    wants_opening_text = _wants_opening_text(above, evidence, lexicon)
    attach_notes(above, evidence, lexicon)
    lines = [line for part in (preamble, *structure.parts) for line in part.lines + part.footer]
    return Template(
        origin,
        text,
        tuple(sections_of(evidence, lacks_lexicon(vocabulary), wants_opening_text)),
        boilerplate.of_template(lines, document, lexicon),
        boilerplate.of_section(preamble.lines, preamble.comments, lexicon),
        Landmarks.of(document, (part.line for part in structure.parts)),
        lexicon,
        wants_opening_text,
        margin,
        tuple(_problems(document, structure)),
    )


def _margin_of(text: str) -> str:
    """Indented as a whole, a file would be one block of code."""
    written = [line for line in split_lines(text.removeprefix("\ufeff")) if line.strip()]
    if len(written) > 2 and any(line.startswith(("    ##", "\t##")) for line in written):
        del written[0]  # A paste often loses the first line's indentation.
    margin = min((line[: -len(line.lstrip(" \t"))] for line in written), key=len, default="")
    return margin if len(margin.expandtabs(4)) >= 4 else ""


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


def _wants_opening_text(above: list[Sentence], evidence: list[Evidence], lexicon: Lexicon) -> bool:
    under_title = evidence[0].prompt if evidence and evidence[0].part.is_page_title else []
    return any(
        clause.act in ("ask", "demand") and not clause.condition
        for sentence in above + under_title
        if any(token.means(*DESCRIBING) for token in lexicon.titles.tag_text(sentence.text))
        for clause in sentence.clauses
    )


def _problems(document: Document, structure: Outline) -> Iterator[tuple[int, str]]:
    for number in document.unclosed_fences:
        yield number, "this code fence is never closed, so the rest of the template is code."
    for comment in document.comments:
        if not comment.closed:
            yield comment.first, "this comment is never closed, so it hides the rest."
        elif (word := prompts.directive_in(comment)) is not None:
            if word.lower() not in DIRECTIVES:
                yield comment.first, f"{quote(word)} is no directive. Use {join(DIRECTIVES, 'or')}."
            elif comment in structure.preamble.comments:
                yield comment.first, "this directive has no effect. Put it under a heading."
