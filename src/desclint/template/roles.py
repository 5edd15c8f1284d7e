"""Decides what a template lets go or insists on. The first cue that applies settles it."""

from collections.abc import Callable
from typing import NamedTuple

from desclint.template import cues
from desclint.template.evidence import Evidence
from desclint.template.model import Role
from desclint.template.outline import Part
from desclint.text.phrasing import quote


class Cue(NamedTuple):
    reason: Callable[[Evidence], str | None]
    role: Role
    covers_children: bool = False  # the sections under it are optional


class Decision(NamedTuple):
    role: Role
    reason: str
    covers_children: bool = False


# What a section says of itself outweighs its parent.
OWN_WORDS = (
    Cue(cues.page_title, "info"),
    Cue(cues.checkboxes, "checklist", covers_children=True),
    Cue(cues.optional_title, "optional", covers_children=True),
    Cue(cues.left_to_others, "optional", covers_children=True),
    Cue(cues.permission, "optional", covers_children=True),
    Cue(cues.marked_required, "required"),
)
CIRCUMSTANCES = (
    Cue(cues.mere_parent, "info"),
    Cue(cues.note_for_several, "optional"),
    Cue(cues.notice, "info"),
    Cue(cues.checklist_title, "checklist", covers_children=True),
    Cue(cues.side_matter, "optional", covers_children=True),
    Cue(cues.default_answer, "optional"),
    Cue(cues.conditional_prompt, "optional", covers_children=True),
)


def decide(sections: list[Evidence]) -> list[Decision | None]:
    """None stands for a plain question, whose role follows from what it asks."""
    decisions: list[Decision | None] = []
    covering: dict[Part | None, Role] = {}
    for section in sections:
        decision = (
            _directed(section)
            or _first(OWN_WORDS, section)
            or _inherited(section, covering.get(section.part.parent))
            or _first(CIRCUMSTANCES, section)
        )
        decisions.append(decision)
        if decision and not section.part.is_page_title:
            is_side_group = decision.role == "info" and section.part.name.side_topics
            if decision.covers_children or is_side_group:
                covering[section.part] = decision.role
    return decisions


def _directed(section: Evidence) -> Decision | None:
    if role := section.directive:
        return Decision(
            role, f"the template marks it <!-- desclint: {role} -->", role == "optional"
        )
    return None


def _first(table: tuple[Cue, ...], section: Evidence) -> Decision | None:
    for cue in table:
        if reason := cue.reason(section):
            return Decision(cue.role, reason, cue.covers_children)
    return None


def _inherited(section: Evidence, parents_role: Role | None) -> Decision | None:
    parent = section.part.parent
    if parent is None or parents_role is None:
        return None
    # With uneven heading levels, a main section can end up under a checklist by accident.
    if section.is_plain_summary or (section.is_essential and parents_role != "optional"):
        return None
    return Decision("optional", f"it is part of {quote(parent.title)}", covers_children=True)
