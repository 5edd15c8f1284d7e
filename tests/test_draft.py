"""`desclint draft`."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from helpers import BAD, BIN, GOOD, TEMPLATE, git, shell, write

from desclint import Policy, lint

EDITOR = """
import json, pathlib, sys
plan, file = map(pathlib.Path, sys.argv[1:])
turns, seen = json.loads(plan.read_text())
old, new, status = turns[len(seen)]
seen.append(file.read_text())
file.write_text(seen[-1].replace(old, new) if old is not None else new)
plan.write_text(json.dumps([turns, seen]))
sys.exit(status)
"""


@pytest.fixture(autouse=True)
def template(repo):
    return write(".github/pull_request_template.md", TEMPLATE)


@pytest.fixture
def editor(tmp_path, monkeypatch):
    """Each turn replaces a text, or with None all, and exits. Returns what each turn saw."""

    def plan(*turns):
        file = write(tmp_path / "plan.json", json.dumps([turns, []]))
        monkeypatch.delenv("VISUAL", raising=False)
        monkeypatch.setenv("EDITOR", shlex.join([sys.executable, "-c", EDITOR, str(file)]))
        return lambda: json.loads(file.read_text())[1]

    return plan


def test_a_draft_marks_what_is_required(cli):
    write(".github/pull_request_template.md", "## Purpose\r\n<!-- Why? -->\r\n\r\n## Notes (optional)\r\n")  # fmt: skip
    write(".desclint.yaml", "sections: {Risk: {min-words: 5, hint: 'a --> b.'}}")
    assert cli("draft").out == (
        '<!-- desclint: Required for this branch: "Purpose" and "Risk". -->\n\n'
        "## Purpose\n<!-- desclint: This section is required. -->\n<!-- Why? -->\n\n"
        "## Notes (optional)\n\n"
        "## Risk\n<!-- desclint: This section is required. a -- > b. Write at least 5 words. -->\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        "Describe your change.\n",
        TEMPLATE,
        f"name: Change\nabout: Describe your changes\n\n{TEMPLATE}",
        f"---\nname: Change\nlabels: review\n---\n\n{TEMPLATE}",
        "\ufeff## Purpose\nSay why.\n- [ ] I read the guide\n## Test\n    run it\n",
        "Purpose\n=======\n\nTest\n----\n",
        "**Purpose:**\n\n**Test:**\n",
        "- **Purpose:**\n- **Test:**\n",
        "<details><summary>Purpose</summary>\n\n</details>\n\n## Test\n```\n```\n",
    ],
)
def test_unedited_it_fails_as_the_template_does(cli, template, text):
    template.unlink() if text is None else write(template, text)
    draft, policy = cli("draft").out, Policy.discover()
    report = lint(draft, policy)
    assert [finding.rule for finding in report.findings] == ["empty-description"]
    assert "invisible" not in report.findings[0].hint
    assert all(section.status == "empty" for section in report.sections if section.required)


def test_the_marks_are_neither_an_answer_nor_blamed(cli):
    draft = cli("draft").out.replace("## Test", "Retries uploads.\n## Test")
    [finding] = lint(draft, Policy.discover()).findings
    assert (finding.rule, finding.section) == ("empty-section", "Test")
    assert "comment" not in finding.hint
    assert lint(draft + "Added a unit test.\n", Policy.discover()).findings == []


def test_what_is_required_follows_the_branch_and_the_flags(cli):
    write(".desclint.yaml", "sections: {Migration: {when: {paths: db/}}}\nskip: {labels: [chore]}")
    git("commit", "--allow-empty", "-m", "Start")
    git("switch", "-c", "work")
    git("add", write("app.py", ""))
    git("commit", "-m", "Code")
    assert "## Migration" not in cli("draft").out
    git("add", write("db/1.sql", ""))
    git("commit", "-m", "Schema")
    assert "## Migration\n<!-- desclint: This section is required." in cli("draft").out
    assert "Nothing is required" in cli("draft", "--label=chore").out


@pytest.mark.parametrize("flags", [[], ["--edit"]])
def test_a_file_is_never_overwritten(cli, editor, flags):
    editor()
    assert cli("draft", "pr.md").status == 0
    assert Path("pr.md").read_text() == cli("draft", "-").out
    write("pr.md", "Mine.")
    Path("link.md").symlink_to("absent.md")
    for name in ("pr.md", "link.md", ".github"):
        run = cli("draft", name, *flags)
        assert (run.status, "exists already" in run.err) == (2, True)
    assert Path("pr.md").read_text() == "Mine."


def test_a_full_disk_leaves_no_file(repo):
    full = shell("sh", "-c", f"ulimit -f 0; {BIN / 'desclint'} draft pr.md")
    assert (full.returncode, "pr.md cannot be written" in full.stdout) == (2, True)
    assert sorted(path.name for path in repo.iterdir()) == [".git", ".github"]


def test_the_editor_reopens_with_the_findings_until_it_passes(cli, editor):
    seen = editor((None, BAD + "<!-- Ran it. -->\n", 0), ("<!-- Ran it. -->", "Ran it.", 0))
    assert cli("draft", "pr.md", "--edit").status == 0
    assert 'error: The "Test" section is empty.' in seen()[1]
    line = seen()[1].split("\n").index("<!-- Ran it. -->") + 1
    assert f"on line {line} is invisible" in seen()[1]
    assert seen()[1].count("-->") == 2
    assert Path("pr.md").read_text() == BAD + "Ran it.\n"


@pytest.mark.parametrize("turns", [[(None, BAD, 0), ("", "", 0)], [(None, BAD, 1)]])
def test_giving_up_keeps_the_text(cli, editor, turns):
    editor(*turns)
    run = cli("draft", "pr.md", "--edit")
    assert (run.status, Path("pr.md").read_text()) == (1, BAD)
    assert "pr.md:5: error[empty-section]" in run.out
    editor(*turns)
    assert cli("draft", "--edit")[:2] == (1, BAD)


def test_with_no_file_only_the_description_goes_to_stdout(cli, editor):
    editor((None, GOOD, 0))
    run = cli("draft", "--edit")
    assert (run.status, run.out) == (0, GOOD)
    assert "passed" in run.err


def test_an_interrupt_is_left_to_the_editor(cli, monkeypatch):
    write("good.md", GOOD)
    monkeypatch.setenv("GIT_EDITOR", "kill -INT $PPID; sleep 0.4; cp good.md")
    assert cli("draft", "--edit")[:2] == (0, GOOD)


def test_an_editor_that_cannot_start(cli, monkeypatch):
    monkeypatch.setenv("GIT_EDITOR", "./absent")
    run = cli("draft", "pr.md", "--edit")
    assert run.status == 2
    assert "(./absent) could not be started. The draft is kept in pr.md." in run.err


def test_the_template_is_the_one_for_the_branchs_changes(cli):
    write("db.md", "## Migration\n")
    write(".desclint.yaml", "template: [{path: db.md, when: {paths: db/}}, .github/pull_request_template.md]")  # fmt: skip
    git("commit", "--allow-empty", "-m", "Start")
    git("switch", "-c", "work")
    assert "## Purpose" in cli("draft").out
    git("add", write("db/1.sql", ""))
    git("commit", "-m", "Schema")
    assert 'Required for this branch: "Migration".' in cli("draft").out


def test_what_the_whole_description_needs_is_said(cli, template):
    write(template, f"{TEMPLATE}\n- [ ] I signed the CLA\n")
    write(".desclint.yaml", "description: {boxes: {ticked: [I signed the CLA]}, contains: issue}")
    wanted = """Tick "I signed the CLA". Include an issue's number."""
    assert f"\n  The description as a whole is required. {wanted}\n-->" in cli("draft").out
    write(".desclint.yaml", "template: false\ndescription: {min-words: 10}")
    assert "Write at least 10 words." in cli("draft").out
    document = json.loads(cli("explain", "--format=json").out)
    assert document["sections"] == []
    assert document["description"]["demands"] == ["Write at least 10 words."]


def test_a_section_that_only_warns_is_marked_as_expected(cli):
    write(".desclint.yaml", "sections: {Test: {severity: warning}}")
    draft = cli("draft").out
    assert 'Required for this branch: "Purpose". Also expected: "Test".' in draft
    assert draft.endswith("is expected. Falling short only gives a warning. -->\n")


@pytest.mark.parametrize(
    ("options", "terms"),
    [
        ("when: {ticked: Breaking}", 'is required when the box "Breaking" is ticked.'),
        ("unless: {ticked: Breaking}", 'is required unless the box "Breaking" is ticked.'),
        ("when: {labels: ui}, contains: image", 'is required when a label is "ui". Include an image.'),
        ("required: false, contains: link", "is optional, but an answer is checked. Include a link."),
    ],
)  # fmt: skip
def test_a_sections_terms_stand_under_its_heading(cli, template, options, terms):
    write(template, "## Purpose\n- [ ] Breaking\n\n## Test\n")
    write(".desclint.yaml", f"sections: {{Purpose: required, Test: {{{options}}}}}\nskip: {{labels: [a]}}")  # fmt: skip
    draft = cli("draft").out
    assert draft.startswith('<!-- desclint: Required for this branch: "Purpose". -->\n')
    assert draft.endswith(f"## Test\n<!-- desclint: This section {terms} -->\n")
    write(template, "**Purpose:**\n- [ ] Breaking\n\n**Test:**\n")
    assert f'\n  "Test" {terms}\n' in cli("draft").out


@pytest.mark.parametrize(
    ("setting", "severities"),
    [
        ("sections: {Test: {severity: warning}}", [None, "warning"]),
        ("rules: {missing-section: warning, empty-section: warning}", ["warning", "warning"]),
        ("rules: {missing-section: warning}", [None, None]),
    ],
)
def test_the_json_says_what_only_warns(cli, setting, severities):
    write(".desclint.yaml", setting)
    sections = json.loads(cli("explain", "--format=json").out)["sections"]
    assert [section.get("severity") for section in sections] == severities


def test_directives_and_variables_are_left_out(cli, template):
    write(
        template,
        "## Purpose <!-- desclint: required -->\n\n%{first_multiline_commit}\n\n"
        "## Test\n\n<!--\ndesclint: required\n-->\n\nBranch: `%{source_branch}`\n\n"
        "This was tried against %{target_branch} today.\n\nUse `<!-- desclint: optional -->`:\n",
    )
    draft, mark = cli("draft").out, "<!-- desclint: This section is required. -->"
    assert draft.endswith(
        f"## Purpose\n{mark}\n\n## Test\n{mark}\n\nBranch:\n\n"
        "This was tried against target branch today.\n\nUse `<!-- desclint: optional -->`:\n"
    )
    assert [section.status for section in lint(draft, Policy.discover()).sections] == ["empty"] * 2


def test_the_other_templates_are_named(cli, template):
    assert cli("draft").err == ""
    template.unlink()
    bug = write(".gitlab/merge_request_templates/Bug.md", "## Cause\n")
    feature = write(".gitlab/merge_request_templates/Feature.md", "## Design\n")
    run = cli("draft")
    assert f"This draft follows {bug}. To start from {feature}," in run.err
    assert "Feature" not in run.out
    run = cli("draft", "--template", "Feature")
    assert (run.status, f"{bug} or {feature}" in run.err) == (2, True)
    assert "## Design" in cli("draft", "--template", feature).out
