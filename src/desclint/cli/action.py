"""Check the pull request of a GitHub Actions run. Reads GITHUB_TOKEN and the runner's variables."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from desclint import live
from desclint.cli import console, options
from desclint.errors import DesclintError
from desclint.report import skipped_report
from desclint.reporters import github, json, markdown, text
from desclint.reporters.escaping import for_markdown
from desclint.reporters.result import Result
from desclint.sources.github import feedback, runner
from desclint.sources.github.client import DEFAULT_API, Client, GitHubError
from desclint.sources.github.pulls import Pull, fetch_pull, pull_from_json

_HOW_TO_RERUN = (
    "Editing the description re-runs this check, so you don't need to push a commit. "
    "To edit it, choose **⋯** and then **Edit** on the pull request's first comment. "
    "The title has an **Edit** button of its own."
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--template", metavar="PATH", help="a template in the repository")
    parser.add_argument(
        "--policy", metavar="PATH|NAME", help="a policy in the repository, or a bundled one"
    )
    parser.add_argument(
        "--config-ref", metavar="REF", help="read both from here, not from the default branch"
    )
    options.add_strict(parser)
    parser.add_argument("--comment", action="store_true", help="keep a comment while it fails")
    parser.add_argument("--fail-label", metavar="NAME", help="keep this label while it fails")


def run(arguments: argparse.Namespace) -> int:
    event_name = runner.event_name()
    try:
        return 0 if _handle(event_name, arguments).ok else 1
    except DesclintError as error:
        print(github.annotation("error", str(error), "desclint could not check the description"))
        causes = "\n".join(f"- {for_markdown(line)}" for line in str(error).split("\n"))
        runner.add_summary(f"### ⚠️ desclint could not check the description\n\n{causes}")
        runner.set_outputs(ok="false")
        raise


def _handle(event_name: str, arguments: argparse.Namespace) -> Result:
    if event_name == "merge_group":
        reason = "each pull request was checked before it entered the merge queue"
        return _publish(Result("merge_group", "", skipped_report(reason)))
    if event_name not in ("pull_request", "pull_request_target"):
        raise DesclintError(
            f"the workflow ran on the {event_name} event, which has no description to check. "
            "Under `on:`, use pull_request (or pull_request_target) and merge_group."
        )
    client = Client(os.environ.get("GITHUB_API_URL") or DEFAULT_API, os.environ.get("GITHUB_TOKEN"))
    pull, is_live = _current_pull(client, runner.read_event())
    files = live.Files(arguments.policy or None, arguments.template or None, arguments.config_ref)
    result, warnings = live.judge(client, pull, files)
    for warning in warnings:
        _warn(warning)
    result = _publish(result._replace(strict=arguments.strict))
    if not is_live:
        pull = pull._replace(facts=pull.facts._replace(labels=None))
    _leave_feedback(client, pull, result, arguments)
    return result


def _current_pull(client: Client, event: runner.Event) -> tuple[Pull, bool]:
    """A re-run replays its first event, so only the API has the description as it is now."""
    try:
        return fetch_pull(client, event.repository, event.number), True
    except GitHubError as error:
        copy = pull_from_json(event.repository, event.pull_request)
        if copy is None:
            raise
        _warn(f"Using the event's copy of the pull request, which may be out of date. {error}")
        return copy, False


def _publish(result: Result) -> Result:
    print(text.render([result], console.style_for(sys.stdout)))
    for annotation in github.annotations(result):
        print(annotation)
    runner.add_summary(_summary(result))
    runner.set_outputs(ok=str(result.ok).lower(), report=json.render([result], indent=None))
    return result


def _summary(result: Result) -> str:
    return markdown.render([result], _HOW_TO_RERUN)


def _leave_feedback(
    client: Client, pull: Pull, result: Result, arguments: argparse.Namespace
) -> None:
    if arguments.comment:
        with _warn_if_refused("comment"):
            feedback.set_comment(client, pull, None if result.ok else _summary(result))
    if arguments.fail_label:
        with _warn_if_refused("label"):
            feedback.set_label(client, pull, arguments.fail_label, wanted=not result.ok)


@contextmanager
def _warn_if_refused(what: str) -> Iterator[None]:
    try:
        yield
    except GitHubError as error:
        advice = " It needs `pull-requests: write`, which a fork's token on pull_request never has."
        _warn(f"The {what} was not updated. {error}{advice if error.status == 403 else ''}")


def _warn(message: str) -> None:
    print(github.annotation("warning", message))
    runner.add_summary(f"> ⚠️ {for_markdown(' '.join(message.split()))}\n")
