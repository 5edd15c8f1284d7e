"""What `check --fix` does to a text, and what holds for any text."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from helpers import GOOD, TEMPLATE, policy_of
from hypothesis import given, settings
from hypothesis import strategies as st

from desclint import DesclintError, Policy, lint
from desclint.engine.repairing import repair

SAID = "Retries an upload after a timeout."
PURPOSE = f"## Purpose\n\n{SAID}\n"
TEST = "## Test\n\nAdded a unit test.\n"
TABLE = "| Q | A |\n|---|---|\n"
ROWS = f"{TABLE}| Description? | |\n| Type? | fix |\n| How to test? | |\n"
BOT = "<!-- helper start -->\n## Overview\nA bot wrote this text here.\n<!-- helper end -->\n"


def fixed(body, policy=TEMPLATE):
    policy = Policy.from_template(policy) if isinstance(policy, str) else policy
    text = repair(body, policy).text
    assert repair(text, policy).text == text
    return text


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"{SAID}\n\n{TEST}", GOOD),
        (f"{SAID}\n\n## Purpose\n\n{TEST}", GOOD),
        (f"# Uploads\n\n{SAID}\n\n{TEST}", f"# Uploads\n\n{GOOD}"),
        (f"## The gist\n{SAID}\n\n{TEST}", f"## Purpose\n\n### The gist\n{SAID}\n\n{TEST}"),
        (f"The gist\n---\n{SAID}\n\n{TEST}", f"## Purpose\n\n### The gist\n{SAID}\n\n{TEST}"),
        (
            f"{SAID}\n\n```\nlog\n```\n\n## Purpose\n<!-- Why? -->\n\n{TEST}",
            f"## Purpose\n<!-- Why? -->\n\n{SAID}\n\n```\nlog\n```\n\n{TEST}",
        ),
        (f"{SAID}\nTest: ran it\n", f"{PURPOSE}Test: ran it\n"),
    ],
)
def test_a_misplaced_answer_gets_its_heading(body, expected):
    assert fixed(body) == expected


@pytest.mark.parametrize(
    ("heading", "expected"),
    [("## Tests run", "## Test plan\n\n### Tests run"), ("## Test", "## Test plan")],
)
def test_exact_headings_keep_the_authors_words(repo, heading, expected):
    template, body = "## Purpose\n\n## Test plan\n", f"{PURPOSE}\n{heading}\nRan it.\n"
    assert fixed(body, template) == body
    policy = policy_of("headings: exact", template)
    assert fixed(body, policy) == f"{PURPOSE}\n{expected}\nRan it.\n"


def test_a_label_that_runs_on_from_a_list_leaves_the_list_behind(repo):
    policy = policy_of("headings: exact", "## Purpose\n\n## Test plan\n")
    above, below = "## Purpose\n- Adds an index\n", "Tests:\n- Ran it.\n"
    assert fixed(above + below, policy) == f"{above}\n## Test plan\n\n{below}"


@pytest.mark.parametrize(
    "footer",
    [
        "Signed-off-by: A <a@example.com>\n",
        "---\n\nCo-authored-by: A <a@example.com>\n",
        "🤖 Generated with a tool\n",
        "<!-- never closed\n",
        BOT,
    ],
)
def test_a_section_is_added_above_footers(footer):
    assert fixed(f"{PURPOSE}\n{footer}") == f"{PURPOSE}\n## Test\n\n{footer}"


@pytest.mark.parametrize(
    ("template", "body", "expected"),
    [
        (TEMPLATE, f"{PURPOSE}```\nlog\n", f"{PURPOSE}```\nlog\n```\n\n## Test\n"),
        (TEMPLATE, TEST, f"## Purpose\n\n{TEST}"),
        (
            "## Purpose\n\n## Test\n<!-- How? -->\n/label ~bug\n",
            PURPOSE,
            f"{PURPOSE}\n## Test\n<!-- How? -->\n",
        ),
        ("Purpose\n===\n\nTest\n===\n", PURPOSE, f"{PURPOSE}\nTest\n===\n"),
        ("Summary:\nTesting:\n", f"Summary: {SAID}\n", f"Summary: {SAID}\n\nTesting:\n"),
        (
            ROWS,
            f"{TABLE}| Description? | {SAID} |\n",
            f"{TABLE}| Description? | {SAID} |\n| How to test? | |\n",
        ),
        (ROWS, f"{SAID}\n", f"{TABLE}| Description? | {SAID} |\n| How to test? | |\n"),
        (ROWS, f"{SAID}\n\n{ROWS}", ROWS.replace("? | |", f"? | {SAID} |", 1)),
    ],
)
def test_a_section_is_added_in_the_templates_order_and_markup(template, body, expected):
    assert fixed(body, template) == expected


def test_a_section_that_needs_boxes_gets_them(repo):
    boxes = "## Legal\n\n- [ ] I signed\n- [ ] I may\n"
    policy = policy_of("sections: {Legal: {boxes: all}}", f"{TEMPLATE}\n{boxes}")
    assert fixed(GOOD, policy) == f"{GOOD}\n{boxes}"


def test_a_section_that_only_the_policy_names_gets_its_hint(repo):
    policy = policy_of("sections: {Risk: {hint: Say what can break.}}")
    assert fixed(GOOD, policy) == f"{GOOD}\n## Risk\n\n<!-- Say what can break. -->\n"


def test_a_prompt_that_would_hide_the_rest_is_closed():
    template = f"{TEMPLATE}<!-- Describe the tests.\n"
    assert fixed(PURPOSE, template) == f"{PURPOSE}\n## Test\n\n<!-- Describe the tests. -->\n"


@pytest.mark.parametrize(
    "setting",
    [
        "rules: {empty-section: off}",
        "rules: {empty-section: warning}",
        "rules: {missing-section: off}",
        "sections: {Test: {when: {labels: [bug]}}}",
    ],
)
def test_no_section_is_added_if_that_would_change_the_verdict(repo, setting):
    assert fixed(PURPOSE, policy_of(setting)) == PURPOSE


@pytest.mark.parametrize(
    "damaged",
    [
        GOOD.replace("\n", "\\n"),
        GOOD.replace("\n", "\\r\\n"),
        f"```\n{GOOD}```\n",
        f"````markdown\n{GOOD}````\n",
        f"```markdown\n{GOOD}```".replace("\n", "\\n"),
        "```\n" + GOOD.replace("\n", "\\n") + "\n```\n",
    ],
)
def test_damage_in_transit_is_undone(damaged):
    assert fixed(damaged).strip() == GOOD.strip()


def test_labels_are_taken_out_of_a_fence():
    body = f"Summary: {SAID}\nTesting: ran it\n"
    assert fixed(f"```\n{body}```\n", "Summary:\nTesting:\n") == body


def test_escapes_are_undone_after_an_open_comment():
    body = f"<!-- Thanks!\n-->\n```\nlog\n```\n{GOOD}"
    assert fixed(body.replace("\n", "\\n")).strip() == body.strip()


def test_a_fence_around_other_fences_is_removed():
    body = f"{GOOD}\n```sh\nmake test\n```\n"
    assert fixed(f"```markdown\n{body}```\n") == body


MEANT = ["CORP\\nancy", "\\newcommand", "src\\net\\new.c", "build\\nightly", "run\\ntest"]
SCRIPT = 'The script printed "#!/bin/sh\\n# generated\\nexit 0" into build\\nightly.'


@pytest.mark.parametrize("prose", [SCRIPT, "It writes a\\n\\n## Test\\nb", *MEANT])
def test_a_backslash_in_an_ordinary_description_is_no_damage(prose):
    body = f"## Purpose\n\nSee {prose}\n\n{TEST}"
    assert lint(body, Policy.from_template(TEMPLATE)).findings == []
    assert fixed(body) == body


def test_one_line_of_prose_is_not_an_escaped_description():
    assert fixed(SCRIPT, "## Purpose\n") == f"## Purpose\n\n{SCRIPT}"


def test_an_escaped_list_keeps_the_backslashes_inside_its_items():
    body = "## Purpose\\n- Logs CORP\\nancy in\\n- And out\\n## Test\\nran it\n\nSigned-off-by: A <a@example.com>\n"
    assert fixed(body).startswith(
        "## Purpose\n- Logs CORP\\nancy in\n- And out\n## Test\nran it\n\nSigned"
    )


@pytest.mark.parametrize(
    "meant", [*MEANT, "`\\n`", "C:\\new\\name", 'puts("a\\n");', "on \\n only"]
)
def test_a_backslash_that_was_meant_stays(meant):
    body = f"## Purpose\\nSplits {meant} here.\\n## Test\\nRan it."
    assert fixed(body) == f"## Purpose\nSplits {meant} here.\n## Test\nRan it."


def test_a_log_is_not_unwrapped_into_an_answer():
    log = "```\nupload failed after a timeout\n```\n"
    assert fixed(log).startswith(log)


@pytest.mark.parametrize("opener", ["```", "<!--"])
def test_a_hidden_heading_is_not_doubled(opener):
    body = f"{PURPOSE}\n{opener}\n{TEST}"
    assert fixed(body) == body


def test_the_work_is_bounded():
    template = "".join(f"## Part {n}\n<!-- desclint: required -->\n" for n in range(40))
    with pytest.raises(DesclintError, match="too much to repair"):
        repair("```\n" + "x" * 200_000 + "\n```\n", Policy.from_template(template))


TITLES = ["## Purpose", "### Test", "**Risk**", "Rollout:", "# Summary", "Scope\n---", ROWS]
PROMPTS = ["<!-- Say why. -->", "Describe the plan.", "- [ ] Unit\n- [x] Manual", "Fixes #", "---"]
WRITING = [
    *(SAID, "Ran it.", "- one thing\n- another", "## Tests run", "## The gist", "> A quoted note"),
    *("TODO", "Closes #12", "Signed-off-by: A <a@example.com>", "🤖 Generated with a tool", BOT),
    *("<details>", "</details>", "<!--", "    indented", "Test: ran it", "修复了上传的问题"),
    *(SCRIPT, *(f"Handles {name} now." for name in MEANT)),
]
DAMAGE = ["```", "```markdown", "## Purpose\\nSays why.\\n## Test", "a\\nb"]
templates = st.lists(st.sampled_from(TITLES * 2 + PROMPTS), max_size=8).map("\n\n".join)
policies = st.builds(
    replace, templates.map(Policy.from_template), headings=st.sampled_from(["flexible", "exact"])
)


def bodies(pieces):
    ends = st.sampled_from(["\n\n", "\n\n", "\n", "\r\n\r\n", "\r"])
    return st.lists(st.tuples(st.sampled_from(pieces), ends).map("".join), max_size=9).map("".join)


def words(text):
    return Counter(re.findall(r"\w+", text))


def unanswered(report):
    return [section.required and section.status != "filled" for section in report.sections]


@settings(max_examples=200)
@given(bodies(TITLES + PROMPTS + WRITING * 2), policies)
def test_no_word_is_lost_and_no_question_changes_its_state(body, policy):
    text = fixed(body, policy)
    before, after = lint(body, policy), lint(text, policy)
    assert not words(body) - words(text)
    assert (after.ok, unanswered(after)) == (before.ok, unanswered(before))


@settings(max_examples=100)
@given(bodies(TITLES + WRITING + DAMAGE * 3), policies)
def test_a_damaged_text_loses_only_its_damage(body, policy):
    text = fixed(body, policy)
    undamaged = [each.replace("\\n", " ").replace("```markdown", "") for each in (body, text)]
    assert not words(undamaged[0]) - words(undamaged[1])
    assert lint(text, policy).ok >= lint(body, policy).ok


@settings(max_examples=60)
@given(st.lists(st.sampled_from(["## Purpose", "## Test", "- An item", *(f"- See {m}" for m in MEANT)]), max_size=6), st.sampled_from(["\\n", "\\n\\n", "\\r\\n"]))  # fmt: skip
def test_an_escaped_line_keeps_each_backslash_that_was_meant(lines, escape):
    body = escape.join(lines)
    assert [fixed(body).count(name) for name in MEANT] == [body.count(name) for name in MEANT]
