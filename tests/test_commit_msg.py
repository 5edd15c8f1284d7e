"""`desclint commit-msg`, as the hook of a real `git commit`."""

import shlex
import sys
from pathlib import Path

import pytest
from helpers import BAD, BIN, GOOD, TEMPLATE, git, shell, write

HEADINGS = f"Retry uploads\n\n{GOOD}"
LABELS = "Retry uploads\n\nPurpose: large files time out.\n\nTest: ran the suite.\n"


@pytest.fixture(autouse=True)
def project(repo):
    git("add", write(".github/pull_request_template.md", TEMPLATE))
    git("commit", "-m", "Start")
    hook = f'#!/bin/sh\nexec {BIN / "desclint"} commit-msg "$1"\n'
    write(".git/hooks/commit-msg", hook).chmod(0o755)
    git("add", write("change.txt", "## Test\nThe diff must not count as an answer.\n"))


def commit(*arguments, **options):
    return shell("git", "commit", *arguments, **options)


def editor(text):
    """An editor that types `text` above whatever git offers."""
    script = "import sys, pathlib; p = pathlib.Path(sys.argv[2]); p.write_text(sys.argv[1] + p.read_text())"
    return {"GIT_EDITOR": shlex.join([sys.executable, "-c", script, text])}


def stored():
    return git("log", "-1", "--format=%B").strip()


def test_messages_from_the_command_line_and_from_a_file():
    refused = commit("-m", "Retry uploads", "-m", BAD)
    assert refused.returncode == 1
    assert "COMMIT_EDITMSG:7: error[empty-section]" in refused.stdout
    assert commit("-F", write("../message", HEADINGS)).returncode == 0
    assert stored() == HEADINGS.strip()


@pytest.mark.parametrize("flags", [[], ["-vv"], ["--no-status"]])
def test_headings_that_git_would_delete_are_refused_and_can_be_brought_back(flags):
    refused = commit(*flags, env=editor(HEADINGS))
    assert refused.returncode == 1
    assert (
        'Write "Purpose:" instead, or keep such lines with `git config commit.cleanup scissors`'
        in refused.stdout
    )
    [command] = [line for line in refused.stdout.splitlines() if line.startswith("  git commit")]
    assert shell("sh", "-c", command, env={"GIT_EDITOR": "true"}).returncode == 0
    assert stored() == HEADINGS.strip()


@pytest.mark.parametrize(
    ("message", "command"),
    [
        (LABELS, ["commit", "-v"]),
        (HEADINGS, ["commit", "--cleanup=scissors", "-v"]),
        (HEADINGS, ["commit", "--cleanup=scissors", "-vv"]),
        (HEADINGS, ["-c", "commit.cleanup=scissors", "commit"]),
        (HEADINGS, ["-c", "core.commentChar=;", "commit"]),
    ],
)
def test_messages_from_an_editor(message, command):
    assert shell("git", *command, env=editor(message)).returncode == 0
    assert stored() == message.strip()


@pytest.mark.parametrize("flags", [["commit", "-v"], ["-c", "core.commentChar=;", "commit"]])
def test_gits_help_and_diff_are_no_answer(flags):
    refused = shell("git", *flags, env=editor("Retry\n\nPurpose: uploads time out.\n\nTest:\n"))
    assert 'The "Test" section is empty' in refused.stdout


def test_hints_in_an_editor_suggest_what_git_keeps():
    assert (
        'Add "Test:" at the end'
        in commit(env=editor("Retry\n\nPurpose: uploads time out.\n")).stdout
    )
    hidden_answer = commit(env=editor("Retry\n\nPurpose:\n#12 asks for it.\n\nTest: ran it.\n"))
    assert "git will delete this line" in hidden_answer.stdout


def test_an_automatic_comment_character_spares_prefilled_headings():
    command = ("git", "-c", "core.commentChar=auto", "commit", "-e", "-m", HEADINGS)
    assert shell(*command, env={"GIT_EDITOR": "true"}).returncode == 0
    assert stored() == HEADINGS.strip()


def test_stripping_without_an_editor_is_seen():
    refused = shell("git", "-c", "commit.cleanup=strip", "commit", "-m", HEADINGS)
    assert "git will delete this line" in refused.stdout


def test_the_subject_is_the_title_and_the_staged_files_are_known():
    write(".desclint.yaml", "title: conventional\nsections: {Test: {when: {paths: change.txt}}}")
    refused = commit("-m", f"Retry uploads\n\n{BAD}")
    assert "bad-title" in refused.stdout
    assert "empty-section" in refused.stdout


@pytest.mark.parametrize(
    "subject", ["fixup! Start", "squash! Start", "amend! Start", 'Revert "Start"']
)
def test_generated_commits_are_skipped(cli, subject):
    assert "skipped" in cli("commit-msg", write("message", subject)).out


def test_the_subject_is_the_whole_first_paragraph():
    refused = commit("-m", LABELS.replace("\n\n", "\n", 1))
    assert "git reads this line as part of the subject" in refused.stdout
    write(".desclint.yaml", "title: {pattern: 'uploads after a timeout$'}")
    assert commit("-m", LABELS.replace("\n", "\nafter a timeout\n", 1)).returncode == 0
    assert git("log", "-1", "--format=%s") == "Retry uploads after a timeout\n"


def test_a_message_in_the_commit_encoding():
    encoding, word = "GBK", "目的"
    git("config", "i18n.commitEncoding", encoding)
    git("add", write(".github/pull_request_template.md", f"## {word}\n"))
    unanswered = f"Retry\n\n## {word}\n".encode(encoding)
    assert commit("-F", write("../message", unanswered)).returncode == 1
    assert Path(".git/COMMIT_EDITMSG.desclint").read_bytes() == unanswered
    assert commit("-F", write("../message", unanswered + b"Uploads time out.\n")).returncode == 0


def test_without_an_editor_git_keeps_what_is_below_the_scissors():
    message = LABELS.replace("Test:", f"# {'-' * 24} >8 {'-' * 24}\n\nTest:")
    assert commit("-m", message).returncode == 0
    assert stored() == message.strip()


def test_the_branch_and_the_staged_lines_are_known():
    write(".desclint.yaml", "skip: {when: {head: 'fix/*', max-changed-lines: 2}}\nmessage: Ask us.")
    assert "\nAsk us.\n" in commit("-m", "No sections").stdout
    git("switch", "-c", "fix/typo")
    assert commit("-m", "No sections").returncode == 0
    git("add", write("other.txt", "a\nb\nc\n"))
    assert commit("-m", "No sections").returncode == 1


def test_a_policy_can_have_reverts_checked():
    write(".desclint.yaml", "skip: {reverts: false}")
    assert "empty-description" in commit("-m", 'Revert "Start"').stdout


def test_a_linked_worktree_and_a_merge_in_it(monkeypatch):
    commit("-m", LABELS, check=True)
    git("worktree", "add", "-b", "side", "../linked", "HEAD~")
    monkeypatch.chdir("../linked")
    git("add", write("other.txt", "x"))
    refused = commit("-m", "No sections")
    assert refused.returncode == 1
    assert Path(refused.stdout.split()[-1]).read_text() == "No sections\n"
    assert commit("-m", LABELS).returncode == 0
    git("merge", "--no-commit", "main")
    assert commit("-m", "Bring in the retries").returncode == 0
