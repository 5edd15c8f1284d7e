"""Runs tests/cases, and tests the scripts that load them and score a corpus."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import roles

SCRIPTS = Path(__file__).parents[1] / "scripts"
sys.path.insert(0, str(SCRIPTS))

import cases  # noqa: E402

CASES = cases.load()


def disagreements(case):
    return [str(mark) for mark in cases.disagreements(case, cases.judge(case))]


def load(folder, text):
    (folder / "theme.yaml").write_text(text, encoding="utf-8")
    return cases.load(folder)


def run(script, *arguments):
    return subprocess.run(
        [sys.executable, SCRIPTS / script, *arguments], capture_output=True, text=True
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case):
    assert disagreements(case) == []


@pytest.mark.parametrize("template", sorted({case.template for case in CASES})[::25])
def test_a_prompts_full_stop_changes_no_role(template):
    assert roles(template.replace(". -->", " -->")) == roles(template)


def test_each_kind_of_expectation_can_fail(tmp_path):
    (case,) = load(
        tmp_path,
        "- {name: a, template: '## Summary', body: '## Summary', asked: [], roles: {Summary: info},"
        " statuses: {Sumary: empty}, findings: [], hint: zebra, verdict: pass}",
    )
    keys = [mark.key for mark in cases.disagreements(case, cases.judge(case))]
    assert keys == ["asked", "role", "status", "findings", "hint", "verdict"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("- {name: a, template: t, asked: [], verdcit: pass}", "verdcit Extra inputs"),
        (
            "- {name: a, typo: 1, cases: [{name: b, template: t, asked: []}]}",
            "a > b: typo Extra inputs",
        ),
        ("- {name: a, template: t}", "expects nothing"),
        ("- {name: a, template: t, body: b}", "go together"),
        ("- {name: a, template: t, asked: [], findings: []}", "need a `body`"),
        ("- {name: a, template: t, roles: {T: needed}}", "roles T Input should be"),
        ("- {name: a, template: t, asked: [], each: [x]}", "nothing uses"),
        ("- {name: a, template: $each, asked: []}", "needs `each`"),
        ("- {name: a, template: $each, asked: [], each: [no]}", "list of texts"),
        ("- {name: a, template: $each, asked: [], each: [x, x]}", "2 cases have this name"),
        ("- {name: a, template: t, asked: [], cases: []}", "list of cases"),
        ("- {template: t, asked: []}", "each with a `name`"),
        ("- {name: a", "theme.yaml"),
    ],
)
def test_a_malformed_case_is_refused(tmp_path, text, problem):
    with pytest.raises(cases.CaseError, match=problem):
        load(tmp_path, text)


def write_corpus(folder):
    """Some labels are wrong on purpose, so that each rate has something to count."""
    roles = {"Summary": "required", "Test": "optional", "Notes": "required"}
    text = "## Summary\n## Test plan\n## Notes\n"
    full = "## Summary\nSorts tags.\n## Test plan\nRan it."
    described = [
        (full, "accept", "wild", {"Summary": "filled"}),
        ("## Summary\nSorts.", "accept", "wild", {"Test": "filled"}),
        (full, "send-back", "hard", {"Summary": "empty", "Notes": "missing"}),
        ("", "unsure", "wild", {"Summary": "unsure"}),
    ]
    files = {
        "templates": [
            {
                "id": "t",
                "text": text,
                "sections": [
                    {"title": title, "role": role, "asks": "change"}
                    for title, role in roles.items()
                ],
            }
        ],
        "descriptions": [
            {
                "id": f"d{number}",
                "template": "t",
                "body": body,
                "verdict": verdict,
                "sample": sample,
                "expect": expect,
            }
            for number, (body, verdict, sample, expect) in enumerate(described)
        ],
        "merged": [
            {
                "id": "m",
                "template": "t",
                "title": "Sort",
                "body": body,
                "filled": ["Test"],
                "changed_files": ["a.py"],
            }
            for body in (full, "## Summary\nAs title", full + " Added a test.")
        ],
        "faults": [
            {
                "id": f"f-{ok}",
                "template": text,
                "body": full,
                "expect": {"Notes": "missing"},
                "ok": ok,
            }
            for ok in (True, False)
        ],
    }
    folder.mkdir()
    for name, rows in files.items():
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return folder


def test_score_counts_a_corpus(tmp_path):
    lines = run("score.py", write_corpus(tmp_path / "corpus")).stdout.splitlines()
    assert [" ".join(line.split()[:4]) for line in lines] == [
        "bad-template 1 of 1",
        "disputable 1 of 1",
        "core-unenforced 1 of 2",
        "unasked 1 of 2",
        "over-asked 0 of 1",
        "wild-block 1 of 2",
        "wrong-block 1 of 2",
        "core-pass 1 of 1",
        "silent-pass 1 of 1",
        "false-alarm 1 of 2",
        "miss 1 of 2",
        "lost-answer 1 of 3",
        "merged-fail 1 of 3",
        "merged-thin 1 of 3",
        "merged-claim 1 of 3",
        "fault 1 of 2",
    ]


@pytest.mark.parametrize(("name", "is_listed"), [("corpus", True), ("sealed", False)])
def test_score_lists_disagreements_unless_they_are_sealed(tmp_path, name, is_listed):
    output = run("score.py", "-v", write_corpus(tmp_path / name)).stdout
    assert "wrong-block " in output
    assert ("wrong-block: d1 fails on ['Test plan']" in output) == is_listed


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "with rows to score"),
        ("{", "templates.jsonl:1: Expecting"),
        ('{"id": "t"}', "templates.jsonl:1: 'sections' is missing"),
    ],
)
def test_score_names_what_is_wrong_with_a_corpus(tmp_path, content, problem):
    (tmp_path / "templates.jsonl").write_text(content, encoding="utf-8")
    result = run("score.py", tmp_path)
    assert result.returncode == 2
    assert problem in result.stderr
