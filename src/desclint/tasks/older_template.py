"""Excuses the sections that a template gained after a pull request was opened."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from desclint.config.loading import without_policy_file
from desclint.engine.linting import lint
from desclint.engine.report import Report
from desclint.errors import DesclintError
from desclint.forges.base import Pull
from desclint.forges.files import RemoteFolder
from desclint.policy.model import Policy
from desclint.sources.repository import File, Hosted
from desclint.template.titles import key
from desclint.text.phrasing import quote


def excuse_unseen(
    report: Report, pull: Pull, policy: Policy, places: Sequence[RemoteFolder]
) -> tuple[Report, Policy]:
    """Return the report and the policy, neither of which then requires those sections.

    If the older template cannot be learned, both stand.
    """
    lacking = {
        finding.section_id
        for finding in report.findings
        if finding.section_id is not None
        and (
            report.sections[finding.section_id].status == "missing"
            or finding.rule == "misplaced-answer"
        )
    }
    if not lacking or pull.opened is None:
        return report, policy
    try:
        older = _policy_at(pull.opened, policy, places)
    except DesclintError:
        return report, policy
    if older is None or _leaves_former_section_open(pull.body, older, policy):
        return report, policy
    new = _titles(policy) - _titles(older)
    unseen = {index for index in lacking if key(report.sections[index].title) in new}
    notes = [
        f"{quote(report.sections[index].title)} is not enforced: the template gained it after "
        f"this {policy.conventions.noun} was opened."
        for index in sorted(unseen)
    ]
    excused = report._replace(
        sections=[
            section._replace(required=False) if index in unseen else section
            for index, section in enumerate(report.sections)
        ],
        findings=[finding for finding in report.findings if finding.section_id not in unseen],
        notes=[*report.notes, *notes],
    )
    return excused, _not_requiring({key(report.sections[index].title) for index in unseen}, policy)


def _not_requiring(keys: set[str], policy: Policy) -> Policy:
    layouts = []
    for layout in policy.layouts:
        requirements = tuple(
            asked._replace(required=False) if key(section.title) in keys else asked
            for section, asked in zip(layout.template.sections, layout.requirements, strict=True)
        )
        layouts.append(layout._replace(requirements=requirements))
    return replace(policy, layouts=tuple(layouts))


def _policy_at(time: datetime, policy: Policy, places: Sequence[RemoteFolder]) -> Policy | None:
    """Return what the templates implied at that time, or None if they are the same today."""
    origins = [layout.template.origin for layout in policy.layouts if layout.template.origin]
    for index, place in enumerate(places):
        paths = [origin.path for origin in origins if origin.project == place.project]
        if past := _before_changes(place, paths, time):
            # A template that a policy or an input names is in none of the usual places.
            only = File(past, paths[0]) if len(origins) == 1 else None
            then = [*places[:index], past, *places[index + 1 :]]
            return without_policy_file(then, only if only and only.exists() else None)
    return None


def _before_changes(place: RemoteFolder, paths: list[str], time: datetime) -> Hosted | None:
    """Return the repository just before the first change to `paths` after `time`, if any."""
    changes: list[tuple[datetime, str]] = []
    for path in paths:
        first = None
        for commit in place.commits(path):
            if not (commit.time and commit.time > time):
                break
            first = commit
        if first and first.time and first.parent:
            changes.append((first.time, first.parent))
    return place.other(place.project, min(changes)[1]) if changes else None


def _leaves_former_section_open(body: str, older: Policy, policy: Policy) -> bool:
    """A new section may be an old one renamed, and the author did see that."""
    gone = _titles(older) - _titles(policy)
    findings = lint(body, older).findings
    return any(
        f.severity == "error" and (not f.section or key(f.section) in gone) for f in findings
    )


def _titles(policy: Policy) -> set[str]:
    """Of the templates' own sections. Across two versions, only the title identifies one."""
    sections = (section for layout in policy.layouts for section in layout.template.sections)
    return {key(section.title) for section in sections if section.line is not None}
