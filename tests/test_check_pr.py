"""`desclint check --pr`."""

import os

import pytest
from helpers import BAD, GOOD, TEMPLATE, git, write


@pytest.fixture(autouse=True)
def clone(repo, github):
    github.put(".github/pull_request_template.md", TEMPLATE)
    github.add_pull(BAD)
    git("remote", "add", "origin", "git@github.com:acme/shop.git")


@pytest.fixture
def gh(monkeypatch, tmp_path, github):
    """A GitHub CLI that is logged in to the server on loopback and to nothing else."""
    host = github.url.removeprefix("http://")
    script = f'#!/bin/sh\n[ "$*" = "auth token --hostname {host}" ] && echo {github.token}\n'
    write(tmp_path / "bin/gh", script).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    return tmp_path / "bin/gh"


@pytest.mark.parametrize(
    "reference", ["https://github.com/acme/shop/pull/7/files", "acme/shop#7", "7", "#7"]
)
def test_ways_to_name_a_pull_request(cli, reference):
    run = cli("check", "--pr", reference)
    assert run.status == 1
    assert run.out.startswith("acme/shop#7:5: error[empty-section]")


def test_the_current_branch_of_a_fork(cli, github):
    git("remote", "set-url", "origin", "https://github.com/fork/shop")
    git("remote", "add", "upstream", "ssh://git@github.com:22/acme/shop.git/")
    git("switch", "--create", "retry")
    assert cli("check", "--pr").status == 1
    git("switch", "--create", "faster")
    assert "no open pull request from the branch faster" in cli("check", "--pr").err
    github.add_pull(GOOD, number=8, head={"ref": "faster", "label": "fork:faster"})
    assert cli("check", "--pr").out.startswith("acme/shop#8 passed")


def test_local_files_override_the_remote_ones_only_when_given(cli):
    write(".desclint.yaml", "sections: {Test: optional}")
    assert cli("check", "--pr", "7").status == 1
    assert cli("check", "--pr", "7", "--policy", ".desclint.yaml").status == 0
    assert cli("check", "--pr", "7", "--template", write("form.md", "## Purpose")).status == 0


def test_where_the_token_comes_from(cli, github, gh, monkeypatch):
    def sent():
        github.requests.clear()
        assert cli("check", "--pr", "7").status == 1
        return {request.authorization for request in github.requests}

    monkeypatch.setenv("GITHUB_TOKEN", "stale")
    monkeypatch.setenv("GH_TOKEN", github.token)
    assert sent() == {f"Bearer {github.token}"}
    monkeypatch.delenv("GH_TOKEN")
    monkeypatch.delenv("GITHUB_TOKEN")
    assert sent() == {f"Bearer {github.token}"}
    write(gh, "#!/bin/sh\nexit 1\n")
    assert sent() == {None}


@pytest.mark.parametrize(("url", "mark"), [("acme/shop", "base"), ("fork/shop", "acme/shop")])
def test_the_default_that_gh_was_given(cli, url, mark):
    git("remote", "set-url", "origin", f"https://github.com/{url}")
    git("remote", "add", "upstream", "https://github.com/other/shop")
    assert cli("check", "--pr", "7").status == 2
    git("config", "remote.origin.gh-resolved", mark)
    assert cli("check", "--pr", "7").status == 1


def test_gh_repo_stands_in_for_a_remote(cli, setenv):
    git("remote", "remove", "origin")
    setenv(GH_REPO="acme/shop")
    assert cli("check", "--pr", "7").status == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--pr", "9"], "does not exist, or is private"),
        (["--pr", "draft.md"], "names no pull request"),
        (["--pr", "acme/..#7"], "names no pull request"),
        (["a.md", "--pr", "7"], "not both"),
    ],
)
def test_errors(cli, arguments, cause):
    run = cli("check", *arguments)
    assert run.status == 2
    assert cause in run.err


def test_without_a_remote_or_a_server(cli, monkeypatch, waits):
    monkeypatch.setenv("GITHUB_API_URL", "http://127.0.0.1:9")
    assert "cannot be reached" in cli("check", "--pr", "7").err
    git("remote", "remove", "origin")
    assert "no git remote" in cli("check", "--pr", "7").err
