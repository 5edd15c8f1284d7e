"""Judges a description: text and a policy in, a report out."""

from functools import partial
from typing import NamedTuple

from desclint.description.claims import claims_in
from desclint.description.excerpt import excerpt_of
from desclint.description.model import Answer, Description, Located, Piece
from desclint.engine.findings import apply_rules
from desclint.engine.pipeline import read_against
from desclint.engine.report import Report, SectionReport, skipped_report
from desclint.errors import DesclintError
from desclint.policy.conditions import layout_doubt, narrowed, skip_doubt, skip_reason, waiver
from desclint.policy.model import Layout, Policy, Requirement
from desclint.policy.pull_request import PullRequest, Written, checked
from desclint.rules.base import WHOLE, Case, Check
from desclint.rules.finding import Finding
from desclint.template.boilerplate import ticked_boxes
from desclint.template.model import Section, Status
from desclint.template.tiers import blocks


class Judged(NamedTuple):
    """A report, with what it was made from."""

    text: str
    report: Report
    layout: Layout
    description: Description


def lint(body: str | None, policy: Policy, pull_request: PullRequest | None = None) -> Report:
    """Judge a description. Raises DesclintError if that is not possible."""
    if not isinstance(body, str | None):
        raise DesclintError(f"a description must be a str or None, not {type(body).__name__}.")
    if not isinstance(policy, Policy):
        raise DesclintError(
            f"policy must be a Policy, not {type(policy).__name__}. Make one with "
            "Policy.from_template(text), Policy.load(path) or Policy.discover(folder)."
        )
    judged = judge(body or "", policy, checked(pull_request))
    return judged if isinstance(judged, Report) else judged.report


def judge(body: str, policy: Policy, facts: PullRequest) -> Judged | Report:
    """Return the bare report of a description that is skipped."""
    # What can be skipped unread is, since its text may be past a limit.
    skipped = skip_reason(policy, facts, Written(body))
    written = Written(body) if skipped else written_in(body, policy)
    if written.ticked:
        skipped = skip_reason(policy, facts, written)
    if skipped:
        return skipped_report(skipped, policy.basis(None))
    policy = narrowed(policy, facts, written)
    layout, description = read_against(body, policy, facts.title, facts.head)
    return Judged(body, _report(description, layout, policy, facts, written), layout, description)


def written_in(body: str, policy: Policy) -> Written:
    """Find the ticked boxes, if a condition asks. They can choose the template, so come first."""
    if not any(condition.ticked for condition in policy.conditions):
        return Written(body)
    layout, description = read_against(body, policy)
    ticked = {"": ticked_boxes(description.document.lines, layout.template.text)}
    for located in description.sections:
        boxes = ticked_boxes(located.lines, layout.template.text)
        ticked.setdefault(located.section.title, []).extend(boxes)
    return Written(body, ticked)


def _report(
    description: Description, layout: Layout, policy: Policy, facts: PullRequest, written: Written
) -> Report:
    notes = [policy.caveat, *(layout_doubt(each, facts, written) for each in policy.layouts)]
    asked = list(zip(description.sections, layout.requirements, strict=True))
    if policy.description:
        asked.append((_as_one_section(description, policy.description), policy.description))
    checks = []
    for located, requirement in asked:
        waived = waiver(requirement, facts, written)
        check = Check(located, requirement, not waived, bool(waived and waived.is_certain))
        checks.append(check)
        if waived:
            name = "The policy for the whole description" if check.id == WHOLE else check.name
            notes.append(f"{name} is not enforced: {waived.reason}.")
    whole = checks.pop() if policy.description else None
    if policy.title and facts.title is None:
        notes.append("The title is not checked: it is not known.")
    claims = [] if policy.severity("unbacked-claim") == "off" else list(claims_in(description))
    case = Case(description, checks, layout.template, policy, facts, whole, claims)
    findings, blocked_from = apply_rules(case)
    notes.append(skip_doubt(policy, facts, written, fails=bool(findings)))
    sections = [_summarise(check.located, check.required, case) for check in checks]
    fits = len(policy.layouts) == 1 or any(located.line for located in description.sections)
    would_fail = blocked_from is not None and blocks(blocked_from, policy.require)
    return Report(
        sections,
        findings,
        list(filter(None, notes)),
        policy.basis(layout, fits),
        is_fixable=fits and _is_fixable(findings, checks, description),
        wants_changed_files=bool(claims) and facts.changed_files is None,
        blocked_from=blocked_from,
        is_spared=would_fail and policy.mode == "warn",
        opening=_opening(case),
    )


def _is_fixable(findings: list[Finding], checks: list[Check], description: Description) -> bool:
    """Tell without a trial, which would take several times as long as the check."""
    document, rules = description.document, {finding.rule for finding in findings}
    if "misplaced-answer" in rules or document.is_escaped:
        return bool(findings)
    # No heading is added while the author's own may be hidden.
    if document.is_left_open:
        return False
    is_lacking = any(check.is_asked and check.located.status == "missing" for check in checks)
    return is_lacking and bool(rules & {"missing-section", "empty-description"})


def _as_one_section(description: Description, asked: Requirement) -> Located:
    # A line may answer two sections, and counts once.
    pieces = {(p.line.number, p.text): p for answer in description.answers for p in answer.pieces}
    # A forge's link to the issue is no answer alone, but the description does hold it.
    for line, dropped in description.document.dropped if pieces else ():
        if dropped.reason == "closing line" and (asked.contains or asked.pattern):
            pieces[line.number, line.text] = Piece(line, line.text)
    answer = Answer(tuple(sorted(pieces.values(), key=lambda piece: piece.line.number)))
    status: Status = "filled" if answer.exists else "empty"
    section = Section(id=WHOLE, title="", role="required", reason="", heading="")
    lines = description.document.lines
    return Located(section=section, status=status, line=1, end=None, lines=lines, answer=answer)


def _summarise(located: Located, required: bool, case: Case) -> SectionReport:
    return SectionReport.deferred(
        partial(excerpt_of, located, case.description, case.template),
        title=located.section.title,
        role=located.section.role,
        required=required,
        status=located.status,
        line=located.line,
        question=located.section.question,
    )


def _opening(case: Case) -> SectionReport | None:
    if any(section.question == "summary" for section in case.template.sections):
        return None
    answer = case.description.preamble
    section = Section(WHOLE, "Summary", "optional", "", "", question="summary")
    status: Status = "filled" if answer.exists else "missing"
    located = Located(section, status, None, None, [], answer, is_misplaced=True)
    return _summarise(located, False, case)
