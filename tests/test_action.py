"""`desclint ci` under Actions, against a GitHub on loopback."""

import json
import re
import ssl
from pathlib import Path
from typing import NamedTuple

import pytest
from fake_github import ACTIONS_BOT, FakeGitHub
from helpers import BAD, GOOD, TEMPLATE, shell, tool, write
from markdown_it import MarkdownIt

TEMPLATE_PATH = ".github/pull_request_template.md"
PATHS_POLICY = "sections: {Test: {when: {paths: ['src/**']}}}"
MARKER = "<!-- desclint:report -->"


class Outcome(NamedTuple):
    status: int
    log: str
    summary: str
    outputs: dict


@pytest.fixture
def action(cli, github, waits, monkeypatch):
    github.put(TEMPLATE_PATH, TEMPLATE)

    def run(*flags, event="pull_request", repository=github.repository, **in_event):
        pull = {**github.pulls.get(7, {}), **in_event}
        payload = {"pull_request": pull, "repository": {"full_name": repository}}
        monkeypatch.setenv("GITHUB_EVENT_NAME", event)
        monkeypatch.setenv("GITHUB_EVENT_PATH", str(write("event.json", json.dumps(payload))))
        monkeypatch.setenv("GITHUB_OUTPUT", str(write("output", "")))
        monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(write("summary", "")))
        status, out, err = cli("ci", *flags)
        outputs = dict(line.split("=", 1) for line in Path("output").read_text().splitlines())
        summary = Path("summary").read_text(encoding="utf-8")
        assert github.token not in out + err + summary
        return Outcome(status, out + err, summary, outputs)

    return run


@pytest.mark.parametrize("event", ["pull_request", "pull_request_target"])
def test_a_failure_is_reported_in_every_way(action, github, event):
    github.add_pull(BAD)
    outcome = action(event=event)
    assert outcome.status == 1
    assert '::error title=desclint empty-section::The "Test" section is empty.' in outcome.log
    assert "| Test | yes | ❌ empty |" in outcome.summary
    assert "Editing the description re-runs this check" in outcome.summary
    assert outcome.outputs["ok"] == "false"
    assert json.loads(outcome.outputs["report"])["results"][0]["source"] == "acme/shop#7"
    assert not github.writes


def test_the_live_description_counts_and_not_the_events(action, github):
    github.add_pull(GOOD)
    outcome = action(body=BAD)
    assert (outcome.status, outcome.outputs["ok"]) == (0, "true")
    assert "::" not in outcome.log


def test_the_sections_are_an_output_and_stay_text(action, github):
    answer = "Retries uploads.\nEOF\nok=forged\n::stop-commands::x ##[group] é\u2028b"
    github.add_pull(f"## Purpose\n\n{answer}\n\n## Test\n\n- [x] Ran the suite\n")
    outputs = action().outputs
    purpose, test = json.loads(outputs["sections"])
    assert (purpose["text"], test["ticked"], outputs["ok"]) == (answer, ["Ran the suite"], "true")
    assert "##[" not in outputs["sections"]
    for event in ("merge_group", "push"):
        assert action(event=event).outputs["sections"] == "[]"


def test_an_answer_that_no_step_could_be_given_is_left_out(action, github):
    github.add_pull(f"## Purpose\n\n{'上传失败后重试' * 4000}\n\n## Test\n\nCI\n")
    outcome = action()
    assert [section["text"] for section in json.loads(outcome.outputs["sections"])] == [None, "CI"]
    assert len(outcome.outputs["report"]) < 2000
    assert 'no room for the text of "Purpose"' in outcome.log


def test_a_null_body_is_empty(action, github):
    github.add_pull(None)
    assert "empty-description" in action().log


@pytest.mark.parametrize("fault", [404, 429, 500, "short", "html", (200, [])])
def test_if_the_fetch_fails_the_events_copy_serves_a_first_attempt(action, github, fault):
    github.add_pull(BAD)
    github.fail("/pulls/7$", fault)
    outcome = action(body=GOOD)
    assert outcome.status == 0
    assert "::warning title=desclint::Using the pull request as it was" in outcome.log
    assert "as it was when this job started" in outcome.summary
    assert len(github.seen("/pulls/7$")) <= 3


@pytest.mark.parametrize("variables", [{"GITHUB_RUN_ATTEMPT": 2}, {"GITEA_ACTIONS": "true"}])
def test_what_may_be_a_re_run_never_passes_on_the_events_copy(action, github, setenv, variables):
    setenv(**variables)
    github.add_pull("")
    github.fail("/pulls/7$", 500)
    outcome = action(body=GOOD)
    assert (outcome.status, outcome.outputs["ok"]) == (2, "false")
    assert "on a re-run it is out of date" in outcome.log


def test_a_skip_passes_with_its_reason(action, github):
    github.add_pull("", author="dependabot[bot]")
    outcome = action()
    assert outcome.status == 0
    assert "maintenance bot" in outcome.summary


def test_a_merge_queue_passes_without_a_request(action, github):
    assert action(event="merge_group").outputs["ok"] == "true"
    assert not github.requests


def test_another_event_is_the_workflows_fault(action):
    outcome = action(event="push")
    assert (outcome.status, outcome.outputs["ok"]) == (2, "false")
    assert "ran on the push event" in outcome.log


def test_outside_a_runner_or_with_a_broken_event(cli, monkeypatch):
    for command in ("ci", "ci --forge=gitlab"):
        run = cli(*command.split())
        assert (run.status, run.out) == (2, "")
        assert "no CI job was detected: GITHUB_EVENT_NAME is not set" in run.err
    monkeypatch.setenv("GITHUB_EVENT_NAME", "pull_request")
    monkeypatch.setenv("GITHUB_EVENT_PATH", str(write("event.json", "[]")))
    assert "does not hold a pull request" in cli("ci").err


def test_a_pull_request_cannot_weaken_its_own_check(action, github):
    github.add_pull(BAD, files=[".desclint.yaml"])
    github.put(".desclint.yaml", "sections: {Test: off}", ref="abc123")
    write(".desclint.yaml", "sections: {Test: off}")
    assert action().status == 1
    assert {str(request.query) for request in github.seen("/contents")} == {"{}"}


def test_the_policy_and_what_it_extends_come_through_the_api(action, github):
    github.add_pull(GOOD)
    github.put(".github/.desclint.yaml", "extends: ../team rules/base.yaml")
    github.put(
        "team rules/base.yaml", "extends: default\nsections: {Modifications: off}\nforbid: [unit]"
    )
    assert "forbidden-text" in action().log


def test_the_owners_repository_supplies_what_is_missing(action, github):
    github.add_pull(BAD)
    github.put(".desclint.yaml", "sections: {Test: optional}", "acme/.github")
    github.put("docs/PULL_REQUEST_TEMPLATE.md", "## Purpose\n## Solution\n## Test", "acme/.github")
    assert action().status == 0
    del github.trees["acme/shop", None][TEMPLATE_PATH]
    assert 'The "Solution" section is missing' in action().log


def test_with_no_template_anywhere_the_default_applies(action, github):
    github.add_pull(GOOD)
    del github.trees["acme/shop", None][TEMPLATE_PATH]
    assert "default policy" in action().summary


def test_inputs_choose_the_files_and_the_ref(action, github):
    github.add_pull(BAD)
    github.put("form.md", "## Purpose\n## Test\n## Risk", ref="next")
    github.put("ci/rules.yaml", "rules: {empty-section: warning, missing-section: off}", ref="next")
    flags = ("--config-ref=next", "--template=./form.md", "--policy=ci/rules.yaml")
    assert action(*flags).status == 0
    assert action(*flags, "--strict").status == 1
    assert "needs at least 8" in action("--policy=strict").log
    assert 'Is the ref "nope" right?' in action("--config-ref=nope").log
    assert action("--template=nope.md").status == 2


def test_a_listing_that_is_cut_short_hides_no_template(action, github):
    github.add_pull("## Aim\nSpeed.")
    github.trees["acme/shop", None] = {f"a{n}": "" for n in range(1200)}
    github.put("docs/pull_request_template.md", "## Aim")
    assert action().status == 0


@pytest.mark.parametrize("fault", [404, "html", (200, {"name": 1})])
@pytest.mark.parametrize("path", ["shop/contents$", "contents/.github$", "template.md$"])
def test_a_failed_request_is_never_read_as_no_template(action, github, fault, path):
    github.add_pull(f"{GOOD}## Modifications\nSome.")
    github.fail(path, fault)
    outcome = action()
    assert (outcome.status, outcome.outputs["ok"]) == (2, "false")
    assert "could not check" in outcome.summary


def test_a_failure_at_the_owners_repository_is_no_verdict_either(action, github):
    github.add_pull(GOOD)
    github.fail("acme/.github/", 500)
    assert action().status == 2


@pytest.mark.parametrize(
    ("body", "files", "proposed", "status"),
    [
        (GOOD, [".desclint.yaml"], "sections: {}", 0),
        (BAD, [".desclint.yaml"], "sections: {Test: off}", 1),
        (GOOD, [".desclint.yaml"], "still: broken", 2),
        (GOOD, ["src/a.py"], "sections: {}", 2),
    ],
)
def test_only_the_repair_of_a_broken_policy_can_pass(action, github, body, files, proposed, status):
    github.put(".desclint.yaml", "sectoins: {}")
    github.put(".desclint.yaml", proposed, ref="abc123")
    github.add_pull(body, files=files)
    outcome = action()
    assert outcome.status == status
    assert 'unknown key "sectoins"' in outcome.log


def test_one_comment_is_kept_up_to_date_and_then_deleted(action, github):
    for number in range(230):
        github.add_comment(
            f"{MARKER} copied" if number % 2 else "Nice.", "visitor" if number else None
        )
    github.add_comment("Coverage went up.", ACTIONS_BOT)
    github.add_comment(MARKER, "other-app[bot]")
    others = [dict(comment) for comment in github.comments]
    steps = [(GOOD, []), (BAD, ["POST"]), (BAD, []), ("", ["PATCH"]), (GOOD, ["DELETE"])]
    for body, writes in steps:
        github.requests.clear()
        github.add_pull(body)
        action("--comment")
        assert github.writes == writes
        assert len(github.comments) == len(others) + (body != GOOD)
    assert github.comments == others


@pytest.mark.parametrize(
    ("login", "is_user"), [(ACTIONS_BOT, False), ("app[bot]", False), ("ops", True)]
)
def test_duplicates_are_removed_whoever_owns_the_token(action, github, login, is_user):
    github.login, github.is_user = login, is_user
    github.add_pull(BAD)
    for _ in range(2):
        github.add_comment(f"{MARKER}\nOld.", login)
    action("--comment")
    assert github.writes == ["PATCH", "DELETE"]


def test_the_label_is_added_and_removed(action, github):
    pull = github.add_pull(BAD, labels=["bug"])
    for body, labels in ((BAD, ["bug", "needs/more info"]), (GOOD, ["bug"])):
        pull["body"] = body
        action("--fail-label=needs/more info")
        action("--fail-label=needs/more info")
        assert [label["name"] for label in pull["labels"]] == labels
    assert github.writes == ["POST", "DELETE"]


@pytest.mark.parametrize(("body", "labels", "status"), [(BAD, [], 1), (GOOD, ["x"], 0)])
def test_a_refused_write_is_a_warning(action, github, body, labels, status):
    github.read_only = True
    github.add_pull(body, labels=labels)
    github.add_comment(MARKER, ACTIONS_BOT)
    outcome = action("--comment", "--fail-label=x")
    assert outcome.status == status
    assert len(re.findall("::warning.*pull-requests: write", outcome.log)) == 2


def test_a_comment_that_may_have_arrived_is_not_posted_again(action, github):
    github.add_pull(BAD)
    github.fail("POST", "cut")
    assert action("--comment").status == 1
    assert github.writes == ["POST"]


def test_a_strangers_text_stays_text(action, github):
    hostile = "@victim #12 !12 `<img src=x>` \\[a](http://x.test) www.x.test ##[group]"
    github.put(".desclint.yaml", "title: conventional")
    github.add_pull(
        f"## Purpose\nRetries an upload.\n::stop-commands::x\r## Test {hostile}\nRan the suite.",
        title=f"%0A\n::set-env::{hostile}",
    )
    outcome = action("--comment")
    assert outcome.status == 1
    assert "##[" not in outcome.log + outcome.outputs["report"]
    assert set(re.findall(r"^\s*::([\w-]+)", outcome.log, re.MULTILINE)) == {"error"}
    for markdown in (outcome.summary, github.comments[0]["body"]):
        page = MarkdownIt("gfm-like2", {"linkify": False}).render(markdown)
        assert "victim" in page
        assert not re.search(r"@victim|[#!]12|<img|<a |http://|www\.", page)


def test_changed_files_are_fetched_only_for_a_path_condition(action, github):
    renamed = {"filename": "attic/a.py", "previous_filename": "src/a.py"}
    github.add_pull(BAD, files=[*(f"docs/{n}.md" for n in range(250)), renamed])
    action()
    assert not github.seen("/files")
    github.put(".desclint.yaml", PATHS_POLICY)
    assert action().status == 1
    assert len(github.seen("/files")) == 3
    github.fail("/files", 500)
    assert action().status == 2


@pytest.mark.parametrize(
    ("count", "stated", "status"), [(3000, 3000, 1), (3001, 3001, 0), (3001, None, 0)]
)
def test_a_list_of_files_that_is_cut_is_unknown(action, github, count, stated, status):
    github.put(".desclint.yaml", PATHS_POLICY)
    github.add_pull(BAD, files=[f"src/{n}" for n in range(count)], changed_files=stated)
    outcome = action()
    assert outcome.status == status
    assert ("depends on the changed files" in outcome.summary) == (status == 0)


@pytest.mark.parametrize(("body", "warns"), [(BAD, True), (GOOD, False)])
@pytest.mark.parametrize(
    "reply", [(422, {"message": "Diff too large"}), (200, [{"filename": "a"}])]
)
def test_a_diff_that_is_not_listed_whole_warns_where_it_matters(action, github, reply, body, warns):
    github.put(".desclint.yaml", PATHS_POLICY)
    github.add_pull(body, files=["a", "src/b"])
    github.fail("/files", reply)
    outcome = action()
    assert outcome.status == 0
    assert ("::warning title=desclint::GitHub did not list all" in outcome.log) == warns


def test_an_owners_repository_that_may_be_internal_is_named(action, github):
    github.add_pull(GOOD)
    assert "internal" not in action().log
    del github.trees["acme/shop", None][TEMPLATE_PATH]
    assert re.search("::warning.*If acme/.github is internal", action().log)
    github.fail("acme/.github/", 403)
    assert re.search("::error.*If acme/.github is internal", action().log)


@pytest.mark.parametrize("status", [403, 422])
def test_creating_a_label_needs_more(action, github, status):
    github.add_pull(BAD)
    github.fail("POST .*/labels", status)
    assert "`issues: write`" in action("--fail-label=new").log


@pytest.mark.parametrize(
    ("fault", "headers", "pauses"),
    [
        (503, {"Retry-After": "9000"}, [1]),
        ("cut", {}, [1]),
        ("short", {}, []),
        (429, {"Retry-After": "7"}, [7, 7]),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1"}, [1, 1]),
        ((403, {"message": "You have exceeded a secondary rate limit."}), {}, [60]),
    ],
)
def test_a_passing_fault_is_retried(action, github, waits, fault, headers, pauses):
    github.add_pull(GOOD)
    github.fail("template.md", fault, times=1 if pauses == [60] else 2, headers=headers)
    assert action().status == 0
    assert waits == pauses


def test_a_long_rate_limit_is_not_waited_for(action, github, waits):
    github.add_pull(GOOD)
    github.fail("contents", 429, headers={"Retry-After": "1800"})
    assert "try again in 30 min" in action().log
    assert not waits


def test_a_renamed_repository_on_an_enterprise_host(action, github, monkeypatch):
    github.prefix, github.old_name = "/api/v3", "acme/store"
    monkeypatch.setenv("GITHUB_API_URL", f"{github.url}/api/v3/")
    github.add_pull(BAD)
    assert action("--comment", repository="acme/store", body=GOOD).status == 1
    assert len(github.comments) == 1


@pytest.mark.parametrize("way", ["redirect", "page"])
def test_the_token_goes_to_no_other_host(action, github, way):
    github.put(".desclint.yaml", PATHS_POLICY)
    github.add_pull(GOOD)
    with FakeGitHub() as other:
        redirect = (302, {}, {"Location": f"{other.url}/x"})
        page = (200, [], {"Link": f'<{other.url}/x>; rel="next"'})
        github.fail("/files", redirect if way == "redirect" else page)
        assert "another host" in action().log
        assert not other.requests


def test_a_token_that_is_echoed_or_malformed_is_not_printed(action, github, monkeypatch):
    github.add_pull(GOOD)
    github.fail("", (401, {"message": f"Bad token {github.token}"}))
    assert "Bad token ***" in action().log
    monkeypatch.setenv("GITHUB_TOKEN", f"{github.token}\nX: y")
    assert action().status == 2


def test_a_netrc_file_replaces_no_token(action, github, setenv):
    setenv(NETRC=write("netrc", "default login me password secret"))
    github.old_name = "acme/store"
    github.add_pull(GOOD)
    assert action(repository="acme/store").status == 0
    assert {request.authorization for request in github.requests} == {f"Bearer {github.token}"}


def test_a_write_that_is_redirected_stays_a_write(action, github):
    github.add_pull(BAD)
    github.fail("POST", 301, times=1, headers={"Location": "/repositories/1/issues/7/comments"})
    action("--comment")
    assert "| Test |" in github.comments[0]["body"]


def test_a_certificate_must_be_trusted_and_for_that_host(action, setenv):
    shell(
        *(tool("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"),
        *("-nodes", "-keyout", "key.pem", "-out", "cert.pem", "-subj", "/CN=test"),
        *("-addext", "subjectAltName=IP:127.0.0.1"),
        check=True,
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    with FakeGitHub(tls) as server:
        server.put(TEMPLATE_PATH, TEMPLATE)
        server.add_pull(GOOD)
        setenv(REQUESTS_CA_BUNDLE=None, CURL_CA_BUNDLE=None, GITHUB_RUN_ATTEMPT=2)
        for url, trusted in ((server.url, "key.pem"), (server.url.replace("127.0.0.1", "localhost"), "cert.pem")):  # fmt: skip
            setenv(GITHUB_API_URL=url, SSL_CERT_FILE=trusted)
            assert "certificate is not trusted" in action(number=7).log
        assert not server.requests
        setenv(GITHUB_API_URL=server.url)
        assert action(number=7).status == 0


def test_a_proxy_is_used(action, github, monkeypatch):
    github.add_pull(GOOD)
    monkeypatch.setenv("GITHUB_API_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("http_proxy", github.url)
    monkeypatch.setenv("no_proxy", "")
    assert action().status == 0
    assert github.requests[0].target == "http://127.0.0.1:9/repos/acme/shop/pulls/7"
