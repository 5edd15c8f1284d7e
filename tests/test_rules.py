"""The rules that a policy turns on, and its conditions."""

import json

import pytest
from helpers import BAD, GOOD, ROOT, policy_of, rules

from desclint import Policy, PullRequest, lint
from desclint.rules import RULES

pytestmark = pytest.mark.usefixtures("repo")


def found(options, answer, prompt=""):
    policy = policy_of(f"sections:\n  Test: {options}", f"## Purpose\n## Test\n{prompt}")
    return [finding.rule for finding in lint(BAD + answer, policy).findings]


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_the_samples_on_each_rules_page(rule):
    policy = policy_of(rule.policy, rule.template)
    for sample, expected in ((rule.failing, [rule.name]), (rule.passing, [])):
        report = lint(
            sample.body, policy, PullRequest(sample.title, changed_files=sample.changed_files)
        )
        assert [finding.rule for finding in report.findings] == expected


def test_a_policy_can_name_exactly_the_registered_rules():
    schema = json.loads((ROOT / "docs/policy.schema.json").read_text())
    assert schema["properties"]["rules"]["propertyNames"]["enum"] == list(RULES)


@pytest.mark.parametrize(
    ("options", "answer", "expected"),
    [
        ("{min-words: 4}", "Ran the whole suite.", []),
        ("{min-words: 4}", "Ran it - twice <!-- and more words -->", ["short-section"]),
        ("{min-words: 4}", "What did you run? Tests.", ["short-section"]),
        ("{min-words: 4}", "在本地运行了全部测试", []),
        ("{min-words: 4}", "Ran \u3164 \u3164 \u3164", ["short-section"]),
        ("{min-words: 4}", "已测试", ["short-section"]),
        ("{min-words: 4}", "로컬에서 모든 테스트를 실행했습니다", []),
        ("{min-words: 4}", "ทดสอบทั้งหมดบนเครื่องแล้ว", []),
        ("{min-words: 4}", "", ["empty-section"]),
        ("{min-words: 4}", "N/A", ["short-section"]),
        ("{min-words: 4, allow-na: true, contains: code}", "N/A", []),
        ("{min-words: 4, allow-na: false, contains: code}", "N/A", ["not-applicable"]),
        ("{required: false, min-words: 4}", "", []),
        ("{required: false, min-words: 4}", "Ran.", ["short-section"]),
        ("{contains: issue}", "Fixes acme/shop#12", []),
        ("{contains: issue}", "See [this](https://example.com/acme/shop/issues/12).", []),
        ("{contains: issue}", "SHOP-12", []),
        ("{contains: issue}", "https://example.com/acme/issue/shop-12/retries", []),
        ("{contains: issue}", "Uses UTF-8 and the colour #12ab34.", ["missing-content"]),
        ("{contains: link}", "https://example.com/run", []),
        ("{contains: issue}", "It says `Fixes #9` now.", ["missing-content"]),
        ("{contains: issue}", "It says <code>Fixes #9</code> now.", ["missing-content"]),
        ("{contains: issue}", "```\nFixes #9\n```", ["missing-content"]),
        ("{contains: issue}", "Ran `make`. Fixes #9", []),
        ("{contains: link}", "Ran `curl https://example.com`", ["missing-content"]),
        ("{min-words: 4}", "leak fix leak fix Leak fix, leak fix", ["short-section"]),
        ("{min-words: 4}", "测试测试测试测试测试测试", ["short-section"]),
        ("{min-words: 8}", "Ran the suite, then ran the suite again.", []),
        ("{pattern: '^### Fixes'}", "### Fixes\n- A leak", []),
        ("{pattern: '^### Fixes\\n- '}", "### Fixes\n- A leak", []),
        ("{pattern: '^### Fixes'}", "### Features\n- A flag", ["missing-content"]),
        ("{contains: link}", "No link.", ["missing-content"]),
        ("{contains: image}", '<img src="a.png">', []),
        ("{contains: image}", "https://github.com/user-attachments/assets/0000", []),
        ("{contains: image}", "https://github.com/acme/shop/assets/123/0a1b-2c", []),
        (
            "{contains: image}",
            "https://github.com/acme/shop/tree/main/assets/1/a",
            ["missing-content"],
        ),
        ("{max-words: 3}", "Ran the suite.\n```\n12 passed in 3 s\n```", []),
        ("{max-words: 3}", "Ran the whole suite.", ["long-section"]),
        ("{pattern: '```release-note'}", "```release-note\nRetries.\n```", []),
        ("{pattern: '```release-note\\n.+\\n```'}", "```release-note\nRetries.\n```", []),
        ("{pattern: '```release-note'}", "```text\nRetries.\n```", ["missing-content"]),
        ("{pattern: '```release-note'}", "Retries.\n```release-note\n```", ["missing-content"]),
        ("{contains: image}", "https://example.com/run", ["missing-content"]),
        ("{contains: code}", "Ran `make`.", []),
        ("{contains: code}", "```\nmake\n```", []),
        ("{contains: [code, link]}", "Ran make.\n```\n```", ["missing-content"] * 2),
        ("{pattern: '\\d+ passed'}", "**12** passed", []),
        ("{pattern: '^- ran'}", "Steps:\n- ran it", []),
        ("{pattern: '\\d+ passed'}", "All good <!-- 12 passed -->", ["missing-content"]),
        ("{aliases: [How I checked]}", "## How I checked\nBy hand.", []),
        ("optional", "", []),
        ("off", "", []),
    ],
)
def test_section_options(options, answer, expected):
    assert found(options, answer, "What did you run?") == expected


@pytest.mark.parametrize(
    "answer",
    [
        "n/a",
        "- None.",
        "无",
        "（なし）",
        "해당 없음",
        "No aplica",
        "Não se aplica",
        "Sans objet",
        "Entfällt",
    ],
)
def test_not_applicable_in_each_language(answer):
    assert found("{allow-na: false}", answer) == ["not-applicable"]


def test_the_templates_own_examples_meet_no_requirement():
    prompt = "Link it, like #1 or [this](https://example.com/issues/1).\n\nFixes #"
    assert found("{contains: issue}", f"{prompt}\n\nNone yet.", prompt) == ["missing-content"]
    assert found("{contains: issue}", f"{prompt}12", prompt) == []


BOXES = "- [ ] Ran the unit tests\n- [ ] Updated the docs\n- [ ] Told support (optional)"


@pytest.mark.parametrize(
    ("mode", "answer", "passes"),
    [
        ("all", "- [x] Ran the unit tests\n- [X] Updated the docs", True),
        ("all", "- [x] Ran the unit tests\n- [ ] Updated the docs", False),
        ("all", "- [x] Ran the unit tests", False),
        ("all", "- [x] Ran the unit tests\n- [x] Something else", False),
        ("all", "- [x] Ran the unit tests\n- [ ] ~~Updated the docs~~", True),
        ("all", "- [x] Ran the unit tests\n- ~~[ ] Updated the docs~~", True),
        ("all", "- [x] Ran the unit tests\n- ~~Updated the docs~~", True),
        ("all", "- [x] Ran the unit tests\n- [ ] Updated the docs (optional)", False),
        (
            "all",
            "- [x] Ran the unit\ntests\n- [x] Updated the docs, and the changelog too",
            True,
        ),
        ("all", BOXES, False),
        ("all", "- [x] Never ran the unit tests\n- [x] Updated the docs", False),
        ("all", "- [x] Ran some unit tests\n- [x] Updated the docs", False),
        ("all", "- [x] Ran the unit tests (not really)\n- [x] Updated the docs", False),
        ("all", "- [x] Ran the unit tests (on Linux)\n- [x] Udpated the docs", True),
        ("all", "- [x] Ran the unit tests\n- [ ] Updated the docs (N/A)", True),
        ("all", "- [x] Ran the unit tests\n- [ ] Updated the docs N/A", True),
        (
            "all",
            "- [x] Ran the unit tests\n- [ ] Updated the docs - not needed, it is internal",
            True,
        ),
        ("all", "- [x] Ran the unit tests\n- [ ] N/A: Updated the docs", True),
        ("all", "- [x] Ran the unit tests\n- [ ] Updated the docs (no)", False),
        ("all", "- [x] Ran the unit tests\n- [ ] Updated the docs (later)", False),
        ("{ticked: updated the}", "- [x] 📝 Updated the docs", True),
        ("{ticked: [Ran, Updated]}", "- [x] Updated the docs", False),
        ("{ticked: Updated}", "- [ ] ~~Updated the docs~~", False),
        ("{ticked: Updated}", "- [x] ~~Updated the docs~~", False),
        ("{ticked: Updated}", "- [ ] Updated the docs (N/A)", False),
        ("{ticked: Updated}", "```\n- [x] Updated the docs\n```", False),
        ("{ticked: Update}", "- [x] Updated the docs", False),
        ("any", "- [ ] Ran the unit tests\n- [x] Updated the docs", True),
        ("any", BOXES, False),
        ("any", "Only words.", False),
        ("one", "- [x] Updated the docs", True),
        ("one", "- [x] Updated the docs\n  - [x] And the changelog", True),
        ("one", BOXES.replace("[ ]", "[x]"), False),
    ],
)
def test_boxes(mode, answer, passes):
    assert found(f"{{boxes: {mode}}}", answer, BOXES) == ([] if passes else ["unchecked-box"])


def test_the_templates_own_na_excuses_nothing():
    boxes = "- [x] Ran the unit tests\n- [ ] Updated the docs (or else: N/A)"
    assert found("{boxes: all}", boxes, boxes.replace("[x]", "[ ]")) == ["unchecked-box"]


LISTS = [
    "Kind of work\n- [{}] Fix\n- [{}] Feature\n\nWho sees it\n- [{}] Users\n- [{}] Staff",
    "Is it visible to users\n- [{}] Yes\n- [{}] No\n\nIs it safe to undo\n- [{}] Yes\n- [{}] No",
    "- Kind\n  - [{}] Fix\n  - [{}] Feature\n- Reach\n  - [{}] Users\n  - [{}] Staff",
    "- [{}] Fix\n- [{}] Feature\n\n<!-- and -->\n- [{}] Users\n- [{}] Staff",
    "- [{}] Yes\n- [{}] No\n\n<!-- and -->\n- [{}] Yes\n- [{}] No",
]


@pytest.mark.parametrize("lists", LISTS)
@pytest.mark.parametrize(("ticks", "faults"), [("x  x", 0), ("x x ", 0), ("x   ", 1), ("xx  ", 2), ("    ", 2)])  # fmt: skip
def test_one_box_in_each_list(lists, ticks, faults):
    prompt = lists.format(*"    ")
    assert (
        found("{boxes: one-per-list}", lists.format(*ticks), prompt) == ["unchecked-box"] * faults
    )


@pytest.mark.parametrize(
    ("lists", "answer", "faults"),
    [
        (LISTS[0], "- [x] Fix\n- [x] Staff", 0),
        (LISTS[0], "- [x] Fix\n\nA small one.\n\n- [ ] Feature\n- [x] Users\n  - [x] On phones", 0),
        (LISTS[0], "- [x] Fix\n- [ ] Feature", 1),
        (LISTS[0], "- [x] Chore\n\nWho sees it\n- [x] Nobody", 0),
        (LISTS[1], "Is it visible to users\n- [x] Yes\n\nIs it safe to undo\n- [x] No", 0),
    ],
)  # fmt: skip
def test_the_lists_are_the_templates(lists, answer, faults):
    prompt = lists.format(*"    ")
    assert found("{boxes: one-per-list}", answer, prompt) == ["unchecked-box"] * faults


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"[A-Z]+-\d+", 'in the form of "ABC-123"'),
        (r"(?i)^(?:risk|impact):\s*(low|high)\b", '"risk: low", at the start of a line'),
        (r"v\d{2}\.\d+( beta)?", '"v11.123"'),
        ("```release-note", "a code block whose first line is ```release-note"),
        (r"(a)b\1", 'The template asks: "What did you run?"'),
    ],
)
def test_a_patterns_hint_needs_no_regular_expression(pattern, words):
    policy = policy_of(f"sections: {{Test: {{pattern: '{pattern}'}}}}", "## Purpose\n## Test\nWhat did you run?")  # fmt: skip
    assert words in lint(GOOD, policy).findings[0].hint


def test_a_box_that_is_called_not_optional_is_not_excused():
    boxes = "- [x] Ran the unit tests\n- [ ] Signed the agreement (not optional)"
    assert found("{boxes: all}", boxes, boxes.replace("[x]", "[ ]")) == ["unchecked-box"]


def test_boxes_cover_the_sections_that_a_heading_groups():
    template = "## Checks\n### Code\n- [ ] Linted\n### Docs\n- [ ] Written"
    policy = policy_of("sections: {Checks: {boxes: all}}", template)
    assert lint(template.replace("[ ]", "[x]"), policy).ok
    [finding] = lint("## Checks\n### Code\n- [x] Linted", policy).findings
    assert '"Written" (deleted)' in finding.message


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Please do not\nmerge.", 8),
        ("## [WIP]\nMore.", 8),
        ("<!-- do not merge -->", None),
        ("```\nWIP\n```", None),
        ("Wipes the cache.", None),
        ("\n🤖 Generated with a tool", 9),
        ("\nCo-authored-by: A <a@example.com>", 9),
        ("\nMade with Cursor", 9),
        ("\n| WIP |\n|---|\n| yes |", 9),
        ("\n## Summary by CodeRabbit\n- Drops the WIP flag.", None),
        ("Write DO NOT MERGE to hold it.", None),
    ],
)
def test_forbid_reads_only_the_authors_text(text, line):
    policy = policy_of(
        "forbid: [DO NOT MERGE, WIP, Generated with, Co-Authored-By, Cursor]",
        "## Purpose\n## Test\nWrite DO NOT MERGE to hold it.",
    )
    assert [finding.line for finding in lint(GOOD + text, policy).findings] == [line] * bool(line)


@pytest.mark.parametrize(
    ("title", "passes"),
    [("fix(cli)!: x", True), ('Revert "fix: x"', True), ("fix:x", False), ("update: x", False)],
)
def test_conventional_titles(title, passes):
    assert lint(GOOD, policy_of("title: conventional"), PullRequest(title=title)).ok == passes


@pytest.mark.parametrize("setting", ["conventional", "{pattern: '^fix: '}"])
@pytest.mark.parametrize(("forge", "prefix", "status"), [("gitlab", "Draft: ", 0), ("gitea", "WIP: ", 0), ("github", "Draft: ", 1)])  # fmt: skip
def test_a_forges_draft_prefix_is_no_part_of_the_title(cli, setting, forge, prefix, status):
    policy_of(f"title: {setting}\ntemplate: .github/pull_request_template.md")
    assert cli("check", f"--forge={forge}", f"--title={prefix}fix: it", stdin=GOOD).status == status


@pytest.mark.parametrize("pattern", ["^Draft", "^chore"])
def test_a_condition_sees_a_title_with_and_without_its_draft_prefix(pattern):
    policy = policy_of(f"skip: {{when: {{title: '{pattern}'}}}}")
    assert lint(BAD, policy, PullRequest(title="Draft: chore: tidy")).skipped


def test_a_policy_can_name_a_plain_line_of_the_template():
    template = "Since\n\n- A reason\n\nThis change\n\n- What it does\n"
    policy = policy_of("sections: {Since: required, This change: required}", template)
    assert policy.warnings == ()
    body = template.replace("A reason", "Uploads time out")
    assert rules(lint(body, policy)) == [("empty-section", "This change")]
    assert lint(body.replace("What it does", "Retries them"), policy).findings == []


@pytest.mark.parametrize(
    ("template", "body", "advice"),
    [
        ("## Résumé\n## Vérification", "## R\udce9sum\udce9\nCorrige le tri.", "Save the file"),
        ("## R\udce9sum\udce9\n## Test", "## Test\nRan it.", "Save the template"),
    ],
)
def test_undecodable_bytes_in_a_heading_are_named(template, body, advice):
    findings = lint(body, Policy.from_template(template)).findings
    assert any(advice in finding.hint for finding in findings)


def test_an_unknown_title_is_not_silent():
    report = lint(GOOD, policy_of("title: conventional"))
    assert (report.ok, report.notes) == (True, ["The title is not checked: it is not known."])


@pytest.mark.parametrize(
    ("condition", "flags", "note"),
    [
        ("when: {paths: ['src/**']}", ["--changed-file=a.md", "--changed-file=src/a/b.py"], None),
        ("when: {paths: ['src/**', '!*.md']}", ["--changed-file=src/a.md"], "applies only when"),
        ("when: {paths: ['src/**']}", [], "depends on the changed files"),
        ("when: {labels: Bug}", ["--label=bug"], None),
        ("when: {labels: bug}", ["--label=docs"], 'only when a label is "bug"'),
        ("when: {base: release/*}", ["--base=release/1"], None),
        ("when: {title: '^fix'}", ["--title=fix: it"], None),
        ("when: {labels: bug, base: main}", ["--label=bug"], "depends on the base branch"),
        ("when: {labels: bug, base: main}", ["--base=next"], "applies only when"),
        ("unless: {labels: trivial}", ["--label=trivial"], 'waived when a label is "trivial"'),
        ("unless: {labels: trivial}", ["--label=bug"], None),
        ("unless: {labels: trivial}", [], "depends on the labels"),
    ],
)
def test_a_condition_is_enforced_or_explained(cli, condition, flags, note):
    policy_of(f"sections:\n  Test:\n    {condition}")
    run = cli("check", *flags, stdin=BAD)
    assert run.status == (0 if note else 1)
    assert ('note: "Test" is not enforced' in run.out) == bool(note)
    as_json = cli("check", "--format=json", *flags, stdin=BAD)
    assert json.loads(as_json.out)["results"][0]["sections"][1]["required"] == (not note)
    assert note in run.out and note in as_json.err if note else as_json.err == ""


@pytest.mark.parametrize(
    ("policy", "flags", "reason"),
    [
        ("", ["--author=dependabot[bot]"], "maintenance bot"),
        ("", ["--author=app/renovate"], "maintenance bot"),
        ("", ["--author=abbott"], None),
        ("", ["--author=renovate"], None),
        ("", ["--author=devin-ai-integration[bot]"], None),
        ("", ["--draft"], None),
        ("skip: {bots: false}", ["--author=dependabot[bot]"], None),
        ("skip: {authors: ['helper[bot]']}", ["--author=Helper[bot]"], "skips its author"),
        ("skip: {authors: ['helper[bot]']}", ["--author=helperb"], None),
        ("skip: {labels: [no-check]}", ["--label=no-check"], 'the label "no-check"'),
        ("skip: {drafts: true}", ["--draft"], "skips drafts"),
    ],
)
def test_a_skip_passes_with_its_reason(cli, policy, flags, reason):
    policy_of(policy)
    run = cli("check", *flags, stdin=BAD)
    assert run.status == (0 if reason else 1)
    assert (reason or "failed") in run.out


@pytest.mark.parametrize(
    "stamp",
    [
        "- Build version: 12",
        "- Build version:\nhttps://example.com/12",
        "<!-- preview -->\nReady.\n<!-- /preview -->",
        "Deploy log\n\nAll done.",
    ],
)
def test_ignore(stamp):
    blocks = "[{start: '<!-- preview -->', end: '<!-- /preview -->'}, {start: Deploy log}]"
    policy = policy_of(f"ignore:\n  lines: ['^- Build version:']\n  blocks: {blocks}")
    assert rules(lint(BAD + stamp, policy)) == [("empty-section", "Test")]
    assert lint(GOOD + stamp, policy).ok


@pytest.mark.parametrize(
    "policy", ["rules: {empty-section: warning}", "sections: {Test: {severity: warning}}"]
)
def test_warnings_fail_only_when_strict(cli, policy):
    policy_of(policy)
    assert cli("check", stdin=BAD).status == 0
    assert "warning[empty-section]" in cli("check", stdin=BAD).out
    strict = cli("check", "--strict", "--format=json", stdin=BAD)
    assert (strict.status, json.loads(strict.out)["ok"]) == (1, False)


OPENING = "Retries uploads.\n\n## Test\nRan it."
REWORDED = "## Purpose\nRetries uploads.\n\n## Tests run\nAll of them."


@pytest.mark.parametrize(
    ("policy", "body", "expected"),
    [
        ("", OPENING, [("misplaced-answer", "warning")]),
        ("", REWORDED, []),
        ("rules: {misplaced-answer: error}", OPENING, [("misplaced-answer", "error")]),
        ("rules: {misplaced-answer: error}", REWORDED, []),
        ("rules: {misplaced-answer: off}", OPENING, []),
        ("sections: {Purpose: {severity: error}}", OPENING, [("misplaced-answer", "warning")]),
        ("headings: exact", REWORDED, [("misplaced-answer", "warning")]),
        ("headings: exact", GOOD.replace("## Test", "**tests:**"), []),
        ("headings: exact\nsections: {Test: {aliases: [Tests run]}}", REWORDED, []),
        ("headings: exact\nrules: {misplaced-answer: error}", REWORDED, [("misplaced-answer", "error")]),
    ],
)  # fmt: skip
def test_a_misplaced_answer(policy, body, expected):
    findings = lint(body, policy_of(policy)).findings
    assert [(finding.rule, finding.severity) for finding in findings] == expected


def test_a_rule_can_be_off(cli):
    assert lint(BAD, policy_of("rules: {empty-section: off}")).findings == []
    assert "| Test | yes | empty |" in cli("check", "--format=markdown", stdin=BAD).out


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        ("rules: {empty-description: warning}", ["warning"]),
        ("rules: {empty-description: off}", ["error", "error"]),
        ("rules: {missing-section: warning}", ["warning"]),
        ("rules: {missing-section: warning, empty-description: error}", ["error"]),
        ("sections: {Test: {severity: warning}}", ["error"]),
    ],
)
def test_how_grave_an_empty_description_is(policy, expected):
    assert [finding.severity for finding in lint("", policy_of(policy)).findings] == expected


def test_a_changed_file_may_be_given_by_its_absolute_path(cli, repo):
    policy_of("sections: {Test: {when: {paths: 'src/**'}}}")
    assert cli("check", "--changed-file", repo / "src/a.py", stdin=BAD).status == 1


def test_the_policys_hint_is_shown():
    policy = policy_of("sections: {Test: {min-words: 9, hint: Paste the command.}}")
    for body in (GOOD, BAD, "## Purpose\nSorts tags."):
        assert "Paste the command." in lint(body, policy).findings[0].hint
