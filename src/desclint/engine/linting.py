"""Judges a description: text and a policy in, a report out."""

from collections.abc import Iterator

from desclint.engine.reading import read_against
from desclint.engine.report import Report, SectionReport, skipped_report
from desclint.errors import DesclintError
from desclint.policy.conditions import applicability, skip_reason
from desclint.policy.model import Level, Policy
from desclint.policy.pull_request import PullRequest
from desclint.rules import RULES
from desclint.rules.base import Case, Check, Problem
from desclint.rules.finding import Finding
from desclint.text.phrasing import quote


def lint(body: str | None, policy: Policy, pull_request: PullRequest | None = None) -> Report:
    """Judge a description. Raises DesclintError if that is not possible."""
    if not isinstance(body, str | None):
        raise DesclintError(f"a description must be a str or None, not {type(body).__name__}.")
    facts = pull_request or PullRequest()
    if skipped := skip_reason(policy.skip, facts):
        return skipped_report(skipped, policy.basis(None))
    layout, description = read_against(body or "", policy, facts.title)
    checks, notes = [], []
    for located, requirement in zip(description.sections, layout.requirements, strict=True):
        objection = applicability(requirement, facts)
        checks.append(Check(located, requirement, applies=objection is None))
        if objection:
            notes.append(f"{quote(located.section.name)} is not enforced: {objection}.")
    if policy.title and facts.title is None:
        notes.append("The title is not checked: it is not known.")
    case = Case(description, checks, layout.template, policy, facts)
    return Report(
        [_summarise(check) for check in checks], _findings(case), notes, policy.basis(layout)
    )


def _summarise(check: Check) -> SectionReport:
    section, located = check.located.section, check.located
    return SectionReport(section.title, section.role, check.required, located.status, located.line)


def _findings(case: Case) -> list[Finding]:
    findings = list(_run_rules(case))
    if all(finding.rule != "empty-description" for finding in findings):
        return findings
    # One cause, one finding. Unless the policy says how grave, it is as grave as those it replaces.
    nothing, *others = (finding for finding in findings if finding.section is None)
    replaced = {finding.severity for finding in findings if finding.section is not None}
    if replaced == {"warning"} and nothing.rule not in dict(case.policy.levels):
        nothing = nothing._replace(severity="warning")
    return [nothing, *others]


def _severity(rule: str, check: Check | None, policy: Policy) -> Level:
    level, of_section = policy.severity(rule), check and check.requirement.severity
    # `severity: error` says that a section must be answered, and a misplaced answer is one.
    if rule == "misplaced-answer" and of_section == "error":
        return level
    return of_section or level


def _run_rules(case: Case) -> Iterator[Finding]:
    problems: list[tuple[str, Problem]] = [
        (rule.name, problem)
        for rule in RULES.values()
        if case.policy.severity(rule.name) != "off"
        for problem in rule.check(case)
    ]
    problems.sort(key=lambda pair: pair[1].check.id if pair[1].check else -1)
    for name, (check, line, message, hint) in problems:
        severity = _severity(name, check, case.policy)
        if severity != "off":
            title, section_id = (check.located.section.title, check.id) if check else (None, None)
            yield Finding(name, severity, title, line, message, hint, section_id=section_id)
