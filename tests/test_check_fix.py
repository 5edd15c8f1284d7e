"""`check --fix` and `--diff`, and the repaired text that a Markdown report offers."""

import codecs
import html
import json
import re
import subprocess

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from helpers import BAD, BIN, GOOD, TEMPLATE, git, write

from desclint import Policy, PullRequest, lint
from desclint.reporters import markdown
from desclint.reporters.result import Result
from desclint.tasks.fix import with_repair

MISPLACED = GOOD.removeprefix("## Purpose\n\n")
PARTIAL = BAD.removesuffix("\n## Test\n")


@pytest.fixture(autouse=True)
def template(repo):
    write(".github/pull_request_template.md", TEMPLATE)


def test_fix_writes_each_file_and_judges_the_result(cli):
    first, second = write("a.md", MISPLACED), write("b.md", PARTIAL)
    run = cli("check", "--fix", "--format", "json", first, second)
    assert (first.read_text(), second.read_text()) == (GOOD, BAD)
    assert (run.status, [each["ok"] for each in json.loads(run.out)["results"]]) == (
        1,
        [True, False],
    )
    assert run.err == (
        'note: a.md: put the answer to "Purpose" under its heading.\n'
        'note: b.md: added the "Test" section.\n'
    )


@pytest.mark.parametrize(
    ("encoding", "end"),
    [("utf-8", "\r"), ("utf-16-le", "\r\n"), ("utf-16-be", "\n"), ("utf-32-le", "\n"), ("utf-32-be", "\n")],
)  # fmt: skip
def test_the_encoding_line_ends_and_mode_are_kept(cli, encoding, end):
    def saved(text):
        return f"\ufeff{text}Cafe\u0301\u00a0🧪".replace("\n", end).encode(encoding)

    file = write("a.md", saved(MISPLACED))
    file.chmod(0o640)
    assert cli("check", "--fix", file).status == 0
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (saved(GOOD), 0o640)


def test_mixed_line_ends_stay_as_they_are(cli):
    file = write("a.md", "Retries an upload.\r\nIt waits.\n")
    cli("check", "--fix", file)
    assert file.read_bytes() == b"## Purpose\r\n\r\nRetries an upload.\r\nIt waits.\n\n## Test\n"


@pytest.mark.parametrize(
    ("body", "flags"), [(GOOD, []), (BAD, []), (PARTIAL, ["--author", "dependabot[bot]"])]
)
def test_a_file_with_nothing_to_repair_is_not_written(cli, body, flags):
    file = write("a.md", body)
    inode = file.stat().st_ino
    cli("check", "--fix", file, *flags)
    assert (file.stat().st_ino, file.read_text()) == (inode, body)


def test_no_file_is_written_if_one_cannot_be_read(cli):
    file = write("a.md", PARTIAL)
    run = cli("check", "--fix", file, "absent.md")
    assert (run.status, run.err) == (2, "error: absent.md does not exist.\n")
    assert file.read_text() == PARTIAL


@pytest.mark.parametrize("body", [MISPLACED, GOOD])
def test_standard_input_goes_to_standard_output(body):
    data = codecs.BOM_UTF8 + body.encode()
    run = subprocess.run([BIN / "desclint", "check", "--fix", "-"], input=data, capture_output=True)
    assert (run.returncode, run.stdout) == (0, codecs.BOM_UTF8 + GOOD.encode())
    assert b"<stdin> passed" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--pr", "7"], "never edits a pull request"),
        (["-", "a.md"], "give files or -, not both"),
        (["--diff", "a.md"], "not allowed with"),
    ],
)
def test_misuse(cli, arguments, message):
    run = cli("check", "--fix", *arguments)
    assert run.status == 2
    assert message in run.err


@pytest.mark.parametrize("body", [PARTIAL, PARTIAL.replace("\n", "\r\n"), "Retries\tan upload."])
def test_the_diff_is_a_patch_for_what_fix_would_write(cli, body):
    file = write("a.md", body)
    run = cli("check", "--diff", file)
    assert (run.status, file.read_bytes()) == (1, body.encode())
    assert "error[missing-section]" in run.err
    git("apply", "-p0", write("a.patch", run.out))
    assert file.read_bytes().decode() == cli("check", "--fix", stdin=body).out


def test_a_diff_cannot_drive_the_terminal(cli):
    shown = cli("check", "--diff", stdin=f"{PARTIAL}\x1b[2J\n::error::no\n").out
    assert " \\x1b[2J\n : :error::no\n" in shown


def test_the_diff_of_a_pull_request(cli, github):
    github.put(".github/pull_request_template.md", TEMPLATE)
    github.add_pull(PARTIAL)
    assert cli("check", "--diff", "--pr", "acme/shop#7").out.endswith("+\n+## Test\n")


@pytest.mark.parametrize(
    ("body", "helps"), [(PARTIAL, True), (MISPLACED, True), (BAD, False), (GOOD, False)]
)
def test_fix_is_mentioned_where_it_helps(cli, body, helps):
    assert ("--fix" in cli("check", stdin=body).out) == helps


def summary(body):
    policy = Policy.from_template(TEMPLATE)
    result = with_repair(Result("#7", body, lint(body, policy)), policy, PullRequest())
    return markdown.render([result])


@pytest.mark.parametrize(
    "extra",
    ["@octocat #12", "</details>\n<h1>Hi</h1>", "````\n```\n````", "/close\n/merge now", "\ta\tb"],
)
def test_the_offer_is_exact_and_inert(extra):
    shown = summary(f"{PARTIAL}\n{extra}\n\nMore.\n")
    page = cmarkgfm.github_flavored_markdown_to_html(shown, Options.CMARK_OPT_UNSAFE)
    above, code, below = re.split(r"<pre[^>]*><code[^>]*>|</code></pre>", page)
    assert html.unescape(code) == f"{PARTIAL}\n{extra}\n\nMore.\n\n## Test\n"
    assert above.count("<details>") == 1
    assert below.lstrip().startswith("</details>")
    assert "\n/" not in shown


@pytest.mark.parametrize("extra", ["word " * 7_000, "\x1b[2J", "::error::no"], ids=len)
def test_a_text_that_cannot_be_shown_whole_is_not_offered(extra):
    shown = summary(f"{PARTIAL}\n{extra}\n")
    assert "cannot be shown here" in shown
    assert "Retries" not in shown


@pytest.mark.parametrize("body", [GOOD, BAD])
def test_nothing_is_offered_where_no_repair_helps(body):
    assert "repaired" not in summary(body)


def test_a_forms_directives_are_not_copied(cli):
    fields = (
        f"- {{type: textarea, attributes: {{label: {label}}}, validations: {{required: true}}}}\n"
        for label in ("Purpose", "Test, description: How?")
    )
    form = write("form.yaml", "body:\n" + "".join(fields).replace("How?", "'How?'"))
    fixed = cli("check", "--fix", "--template", form, stdin=PARTIAL).out
    assert fixed == f"{PARTIAL}\n### Test\n\n<!-- How? -->\n"


def test_variables_are_not_copied(cli):
    template = write("t.md", "## Purpose\n\n## Test <!-- desclint: required -->\n\n%{all_commits}\n")  # fmt: skip
    run = cli("check", "--fix", "--template", template, stdin=PARTIAL)
    assert run.out == BAD
    assert "%{" not in run.err


@pytest.mark.parametrize("body", ["Retries an upload after a timeout.\n", PARTIAL])
def test_no_template_is_guessed(cli, body):
    bug = write(".gitlab/merge_request_templates/Bug.md", "## Purpose\n\n## Cause\n")
    feature = write(".gitlab/merge_request_templates/Feature.md", TEMPLATE)
    for flag, printed in (("--fix", body), ("--diff", "")):
        run = cli("check", flag, "--forge=gitlab", stdin=body)
        assert (run.out, f"could follow {bug} or {feature}." in run.err) == (printed, True)
        assert "best fit" not in run.err
    assert cli("check", "--fix", "--template", feature, stdin=body).out == BAD
    write(".gitlab/merge_request_templates/Default.md", TEMPLATE)
    assert cli("check", "--fix", "--forge=gitlab", stdin=body).out == BAD


def test_a_heading_of_its_own_settles_the_template(cli):
    write(".gitlab/merge_request_templates/Bug.md", "## Purpose\n\n## Cause\n")
    write(".gitlab/merge_request_templates/Feature.md", TEMPLATE)
    assert cli("check", "--fix", "--forge=gitlab", stdin=MISPLACED).out == GOOD


def test_a_costly_repair_is_made_on_request_but_not_offered_unasked(cli):
    write("a.md", "## Purpose\n" + "- a\n" * 8000)
    assert "repaired" not in cli("check", "--format=markdown", "a.md").out
    assert "repaired" in cli("check", "--format=markdown", stdin=PARTIAL).out
    assert 'added the "Test" section' in cli("check", "--fix", "a.md").err


def test_no_heading_is_doubled_for_its_stray_bytes(cli):
    write(".github/pull_request_template.md", "## Résumé\n\n## Vérification\n".encode("cp1252"))
    file = write("a.md", text := "## Résumé\nLimite le délai.\n\n## Vérification\n")
    run = cli("check", "--fix", file)
    assert "has headings with bytes that are not UTF-8" in run.err
    assert "Save the template as UTF-8" in run.out
    assert file.read_text(encoding="utf-8") == text
