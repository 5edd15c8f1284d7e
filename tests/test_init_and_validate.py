"""`desclint init` and `desclint validate`."""

from pathlib import Path

import pytest
import yaml
from helpers import TEMPLATE, policy_of, write

from desclint import Policy, lint

TEMPLATE_PATH = ".github/pull_request_template.md"
WORKFLOW_PATH = ".github/workflows/desclint.yml"


def test_init_in_a_bare_repository(cli):
    assert cli("init").status == 0
    assert "## Modifications" in Path(TEMPLATE_PATH).read_text()
    assert "  Purpose: required  # " in Path(".desclint.yaml").read_text()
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


def test_init_overwrites_nothing_without_force(cli):
    files = [write(".github/.desclint.yml", "broken: ["), write(TEMPLATE_PATH, TEMPLATE)]
    assert "Kept .github/.desclint.yml" in cli("init").out
    files.append(write(WORKFLOW_PATH, "mine"))
    again = cli("init")
    assert again.status == 2
    assert "--force" in again.err
    assert [file.read_text() for file in files] == ["broken: [", TEMPLATE, "mine"]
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
@pytest.mark.parametrize("files", [[], [".desclint.yaml", TEMPLATE_PATH]])
def test_validate(cli, policy, template, status, words, files):
    policy_of(policy, template)
    run = cli("validate", *files)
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
