"""Judges the pull request of a CI job, and keeps its comment and label."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from desclint.engine.report import skipped_report
from desclint.forges.choosing import current_run
from desclint.forges.protocol import Forge, ForgeError, Pull, Run
from desclint.reporters.result import Result
from desclint.tasks import live


class Verdict(NamedTuple):
    result: Result
    subject: tuple[Forge, Pull] | None = None  # None in a merge queue


def judge_run(files: live.Files, strict: bool, warn: Callable[[str], None]) -> Verdict:
    """Warnings go to `warn` as they arise, so that a later error doesn't lose them."""
    run = current_run()
    if run is None:
        reason = "each pull request was checked before it entered the merge queue"
        return Verdict(Result("merge_group", "", skipped_report(reason)))
    pull = _current_pull(run, warn)
    result, warnings = live.judge(run.forge, pull, files)
    for warning in warnings:
        warn(warning)
    if pull is run.copy:
        pull = pull._replace(facts=pull.facts._replace(labels=None))
    return Verdict(result._replace(strict=strict), (run.forge, pull))


def leave_feedback(verdict: Verdict, comment: str | None, label: str | None) -> list[str]:
    """Keep the comment and the label that are given while the check fails. Return warnings."""
    warnings: list[str] = []
    if verdict.subject is None:
        return warnings
    (forge, pull), fails = verdict.subject, not verdict.result.ok
    if comment:
        with _noting_refusal("comment", warnings):
            forge.set_comment(pull, comment if fails else None)
    if label:
        with _noting_refusal("label", warnings):
            forge.set_label(pull, label, wanted=fails)
    return warnings


def _current_pull(run: Run, warn: Callable[[str], None]) -> Pull:
    """A re-run replays its first event, so only the API has the description as it is now."""
    try:
        return run.forge.pull(run.number)
    except ForgeError as error:
        if run.copy is None:
            raise
        warn(f"Using the event's copy of the pull request, which may be out of date. {error}")
        return run.copy


@contextmanager
def _noting_refusal(what: str, warnings: list[str]) -> Iterator[None]:
    try:
        yield
    except ForgeError as error:
        advice = " It needs `pull-requests: write`, which a fork's token on pull_request never has."
        advice = advice if error.status == 403 else ""
        warnings.append(f"The {what} was not updated. {error}{advice}")
