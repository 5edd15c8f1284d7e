"""The merge request that a GitLab pipeline runs for."""

import os
import re

from desclint.errors import DesclintError
from desclint.forges.base import Pull, Run
from desclint.forges.gitlab.connecting import client_for, login_at
from desclint.forges.gitlab.forge import GitLab
from desclint.policy.pull_request import PullRequest
from desclint.sources import branches, git
from desclint.sources.addresses import site_in


class _InPipeline(GitLab):
    """A job's token may not read a diff, but the job has a clone."""

    def changed_files(self, pull: Pull) -> list[str] | None:
        paths = super().changed_files(pull)
        return changes.files if paths is None and (changes := _changes_in_clone()) else paths

    def changed_lines(self, pull: Pull) -> int | None:
        lines = super().changed_lines(pull)
        return changes.lines if lines is None and (changes := _changes_in_clone()) else lines


def current_run() -> Run | None:
    """Return None in a merge train, which a merge request joins once its own pipeline passed."""
    site = site_in("CI_API_V4_URL")
    number, project = _about("IID") or "", _about("PROJECT_PATH")
    if not (site and project and re.fullmatch("[0-9]{1,10}", number)):
        raise DesclintError(
            "this pipeline is not a merge request's, so it has no description to check. "
            'Give the job the rule `if: $CI_PIPELINE_SOURCE == "merge_request_event"`.'
        )
    if _about("EVENT_TYPE") == "merge_train":
        return None
    identifier = _about("PROJECT_ID")
    # A fork's pipeline is told the fork's default branch, which is the author's to choose.
    in_fork = os.environ.get("CI_PROJECT_ID", identifier) != identifier
    branch = None if in_fork else os.environ.get("CI_DEFAULT_BRANCH")
    forge = _InPipeline(client_for(login_at(site), site.url), project, identifier, branch)
    if os.environ.get("CI_JOB_RETRY_COUNT") != "0":
        why = "The pipeline's copy of the description is not used, as on a retry it is out of date."
        return Run(forge, int(number), None, why)
    if _about("DESCRIPTION_IS_TRUNCATED") != "false":
        why = "The pipeline's copy of the description is cut at 2,700 characters."
        return Run(forge, int(number), None, why)
    return Run(forge, int(number), Pull(int(number), _about("DESCRIPTION") or "", _facts()))


def _facts() -> PullRequest:
    """No variable names the author: GITLAB_USER_LOGIN is whoever started the pipeline."""
    return PullRequest(
        title=_about("TITLE"),
        labels=[label for label in (_about("LABELS") or "").split(",") if label],
        base=_about("TARGET_BRANCH_NAME"),
        draft=_about("DRAFT") == "true",
        head=_about("SOURCE_BRANCH_NAME"),
    )


def _changes_in_clone() -> branches.Changes | None:
    ends = [_about("DIFF_BASE_SHA"), _about("SOURCE_BRANCH_SHA") or os.environ.get("CI_COMMIT_SHA")]
    commits = [end for end in ends if end and re.fullmatch("[0-9a-f]{7,64}", end)]
    if len(commits) < 2:
        return None
    for commit in commits:
        if git.ask("cat-file", "-e", commit) is None:  # The clone is shallow.
            git.ask("fetch", "--quiet", "--no-tags", "--depth=1", "origin", commit)
    return branches.diff(*commits)


def _about(name: str) -> str | None:
    return os.environ.get(f"CI_MERGE_REQUEST_{name}")
