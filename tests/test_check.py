"""`desclint check` and `desclint explain`, on files."""

import json
import os
import subprocess
import sys
import unicodedata

import pytest
from helpers import BAD, BIN, GOOD, TEMPLATE, shell, write

from desclint import Policy, lint

DEFAULT_PATH = ".github/pull_request_template.md"


@pytest.fixture(autouse=True)
def template(repo):
    return write(repo / DEFAULT_PATH, TEMPLATE)


def test_a_pass_is_one_line(cli):
    expected = f"<stdin> passed: 2 of 2 required sections answered (template {DEFAULT_PATH})\n"
    assert cli("check", "-", stdin=GOOD) == (0, expected, "")


def test_a_finding_shows_where_what_and_how(cli):
    run = cli("check", write("draft.md", BAD))
    assert run.status == 1
    assert run.out == (
        'draft.md:5: error[empty-section] The "Test" section is empty.\n'
        "  |\n5 | ## Test\n  |\n"
        "  = hint: Write your answer under this heading.\n\n"
        f"draft.md failed: 1 error (template {DEFAULT_PATH})\n"
    )


def test_json_has_one_shape(cli):
    document = json.loads(
        cli("check", write("a.md", GOOD), write("b.md", BAD), "--format=json").out
    )
    assert (document["version"], document["ok"], document["results"][0]["ok"]) == (1, False, True)
    assert document["results"][1] == {
        "source": "b.md",
        "ok": False,
        "skipped": None,
        "sections": [
            {
                "title": "Purpose",
                "role": "required",
                "required": True,
                "status": "filled",
                "line": 1,
                "question": "summary",
                "text": "Retries an upload after a timeout.",
                "end_line": 3,
                "ticked": [],
            },
            {
                "title": "Test",
                "role": "required",
                "required": True,
                "status": "empty",
                "line": 5,
                "question": "test",
                "text": None,
                "end_line": 5,
                "ticked": [],
            },
        ],
        "findings": [
            {
                "rule": "empty-section",
                "severity": "error",
                "section": "Test",
                "line": 5,
                "message": 'The "Test" section is empty.',
                "hint": "Write your answer under this heading.",
            }
        ],
        "notes": [],
    }


def test_the_markdown_table_tells_two_sections_of_one_title_apart(cli, template):
    write(template, "## Web\n### Test\n## App\n### Test\n")
    table = cli(
        "check", "--format=markdown", stdin="## Web\n### Test\nRan it.\n## App\n### Test"
    ).out
    assert "| Test | yes | ✅ answered |\n| Test | yes | ❌ empty |" in table


def test_markdown_and_github_formats(cli):
    assert "| Test | yes | ❌ empty |" in cli("check", "--format=markdown", stdin=BAD).out
    annotation = '::error title=desclint empty-section::The "Test" section is empty.'
    assert cli("check", "--format=github", stdin=BAD).out.startswith(annotation)


@pytest.mark.parametrize(
    "path",
    [
        "PULL_REQUEST_TEMPLATE.md",
        "docs/Pull_Request_Template.txt",
        ".github/pull_request_template",
        "pull-request-template.md",
        ".github/PULL-REQUEST-TEMPLATE.rst",
    ],
)
def test_the_template_is_found_from_any_folder(cli, repo, template, monkeypatch, path):
    template.unlink()
    write(path, "## Aim\n")
    monkeypatch.chdir(write("src/deep/x", "").parent)
    assert cli("check", stdin="## Aim\nFaster uploads.").status == 0
    assert lint("## Aim\nFaster uploads.", Policy.discover(repo / "src")).ok


def test_a_backup_of_the_template_does_not_win(cli):
    write(".github/pull-request-template.bak", "## Old\n")
    assert cli("check", stdin=GOOD).status == 0


def test_an_empty_template_draws_a_warning(cli, template):
    write(template, " \n")
    run = cli("check", stdin="Retries uploads.")
    assert (run.status, run.err) == (0, f"warning: the template {DEFAULT_PATH} is empty, so only an empty description fails.\n")  # fmt: skip


def test_githubs_order_of_folders(cli, template):
    write("pull_request_template.md", "## Root\n")
    write("docs/pull_request_template.md", "## Docs\n")
    assert "Purpose" in cli("explain").out
    template.unlink()
    assert "Root" in cli("explain").out


def test_of_several_templates_the_best_fit_applies_and_is_named(cli, template):
    template.unlink()
    write(".github/PULL_REQUEST_TEMPLATE/bug.md", "## Purpose\n## Cause\n")
    write(".github/PULL_REQUEST_TEMPLATE/feature.md", TEMPLATE)
    write(".github/PULL_REQUEST_TEMPLATE/free.md", "<!-- Anything. -->")
    assert "feature.md, the best fit of 3" in cli("check", stdin=GOOD).out
    assert "bug.md" in cli("check", stdin="## Cause\nA race.").out
    assert cli("check", stdin="Just words.").status == 1


def test_without_a_template_the_default_policy_applies(cli, template):
    template.unlink()
    run = cli("check", stdin=GOOD)
    assert run.status == 1
    assert 'The "Modifications" section is missing' in run.out
    assert "default policy" in run.out


def test_a_project_needs_no_git(cli, repo, monkeypatch):
    (repo / ".git").rename(repo / "old")
    monkeypatch.chdir(write("src/x", "").parent)
    assert cli("check", stdin=GOOD).status == 0


ACCENTED = "## Propósito\n\nAlgo más.\n\n## Test\n"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n", 2).encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-32"),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace(" ", "\u00a0").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_files_as_people_save_them(cli, template, save):
    write(template, "## Propósito\n\n## Test\n")
    clean = cli("check", "--format=json", stdin=ACCENTED)
    assert clean.status == 1
    assert cli("check", "--format=json", stdin=save(ACCENTED)) == clean
    write(template, save("## Propósito\n\n## Test\n"))
    assert cli("check", "--format=json", stdin=ACCENTED) == clean


def test_an_ascii_locale(template):
    write(template, "## 目的\n")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    finished = shell(
        BIN / "desclint", "check", write("draft.md", "## 目的\n待补充"), env=ascii_only
    )
    assert finished.returncode == 1
    assert '"目的" section is empty' in finished.stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("ok".encode("utf-16")[:-1], "is cut short"),
        (b"\x89PNG\0\0", "binary file"),
        (b"a" * 262_145, "262,144 characters"),
        (b"\xe2" * 2_000_000, "262,144 characters"),
        (None, "does not exist"),
        ("folder", "is a folder"),
    ],
    ids=["cut", "binary", "long", "huge", "absent", "folder"],
)
@pytest.mark.parametrize("arguments", [["input"], ["-", "--template", "input"]])
def test_unusable_input_is_one_line_that_names_the_cause(cli, repo, content, cause, arguments):
    if content == "folder":
        (repo / "input").mkdir()
    elif content:
        write("input", content)
    run = cli("check", *arguments)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert "input" in run.err


@pytest.mark.parametrize("form", ["text", "json", "markdown", "github"])
def test_control_characters_never_reach_the_terminal(cli, form):
    hostile = "\x1b[2J\x07\x9b\x7f\u202e##[error]"
    run = cli(
        "check",
        write(f"::a{hostile}", f"## Purpose\nRetries uploads.\n## Testbed{hostile}\nRan it."),
        "--format",
        form,
    )
    assert run.status == 1
    assert run.out.replace("\n", "").isprintable()
    assert "##[" not in run.out
    assert "\n::a" not in f"\n{run.out}"


def test_colour_follows_the_environment(cli, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" in cli("check", stdin=BAD).out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in cli("check", stdin=BAD).out


def test_a_terminal_on_stdin_gets_usage():
    keyboard, terminal = os.openpty()
    finished = shell(BIN / "desclint", "check", stdin=terminal)
    os.close(terminal)
    os.close(keyboard)
    assert finished.returncode == 2
    assert finished.stdout.startswith("usage: desclint check")


def test_a_closed_pipe_is_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    finished = subprocess.run([BIN / "desclint", "explain"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (finished.returncode, finished.stderr) == (2, b"")


@pytest.mark.parametrize(
    ("redirection", "body", "status"),
    [(">&-", GOOD, 0), ("2>&-", b"\0", 2), (">&- 2>&-", BAD, 1), ("2>/dev/full", GOOD, 0)],
)
def test_a_closed_stream_keeps_the_verdict(redirection, body, status):
    write("desclint.yaml", "")  # draws a warning
    finished = shell("sh", "-c", f'"$0" check "$1" {redirection}', BIN / "desclint", write("a.md", body))  # fmt: skip
    assert finished.returncode == status
    assert "Traceback" not in finished.stdout


def test_a_bug_is_exit_3_without_a_traceback(cli, monkeypatch):
    monkeypatch.setattr("desclint.tasks.facts.lint", lambda *_: 1 / 0)
    run = cli("check", stdin=GOOD)
    assert run.status == 3
    assert run.err.startswith("error: this is a bug in desclint (ZeroDivisionError")


def test_usage(cli):
    assert cli().status == cli("chek").status == cli("check", "--nope").status == 2
    assert "the value is empty" in cli("check", "--template=", stdin=GOOD).err
    assert cli("--version").out.startswith("desclint 0.")
    assert "commit-msg" in cli("--help").out


@pytest.mark.parametrize("has_template", [True, False])
def test_a_check_without_a_policy_file_imports_only_the_parser(template, has_template):
    if not has_template:
        template.unlink()
    script = "import sys; from desclint.cli.main import main; main(['check', 'a.md']); print(*sys.modules)"
    write("a.md", BAD)
    modules = set(shell(sys.executable, "-c", script).stdout.split())
    assert {"markdown_it", "failed:"} <= modules
    assert not modules & {"pydantic", "yaml", "regex", "pathspec", "tqdm", "urllib.request"}


def test_explain_gives_each_role_its_reason_and_source(cli, template):
    write(template, "## Purpose\n## Risk\n<!-- If it is risky, say how. -->\n## Test\n")
    write(".desclint.yaml", "sections:\n  Test: {min-words: 3}\n")
    assert (
        "  optional   Risk [risk]\n"
        f'             its prompt is conditional: "If it is risky, say how." ({DEFAULT_PATH}:2)\n'
        "  required   Test [test]\n"
        "             the policy makes it required (.desclint.yaml:2)\n"
        "             min-words: 3\n"
    ) in cli("explain").out


def test_explain_as_json(cli, template):
    write(template, "## Purpose\n<!-- Say why. -->\n## Test\n")
    write(".desclint.yaml", "sections: {Test: {unless: {labels: docs}}}")
    document = json.loads(cli("explain", "--format=json").out)
    assert list(document) == ["version", "sections"]
    purpose, test = document["sections"]
    assert (purpose["title"], purpose["prompt"]) == ("Purpose", "Say why.")
    assert test == {
        "title": "Test",
        "role": "required",
        "required": True,
        "reason": 'the policy makes it required, unless a label is "docs"',
        "prompt": "",
        "question": "test",
    }
    assert cli("explain", "empty-section", "--format=json").status == 2


def test_explain_a_rule(cli):
    assert cli("explain", "empty-section").out.startswith("# empty-section\n")
    run = cli("explain", "empty-sectoin")
    assert run.status == 2
    assert 'Did you mean "empty-section"?' in run.err
