"""A byte that is not UTF-8, as in a file saved as Windows-1252, changes no verdict."""

import json
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from agent_calls import outcome
from helpers import BIN, git, write

TEMPLATE = "## Purpose\n\nSay what\u2019s wrong.\n\n## What\u2019s tested\n"
POLICY = "# The team\u2019s own.\nmessage: Don\u2019t worry.\n"
GOOD = (
    "## Purpose\n\nIt doesn\u2019t retry.\n\n## What\u2019s tested\n\nThe upload\u2019s timeout.\n"
)
BAD = "## Purpose\n\nIt doesn\u2019t retry.\n"


def saved(text):
    return text.encode("cp1252")


@pytest.fixture(autouse=True)
def project(repo):
    write("pull_request_template.md", saved(TEMPLATE))
    write(".desclint.yaml", saved(POLICY))


@pytest.mark.parametrize("form", ["text", "json", "markdown", "github", "junit"])
def test_every_format_gives_the_verdict(cli, form):
    assert cli("check", "--format", form, stdin=saved(GOOD)).status == 0
    run = cli("check", "--format", form, stdin=saved(BAD))
    assert (run.status, "s tested" in run.out) == (1, True)
    {"json": json.loads, "junit": ElementTree.fromstring}.get(form, str)(run.out)


@pytest.mark.parametrize(
    "command", ["explain", "explain --format=json", "validate", "init --force"]
)
def test_other_commands_work(cli, command):
    assert cli(*command.split()).status == 0
    assert cli("check", stdin=saved(GOOD)).status == 0


def test_fix_writes_the_byte_back(cli):
    file = write("a.md", saved(BAD))
    assert "+## What" in cli("check", "--diff", file).out
    cli("check", "--fix", file)
    assert file.read_bytes() == saved(f"{BAD}\n## What\u2019s tested\n")


def test_a_draft_has_the_templates_bytes(cli):
    cli("draft", "a.md")
    assert saved("Say what\u2019s wrong.") in Path("a.md").read_bytes()
    assert subprocess.check_output([BIN / "desclint", "draft"]) == Path("a.md").read_bytes()


def test_the_hooks_judge_it(cli):
    assert outcome(cli, f"gh pr create -F {write('a.md', saved(BAD))}")[0] == "denied"
    assert outcome(cli, f"gh pr create -F {write('a.md', saved(GOOD))}")[0] == "silent"


@pytest.mark.parametrize("form", ["text", "json", "html"])
def test_an_audit_judges_it(cli, form):
    records = [{"number": 1, "title": "It\u2019s", "body": body} for body in (GOOD, BAD)]
    file = write("prs.json", saved(json.dumps(records, ensure_ascii=False)))
    for least, status in (("50", 0), ("51", 1)):
        run = cli("audit", "--input", file, "--list", "--format", form, "--fail-under", least)
        assert run.status == status


def test_a_commit_message_is_judged(cli, setenv):
    setenv(GIT_EDITOR=":")
    assert cli("commit-msg", write("message", saved(f"Retry\n\n{GOOD}"))).status == 0
    assert cli("commit-msg", write("message", saved(f"Retry\n\n{BAD}"))).status == 1
    kept = git("rev-parse", "--git-path", "COMMIT_EDITMSG.desclint").strip()
    assert Path(kept).read_bytes() == saved(f"Retry\n\n{BAD}")
