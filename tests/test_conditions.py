"""Conditions, the facts that they test, and settings that could silently do nothing."""

import json
import re
import unicodedata
from dataclasses import astuple

import pytest
import regex
from helpers import BAD, GOOD, TEMPLATE, git, policy_of, rules, write
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from desclint import DesclintError, PullRequest, lint
from desclint.policy.patterns import Pattern

SHA = "0123456789abcdef0123456789abcdef01234567"
BY_PATH = "template:\n- {path: db.md, when: {paths: 'db/**'}}\n- .github/pull_request_template.md"
pytestmark = pytest.mark.usefixtures("repo")


@pytest.mark.parametrize(
    ("title", "body", "skipped"),
    [
        ('Revert "Retry"', "Reverts acme/shop#12", True),
        ('Revert "Retry" (#13)', "It broke uploads.\r\n\r\nReverts acme/shop#12", True),
        ('Revert "Retry"', f"This reverts commit {SHA}.", True),
        ('Revert "Retry"', "", False),
        ('Revert "Retry"', "Reverts the retries.", False),
        ('Revert "Retry"', "<!--\nReverts acme/shop#12\n-->", False),
        ("Revert to the old parser", "Reverts acme/shop#12", False),
        (f"revert {SHA}", "", False),
        (None, "Reverts acme/shop#12", False),
    ],
)
def test_a_revert_needs_the_buttons_title_and_line(title, body, skipped):
    assert bool(lint(body, policy_of(""), PullRequest(title=title)).skipped) == skipped


@pytest.mark.parametrize(
    ("skip", "fact"),
    [
        ("when: {maintainer: false}", "whether the author is a maintainer"),
        ("when: {max-changed-lines: 0}", "the number of changed lines"),
        ("when: {only-paths: '*.md'}", "the changed files"),
        ("when: [{head: '*'}, {authors: '*'}]", "the source branch and the author"),
        ("authors: ['*']", "the author"),
        ("labels: [trivial]", "the labels"),
        ("drafts: true", "whether it is a draft"),
    ],
)
def test_an_unknown_fact_never_skips_and_is_never_silent(skip, fact):
    report = lint(BAD, policy_of(f"skip:\n  {skip}"))
    assert not report.ok
    assert report.notes == [f"The pull request is not skipped: it depends on {fact}, which this run does not know."]  # fmt: skip


def test_a_revert_whose_title_is_unknown_says_so():
    [note] = lint("Reverts acme/shop#12", policy_of("")).notes
    assert "not skipped: it depends on the title" in note


def test_no_changed_file_is_not_only_documentation():
    policy = policy_of("skip: {when: {only-paths: '*.md'}}")
    assert not lint(BAD, policy, PullRequest(changed_files=[])).skipped


def test_a_ticked_box_can_skip_and_choose_the_template():
    write("db.md", "## Rollback\n")
    policy = policy_of(
        "template: [{path: db.md, when: {ticked: Schema}}, .github/pull_request_template.md]\n"
        "skip: {when: {ticked: Trivial}}",
        TEMPLATE + "## Kind\n- [ ] Schema change\n- [ ] Trivial",
    )
    assert lint("- [x] Trivial", policy).skipped
    assert not lint("- [ ] Trivial\n<!--\n- [x] Trivial\n-->", policy).skipped
    assert "db.md, chosen by its condition" in lint("- [x] Schema change", policy).basis


@pytest.mark.parametrize(
    ("policy", "needs"),
    [
        ("sections: {Test: {when: [{labels: a}, {only-paths: a}]}}", {"changed_files"}),
        ("description: {unless: {max-changed-lines: 0}}", {"changed_lines"}),
        ("skip: {when: {maintainer: false}}", {"maintainer"}),
        ("template: [{path: .github/pull_request_template.md, when: {head: a}}]", {"head"}),
        ("skip: {when: {authors: a, base: b}}", set()),
    ],
)
def test_needs_names_the_costly_facts(policy, needs):
    assert policy_of(policy).needs == needs


def test_a_template_is_ruled_out_only_by_a_known_fact():
    write("db.md", "## Rollback\n")
    policy, body = policy_of(BY_PATH), "## Rollback\nDrop the column."
    assert not lint(body, policy, PullRequest(changed_files=["a.py"])).ok
    report = lint(body, policy)
    assert report.ok
    assert "db.md may be required: it depends on the changed files" in report.notes[0]
    assert [section.title for section in lint("", policy).sections] == ["Purpose", "Test"]


def test_where_no_templates_condition_holds_any_text_will_do():
    policy = policy_of("template: [{path: .github/pull_request_template.md, when: {base: main}}]")
    assert lint("Retries uploads.", policy, PullRequest(base="next")).ok
    assert not lint("", policy, PullRequest(base="next")).ok
    assert not lint("Retries uploads.", policy, PullRequest(base="main")).ok


WAIVED = "sections: {Purpose: {unless: {labels: a}}, Test: {when: {labels: b}}}\n"


@pytest.mark.parametrize(
    ("policy", "labels", "expected"),
    [
        (WAIVED, ["a"], []),
        (WAIVED, None, ["empty-description"]),
        (WAIVED, ["a", "b"], ["empty-description"]),
        (WAIVED + "description: {max-words: 9}", ["a"], []),
        (WAIVED + "description: {min-words: 9}", ["a"], ["short-section"]),
        ("sections: {Purpose: optional, Test: optional}", [], ["empty-description"]),
        ("template: false\ndescription: {min-words: 9, unless: {labels: a}}", ["a"], []),
        ("template: false\ndescription: {min-words: 9}", [], ["empty-description"]),
    ],
)
def test_an_empty_description_passes_only_if_all_is_waived(policy, labels, expected):
    report = lint("", policy_of(policy), PullRequest(labels=labels))
    assert rules(report) == [(rule, None) for rule in expected]


def test_options_for_the_whole_description_merge_and_count_each_word_once():
    write("base.yaml", "description: {min-words: 4, severity: warning}")
    policy = policy_of("extends: base.yaml\ndescription: {max-words: 9}", "## A\n### Purpose\n### Test")  # fmt: skip
    [finding] = lint("## A\n### Purpose\nRetries uploads.\n### Test\nManual.", policy).findings
    assert astuple(finding)[:5] == ("short-section", "warning", None, 1, "The description has 3 words of yours, and needs at least 4.")  # fmt: skip
    assert policy_of("extends: base.yaml\ndescription: off").description is None


def commit(*files):
    for path, text in files:
        write(path, text)
    git("add", ".")
    git("commit", "--allow-empty", "-m", "Change")


def test_a_local_check_takes_the_branchs_changes_from_git(cli, monkeypatch):
    policy_of("sections: {Test: {unless: [{only-paths: 'docs/**'}, {max-changed-lines: 2}, {head: 'b/*'}]}}")  # fmt: skip
    commit(("src/a.py", "a\n" * 9))
    git("switch", "-c", "docs")
    commit(("docs/é.md", "a\n" * 9), ("docs/a.png", b"\0"))
    git("switch", "main")
    commit(("src/later.py", "a\n" * 9))
    git("switch", "docs")
    monkeypatch.chdir("src")
    assert "waived when every changed file matches" in cli("check", stdin=BAD).out
    assert cli("check", "--changed-file=a.py", stdin=BAD).status == 1
    git("switch", "-c", "move")
    git("mv", "a.py", "../docs/a.py")
    commit()
    assert cli("check", stdin=BAD).status == 1
    assert "at most 2 lines" in cli("check", "--base=docs", stdin=BAD).out
    assert cli("check", "--head=docs", stdin=BAD).status == 0
    git("switch", "-c", "b/1")
    assert "the source branch is b/*" in cli("check", stdin=BAD).out


def test_the_remotes_default_branch_is_the_base(cli, repo, monkeypatch):
    policy_of("sections: {Test: {when: {paths: 'src/**'}}}")
    git("switch", "-c", "stable")
    commit()
    git("clone", repo, "../clone")
    monkeypatch.chdir("../clone")
    commit(("src/a.py", "a"))
    assert cli("check", stdin=BAD).status == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [([], "no committed change that main lacks"), (["--base=--all"], "there is no branch --all")],
)
def test_what_git_cannot_tell_stays_unknown(cli, flags, cause):
    policy_of("skip: {when: {max-changed-lines: 5}}")
    commit()
    [result] = json.loads(cli("check", "--format=json", *flags, stdin=BAD).out)["results"]
    assert not result["ok"]
    assert cause in result["notes"][-1]


def test_explain_gives_this_branchs_template_first(cli):
    write("db.md", "## Rollback\n")
    policy_of(BY_PATH)
    commit()
    git("switch", "-c", "schema")
    commit(("db/a.sql", "a"))
    document = json.loads(cli("explain", "--format=json").out)
    assert [section["title"] for section in document["sections"]] == ["Rollback"]
    assert [each["when"] for each in document["templates"]] == [
        "a changed file matches db/**",
        None,
    ]
    assert "It must be used when a changed file matches db/**." in cli("explain").out
    assert cli("validate", "db.md").out.startswith("valid: .desclint.yaml, db.md, .github")


@pytest.mark.parametrize(
    ("condition", "cure"),
    [
        ("paths: ./src/**", "Write '/src/**'."),
        ("only-paths: '*.{js,ts}'", "Write ['*.js', '*.ts']."),
        ("paths: src/**, lib/**", "Write ['src/**', 'lib/**']."),
        ("paths: src/**,lib/**", "Write ['src/**', 'lib/**']."),
        ("paths: “src/**”", "Write 'src/**'."),
        ("paths: src\\app\\**", "Write 'src/app/**'."),
        ("paths: ^src/.*", "as in .gitignore"),
        ("paths: '!*.md'", "Put '**' first."),
        ("labels: “bug”", "Write 'bug'."),
        ("authors: '@ann'", "Leave out the @"),
        ("head: refs/heads/a", "Write 'a'."),
        ("ticked: Braking change", 'Did you mean "Breaking change"?'),
        ("ticked: Yes", "Name its section with `under`."),
        ("{ticked: Yes, under: Risk}", 'opens no checkbox under "Risk"'),
        ("{ticked: Yes, under: Kind}", None),
        ("paths: ['/src/**', '!*.[ch]', 'a,b.txt', '{{name}}/a', 'a\\*b', 'my docs/']", None),
    ],
)
def test_a_value_that_cannot_match_draws_a_warning_with_the_cure(condition, cure):
    policy = policy_of(
        f"skip:\n  when:\n    {condition}",
        "## Kind\n- [ ] Breaking change\n- [ ] Yes\n## Safe\n- [ ] Yes",
    )
    assert [text.startswith(".desclint.yaml:3: ") and cure in text for text in policy.warnings] == [True] * bool(cure)  # fmt: skip


@pytest.mark.parametrize("forms", [("NFC", "NFD"), ("NFD", "NFC")])
def test_paths_are_compared_in_one_unicode_form(forms):
    pattern, path = (unicodedata.normalize(form, "café/") for form in forms)
    policy = policy_of(f"sections: {{Test: {{when: {{paths: {pattern}}}}}}}")
    assert not lint(BAD, policy, PullRequest(changed_files=[f"{path}a.py"])).ok


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        ("sections: {Test: {boxes: {ticked: I agree}}}", 'that opens with "I agree"'),
        ("description: {boxes: any}", "the description has `boxes: any`, but no checkbox"),
        ("sections: {Test: {min-words: 9}}\ndescription: {max-words: 8}", "more than `max-words`"),
    ],
)
def test_validate_finds_what_cannot_be_met(cli, policy, words):
    policy_of(policy)
    run = cli("validate")
    assert run.status == 1
    assert words in run.out


@pytest.mark.parametrize("policy", ["sections: {Test: {pattern: '(?R)'}}", "ignore: {lines: ['((?1))']}"])  # fmt: skip
def test_endless_recursion_loads_and_cannot_judge(cli, policy):
    policy_of(policy)
    for run in (cli("check", stdin=GOOD), cli("validate")):
        assert run.status == 2
        assert "calls itself too often" in run.err


def test_recursion_that_ends_still_works():
    assert lint(GOOD + "(a(b))", policy_of(r"description: {pattern: '\((?:\w|(?R))+\)'}")).ok


def test_many_slow_lines_share_one_time_limit():
    policy = policy_of("ignore: {lines: ['^(a|aa)+$']}")
    with pytest.raises(DesclintError, match=re.escape("'^(a|aa)+$' is too slow")):
        lint("".join(f"{'a' * 24}!{number}\n" for number in range(5000)), policy)


PARTS = ["a", "b", "^", "$", " ", r"\s*", "[^a]", ".*", r"\b", r"\A", r"\Z", r"(?!\s)", "|", "(?s:.)", "a*+", "(?!.*b)", "(?<! )", r"(?<![\s\S]a)", r"(?=[^)]\s)", r"[(?=a)]"]  # fmt: skip


@settings(max_examples=500, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=4), st.lists(st.text("ab ", max_size=3)))  # fmt: skip
def test_searching_many_lines_at_once_finds_what_searching_each_does(parts, lines):
    source = "".join(parts)
    expected = {line for line in lines if regex.search(source, line, regex.MULTILINE)}
    assert Pattern(source).matching_lines(lines) == expected


@pytest.mark.parametrize("rest", ["", "## Demo\n"])
@pytest.mark.parametrize(
    ("when", "claim"),
    [
        ("{labels: ui}", 'a label is "ui"'),
        ("{ticked: Breaking}", 'the box "Breaking" is ticked'),
        ("[{labels: db}, {ticked: Breaking}]", 'the box "Breaking" is ticked'),
    ],
)
def test_a_hint_says_why_a_section_applies_and_what_it_needs(repo, when, claim, rest):
    template = "## Purpose\n- [ ] Breaking\n## Demo\n"
    policy = policy_of(f"sections: {{Demo: {{contains: image, when: {when}}}}}", template)
    body = f"## Purpose\nRetries uploads.\n- [x] Breaking\n{rest}"
    [finding] = lint(body, policy, PullRequest(labels=["ui"])).findings
    assert finding.hint.endswith(f" It is required because {claim}. Include an image.")
