"""Judges the pull request of a CI job, and keeps its comment and label."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from desclint.engine.report import skipped_report
from desclint.errors import ForgeError
from desclint.forges.base import Forge, Pull, Run
from desclint.forges.jobs import current_run
from desclint.policy.conventions import Conventions
from desclint.reporters import markdown
from desclint.reporters.result import Result
from desclint.tasks import live

Warn = Callable[[str], None]
_ROUNDS = 3  # of judging, for an author who keeps editing


class Job(NamedTuple):
    forge: Conventions
    files: live.Files
    strict: bool = False
    comment: bool = False  # keep one while the check fails, or would but for `mode: warn`
    label: str | None = None  # keep this while the check fails


class JobReport(NamedTuple):
    result: Result
    summary: str  # Markdown, for the job's summary and for the comment


class _ChangedError(Exception):
    """Holds the pull request as it is now."""


def run_job(job: Job, warn: Warn) -> JobReport:
    """Warnings go to `warn` as they arise, so that a later error doesn't lose them."""
    run = current_run(job.forge)
    if run is None:
        reason = f"each {job.forge.noun} was checked before it entered the merge queue"
        result = Result("merge_group", "", skipped_report(reason))
        return JobReport(result, markdown.render([result]))
    forge = run.forge
    warn = cache(warn)  # A second round would repeat the warnings of the first.
    pull = _current_pull(run, warn)
    for _ in range(_ROUNDS):
        result, warnings = live.judge(forge, pull, job.files, is_gate=True)
        for warning in warnings:
            warn(warning)
        result = result._replace(strict=job.strict)
        report = JobReport(result, markdown.render([result], forge.conventions.how_to_rerun))
        if pull is run.copy:  # Its labels may be out of date, and must not save a write.
            pull = pull._replace(facts=replace(pull.facts, labels=None))
        else:
            forge.client.before_write = cache(partial(_require_unchanged, forge, pull))
        try:
            _give_feedback(forge, pull, job, report, warn)
            return report
        except _ChangedError as change:
            [pull] = change.args
    warn(f"The {forge.conventions.noun} kept changing, so no comment or label was updated.")
    return report


def _current_pull(run: Run, warn: Warn) -> Pull:
    """A re-run replays its first event, so only the API has the description as it is now."""
    try:
        return run.forge.pull(run.number)
    except ForgeError as error:
        if run.copy is None:
            raise error.advising(run.why_no_copy) if run.why_no_copy else error from None
        noun = run.forge.conventions.noun
        warn(f"Using the {noun} as it was when this job started. {error}")
        return run.copy


def _require_unchanged(forge: Forge, pull: Pull) -> None:
    """A slow run must not post what the author has fixed in the meantime."""
    with suppress(ForgeError):  # Feedback that may be late is better than none.
        latest = forge.pull(pull.number)
        if (latest.body, latest.facts) != (pull.body, pull.facts):
            raise _ChangedError(latest)


def _give_feedback(forge: Forge, pull: Pull, job: Job, report: JobReport, warn: Warn) -> None:
    fails = not report.result.ok
    if job.comment:
        with _noting_failure(forge, "comment", warn):
            is_due = fails or report.result.report.is_spared
            forge.keep_comment(pull, report.summary if is_due else None)
    if job.label and pull.has_label(job.label) != fails:
        with _noting_failure(forge, "label", warn):
            forge.set_label(pull, job.label, wanted=fails)


@contextmanager
def _noting_failure(forge: Forge, what: str, warn: Warn) -> Iterator[None]:
    try:
        yield
    except ForgeError as error:
        # GitHub answers 422 to a token that may add a label, but not create it.
        lacks_right = error.is_refusal or (what, error.status) == ("label", 422)
        advice = f" {forge.needed_to_write}" if lacks_right else ""
        warn(f"The {what} was not updated. {error}{advice}")
