"""Judges a description: text and a policy in, a report out."""

from collections.abc import Iterator

from desclint.document.bots import bot_lines
from desclint.document.reader import read
from desclint.errors import DesclintError
from desclint.policy.conditions import applicability, skip_reason
from desclint.policy.ignoring import ignored_lines
from desclint.policy.model import Layout, Policy
from desclint.pull_request import PullRequest
from desclint.report import Finding, Report, SectionReport, skipped_report
from desclint.rules import RULES
from desclint.rules.base import Case, Check, Problem
from desclint.sections.description import Description, read_description
from desclint.wording import quote


def lint(body: str | None, policy: Policy, pull_request: PullRequest | None = None) -> Report:
    """Judge a description. Raises DesclintError if that is not possible."""
    if not isinstance(body, str | None):
        raise DesclintError(f"a description must be a str or None, not {type(body).__name__}.")
    facts = pull_request or PullRequest()
    if skipped := skip_reason(policy.skip, facts):
        return skipped_report(skipped, policy.basis(None))
    layout, description = read_against(body or "", policy)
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


def read_against(body: str, policy: Policy) -> tuple[Layout, Description]:
    """Read a description by whichever of the policy's templates it follows best."""
    document = read(body)
    markers = frozenset().union(*(layout.template.markers for layout in policy.layouts))
    document = document.without(
        bot_lines(document, markers) | ignored_lines(document, policy.ignore)
    )

    def fit(index: int) -> tuple[int, int]:
        found = len({match.section for match in matches[index]})
        absent = len(policy.layouts[index].template.sections) - found
        # With nothing to go on, the first template applies, and not the least demanding one.
        return (found, -absent) if found else (0, 0)

    matches = [layout.matcher.find(document.lines) for layout in policy.layouts]
    best = max(range(len(matches)), key=fit)
    layout = policy.layouts[best]
    return layout, read_description(document, layout.template, matches[best])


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


def _run_rules(case: Case) -> Iterator[Finding]:
    problems: list[tuple[str, Problem]] = [
        (rule.name, problem)
        for rule in RULES.values()
        if case.policy.severity(rule.name) != "off"
        for problem in rule.check(case)
    ]
    order = {id(check): index for index, check in enumerate(case.checks)}
    problems.sort(key=lambda pair: order.get(id(pair[1].check), -1))
    for name, (check, line, message, hint) in problems:
        severity = (check and check.requirement.severity) or case.policy.severity(name)
        if severity != "off":
            title = check.located.section.title if check else None
            yield Finding(name, severity, title, line, message, hint)
