"""Runs tests/cases, and tests the scripts that load, score and mutate them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[1] / "scripts"
sys.path.insert(0, str(SCRIPTS))

import cases  # noqa: E402
import mutate  # noqa: E402

CASES = cases.load()
KNOWN_WRONG = (cases.FOLDER / "known_wrong.txt").read_text(encoding="utf-8").splitlines()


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
    wrong = disagreements(case)
    if case.name in KNOWN_WRONG:
        assert wrong, "This now holds: take it out of known_wrong.txt."
        pytest.xfail("; ".join(wrong))
    assert wrong == []


def test_known_wrong_names_only_cases_that_exist():
    assert set(KNOWN_WRONG) <= {case.name for case in CASES}


def test_every_cue_language_tag_and_bot_is_noticed_when_removed():
    result = run("mutate.py")
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_removal_that_no_case_notices_is_reported(tmp_path):
    net = mutate.Net(load(tmp_path, "- {name: a, template: '## Screenshots', required: []}"))
    assert {
        mutant.name for mutant in mutate.mutants() if mutant.kind == "cue" and net.notices(mutant)
    } == {"pictures"}


def test_each_kind_of_expectation_can_fail(tmp_path):
    (case,) = load(
        tmp_path,
        "- {name: a, template: '## Summary', body: '## Summary', required: [], roles: {Summary: info},"
        " statuses: {Sumary: empty}, findings: [], hint: zebra, verdict: pass}",
    )
    keys = [mark.key for mark in cases.disagreements(case, cases.judge(case))]
    assert keys == ["required", "role", "status", "findings", "hint", "verdict"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("- {name: a, template: t, required: [], verdcit: pass}", "verdcit Extra inputs"),
        (
            "- {name: a, typo: 1, cases: [{name: b, template: t, required: []}]}",
            "a > b: typo Extra inputs",
        ),
        ("- {name: a, template: t}", "expects nothing"),
        ("- {name: a, template: t, body: b}", "go together"),
        ("- {name: a, template: t, required: [], findings: []}", "need a `body`"),
        ("- {name: a, template: t, roles: {T: needed}}", "roles T Input should be"),
        ("- {name: a, template: t, required: [], each: [x]}", "nothing uses"),
        ("- {name: a, template: $each, required: []}", "needs `each`"),
        ("- {name: a, template: $each, required: [], each: [no]}", "list of texts"),
        ("- {name: a, template: $each, required: [], each: [x, x]}", "2 cases have this name"),
        ("- {name: a, template: t, required: [], cases: []}", "list of cases"),
        ("- {template: t, required: []}", "each with a `name`"),
        ("- {name: a", "theme.yaml"),
    ],
)
def test_a_malformed_case_is_refused(tmp_path, text, problem):
    with pytest.raises(cases.CaseError, match=problem):
        load(tmp_path, text)


def write_corpus(folder):
    """Some labels are wrong on purpose, so that each rate has something to count."""
    roles = {"Summary": "required", "Rollout": "optional", "Notes": "required"}
    text = "## Summary\n## Rollout plan\n## Notes\n"
    full = "## Summary\nSorts.\n## Rollout plan\nToday."
    described = [
        (full, "accept", "wild", {"Summary": "filled"}),
        ("## Summary\nSorts.", "accept", "wild", {"Rollout": "filled"}),
        (full, "send-back", "hard", {"Summary": "empty", "Notes": "missing"}),
        ("", "unsure", "wild", {"Summary": "unsure"}),
    ]
    files = {
        "templates": [
            {
                "id": "t",
                "text": text,
                "sections": [{"title": title, "role": role} for title, role in roles.items()],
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
        "wild-block 1 of 2",
        "wrong-block 1 of 2",
        "wrong-pass 1 of 1",
        "false-alarm 1 of 2",
        "miss 1 of 2",
        "over-required 1 of 1",
        "under-required 1 of 2",
        "fault 1 of 2",
    ]


@pytest.mark.parametrize(("name", "is_listed"), [("corpus", True), ("sealed", False)])
def test_score_lists_disagreements_unless_they_are_sealed(tmp_path, name, is_listed):
    output = run("score.py", "-v", write_corpus(tmp_path / name)).stdout
    assert "wrong-block " in output
    assert ("wrong-block: d1 fails on ['Rollout plan']" in output) == is_listed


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
