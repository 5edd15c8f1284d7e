"""Decides which sections a template requires. The first cue that applies settles it."""

from collections.abc import Callable
from typing import NamedTuple

from desclint.template import prompt_cues, structure_cues, title_cues
from desclint.template.evidence import Evidence
from desclint.template.model import Role
from desclint.template.part import Part
from desclint.text.phrasing import quote


class Cue(NamedTuple):
    reason: Callable[[Evidence], str | None]
    role: Role
    covers_children: bool = False  # the sections under it are optional


class Verdict(NamedTuple):
    role: Role
    reason: str
    cue: Cue | None = None


# What a section says of itself outweighs its parent.
OWN_WORDS = (
    Cue(prompt_cues.directed_required, "required"),
    Cue(prompt_cues.directed_optional, "optional", covers_children=True),
    Cue(structure_cues.page_title, "info"),
    Cue(structure_cues.checkboxes, "checklist", covers_children=True),
    Cue(title_cues.placeholder, "optional"),
    Cue(title_cues.optional_title, "optional", covers_children=True),
    Cue(prompt_cues.left_to_others, "optional", covers_children=True),
    Cue(structure_cues.left_to_a_bot, "optional"),
    Cue(prompt_cues.permission, "optional", covers_children=True),
    Cue(title_cues.called_required, "required"),
    Cue(prompt_cues.demand, "required"),
)
CIRCUMSTANCES = (
    Cue(structure_cues.one_of_several_forms, "optional", covers_children=True),
    Cue(structure_cues.alternatives, "required", covers_children=True),
    Cue(structure_cues.mere_parent, "info"),
    Cue(prompt_cues.note_for_several, "optional"),
    Cue(structure_cues.sample_entry, "optional"),
    Cue(structure_cues.among_kinds_of_change, "optional"),
    Cue(structure_cues.folded_away, "optional"),
    Cue(structure_cues.minor_row, "optional"),
    Cue(title_cues.notice, "info"),
    Cue(title_cues.checklist, "checklist", covers_children=True),
    Cue(title_cues.one_kind_of_change, "optional", covers_children=True),
    Cue(title_cues.pictures, "optional", covers_children=True),
    Cue(title_cues.for_reviewers, "optional", covers_children=True),
    Cue(title_cues.catch_all, "optional", covers_children=True),
    Cue(structure_cues.already_answered, "optional"),
    Cue(prompt_cues.answer_either_way, "required"),
    Cue(prompt_cues.only_after_a_yes, "optional", covers_children=True),
    Cue(prompt_cues.any_issue, "optional"),
    Cue(prompt_cues.link_to_docs, "optional"),
    Cue(prompt_cues.main_question, "required"),
    Cue(prompt_cues.question_in_title, "required"),
    Cue(prompt_cues.conditional_prompt, "optional", covers_children=True),
    Cue(title_cues.occasional_subject, "optional", covers_children=True),
    Cue(title_cues.one_area, "optional", covers_children=True),
    Cue(title_cues.introduction, "info"),
    Cue(title_cues.statement, "info"),
    Cue(prompt_cues.only_reminds, "info"),
    Cue(prompt_cues.asks_nothing, "info"),
    Cue(prompt_cues.side_matter_in_prompt, "optional", covers_children=True),
    Cue(prompt_cues.not_marked_required, "optional"),
    Cue(structure_cues.remark_among_headings, "optional"),
)
_BY_DEFAULT = Verdict("required", "nothing says that it may be skipped")
_UNREAD = "desclint does not know the template's language, so "


def decide(sections: list[Evidence], lacks_lexicon: bool) -> list[Verdict]:
    verdicts: list[Verdict] = []
    covering: dict[Part | None, Role] = {}
    for section in sections:
        inherited = _inherited(section, covering.get(section.part.parent))
        verdict = _first(OWN_WORDS, section) or inherited or _first(CIRCUMSTANCES, section)
        verdict = verdict or _BY_DEFAULT
        verdicts.append(verdict)
        is_side_group = verdict.role == "info" and bool(
            section.part.name.side_topics - {"category"}
        )
        covers = verdict is inherited or (verdict.cue and verdict.cue.covers_children)
        if (covers or is_side_group) and not section.part.is_page_title:
            covering[section.part] = verdict.role
    return _only_the_summary(sections, verdicts) if lacks_lexicon else verdicts


def _first(table: tuple[Cue, ...], section: Evidence) -> Verdict | None:
    for cue in table:
        if reason := cue.reason(section):
            return Verdict(cue.role, reason, cue)
    return None


def _inherited(section: Evidence, parents_role: Role | None) -> Verdict | None:
    parent = section.part.parent
    if parent is None or parents_role is None:
        return None
    # With uneven heading levels, a main section can end up under a checklist by accident.
    if section.is_plain_summary or (section.is_essential and parents_role != "optional"):
        return None
    return Verdict("optional", f"it is part of {quote(parent.title)}")


def _only_the_summary(sections: list[Evidence], verdicts: list[Verdict]) -> list[Verdict]:
    """Conditions are invisible here, so only the first section that asks for words is required."""
    unsure = [
        index
        for index, verdict in enumerate(verdicts)
        if verdict is _BY_DEFAULT
        or (verdict.cue and verdict.cue.reason is prompt_cues.asks_nothing)
    ]
    first = min(
        unsure,
        key=lambda i: (not sections[i].is_summary, "issue" in sections[i].topics),
        default=None,
    )
    chosen = Verdict("required", f"{_UNREAD}it takes the first question for the summary")
    other = Verdict("optional", f"{_UNREAD}it cannot see when this applies")
    return [
        chosen if index == first else other if index in unsure else verdict
        for index, verdict in enumerate(verdicts)
    ]
