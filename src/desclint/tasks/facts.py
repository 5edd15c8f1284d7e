"""The facts about a pull request that does not exist yet. git is asked only for those needed."""

from dataclasses import replace
from functools import cached_property

from desclint.engine.linting import lint, written_in
from desclint.engine.pipeline import read_against
from desclint.engine.report import Report
from desclint.policy.conditions import narrowed
from desclint.policy.model import Layout, Policy
from desclint.policy.pull_request import PullRequest
from desclint.sources import branches


class BranchFacts:
    """Completes the facts that are `given` from the current branch, and judges by them."""

    def __init__(self, policy: Policy, given: PullRequest) -> None:
        self.policy, self.known = policy, given
        self._gap: str | None = None  # why git could not give the changes
        missing = {name for name in policy.needs if getattr(given, name) is None}
        if "head" in missing:
            self.known = replace(given, head=branches.current_branch())
        if missing & {"changed_files", "changed_lines"}:
            try:
                files, lines = self._changes()
                found = PullRequest(changed_files=files, changed_lines=lines)
                self.known = self.known.completed_by(found)
            except branches.UnknownChangesError as error:
                self._gap = f"git cannot tell what changed: {error}."

    def lint(self, body: str) -> Report:
        return self.completed(lint(body, self.policy, self.known), body)

    def completed(self, report: Report, body: str) -> Report:
        """Finish a report that was made by the known facts."""
        if report.wants_changed_files and (files := self._files_for_claims):
            report = lint(body, self.policy, replace(self.known, changed_files=files))
        if self._gap and report.notes:
            return report._replace(notes=[*report.notes, self._gap])
        return report

    @cached_property
    def _files_for_claims(self) -> list[str]:
        try:
            return self._changes().files
        except branches.UnknownChangesError:
            return []

    def _changes(self) -> branches.Changes:
        return branches.branch_changes(self.known.base, self.known.head)


class CommitFacts(BranchFacts):
    """The changes are those of the commit that is being made."""

    @cached_property
    def _files_for_claims(self) -> list[str]:
        amended = branches.may_be_amending() and branches.diff("--cached", "HEAD~")
        changes = amended or branches.diff("--cached")
        return changes.files if changes else []

    def _changes(self) -> branches.Changes:
        return branches.staged_changes()


def layout_for(body: str, policy: Policy, facts: PullRequest) -> Layout:
    """Return the template that `lint` judges this description by."""
    return read_against(body, narrowed(policy, facts, written_in(body, policy)))[0]
