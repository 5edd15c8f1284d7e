"""Judges the pull request of a CI job, and keeps its comment and label."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from desclint.engine.report import skipped_report
from desclint.errors import ForgeError
from desclint.forges.base import Forge, Pull, Run, Write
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
        report = _judge(forge, pull, job, warn)
        # The labels of a copy may be out of date, and must not save a write.
        facts = replace(pull.facts, labels=None) if pull is run.copy else pull.facts
        writes = _plan_feedback(forge, pull._replace(facts=facts), job, report, warn)
        # A slow run must not post what the author has fixed in the meantime.
        latest = _read_again(forge, pull) if writes and pull is not run.copy else pull
        if (latest.body, latest.facts) == (pull.body, pull.facts):
            _write(forge, writes, warn)
            return report
        pull = latest
    warn(f"The {forge.conventions.noun} kept changing, so no comment or label was updated.")
    return report


def _judge(forge: Forge, pull: Pull, job: Job, warn: Warn) -> JobReport:
    result, warnings = live.judge(forge, pull, job.files, is_gate=True)
    for warning in warnings:
        warn(warning)
    result = result._replace(strict=job.strict)
    return JobReport(result, markdown.render([result], forge.conventions.how_to_rerun))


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


def _read_again(forge: Forge, pull: Pull) -> Pull:
    try:
        return forge.pull(pull.number)
    except ForgeError:  # Feedback that may be late is better than none.
        return pull


def _plan_feedback(
    forge: Forge, pull: Pull, job: Job, report: JobReport, warn: Warn
) -> dict[str, list[Write]]:
    fails, plans = not report.result.ok, {}
    if job.comment:
        with _noting_failure(forge, "comment", warn):
            is_due = fails or report.result.report.is_spared
            plans["comment"] = forge.plan_comment(pull, report.summary if is_due else None)
    if job.label:
        with _noting_failure(forge, "label", warn):
            plans["label"] = forge.plan_label(pull, job.label, wanted=fails)
    return {what: writes for what, writes in plans.items() if writes}


def _write(forge: Forge, plans: dict[str, list[Write]], warn: Warn) -> None:
    for what, writes in plans.items():
        with _noting_failure(forge, what, warn):
            for write in writes:
                write()


@contextmanager
def _noting_failure(forge: Forge, what: str, warn: Warn) -> Iterator[None]:
    try:
        yield
    except ForgeError as error:
        # GitHub answers 422 to a token that may add a label, but not create it.
        lacks_right = error.is_refusal or (what, error.status) == ("label", 422)
        advice = f" {forge.needed_to_write}" if lacks_right else ""
        warn(f"The {what} was not updated. {error}{advice}")
