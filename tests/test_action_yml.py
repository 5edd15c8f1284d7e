"""The real action.yml: run under act, and checked by the linters for workflows."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from helpers import BAD, BIN, ROOT, TEMPLATE, copy_project, git, shell, tool, write

WORKFLOW = ".github/workflows/desclint.yml"
WITH_INPUTS = """\
on: pull_request
jobs:
  desclint:
    runs-on: ubuntu-latest
    steps:
      - run: |
          echo 'raise SystemExit("imported from the workspace")' | tee json.py yaml.py pip.py
          echo "BEFORE=$PATH $(echo *)" >> "$GITHUB_ENV"
      - id: check
        uses: OWNER/desclint@v1
        continue-on-error: true
        env: {PYTHONPATH: .}
        with: {comment: true, strict: true, policy: team.yaml, fail-label: 'a"; echo $(exit 9)'}
      - env: {OK: "${{ steps.check.outputs.ok }}", REPORT: "${{ steps.check.outputs.report }}", SECTIONS: "${{ steps.check.outputs.sections }}"}
        run: |
          test "${{ steps.check.outcome }}" = failure
          test "$BEFORE" = "$PATH $(echo *)"
          echo "outputs: $OK $REPORT; sections: $SECTIONS"
"""


@pytest.fixture
def act(repo, github, tmp_path):
    program, wheels = tool("act"), tmp_path / "wheels"
    download = ("-m", "pip", "download", "--no-deps", "--disable-pip-version-check", "-d", wheels)
    shell(sys.executable, *download, "-r", ROOT / "action/requirements.txt", check=True)
    checkout = copy_project(tmp_path / "desclint")
    write(WORKFLOW, WITH_INPUTS)
    git("add", ".")
    git("commit", "-m", "Check descriptions")
    github.put(".github/pull_request_template.md", TEMPLATE)

    def run(event, payload):
        payload["repository"] = {"full_name": github.repository}
        return shell(
            *(program, event, "--platform", "ubuntu-latest=-self-hosted", "--no-cache-server"),
            *("--action-offline-mode", "--container-daemon-socket", "-"),
            *("--local-repository", f"OWNER/desclint@v1={checkout}"),
            *("--env", f"GITHUB_API_URL={github.url}", "--secret", f"GITHUB_TOKEN={github.token}"),
            *("--env", "PIP_NO_INDEX=1", "--env", f"PIP_FIND_LINKS={wheels}"),
            *("--eventpath", write(tmp_path / "event.json", json.dumps(payload))),
            env={
                "ACT_DISABLE_VERSION_CHECK": "1",
                "HOME": str(tmp_path / "home"),
                "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
            },
        )

    return run


def test_inputs_outputs_and_an_untouched_workspace_under_act(act, github):
    github.put("team.yaml", "rules: {empty-section: warning}\ntitle: {pattern: '^Retry'}")
    pull = github.add_pull(BAD)
    finished = act("pull_request", {"action": "opened", "pull_request": pull})
    assert finished.returncode == 0, finished.stdout
    assert 'outputs: false {"version": 1, "ok": false' in finished.stdout
    assert '; sections: [{"title": "Purpose"' in finished.stdout
    assert pull["labels"] == [{"name": 'a"; echo $(exit 9)'}]
    assert len(github.comments) == 1
    assert {request.authorization for request in github.requests} == {f"Bearer {github.token}"}


@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"PATH": "nowhere"}, "no Python 3.10 or later"),
        ({"DESCLINT_COMMENT": "yes"}, "`comment` must be true or false"),
    ],
)
def test_a_launch_that_fails_is_not_ok(tmp_path, variables, words):
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][0]["run"]
    output = tmp_path / "output"
    runner = {"GITHUB_ACTION_PATH": str(ROOT), "GITHUB_OUTPUT": str(output), "PATH": str(BIN)}
    finished = shell(shutil.which("bash"), "-e", "-c", script, env=runner | variables)
    assert (finished.returncode, output.read_text()) == (2, "ok=false\nsections=[]\n")
    assert words in finished.stdout


def test_a_wheel_with_another_hash_is_refused(tmp_path):
    launcher = shutil.copy(ROOT / "action/launch.py", tmp_path)
    write(tmp_path / "parser-1.0-py3-none-any.whl", "not what was pinned")
    write(
        tmp_path / "requirements.txt",
        f"{tmp_path}/parser-1.0-py3-none-any.whl --hash=sha256:{'0' * 64}",
    )
    finished = shell(sys.executable, launcher, env={"PIP_NO_INDEX": "1"})
    assert finished.returncode == 2
    assert "DO NOT MATCH THE HASHES" in finished.stdout


@pytest.fixture
def workflows(cli):
    cli("init")
    return [Path(WORKFLOW).resolve(), *(ROOT / ".github/workflows").iterdir()]


def test_actionlint(workflows):
    finished = shell(tool("actionlint"), *workflows)
    assert finished.returncode == 0, finished.stdout


def test_zizmor(workflows):
    finished = shell(
        BIN / "zizmor", "--offline", "--strict-collection", ROOT / "action.yml", *workflows
    )
    assert finished.returncode == 0, finished.stdout


def test_json_schemas(workflows):
    for schema, files in (
        ("github-actions", [ROOT / "action.yml"]),
        ("github-workflows", workflows),
    ):
        finished = shell(BIN / "check-jsonschema", "--builtin-schema", f"vendor.{schema}", *files)
        assert finished.returncode == 0, finished.stdout
