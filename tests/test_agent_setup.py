"""The settings that `init --agent` writes."""

import json
import os
import shutil
from pathlib import Path

import pytest
from agent_calls import claude
from helpers import BIN, TEMPLATE, shell, write

from desclint import DesclintError
from desclint.tasks.agent_setup import add_agent_hook

CLAUDE = ".claude/settings.json"


@pytest.fixture(autouse=True)
def home(repo, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))


@pytest.mark.parametrize(
    ("agent", "path", "events", "version"),
    [
        ("claude", CLAUDE, ["PreToolUse"], None),
        ("codex", ".codex/hooks.json", ["PreToolUse"], None),
        ("gemini", ".gemini/settings.json", ["BeforeTool"], None),
        ("copilot", ".github/hooks/desclint.json", ["preToolUse"], 1),
        ("cursor", ".cursor/hooks.json", ["beforeShellExecution", "beforeMCPExecution"], 1),
    ],
)
def test_the_hook_is_added_once(agent, path, events, version):
    assert add_agent_hook(agent)[:2] == (path, True)
    text = Path(path).read_text()
    assert (list(json.loads(text)["hooks"]), json.loads(text).get("version")) == (events, version)
    assert add_agent_hook(agent)[:2] == (path, False)
    assert Path(path).read_text() == text


def test_other_settings_and_their_style_are_kept(monkeypatch):
    other = {"matcher": "Bash", "hooks": [{"type": "command", "command": "guard é"}]}
    before = {"model": "x", "hooks": {"Stop": [other], "PreToolUse": [other]}, "env": {}}
    file = write(CLAUDE, json.dumps(before, indent="\t").replace("\n", "\r\n")).resolve()
    monkeypatch.chdir(write("sub/file", "").parent)
    add_agent_hook("claude")
    after = json.loads(file.read_bytes())
    assert "desclint agent-hook" in str(after["hooks"]["PreToolUse"].pop())
    assert list(after.items()) == list(before.items())
    assert file.read_bytes().startswith(b'{\r\n\t"model"')


def test_a_link_stays_a_link():
    write("shared.json", "")
    Path(".claude").mkdir()
    Path(CLAUDE).symlink_to("../shared.json")
    add_agent_hook("claude")
    assert Path(CLAUDE).is_symlink()
    assert "agent-hook" in Path("shared.json").read_text()


@pytest.mark.parametrize(
    "text",
    ["{\n// mine\n}", "[]", '{"hooks": []}', '{"hooks": {"PreToolUse": {}}}', '{"a": 1, "a": 2}'],
)
def test_settings_that_cannot_be_merged_are_left(text):
    write(CLAUDE, text)
    with pytest.raises(DesclintError, match=r"is left as it is.*agent-hook"):
        add_agent_hook("claude")
    assert Path(CLAUDE).read_text() == text


def test_odd_text_in_the_settings_is_kept():
    file = write(CLAUDE, b'{"a": "it\x92s \\ud83d"}')
    add_agent_hook("claude")
    assert b'"a": "it\x92s \\ud83d"' in file.read_bytes()


def test_the_line_denies_with_desclint_and_is_harmless_without(tmp_path):
    write("pull_request_template.md", TEMPLATE)
    add_agent_hook("copilot")
    [entry] = json.loads(Path(".github/hooks/desclint.json").read_text())["hooks"]["preToolUse"]

    def run(path):
        event = json.dumps(claude("gh pr create -b ''"))
        finished = shell(shutil.which("sh"), "-c", entry["bash"], input=event, env={"PATH": path})
        assert finished.returncode == 0
        return finished.stdout

    assert '"deny"' in run(f"{BIN}{os.pathsep}{os.environ['PATH']}")
    assert run(str(tmp_path / "nowhere")) == ""
    write(tmp_path / "old/desclint", "#!/bin/sh\nexit 2\n").chmod(0o755)
    assert run(str(tmp_path / "old")) == ""
