"""The docs' examples run, and what is generated is fresh."""

import os
import re
import runpy
import shutil
from pathlib import Path

import pytest
from helpers import BIN, ROOT, shell, write

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    found = [
        pytest.param(block, id=f"{page.name}-{index}")
        for page in PAGES
        for index, block in enumerate(pattern.findall(page.read_text(encoding="utf-8")))
    ]
    assert found, f"the docs have no {language} block"
    return found


@pytest.fixture
def examples(repo):
    shutil.copytree(ROOT / "examples", repo, dirs_exist_ok=True)


@pytest.mark.usefixtures("examples")
@pytest.mark.parametrize("transcript", blocks("console"))
def test_commands_print_what_the_docs_show(transcript):
    assert transcript.startswith("$ ")
    for step in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, expected = step.partition("\n")
        path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
        assert shell("sh", "-c", command, env={"PATH": path}).stdout == expected


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("text", blocks("yaml"))
def test_yaml_examples(cli, github, text):
    github.put(".desclint.yaml", "forbid: [WIP]", "acme/.github")
    github.put("strict.yaml", "forbid: [WIP]", "acme/policies", "v2")
    file = write("example.yaml", text)
    if "jobs:" in text:
        schema = ("--builtin-schema", "vendor.github-workflows")
        assert shell(BIN / "check-jsonschema", *schema, file).returncode == 0
    elif text.startswith("include:"):
        schema = ("--builtin-schema", "vendor.gitlab-ci")
        assert shell(BIN / "check-jsonschema", *schema, file).returncode == 0
    elif "repos:" in text:
        assert shell(BIN / "pre-commit", "validate-config", file).returncode == 0
    else:
        assert cli("validate", file).status == 0


def test_the_readme_shows_the_workflow_that_init_writes(cli):
    cli("init")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert Path(".github/workflows/desclint.yml").read_text() in readme


def test_generated_docs_are_fresh():
    for name, generate in runpy.run_path(ROOT / "scripts/generate_docs.py")["GENERATED"].items():
        assert (ROOT / "docs" / name).read_text(encoding="utf-8") == generate(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()


def test_this_repositorys_own_policy_is_valid():
    finished = shell(BIN / "desclint", "validate", cwd=ROOT)
    assert finished.stdout == "valid: .desclint.yaml, .github/pull_request_template.md\n"
