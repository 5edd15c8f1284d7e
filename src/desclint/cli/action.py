"""Check the pull request of a GitHub Actions run. Reads GITHUB_TOKEN and the runner's variables."""

import argparse
import sys

from desclint.cli import console, options, runner_files
from desclint.errors import DesclintError
from desclint.reporters import github, json, markdown, text
from desclint.reporters.result import Result
from desclint.tasks.action import judge_run, leave_feedback
from desclint.tasks.live import Files
from desclint.text.escaping import for_markdown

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
    files = Files(arguments.policy or None, arguments.template or None, arguments.config_ref)
    try:
        verdict = judge_run(files, arguments.strict, _warn)
    except DesclintError as error:
        _publish_error(error)
        raise
    summary = markdown.render([verdict.result], _HOW_TO_RERUN)
    _publish(verdict.result, summary)
    comment = summary if arguments.comment else None
    for warning in leave_feedback(verdict, comment, arguments.fail_label):
        _warn(warning)
    return 0 if verdict.result.ok else 1


def _publish(result: Result, summary: str) -> None:
    print(text.render([result], console.style_for(sys.stdout)))
    for annotation in github.annotations(result):
        print(annotation)
    runner_files.add_summary(summary)
    runner_files.set_outputs(ok=str(result.ok).lower(), report=json.render([result], indent=None))


def _publish_error(error: DesclintError) -> None:
    print(github.annotation("error", str(error), "desclint could not check the description"))
    causes = "\n".join(f"- {for_markdown(line)}" for line in str(error).split("\n"))
    runner_files.add_summary(f"### ⚠️ desclint could not check the description\n\n{causes}")
    runner_files.set_outputs(ok="false")


def _warn(message: str) -> None:
    print(github.annotation("warning", message))
    runner_files.add_summary(f"> ⚠️ {for_markdown(' '.join(message.split()))}\n")
