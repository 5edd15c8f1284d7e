"""`desclint init` and `desclint validate`."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml
from helpers import BIN, GOOD, TEMPLATE, policy_of, shell, write

from desclint import Policy, lint

TEMPLATE_PATH = ".github/pull_request_template.md"
WORKFLOW_PATH = ".github/workflows/desclint.yml"


def test_init_in_a_bare_repository(cli):
    assert cli("init").status == 0
    assert "## Modifications" in Path(TEMPLATE_PATH).read_text()
    assert "  # Purpose: required  # " in Path(".desclint.yaml").read_text()
    assert cli("validate") == (0, f"valid: .desclint.yaml, {TEMPLATE_PATH}\n", "")


def test_the_workflow_can_be_a_required_check(cli):
    cli("init")
    workflow = yaml.load(Path(WORKFLOW_PATH).read_text(), yaml.BaseLoader)
    assert workflow["on"] == {
        "pull_request": {
            "types": "opened edited reopened synchronize ready_for_review labeled unlabeled".split()
        },
        "merge_group": "",
    }
    assert workflow["permissions"] == {"contents": "read", "pull-requests": "read"}
    assert workflow["jobs"]["desclint"]["steps"] == [{"uses": "OWNER/desclint@v1"}]
    assert "concurrency" not in workflow


@pytest.mark.parametrize(
    "template",
    [
        '## 🎟️ Issue #, "it\'s": [x]\n## true\n## 12\n## 目的：\n## Notes\n## Type\n- [ ] Fix\n## License',
        "## Web\n### Result\n## App (optional)\n### Result",
        "## Checklist\n- [ ] Done",
        "## A\x1bB\u2028C\n## " + "long " * 58,
        "## A" + "\x17" * 200 + "B",
        "## Goals :soccer:\n## Testing Details :mag:",
        "<!-- No sections. -->",
    ],
)
def test_the_written_policy_changes_no_verdict(cli, template):
    write("PULL_REQUEST_TEMPLATE.md", template)
    before = lint(template, Policy.discover())
    assert cli("init").status == 0
    assert lint(template, Policy.discover()).sections == before.sections
    assert not Policy.discover().warnings
    assert not Path(TEMPLATE_PATH).exists()


def test_later_edits_of_the_template_still_count(cli):
    write(TEMPLATE_PATH, TEMPLATE)
    cli("init")
    write(TEMPLATE_PATH, "## Summary\n## Test (optional)")
    assert lint("## Summary\nRetries an upload.", Policy.discover()).findings == []


def test_the_commented_sections_can_be_uncommented(cli):
    write(TEMPLATE_PATH, "## Goals :soccer:\n## Test:\n## Notes (optional)\n## Type\n- [ ] Fix")
    cli("init")
    text = Path(".desclint.yaml").read_text()
    policy = policy_of(re.sub(r"(?m)^# (?=sections)|(?<=^  )# ", "", text), None)
    report = lint(
        "## Goals :soccer:\nRetries an upload.\n## Test\nRan it.\n## Type\n- [x] Fix", policy
    )
    assert [section.required for section in report.sections] == [True, True, False, True]
    assert (report.findings, policy.warnings) == ([], ())


def test_a_failed_write_loses_nothing(repo):
    policy = write(".desclint.yaml", "title: conventional\n")
    write(TEMPLATE_PATH, TEMPLATE)
    # One block holds the workflow, and not the policy.
    finished = shell(
        "sh",
        "-c",
        f"ulimit -f 1; {BIN / 'desclint'} init --force",
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert finished.returncode == 2
    assert ".desclint.yaml cannot be written, and is left as it was: " in finished.stdout
    assert policy.read_text() == "title: conventional\n"
    assert sorted(path.name for path in repo.iterdir()) == [".desclint.yaml", ".git", ".github"]


def test_a_replaced_file_keeps_its_mode_and_its_link(cli):
    target = write("shared/policy.yaml", "title: conventional\n")
    target.chmod(0o640)
    Path(".desclint.yaml").symlink_to(target)
    assert "`title` settings were replaced" in cli("init", "--force").err
    assert Path(".desclint.yaml").is_symlink()
    assert (target.read_text()[:6], target.stat().st_mode & 0o777) == ("# The ", 0o640)
    assert Path(WORKFLOW_PATH).stat().st_mode == write("plain", "").stat().st_mode


def test_force_keeps_each_old_file_beside_the_new(cli):
    cli("init")
    assert cli("init", "--force").err == ""
    edited = Path(WORKFLOW_PATH).read_text() + "        with: {strict: true}\n"
    for text, copy in ((edited, f"{WORKFLOW_PATH}.bak"), ("mine", f"{WORKFLOW_PATH}.bak1")):
        write(WORKFLOW_PATH, text)
        assert f"The old {WORKFLOW_PATH} is kept as {copy}." in cli("init", "--force").err
        assert Path(copy).read_text() == text
    write(".desclint.yaml", "# Agreed in March.\n")
    cli("init", "--force")
    assert Path(".desclint.yaml.bak").read_text() == "# Agreed in March.\n"
    assert Path(f"{WORKFLOW_PATH}.bak").read_text() == edited


@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_a_policy_that_does_not_load_is_left_alone(cli, flags):
    write("form.md", "## Cause\n")
    policy = write(".desclint.yaml", "template: form.md\nforbdi: [WIP]\n")
    run = cli("init", *flags)
    assert (run.status, 'Did you mean "forbid"?' in run.err) == (2, True)
    assert policy.read_text() == "template: form.md\nforbdi: [WIP]\n"
    assert not Path(".github").exists()


def test_only_a_regular_file_is_replaced(cli):
    Path(WORKFLOW_PATH).parent.mkdir(parents=True)
    os.mkfifo(WORKFLOW_PATH)
    assert "it is not a regular file" in cli("init", "--force").err
    assert Path(WORKFLOW_PATH).is_fifo()


def test_init_overwrites_nothing_without_force(cli):
    files = [write(".github/.desclint.yml", "forbid: [WIP]"), write(TEMPLATE_PATH, TEMPLATE)]
    assert "Kept .github/.desclint.yml" in cli("init").out
    files.append(write(WORKFLOW_PATH, "mine"))
    again = cli("init")
    assert again.status == 2
    assert "--force" in again.err
    assert [file.read_text() for file in files] == ["forbid: [WIP]", TEMPLATE, "mine"]
    assert cli("init", "--force").status == 0
    assert [file.read_text()[:6] for file in files] == ["# The ", TEMPLATE[:6], "name: "]


@pytest.mark.parametrize(
    ("policy", "template", "status", "words"),
    [
        ("sections: {Test: {boxes: one}}", TEMPLATE, 1, "no checkbox in the template"),
        ("sections: {Test: {min-words: 99999}}", TEMPLATE, 1, "more words than fit"),
        ("title: {pattern: '^x', example: y}", TEMPLATE, 1, "does not match its pattern"),
        (
            "ignore: {lines: ['.']}",
            TEMPLATE,
            1,
            '"Purpose" can never be answered: `ignore` hides it',
        ),
        ("ignore: {blocks: [{start: Hello}]}", f"Hello\n{TEMPLATE}", 1, "can never be answered"),
        (
            "forbid: [done]\nsections: {Test: {pattern: done}}",
            TEMPLATE,
            1,
            "which `forbid` refuses",
        ),
        ("", "## Purpose\n<!-- oops\n## Test", 1, ".md:2: this comment is never closed"),
        ("", "## Purpose\n```\n## Test", 1, ".md:2: this code fence is never closed"),
        ("", "## Purpose\n<!-- desclint: optinal -->", 1, '"optinal" is no directive'),
        ("", "<!-- desclint: optional -->\n## Purpose", 1, "Put it under a heading"),
        (
            "sections: {Risk: required}",
            TEMPLATE,
            0,
            'warning: .desclint.yaml:1: the section "Risk"',
        ),
        ("sections: {Test: {aliases: [Purpose]}}", TEMPLATE, 0, "another section's title"),
        ("sections: {Test: {when: {base: a}, unless: {base: a}}}", TEMPLATE, 0, "never enforced"),
    ],
)
def test_validate(cli, policy, template, status, words):
    policy_of(policy, template)
    run = cli("validate", ".desclint.yaml", TEMPLATE_PATH)
    assert cli("validate") == run
    assert run.status == status
    assert run.out.count(words) >= 1
    assert len(set(run.out.splitlines())) == len(run.out.splitlines())


def test_validate_reports_every_file_that_cannot_be_loaded(cli):
    run = cli("validate", write("a.yaml", "x: 1"), write("b.yml", "y: 1"), "absent.md")
    assert run.status == 2
    assert [line.split()[1] for line in run.err.splitlines()] == [
        "a.yaml:1:",
        "b.yml:1:",
        "absent.md",
    ]


def test_an_inherited_section_can_be_turned_off_without_a_warning(cli):
    policy_of("extends: strict\nsections: {Modifications: off}")
    assert cli("validate").out.startswith("valid:")


def test_one_section_can_be_uncommented_as_the_header_says(cli):
    cli("init")
    text = Path(".desclint.yaml").read_text()
    assert "uncomment its line, and the `sections` line above it" in text
    text = text.replace("# sections:", "sections:").replace("# Test: required", "Test: optional")
    sections = lint("", policy_of(text, None)).sections
    assert [section.required for section in sections] == [True, True, False]


@pytest.mark.parametrize("setting", ["false", "form.md"])
@pytest.mark.parametrize("inherits", [False, True])
def test_force_keeps_the_choice_of_template(cli, setting, inherits):
    write("team/form.md" if inherits else "form.md", "## Cause\n")
    write("team/base.yaml", f"template: {setting}")
    kept = "extends: team/base.yaml" if inherits else f"template: {setting}"
    write(".desclint.yaml", f"{kept}\nforbid: [WIP]")
    before = lint("", Policy.discover()).sections
    assert "The old policy's `forbid` settings" in cli("init", "--force").err
    assert f"\n{kept}\n" in Path(".desclint.yaml").read_text()
    assert lint("", Policy.discover()).sections == before
    assert not Path(TEMPLATE_PATH).exists()


def test_a_fit_without_a_template_drops_no_section(cli):
    write(".desclint.yaml", "template: false")
    records = [{"number": n, "body": GOOD} for n in range(1, 13)]
    write("all.json", json.dumps(records))
    assert cli("init", "--force", "--from-history", "--input=all.json").status == 0
    sections = lint("", Policy.discover()).sections
    assert [section.title for section in sections if section.required] == ["Purpose", "Test"]


@pytest.mark.parametrize(
    ("forge", "path", "other_steps"),
    [
        ("github", WORKFLOW_PATH, "      - uses: actions/checkout@v4\n"),
        ("gitea", ".gitea/workflows/desclint.yml", ""),
        ("gitlab", ".gitlab/desclint.gitlab-ci.yml", ""),
    ],
)
@pytest.mark.parametrize("name", ["me/desclint", "me/lint"])
def test_force_keeps_the_pin(cli, forge, path, other_steps, name):
    cli("init", "--forge", forge)
    assert "to your copy of desclint" in cli("init", "--force").out
    pinned = re.sub("(HOST/)?OWNER/desclint.*", f"{name}@abc # v2", Path(path).read_text())
    write(path, f"{pinned}{other_steps}# edited\n")
    assert "to your copy of desclint" not in cli("init", "--force").out
    assert Path(path).read_text() == pinned


def test_validate_knows_a_form_by_its_fields(cli):
    write("x.yaml", "name: Change\nbody: [{type: input, attributes: {label: Why}}]")
    assert cli("validate", "x.yaml") == (0, "valid: x.yaml\n", "")
    write("x.yaml", "name: Change\nbody: [{type: input}]")
    assert 'field 1 has no "label"' in cli("validate", "x.yaml").err
    write("x.yaml", "body: required")
    assert 'unknown key "body"' in cli("validate", "x.yaml").err
