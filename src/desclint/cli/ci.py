"""Check the pull or merge request of a CI job on GitHub, GitLab, Gitea or Forgejo."""

import argparse
import os
import sys
from json import loads
from pathlib import Path

from desclint.cli import console, options
from desclint.errors import DesclintError
from desclint.forges.jobs import forge_of_job, is_under_actions
from desclint.reporters import github, json, junit, text
from desclint.tasks.ci import Job, JobReport, run_job
from desclint.tasks.live import Files
from desclint.text.escaping import for_json, for_markdown
from desclint.text.phrasing import quote

# A step takes an output through a variable, which Linux limits to 128 KiB.
_MAX_OUTPUT = 120_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--template", metavar="PATH", help="a template in the repository")
    parser.add_argument(
        "--policy", metavar="PATH|NAME", help="a policy in the repository, or a bundled one"
    )
    parser.add_argument(
        "--config-ref", metavar="REF", help="read both from here, not from the default branch"
    )
    options.add_strict(parser)
    parser.add_argument("--comment", action="store_true", help="keep a comment while it would fail")
    parser.add_argument("--fail-label", metavar="NAME", help="keep this label while it fails")
    parser.add_argument("--junit", metavar="FILE", help="write a JUnit report too")
    options.add_forge(parser)


def run(arguments: argparse.Namespace) -> int:
    forge = forge_of_job(arguments.forge)
    files = Files(arguments.policy or None, arguments.template or None, arguments.config_ref)
    job = Job(forge, files, arguments.strict, arguments.comment, arguments.fail_label)
    next_step = forge.how_to_rerun.replace("**", "")
    has_runner = forge.has_actions and is_under_actions()
    try:
        report = run_job(job, _annotate_warning if has_runner else _log_warning)
    except DesclintError as error:
        if has_runner:
            _tell_runner_of_error(error)
        _write_junit(arguments.junit, junit.render_error(str(error)))
        raise
    print(text.render([report.result], console.style_for(sys.stdout)))
    if has_runner:
        _tell_runner(report)
    elif not report.result.ok:
        print(next_step)
    _write_junit(arguments.junit, junit.render([report.result], next_step))
    return 0 if report.result.ok else 1


def _write_junit(path: str | None, xml: str) -> None:
    if path:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(f"{xml}\n".encode())


def _tell_runner(report: JobReport) -> None:
    result = report.result
    for annotation in github.annotations(result):
        print(annotation)
    _append_to("GITHUB_STEP_SUMMARY", report.summary)
    document = loads(json.render([result]))
    sections = document["results"][0]["sections"]
    answers = [(section, key) for section in sections for key in ("text", "ticked")]
    for section, key in sorted(answers, key=lambda pair: -len(for_json(pair[0][pair[1]]))):
        if len(for_json(document)) > _MAX_OUTPUT and section[key]:
            section[key] = None
            _annotate_warning(
                f"The outputs have no room for the {key} of {quote(section['title'])}."
            )
    _set_outputs(ok=result.ok, report=document, sections=sections)


def _tell_runner_of_error(error: DesclintError) -> None:
    print(github.annotation("error", str(error), "desclint could not check the description"))
    causes = "\n".join(f"- {for_markdown(line)}" for line in str(error).split("\n"))
    _append_to("GITHUB_STEP_SUMMARY", f"### ⚠️ desclint could not check the description\n\n{causes}")
    _set_outputs(ok=False, sections=[])


def _set_outputs(**values: object) -> None:
    """Each is one line of JSON, so no text can end it and start another."""
    for name, value in values.items():
        _append_to("GITHUB_OUTPUT", f"{name}={for_json(value)}")


def _annotate_warning(message: str) -> None:
    print(github.annotation("warning", message))
    _append_to("GITHUB_STEP_SUMMARY", f"> ⚠️ {for_markdown(' '.join(message.split()))}\n")


def _log_warning(message: str) -> None:
    console.warn(message.split("\n"))


def _append_to(variable: str, text: str) -> None:
    """The runner names in `variable` a file through which a step reports to it."""
    if path := os.environ.get(variable):
        with Path(path).open("ab") as file:
            file.write(f"{text}\n".encode(errors="replace"))
