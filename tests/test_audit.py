"""`desclint audit`."""

import fcntl
import json
import os
import re
import struct
import subprocess
import termios
from pathlib import Path

import pytest
from helpers import BAD, BIN, GOOD, TEMPLATE, git, write
from histories import as_lines, history, serve_merged

from desclint.sources import git_history, json_history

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
    assert "1 pull request, because its author, renovate[bot], is a maintenance bot" in run.out
    assert "Could not be checked: 1\n  #1  because the text is too long" in run.out
    assert '#4  The "Test" section is empty.' in run.out
    assert "someone" not in run.out


def test_warnings_are_shown_by_rule_in_every_format(cli, audit):
    misplaced = "Uploads are now retried after a timeout.\n\n## Purpose\n\n## Test\nAdded a test."
    bodies = [GOOD, misplaced, misplaced, BAD]
    records = [{"number": n, "title": "<Retry>", "body": body} for n, body in enumerate(bodies, 1)]
    given = ("--input", write("prs", as_lines(records)))
    by_rule = "misplaced-answer in 2 pull requests, such as #2: "
    assert f"Would pass with a warning: 2\n  {by_rule}" in cli("audit", *given).out
    assert "  #3  <Retry>\n      warning[misplaced-answer] " in cli("audit", *given, "--list").out
    page = cli("audit", *given, "--format=html").out.partition("Would pass with a warning")[2]
    assert by_rule in page
    assert "<b>#3</b> <bdi>&lt;Retry&gt;</bdi>" in page
    document = audit(*given)
    assert counts(document) == [4, 3, 1, 0, 0]
    assert (document["warned"], document["warned_rules"]) == (2, {"misplaced-answer": 2})
    assert [pull["number"] for pull in document["warned_pull_requests"]] == [2, 3]
    assert [pull["number"] for pull in document["failures"]] == [4]


def test_progress_shows_on_a_terminal():
    screen, terminal = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    command = [BIN / "desclint", "audit", "--input", history([GOOD])]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.set_blocking(screen, False)
    assert b"descriptions/s" in os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)


def test_the_html_report_is_self_contained_and_escaped(cli, template):
    write(template, "## Purpose\n## Test `<script src=//x>`\n")
    page = cli("audit", "--format=html", "--input", write("prs", as_lines(RECORDS))).out
    assert "Test &lt;script src=//x&gt;" in page
    assert page.count('class="bar"') == 7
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


def test_until_takes_in_its_whole_day(cli, audit):
    given = ("--input", write("prs", as_lines(RECORDS)), "--since=2026-02-01")
    assert [each["number"] for each in audit(*given, "--until=2026-03-01")["failures"]] == [4, 3]
    assert audit(*given, "--until=2026-03-01T09:00:00Z")["total"] == 1
    assert "--until is earlier" in cli("audit", *given, "--until=2026-01-31").err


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
    assert "changed on 2026-02-01. It is used here to judge 1 older" in audit()["notes"][0]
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
        ["Merge branch 'a' into 'b'\n\nRetry\n\nCloses #1 and #2\n\nSee merge request a/b!3"],
        ["Start", "More"],
    ],
)
def test_a_history_without_descriptions_says_so(cli, messages):
    for message in messages:
        commit(message)
    run = cli("audit", "--git")
    assert (run.status, run.out) == (2, "")
    assert "does not keep descriptions" in run.err


def commit_all(bodies):
    """The oldest first. A body of None is a bot's."""
    script = ""
    for number, body in enumerate(bodies, 1):
        message = f"Change (#{number})\n\n{'Bumps a version.' if body is None else body}"
        name = "dependabot[bot]" if body is None else "test"
        script += (
            f"commit refs/heads/main\ncommitter {name} <a@example.com> {number * 86400} +0000\n"
        )
        script += f"data {len(message)}\n{message}\n"
    git("fast-import", "--quiet", input=script)


def test_a_long_run_with_no_description_is_left_out(cli, audit):
    commit_all([*[GOOD] * 10, "", GOOD, *["", "* wip", None] * 7])
    document = audit()
    assert (counts(document), document["left_out"]) == ([19, 11, 1, 7, 0], 14)
    assert re.match("Left out 14 of 33 .*merge setting.*--repo", document["notes"][0])
    for limit in (3, 25):  # Where the limit cuts the run, it is still a run.
        run = cli("audit", "--limit", limit)
        assert (run.status, run.out, "does not keep descriptions" in run.err) == (2, "", True)
    assert "#14 failed" in cli("audit", "--show=14").out
    assert (
        "answered in 11 of 12"
        in cli("init", "--from-history").out + Path(".desclint.yaml").read_text()
    )


@pytest.mark.parametrize(
    "body", ["* **Purpose**\n\nRetries.\n\n* **Test**\n\nRan it.", "* Retries\n* Logs why"]
)
def test_a_description_that_opens_with_a_list_is_no_list_of_commits(audit, template, body):
    write(template, "* **Purpose**\n\n* **Test**\n")
    commit_all([body] * 12)
    assert (audit()["total"], audit()["left_out"]) == (12, 0)


def test_scattered_commits_with_no_description_fail_and_are_warned_of(cli, audit):
    commit_all([*[GOOD] * 9, *[""] * 9, GOOD, "", GOOD])
    document = audit()
    assert (counts(document), document["left_out"]) == ([21, 11, 10, 0, 0], 0)
    assert document["notes"][0].startswith("10 commits have only a title")
    assert "10 of 19 pull requests left only a title" in cli("audit", "--limit=19").err


@pytest.mark.parametrize("policy", ["{}", "require: summary", "{require: all, mode: warn}"])
def test_the_pass_rate_at_each_level(cli, audit, template, policy):
    write(template, f"{TEMPLATE}\n## Risk\n")
    write(".desclint.yaml", policy)
    file = history([f"{GOOD}\n## Risk\nLow.", GOOD, BAD, ""])
    document = audit("--input", file)
    assert document["pass_rates"] == {"summary": 75, "core": 50, "all": 25}
    level = re.search("summary|all|$", policy)[0] or "core"
    assert document["pass_rate"] == document["pass_rates"][level]
    text = cli("audit", "--input", file).out
    assert re.search(rf"of 4  {level} \(.*; in force\)", text)
    assert ("Risk (expected)" in text) == (level != "all")
    assert "Choose the strictest" in cli("audit", "--input", file, "--format=html").out
    assert audit("--input", file, "--show=4")["ok"] is False


@pytest.mark.parametrize("revisions", ["nope", "--output=stolen"])
def test_a_bad_range(cli, revisions):
    commit("Start")
    assert "git cannot list the history" in cli("audit", f"--git={revisions}").err
    assert not Path("stolen").exists()


@pytest.fixture
def merged(github, template):
    template.unlink()
    serve_merged(github)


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


@pytest.mark.usefixtures("merged", "waits")
def test_any_failure_of_the_forge_leaves_a_partial_report(cli, github):
    github.fail("&page=2", 502)
    run = cli("audit", "--repo=acme/shop")
    assert run.status == 2
    assert "of 90 pull requests would pass" in run.out
    assert re.search("This audit is partial.*502", run.out)


def test_every_failure_is_listed(cli, audit):
    link = "https://example.com/acme/shop/pull/1"
    first = {
        "body": BAD,
        "title": "Retry\x1b[2J",
        "url": "https://api.example.com/1",
        "html_url": link,
    }
    file = history([first, GOOD, *[BAD] * 7])
    failures = audit("--input", file)["failures"]
    assert [failure["number"] for failure in failures] == [1, *range(3, 10)]
    checked = json.loads(cli("check", "-", "--format=json", stdin=BAD).out)["results"][0]
    assert failures[0] == {
        "number": 1,
        "title": first["title"],
        "url": link,
        "findings": checked["findings"],
    }
    listed = cli("audit", "--input", file, "--list").out
    assert f"  #1  Retry\\x1b[2J  {link}\n      error[empty-section] The " in listed
    assert listed.count("error[empty-section]") == 8


def test_failures_outlast_the_move_to_disk(audit):
    titles = [f"{number} " + "a" * 100_000 for number in range(60)]
    document = audit("--input", history({"body": BAD, "title": title} for title in titles))
    assert [failure["title"] for failure in document["failures"]] == titles


def test_show(cli, audit):
    file = history(
        [*[GOOD] * 200, {"body": BAD + "<!-- \x1b[2J -->", "title": "Retry"}, {"body": 7}]
    )
    run = cli("audit", "--input", file, "--show", "#201")
    assert run.status == 0
    assert run.out.startswith("#201  Retry\n\n1 | ## Purpose\n")
    assert '#201:5: error[empty-section] The "Test" section is empty.' in run.out
    assert "\x1b" not in run.out
    assert "#1 passed" in cli("audit", "--input", file, "--show=1").out
    assert audit("--input", file, "--show=1")["body"] == GOOD
    for flags, cause in [
        (["--show=999"], "#999 is not among the 202 pull requests read."),
        (["--show=9", "--limit=2"], "--limit 0"),
        (["--show=202"], 'no "body"'),
        (["--show=x"], "not a pull request's number"),
        (["--show=1", "--fail-under=0"], "--show goes with neither"),
    ]:
        run = cli("audit", "--input", file, *flags)
        assert (run.status, cause in run.err) == (2, True)


def test_the_html_lists_every_failure_and_links_only_to_the_web(cli):
    urls = [
        'https://example.com/"><img>',
        "javascript:alert(1)//https://a/",
        "//example.com/",
        "https://me:secret@example.com/",
        7,
    ]
    records = [{"body": BAD, "title": "<script>$content", "url": url} for url in urls]
    page = cli(
        "audit", "--format=html", "--limit=0", "--input", history([*records, *[BAD] * 245])
    ).out
    assert re.findall('href="(.*?)"', page) == ["https://example.com/&quot;&gt;&lt;img&gt;"]
    assert page.count("&lt;script&gt;$content") == 5
    assert page.count("section is empty") == 250
    assert re.findall("<details( open)?><summary>(.*?) of 250", page) == [
        (" open", "1 to 100"),
        ("", "101 to 200"),
        ("", "201 to 250"),
    ]


def test_unchecked_pull_requests_are_named(cli, audit):
    file = write("prs", "\n" + as_lines([RECORDS[0], {"number": 9, "title": "Trim"}]) + "{oops\n")
    pulls = audit("--input", file)["unchecked_pull_requests"]
    assert [(p["number"], p["title"], p["place"]) for p in pulls] == [
        (9, "Trim", None),
        (None, None, "line 4"),
    ]
    for form in ("text", "html"):
        assert re.search(
            "#9.*Trim.*line 4", cli("audit", "--input", file, "--list", "--format", form).out, re.S
        )


def test_two_sections_of_one_title_are_counted_apart(cli, audit, template):
    write(template, "## Web\n### Result\n## App\n### Result\n")
    file = history(["## Web\n### Result\nWorks.\n## App\n### Result\n"] * 2)
    sections = [s for s in audit("--input", file)["sections"] if s["title"] == "Result"]
    assert [(section["filled"], section["empty"]) for section in sections] == [(2, 0), (0, 2)]
    assert "2 / 0 / 0  Result (line 2)" in cli("audit", "--input", file).out


def test_a_guessed_summary_that_fails_most_is_warned_of(audit, template):
    form = "### Favro:\n{}\n### Hva skal gjøres, og hvorfor?\n{}\n"
    write(template, form.format("", ""))
    file = history([form.format("NAV-12", "Vi retter datoen i brevet.")])
    assert audit("--input", file)["notes"] == []
    write(".desclint.yaml", "questions: {summary: {min-words: 4}}")
    assert "only guessed to be the summary" in audit("--input", file)["notes"][0]


def test_a_stamp_that_fills_a_section_is_warned_of(audit):
    file = history(f"{BAD if n % 3 else GOOD}\n- Build version: 2.{n}" for n in range(9))
    (warning,) = audit("--input", file)["notes"]
    assert warning.startswith('In 6 of 9 descriptions, "Test" is filled only by a recurring stamp')
    write(".desclint.yaml", "ignore: {lines: ['^- Build version']}")
    assert audit("--input", file)["notes"] == []


@pytest.mark.parametrize(
    ("passing", "unreadable", "least", "status"),
    [(1, 99, 90, 2), (1, 99, 1, 2), (9, 1, 90, 0), (9, 1, 95, 2), (0, 1, 90, 1)],
)
def test_fail_under_is_decided_only_if_the_unchecked_cannot_change_it(
    cli, passing, unreadable, least, status
):
    judged = [GOOD] * passing or [BAD] * 9
    run = cli("audit", "--input", history([*judged, *[{}] * unreadable]), "--fail-under", least)
    assert run.status == status
    assert ('no "body"' in run.err) == (status == 2)


def test_a_shallow_clone_proves_nothing(cli, repo, monkeypatch):
    git("add", ".")
    for number in range(1, 4):
        commit(f"Retry (#{number})\n\n{GOOD}")
    git("clone", "--depth=2", repo.as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")
    assert "warning: This is a shallow clone" in cli("audit").out
    run = cli("audit", "--fail-under=50")
    assert (run.status, "git fetch --unshallow" in run.err) == (2, True)
    assert cli("audit", "--fail-under=50", "--git=HEAD~1..").status == 0
    records = git_history.pull_requests("HEAD", None, frozenset({"changed_files"}))
    assert [next(records).facts.changed_files for _ in range(2)] == [[], None]
    records.close()


@pytest.mark.parametrize(
    ("message", "head", "route"),
    [
        ("Merge pull request #7 from fork/fix/a\n\nRetry\n\n{}", "fix/a", "pull"),
        ("Merge pull request 'Retry' (#7) from fork/shop:fix/a into main\n\n{}", "fix/a", "pulls"),
        ("Retry (#7)\n\n{}\nReviewed-on: https://example.com/acme/shop/pulls/7", None, "pulls"),
        (
            "Merge branch 'fix/a' into 'main'\n\nRetry\n\n{}\nSee merge request acme/shop!7",
            "fix/a",
            "-/merge_requests",
        ),
        ("Retry\n\n{}\nSee merge request acme/shop!7", None, "-/merge_requests"),
        ("Retry (acme/shop!7)\n\n{}", None, None),
        ("Retry (#7)\n\n{}", None, None),
    ],
)
def test_each_forges_merges_are_read(message, head, route):
    git("remote", "add", "origin", "https://me:secret@example.com/acme/shop.git")
    commit("Merge branch 'main' into 'fix/a'")
    commit(message.format(BAD))
    (record,) = git_history.pull_requests("HEAD", None, frozenset())
    assert (record.number, record.facts.title, record.facts.head) == (7, "Retry", head)
    assert record.body.strip() == BAD.strip()
    assert record.url == (route and f"https://example.com/acme/shop/{route}/7")


@pytest.mark.parametrize(
    ("remote", "url"),
    [
        ("git@github.com:acme/shop.git", "https://github.com/acme/shop/pull/7"),
        ("ssh://git@codeberg.org/acme/shop", "https://codeberg.org/acme/shop/pulls/7"),
        ("git@work:acme/shop.git", None),
        ("/srv/acme/shop.git", None),
    ],
)
def test_a_link_comes_from_the_upstream_remote(audit, remote, url):
    git("remote", "add", "origin", "https://github.com/fork/shop")
    git("remote", "add", "upstream", remote)
    commit(f"Retry (#7)\n\n{BAD}")
    assert audit()["failures"][0]["url"] == url


def test_git_counts_lines_and_names_authors_as_a_forge_does():
    git("add", write("old", "a\nb\nc\n"), write("gone", "d\n"))
    commit("Start")
    git("mv", "old", 'né"w')
    git("rm", "gone")
    git("add", write("image", b"\0"), write("text", "e\nf\n"))
    git("commit", "-m", "Move (#1)", "--author=Release <12+release[bot]@users.noreply.example.com>")
    (record,) = git_history.pull_requests(
        "HEAD", None, frozenset({"changed_lines", "changed_files"})
    )
    assert (record.facts.changed_lines, record.facts.author) == (3, "release[bot]")
    assert sorted(record.facts.changed_files) == ["gone", "image", 'né"w', "old", "text"]


def test_gitlabs_json_is_read():
    item = {
        "iid": 7,
        "description": BAD,
        "author": {"username": "ann"},
        "source_branch": "fix",
        "target_branch": "main",
        "web_url": "https://example.com/7",
    }
    (record,) = json_history.pull_requests(str(write("mrs", json.dumps([item]))))
    assert (record.number, record.body, record.url) == (7, BAD, item["web_url"])
    assert (record.facts.author, record.facts.head, record.facts.base) == ("ann", "fix", "main")


def test_a_git_audit_questions_claims_as_a_check_does(cli):
    write(".desclint.yaml", "rules: {unbacked-claim: error}")
    write(".github/pull_request_template.md", "## Purpose\n")
    git("add", ".")
    git("commit", "-m", "Start")
    for number, path in enumerate(("upload.py", "test_upload.py"), 1):
        write(path, "pass")
        git("add", ".")
        git("commit", "-m", f"Retry (#{number})\n\nRetries an upload. Added a test.")
    failures = json.loads(cli("audit", "--format=json").out)["failures"]
    assert [failure["number"] for failure in failures] == [1]
