"""The hook `desclint` finds drafts that git does not track, under real pre-commit."""

import pytest
import yaml
from helpers import BAD, BIN, GOOD, ROOT, TEMPLATE, git, hooks_repository, shell, write

from desclint.config.pre_commit import DEFAULTS


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("draft-hook")


@pytest.fixture
def commit(repo, cache, monkeypatch):
    """Commits with these entries for the hook. Returns the drafts that failed."""
    source = hooks_repository(cache)
    monkeypatch.setenv("PRE_COMMIT_HOME", str(cache / "home"))
    git("add", write(".github/pull_request_template.md", TEMPLATE))
    shell(BIN / "pre-commit", "install", check=True)

    def run(*entries, **for_all):
        hooks = [{"id": "desclint", **entry} for entry in entries or [{}]]
        revision = git("rev-parse", "HEAD", cwd=source).strip()
        config = {"repos": [{"repo": str(source), "rev": revision, "hooks": hooks}], **for_all}
        git("add", write(".pre-commit-config.yaml", yaml.safe_dump(config)))
        finished = shell("git", "commit", "--allow-empty", "-m", "Change")
        lines = finished.stdout.splitlines()
        failed = [line.partition(" failed: ")[0] for line in lines if " failed: " in line]
        assert finished.returncode == bool(failed), finished.stdout
        return failed

    return run


def test_the_defaults_are_the_manifests():
    hook = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())[0]
    assert hook.items() >= DEFAULTS.items()


def test_with_no_draft_not_even_the_policy_is_read(commit):
    write(".desclint.yaml", "sectoins: {}")
    assert commit() == []


def test_untracked_ignored_and_staged_drafts_are_each_checked_once(commit):
    write(".gitignore", "PR_BODY.md\n.notes/\nnode_modules/\n")
    drafts = ["pr-draft.md", ".notes/pr.md", "PR_BODY.md", "new/deep/é/PR_BODY.md", "new/pr.md"]
    for path in [*drafts, "node_modules/tool/docs/pr.md", "notes.md", "pr-body.template.md"]:
        write(path, BAD)
    git("add", drafts[0])
    assert commit() == drafts
    for path in drafts[1:]:
        write(path, GOOD)
    git("add", write(drafts[0], GOOD))
    assert commit() == []


def test_the_users_files_and_exclude_apply(commit):
    write(".gitignore", ".local/\n")
    for path in ("pr.md", ".local/drafts/a.md", ".local/drafts/b.md", ".local/drafts/c.md"):
        write(path, BAD)
    hook = {"files": r"^\.local/drafts/", "exclude": r"b\.md"}
    assert commit(hook, exclude=r"c\.md") == [".local/drafts/a.md"]
    assert commit({"always_run": False}) == []


def test_each_entry_keeps_its_own_args(commit):
    write("short.md", "## Purpose\n")
    write("a.md", BAD)
    write("b.md", BAD)
    lenient = {"files": r"^b\.md", "args": ["--template", "short.md"]}
    assert commit({"files": r"^a\.md"}, lenient) == ["a.md"]
    write("b.md", "")
    assert commit({"files": r"^a\.md"}, lenient) == ["a.md", "b.md"]
    assert commit({"files": r"^a\.md", "args": ["a.md"]}) == ["a.md"]
    assert commit({"args": ["unwritten.md"]}) == []


def test_a_failing_untracked_draft_is_named_as_the_cause(commit):
    commit()
    git("add", write("pr-draft.md", BAD))
    write("pr.md", BAD)
    write("pr-body.md", GOOD)
    said = shell("git", "commit", "-m", "Change").stdout
    assert [line for line in said.splitlines() if "untracked" in line] == [
        "note: pr.md is an untracked draft, and no part of this commit. "
        "To finish it later, commit with SKIP=desclint."
    ]
    git("commit", "-m", "Change", env={"SKIP": "desclint"})


def test_an_entry_of_the_users_own_needs_only_the_flag(commit):
    hook = {"entry": "desclint check --strict --pre-commit"}
    assert commit(hook) == []
    write("pr.md", BAD)
    assert commit(hook) == ["pr.md"]
