"""Loading policy files: errors, `extends`, and how entries land on a template."""

import json
import re

import jsonschema
import pytest
import yaml
from helpers import BAD, GOOD, ROOT, policy_of, rules, write

from desclint import DesclintError, Policy, PullRequest, lint

pytestmark = pytest.mark.usefixtures("repo")
SCHEMA = json.loads((ROOT / "docs/policy.schema.json").read_text())
RELEASED = sorted((ROOT / "tests/released_policies").glob("*.yaml"))
assert RELEASED


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sectoins: {}", ':1: unknown key "sectoins". Did you mean "sections"? The keys are extends,'),
        ("sections:\n  Test:\n    min_words: 3", ':3: sections.Test: unknown key "min_words". Did you mean "min-words"?'),
        ("sections:\n  Test: {when: {path: a}}", 'sections.Test.when: unknown key "path". Did you mean "paths"?'),
        ("ignore:\n  blocks: [{start: a, stop: b}]", 'unknown key "stop". The keys are start and end.'),
        ("title: {patern: a}", 'unknown key "patern". Did you mean "pattern"?'),
        ("title: {example: a}", 'title: the key "pattern" is needed.'),
        ("title: convential", 'Did you mean "conventional"?'),
        ("sections:\n  Test: optinal", 'must be required, expected, optional, off, or options such as {min-words: 5}, not "optinal". Did you mean "optional"?'),
        ("sections:\n  Test: no", 'Did you mean "off"?'),
        ("sections:\n  Test:", ":2: sections.Test: must be required, expected, optional, off"),
        ("sections:\n  Test: {allow-na: no}", 'must be true or false, not "no". Did you mean "false"?'),
        ("sections:\n  Test: {min-words: '3'}", 'must be a whole number, not "3".'),
        ("sections:\n  Test: {min-words: true}", "must be a whole number, not true."),
        ("sections:\n  Test: {min-words: -1}", "must be 0 or more, not -1."),
        ("sections:\n  Test: {boxes: al}", 'must be all, any, one, one-per-list, or names such as {ticked: [I agree]}, not "al". Did you mean "all"?'),
        ("sections:\n  Test: {contains: url}", "must be issue, link, image or code"),
        ("sections:\n  Test: {when: {}}", "needs at least one of paths, labels, base, title, body, only-paths,"),
        ("sections:\n  Test:\n    when:\n      base: a\n      hed: b", ':5: sections.Test.when: unknown key "hed". Did you mean "head"?'),
        ("skip:\n  when:\n    - {head: a}\n    - {maintainer: yes}", ':4: skip.when.maintainer: must be true or false, not "yes".'),
        ("skip: {when: {under: Kind}}", "has under, which needs ticked"),
        ("skip: {when: []}", "at least one item"),
        ("skip: {when: draft}", "must be a condition such as {labels: bug}, or a list of them."),
        ("skip: {when: {ticked: '--'}}", "must be the words that a checkbox opens with."),
        ("description: {max-words: 0}", "description.max-words: must be 1 or more, not 0."),
        ("description: {aliases: [a]}", 'description: unknown key "aliases".'),
        ("description: {boxes: {tick: a}}", 'Did you mean "ticked"?'),
        ("template: []", "must be the path of a template"),
        ("template: [{path: a.md, if: {base: a}}]", 'unknown key "if". The keys are path and when.'),
        ("template:\n  - .github/pull_request_template.md\n  - nope.md", ":3: template: nope.md does not exist."),
        ("sections:\n  Test: {when: {labels: []}}", "at least one item"),
        ("sections:\n  Test: {when: {paths: 'a\\'}}", "not a valid path pattern"),
        ("sections:\n  Test: {pattern: '(a'}", ":2: sections.Test.pattern: '(a' is not a valid pattern"),
        ("ignore: {lines: ['((a{999}){999}){999}']}", "repeat counts"),
        ("sections: [Test]", "sections: must be a set of `key: value` lines, not a list."),
        ("sections:\n  '...': required", "must have words"),
        ("rules: {short-sections: off}", 'unknown rule "short-sections". Did you mean "short-section"?'),
        ("rules: {short-section: false}", 'must be error, warning or off, not false. Did you mean "off"?'),
        ("forbid: WIP", "forbid: must be a list"),
        ("forbid: ['']", "must not be blank"),
        ("skip: {labels: [12]}", "must be text, not 12. Put it in quotes."),
        ("template: true", "must be the path of a template, or false"),
        ("template: nope.md", ":1: template: nope.md does not exist."),
        ("- a", "the policy must be a set of `key: value` lines"),
        ("forbid: [a]\nforbid: [b]", ':2: duplicate key "forbid": it is on line 1 too.'),
        ("sections:\n  Test: off\n  'test:': required", ':3: sections: "test:" is a duplicate'),
        ("sections:\n  Purpose: required\n  ## Test: required", ':3: "## Test" starts with #'),
        ("sections:\n  Test:\n    aliases:\n      - ## Checks", ":4: sections.Test.aliases: has no value, and must be text. Text that starts with # needs quotes."),
        ("sections:\n  Test:\n    hint: Write Fixes #12", ':3: the # after "Write Fixes" starts a comment'),
        ("sections:\n  Test:\n    hint: Ask in #help", 'the # after "Ask in" starts a comment'),
        ("forbid: &a [x]\nskip: {labels: *a}", ":2: aliases (*a) are not supported"),
        ("forbid: [!!bool z]", "tags"),
        ("sections:\n\tTest: off", ":2: YAML does not allow a tab here."),
        ("forbid: [a\n", ":1: not valid YAML"),
        ('title: {pattern: "\\d"}', "Use single quotes"),
        ('forbid: ["\\Uffffffff"]', "invalid escape"),
        ("forbid: [a]\n---\nforbid: [b]", "a second document"),
        ("forbid: [\x01]", "control character"),
        ("forbid: " + "[" * 600, "nested too deeply"),
        ("extends: stric", 'Did you mean "strict"? The bundled policies are default, dynamo,'),
        ("extends: [base.yaml]", ":1: extends: the policy base.yaml does not exist."),
        ("extends: .desclint.yaml", "cycle: .desclint.yaml -> .desclint.yaml"),
        pytest.param("#" * 262_145, "256 KiB", id="large"),
    ],
)  # fmt: skip
def test_an_error_says_where_and_what(text, expected):
    with pytest.raises(DesclintError, match=re.escape(expected)) as caught:
        policy_of(text)
    assert str(caught.value).startswith(".desclint.yaml")
    assert not re.search("pydantic|Input should|Traceback", str(caught.value))


def test_all_errors_come_at_once(cli):
    write(
        ".desclint.yaml", "titel: conventional\nskip:\n  drafts: maybe\nrules: {x: off}\nrules: {}"
    )
    run = cli("check", stdin=GOOD)
    assert run.status == 2
    assert re.findall(r"\.desclint\.yaml:(\d)", run.err) == ["1", "3", "5"]


@pytest.mark.parametrize(
    "content",
    ["", "# nothing\n", "---\n", "sections: {}".encode("utf-8-sig"), "{}".encode("utf-16")],
)
def test_an_empty_policy_changes_nothing(content):
    assert rules(lint(BAD, policy_of(content))) == [("empty-section", "Test")]


def test_no_break_spaces_from_a_web_page():
    assert lint(BAD, policy_of("sections:\n\u00a0\u00a0Test:\u00a0optional")).ok


def test_words_that_yaml_would_convert_stay_words():
    policy = policy_of("sections:\n  Test: {when: {base: [1.10], labels: [no, 2024-13-45]}}")
    assert not lint(BAD, policy, PullRequest(base="1.10", labels=["no"])).ok


def test_a_slow_pattern_is_named():
    policy = policy_of("sections:\n  Test: {pattern: '^(a|aa)+$'}")
    with pytest.raises(DesclintError, match=re.escape("'^(a|aa)+$' is too slow")):
        lint(f"## Test\n{'a' * 200}!", policy)


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_policies_that_a_release_loaded_still_load(path):
    write("docs/pr_template.md", "## Purpose\n## Test\n")
    policy = policy_of(path.read_text())
    assert lint(GOOD, policy, PullRequest(draft=True)).skipped
    jsonschema.validate(yaml.safe_load(path.read_text().replace(": off", ": 'off'")), SCHEMA)


@pytest.mark.parametrize(
    "document",
    [
        {"sectoins": {}},
        {"sections": {"a": "no"}},
        {"rules": {"a": "off"}},
        {"description": {"aliases": ["a"]}},
        {"description": {"boxes": "named"}},
        {"skip": {"when": [{"maintainer": "yes"}]}},
        {"template": [{"when": {"base": "a"}}]},
    ],
)
def test_the_json_schema_refuses_what_the_loader_refuses(document):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, SCHEMA)


def test_extends_merges_options_and_adds_lists(repo, monkeypatch):
    write("team/base.yaml", "extends: root.yaml\nsections: {Test: {min-words: 9, allow-na: false}}")
    write("team/root.yaml", "forbid: [WIP]\ntitle: conventional\nskip: {labels: [a]}")
    policy_of(
        "extends: team/base.yaml\nsections: {test: {min-words: 2}}\nforbid: [HOLD]\ntitle: off"
    )
    monkeypatch.chdir("team")
    policy = Policy.discover()
    assert lint(GOOD, policy, PullRequest(title="Anything")).ok
    assert rules(lint(BAD + "N/A", policy)) == [("not-applicable", "Test")]
    assert rules(lint(GOOD + "WIP, so HOLD", policy)) == [("forbidden-text", None)] * 2
    assert lint("", policy, PullRequest(labels=["a"])).skipped


def test_a_file_that_is_extended_twice_applies_once():
    write("a.yaml", "extends: c.yaml\nsections: {Test: optional}")
    write("b.yaml", "extends: c.yaml")
    write("c.yaml", "sections: {Test: required}")
    assert lint(BAD, policy_of("extends: [a.yaml, b.yaml]")).ok


def test_extends_goes_ten_deep():
    for depth in range(1, 11):
        write(f"{depth}.yaml", f"extends: {depth + 1}.yaml")
    write("11.yaml", "")
    assert lint(GOOD, policy_of("extends: 2.yaml")).ok
    with pytest.raises(DesclintError, match="the limit is 10 deep"):
        policy_of("extends: 1.yaml")


def test_the_template_key():
    write("docs/form.md", "## Aim\n")
    write(".github/.desclint.yml", "template: docs/form.md")
    assert [s.title for s in lint("", Policy.discover()).sections] == ["Aim"]
    only_policy = policy_of("template: false\nsections: {Risk: required}")
    assert [s.title for s in lint("", only_policy).sections] == ["Risk"]


@pytest.mark.parametrize(
    ("title", "heading", "lands"),
    [
        ("Test", "Are these changes tested?", True),
        ("Test", "Integration tests", True),
        ("Test", "测试方法", True),
        ("Motivation", "Why is it needed?", True),
        ("Load testing", "Test", False),
        ("Test Result", "Test plan", False),
    ],
)
def test_a_title_lands_as_a_descriptions_heading_would(title, heading, lands):
    policy = policy_of(f"sections: {{{title}: optional}}", f"## Summary\n## {heading}")
    assert lint("## Summary\nSorts tags.", policy).ok == lands
    assert bool(policy.warnings) != lands


def test_strict_suits_a_template_with_other_titles():
    policy = policy_of("extends: strict", "## Summary\n## What changed\n## How was this tested?")
    body = "## Summary\nRetries.\n## What changed\nOne, two, three, four, five.\n## Testing\nN/A"
    assert rules(lint(body, policy)) == [
        ("short-section", "Summary"),
        ("not-applicable", "How was this tested?"),
    ]
    assert not policy.warnings


def test_an_entry_applies_only_to_the_templates_that_have_its_section():
    write(".github/PULL_REQUEST_TEMPLATE/bug.md", "## Cause\n")
    policy = policy_of("sections: {Cause: {min-words: 3}}")
    assert lint(GOOD, policy).ok
    assert rules(lint("## Cause\nRace.", policy)) == [("short-section", "Cause")]


def test_a_section_that_the_template_lacks_draws_a_warning(cli):
    policy_of("sections:\n  Porpose: required")
    run = cli("check", stdin=GOOD)
    assert run.status == 1
    assert '.desclint.yaml:2: the section "Porpose" is not in the template' in run.err
    assert 'Did you mean "Purpose"?' in run.err


def test_overruling_a_directive_draws_a_warning(cli):
    policy_of("sections: {Test: required}", "## Purpose\n## Test\n<!-- desclint: optional -->")
    run = cli("check", stdin=BAD)
    assert run.status == 1
    assert "overrules <!-- desclint: optional -->" in run.err


def test_a_misnamed_policy_draws_a_warning(cli):
    write("desclint.yaml", "")
    assert "desclint.yaml is not read" in cli("validate").out


def test_a_second_policy_file_draws_a_warning(cli):
    policy_of("")
    write(".github/.desclint.yaml", "")
    assert ".github/.desclint.yaml is not used" in cli("check", stdin=GOOD).err


@pytest.mark.parametrize(
    ("name", "headings"),
    [
        ("default", ["Purpose", "Modifications", "Test"]),
        ("strict", ["Purpose", "Modifications", "Test"]),
        ("vllm", ["Purpose", "Test Plan", "Test Result"]),
        (
            "dynamo",
            ["Overview:", "Details:", "Where should the reviewer start?", "Related Issues (x)"],
        ),
        ("huggingface", ["What does this PR do?"]),
        ("fastdeploy", ["Motivation", "Modifications"]),
    ],
)
def test_bundled_policies(cli, name, headings):
    parts = [
        f"## {heading}\nThis answer is a whole sentence of nine words.\n" for heading in headings
    ]
    arguments = ("check", "--policy", name, "--title", "[Docs] Explain retries")
    assert cli(*arguments, stdin="".join(parts)).status == 0
    assert "is missing" in cli(*arguments, stdin="".join(["Hello.\n", *parts[:-1]])).out
    assert cli("validate", name).status == 0


def test_the_built_in_default_is_the_bundled_one(cli):
    built_in, bundled = cli("explain").out, cli("explain", "--policy=default").out
    assert "aliases: Changes" in built_in
    terms = [[line for line in out.split("\n")[2:] if "(bundled)" not in line] for out in (built_in, bundled)]  # fmt: skip
    assert terms[0] == terms[1]
    for body in ("", GOOD, "## Overview\nSorts tags.\n## Changes\n## Test"):
        assert lint(body, Policy.discover())[:3] == lint(body, Policy.load("default"))[:3]


def test_fastdeploys_title_and_conditional_sections():
    body, policy = (
        "## Motivation\nSorts tags.\n## Modifications\nAdds a flag.",
        Policy.load("fastdeploy"),
    )
    assert rules(lint(body, policy, PullRequest(title="Add a model"))) == [("bad-title", None)]
    tagged = lint(body, policy, PullRequest(title="[Models] Add one"))
    assert rules(tagged) == [("missing-section", "Accuracy Tests")]
    assert tagged.ok


@pytest.mark.parametrize("title", ["Test", "Testing", "Test plan", "How Has This Been Tested?"])
def test_a_slip_for_part_of_a_title_gets_a_suggestion(repo, title):
    policy = policy_of("sections: {Tset: optional, Risk: optional}", f"## Purpose\n## {title}\n")
    slip, other = policy.warnings
    assert f'Did you mean "{title}"?' in slip
    assert "Did you mean" not in other
