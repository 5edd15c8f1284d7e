"""A clone gets its owner's template and policy, as CI does."""

import json
import sys
import time
from pathlib import Path

import pytest
from agent_calls import outcome
from helpers import BAD, GOOD, TEMPLATE, git, shell, write

from desclint import Policy
from desclint.forges import choosing

OWNERS = "acme/.github"
CREATE = "gh pr create --title x --body-file a.md"


@pytest.fixture
def owner(github, repo):
    git("remote", "add", "origin", "git@github.com:acme/shop.git")
    github.put(".github/pull_request_template.md", TEMPLATE, OWNERS)
    return github


def test_every_command_follows_the_owner(cli, owner):
    owner.put(".desclint.yaml", "forbid: [hunter2]", OWNERS)
    write("a.md", GOOD)
    for flags in ((), ("--repo", "acme/shop")):
        assert cli("check", "a.md", *flags).status == 0
        assert "forbidden-text" in cli("check", *flags, stdin=f"{GOOD}hunter2").out
        assert "Modifications" not in cli("draft", *flags).out
        assert f"{OWNERS}:.desclint.yaml" in cli("explain", *flags).out
    assert f"{OWNERS}:.github/pull_request_template.md" in cli("validate").out
    assert cli("commit-msg", write("m", "Retry\n\nPurpose: Retries uploads.\n\nTest: CI")).status == 0  # fmt: skip
    assert Policy.discover().forbid == ("hunter2",)
    assert outcome(cli, CREATE)[0] == "silent"
    write("a.md", BAD)
    assert outcome(cli, CREATE)[0] == "denied"
    git("commit", "--allow-empty", "--cleanup=verbatim", "-m", f"Retry (#1)\n\n{GOOD}")
    assert cli("audit", "--fail-under=100").status == 0


def test_the_owners_policy_applies_to_a_template_of_ones_own(cli, owner, setenv):
    owner.put(".desclint.yaml", "require: summary", OWNERS)
    owner.put(owner.template_path, TEMPLATE)
    write(owner.template_path, TEMPLATE)
    assert cli("check", stdin=BAD).status == 0
    script = "import sys; from desclint.cli.main import main; main(['check']); print(*sys.modules)"
    output = shell(sys.executable, "-c", script, input=BAD).stdout
    assert "passed" in output
    assert not {"requests", "desclint.forges.client", "desclint.engine.repairing", "difflib"} & {*output.split()}  # fmt: skip
    setenv(**owner.job(owner.open(BAD)))
    assert cli("ci").status == 0


def test_the_reply_is_kept_for_a_day_even_if_there_is_none(cli, owner, monkeypatch):
    tree = owner.trees.pop((OWNERS, None))
    assert cli("check", stdin=GOOD)[::2] == (1, "")
    owner.trees[OWNERS, None] = tree
    assert (cli("check", stdin=GOOD).status, len(owner.requests)) == (1, 1)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 90_000)
    assert cli("check", stdin=GOOD).status == 0
    monkeypatch.setattr(time, "time", lambda: now + 200_000)
    owner.fail("", 503)
    run = cli("check", stdin=BAD)
    assert run.status == 1
    assert "using the copy of the owner's files cached on" in run.err


@pytest.mark.parametrize("fault", [503, 401, 429, "trickle", "html", "offline"])
def test_an_unknown_template_fails_no_local_check(cli, owner, setenv, monkeypatch, fault):
    monkeypatch.setattr(choosing, "LOCAL_DEADLINE", 0.2)
    setenv(DESCLINT_OFFLINE=int(fault == "offline"))
    owner.fail("", fault)
    run = cli("check", write("a.md", BAD))
    assert run.status == 0
    assert "its owner's is unknown, so no section is checked" in run.err
    assert outcome(cli, "gh pr create --title x --body ''")[0] == "unchecked"
    assert "is unknown" in cli("audit").err
    assert bool(owner.requests) == (fault != "offline")


def test_an_outage_is_not_remembered_and_passes_nothing_in_ci(cli, owner, setenv, waits):
    owner.fail("/.github", 503, times=2)
    assert [cli("check", stdin=BAD).status for _ in range(2)] == [0, 1]
    owner.fail("/.github", 503)
    setenv(**owner.job(owner.open(GOOD)))
    assert cli("ci").status == 2


def test_a_template_of_ones_own_is_enforced_in_an_outage(cli, owner):
    write(owner.template_path, TEMPLATE)
    owner.fail("", 503)
    run = cli("check", stdin=BAD)
    assert run.status == 1
    assert "whether the owner has a policy is unknown" in run.err
    assert "replaces any policy of the owner's" in cli("init").err


def test_a_damaged_copy_is_fetched_again(cli, owner, tmp_path):
    assert cli("check", stdin=GOOD).status == 0
    [file] = Path(tmp_path, "cache/desclint").iterdir()
    for text in ("{", "[]", '{"a": 1}'):
        write(file, text)
        assert cli("check", stdin=BAD).status == 1


def test_a_host_that_is_not_known_for_a_forge_is_not_asked(cli, github, setenv):
    setenv(GITHUB_API_URL=None)
    git("remote", "add", "origin", f"{github.url}/acme/shop")
    assert (cli("check", stdin=GOOD).err, github.requests) == ("", [])


def test_init_writes_only_the_job(cli, owner):
    owner.fail("", 503, times=2)
    assert "its owner's is unknown" in cli("init").out
    assert f"follows {OWNERS}:.github/pull_request_template.md" in cli("init", "--force").out
    assert git("ls-files", "--others").split() == [".github/workflows/desclint.yml"]


def test_init_keeps_the_owners_policy_in_force(cli, owner):
    owner.put(".desclint.yaml", "mode: warn", OWNERS)
    write(owner.template_path, TEMPLATE)
    assert f"follows {OWNERS}:.desclint.yaml" in cli("init").out
    assert not Path(".desclint.yaml").exists()


def test_a_gitlab_groups_template(cli, gitlab, setenv):
    git("remote", "add", "origin", f"{gitlab.url}/{gitlab.repository}.git")
    gitlab.inherited = {"Bug fix": "## Cause\n", "Default": TEMPLATE}
    assert "Default.md (inherited)" in cli("check", stdin=BAD).out
    assert cli("check", stdin="## Cause\nThe cache was never cleared.").status == 0
    assert "## Purpose" in cli("draft").out
    setenv(**gitlab.job(gitlab.open(GOOD)))
    assert cli("ci").status == 0
    gitlab.put(gitlab.template_path, "## Summary\n## Why\n## How\n")
    assert cli("ci").status == 1


def test_a_fitted_policy_extends_the_owners(cli, owner):
    owner.put(".desclint.yaml", "forbid: [hunter2]", OWNERS)
    git("commit", "--allow-empty", "--cleanup=verbatim", "-m", f"Retry (#1)\n\n{GOOD}")
    assert cli("init", "--from-history").status == 0
    assert Path(".desclint.yaml").exists()
    assert Policy.discover().forbid == ("hunter2",)


def test_a_report_says_that_the_owners_template_is_unknown(cli, owner, setenv):
    setenv(DESCLINT_OFFLINE="1")
    [result] = json.loads(cli("check", "--format=json", stdin=BAD).out)["results"]
    assert result["notes"] == ["No section is enforced: the owner's template is unknown."]
