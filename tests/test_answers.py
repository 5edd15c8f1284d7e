"""What counts as an answer."""

import pytest
from helpers import judge, rules, statuses


def status_of(answer, prompt=""):
    return statuses(
        f"## Purpose\nRetries it.\n## Test\n{answer}\n", f"## Purpose\n## Test\n{prompt}\n"
    )["Test"]


@pytest.mark.parametrize(
    "answer",
    [
        *("No", "N/A", "#851", "无", "なし", "없음", "👍", "todo", "Todo.", "Todo funciona", "Fix"),
        "https://example.com/run/1",
        "[](https://example.com/run/1)",
        "![](https://example.com/a.png)",
        '<img width="5"\nsrc="https://example.com/a.png"\n/>',
        '<video src="https://example.com/a.mp4"></video>',
        "| a | b |\n|---|---|\n| 1 | 2 |",
        "```\n# a comment\n```",
        "```\n{}\n```",
        "    make test",
        *("- [x] Unit", "- [X] Unit", "- [x ] Unit", "- [ ] Try it on staging"),
        "### By hand\nClicked through it.",
        "<!-- Say how. -->Ran it.",
        "Ran it\n---",
        "Ran the suite\nand the linter\n---",
        "<details><summary>Log</summary>\n\n# Output\nok\n</details>",
        "`<!--` is handled.",
        "See #12",
        "Author: the scheduler team",
    ],
)
def test_is_an_answer(answer):
    assert status_of(answer) == "filled"


@pytest.mark.parametrize(
    "answer",
    [
        *(
            "",
            "  \t",
            "<br>",
            "&nbsp;",
            "\u200b\u2060",
            "\u3164",
            "\u2800",
            "&#8203;",
            "---",
            "-",
            "1.",
        ),
        *("<!-- Ran it. -->", "[//]: # (Ran it.)", "-\n[//]: # (Ran it.)", "<!-- Ran it."),
        "<!-- a --> <!-- b\n\nRan it.\n\n-->",
        *("```\n```", "| a | b |\n|---|---|\n|  |  |", "### By hand", "> [!NOTE]", "- [ ]"),
        *("<details><summary>Log</summary></details>", '<img src="">', "![Uploading…]()", "<todo>"),
        *("TODO", "**TBD**", "- wip", "...", "…", "?", "_No response_", "To be added later."),
        *(
            "Fixes #12",
            "Fixes #",
            "Closes #XXX",
            "Fixes # (issue)",
            "Resolves: #0000",
            "```\nTODO\n```",
        ),
        *("待补充", "後で書く", "추후 작성", "Pendiente", "A fazer", "À compléter", "Folgt noch"),
        "Signed-off-by: test <test@example.com>",
        "---------\n\nCo-authored-by: test\n<test@example.com>\nChange-Id: I12",
    ],
)
def test_is_no_answer(answer):
    assert status_of(answer) == "empty"


OPTIONS = "Bug fix\nNew feature\nRefactoring"
QUOTED = "> /kind bug\n\n> /kind feature"


@pytest.mark.parametrize(
    ("prompt", "answer", "status"),
    [
        ("_Describe what you ran, and where._", "Describe what\nyou ran, and where.", "empty"),
        ("Say how. Keep it very short.", "Keep it very short.", "empty"),
        ("Say how you tested.", "Say how you tested. By hand.", "filled"),
        ("请说明如何测试这个改动", "请说明如何\n测试这个改动", "empty"),
        (
            "See [the guide](https://example.com/g).",
            "See [the\nguide](https://example.com/g).",
            "empty",
        ),
        ("[Ticket](url)", "[Ticket](https://example.com/1)", "filled"),
        ("![before](url)", "![before](url)", "empty"),
        ("- Browser: <name>\n- Device:", "- Browser:\n- Device:", "empty"),
        ("- Browser:\n- Device:", "- Browser: Firefox\n- Device:", "filled"),
        ("YES/NO", "YES/NO", "empty"),
        ("YES/NO", "NO", "filled"),
        ("YES/NO", "~~YES~~/NO", "filled"),
        ("Did you run the whole suite? Yes / No", "Did you run the whole suite? Yes", "filled"),
        ("Name the branch. Example: develop", "develop", "filled"),
        (OPTIONS, OPTIONS, "empty"),
        (OPTIONS, "Bug fix New feature\nRefactoring", "empty"),
        (OPTIONS, "New feature", "filled"),
        (QUOTED, QUOTED, "empty"),
        (QUOTED, "> /kind bug\n\n/kind feature", "filled"),
        ("- [ ] Yes\n- [ ] No", "No", "filled"),
        ("- [ ] Unit\n- [ ] Manual\n- [ ] Load", "- [ ] Unit\n- [ ] Manual", "empty"),
        ("- [x] Unit\n- [ ] Manual", "- [x] Unit\n- [ ] Manual", "empty"),
        (
            "<!-- The existing tests cover it.\nOr add some. -->",
            "The existing tests cover it.",
            "filled",
        ),
        ("<!-- Hello.\nThe suite must pass. -->", "The suite must pass. -->", "empty"),
        ("<!-- Describe the tests -->", "Describe the tests", "empty"),
        ("```sh\n# your command\n```", "```sh\n# your command\n```", "empty"),
        ("<!-- Add an 'Assisted-by: ' line. -->", "Assisted-by: a model", "filled"),
    ],
)
def test_the_templates_own_text(prompt, answer, status):
    assert status_of(answer, prompt) == status


@pytest.mark.parametrize(
    "text",
    [
        "<!-- This is an auto-generated comment: release notes\nby coderabbit.ai -->\n"
        "## Summary by CodeRabbit\n## Notes\n- Adds\n"
        "<!-- end of auto-generated comment: release notes by coderabbit.ai -->",
        "<!-- CURSOR_SUMMARY -->\n---\n> [!NOTE]\n> Adds retries.\n<!-- /CURSOR_SUMMARY -->",
        '<!-- CURSOR_AGENT_PR_BODY_END -->\n<div><a href="https://cursor.com/agents/1">Open</a></div>',
        "<!-- START COPILOT ORIGINAL PROMPT -->\n\n<details>\n\n## Test\nQuoted.\n</details>",
        "<!-- START COPILOT CODING AGENT TIPS -->\n---\nShare your feedback.",
        "### Summary by Sourcery\n\nAdds retries.\n\nTest:\n- Adds one.",
        "<!-- greptile_comment -->\n<h3>Overview</h3>\n<!-- inner -->\nAdds retries.",
        "___\n\n### **PR Type**\nFix\n\n___\n\n### **Test**\n- Adds one.",
        "<!-- ELLIPSIS_HIDDEN -->\n> Adds retries.\n\n<!-- ELLIPSIS_HIDDEN -->",
        "<!-- This is an auto-generated description by cubic. -->\nAdds.\n"
        "<!-- End of auto-generated description by cubic. -->",
        '<!-- devin-review-badge-begin -->\n<img src="b.svg">\n<!-- devin-review-badge-end -->',
        "**Link to Devin run:** https://example.com/1\nRequested by: a colleague",
        "### Link to Devin run\nhttps://example.com/1\n### Requested by\na colleague",
        "This stack of pull requests is managed by [Graphite](https://example.com).",
        "<!-- Reviewable:start -->\nThis change is ![](r.svg)\n<!-- Reviewable:end -->",
        "Stack from [ghstack](https://example.com) (oldest at bottom):\n* #2\n* __->__ #1",
        "---\n[//]: # (BEGIN SAPLING FOOTER)\nStack created with [Sapling](https://example.com).\n* #2",
        "<!-- readthedocs-preview shop start -->\nPreview\n<!-- readthedocs-preview shop end -->",
        "<hr>This is an automatic backport of pull request #1 done by [Mergify](https://mergify.com).",
        "<!-- codesmith:footer -->\nNeed help?\n<!-- /codesmith:footer -->",
        "🤖 Generated with [Claude\nCode](https://claude.com/claude-code)",
        "https://claude.ai/code/1",
        "------\n[Codex Task](https://chatgpt.com/codex/tasks/1)",
        "Made with [Cursor](https://cursor.com)",
        "---\n*PR created automatically by Jules for task [1](https://example.com) started by a user*",
        "Closes #12 from fork/retry.\n\nCloses #11\n\nabc1234 [test] retry",
        "(cherry picked from commit abc1234)",
    ],
)
def test_a_bots_text_neither_fills_a_section_nor_hides_its_answer(text):
    assert status_of(f"\n{text}") == "empty"
    assert status_of(f"Ran it.\n\n{text}") == "filled"


@pytest.mark.parametrize(
    "body",
    [
        "<!-- CURSOR_AGENT_PR_BODY_BEGIN -->\n## Purpose\nRetries it.\n## Test\nCI\n<!-- CURSOR_AGENT_PR_BODY_END -->",
        "### **User description**\n## Purpose\nRetries it.\n## Test\nCI\n\n___\n\n### **PR Type**\nFix",
        "## Purpose\nRetries it.\n## Summary by Sourcery\nAdds.\n## Test\nCI",
        "## Purpose\nRetries it.\n## Test\nCI\n---\n[//]: # (BEGIN SAPLING FOOTER)\n* #2",
        "## Purpose\nRetries it.\n## PR Type\nFix\n## Test\nCI",
        "## Purpose\n```\n<!-- greptile_comment -->\n```\n## Test\nCI",
        "## Purpose\nRetries it.\n## Test\n🤖 Generated with Claude Code\nRan the suite.",
        "## Purpose\nRequested by @acme/support, for large uploads.\n## Test\nCI",
    ],
)
def test_the_authors_text_survives_around_a_bots(body):
    assert judge(body).ok


@pytest.mark.parametrize(
    "body",
    [None, "", " \n", "## Purpose\n## Test", "<!-- x -->", "## Summary by CodeRabbit\nAdds."],
)
def test_an_empty_description_is_one_finding(body):
    assert rules(judge(body)) == [("empty-description", None)]


@pytest.mark.parametrize("title", ["## **PR Type**", "## Requested by", "Requested by:"])
def test_a_title_of_the_templates_is_never_a_bots(title):
    assert judge(f"{title}\nSupport.\n## Test\nRan it.", f"{title}\n## Test").ok


def test_a_template_without_sections_asks_only_for_some_text():
    template = "<!-- Say why. -->\nFixes #\n\nI agree to the terms."
    assert judge("Retries uploads.", template).ok
    assert not judge(template, template).ok
    assert not judge("TODO", template).ok


@pytest.mark.parametrize(("item", "kept"), [("- [ ]", False), ("-", False), ("-", True)])
def test_deleting_options_is_advised_only_where_some_are_left(item, kept):
    options = f"{item} Unit suite\n{item} Manual run\n"
    template = f"## Purpose\n## Test\n<!-- desclint: required -->\n{options}"
    [finding] = judge(f"## Purpose\nRetries it.\n## Test\n{options * kept}", template).findings
    assert ("deleting the options" in finding.hint) == kept


def test_the_authors_own_unticked_boxes_are_an_answer():
    assert judge("## Purpose\nRetries it.\n## Test\n- [ ] Try it on a slow link\n").ok
