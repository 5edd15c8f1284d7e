"""`desclint init --from-history`."""

from pathlib import Path

import pytest
import yaml
from helpers import BAD, GOOD, TEMPLATE, write
from histories import history, serve_merged

TEMPLATE_PATH = ".github/pull_request_template.md"
WORKFLOW = Path(".github/workflows/desclint.yml")
POLICY = Path(".desclint.yaml")


@pytest.fixture
def fitted(cli):
    def run(items, template=TEMPLATE, *flags):
        write(TEMPLATE_PATH, template)
        finished = cli("init", "--from-history", "--input", history(items), *flags)
        assert finished.status == 0, finished.err
        assert cli("validate").out.startswith("valid:")
        return yaml.safe_load(POLICY.read_text()) or {}

    return run


def team_habits(number):
    risk = "Low." if number % 3 == 0 else ""
    test = "How it behaves" if number % 4 == 0 else "Rollout"
    docs = "Updated page 1 of the guide." if number % 2 else ""
    return (
        f"## Purpose\nFixes problem {number} in the parser.\n## Risk\n{risk}\n"
        f"## {test}\nResult: all pass.\n## Docs\n{docs}\n\n"
        f"- Build version:\nhttps://example.com/{number}\n\nPreview {number} was built automatically.\n"
    )


def test_the_policy_is_fitted_to_the_history(cli):
    write(TEMPLATE_PATH, "## Purpose\n## Risk\n## Rollout\n## Docs\n## Checks\n- [ ] Done")
    lines = history(map(team_habits, range(24))).read_text()
    run = cli("init", "--from-history", "--input=-", stdin=lines)
    text = POLICY.read_text()
    assert yaml.safe_load(text) == {
        "sections": {
            "Risk": "optional",
            "Rollout": {"aliases": ["How it behaves"]},
        },
        "ignore": {
            "lines": ["^[-*+] Build version:", r"^Preview \S+ was built automatically\.\s*$"]
        },
    }
    assert "# Docs: expected  # answered in 12 of 24 (50%)" in text
    assert "How it behaves  # used in its place 6 times" in text
    assert '  fails   "Purpose", "Rollout"\n  warns   "Docs"\n  passes  "Risk"\n' in run.out
    assert "  before 100%  (24 of 24)\n  after  100%  (24 of 24)\n" in run.out


@pytest.mark.parametrize(
    ("answered", "flags", "setting"),
    [
        (80, [], None),
        (79, [], "expected"),
        (50, [], "expected"),
        (49, [], "optional"),
        (89, ["--threshold=90"], "expected"),
        (30, ["--threshold=30%"], None),
    ],
)
def test_thresholds(fitted, answered, flags, setting):
    policy = fitted([GOOD] * answered + [BAD] * (100 - answered), TEMPLATE, *flags)
    assert policy == ({"sections": {"Test": setting}} if setting else {})


def test_the_summary_always_blocks(fitted):
    assert fitted([GOOD, *["## Purpose\n## Test\nRan it."] * 9]) == {}


@pytest.mark.parametrize(
    ("ticket", "is_wrong"),
    [("https://example.com/kort/{}", True), ("", True), ("Saken gjelder feil i brev {}.", False)],
)
def test_a_summary_that_was_guessed_wrong_is_corrected(fitted, ticket, is_wrong):
    form = "### Favro:\n{}\n### Hva skal gjøres, og hvorfor?\n{}\n"
    bodies = [form.format(ticket.format(n), "Vi retter datoen i brevet.") for n in range(10)]
    sections = fitted(bodies, form.format("", ""))["sections"]
    expected = {"question": "summary"} if is_wrong else "required"
    assert sections["Hva skal gjøres, og hvorfor?"] == expected
    assert sections.get("Favro") == ((ticket and "required") or "optional" if is_wrong else None)


def test_an_expected_section_follows_its_answers_whatever_the_mode(cli):
    write(TEMPLATE_PATH, f"{TEMPLATE}\n## Risk\n\n## Rollout\n")
    write(POLICY, "mode: warn")
    file = history([f"{GOOD}\n## Risk\nLow."] * 9 + [BAD])
    run = cli("init", "--from-history", "--force", "--input", file)
    assert yaml.safe_load(POLICY.read_text())["sections"] == {
        "Risk": "required",
        "Rollout": "optional",
    }
    assert "before  90%" in run.out


def test_an_optional_section_blocks_only_if_most_really_answer_it(fitted):
    template = "## Purpose\n## Risk (optional)\n## Cost (optional)\n## Screenshots\n## Test\n<!-- desclint: optional -->"
    bodies = [
        f"## Purpose\nRetry.\n## Risk\nLow.\n## Cost\n{'Low.' * (n % 3)}\n## Screenshots\nN/A\n"
        f"## Test\n{'Ran it.' * (n % 2)}\nTests: {n} pass"
        for n in range(9)
    ]
    assert fitted(bodies, template) == {"sections": {"Risk (optional)": "required"}}


@pytest.mark.parametrize(
    ("second", "app", "setting"),
    [
        ("<!-- desclint: optional -->", "", None),
        ("", "Works.", None),
        ("", "", "optional"),
    ],
)
def test_two_sections_of_one_title(fitted, second, app, setting):
    form = "## Purpose\n{}\n## Web\n### Result\n{}\n## App\n### Result\n{}"
    policy = fitted([form.format("Retry.", "Works.", app)] * 4, form.format("", "", second))
    assert policy.get("sections", {}).get("Result") == setting
    assert ("4 of 4 (100%); answered in 0 of 4" in POLICY.read_text()) == (not app)


@pytest.mark.parametrize(
    ("ticks", "setting"),
    [
        (["x  ", " x ", "  x"], {"boxes": "one"}),
        (["x  ", " x ", "   "], {"boxes": "one", "required": "expected"}),
        (["x  ", " x ", "xx "], None),
        (["x  "], None),
    ],
)
def test_one_box_is_asked_for_where_people_choose_one(fitted, ticks, setting):
    boxes = "\n## Type\n- [{}] Fix\n- [{}] Feature\n- [{}] Docs\n"
    policy = fitted([GOOD + boxes.format(*t) for t in ticks * 4], TEMPLATE + boxes.format(*"   "))
    assert policy == ({"sections": {"Type": setting}} if setting else {})


def test_recurring_bots_are_skipped_and_do_not_count(fitted):
    by = {
        "app/release": 60,
        "sync-bot": 3,
        "once[bot]": 1,
        "copilot-swe-agent[bot]": 3,
        "talbot": 3,
    }
    records = [{"author": login, "body": "Bump."} for login, n in by.items() for _ in range(n)]
    records += [{"author": "tidy[bot]", "body": GOOD}] * 3
    assert fitted([*records, *[GOOD] * 3])["skip"] == {"authors": ["release[bot]", "sync-bot"]}
    assert "answered in 6 of 13" in POLICY.read_text()


@pytest.mark.parametrize("body", ["Retries an upload.", "## Alpha\nRetry.\n## Beta\nDone."])
def test_a_history_that_does_not_follow_the_template_fits_nothing(cli, body):
    write(TEMPLATE_PATH, TEMPLATE)
    run = cli("init", "--from-history", "--input", history([body] * 12))
    assert (run.status, POLICY.exists(), WORKFLOW.exists()) == (2, False, False)
    assert "does not follow the template: 0 of 12" in run.err


def test_a_long_history_is_counted_whole(fitted, monkeypatch):
    for module in ("audit.fitting", "tasks.proposing"):
        monkeypatch.setattr(f"desclint.{module}.SAMPLE", 10)
    assert fitted([GOOD] * 10 + [BAD] * 20) == {"sections": {"Test": "optional"}}


def test_fitting_to_a_repository_uses_its_template(cli, github):
    serve_merged(github)
    run = cli("init", "--from-history", "--repo=acme/shop", "--limit=9")
    assert "before  55%  (5 of 9)" in run.out
    assert not Path(TEMPLATE_PATH).exists()


def test_a_section_of_the_authors_own_is_no_alias(fitted):
    bodies = ["## Purpose\na\n## Rollout\nb\n## Test\nc", "## Purpose\na\n## Rollout\nb"] * 5
    assert "Rollout" not in str(fitted(bodies))


def test_fitting_replaces_only_the_policy_and_only_by_force(cli):
    write(POLICY, "template: forms/ours.md\n")
    write("forms/ours.md", TEMPLATE)
    write(WORKFLOW, "mine")
    arguments = ("init", "--from-history", "--input", history([GOOD, BAD, BAD]))
    assert cli(*arguments).status == 2
    assert cli("init", "--from-history", "--force", "--input", "absent").status == 2
    assert POLICY.read_text() == "template: forms/ours.md\n"
    assert "it rests on 3 pull requests" in cli(*arguments, "--force").err
    assert yaml.safe_load(POLICY.read_text()) == {
        "template": "forms/ours.md",
        "sections": {"Test": "optional"},
    }
    assert (WORKFLOW.read_text(), Path(TEMPLATE_PATH).exists()) == ("mine", False)
    POLICY.unlink()
    write(TEMPLATE_PATH, TEMPLATE)
    assert f"Kept {WORKFLOW}" in cli(*arguments, "--force").out


@pytest.mark.parametrize("flag", ["--limit=3", "--threshold=0"])
def test_the_historys_options_need_from_history(cli, flag):
    assert "need --from-history" in cli("init", flag).err
