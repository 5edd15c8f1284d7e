"""The rule for what blocks: what changed, why, and how it was tested. Other questions warn."""

from typing import get_args

from desclint.template.model import Question, Require, Role, Section

_CORE: dict[Question | None, str] = {
    "why": "it asks why the change is made",
    "what": "it asks what changed",
    "test": "it asks how the change was tested",
}
LEVELS: tuple[Require, ...] = get_args(Require)  # from the mildest to the strictest


def asking(section: Section, question: Question | None) -> Section:
    """Say what a section asks. If it is a plain question, its role follows from that."""
    if section.tier is None or section.directive:
        return section._replace(question=question)
    tier: Require = "all"
    reason = "it asks about neither the change nor its tests"
    if question == "summary":
        tier, reason = "summary", "it is the summary"
    elif question in _CORE:
        tier, reason = "core", _CORE[question]
    role: Role = "expected" if tier == "all" else "required"
    return section._replace(question=question, tier=tier, role=role, reason=reason)


def in_doubt(section: Section, reason: str) -> Section:
    return section._replace(tier="all", role="expected", reason=reason)


def blocks(tier: Require, require: Require) -> bool:
    return LEVELS.index(tier) <= LEVELS.index(require)


def at_level(section: Section, require: Require) -> Section:
    if section.tier is None or blocks(section.tier, require) == (section.role == "required"):
        return section
    role: Role = "required" if blocks(section.tier, require) else "expected"
    return section._replace(role=role, reason=f"the policy says `require: {require}`")
