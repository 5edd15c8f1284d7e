"""Check the pull or merge request of a CI job on GitHub, GitLab, Gitea or Forgejo."""

import argparse
import sys
from pathlib import Path

from desclint.cli import console, options, runner_files
from desclint.errors import DesclintError
from desclint.forges.choosing import forge_of_job, is_under_actions
from desclint.reporters import github, json, text
from desclint.tasks.ci import Job, Verdict, run_job
from desclint.tasks.live import Files
from desclint.text.escaping import for_markdown


def configure(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)
    parser.add_argument("--junit", metavar="FILE", help="write a JUnit report too")
    options.add_forge(parser)


def add_inputs(parser: argparse.ArgumentParser) -> None:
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
    forge = forge_of_job(arguments.forge)
    files = Files(arguments.policy or None, arguments.template or None, arguments.config_ref)
    job = Job(files, arguments.strict, arguments.comment, arguments.fail_label, arguments.forge)
    next_step = forge.how_to_rerun.replace("**", "")
    has_runner = forge.has_actions and is_under_actions()
    try:
        verdict = run_job(job, _annotate_warning if has_runner else _log_warning)
    except DesclintError as error:
        if has_runner:
            _tell_runner_of_error(error)
        _write_junit(arguments.junit, error, next_step)
        raise
    print(text.render([verdict.result], console.style_for(sys.stdout)))
    if has_runner:
        _tell_runner(verdict)
    elif not verdict.result.ok:
        print(next_step)
    _write_junit(arguments.junit, verdict, next_step)
    return 0 if verdict.result.ok else 1


def _write_junit(path: str | None, outcome: Verdict | DesclintError, next_step: str) -> None:
    if not path:
        return
    from desclint.reporters import junit  # The Action starts faster without XML.

    if isinstance(outcome, Verdict):
        report = junit.render([outcome.result], next_step)
    else:
        report = junit.render_error(str(outcome))
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(f"{report}\n".encode())


def _tell_runner(verdict: Verdict) -> None:
    result = verdict.result
    for annotation in github.annotations(result):
        print(annotation)
    runner_files.add_summary(verdict.summary)
    runner_files.set_outputs(ok=str(result.ok).lower(), report=json.render([result], indent=None))


def _tell_runner_of_error(error: DesclintError) -> None:
    print(github.annotation("error", str(error), "desclint could not check the description"))
    causes = "\n".join(f"- {for_markdown(line)}" for line in str(error).split("\n"))
    runner_files.add_summary(f"### ⚠️ desclint could not check the description\n\n{causes}")
    runner_files.set_outputs(ok="false")


def _annotate_warning(message: str) -> None:
    print(github.annotation("warning", message))
    runner_files.add_summary(f"> ⚠️ {for_markdown(' '.join(message.split()))}\n")


def _log_warning(message: str) -> None:
    console.warn(message.split("\n"))
