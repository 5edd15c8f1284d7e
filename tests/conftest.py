import io
import os
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pytest
from fake_github import FakeGitHub
from helpers import git
from hypothesis import settings

from desclint.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def isolated(monkeypatch):
    """Keep the developer's settings out, and every request on this machine."""
    for name in list(os.environ):
        if name.startswith(("GIT_", "GITHUB_", "GH_", "DESCLINT_DEBUG")) or name.endswith("_COLOR"):
            monkeypatch.delenv(name)
    settings = {
        "GITHUB_API_URL": "http://127.0.0.1:9",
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
def github(monkeypatch):
    with FakeGitHub() as server:
        monkeypatch.setenv("GITHUB_API_URL", server.url)
        monkeypatch.setenv("GITHUB_TOKEN", server.token)
        yield server


@pytest.fixture
def waits(monkeypatch):
    """The pauses between retries, recorded instead of taken."""
    recorded = []
    real_sleep = time.sleep
    monkeypatch.setattr(time, "sleep", lambda s: recorded.append(s) if s >= 0.5 else real_sleep(s))
    return recorded
