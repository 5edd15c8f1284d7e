"""`desclint extract`."""

import json
import re

import pytest
from helpers import git, write
from histories import history
from markdown_it import MarkdownIt

TEMPLATE_PATH = ".github/pull_request_template.md"
FORM = """## Summary
<!-- What changes? -->
{}

## Type of change
- [{}] Bug fix
- [{}] New feature

## Release note
Write a line for users.
{}
"""


def body(note, ticks="  ", summary="Sorts the tags."):
    return FORM.format(summary, *ticks, note)


@pytest.fixture(autouse=True)
def template(repo):
    return write(TEMPLATE_PATH, body("", summary=""))


@pytest.fixture
def notes(cli):
    def run(items, *flags):
        records = ({"title": "Sort", **(i if isinstance(i, dict) else {"body": i})} for i in items)
        return cli("extract", "--input", history(records), "--question=release-note", *flags)

    return run


def commit(message):
    git("add", ".")
    git("commit", "--allow-empty", "--cleanup=verbatim", "-m", message)


def test_one_description(cli):
    text = body("```\nall:\n\tsort \x1b[2J\n```")
    assert cli("extract", "--question=summary", stdin=text) == (0, "Sorts the tags.\n", "")
    assert cli("extract", write("a.md", text)).out == (
        "## Summary\n\nSorts the tags.\n\n## Release note\n\n```\nall:\n\tsort \\x1b[2J\n```\n"
    )
    run = cli("extract", "-", "--section=release notes", stdin=body(""))
    assert run[:2] == (1, "")


def test_a_live_pull_request_is_read_even_if_the_check_skips_it(cli, github):
    github.put(TEMPLATE_PATH, "## Purpose\n")
    github.add_pull(
        "## Purpose\nBumps a version.", author="dependabot[bot]", html_url=github.link(7)
    )
    run = cli("extract", "--pr=acme/shop#7", "--question=summary", "--format=json")
    (result,) = json.loads(run.out)["results"]
    assert (result["number"], result["url"]) == (7, github.link(7))
    assert [section["text"] for section in result["sections"]] == ["Bumps a version."]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--section=Rollout", 'There are "Summary", "Type of change" and "Release note".'),
        ("--question=test", 'There are "summary" and "release-note".'),
        ("--git --group-by=Rollout", 'no template has the section "Rollout"'),
        ("--git", "found no pull requests"),
        ("a.md --git", "give one of"),
        ("a.md --since=2026-01-01", "need a history"),
    ],
)
def test_what_cannot_be_extracted(cli, flags, cause):
    commit("Start")
    run = cli("extract", *flags.split())
    assert (run.status, run.out, cause in run.err) == (2, "", True)


def test_only_news_is_listed(notes):
    linked = {"body": body("Tags are sorted."), "url": "https://example.com/a(1"}
    excused = {"body": body("Faster."), "labels": ["no-check"]}
    none = [
        body(text)
        for text in (
            "N/A",
            "```release-note\nNONE\n```",
            "- None.",
            "",
            "TODO",
            "Not needed, since it is new.",
            "No user-facing changes.",
        )
    ]
    write(".desclint.yaml", "skip: {labels: [no-check]}")
    run = notes([linked, excused, *none, {"body": body("Bump."), "author": "renovate[bot]"}, {}])
    assert run.out == "- Tags are sorted. ([#1](https://example.com/a%281))\n- Faster. (#2)\n"
    assert (
        '8 of 11 pull requests had no note: 5 with "N/A" or the like, 2 unanswered, 1 ' in run.err
    )
    assert "#11 could not be read" in run.err
    results = json.loads(notes([*none, linked], "--format=json").out)["results"]
    assert [(r["number"], r["sections"][0]["text"]) for r in results] == [(8, "Tags are sorted.")]


def test_release_notes_are_not_cut_short(notes):
    assert notes([body("Faster.")] * 201).out.count("\n") == 201


@pytest.mark.parametrize(
    ("note", "entry"),
    [
        ("- Sorts tags.", "- Sorts tags. (#1)"),
        ("- Sorts tags.\n- Pages them.", "- Sort (#1)\n  - Sorts tags.\n  - Pages them."),
        ("Sorts tags.\n\n- By date", "- Sorts tags. (#1)\n\n  - By date"),
        ("### Added\nA sort.", "- Sort (#1)\n\n  **Added**\n\n  A sort."),
        ("Same with the title.", "- Sort (#1)"),
        ("No longer fails.\n\n**Testing**:\n\nRan it.", "- No longer fails. (#1)"),
        ("Sorts.\n\n---\n\nThanks for reviewing.", "- Sorts. (#1)"),
        ("Sorts.\n\n**Breaking**:\nBy date.", "- Sorts. (#1)\n\n  **Breaking**:\n  By date."),
        (f"{'Sorts tags ' * 6}by\ndate.\nPages.", f"- {'Sorts tags ' * 6}by date.\n  Pages. (#1)"),
    ],
)
def test_the_shape_of_an_entry(notes, note, entry):
    assert notes([body(note)]).out == f"{entry}\n"


@pytest.mark.parametrize(
    "note",
    [
        "Run:\n```sh\nsort",
        "~~~\nsort\n```",
        "```release-note\nSorts <!-- tags\n```",
        "````release-note\nSorts.\n```\n# tags\n````",
        "Sorts.\n\n<textarea>\ntags",
        "Sorts.\n\n    code\n\n---\n\n| A |\n|---|\n| b |",
        "Sorts [tags][1] and `a[1]`.\n\n[1]: https://example.com/first",
        f"```release-note\n{'>' * 200} Sorts.\n```",
        "::error::Sorts\n##[error]tags",
    ],
)
def test_an_entry_cannot_spoil_the_next(notes, note):
    out = notes([body(note), body("Pages [them][1].\n\n[1]: https://example.com/next")]).out
    page = MarkdownIt().render(out)
    assert (page.count("<ul>"), page.count("<li>"), page.count("a[1]")) == (
        1,
        2,
        note.count("a[1]"),
    )
    assert re.search(r'<li>\s*<p>Pages <a href="https://example.com/next">them</a>. \(#2\)', page)
    assert not re.search(r"<!--|<textarea|##\[|^\s*::", page + out, re.MULTILINE)


def test_groups_follow_the_template(notes):
    chosen = "## Type of change\n**bug fix**\n\nAsk me why.\n## Release note\nFour."
    items = [body("One."), body("Two.", " x"), body("Three.", "xx"), chosen]
    assert notes(items, "--group-by=Type of change").out == (
        "## Bug fix\n\n- Three. (#3)\n- Four. (#4)\n\n"
        "## New feature\n\n- Two. (#2)\n- Three. (#3)\n\n"
        "## Other\n\n- One. (#1)\n"
    )


def test_each_description_is_read_against_its_own_template(cli, template, repo, monkeypatch):
    new, old = template.read_text(), "## Summary\n\n## Changelog\nTell us the news.\n\n## Rollout\n"
    template.unlink()
    former = write("docs/PULL_REQUEST_TEMPLATE.md", old)
    commit("Start")
    git("tag", "v1")
    commit("A (#1)\n\n## Changelog\nTell us the news.\n\nOne.\nBuild 7\n## Rollout\nSlowly.")
    former.unlink()
    write(template, new)
    commit("A new template")
    commit("Opened earlier (#2)\n\n## Changelog\nTell us the news.\n\nTwo.")
    commit(f"C (#3)\n\n{body('Three.')}")
    write(".desclint.yaml", "ignore: {lines: ['^Build']}")
    monkeypatch.chdir(repo / ".github")
    run = cli("extract", "--git=v1..", "--question=release-note")
    assert run == (0, "- Three. (#3)\n- Two. (#2)\n- One. (#1)\n", "")
    assert cli("extract", "--git=v1..", "--section=Rollout").out == "- Slowly. (#1)\n"


def test_a_history_that_cannot_be_read_is_no_release_without_notes(cli, notes):
    for number in range(10):
        git("commit", "--allow-empty", "-m", f"Sort (#{number})")
    for run, cause in ((cli("extract", "--git"), "merge setting"), (notes([{}]), 'no "body"')):
        assert (run.status, cause in run.err) == (2, True)
    assert notes([body("N/A")]).status == 0


def test_a_forge_that_fails_partway_is_no_success(cli, github, waits):
    github.put(TEMPLATE_PATH, "## Purpose\n")
    for number in range(1, 102):
        github.add_pull("## Purpose\nSorts the tags.", number)
        github.merge(number)
    github.fail("&page=2", 502)
    run = cli("extract", "--repo=acme/shop")
    assert (run.status, run.out.count("\n"), "partial" in run.err) == (2, 100, True)


@pytest.mark.parametrize(
    "note", ["No release note needed", "No updates required.", "No: only tests"]
)
def test_saying_that_there_is_no_note_is_no_note(notes, note):
    assert notes([body(note), body("Sorts tags.")]).out.count("- ") == 1


@pytest.mark.parametrize("tag", ["details", "pre", "table", "String"])
def test_a_tag_that_a_note_never_closes_is_text(notes, tag):
    assert f"Adds List&lt;{tag}>" in notes([body(f"```release-note\nAdds List<{tag}>\n```")]).out


def test_code_stays_intact_and_a_workflow_command_does_not_run(cli):
    code = "```\n::selection { color: red }\n::std::swap(a, b);\n%s\n```"
    run = cli("extract", "--question=summary", stdin=body("", summary=code % "::error::Gotcha"))
    assert run.out == code % ": :error::Gotcha" + "\n"


def test_a_lone_answer_says_which_of_several_questions_it_answers(notes):
    assert "**Summary**" in notes([body("NONE")], "--question=summary").out


@pytest.mark.parametrize(
    "form",
    ["# Pull request\n## Summary\n{0}\n## Tests\n{1}", "## Summary\n{0}\n## Tests\n### Manual tests\n{1}\n### Unit tests"],
)  # fmt: skip
def test_a_nested_answer_is_printed_once(cli, form):
    write(TEMPLATE_PATH, form.format("", ""))
    printed = cli("extract", stdin=form.format("Sorts tags.", "Ran it.")).out
    assert (printed.count("Sorts tags."), printed.count("Ran it.")) == (1, 1)


def test_a_larger_heading_does_not_take_the_answers_to_other_questions(cli):
    form = "# Ticket\n\n- Closes #{}\n\n## What\n{}\n## Tests\n{}\n"
    write(TEMPLATE_PATH, form.format("", "", ""))
    closes, not_so = (form.format(number, "Sorts tags.", "Ran it.") for number in ("12", ""))
    assert cli("extract", "--question=issue", stdin=closes).out == "- Closes #12\n"
    assert cli("extract", "--question=issue", stdin=not_so).status == 1


def test_the_opening_text_stands_for_a_summary_that_has_no_section(cli):
    write(TEMPLATE_PATH, "<!-- Describe your change above -->\n\n## Test plan\n")
    text = "Retries an *upload*.\n\n## Test plan\nCI\n"
    assert cli("extract", "--question=summary", stdin=text).out == "Retries an *upload*.\n"
    assert cli("extract", stdin=text).out.startswith("## Summary\n\nRetries an *upload*.\n")


@pytest.mark.parametrize(
    "footer", ["_Generated with `mux` • Model: `x` • Thinking: `high` • Cost: `1`_", "---------\n\nSource-Ref: ed7cea64"]
)  # fmt: skip
def test_a_tools_footer_is_left_out(cli, footer):
    run = cli("extract", "--question=release-note", stdin=body(f"Sorts tags.\n\n{footer}"))
    assert run.out == "Sorts tags.\n"


def test_an_empty_range_is_not_blamed_on_the_history(cli):
    commit(f"Sort (#1)\n\n{body('Sorts tags.')}")
    assert "found no pull requests in HEAD..HEAD." in cli("extract", "--git=HEAD..HEAD").err
