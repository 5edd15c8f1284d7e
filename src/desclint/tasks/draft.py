"""Starts the description for the current branch."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from desclint.engine.linting import lint
from desclint.errors import DesclintError
from desclint.policy.conditions import candidate_layouts, layout_doubt
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters import draft
from desclint.reporters.result import Result
from desclint.sources.editor import chosen_editor, edit
from desclint.sources.encoding import encode
from desclint.sources.files import read_text
from desclint.sources.writing import write_atomically
from desclint.tasks.facts import BranchFacts, layout_for
from desclint.text.phrasing import join


class Draft(NamedTuple):
    text: str
    policy: Policy
    facts: PullRequest
    notes: list[str]  # for the author alone, and so not in the text


def start(policy: Policy, given: PullRequest) -> Draft:
    facts = BranchFacts(policy, given).known
    layout, candidates = layout_for("", policy, facts), candidate_layouts(policy, facts)
    text = draft.render(layout, policy, facts, lint("", policy, facts).skipped)
    notes = [*filter(None, (layout_doubt(candidate, facts) for candidate in candidates))]
    if others := [c.template.name for c in candidates if c is not layout and c.template.name]:
        notes.append(
            f"This draft follows {layout.template.name or 'no template'}. "
            f"To start from {join(others, 'or')}, give that path to --template."
        )
    return Draft(text, policy, facts, notes)


def save(text: str, path: str) -> None:
    if os.path.lexists(path):
        raise DesclintError(
            f"{path} exists already, and is left as it is. Edit it, or name another file."
        )
    write_atomically(path, encode(text))


def edit_until_it_passes(started: Draft, path: str | None) -> Result:
    """With no `path`, the text is kept only in the result."""
    editor = chosen_editor()
    file = Path(path) if path else Path(tempfile.mkdtemp(prefix="desclint-"), "description.md")
    save(started.text, str(file))
    try:
        text = _edit(editor, file, started)
        result = Result(path or "draft", text, lint(text, started.policy, started.facts))
    except DesclintError as error:
        raise DesclintError(f"{error} The draft is kept in {file}.") from None
    if not path:
        with suppress(OSError):  # The editor may have left a backup there.
            file.unlink()
            file.parent.rmdir()
    return result


def _edit(editor: str, file: Path, started: Draft) -> str:
    text, policy, facts, _ = started
    while True:
        try:
            goes_on = edit(editor, file)
        finally:
            before, text = text, _take_out_findings(file, policy.conventions.max_characters)
        report = lint(text, policy, facts)
        if report.ok or not goes_on or text == before:
            return text
        # Hints name lines, so they are taken from the text as it will stand under the note.
        room = "\n" * draft.findings_note(report).count("\n")
        note = draft.findings_note(lint(room + text, policy, facts))
        write_atomically(file, encode(note + text))


def _take_out_findings(file: Path, limit: int) -> str:
    saved = read_text(str(file), limit)
    text = draft.without_findings_note(saved)
    if text != saved:
        write_atomically(file, encode(text))
    return text
