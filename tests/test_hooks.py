"""The three hooks under real pre-commit, which builds one environment for them all."""

import re

import pytest
import yaml
from helpers import BAD, BIN, GOOD, ROOT, TEMPLATE, git, hooks_repository, shell, write

from desclint.config.pre_commit import DEFAULTS

HOOKS = {hook["id"]: hook for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("hooks")


@pytest.fixture
def install(repo, cache, monkeypatch):
    source = hooks_repository(cache)
    monkeypatch.setenv("PRE_COMMIT_HOME", str(cache / "home"))
    git("add", write(".github/pull_request_template.md", TEMPLATE))

    def run(*hooks, stage="pre-commit"):
        revision = git("rev-parse", "HEAD", cwd=source).strip()
        config = {"repos": [{"repo": str(source), "rev": revision, "hooks": list(hooks)}]}
        git("add", write(".pre-commit-config.yaml", yaml.safe_dump(config)))
        shell(BIN / "pre-commit", "install", "--hook-type", stage, check=True)

    return run


def commit(message="Change"):
    return shell("git", "commit", "--allow-empty", "-m", message)


def failed_in(output):
    return [line.partition(" failed: ")[0] for line in output.splitlines() if " failed: " in line]


def test_the_commit_message_is_checked(install):
    install({"id": "desclint-commit-msg"}, stage="commit-msg")
    assert "COMMIT_EDITMSG:7: error[empty-section]" in commit(f"Retry uploads\n\n{BAD}").stdout
    assert commit(f"Retry uploads\n\n{GOOD}").returncode == 0


def test_a_changed_policy_is_validated_and_its_warnings_are_shown(install):
    install({"id": "desclint"}, {"id": "desclint-validate"})
    git("add", write(".desclint.yaml", "sectoins: {}"))
    refused = commit()
    # With no draft, the first hook does not even read the policy.
    assert (refused.returncode, refused.stdout.count('Did you mean "sections"?')) == (1, 1)
    git("add", write(".desclint.yaml", "sections: {Risk: optional}"))
    accepted = commit()
    assert (accepted.returncode, "is not in the template" in accepted.stdout) == (0, True)


@pytest.mark.parametrize(
    "path",
    [
        ".github/pull_request_template.md",
        ".github/PULL_REQUEST_TEMPLATE/pr.md",
        "docs/pull-request-template.rst",
        ".gitlab/merge_request_templates/Bug.md",
        ".gitea/pull_request_template.md",
    ],
)
def test_a_template_is_validated_and_is_no_draft(path):
    assert re.search(HOOKS["desclint-validate"]["files"], path)
    assert re.search(DEFAULTS["exclude"], path) or not re.search(DEFAULTS["files"], path)


def test_the_defaults_are_the_manifests():
    assert HOOKS["desclint"].items() >= DEFAULTS.items()


def test_untracked_ignored_and_staged_drafts_are_each_checked_once(install):
    install({"id": "desclint"})
    write(".gitignore", "PR_BODY.md\n.notes/\nnode_modules/\n")
    drafts = ["pr-draft.md", ".notes/pr.md", "PR_BODY.md", "new/deep/é/PR_BODY.md", "new/pr.md"]
    for path in [*drafts, "node_modules/tool/docs/pr.md", "notes.md", "pr-body.template.md"]:
        write(path, BAD)
    git("add", drafts[0])
    said = commit().stdout
    assert failed_in(said) == drafts
    assert re.findall(r"note: (.+) is an untracked draft.*SKIP=desclint", said) == drafts[1:]
    for path in drafts:
        write(path, GOOD)
    git("add", drafts[0])
    assert commit().returncode == 0


def test_each_entry_keeps_its_own_args(install):
    write("short.md", "## Purpose\n")
    for path, text in (("a.md", BAD), ("b1.md", BAD), ("b2.md", "")):
        write(path, text)
    install(
        {"id": "desclint", "files": r"^a\.md"},
        {"id": "desclint", "files": r"^b.\.md", "args": ["--template", "short.md"]},
    )
    assert failed_in(commit().stdout) == ["a.md", "b2.md"]


def test_the_users_settings_apply(cli):
    def failed(*named, **hook):
        config = {"repos": [{"hooks": [{"id": "desclint", **hook}]}], "exclude": r"c\.md"}
        write(".pre-commit-config.yaml", yaml.safe_dump(config))
        run = cli("check", "--pre-commit", *named)
        assert run.status == bool(failed_in(run.out))
        return failed_in(run.out)

    write(".gitignore", ".local/\n")
    for path in ("pr.md", ".local/drafts/a.md", ".local/drafts/b.md", ".local/drafts/c.md"):
        write(path, BAD)
    assert failed(files=r"^\.local/drafts/", exclude=r"b\.md") == [".local/drafts/a.md"]
    assert failed("pr.md") == ["pr.md"]
    assert failed(always_run=False) == []
    assert failed("unwritten.md", files="^unwritten") == []
