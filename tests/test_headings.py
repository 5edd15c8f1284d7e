"""Finding a template's section in a description."""

import pytest
from helpers import judge, statuses


def status_of(title, text):
    found = statuses(f"## Purpose\n\nRetries.\n\n{text}\n", f"## Purpose\n\n## {title}\n")
    assert found["Purpose"] == "filled"
    return list(found.values())[1]


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "# Test",
            "###### test",
            "## 🧪 TEST:",
            "## :mag: Test",
            "## 2. Test",
            "## II) Test",
            "##Test",
        ),
        *(
            "**Test**",
            "__Test:__",
            "Test:",
            "Test",
            "Test\n----",
            "2. Test",
            "- **Test**",
            "##\u00a0Test",
        ),
        *("<h3>Test</h3>\n", "<b>Test</b>", "<details><summary>Test</summary>\n", "## 1️⃣ Test"),
        *(
            "## Tests",
            "## Tset",
            "## Test (manual)",
            "## Testing",
            "## Test plan",
            "Testing:",
            "Tests",
        ),
        *(
            "## How was this tested?",
            "## Test and rollout",
            "## 测试 (Test)",
            "</details>\n## Test",
        ),
    ],
)
def test_spellings_of_one_heading(heading):
    assert status_of("Test", f"{heading}\nRan it.") == "filled"
    assert status_of("Test", heading) == "empty"


@pytest.mark.parametrize(
    ("title", "text", "status"),
    [
        ("Test", "## Test: ran it", "filled"),
        ("Test", "**Test** ran it", "filled"),
        ("Test", "Test: ran it", "filled"),
        ("Test", "## Testing - ran it", "filled"),
        ("Test", "## Test (N/A)", "filled"),
        ("Test", "## Test: TODO", "empty"),
        ("Is it safe?", "## Is it safe? Yes", "filled"),
        ("Breaking? (Yes/No)", "## Breaking? (No)", "filled"),
        ("Breaking? (Yes/No)", "## Breaking?", "empty"),
        ("Issues: (use a keyword)", "## Issues: (use a keyword) Closes #1", "filled"),
        ("Issues: (use a keyword)", "## Issues", "empty"),
        ("Fixes #(issue)", "## Fixes #12", "filled"),
        ("Who should review this first?", "## Who should review\nthis first?", "empty"),
        ("Who should review this first?", "**Who should\nreview this first?** Ops", "filled"),
        ("Who should review this first?", "## Who should review this change first?\nOps", "filled"),
        ("Modifications", "## Modifcations\nSome.", "filled"),
        ("Risk and rollout", "## Risk\nLow.", "filled"),
        ("Descripción larga", "## Descripcio\u0301n larga\nAlgo.", "filled"),
        ("関連 Issue", "## 関連Issue\n#1", "filled"),
        ("Test", "Fixes <pre> and <s> tags.\n\n## Test\nRan it.", "filled"),
        ("Test", "## Latest\nNews.", "missing"),
        ("Test", "## Text\nNews.", "missing"),
        ("Step 1", "## Step 2\nDone.", "missing"),
        ("Summary", "## Summary by CodeRabbit\nAdds.", "missing"),
        ("Test", "```\n## Test\nRan it.\n```", "missing"),
        ("Test", "<!--\n## Test\nRan it.\n-->", "missing"),
        ("Test", "<div><!-- a\n\n## Test\n\nRan it.", "missing"),
        ("Test", "| Test |\n|---|\n| Ran it. |", "missing"),
        ("Test", "- Test\n- Docs", "missing"),
        ("Test", "It also adds a\ntest.\nMore to come.", "missing"),
        ("Test", "## Test\n## Other\nText.", "empty"),
        ("Test", "## Test\n### Unit\nAll pass.", "filled"),
        ("Test", "**Test**\n### Unit\nAll pass.", "filled"),
        ("Test", "Test: see below\n\n## Test\n", "empty"),
        ("Test", "## Test\nRan it.\n## Test\n", "filled"),
    ],
)
def test_matching(title, text, status):
    assert status_of(title, text) == status


def test_a_loose_match_never_takes_another_sections_heading():
    found = statuses("## Test plan\nRun it.", "## Test\n## Test plan")
    assert found == {"Test": "missing", "Test plan": "filled"}


def test_order_does_not_matter_and_lines_count_from_one():
    report = judge("\ufeff## Test\r\nRan it.\r\n\x0c\u2028\r## Purpose\nRetries.")
    assert report.ok
    assert [section.line for section in report.sections] == [4, 1]


def test_sections_with_one_title_are_told_apart_by_order():
    template = "## Web\n### Result\n## App\n### Result"
    report = judge("## Web\n### Result\n## App\n### Result\nFine.", template)
    assert [section.status for section in report.sections] == ["empty", "empty", "filled", "filled"]


def test_an_answer_that_reads_like_a_deleted_title_is_still_an_answer():
    template = "## Kind\n## Documentation (optional)\n## Test"
    assert judge("## Kind\nDocumentation\n## Test\nRead it.", template).ok


@pytest.mark.parametrize("title", ["Screenshots:", "**Screenshots**", "### Screenshots"])
def test_an_optional_section_that_was_moved_under_another_answers_it(title):
    assert judge(f"## Test\n{title}\n![](a.png)", "## Test\n## Screenshots").ok
    assert not judge("## Test\n## Screenshots\n![](a.png)", "## Test\n## Screenshots").ok


def test_a_sub_heading_that_resembles_a_section_counts_for_both():
    assert judge("## Purpose\n### Testing\nMakes the suite faster.").ok


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("## Purpose\nSorts tags.\n## Test\n<!-- Ran it. -->", 3, "comment on line 4"),
        ("## Purpose\n<!-- Retries. -->\n## Test", 2, "comment on line 2"),
        (
            "## Purpose\nSorts tags.\n<!-- oops\n## Test\nAdds a flag.",
            3,
            "comment opened on line 3 is never closed",
        ),
        ("## Purpose\nSorts tags.\n<!--\n## Test\nAdds a flag.\n-->", 3, "inside the HTML comment"),
        (
            "## Purpose\n```\nlog\n## Test\nAdds a flag.",
            2,
            "fence opened on line 2 is never closed",
        ),
        ("## Purpose\nSorts tags.\n\n    ## Test\n    b", 4, "inside a code block"),
        ("## Purpose\nSorts tags.\n## Testbed\nAdds a flag.", 3, 'similar heading, "Testbed"'),
        (
            "Retries.\n## Purpose\n## Test\nAdds a flag.",
            1,
            "Move the text on line 1 under that heading, on line 2",
        ),
        ("Retries.", 1, 'Put "## Purpose" on a line of its own above line 1'),
        ("## Purpose\\nRetries.\\n\\n## Test\\nRan it.", 1, "literal \\n"),
        ("## Purpose\nSorts tags.\n## Test\nTBD", 3, '"TBD" is only a placeholder'),
        ("## Purpose\nSorts tags.\n## Test\n## Unit\nAll pass.", 3, 'heading "Unit" on line 4'),
        (
            "## Other\nRetries.\n## Test\nAdds a flag.",
            1,
            'Your heading "Other" on line 1 is about something else',
        ),
        ("See #12\n## Test\nAdds a flag.", 1, "Line 1 does not describe the change"),
        ("## Purpose\nSorts tags.\n## Test\nCloses #12", 3, '"Closes #12" only links an issue'),
        (
            "## Purpose\nSorts tags.\n## Test\n### Summary by cubic\nAdds a flag.",
            3,
            "line 4 on was taken for a review bot's",
        ),
        (
            "## Purpose\nSorts tags.\n## Test\n<!-- x:start -->\nAdds a flag.\n<!-- x:end -->",
            3,
            "taken for a bot's or a tool's",
        ),
        (
            "## Summary by CodeRabbit\nAdds.\n## Test\nAdds a flag.",
            1,
            'Give it the heading "## Purpose"',
        ),
        ("<!-- CURSOR_SUMMARY -->\nAdds.\n<!-- /CURSOR_SUMMARY -->", 2, "taken for Cursor's"),
        ("**Purpose**\\nRetries.\\n\\n**Test**\\nRan it.", 1, "literal \\n"),
        (
            "## Purpose\nSorts tags.\n## Test\n### All green",
            3,
            "Line 4 is a title with nothing under it",
        ),
        ("## Purpose\nSorts tags.\n## Test\nTested-by: CI", 3, "Line 4 is read as a git trailer"),
        ("", 1, 'Add "## Purpose" and "## Test", with your answer'),
        ("## Purpose\nSorts tags.\n\n", 2, 'Add "## Test" at the end'),
        ("## Test\nAdds a flag.", 1, 'Add "## Purpose" above line 1'),
    ],
)
def test_the_hint_names_the_cause(body, line, words):
    finding = judge(body).findings[0]
    assert words in finding.hint
    assert finding.line == line


def test_the_usual_hint_repeats_the_templates_question():
    template = "## Purpose\n## Test\n<!-- What did you run? -->"
    [finding] = judge(
        "## Purpose\nSorts tags.\n## Test\n<!-- What did you\nrun? -->", template
    ).findings
    assert finding.message == 'The "Test" section is empty.'
    assert (
        finding.hint
        == 'Write your answer under this heading. The template asks: "What did you run?"'
    )
