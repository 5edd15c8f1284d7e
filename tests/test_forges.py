"""What every forge does, on a fake GitHub and GitLab. test_gitea.py tries it on a real Gitea."""

import json
from datetime import datetime, timezone
from pathlib import Path
from xml.etree import ElementTree

import pytest
from agent_calls import outcome
from helpers import BAD, GOOD, TEMPLATE, git, write

from desclint import DesclintError, Policy, lint
from desclint.config.loading import resolve
from desclint.errors import ForgeError
from desclint.forges.choosing import project_named
from desclint.forges.clone import Clone
from desclint.sources.repository import File

MARKER = "<!-- desclint:report -->"
ALL_FACTS = frozenset({"changed_files", "changed_lines", "head", "maintainer"})
LONG_AGO, LATER = "2020-01-01T00:00:00Z", "2090-01-01T00:00:00Z"


@pytest.fixture(params=["github", "gitlab"])
def forge(request, repo):
    server = request.getfixturevalue(request.param)
    server.put(server.template_path, TEMPLATE, when=LONG_AGO)
    return server


@pytest.fixture
def project(forge):
    return project_named(forge.repository, forge.name)


@pytest.fixture
def ci(cli, forge, setenv, waits):
    def run(number, *flags):
        setenv(**forge.job(number))
        finished = cli("ci", *flags)
        assert forge.token not in finished.out + finished.err
        return finished._replace(out=finished.out + finished.err)

    return run


def test_a_link_is_checked_by_the_forges_own_template(cli, forge):
    number = forge.open(BAD)
    run = cli("check", "--pr", forge.link(number))
    sigil = "!" if forge.name == "gitlab" else "#"
    assert run.out.startswith(f"{forge.repository}{sigil}{number}:5: error[empty-section]")
    assert f"template {forge.repository}:{forge.template_path}" in run.out
    forge.edit(number, GOOD)
    assert cli("check", "--pr", f"{forge.link(number)}/commits?tab=1").status == 0
    assert "does not exist, or is private" in cli("check", "--pr", forge.link(99)).err


def test_the_remote_names_the_project_and_the_branch_the_pull_request(cli, forge):
    forge.open(GOOD, branch="other", by_maintainer=True)
    number = forge.open(BAD)
    git("remote", "add", "upstream", f"{forge.url}/{forge.repository}.git")
    git("switch", "--create", "retry")
    assert cli("check", "--pr", number).status == 1
    noun = "merge request" if forge.name == "gitlab" else "pull request"
    assert f"no open {noun} from the branch retry" in cli("check", "--pr").err  # A stranger's.
    git("remote", "add", "origin", f"{forge.url}/contributor/shop.git")
    assert cli("check", "--pr").status == 1


def test_the_facts(forge, project):
    files = [f"src/{n}.py" for n in range(130)]  # Several pages.
    pull = project.pull(forge.open(GOOD, files))
    facts = project.with_costly_facts(pull, ALL_FACTS)
    assert (pull.body, facts.title, facts.base, facts.head) == (GOOD, "Retry uploads", "main", "retry")  # fmt: skip
    assert (facts.labels, facts.draft, facts.maintainer) == ([], False, False)
    assert (sorted(facts.changed_files), facts.changed_lines) == (sorted(files), len(files))


def test_merged_pull_requests_and_their_facts(cli, forge, project):
    merged = [forge.open(GOOD, [f"{n}.py"], f"fix-{n}", by_maintainer=n > 0) for n in range(4)]
    for number in merged:
        forge.merge(number)
    forge.close(forge.open(BAD, branch="dropped", by_maintainer=True))
    forge.open(BAD, branch="open", by_maintainer=True)
    found = {record.number: record.facts for record in project.merged_pulls(None, ALL_FACTS)}
    assert {n: (f.head, f.changed_files, f.changed_lines, f.maintainer) for n, f in found.items()} == {
        number: (f"fix-{n}", [f"{n}.py"], 1, n > 0) for n, number in enumerate(merged)
    }  # fmt: skip
    assert not [*project.merged_pulls(datetime(2090, 1, 1, tzinfo=timezone.utc), frozenset())]
    site = "https://github.com" if forge.name == "github" else forge.url
    run = cli("audit", "--repo", f"{site}/{forge.repository}", "--format=json")
    assert json.loads(run.out)["total"] == 4


def test_files_on_the_default_branch_and_at_a_ref(forge, project):
    forge.put("team rules/a.yaml", "é", ref="next")
    files, at_ref = project.repositories()[0], project.repositories("next")[0]
    assert files.kind("team rules/a.yaml") is None
    assert at_ref.entries("team rules") == {"a.yaml": False}
    assert File(at_ref, "team rules/a.yaml").text() == "é"
    assert project.last_change(files.origin(forge.template_path)).year == 2020
    with pytest.raises(ForgeError, match='Is the ref "nope" right'):
        project.repositories("nope")[0].kind("README.md")


def test_another_projects_files(forge, project, repo):
    other = forge.other_project()
    forge.put(".desclint.yaml", "forbid: [unit]", other)
    git("remote", "add", "origin", f"{forge.url}/{forge.repository}")
    [own, *_] = project.repositories()
    for files in (own.other(other), Clone(repo).other(other)):
        assert not lint(GOOD, resolve([own], File(files, ".desclint.yaml"))).ok
    with pytest.raises(ForgeError):
        own.other("acme/absent").kind(".desclint.yaml")


def test_ci_judges_the_live_description_and_writes_junit(ci, forge):
    number = forge.open(BAD)
    write(".desclint.yaml", "sections: {Test: off}")  # The checkout is the author's.
    assert ci(number, "--junit=reports/a.xml").status == 1
    [failed] = ElementTree.parse("reports/a.xml").findall(".//testcase[failure]")
    assert failed.get("name") == "Test"
    forge.edit(number, GOOD)
    assert ci(number, f"--forge={forge.name}").status == 0
    assert forge.thread(number) == forge.labels(number) == []


def test_one_comment_and_a_label_are_kept_while_it_fails(ci, forge):
    number = forge.open(BAD)
    pasted = [f"{MARKER} copied {n}" for n in range(4)]
    for text in pasted:
        forge.say(number, text)
    for body, words in ((BAD, "| ❌ empty |"), (BAD, "| ❌ empty |"), ("", "| ❌ missing |")):
        forge.edit(number, body)
        assert "not updated" not in ci(number, "--comment", "--fail-label=needs/more info").out
        *others, ours = forge.thread(number)
        assert (others, forge.labels(number)) == (pasted, ["needs/more info"])
        assert words in ours
    forge.edit(number, GOOD)
    assert ci(number, "--comment", "--fail-label=needs/more info").status == 0
    assert (forge.thread(number), forge.labels(number)) == (pasted, [])


def test_a_section_that_the_author_never_saw_does_not_block(ci, forge):
    number = forge.open(GOOD)
    forge.put(forge.template_path, f"{TEMPLATE}\n## Solution\n", when=LATER)
    run = ci(number)
    assert run.status == 0
    assert '"Solution" is not enforced: the template gained it after this' in run.out
    for body in (BAD, "", f"{GOOD}\n## Solution\n"):
        forge.edit(number, body)
        assert ci(number).status == 1


def test_nor_does_one_that_is_only_expected_warn(ci, forge):
    number = forge.open(GOOD, ["test_a.py"])
    forge.put(forge.template_path, f"{TEMPLATE}\n## Risk\n", when=LATER)
    run = ci(number, "--strict")
    assert (run.status, '"Risk" is not enforced' in run.out) == (0, True)
    assert "--fix" not in run.out
    forge.fail("commits", 403)
    assert ci(number, "--strict").status == 1


def test_the_changed_files_are_fetched_for_a_claim_and_never_fail_it(ci, forge):
    claim = f"{BAD}\nAdded a unit test."
    assert ci(forge.open(f"{BAD}\nRan the whole suite.", ["a.py"]), "--strict").status == 0
    assert not forge.seen(r"/\d+/(files|diffs)")
    assert ci(forge.open(claim, ["a.py", "test_a.py"]), "--strict").status == 0
    number = forge.open(claim, ["a.py"])
    assert "warning[unbacked-claim]" in ci(number).out
    for fault, times in (
        ((200, [{"filename": "a.py", "new_path": "a.py"}]), 1),
        (500, 3),
        (403, 1),
    ):
        forge.fail(r"/\d+/(files|diffs)", fault, times)
        run = ci(forge.open(claim, ["a.py", "b.py"]), "--strict")
        assert (run.status, "warning" in run.out) == (0, False)


def test_a_section_that_was_there_before_does_block(ci, forge):
    forge.put(forge.template_path, f"{TEMPLATE}\n## Solution\n", when="2021-01-01T00:00:00Z")
    assert ci(forge.open(GOOD)).status == 1


def test_an_older_template_excuses_only_what_is_new(ci, forge):
    number = forge.open(BAD)
    forge.put(forge.template_path, "## Purpose\n## Solution\n", when=LATER)
    assert ci(number).status == 1  # It may be Test under a new name.
    forge.edit(number, GOOD)
    assert ci(number).status == 0
    forge.fail("commits", 403)
    assert ci(number).status == 1


def test_a_description_that_is_fixed_during_the_run_gets_no_comment(ci, forge):
    number = forge.open(BAD)
    forge.fail("GET .*/(comments|notes)", lambda: forge.edit(number, GOOD))
    assert ci(number, "--comment", "--fail-label=x").status == 0
    assert forge.thread(number) == forge.labels(number) == []


def test_a_description_that_keeps_changing_gets_a_verdict_only(ci, forge):
    number = forge.open(BAD)
    forge.fail("GET .*/(comments|notes)", lambda: forge.edit(number, f"{len(forge.requests)}{BAD}"))
    run = ci(number, "--comment")
    assert (run.status, forge.thread(number)) == (1, [])
    assert "kept changing" in run.out


@pytest.mark.parametrize("fault", [401, 404, 500, "cut"])
@pytest.mark.parametrize("path", ["/contents|/repository/", r"\.md"])
def test_a_failed_request_is_no_verdict(ci, forge, fault, path):
    number = forge.open(f"{GOOD}## Modifications\nSome.")
    forge.fail(path, fault)
    assert ci(number, "--junit=a.xml").status == 2
    assert ElementTree.parse("a.xml").find(".//error") is not None
    assert len(forge.requests) < 12


@pytest.mark.parametrize("forge", ["github"], indirect=True)
def test_a_server_that_trickles_meets_the_deadline(cli, forge, waits, monkeypatch):
    monkeypatch.setattr("desclint.forges.transport.TIMEOUT", 0.1)
    forge.fail("", "trickle")
    run = cli("check", "--pr", forge.link(forge.open(GOOD)))
    assert run.status == 2
    assert "no whole reply came in time" in run.err


def test_the_token_crosses_no_redirect_and_is_not_echoed(ci, forge):
    number = forge.open(GOOD)
    with type(forge)() as other:
        forge.fail(r"\.md", (302, {}, {"Location": f"{other.url}/x"}), times=1)
        assert "another host" in ci(number).out
        assert not other.requests
    forge.fail(r"\.md", (400, {"message": f"Bad token {forge.token}"}))
    assert "Bad token ***" in ci(number).out


def test_a_permission_that_is_refused_is_unknown(forge, project, waits):
    pull = project.pull(forge.open(GOOD, by_maintainer=True))
    forge.fail("/permission|/members/", 500, times=3)
    forge.fail("/permission|/members/", 403)
    with pytest.raises(ForgeError):
        project.is_by_maintainer(pull)
    assert project.is_by_maintainer(pull) is None


def test_in_ci_an_author_is_no_maintainer_unless_shown_to_be(ci, forge):
    forge.put(".desclint.yaml", "sections: {Test: {when: {maintainer: false}}}")
    number = forge.open(BAD, by_maintainer=True)
    assert ci(number).status == 0
    forge.fail("/permission|/members/", 403)
    run = ci(number)
    assert run.status == 1
    assert "whether the author is a maintainer, so they count as none" in run.out
    forge.edit(number, GOOD)
    assert "maintainer" not in ci(number).out


def test_a_revert_is_skipped_only_if_what_it_names_exists(ci, forge):
    commit, number = forge.commit(), forge.open("", by_maintainer=True)
    forge.retitle(number, 'Revert "Retry"')
    line = "Reverts acme/shop#{}" if forge.name == "github" else "This reverts merge request !{}"
    other = forge.open(GOOD)
    forms = [
        ("This reverts commit {}.", commit, "deadbeef"),
        (line, other, 99),
        (line, other, number),
    ]
    for line, real, invented in forms:
        for name, status in ((real, 0), (invented, 1)):
            forge.edit(number, line.format(name))
            run = ci(number)
            assert (run.status, "what it reverts was not found" in run.out) == (status, status)


@pytest.mark.parametrize("forge", ["github"], indirect=True)
@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("revert 4fa1c0de99", "revert Retry"),
        ('Revert "Retry"', "This reverts merge request !1"),
        ('Revert "Retry"', "Reverts other/project#1"),
    ],
)
def test_another_forges_or_projects_revert_is_checked(cli, forge, title, body):
    forge.commit()
    forge.open(GOOD)
    forge.retitle(number := forge.open(body), title)
    assert cli("check", "--pr", forge.link(number)).status == 1


def test_a_cached_parent_serves_in_an_outage_and_says_so(forge, tmp_path):
    git("remote", "add", "origin", f"{forge.url}/{forge.repository}")
    write(forge.template_path, TEMPLATE)
    other = forge.other_project()
    write(".desclint.yaml", f"extends: {{repository: {other}}}")
    for word in ("old", "né"):
        forge.put(".desclint.yaml", f"forbid: [{word}]", other)
        assert (Policy.discover().forbid, Policy.discover().warnings) == ((word,), ())
    forge.fail("", 404, times=3 if forge.name == "gitlab" else 1)
    with pytest.raises(DesclintError, match="404"):
        Policy.discover()
    forge.fail("", 503)
    assert Policy.discover().forbid == ("né",)
    [warning] = Policy.discover().warnings
    assert warning.startswith(f"using the copy of {other} cached on 20")
    write(".desclint.yaml", f"extends: {{repository: {other}, ref: v2}}")
    with pytest.raises(ForgeError, match="503"):
        Policy.discover()
    assert {file.stat().st_mode & 0o077 for file in Path(tmp_path, "cache/desclint").iterdir()} == {0}  # fmt: skip


def test_the_agent_hook_follows_extends_even_in_an_outage(cli, forge):
    write(forge.template_path, TEMPLATE)
    git("remote", "add", "origin", f"{forge.url}/{forge.repository}")
    other = forge.other_project()
    forge.put(".desclint.yaml", "forbid: [hunter2]", other)
    write(".desclint.yaml", f"extends: {{repository: {other}}}")
    command = "glab mr create -t x -d" if forge.name == "gitlab" else "gh pr create --body"
    command += " hunter2"
    verdict, reason = outcome(cli, command)
    assert verdict == "denied"
    assert "forbidden-text" in reason
    assert ("merge request" in reason) == (forge.name == "gitlab")
    forge.fail("", 503)
    assert f"using the copy of {other}" in outcome(cli, command)[1]
