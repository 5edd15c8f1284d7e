"""Judges a description: text and a policy in, a report out."""

from collections.abc import Iterator
from dataclasses import replace

from desclint.description.answers import Answer
from desclint.description.claims import claims_in
from desclint.description.reading import Description, Located
from desclint.engine.reading import read_against
from desclint.engine.report import Report, SectionReport, skipped_report
from desclint.errors import DesclintError
from desclint.policy.conditions import (
    layout_doubt,
    narrowed,
    skip_doubt,
    skip_reason,
    waiver,
)
from desclint.policy.model import ADVISORY_RULES, Level, Policy
from desclint.policy.pull_request import PullRequest, Ticked, checked
from desclint.rules import RULES
from desclint.rules.base import WHOLE, Case, Check, Problem
from desclint.rules.finding import Finding
from desclint.template.model import Section, Status


def lint(body: str | None, policy: Policy, pull_request: PullRequest | None = None) -> Report:
    """Judge a description. Raises DesclintError if that is not possible."""
    if not isinstance(body, str | None):
        raise DesclintError(f"a description must be a str or None, not {type(body).__name__}.")
    if not isinstance(policy, Policy):
        raise DesclintError(
            f"policy must be a Policy, not {type(policy).__name__}. Make one with "
            "Policy.from_template(text), Policy.load(path) or Policy.discover(folder)."
        )
    body, facts = body or "", checked(pull_request)
    # What can be skipped unread is, since its text may be past a limit.
    skipped = skip_reason(policy, facts, body)
    ticked = None if skipped else ticked_in(body, policy)
    if ticked:
        skipped = skip_reason(policy, facts, body, ticked)
    if skipped:
        return skipped_report(skipped, policy.basis(None))
    return _judge(body, narrowed(policy, facts, ticked), facts, ticked)


def ticked_in(body: str, policy: Policy) -> Ticked:
    """Return the ticked boxes, if a condition asks. They can choose the template, so come first."""
    if not any(condition.ticked for condition in policy.conditions):
        return None
    from desclint.policy.boxes import ticked_boxes  # Few policies need it.

    layout, description = read_against(body, policy)
    ticked = {"": ticked_boxes(description.document.lines, layout.template)}
    for located in description.sections:
        boxes = ticked_boxes(located.lines, layout.template)
        ticked.setdefault(located.section.title, []).extend(boxes)
    return ticked


def _judge(body: str, policy: Policy, facts: PullRequest, ticked: Ticked) -> Report:
    layout, description = read_against(body, policy, facts.title, facts.head)
    notes = [layout_doubt(candidate, facts, ticked) for candidate in policy.layouts]
    asked = list(zip(description.sections, layout.requirements, strict=True))
    if policy.description:
        asked.append((_as_one_section(description), policy.description))
    checks = []
    for located, requirement in asked:
        waived = waiver(requirement, facts, ticked)
        check = Check(located, requirement, not waived, bool(waived and waived.is_certain))
        checks.append(check)
        if waived:
            name = "The policy for the whole description" if check.id == WHOLE else check.name
            notes.append(f"{name} is not enforced: {waived.reason}.")
    whole = checks.pop() if policy.description else None
    if policy.title and facts.title is None:
        notes.append("The title is not checked: it is not known.")
    pieces = (piece for answer in description.answers for piece in answer.pieces)
    is_weighed = policy.severity("unbacked-claim") != "off"
    claims = list(claims_in(pieces, description.document.lines)) if is_weighed else []
    findings = _findings(Case(description, checks, layout.template, policy, facts, whole, claims))
    notes.append(skip_doubt(policy, facts, body, ticked, fails=bool(findings)))
    sections = [_summarise(check) for check in checks]
    fits = len(policy.layouts) == 1 or any(located.line for located in description.sections)
    return Report(
        sections,
        findings,
        list(filter(None, notes)),
        policy.basis(layout, fits),
        is_fixable=fits and _is_fixable(findings, checks, description),
        wants_changed_files=bool(claims) and facts.changed_files is None,
    )


def _is_fixable(findings: list[Finding], checks: list[Check], description: Description) -> bool:
    """Tell without a trial, which would take several times as long as the check."""
    document, rules = description.document, {finding.rule for finding in findings}
    if "misplaced-answer" in rules or any(why.reason == "escaped" for _, why in document.dropped):
        return bool(findings)
    # No heading is added while the author's own may be hidden.
    is_open = document.unclosed_fences or not all(comment.closed for comment in document.comments)
    is_lacking = any(check.is_asked and check.located.status == "missing" for check in checks)
    return is_lacking and not is_open and bool(rules & {"missing-section", "empty-description"})


def _as_one_section(description: Description) -> Located:
    # A line may answer two sections, and counts once.
    pieces = {(p.line.number, p.text): p for answer in description.answers for p in answer.pieces}
    answer = Answer(tuple(sorted(pieces.values(), key=lambda piece: piece.line.number)))
    status: Status = "filled" if answer.exists else "empty"
    section = Section(id=WHOLE, title="", role="required", reason="", heading="")
    lines = description.document.lines
    return Located(section=section, status=status, line=1, end=None, lines=lines, answer=answer)


def _summarise(check: Check) -> SectionReport:
    section, located = check.located.section, check.located
    return SectionReport(
        section.title, section.role, check.required, located.status, located.line, section.question
    )


def _findings(case: Case) -> list[Finding]:
    found = list(_run_rules(case))
    if all(finding.rule != "empty-description" for finding, _ in found):
        return [finding for finding, _ in found]
    # One cause, one finding. Unless the policy says how grave, it is as grave as those it replaces.
    nothing, *others = (finding for finding, check in found if check is None)
    replaced = {finding.severity for finding, check in found if check is not None}
    is_required = any(check.required for check in case.checks)
    if is_required and replaced == {"warning"} and nothing.rule not in dict(case.policy.levels):
        nothing = replace(nothing, severity="warning")
    return [nothing, *others]


def _severity(rule: str, check: Check | None, policy: Policy) -> Level:
    level, of_section = policy.severity(rule), check and check.requirement.severity
    # `severity: error` says that a section must be answered, and a misplaced or thin one is.
    if rule in ADVISORY_RULES and of_section == "error":
        return level
    level = of_section or level
    return "warning" if level == "error" and check and check.requirement.expected else level


def _run_rules(case: Case) -> Iterator[tuple[Finding, Check | None]]:
    problems: list[tuple[str, Problem]] = [
        (name, problem)
        for name, rule in RULES.items()
        if case.policy.severity(name) != "off"
        for problem in rule.check(case)
    ]
    problems.sort(key=lambda pair: pair[1].check.id if pair[1].check else WHOLE)
    for name, (check, line, message, hint) in problems:
        severity = _severity(name, check, case.policy)
        if severity != "off":
            section = check.located.section if check and check.id != WHOLE else None
            title, section_id = (section.title, section.id) if section else (None, None)
            yield Finding(name, severity, title, line, message, hint, section_id=section_id), check
