"""The policy language and the size limits, end to end on GitHub and GitLab."""

import json
from pathlib import Path

import pytest
from helpers import BAD, GOOD, ROOT, TEMPLATE, git, write
from markdown_it import MarkdownIt

from desclint import DesclintError, Policy, lint

on_github = pytest.mark.parametrize("forge", ["github"], indirect=True)


@pytest.fixture(params=["github", "gitlab"])
def forge(request, repo):
    server = request.getfixturevalue(request.param)
    server.put(server.template_path, TEMPLATE, when="2020-01-01T00:00:00Z")
    return server


@pytest.fixture
def ci(cli, forge, setenv, waits):
    def run(number, *flags):
        setenv(**forge.job(number))
        finished = cli("ci", *flags)
        return finished._replace(out=finished.out + finished.err)

    return run


@pytest.fixture
def clone(forge):
    git("remote", "add", "origin", f"{forge.url}/{forge.repository}.git")
    write(forge.template_path, TEMPLATE)
    write("good.md", GOOD)


def audit(cli, forge):
    run = cli("audit", "--repo", forge.repository, "--forge", forge.name, "--format=json")
    return json.loads(run.out)


def test_conditions_get_their_facts_in_ci_and_in_an_audit(ci, cli, forge):
    forge.put("schema.md", "## Migration\n## Rollback\n<!-- desclint: required -->\n")
    forge.put(
        ".desclint.yaml",
        f"template: [{{path: schema.md, when: {{paths: 'db/**'}}}}, {forge.template_path}]\n"
        "sections: {Test: {unless: [{only-paths: 'docs/**'}, {max-changed-lines: 1}]}}\n"
        "skip: {when: [{head: 'backport/*'}, {maintainer: true}]}\n",
    )
    failing = [
        forge.open(BAD, ["docs/a.md", "a.py"], "mixed"),
        forge.open(GOOD, ["db/a.sql"], "schema"),
    ]
    passing = [
        forge.open(BAD, ["docs/b.md", "docs/c.md"], "docs"),
        forge.open(BAD, ["b.py"], "tiny"),
        forge.open("## Migration\nAdds a column.\n## Rollback\nDrop it.", ["db/b.sql"], "column"),
        forge.open("", ["c.py", "d.py"], "backport/1.2"),
        forge.open("", ["e.py", "f.py"], "own", by_maintainer=True),
    ]
    passing.append(forge.open(f"This reverts commit {forge.commit()}.", ["g.py", "h.py"], "undo"))
    forge.retitle(passing[-1], 'Revert "Retry uploads"')
    assert [ci(number).status for number in failing + passing] == [1] * 2 + [0] * 6
    for number in failing + passing:
        forge.merge(number)
    report = audit(cli, forge)
    assert sorted(failure["number"] for failure in report["failures"]) == failing
    assert (report["total"], report["passed"], report["skipped"]) == (8, 3, 3)


def test_the_policys_message_reaches_the_author(ci, cli, forge):
    forge.put(".desclint.yaml", "message: Ask in the chat")
    number = forge.open(BAD)
    run = ci(number, "--comment", "--junit=a.xml")
    live = cli("check", "--pr", forge.link(number))
    for text in (run.out, live.out, *forge.thread(number), Path("a.xml").read_text()):
        assert "Ask in the chat" in text
    assert ("::notice title=desclint::Ask in the chat" in run.out) == (forge.name != "gitlab")
    forge.edit(number, GOOD)
    assert "Ask in the chat" not in ci(number).out


def test_mode_warn_passes_with_a_comment_and_no_label(ci, forge):
    forge.put(".desclint.yaml", "mode: warn")
    number, flags = forge.open(BAD), ("--comment", "--fail-label=incomplete")
    assert ci(number, *flags).status == 0
    [comment] = forge.thread(number)
    assert "empty-section" in comment
    assert forge.labels(number) == []
    forge.edit(number, GOOD)
    assert (ci(number, *flags).status, forge.thread(number)) == (0, [])


def test_the_repaired_description_is_offered_unaltered(ci, forge, setenv):
    body = "## Purpose\n\nRetries uploads, as\n/upload times out.\n"
    number = forge.open(body)
    # The repair must not add a section that the author is excused from.
    forge.put(forge.template_path, f"{TEMPLATE}\n## Solution\n", when="2090-01-01T00:00:00Z")
    setenv(GITHUB_STEP_SUMMARY=write("summary", ""))
    assert ci(number, "--comment").status == 1
    [comment] = forge.thread(number)
    assert "\n/" not in comment
    for text in (
        [comment] if forge.name == "gitlab" else [comment, Path("summary").read_text("utf-8")]
    ):
        [offer] = [token.content for token in MarkdownIt().parse(text) if token.type == "fence"]
        assert offer == f"{body}\n## Test\n"


@pytest.mark.parametrize(
    "policy",
    [
        "description: {min-words: 50, when: {paths: 'db/**'}}",
        "template: [{path: schema.md, when: {paths: 'db/**'}}, .github/pull_request_template.md]",
    ],
)
@on_github
def test_files_that_are_withheld_earn_a_warning_where_they_could_block(ci, forge, policy):
    forge.put("schema.md", "## Migration\n## Rollback\n<!-- desclint: required -->\n")
    forge.put(".desclint.yaml", policy)
    forge.fail("/files", 422)
    run = ci(forge.open(GOOD))
    assert run.status == 0
    assert "::warning title=desclint::GitHub did not list all the changed files" in run.out


@pytest.mark.usefixtures("clone")
def test_a_policy_extends_that_of_another_repository(ci, cli, forge):
    other = forge.other_project()
    forge.put("base.yaml", "forbid: [unit]", other)
    forge.put(".desclint.yaml", "extends: base.yaml\nsections: {Purpose: {min-words: 50}}", other)
    own = f"extends: {{repository: {other}}}\nsections: {{Purpose: {{min-words: 2}}}}"
    forge.put(".desclint.yaml", own)
    write(".desclint.yaml", own)
    assert [finding.rule for finding in lint(GOOD, Policy.discover()).findings] == ["forbidden-text"]  # fmt: skip
    assert f"{other}:base.yaml, then {other}:.desclint.yaml, then .desclint" in cli("explain").out
    assert cli("validate").status == 0
    for run in (cli("check", "good.md"), ci(forge.open(GOOD))):
        assert run.status == 1
        assert "forbidden-text" in run.out
        assert "short-section" not in run.out


def test_a_released_policy_with_repositories_loads(cli, github):
    github.put(".github/.desclint.yaml", "forbid: [WIP]", "acme/.github")
    github.put("teams/web.yaml", "forbid: [unit]", "acme/policies", "v2")
    policy = Policy.load(ROOT / "tests/released_policies/remote/extends.yaml")
    assert policy.forbid == ("WIP", "unit")


@pytest.mark.usefixtures("clone")
def test_one_file_at_two_refs_is_no_cycle(cli, forge):
    other = forge.other_project()
    forge.put(".desclint.yaml", f"extends: {{repository: {other}, ref: v1}}", other)
    forge.put(".desclint.yaml", "forbid: [unit]", other, "v1")
    write(".desclint.yaml", f"extends: {{repository: {other}}}")
    assert cli("check", "good.md").status == 1
    forge.put(".desclint.yaml", f"extends: {{repository: {other}}}", other, "v1")
    assert "this makes a cycle" in cli("check", "good.md").err


@on_github
@pytest.mark.usefixtures("clone")
@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{repository: acme/absent}", "404"),
        ("{repository: acme/policies}", "acme/policies has no .desclint.yaml"),
        ("{repository: acme/policies, path: a.yaml}", "acme/policies:a.yaml does not exist"),
        ("{repository: acme/policies, path: ../a}", "does not exist"),
        ("{repository: acme/policies, ref: nope}", 'Is the ref "nope" right?'),
        ("{repository: acme/..}", "must be OWNER/NAME"),
        ("{repo: acme/policies}", "The keys are repository, path and ref."),
        ("[5]", "must be a name, a path, or a repository"),
    ],
)
def test_a_parent_that_cannot_be_had_is_no_verdict(cli, forge, entry, words):
    forge.other_project()
    write(".desclint.yaml", f"extends: {entry}")
    run = cli("check", "good.md")
    assert run.status == 2
    assert ".desclint.yaml:1: extends" in run.err
    assert words in run.err


def test_a_wrong_parent_can_be_mended_but_an_outage_excuses_nothing(ci, forge):
    forge.put(".desclint.yaml", "extends: {repository: acme/absent}")
    forge.put(".desclint.yaml", "forbid: [WIP]", ref="abc123")
    forge.put(forge.template_path, TEMPLATE, ref="abc123")
    assert ci(forge.open(GOOD)).status == 2
    mending = forge.open(GOOD, [".desclint.yaml"])
    assert ci(mending).status == 0
    forge.fail("absent", 503)
    assert ci(mending).status == 2


@pytest.mark.usefixtures("clone")
def test_every_local_check_uses_a_cached_parent(cli, forge, waits):
    other = forge.other_project()
    forge.put(".desclint.yaml", "forbid: [unit]", other)
    write(".desclint.yaml", f"extends: {{repository: {other}}}")
    write("message", f"Retry uploads\n\n{GOOD.replace('## ', '')}")
    assert "forbidden-text" in cli("commit-msg", "message").out
    forge.fail("", 503)
    for run in (cli("commit-msg", "message"), cli("check", "--pre-commit", "good.md")):
        assert "forbidden-text" in run.out
        assert f"warning: using the copy of {other} cached on" in run.err
    assert cli("check", "good.md").status == 1


def test_a_draft_is_checked_by_a_projects_template_and_policy(cli, forge):
    write(".desclint.yaml", "sections: {Test: off}")
    command = ("check", write("a.md", BAD), "--repo", forge.repository, "--forge", forge.name)
    assert cli(*command).status == 1
    assert "<failure" in cli(*command, "--format=junit").out
    assert cli(*command, "--policy=.desclint.yaml").status == 0
    assert "not both" in cli("check", "--repo", forge.repository, "--pr", "1").err
    forge.put(".desclint.yaml", "sections: {Test: optional}")
    assert cli(*command).status == 0


def test_the_forge_flag_decides_where_a_short_name_leads(cli, gitlab):
    gitlab.put(gitlab.template_path, TEMPLATE)
    git("remote", "add", "origin", f"https://github.com/{gitlab.repository}")
    git("remote", "add", "mirror", f"{gitlab.url}/{gitlab.repository}")
    assert "acme/web/shop!1 passed" in cli("check", "--pr", gitlab.open(GOOD), "--forge=gitlab").out


@pytest.mark.parametrize(("name", "limit"), [("github", 262_144), ("gitlab", 1_048_576)])
def test_each_forge_has_its_own_size_limit(cli, name, limit):
    git("remote", "add", "origin", f"https://{name}.invalid/acme/shop")
    write(".desclint.yaml", "template: t.md")
    write("t.md", TEMPLATE)
    longest = f"{GOOD}\n```\n".ljust(limit, "é")
    assert cli("check", write("a.md", longest.encode("utf-32"))).status == 0
    assert cli("check", "--fix", "a.md").status == 0
    assert (
        "1 of 1" in cli("audit", "--input=-", stdin=json.dumps({"number": 1, "body": longest})).out
    )
    for command in ("check", "commit-msg"):
        for text in (f"{longest}a", longest * 3):
            assert f"the limit is {limit:,} characters" in cli(command, write("a.md", text)).err


def test_a_template_alone_has_githubs_limit():
    with pytest.raises(DesclintError, match="the limit is 262,144 characters"):
        lint("a" * 262_145, Policy.from_template(TEMPLATE))


def test_a_live_description_past_githubs_limit(ci, cli, forge):
    number = forge.open(f"{GOOD}\n```\n" + "upload retried after a timeout, and it passed\n" * 6000)
    assert ci(number).status == (2 if forge.name == "github" else 0)
    forge.merge(number)
    run = cli("audit", "--repo", forge.repository, "--forge", forge.name)
    assert ("262,144 characters" if forge.name == "github" else "1 of 1") in run.out + run.err
