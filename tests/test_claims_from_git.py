"""A description that claims tests is held against the files that git says have changed."""

import shlex

import pytest
from agent_calls import outcome
from helpers import BIN, TEMPLATE, git, shell, write

CLAIM = "## Purpose\n\nRetries an upload after a timeout.\n\n## Test\n\nAdded unit tests.\n"


@pytest.fixture(autouse=True)
def project(repo):
    write(".github/pull_request_template.md", TEMPLATE)
    write(".desclint.yaml", "rules: {unbacked-claim: error}")
    git("add", ".")
    git("commit", "-m", "Start", "--date=2026-01-01T00:00:00Z")
    git("switch", "-c", "work")


def test_the_branchs_files_back_a_claim(cli):
    def verdicts():
        runs = (cli("check", *flags, write("../a.md", CLAIM)) for flags in ([], ["--fix"]))
        is_denied = outcome(cli, f"gh pr create -b {shlex.quote(CLAIM)}")[0] == "denied"
        return [*("unbacked-claim" in run.out for run in runs), is_denied]

    assert verdicts() == [False] * 3  # The branch has no changes of its own.
    for path, is_unbacked in (("upload.py", True), ("tests/test_upload.py", False)):
        git("add", write(path, "pass\n"))
        git("commit", "-m", "Change")
        assert verdicts() == [is_unbacked] * 3


def test_the_commits_files_back_a_claim():
    def commit(path, *flags):
        git("add", write(path, "pass\n"))
        return shell("git", "commit", "-m", f"Retry\n\n{CLAIM}", *flags)

    hook = f'#!/bin/sh\nexec {BIN / "desclint"} commit-msg "$1"\n'
    write(".git/hooks/commit-msg", hook).chmod(0o755)
    assert "unbacked-claim" in commit("upload.py").stdout
    assert commit("tests/test_upload.py", "--date=2026-01-02T00:00:00Z").returncode == 0
    assert commit("retry.py", "--amend").returncode == 0
    assert "unbacked-claim" in commit("other.py").stdout
