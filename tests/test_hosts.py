"""Which forge and host a name means, which token goes there, and where a clone's template is."""

import os
import sys

import pytest
from helpers import GOOD, TEMPLATE, git, shell, write

from desclint.config.template_files import templates_of
from desclint.errors import ForgeError
from desclint.forges.choosing import project_named, pull_request_named
from desclint.forges.clone import Clone
from desclint.policy.conventions import GITEA, GITHUB, GITLAB
from desclint.sources.files import Folder

TOKENS = {
    "GH_TOKEN": "gh",
    "GH_ENTERPRISE_TOKEN": "ghe",
    "GITLAB_TOKEN": "gl",
    "GITEA_TOKEN": "tea",
}
HUB, LAB, TEA = ".github/pull_request_template.md", GITLAB.new_template, GITEA.new_template
IN_ROOT, FORGEJO = "pull_request_template.md", ".forgejo/pull_request_template.md"


@pytest.fixture
def program(tmp_path, setenv):
    def install(name, script):
        write(tmp_path / "bin" / name, f"#!/bin/sh\n{script}\n").chmod(0o755)

    setenv(PATH=f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}", XDG_CONFIG_HOME=tmp_path)
    for name in ("gh", "glab", "ssh"):
        install(name, "exit 1")
    return install


@pytest.fixture
def request_for(repo, program, setenv, monkeypatch):
    """Return the URL and the token of the request for a pull request. Nothing is sent."""
    sent = []

    def record(session, _method, url, *_rest):
        assert session.get_adapter(url)
        sent.append((url, session.headers))
        raise OSError("not sent")

    def find(reference, forge=None):
        project, number = pull_request_named(reference, forge)
        with pytest.raises(ForgeError):
            project.pull(number)
        url, headers = sent[-1]
        token = headers.get("Authorization") or headers.get("Private-token") or ""
        return url, token.removeprefix("Bearer ")

    monkeypatch.setattr("desclint.forges.transport.Session.exchange", record)
    setenv(GITHUB_API_URL=None, **TOKENS)
    return find


@pytest.mark.parametrize(
    ("reference", "variables", "url", "token"),
    [
        ("https://www.github.com/a/b/pull/1", {"GH_HOST": "x.test"}, "https://api.github.com/repos/a/b/pulls/1", "gh"),
        ("https://x.test/a/b/pull/1", {}, "https://x.test/api/v3/repos/a/b/pulls/1", ""),
        ("http://x.test/a/b/pull/1", {"GH_HOST": "x.test"}, "https://x.test/api/v3/repos/a/b/pulls/1", "ghe"),
        ("https://x.test:8443/a/b/pull/1", {"GH_HOST": "x.test"}, "https://x.test:8443/api/v3/repos/a/b/pulls/1", ""),
        ("a/b#1", {"GH_HOST": "x.test"}, "https://x.test/api/v3/repos/a/b/pulls/1", "ghe"),
        ("a/b#1", {"GH_HOST": "a.ghe.com"}, "https://api.a.ghe.com/repos/a/b/pulls/1", "gh"),
        ("b.ghe.com/a/b#1", {"GH_HOST": "a.ghe.com"}, "https://api.b.ghe.com/repos/a/b/pulls/1", ""),
        ("a/b/c!1", {}, "https://gitlab.com/api/v4/projects/a%2Fb%2Fc/merge_requests/1", "gl"),
        ("https://x.test/a/b/-/merge_requests/1", {}, "https://x.test/api/v4/projects/a%2Fb/merge_requests/1", ""),
        ("https://gitlab.com/a/b/-/merge_requests/1", {"GITLAB_HOST": "x.test"}, "https://gitlab.com/api/v4/projects/a%2Fb/merge_requests/1", ""),
        ("http://x.test/lab/a/b/-/merge_requests/1", {"GITLAB_HOST": "x.test/lab"}, "https://x.test/lab/api/v4/projects/a%2Fb/merge_requests/1", "gl"),
        ("https://x.test/tea/a/b/pulls/1", {}, "https://x.test/tea/api/v1/repos/a/b/pulls/1", ""),
        ("https://x.test/a/b/pulls/1", {"GITEA_INSTANCE_URL": "https://y.test"}, "https://x.test/api/v1/repos/a/b/pulls/1", ""),
        ("http://x.test/a/b/pulls/1", {"GITEA_INSTANCE_URL": "https://x.test"}, "https://x.test/api/v1/repos/a/b/pulls/1", "tea"),
    ],
)  # fmt: skip
def test_a_token_goes_only_to_its_own_host(request_for, setenv, reference, variables, url, token):
    setenv(**variables)
    assert request_for(reference) == (url, token)


@pytest.mark.parametrize(
    ("remote", "api", "token"),
    [
        ("https://me:secret@x.test:8443/a/b.git", "https://x.test:8443/api/v3", "ghe"),
        ("ssh://git@x.test:2222/a/b.git", "https://x.test:8443/api/v3", "ghe"),
        ("git@gitlab.com:a/b.git", "https://gitlab.com/api/v4", "gl"),
        ("git@work:a/b.git", "https://x.test:8443/api/v3", "ghe"),
        ("git@github.com-home:a/b.git", "https://api.github.com", "gh"),
        ("ssh://git@ssh.github.com:443/a/b", "https://api.github.com", "gh"),
        ("ssh://git@altssh.gitlab.com:443/a/b/c.git", "https://gitlab.com/api/v4", "gl"),
        ("git@codeberg.org:a/b.git", "https://codeberg.org/api/v1", ""),
    ],
)
def test_a_remote_with_a_port_or_an_alias(request_for, program, setenv, remote, api, token):
    program(
        "ssh", "case $2 in work) echo hostname x.test;; gitlab.com) echo hostname 127.0.0.2;; esac"
    )
    setenv(GH_HOST="x.test:8443")
    git("remote", "add", "origin", remote)
    url, sent = request_for("1")
    assert (url[: len(api)], sent) == (api, token)


def test_a_bare_name_is_on_the_clones_host_if_the_owner_is_the_same(request_for):
    git("remote", "add", "origin", "git@gitlab.com:a/b.git")
    assert request_for("a/c#1")[0].startswith("https://gitlab.com/")
    assert request_for("z/c#1")[0].startswith("https://api.github.com/")
    assert request_for("a/c#1", "github")[0].startswith("https://api.github.com/")


def test_the_logins_of_glab_and_tea(request_for, program, setenv, tmp_path):
    setenv(GITLAB_TOKEN=None)
    write(tmp_path / "glab-cli/config.yml", "host: x.test\nhosts: {x.test: {token: kept}, y.test: {token: }}")  # fmt: skip
    write(tmp_path / "tea/config.yml", "logins: [{url: 'https://z.test:3000', ssh_host: git.z.test, token: brewed}]")  # fmt: skip
    program("glab", "echo from-keyring")
    for host, token in (("x.test", "kept"), ("y.test", "from-keyring"), ("other.test", "")):
        assert request_for(f"https://{host}/a/b/-/merge_requests/1")[1] == token
    assert request_for("a/b!1")[0].startswith("https://x.test/")
    git("remote", "add", "origin", "git@git.z.test:a/b.git")
    assert request_for("1") == ("https://z.test:3000/api/v1/repos/a/b/pulls/1", "brewed")


def test_a_host_that_nothing_names_is_asked_without_a_token(gitlab, repo, setenv):
    setenv(GITLAB_HOST=None)
    assert project_named(f"{gitlab.url}/{gitlab.repository}/-/tree/main").conventions == GITLAB
    assert gitlab.token not in "".join(str(request.headers) for request in gitlab.requests)


@pytest.mark.parametrize(
    "name", ["shop", "acme/..", "acme/a b", "https://github.com/acme", "a/../b"]
)
def test_what_names_no_project(cli, name):
    run = cli("audit", "--repo", name)
    assert run.status == 2
    assert "names no repository" in run.err


@pytest.mark.parametrize(
    ("remote", "flag", "present", "found", "title"),
    [
        (None, None, [LAB], LAB, "GitLab"),
        (None, None, [TEA], TEA, "Gitea"),
        (None, None, [TEA, FORGEJO], FORGEJO, "Forgejo"),
        (None, None, [HUB, LAB, TEA], HUB, "GitHub"),
        ("git@x.test:a/b", None, [LAB], LAB, "GitLab"),
        ("git@gitlab.com:a/b", None, [HUB, LAB], LAB, "GitLab"),
        ("https://gitlab.x.test/a/b", None, [HUB], None, "GitLab"),
        ("https://gitea.com/a/b", None, [HUB, TEA, IN_ROOT], IN_ROOT, "Gitea"),
        ("https://codeberg.org/a/b", "gitea", [f"docs/{IN_ROOT}"], f"docs/{IN_ROOT}", "Forgejo"),
        ("https://github.com/a/b", "gitea", [HUB, TEA], TEA, "Gitea"),
    ],
)
def test_a_clones_template(repo, remote, flag, present, found, title):
    if remote:
        git("remote", "add", "origin", remote)
    for path in present:
        write(path, TEMPLATE)
    forge = Clone(repo, flag).conventions
    assert [file.path for file in templates_of(Folder(repo), forge)] == ([found] if found else [])
    assert forge.title == title


def test_a_remote_is_read_as_git_reads_it(cli):
    git("config", "url.https://gitlab.invalid/.insteadOf", "lab:")
    git("remote", "add", "origin", "lab:a/b")
    write(HUB, "## Aim")
    write(LAB, TEMPLATE)
    assert LAB in cli("check", stdin=GOOD).out


def test_a_linked_work_tree_knows_its_remote(cli, monkeypatch):
    git("remote", "add", "origin", "git@gitlab.com:a/b")
    git("commit", "--allow-empty", "-m", "Start")
    git("worktree", "add", "../linked")
    monkeypatch.chdir("../linked")
    write(HUB, "## Aim")
    write(LAB, TEMPLATE)
    assert cli("check", stdin=GOOD).status == 0


def test_a_local_check_imports_no_forge(repo):
    git("remote", "add", "origin", "git@gitlab.com:a/b")
    write(LAB, TEMPLATE)
    script = (
        "import sys; from desclint.cli.main import main; main(['check', '-']); print(*sys.modules)"
    )
    output = shell(sys.executable, "-c", script, input=GOOD).stdout
    assert "passed" in output
    assert "desclint.forges.client" not in output


def test_token_bots():
    assert all(map(GITLAB.is_token_bot, ["project_12_bot_4fa1c0de", "group_3_bot", "project_1_bot2"]))  # fmt: skip
    assert GITEA.is_token_bot("gitea-actions")
    assert not GITLAB.is_token_bot("project_1_botanist")
    assert not GITHUB.is_token_bot("project_12_bot_4fa1c0de")
