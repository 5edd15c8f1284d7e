"""No setting of the user's git changes what desclint reads."""

from pathlib import Path

import pytest
from helpers import GOOD, git, write

from desclint.agents.filling import commits_to_submit
from desclint.sources.branches import branch_changes
from desclint.sources.git_history import last_change, pull_requests

SETTINGS = """
[color]
    ui = always
    diff = always
[core]
    attributesFile = {attributes}
    bigFileThreshold = 1
    quotePath = true
[diff]
    algorithm = patience
    external = false
    ignoreSubmodules = all
    orderFile = absent
    relative = true
    renames = false
    renameLimit = 1
[i18n]
    logOutputEncoding = UTF-16
[log]
    diffMerges = {merges}
    follow = true
    showRoot = false
    showSignature = true
"""


def read_everything():
    needs = frozenset({"changed_files", "changed_lines"})
    return (
        [record.facts for record in pull_requests("main", None, needs)],
        branch_changes("start", "work"),
        commits_to_submit(".", "start", "work"),
        last_change(["one.txt"]),
    )


@pytest.mark.parametrize("merges", ["dense-combined", "remerge"])
def test_settings_change_nothing(repo, setenv, monkeypatch, merges):
    write("docs/one.txt", "a\nb\nc\n")
    write("docs/two.txt", "d\n")
    git("add", ".")
    git("commit", "-m", "Start (#1)")
    git("remote", "add", "origin", "https://example.com/acme/shop.git")
    git("update-ref", "refs/remotes/origin/start", "HEAD")
    git("switch", "-c", "work")
    git("mv", "docs/one.txt", "é.txt")
    git("add", write("src/b.py", "1\n2\n"))
    git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},module")
    git("commit", "-m", "Réessayer")
    git("switch", "main")
    git("merge", "--no-ff", "work", "-m", f"Merge pull request #2 from a/work\n\nRetry\n\n{GOOD}")
    monkeypatch.chdir("docs")
    expected = read_everything()
    changed = ["docs/one.txt", "module", "src/b.py", "é.txt"]
    assert (sorted(expected[0][0].changed_files), expected[0][0].changed_lines) == (changed, 3)
    assert all(expected)

    text = SETTINGS.format(merges=merges, attributes=write(repo.parent / "attributes", "* binary"))
    setenv(GIT_CONFIG_GLOBAL=write(Path(repo.parent, "settings"), text), GIT_LITERAL_PATHSPECS=1)
    setenv(GIT_CONFIG_COUNT=1, GIT_CONFIG_KEY_0="log.diffMerges", GIT_CONFIG_VALUE_0=merges)
    assert read_everything() == expected
