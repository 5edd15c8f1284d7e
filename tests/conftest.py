import io
import os
import socket
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pytest
from fake_github import FakeGitHub
from fake_gitlab import FakeGitLab
from helpers import git
from hypothesis import settings
from real_gitea import RealGitea, serve

from desclint.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SETTINGS = ("GIT", "GH_", "GL_", "GLAB_", "FORGEJO_", "CI_", "OAUTH_TOKEN", "DESCLINT_DEBUG")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    """Keep the developer's settings out, and every request on this machine."""
    for name in list(os.environ):
        if name.startswith(SETTINGS) or name.endswith("_COLOR"):
            monkeypatch.delenv(name)
    settings = {
        "GITHUB_API_URL": "http://127.0.0.1:9",
        "XDG_CONFIG_HOME": str(tmp_path_factory.getbasetemp() / "no-settings"),
        "DESCLINT_OFFLINE": "1",  # until a test has a forge of its own
        "no_proxy": "127.0.0.1,localhost",
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_AUTHOR_NAME": "test",
        "GIT_AUTHOR_EMAIL": "test@example.com",
        "GIT_COMMITTER_NAME": "test",
        "GIT_COMMITTER_EMAIL": "test@example.com",
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(socket, "getaddrinfo", _on_loopback)


def _on_loopback(host, *rest, look_up=socket.getaddrinfo, **options):
    if host not in ("127.0.0.1", "localhost", "::1"):
        raise socket.gaierror(f"tests do not contact {host}")
    return look_up(host, *rest, **options)


@pytest.fixture
def online(setenv, tmp_path):
    """Let a clone ask its forge, and start with no copy of the answers."""
    setenv(DESCLINT_OFFLINE=None, XDG_CACHE_HOME=tmp_path / "cache")


@pytest.fixture
def repo(tmp_path, monkeypatch) -> Path:
    """An empty git repository, as the current folder."""
    folder = tmp_path / "repo"
    folder.mkdir()
    monkeypatch.chdir(folder)
    git("init", "--initial-branch=main")
    return folder


@pytest.fixture
def cli(repo, capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        return Run(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def setenv(monkeypatch):
    def set_all(**variables):
        """None removes a variable."""
        for name, value in variables.items():
            if value is None:
                monkeypatch.delenv(name, raising=False)
            else:
                monkeypatch.setenv(name, str(value))

    return set_all


@pytest.fixture
def github(setenv, online):
    with FakeGitHub() as server:
        setenv(**server.environment)
        yield server


@pytest.fixture
def gitlab(setenv, online):
    with FakeGitLab() as server:
        setenv(**server.environment)
        yield server


@pytest.fixture(scope="session")
def gitea_server():
    with serve() as server:
        yield server


@pytest.fixture
def gitea(gitea_server, setenv, online):
    project = RealGitea(*gitea_server)
    setenv(**project.environment)
    return project


@pytest.fixture
def waits(monkeypatch):
    """The pauses between retries, recorded instead of taken."""
    recorded = []
    real_sleep = time.sleep
    monkeypatch.setattr(time, "sleep", lambda s: recorded.append(s) if s >= 0.5 else real_sleep(s))
    return recorded
