"""Separates what the author wrote from the rest of a section."""

from collections.abc import Iterator, Sequence
from itertools import chain

from desclint.description.model import Answer, Piece
from desclint.description.non_answers import Setting, non_answer_in
from desclint.document.model import Kind, Line
from desclint.lexicon import replies
from desclint.template.boilerplate import BRACKETS, Boilerplate, PhraseSet, box_texts, longest_at
from desclint.text import words
from desclint.text.words import Words

_STRUCTURE = (Kind.RULE, Kind.SUMMARY, Kind.TABLE_HEAD)


def find_answer(
    lines: Sequence[Line], section: Boilerplate, template: Boilerplate, title: str = ""
) -> Answer:
    setting = Setting(title, section.source, any(line.kind is Kind.RULE for line in lines))
    lines = [
        line
        for line in lines
        if not line.trailer or f"{line.trailer}:" in section.source
        # Text that touches a rule below it parses as a heading, and is still an answer.
        if line.kind not in _STRUCTURE and (line.kind is not Kind.HEADING or line.underlined)
    ]
    if not lines:
        return Answer()
    known = [section.visible, template.visible]
    if any(line.text.endswith("-->") for line in lines):
        known.append(template.commented)
    edited = _ticked(lines, template)
    if section.lines:
        edited |= _chosen(lines, section) | _restyled(lines, section)
    pieces = []
    for line, text in without_templates_words(lines, known):
        if line.text in replies.STROKES and line.text not in section.source.split():
            text = line.text
        new_target = line.box is None and not template.targets.issuperset(line.links + line.images)
        crossed_out = line.struck and not section.has_struck_text and not text
        if line in edited or new_target or crossed_out:
            is_choice = line in edited and not line.box
            pieces.append(Piece(line, text or (line.text if is_choice else "")))
        elif text:
            pieces.append(Piece(line, text))
    # A choice among the template's options is no text of the author's to judge.
    is_choice = any(piece.line in edited and piece.line.box is None for piece in pieces)
    if not is_choice and (rejected := non_answer_in(pieces, setting)):
        return Answer(rejected=rejected)
    return Answer(tuple(pieces))


def without_templates_words(
    lines: Sequence[Line], known: Sequence[PhraseSet]
) -> Iterator[tuple[Line, str]]:
    """Yield each line with what follows the template's words on it.

    The lines are read as one run of words, so it doesn't matter where they were wrapped.
    """
    run: Words = tuple(chain.from_iterable([line.words for line in lines]))
    position = end = 0
    for line in lines:
        start, end = end, end + len(line.words)
        position = max(position, start)
        while position < end and (length := longest_at(run, position, known)):
            position += length
        yield line, _words_after(line, min(position, end) - start)


def _words_after(line: Line, skip: int) -> str:
    if skip == len(line.words):
        # Code may be all punctuation.
        is_code = (
            (line.kind is Kind.CODE or line.code) and not skip and line.text.strip(".…#/-*_?` ")
        )
        return line.text if is_code else ""
    if not skip:
        return line.text
    _, _, end = list(words.spans(line.text))[skip - 1]
    return line.text[end:].lstrip(":：?？.|)] ")


def _ticked(lines: Sequence[Line], template: Boilerplate) -> set[Line]:
    if not any(line.box for line in lines):
        return set()
    already_ticked = {box.words for box in template.boxes if box.ticked}
    return {
        line
        for line, text in box_texts(lines)
        if line.box and words.split(text) not in already_ticked
    }


def _restyled(lines: Sequence[Line], section: Boilerplate) -> set[Line]:
    """Find an option that was made bold, and a suggested answer taken out of its brackets."""
    found = set()
    for line in lines:
        if line.emphasised and line.words in section.lines and line.box is None:
            is_choice = line.words in section.options or any(mark in line.text for mark in "/|")
            if is_choice and words.split(line.emphasised) not in section.emphasis:
                found.add(line)
        elif (
            section.bracketed and line.words in section.bracketed and BRACKETS.isdisjoint(line.text)
        ):
            found.add(line)
    # If every option is bold, none was chosen.
    options = [line for line in lines if line.words in section.options]
    return set() if len(options) > 1 and found.issuperset(options) else found


def _chosen(lines: Sequence[Line], section: Boilerplate) -> set[Line]:
    """Find a choice made by deleting the other options, or by taking one out of its quote."""
    if not (kept := [line for line in lines if line.words in section.options]):
        return set()
    unquoted = [line for line in kept if line.words in section.quoted_options and not line.quoted]
    if 0 < len(unquoted) < len(kept):
        return set(unquoted)
    # Several unticked boxes are a checklist that was trimmed, not a choice.
    if len(kept) > 1 and any(line.box is not None for line in kept):
        return set()
    run = f" {' '.join(word for line in lines for word in line.words)} "
    deleted = any(f" {' '.join(option)} " not in run for option in section.options)
    return set(kept) if deleted else set()
