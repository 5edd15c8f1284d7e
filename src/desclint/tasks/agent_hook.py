"""Judges the pull request that a coding agent is about to create or edit."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from desclint.agents.commands import read_command
from desclint.agents.mcp import read_mcp_call
from desclint.agents.protocols import Call, Json
from desclint.agents.remotes import is_remote_of
from desclint.agents.submission import Submission
from desclint.engine.linting import lint
from desclint.errors import DesclintError
from desclint.forges.clone import Clone
from desclint.reporters import denial
from desclint.reporters.result import Result
from desclint.sources import git
from desclint.sources.branches import current_branch
from desclint.tasks.facts import BranchFacts, layout_for
from desclint.text.escaping import for_terminal


def answer(call: Call) -> Json | None:
    """Return the reply, or None to say nothing. What cannot be judged is let through."""
    try:
        readers = _readers(call)
    except Exception as error:
        return _not_checked(call, error)
    remark = None
    for read in readers:
        try:
            if (submission := read()) and (reason := _objection(submission)):
                return call.denial(reason)
        except Exception as error:
            remark = _not_checked(call, error)
    return remark


def _readers(call: Call) -> list[Callable[[], Submission | None]]:
    """Each pull request is read apart, so that an unreadable one doesn't hide the next."""
    folder = Path(*call.folders).absolute()
    if call.script is None:
        return [partial(read_mcp_call, call, folder)]
    from desclint.agents.shell.walking import forge_commands  # Loads the shell parser.

    return [partial(read_command, command) for command in forge_commands(call.script, folder)]


def _objection(submission: Submission) -> str | None:
    body, folder, repository = submission.body, submission.folder, submission.repository
    if repository and not is_remote_of(str(folder), repository):
        raise DesclintError(
            f"{repository} is not a remote of {folder}, so its template is unknown."
        )
    with _working_in(folder):
        clone = Clone(".", submission.forge)
        policy = clone.policy()
        if clone.doubt:
            raise DesclintError(clone.doubt)
        if policy.is_default and git.ask("rev-parse", "--git-dir") is None:
            raise DesclintError(f"{folder} is in no git repository.")
        current = current_branch()
        head = current if submission.is_from_current_branch else submission.facts.head
        facts = replace(submission.facts, head=head if submission.is_head_certain else None)
        if submission.is_checked_out and facts.head in (None, current):
            branch = BranchFacts(policy, facts)
            facts, report = branch.known, branch.lint(body)
        else:
            report = lint(body, policy, facts)
    # Only what is certain may enforce a section, but what is likely may skip the pull request.
    likely = replace(facts, head=head, labels=submission.some_labels or facts.labels)
    if report.ok or lint(body, policy, likely).skipped:
        return None
    result = Result("description", body, report, message=policy.message)
    return denial.render(result, layout_for(body, policy, facts), policy, policy.warnings)


@contextmanager
def _working_in(folder: Path) -> Iterator[None]:
    if not folder.is_dir():
        raise DesclintError(f"there is no folder {folder}.")
    previous = Path.cwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(previous)


def _not_checked(call: Call, error: Exception) -> Json | None:
    cause = str(error) if isinstance(error, DesclintError) else f"a bug in desclint ({error!r})."
    lines = f"desclint did not check the pull request's description: {cause}".split("\n")
    return call.remark("\n".join(map(for_terminal, lines)))
