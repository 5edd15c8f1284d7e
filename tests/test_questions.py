"""One policy for many templates: `questions`, `mode`, `max-extra-sections` and `body`."""

import json

import pytest
from helpers import BAD, GOOD, judge, policy_of, rules, write

from desclint import DesclintError, lint

pytestmark = pytest.mark.usefixtures("repo")
SHARED = "questions: {summary: {min-words: 4}, test: {allow-na: false}, issue: optional}"


def roles_under(text, template):
    return [section.role for section in lint("", policy_of(text, template)).sections]


def test_each_section_has_its_question():
    asked = {
        "Motivation": "why",
        "Description": "summary",
        "Implementation": "what",
        "Test results": "test",
        "Related issue": "issue",
        "Risks": "risk",
        "Breaking changes": "breaking",
        "Changelog": "release-note",
        "Documentation": "docs",
        "Screenshots": "screenshots",
        "AI disclosure": "ai",
        "Rollout": None,
    }
    sections = judge("", "".join(f"## {title}\n" for title in asked)).sections
    assert {section.title: section.question for section in sections} == asked


def test_a_release_note_block_names_its_question():
    template = "## Summary\n## Is it user-facing?\n```release-note\n```"
    assert judge("", template).sections[1].question == "release-note"


@pytest.mark.parametrize("titles", [("Purpose", "Test", "Ticket"), ("概述", "测试", "相关问题")])
def test_one_policy_serves_any_titles(titles):
    policy = policy_of(SHARED, "## {}\n## {}\n## {}".format(*titles))
    report = lint("## {}\nSorts tags.\n## {}\nN/A".format(*titles), policy)
    assert rules(report) == [("short-section", titles[0]), ("not-applicable", titles[1])]


def test_a_question_that_the_template_does_not_ask_has_no_effect():
    policy = policy_of(SHARED, "## Summary")
    assert (lint("## Summary\nSorts tags by date.", policy).findings, policy.warnings) == ([], ())


@pytest.mark.parametrize(
    ("entry", "role"), [("{min-words: 2}", "optional"), ("required", "required")]
)
def test_options_alone_leave_a_section_that_the_template_lets_go(entry, role):
    assert (
        roles_under(f"questions: {{test: {entry}}}", "## Summary\n## Tests (optional)")[1] == role
    )


def test_sections_go_before_questions_option_by_option():
    policy = policy_of(
        "questions: {test: {required: expected, min-words: 9, allow-na: false}}\n"
        "sections: {Test: {min-words: 1}}"
    )
    assert lint(GOOD, policy).findings == []
    [finding] = lint(BAD + "N/A", policy).findings
    assert (finding.rule, finding.severity) == ("not-applicable", "warning")


def test_strict_with_no_template_adjusts_the_default_sections():
    policy = policy_of("extends: strict\nsections: {Modifications: off}", template=None)
    assert rules(lint(GOOD, policy)) == [("short-section", "Purpose")]


def test_a_wrong_guess_at_the_summary_is_corrected(cli):
    template = "### Favro\n\n### Hva skal gjøres, og hvorfor?\n"
    assert roles_under("", template) == ["required", "expected"]
    assert roles_under("sections: {'Hva skal gjøres, og hvorfor?': {question: summary}}", template) == ["expected", "required"]  # fmt: skip
    fixed = cli("check", "--fix", "-", stdin="Sorterer emneknagger etter dato.\n").out
    assert "og hvorfor?\n\nSorterer" in fixed


def test_a_corrected_question_takes_that_questions_entry():
    text = "questions: {issue: optional}\nsections: {Card: {question: issue}}"
    assert roles_under(text, "## Summary\n## Card") == ["required", "optional"]


def test_an_unknown_question_lists_those_there_are():
    with pytest.raises(DesclintError, match=r"tests.*release-note"):
        policy_of("questions: {tests: optional}")


@pytest.mark.parametrize("body", [BAD, ""])
def test_warn_mode_blocks_nothing_and_says_what_would(cli, body):
    policy_of("mode: warn")
    run = cli("check", stdin=body)
    assert run.status == 0
    assert "This would block, but the policy only warns." in run.out
    assert "passed: 1 warning; it would fail" in run.out


def test_warn_mode_does_not_say_so_of_a_warning():
    policy = policy_of("mode: warn", "## Purpose\n## Test\n## Risks")
    assert [finding.message for finding in lint(GOOD, policy).findings] == ['The "Risks" section is missing.']  # fmt: skip


def test_explain_and_draft_know_the_settings(cli):
    policy_of(f"{SHARED}\nmode: warn\nmax-extra-sections: 2")
    explained = cli("explain").out
    assert all(text in explained for text in ("Purpose [summary]", "min-words: 4", "Mode: warn", "at most 2"))  # fmt: skip
    assert json.loads(cli("explain", "--format=json").out)["sections"][1]["question"] == "test"
    assert "Write at least 4 words." in cli("draft").out


@pytest.mark.parametrize(
    ("body", "line"),
    [
        (f"{GOOD}## One\nText.\n", None),
        (f"{GOOD}## One\nText.\n## Two\nText.\n", 10),
        (f"{GOOD}### One\nText.\n### Two\nText.\n", None),
        ("## The stall\nIt waited.\n## The cure\nIt times out.\n## Tests run\nAll.", None),
        (f"{GOOD}## One\nText.\n## Summary by CodeRabbit\nText.\n", None),
    ],
)
def test_extra_sections(body, line):
    findings = lint(body, policy_of("max-extra-sections: 1")).findings
    assert [f.line for f in findings if f.rule == "extra-section"] == [line] * bool(line)


def test_a_pattern_in_the_source_can_skip_a_description():
    policy = policy_of("skip: {when: {body: '<!-- backport -->'}}")
    assert "the description matches" in lint("<!-- backport -->", policy).skipped
    assert not lint(BAD, policy).ok


def test_a_pattern_in_the_source_can_call_for_a_section():
    policy = policy_of("sections: {Test: {when: {body: '(?i)upload'}}}")
    assert "because the description matches" in lint(BAD, policy).findings[0].hint
    assert lint("## Purpose\nSorts tags.", policy).ok


def test_a_pattern_that_the_template_matches_earns_a_warning():
    [warning] = policy_of("skip: {when: {body: Purpose}}").warnings
    assert "matches the template's own text" in warning


def test_no_template_is_called_the_best_fit_if_none_fits(cli, repo):
    for name, title in (("bug", "Cause"), ("idea", "Proposal")):
        (repo / ".github/PULL_REQUEST_TEMPLATE").mkdir(parents=True, exist_ok=True)
        (repo / f".github/PULL_REQUEST_TEMPLATE/{name}.md").write_text(f"## {title}\n## Test\n")
    run = cli("check", stdin="Sorts tags by date.")
    assert "as none of the 2 fits" in run.out
    assert "--fix" not in run.out
    assert "the best fit of 2" in cli("check", stdin="## Cause\nA race.").out


def test_warn_mode_shows_the_policys_message_and_does_not_call_it_a_pass(cli):
    policy_of("{mode: warn, message: Ask in the forum.}")
    shown = cli("check", "--format=markdown", stdin="## Purpose\nRetry an upload once.").out
    assert "needs a little more, but nothing blocks yet" in shown
    assert "Ask in the forum." in shown


def test_correcting_one_templates_question_adds_no_section_to_another():
    policy = policy_of("sections: {Bakgrunnen: {question: summary}}", "## Purpose\n## Test")
    report = lint("## Purpose\nRetry an upload once.\n## Test\nCI", policy)
    assert (report.ok, [section.title for section in report.sections]) == (
        True,
        ["Purpose", "Test"],
    )
    [warning] = policy.warnings
    assert '"Bakgrunnen" is not in the template, so its `question` has no effect' in warning


def test_questions_bring_no_sections_into_a_policy_for_the_whole_description():
    text = "{template: false, description: {min-words: 2}, questions: {summary: {min-words: 2}}}"
    assert lint("Sorts tags.", policy_of(text)).ok


def test_an_unknown_question_is_called_one(cli):
    write(".desclint.yaml", "questions: {tests: optional}")
    assert 'unknown question "tests". Did you mean "test"?' in "".join(cli("validate")[1:])
