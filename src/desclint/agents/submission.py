"""A description on its way to a forge."""

from pathlib import Path
from typing import NamedTuple

from desclint.policy.pull_request import PullRequest


class Submission(NamedTuple):
    body: str
    facts: PullRequest  # those that the call itself gives
    folder: Path
    repository: str | None = None  # as the call names it, if it does
    is_checked_out: bool = False  # git, asked now, describes this pull request's branch
    some_labels: tuple[str, ...] = ()  # it has these, even if `facts` can't list them all
    forge: str | None = None  # if the tool serves only one
    is_from_current_branch: bool = False  # the call names no head, and leaves the branch as it is
    is_head_certain: bool = True  # no program that runs first could change the branch
