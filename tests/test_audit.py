"""`desclint audit` and `desclint init --from-history`."""

import fcntl
import json
import os
import re
import struct
import subprocess
import termios
from pathlib import Path

import pytest
import yaml
from helpers import BAD, BIN, GOOD, TEMPLATE, git, write

TEMPLATE_PATH = ".github/pull_request_template.md"
RECORDS = [
    {"number": 5, "body": GOOD + 'Quotes " and ], {', "mergedAt": "2026-03-02T10:00:00Z"},
    {"number": 4, "body": BAD, "mergedAt": "2026-03-01T10:00:00Z", "author": {"login": "someone"}},
    {"number": 3, "body": None, "mergedAt": "2026-02-01T10:00:00Z"},
    {
        "number": 2,
        "body": "",
        "mergedAt": "2026-01-02T10:00:00Z",
        "author": {"login": "app/renovate"},
    },
    {"number": 1, "body": "a" * 300_000, "mergedAt": "2026-01-01T10:00:00Z"},
]


@pytest.fixture(autouse=True)
def template(repo):
    return write(TEMPLATE_PATH, TEMPLATE)


@pytest.fixture
def audit(cli):
    def run(*arguments, **options):
        finished = cli("audit", "--format=json", *arguments, **options)
        assert finished.status == 0, finished.err
        return json.loads(finished.out)

    return run


def counts(document):
    return [document[key] for key in ("total", "passed", "failed", "skipped", "unchecked")]


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def history(bodies):
    return write(
        "history.jsonl", as_lines({"number": n, "body": b} for n, b in enumerate(bodies, 1))
    )


def commit(message, date="2026-03-01", path=None, author="test"):
    if path:
        git("add", write(path, message))
    stamp = {"GIT_COMMITTER_DATE": f"{date}T12:00:00Z", "GIT_AUTHOR_NAME": author}
    git("commit", "--allow-empty", "--cleanup=verbatim", "-m", message, env=stamp)


@pytest.mark.parametrize(
    "content",
    [
        as_lines(RECORDS),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2).replace("\n", "\r\n").encode("utf-16"),
        (json.dumps(RECORDS[:2]) + "\n" + json.dumps(RECORDS[2:])).encode("utf-8-sig"),
    ],
    ids=["lines", "array", "powershell", "pages"],
)
def test_json_input(audit, content):
    document = audit("--input", write("prs", content))
    assert counts(document) == [5, 1, 2, 1, 1]
    assert document["sections"][1] == {
        "title": "Test",
        "need": "required",
        "filled": 1,
        "empty": 1,
        "missing": 1,
    }
    assert document["months"] == [
        {"month": "2026-02", "passed": 0, "failed": 1},
        {"month": "2026-03", "passed": 1, "failed": 1},
    ]
    assert [example["number"] for example in document["examples"]] == [4, 3]
    assert audit("--input", "-", stdin=content) == document


def test_the_text_report(cli):
    run = cli("audit", "--input", write("prs", as_lines(RECORDS)))
    assert run.out.startswith("1 of 3 pull requests would pass (33%)\n")
    assert "  ████████▒▒▒▒▒▒▒▒········  33%  1 / 1 / 1  Test\n" in run.out
    assert "1 because its author, renovate[bot], is a maintenance bot" in run.out
    assert "1 because the text is too long" in run.out
    assert '#4  The "Test" section is empty.' in run.out
    assert "someone" not in run.out


def test_progress_shows_on_a_terminal():
    screen, terminal = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    command = [BIN / "desclint", "audit", "--input", history([GOOD])]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.set_blocking(screen, False)
    assert b"pull requests/s" in os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)


def test_the_html_report_is_self_contained_and_escaped(cli, template):
    write(template, "## Purpose\n## Test `<script src=//x>`\n")
    page = cli("audit", "--format=html", "--input", write("prs", as_lines(RECORDS))).out
    assert "Test &lt;script src=//x&gt;" in page
    assert page.count('class="bar"') == 4
    assert not re.search(r"<script|<link|<img|url\(|href=", page)


def test_a_bad_record_does_not_stop_the_run(audit):
    huge = json.dumps({"number": 1, "body": "a" * 5_000_000})
    bad = ["{oops}", "7", '{"body": ""}', '{"number": 1}', '{"number": 1, "body": 2}', huge]
    lines = [json.dumps(RECORDS[1]), *bad, json.dumps(RECORDS[0])]
    for content in ("\n\n".join(lines), f"[{','.join(lines)}]"):
        assert counts(audit("--input", write("prs", content))) == [8, 1, 1, 0, 6]


def test_numbers_as_other_tools_write_them(audit):
    records = [{"number": number, "body": BAD} for number in (1, "2", 3.0, True, 4.5)]
    document = audit("--input", write("prs", as_lines(records)))
    assert [example["number"] for example in document["examples"]] == [1, 2, 3]


def test_limit_and_since(audit):
    many = history([GOOD] * 201)
    assert [
        audit("--input", many, *flags)["total"] for flags in ([], ["--limit=0"], ["--limit=3"])
    ] == [200, 201, 3]
    assert "could not filter" in audit("--input", many, "--since=2026-01-01")["notes"][0]
    assert audit("--input", write("prs", as_lines(RECORDS)), "--since=2026-03-01")["total"] == 2


@pytest.mark.parametrize(("threshold", "status"), [("50", 0), ("50.1%", 1), ("101", 2), ("nan", 2)])
def test_fail_under(cli, threshold, status):
    assert cli("audit", "--input", history([GOOD, BAD]), "--fail-under", threshold).status == status


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "found no pull requests"),
        ("[]", "found no"),
        ("a,b\n", "not valid JSON"),
        ('[{"a": "', "ends before"),
    ],
)
def test_unusable_input(cli, content, cause):
    run = cli("audit", "--input", write("prs", content))
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_git_counts_pull_requests_only(audit):
    commit("Start")
    commit(f"Retry (#1)\n\n{GOOD}\nCo-authored-by: test <test@example.com>")
    git("tag", "v1")
    commit(f"A direct push\n\n{BAD}")
    commit(f"Cache (#2)\n{BAD}")
    commit("Bump (#3)", author="dependabot[bot]")
    commit(f"Merge pull request #4 from fork/trim\n\nTrim\n\n{GOOD}")
    commit(f"Page\n\n{BAD}\nCloses #5 from fork/page.")
    assert counts(audit("--git")) == counts(audit()) == [5, 2, 2, 1, 0]
    assert [example["number"] for example in audit("--git", "v1..")["examples"]] == [5, 2]
    assert audit("--git", "--limit=1")["total"] == 1


def test_git_knows_the_changed_files(audit):
    commit(f"Code (#1)\n\n{BAD}", path="src/é.py")
    commit(f"Docs (#2)\n\n{BAD}", path="docs/a.md")
    document = audit("--policy", write("p.yaml", "sections: {Test: {when: {paths: src/é.py}}}"))
    assert [example["number"] for example in document["examples"]] == [1]
    assert document["sections"][1]["need"] == "conditional"


def test_a_change_of_template_is_noted(audit):
    commit(f"Old (#1)\n\n{BAD}", "2026-01-05")
    git("add", ".")
    commit("Add a template", "2026-02-01")
    commit(f"New (#2)\n\n{GOOD}", "2026-03-01")
    assert "changed on 2026-02-01, so 1 older pull request never" in audit()["notes"][0]
    assert audit("--since=2026-02-01")["notes"] == []


@pytest.mark.parametrize(
    "messages",
    [
        [
            "Retry (#1)",
            "Cache (#2)\n\n* wip\n\n* fix",
            "Trim (#3)\n\nSigned-off-by: a <a@example.com>",
        ],
        ["Merge pull request #1 from fork/retry\n\nRetry"],
        ["Start", "More"],
    ],
)
def test_a_history_without_descriptions_says_so(cli, messages):
    for message in messages:
        commit(message)
    run = cli("audit", "--git")
    assert (run.status, run.out) == (2, "")
    assert "does not keep descriptions" in run.err


@pytest.mark.parametrize("revisions", ["nope", "--output=stolen"])
def test_a_bad_range(cli, revisions):
    commit("Start")
    assert "git cannot list the history" in cli("audit", f"--git={revisions}").err
    assert not Path("stolen").exists()


@pytest.fixture
def merged(github, template):
    template.unlink()
    github.put(TEMPLATE_PATH, TEMPLATE)
    for number in range(260, 0, -1):
        time = "2026-03-01T00:00:00Z" if number > 200 else "2026-01-01T00:00:00Z"
        fields = {"state": "closed", "updated_at": time, "merged_at": time if number % 10 else None}
        github.add_pull(GOOD if number % 2 else BAD, number, **fields)


@pytest.mark.usefixtures("merged")
def test_the_api_is_paged_and_only_merged_ones_count(audit, github):
    github.commits = ["2026-02-01T00:00:00Z"]
    document = audit("--repo=acme/shop", "--limit=0")
    assert counts(document) == [234, 130, 104, 0, 0]
    assert "180 older pull requests" in document["notes"][0]
    github.requests.clear()
    assert audit("--repo=acme/shop", "--since=2026-02-01")["total"] == 54
    assert len(github.seen("/pulls$")) == 1


@pytest.mark.usefixtures("merged")
def test_a_rate_limit_leaves_a_partial_report(cli, github):
    github.fail(
        "&page=2", 403, headers={"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "9" * 10}
    )
    run = cli("audit", "--repo=acme/shop", "--format=json")
    document = json.loads(run.out)
    assert (run.status, document["total"], document["partial"]) == (2, 90, True)
    assert "partial" in cli("audit", "--repo=acme/shop").out


def team_habits(number):
    risk = "Low." if number % 3 == 0 else ""
    test = "How I checked" if number % 4 == 0 else "Test"
    docs = "Updated page 1 of the guide." if number % 2 else ""
    return (
        f"## Purpose\nFixes problem {number} in the parser.\n## Risk\n{risk}\n"
        f"## {test}\nResult: all pass.\n## Docs\n{docs}\n\n"
        f"- Build version:\nhttps://example.com/{number}\n\nPreview {number} was built automatically.\n"
    )


def test_the_policy_is_fitted_to_the_history(cli, template):
    write(template, "## Purpose\n## Risk\n## Test\n## Docs\n## Checks\n- [ ] Done")
    run = cli("init", "--from-history", "--input", history(map(team_habits, range(24))))
    text = Path(".desclint.yaml").read_text()
    assert yaml.safe_load(text) == {
        "sections": {
            "Purpose": "required",
            "Risk": "optional",
            "Test": {"required": True, "aliases": ["How I checked"]},
            "Docs": "optional",
        },
        "ignore": {
            "lines": ["^[-*+] Build version:", r"^Preview \S+ was built automatically\.\s*$"]
        },
    }
    assert "Docs: optional  # answered in 12 of 24 (50%)" in text
    assert "How I checked  # used in its place 6 times" in text
    assert "  before  25%  (6 of 24)\n  after  100%  (24 of 24)\n" in run.out
    assert cli("validate").status == 0


def test_habits_are_neither_stamps_nor_reasons_to_require(cli, template):
    write(template, "## Screenshots\n## Test\n")
    bodies = [
        f"## Screenshots\nN/A\n## Test\n{'Ran it.' * (n % 2)}\nTests: {n} pass" for n in range(9)
    ]
    cli("init", "--from-history", "--input", history(bodies))
    policy = yaml.safe_load(Path(".desclint.yaml").read_text())
    assert policy == {"sections": {"Screenshots": "optional", "Test": "required"}}


@pytest.mark.usefixtures("merged")
def test_fitting_to_a_repository_uses_its_template(cli):
    run = cli("init", "--from-history", "--repo=acme/shop", "--limit=9")
    assert "before  55%  (5 of 9)" in run.out
    assert not Path(TEMPLATE_PATH).exists()


def test_a_section_of_the_authors_own_is_no_alias(cli):
    bodies = ["## Purpose\na\n## Rollout\nb\n## Test\nc", "## Purpose\na\n## Rollout\nb"] * 5
    cli("init", "--from-history", "--input", history(bodies))
    assert "Rollout" not in Path(".desclint.yaml").read_text()


def test_fitting_replaces_a_policy_only_by_force(cli):
    write(".desclint.yaml", "# mine\n")
    arguments = ("init", "--from-history", "--input", history([GOOD, BAD]))
    assert cli(*arguments).status == 2
    assert cli("init", "--from-history", "--force", "--input", "absent").status == 2
    assert Path(".desclint.yaml").read_text() == "# mine\n"
    assert cli(*arguments, "--force").status == 0
    assert cli("init", "--limit=3").status == 2
