"""Applies the rules, and decides how grave each finding is."""

from dataclasses import replace
from typing import NamedTuple

from desclint.policy.model import ADVISORY_RULES, Level
from desclint.rules import RULES
from desclint.rules.base import WHOLE, Case, Check, Problem
from desclint.rules.finding import Finding
from desclint.template.model import Require
from desclint.template.tiers import LEVELS

_WOULD_BLOCK = "This would block, but the policy only warns."


class _Graded(NamedTuple):
    finding: Finding
    blocks_from: Require | None  # the mildest `require` under which it is an error


def apply_rules(case: Case) -> tuple[list[Finding], Require | None]:
    """Return the findings, and the mildest `require` under which any would block."""
    problems = [
        (name, problem)
        for name, rule in RULES.items()
        if case.policy.severity(name) != "off"
        for problem in rule.check(case)
    ]
    problems.sort(key=lambda pair: pair[1].check.id if pair[1].check else WHOLE)
    graded = [(each, p.check) for name, p in problems if (each := _graded(name, p, case))]
    kept = _one_for_each_cause(graded, case)
    findings = [each.finding for each in kept]
    if case.policy.mode == "warn":
        findings = list(map(_as_warning, findings))
    levels = (each.blocks_from for each in kept if each.blocks_from)
    return findings, min(levels, key=LEVELS.index, default=None)


def _graded(rule: str, problem: Problem, case: Case) -> _Graded | None:
    check, line, message, hint = problem
    level = _level(rule, check, case)
    if level == "off":
        return None
    section = check.located.section if check and check.id != WHOLE else None
    title, section_id = (section.title, section.id) if section else (None, None)
    tier = section.tier if section else None
    blocks_from = (tier or "summary") if level == "error" else None
    if check and check.requirement.expected:
        level, blocks_from = "warning", tier and blocks_from
    return _Graded(
        Finding(rule, level, title, line, message, hint, section_id=section_id), blocks_from
    )


def _level(rule: str, check: Check | None, case: Case) -> Level:
    level, of_section = case.policy.severity(rule), check and check.requirement.severity
    # `severity: error` says that a section must be answered, and a misplaced or thin answer is one.
    if rule in ADVISORY_RULES and of_section == "error":
        return level
    return of_section or level


def _one_for_each_cause(graded: list[tuple[_Graded, Check | None]], case: Case) -> list[_Graded]:
    """An empty description is one finding, and not one for each section."""
    if all(each.finding.rule != "empty-description" for each, _ in graded):
        return [each for each, _ in graded]
    nothing, *others = (each for each, check in graded if check is None)
    # Unless the policy says how grave it is, it warns where the policy has all of those warn.
    replaced = [each.blocks_from for each, check in graded if check and check.required]
    if replaced and not any(replaced) and nothing.finding.rule not in dict(case.policy.levels):
        nothing = _Graded(replace(nothing.finding, severity="warning"), None)
    return [nothing, *others]


def _as_warning(finding: Finding) -> Finding:
    if finding.severity == "warning":
        return finding
    return replace(finding, severity="warning", message=f"{finding.message} {_WOULD_BLOCK}")
