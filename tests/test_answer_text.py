"""A section's `text`, `end_line` and `ticked`."""

import dataclasses
import json
import pickle

import pytest
from helpers import judge

TEMPLATE = """## Summary
<!-- What changes? -->
Describe the change here.

## Kind
- [ ] Fix
- [ ] New feature

## Release note
```release-note
```

## Testing
"""
AFTER = "\n\n## Testing\nRan it.\n"


def section(body, index=0, template=TEMPLATE):
    return judge(body, template).sections[index]


@pytest.mark.parametrize(
    "answer",
    [
        "Sorts **tags** by [date](https://example.com/a_b), with `<!-- x -->`.",
        "- One\n  - Nested\n\n    More\n- Two\n\n1. Three",
        "```python\nif a:\n\n\n    b()  # <!-- c -->\n```",
        "Before:\n\n~~~\n## Testing\n~~~\n\nAfter.",
        "### Storage\n\nAn index.\n\n### Screens\n\nPages.",
        "| Name | Time |\n|---|---|\n| Sort | 2 s |",
        "Faster.\n\n<details>\n<summary>Log</summary>\n\nAll done.\n\n</details>",
        "<details>\n<summary>Log</summary>\n\nAll done.\n\n</details>",
        "> A quote\n\nSorts tags.\n\n---\n\nAnd more.",
        'See\n<img\nsrc="a.png">',
        "Café sorts 👩\u200d💻 tags.",
    ],
)
def test_the_authors_markdown_is_kept_as_it_is(answer):
    summary = section(
        f"## Summary\n<!-- What changes? -->\nDescribe the change here.\n\n{answer}{AFTER}"
    )
    assert (summary.text, summary.end_line) == (answer, 5 + answer.count("\n"))


@pytest.mark.parametrize(
    "body",
    [
        "## Summary\r\n\r\nSorts tags.\r\n",
        "## Summary\nSorts tags. <!-- a\nb -->\n\nDescribe the change here.",
        "## Summary\n<!-- a\nb -->Sorts tags.",
        "## Summary\nDescribe the change here. Sorts tags.",
        "**Summary:** Sorts tags.",
        "Sorts tags.\n\nSigned-off-by: A <a@example.com>",
        "## Summary\nSorts tags.\n\n---\n🤖 Generated with a tool",
        "## Summary\nSorts tags.\n<!-- helper start -->\n<details>\n\nA bot's text.\n</details>\n<!-- helper end -->",
        "## Summary\nSorts tags.\n\n### Nothing here\n\n[//]: # (note)",
    ],
)
def test_what_is_not_the_authors_is_left_out(body):
    assert section(body + AFTER).text == "Sorts tags."


def test_the_templates_subheadings_stay_only_between_parts():
    form = "## Changelog\n\n### Web\n{}\n### Desktop\n\n### Phone\n{}\n"
    texts = [
        section(form.format(web, "- Two\n"), 0, form.format("", "")).text for web in ("", "- One\n")
    ]
    assert texts == ["- Two", "### Web\n- One\n\n### Phone\n- Two"]


def test_a_section_with_its_own_text_leaves_out_those_under_it():
    form = "# Summary\n<!-- What changes? -->\n{}\n## How was it tested?\n{}\n"
    assert (
        section(form.format("Sorts tags.", "Ran it."), 0, form.format("", "")).text == "Sorts tags."
    )


def test_a_links_address_comes_along():
    body = f"## Summary\nFollows [the plan][1].{AFTER}\n[1]: https://example.com/plan\n"
    assert section(body).text == "Follows [the plan][1].\n\n[1]: https://example.com/plan"
    assert section(body, 3).text == "Ran it."


def test_a_release_note_block_gives_its_content():
    body = "## Release note\nYes:\n```release-note\nTags are sorted.\n- By date\n```"
    assert section(body, 2).text == "Tags are sorted.\n- By date"


def test_a_row_gives_its_cell():
    template = "| Q | A |\n|---|---|\n| Description | |\n| How to test? | |\n"
    assert (
        section(template.replace("n | |", "n | Sorts `tags` |"), 0, template).text == "Sorts `tags`"
    )


def test_ticked_boxes():
    kind = section("## Kind\n- [ ] Fix\n- [x] New\nfeature\n- [x] ~~Chore~~", 1)
    assert kind.ticked == ["New feature"]
    assert kind.text == "- [x] New\nfeature\n- [x] ~~Chore~~"


def test_a_section_with_no_answer_has_no_text():
    empty, missing = judge("## Summary\nDescribe the change here.\n\nTODO\n", TEMPLATE).sections[:2]
    assert (empty.text, empty.end_line, empty.ticked) == (None, 4, [])
    assert (missing.text, missing.end_line) == (None, None)


def test_a_section_is_a_plain_value_though_its_text_is_read_on_demand():
    one, other = (section(f"## Summary\nSorts {what}.", 0, "## Summary") for what in ("tags", "it"))
    assert pickle.loads(pickle.dumps(one)).text == "Sorts tags."
    assert json.loads(json.dumps(dataclasses.asdict(other)))["text"] == "Sorts it."
    assert len({one, other, dataclasses.replace(one)}) == 2
