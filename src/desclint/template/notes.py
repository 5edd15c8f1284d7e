"""Finds the notes that let an author leave out several sections, and how far each reaches."""

from collections.abc import Iterator

from desclint.lexicon.lexicon import Lexicon
from desclint.template import prompts
from desclint.template.acts import Target
from desclint.template.evidence import Evidence, Note
from desclint.template.prompts import Sentence


def attach_notes(above: list[Sentence], sections: list[Evidence], lexicon: Lexicon) -> None:
    """`above` is what the template says above its first title."""
    for sentence, reached in _candidates(above, sections, lexicon):
        if reached:
            note = Note(sentence.text, not _calls_optional(sentence, lexicon))
            for section in reached:
                section.note = section.note or note


def _candidates(
    above: list[Sentence], sections: list[Evidence], lexicon: Lexicon
) -> Iterator[tuple[Sentence, list[Evidence]]]:
    for sentence in above:
        yield sentence, _reach(sentence, lexicon, None, sections, sections)
    for index, section in enumerate(sections):
        part, later = section.part, sections[index + 1 :]
        # A title with nothing under it may be a note in large letters.
        if part.is_bare and (part.is_page_title or not part.children):
            title = Sentence(part.title, section.title, part.line.number, True, True, False)
            if index == 0 and _reach(title, lexicon, None, sections, later):
                yield title, sections
        prompt = prompts.read(part, lexicon, with_footer=True) if part.footer else section.prompt
        for sentence in prompt:
            is_past_rule = any(line.number < sentence.line for line in part.footer[:1])
            owner = None if part.is_page_title or is_past_rule else section
            yield sentence, _reach(sentence, lexicon, owner, sections, later)


def _reach(
    sentence: Sentence,
    lexicon: Lexicon,
    owner: Evidence | None,
    sections: list[Evidence],
    later: list[Evidence],
) -> list[Evidence]:
    """Return the sections that may go. A sentence that stands apart has no `owner`."""
    is_its_prompt = (
        owner is not None
        and not owner.part.boxes
        and (sentence.opens or lexicon.opens_with(sentence.text, "if_relevant"))
    )
    targets = _lets_go(sentence, lexicon, is_its_prompt)
    if "sections" in targets or ("anything" in targets and owner is None):
        if owner and (owner.children or owner.part.boxes):
            # Above a list of boxes it is about them. Below it, about what follows or else all.
            is_past = not owner.children and owner.part.boxes[-1].number < sentence.line
            return (later or sections) if is_past else owner.children
        return sections
    if "later" in targets or ("following" in targets and sentence.closes):
        return owner.children if owner and owner.children else later
    return later[:1] if "next" in targets and sentence.closes else []


def _lets_go(sentence: Sentence, lexicon: Lexicon, is_a_prompt: bool) -> set[Target | None]:
    """Return what the sentence lets the author leave out."""
    clauses = sentence.clauses
    targets = {c.target for c in clauses if c.act == "permit"}
    targets |= {c.target for c in clauses if c.act == "reserve"} & {"following", "later"}
    insists = any(c.act in ("keep", "demand") or c.wants_nothing_stated for c in clauses)
    if sentence.is_question or insists or targets & {"sections", "later", "next"}:
        return targets
    if sentence.is_conditional and any(clause.target == "later" for clause in clauses):
        return targets | {"following"}
    # "Fill in the sections that apply" leaves a choice without saying so. A section's own "List
    # the affected sections, if applicable" hedges only itself.
    is_hedged = any(c.target == "sections" and c.condition == "relevance" for c in clauses)
    return targets | {"sections"} if is_hedged and not is_a_prompt else targets


def _calls_optional(sentence: Sentence, lexicon: Lexicon) -> bool:
    """Are they optional outright, with no condition or exception that keeps the summary?"""
    tokens = lexicon.prompts.tag_text(sentence.text)
    says_optional = any(token.tags == ("optional",) for token in tokens)
    return says_optional and all(c.condition in (None, "invitation") for c in sentence.clauses)
