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
) -> tuple[Policy, list[str]]:
    """Return a policy that does not ask for those sections, and a note about each.

    If the older template cannot be learned, there are none.
    """
    lacking = {
        key(finding.section): finding.section
        for finding in report.findings
        if finding.section and finding.rule in ("missing-section", "misplaced-answer")
    }
    if not lacking or pull.opened is None:
        return policy, []
    try:
        older = _policy_at(pull.opened, policy, places)
    except DesclintError:
        return policy, []
    if older is None or _leaves_former_section_open(pull.body, older, policy):
        return policy, []
    new = _titles(policy) - _titles(older)
    notes = {
        name: f"{quote(title)} is not enforced: the template gained it after this "
        f"{policy.conventions.noun} was opened."
        for name, title in lacking.items()
        if name in new
    }
    return _not_asking(set(notes), policy), list(notes.values())


def _not_asking(keys: set[str], policy: Policy) -> Policy:
    layouts = []
    for layout in policy.layouts:
        requirements = tuple(
            asked._replace(required=False, expected=False) if key(section.title) in keys else asked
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
            return without_policy_file(
                then, policy.conventions, only if only and only.exists() else None
            )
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
