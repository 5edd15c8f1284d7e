"""A local command follows the forge of its clone."""

import json
from pathlib import Path

import pytest
from helpers import BAD, GOOD, TEMPLATE, git, write

from desclint.policy.conventions import FORGES

GITLABS = ".gitlab/merge_request_templates/Default.md"
GITHUBS = ".github/pull_request_template.md"
FORM = """\
body:
  - {type: textarea, attributes: {label: Purpose}, validations: {required: true}}
  - {type: textarea, attributes: {label: Test}}
"""


@pytest.fixture
def on_gitlab(repo):
    git("remote", "add", "origin", "https://gitlab.invalid/acme/shop.git")


@pytest.mark.usefixtures("on_gitlab")
@pytest.mark.parametrize("policy", [None, "forbid: [WIP]"])
def test_githubs_template_stands_in_until_the_forge_has_its_own(cli, policy):
    write(GITHUBS, TEMPLATE)
    if policy:
        write(".desclint.yaml", policy)
    run = cli("check", "-", stdin=GOOD)
    assert run.status == 0
    assert f"{GITHUBS} is used, but GitLab will not show it to authors. Move it to {GITLABS}" in run.err  # fmt: skip
    assert cli("check", "-", "--forge=github", stdin=GOOD)[::2] == (0, "")
    for named in (GITHUBS, "false"):
        write(".desclint.yaml", f"template: {named}")
        assert cli("check", "-", stdin=GOOD).err == ""
    write(".desclint.yaml", policy or "")
    write(GITLABS, "## Cause\n")
    assert cli("check", "-", stdin="## Cause\nA race.")[::2] == (0, "")


def test_on_github_another_forges_template_is_only_named(github, cli):
    git("remote", "add", "origin", "https://github.com/acme/shop.git")
    write(GITLABS, TEMPLATE)
    run = cli("check", "-", stdin=GOOD)
    assert run.status == 1
    assert (
        f"{GITLABS} is not used, because GitHub does not read it. Move it to {GITHUBS}" in run.err
    )


@pytest.mark.parametrize("folder", [".gitlab", ".gitea", ".forgejo"])
def test_a_policy_in_a_forges_folder_is_not_passed_over_in_silence(cli, folder):
    path = write(f"{folder}/.desclint.yaml", "forbid: [WIP]")
    assert f"{path} is not read: move it to the repository's root" in cli("check", "-").err


@pytest.mark.parametrize(
    "name", [".desclint.YAML", ".desclint.yaml.txt", "desclint.yml", ".github/.Desclint.toml"]
)
def test_nor_is_a_policy_whose_name_is_slightly_off(cli, github, name):
    advice = f"{name} is not read: its name must be exactly .desclint.yaml."
    write(name, "forbid: [WIP]")
    assert advice in cli("check", "-").err
    github.put(name, "forbid: [WIP]")
    github.put(".desclint.yaml", "forbid: [WIP]", "acme/.github")
    assert advice in cli("check", "-", "--repo", github.repository).err


def test_init_for_another_forge_than_the_remotes_says_what_that_takes(cli):
    git("remote", "add", "origin", "https://github.com/acme/shop.git")
    run = cli("init", "--forge=gitlab")
    assert "take this clone for GitHub's, so add --forge gitlab" in run.err
    assert "`desclint audit --list --forge gitlab`" in run.out
    git("remote", "set-url", "origin", "https://gitlab.invalid/acme/shop.git")
    assert "--forge" not in "".join(cli("init", "--forge=gitlab", "--force")[1:])


@pytest.mark.usefixtures("on_gitlab")
def test_init_copies_the_stand_in_beside_a_policy_that_stays(cli):
    write(GITHUBS, "## Cause\n")
    write(".desclint.yaml", "forbid: [WIP]")
    cli("init")
    assert Path(GITLABS).read_text() == "## Cause\n"


@pytest.mark.usefixtures("on_gitlab")
def test_init_starts_from_the_template_that_the_forge_overlooks(cli):
    write(GITHUBS, "## Cause\n")
    run = cli("init")
    assert f"is a copy of {GITHUBS}" in run.out
    assert "past merge requests" in run.out
    assert Path(GITLABS).read_text() == "## Cause\n"
    assert "Cause: required" in Path(".desclint.yaml").read_text()
    assert not Path(".github/workflows").exists()


@pytest.mark.parametrize("forge", ["github", "gitlab", "gitea"])
def test_what_init_writes_is_found_again(cli, forge):
    assert cli("init", "--forge", forge).status == 0
    assert "Modifications: required" in Path(".desclint.yaml").read_text()
    assert f", .{forge}/" in cli("validate").out


def test_a_form_is_a_template_without_line_numbers(cli):
    form = write(".gitea/pull_request_template.yaml", FORM)
    assert cli("check", "-", stdin=BAD).status == 0
    assert cli("validate", form).out == f"valid: {form}\n"
    explanation = cli("explain").out
    assert f"the form makes it required ({form})" in explanation
    assert "<!--" not in explanation
    write(".desclint.yaml", "sections: {Test: required}")
    assert 'overrules the optional field "Test"' in cli("validate").out


def test_a_forges_folder_marks_a_project_outside_git(cli, tmp_path, monkeypatch):
    write(tmp_path / "export" / GITLABS, TEMPLATE)
    monkeypatch.chdir(tmp_path / "export/.gitlab")
    assert cli("check", "-", stdin=GOOD).status == 0


@pytest.mark.parametrize(
    ("forge", "author", "status"),
    [
        ("gitlab", "project_12_bot_4fa1c0de", 0),
        ("gitlab", "project_manager", 1),
        ("github", "project_12_bot_4fa1c0de", 1),
        ("gitea", "gitea-actions", 0),
    ],
)
def test_a_tokens_bot_is_skipped_on_its_own_forge(cli, forge, author, status):
    command = ("check", "-", "--forge", forge, "--author", author)
    assert cli(*command).status == status
    write(".desclint.yaml", "skip: {bots: false}")
    assert cli(*command).status == 1


@pytest.mark.parametrize(
    ("title", "text", "head", "forge", "status"),
    [
        ("Why", "", "12-retry", "gitlab", 1),
        ("Summary", "", "12-retry", "gitlab", 1),
        ("Why", "TODO\n\n", "12-retry", "gitlab", 1),
        ("Why", "Uploads time out.\n\n", "12-retry", "gitlab", 0),
        ("Related issue", "", "12-retry", "gitlab", 0),
        ("Why", "", "retry", "gitlab", 0),
        ("Why", "", "1-retry", "gitlab", 0),
        ("Why", "", "12-retry", "github", 0),
        ("Why", "", "12-retry", "gitea", 0),
    ],
)
def test_the_line_that_gitlab_appends_answers_only_the_issue(cli, title, text, head, forge, status):
    template = write("t.md", f"## Test\n\n## {title}\n<!-- desclint: required -->\n")
    body = f"## Test\nAdded a unit test.\n\n## {title}\n\n{text}Closes #12\n"
    run = cli("check", "-", "--template", template, "--head", head, "--forge", forge, stdin=body)
    assert run.status == status
    assert ("taken for GitLab's" in run.out) == (status == 1 and not text)


@pytest.mark.parametrize(
    "policy", ["description: {contains: issue}", "sections: {Test: {contains: issue}}"]
)
def test_the_appended_line_is_the_link_that_a_policy_asks_for(cli, policy):
    write(GITLABS, TEMPLATE)
    write(".desclint.yaml", policy)
    assert cli("check", "-", "--head=12-retry", stdin=f"{GOOD}\nCloses #12").status == 0
    assert cli("check", "-", "--head=12-retry", stdin=GOOD).status == 1


def test_the_appended_line_alone_is_no_description(cli, gitlab):
    gitlab.put(gitlab.template_path, "Describe the change.")
    gitlab.merge(gitlab.open("Describe the change.\n\nCloses #12", branch="12-retry"))
    assert "empty-description" in cli("check", "--pr", gitlab.link(1)).out
    assert "0 of 1 merge request would" in cli("audit", "--repo", gitlab.repository).out


def test_the_parsers_budget_grows_with_the_limit(cli, monkeypatch):
    monkeypatch.setattr("desclint.document.reader.MAX_STEPS", 1000)
    write(GITLABS, TEMPLATE)
    assert cli("check", "-", stdin=GOOD + "- a\n" * 50).status == 0
    assert "is 4,000 parser steps" in cli("check", "-", stdin="- a\n" * 500).err
    assert "is 1,000 parser steps" in cli("check", "-", "--forge=github", stdin="- a\n" * 50).err


@pytest.mark.usefixtures("on_gitlab")
@pytest.mark.parametrize(
    "command",
    [
        "check a.md",
        "explain",
        "audit --input=all",
        "audit --input=all --list",
        "audit --input=all --show=1",
        "audit --input=all --show=9",
        "audit --input=all --format=html",
        "audit --input=all --since=2090-01-01",
        "init --from-history --force --input=all",
    ],
)
def test_on_gitlab_it_is_a_merge_request(cli, command):
    write(GITLABS, TEMPLATE)
    write(".desclint.yaml", "skip: {drafts: true}")
    write("a.md", "")
    merged = {"merged_at": "2025-01-01T00:00:00Z"}
    records = [{"iid": n, "description": body, **merged} for n, body in enumerate((BAD, GOOD), 1)]
    write("all", json.dumps(records))
    said = "".join(cli(*command.split())[1:])
    assert "merge request" in said
    assert "pull request" not in said.lower()
    assert "#1 " not in said


def test_the_draft_of_a_form_has_no_directives(cli):
    write(".gitea/pull_request_template.yaml", FORM)
    draft = cli("draft", "--forge=gitea").out
    assert "### Purpose\n<!-- desclint: This section is required. -->" in draft
    assert "desclint: required" not in draft
    assert "desclint: optional" not in draft


@pytest.mark.usefixtures("on_gitlab")
def test_a_fence_is_removed_from_a_description_that_only_gitlab_allows(cli):
    write(GITLABS, TEMPLATE)
    text = GOOD + ("A long log. " * 230 + "Done.\n") * 100
    assert cli("check", "--fix", "-", stdin=f"```markdown\n{text}```\n")[:2] == (0, text)


@pytest.mark.parametrize(
    ("forge", "title", "ready"),
    [
        ("gitlab", "Draft: [draft](DRAFT) fix: a draft: b", "fix: a draft: b"),
        ("gitlab", "WIP: fix", "WIP: fix"),
        ("gitea", "wip:[WIP] fix", "fix"),
        ("gitea", "Draft: fix", "Draft: fix"),
        ("github", "Draft: fix", "Draft: fix"),
    ],
)
def test_a_forges_own_draft_prefix(forge, title, ready):
    assert FORGES[forge].without_draft_prefix(title) == ready


@pytest.mark.parametrize(
    ("title", "body", "forges"),
    [
        ('Revert "Retry" (#13)', "Reverts acme/shop#12", ["github"]),
        ('Revert "Retry"', "This reverts merge request !12", ["gitlab"]),
        ("revert 4fa1c0de99", "revert Retry uploads", ["gitea"]),
        ('Reapply "Retry"', "This reverts commit 4fa1c0de99.", ["github", "gitlab", "gitea"]),
    ],
)
def test_a_revert_has_the_form_of_git_or_of_the_forge_in_use(cli, title, body, forges):
    runs = {
        name: cli("check", "-", "--title", title, "--forge", name, stdin=body) for name in FORGES
    }
    assert [name for name, run in runs.items() if "it is a revert" in run.out] == forges
