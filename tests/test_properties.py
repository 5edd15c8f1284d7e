"""What holds for any input."""

import html
import re

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from helpers import GOOD, TEMPLATE, judge, statuses
from hypothesis import given, settings
from hypothesis import strategies as st

from desclint import DesclintError, Policy, lint

FRAGMENTS = [
    *("## ", "# ", "**", "- ", "1. ", "> ", "[ ] ", "[x] ", "```", "`", "---", "|", "    ", "~~"),
    *("<!--", "-->", "<h2>", "</h2>", "<summary>", "<details>", "<b>", "<pre>", "<img src=a>"),
    *("Purpose", "Test", "Summary", "if any", "TODO", "N/A", "Yes/No", ":", "?", "(", ")", "测试"),
    *("[", "](a)", "[//]: # (", "&#0;", "\\n", "\x00", "\ud800", "🧪", "\n", "\n", "\n\n", "\r"),
]
noise = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=40).map("".join)

TITLES = ["## Purpose", "### Test", "**Risk**", "Rollout:", "## Notes (optional)", "Scope\n---"]
CONTENT = [
    *("<!-- Say why. -->", "Describe the plan.", "- [ ] Unit\n- [x] Manual", "YES/NO", "Fixes #"),
    *(
        "- Browser:",
        "```\nNONE\n```",
        "| a |\n|---|\n| b |",
        "Fix\nFeature",
        "> /kind bug\n> /kind docs",
    ),
    *("![before](url)", "_See [the guide](https://example.com)._", "TODO", "~~Old~~ news", "---"),
]
blocks = st.lists(st.sampled_from(TITLES + CONTENT), max_size=12)
templates = blocks.map("\n\n".join)
drafts = st.lists(st.sampled_from([*TITLES, *CONTENT, "Ran it.", "## Other"]), max_size=12)


def verdict(body, template):
    report = judge(body, template)
    return [s.status for s in report.sections], [(f.rule, f.section) for f in report.findings]


@settings(max_examples=400)
@given(noise, noise)
def test_any_short_text_gets_a_verdict(body, template):
    """Forty fragments reach no limit, so here any exception is a fault."""
    lines = range(1, len(re.split(r"\r\n|\r|\n", body)) + 1)
    for policy in (template, TEMPLATE):
        report = judge(body, policy)
        assert len(report.sections) == len(judge("", policy).sections)
        assert {finding.line for finding in report.findings} <= set(lines)
    if any(section.status != "filled" for section in report.sections):
        assert not report.ok


@given(drafts, templates, st.sampled_from(["\r\n", "\r"]))
def test_line_ends_change_nothing(draft, template, end):
    body = "\n\n".join(draft)
    assert judge(body.replace("\n", end), template.replace("\n", end)) == judge(body, template)


@given(drafts, templates, st.integers(0, 12), st.sampled_from(["<!-- ## Test -->", "[//]: # (x)"]))
def test_an_inserted_comment_changes_no_verdict(draft, template, position, comment):
    commented = [*draft[:position], comment, *draft[position:]]
    assert verdict("\n\n".join(commented), template) == verdict("\n\n".join(draft), template)


@settings(max_examples=500)
@given(templates)
def test_an_untouched_template_fills_nothing(template):
    assert "filled" not in statuses(template, template).values()
    assert not judge(template, template).ok


@settings(max_examples=300)
@given(blocks, st.lists(st.integers(0, 24), max_size=3))
def test_adding_an_answer_never_fails_a_passing_description(parts, positions):
    template = "\n\n".join(parts)
    draft = [text for part in [*parts, ""] for text in (part, "Ran it by hand.")]
    assert judge("\n\n".join(draft), template).ok
    for position in positions:
        draft.insert(position, "Also checked the logs.")
        assert judge("\n\n".join(draft), template).ok


def our_headings(text):
    text += "\n\nThanks"  # A template that is indented as a whole is read without its margin.
    return [section.title for section in judge("", text).sections]


def githubs_headings(text):
    page = cmarkgfm.github_flavored_markdown_to_html(text, Options.CMARK_OPT_UNSAFE)
    page = re.sub(r"<!--.*?(?:-->|\Z)", "", page, flags=re.DOTALL)
    titles = re.findall(r"<h\d>(.*?)</h\d>", page, re.DOTALL)
    return [html.unescape(re.sub("<.*?>", "", title)).strip() for title in titles]


LINES = [
    *("# One", "## *Two* `2`", "### Three ###", "   ## Five", "    ## Six", "> ## Seven"),
    *(
        "- ## Eight",
        "<h2>Nine</h2>",
        "\nTen\n===",
        "",
        "",
        "text",
        "- item",
        "> quote",
        "```",
        "~~~",
    ),
    *("<!--", "<!-- a -->", "<!-- a --> <!-- b -->", "<div>", "</details>", "***", "\\## Eleven"),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(LINES), max_size=10).map("\n".join))
def test_headings_agree_with_githubs_parser(text):
    assert our_headings(text) == githubs_headings(text)


@pytest.mark.parametrize(
    ("text", "ours", "githubs"),
    [
        ("##\u00a0Aim", ["Aim"], []),  # The author meant a space.
        ("##Aim", ["Aim"], []),
        ("Two\nlines\n---", [], ["Two\nlines"]),  # A paragraph that touches a rule.
        ("A sentence.\n---", [], ["A sentence."]),
        ("---\nname: Fix\n---", [], ["name: Fix"]),  # Front matter.
        ("<div><!-- a\n\nb -->\n\n## Aim", ["Aim"], []),  # Any --> closes a comment.
        ("| a |\n---", [], ["| a |"]),  # These two are markdown-it-py's.
        ('- item\n<img src="a">\n## Aim', ["Aim"], []),
    ],
)
def test_the_known_differences_from_githubs_parser(text, ours, githubs):
    assert (our_headings(text), githubs_headings(text)) == (ours, githubs)


WIDE_TABLE = "|a" * 256 + "|\n" + "|-" * 256 + "|\n" + "|a|\n" * 256 + "\n"


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("a" * 262_145, "262,144 characters"),
        ("> # h\na\n" * 8000, "parser steps"),
        (WIDE_TABLE * 30, "parser steps"),
        ("![" * 130_000, "parser steps"),
        ("".join("  " * depth + "- a\n" for depth in range(60)) + GOOD, "nested too deeply"),
        (">" * 200 + " a\n\n" + GOOD, "nested too deeply"),
    ],
    ids=["length", "quotes", "tables", "images", "lists", "depth"],
)
def test_a_limit_is_named_and_is_never_a_verdict(body, limit):
    with pytest.raises(DesclintError, match=limit):
        judge(body)


def test_real_text_is_far_from_the_limits():
    assert judge("".join("  " * depth + "- a\n" for depth in range(30)) + GOOD).ok
    assert judge((GOOD + "- A *point* with a [link](https://example.com).\n" * 6000)[:262_144]).ok


def test_a_template_has_a_limit_on_sections():
    with pytest.raises(DesclintError, match="too many sections"):
        Policy.from_template("## a\n" * 301)


def test_a_policy_is_immutable_and_reusable():
    policy = Policy.from_template(TEMPLATE)
    with pytest.raises(AttributeError):
        policy.forbid = ("x",)
    assert [lint(body, policy).ok for body in (GOOD, "", GOOD)] == [True, False, True]


def test_bytes_are_refused_with_a_reason():
    with pytest.raises(DesclintError, match="must be a str or None"):
        judge(b"text")
