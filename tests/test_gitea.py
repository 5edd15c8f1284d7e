"""What only Gitea and Forgejo have. The tests that take `gitea` run against a real one."""

import html
import json
import re
from dataclasses import replace
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from helpers import BAD, GOOD, ROOT, TEMPLATE, git, write
from real_gitea import PASSWORD, RealGitea

from desclint import lint
from desclint.config.loading import resolve
from desclint.config.template_files import templates_of
from desclint.errors import PolicyError
from desclint.forges.choosing import project_named
from desclint.forges.ci_files import GITEA_WORKFLOW
from desclint.forges.clone import Clone
from desclint.policy.conventions import GITEA
from desclint.sources.files import Folder

FILES = [f"src/{n}.py" for n in range(4)]  # more than a page
FORM_PATH = ".gitea/pull_request_template.yaml"
FORM = """\
name: Change
about: Any change
body:
  - type: markdown
    attributes: {value: "## Thank you"}
  - type: textarea
    id: why
    attributes: {label: Reason, description: "If you like, say why -->", value: Replace this text.}
    validations: {required: true}
  - type: textarea
    id: log
    attributes: {label: Test, render: shell}
  - type: input
    id: version
    attributes: {label: Version, value: latest release}
    validations: {required: true}
  - type: dropdown
    id: kind
    attributes: {label: Kind, options: [Fix, Feature]}
    validations: {required: true}
  - type: input
    id: secret
    visible: [form]
    attributes: {label: Hidden}
    validations: {required: true}
  - type: checkboxes
    id: terms
    attributes:
      label: Terms
      options: [{label: I wrote this, required: true}, {label: Tell me the news}]
"""


def policy_in(repository):
    return Clone(repository).policy() if isinstance(repository, Folder) else resolve([repository])


@pytest.fixture
def browser(gitea):
    """Gets a page of the project as its owner, or submits a form there."""
    cookies = CookieJar()
    opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))

    def visit(path, **fields):
        if fields:
            visit(path)
            fields |= {cookie.name: cookie.value for cookie in cookies if cookie.name == "_csrf"}
        with opener.open(f"{gitea.url}/{path}", urlencode(fields).encode() or None) as page:
            return html.unescape(page.read().decode())

    visit("user/login", user_name="acme", password=PASSWORD)
    return visit


def test_the_form_or_template_that_gitea_fills_in_is_the_one_that_judges(gitea, browser, repo):
    gitea.commit({FORM_PATH: FORM})
    gitea.commit({"a.txt": "A change."}, branch="change")
    project = project_named(gitea.repository, "gitea")
    cases = [
        ({"why": "Uploads time out.", "kind": "0", "terms-0": "on"}, []),
        ({"why": "Replace this text."}, ["Reason", "Kind", "Terms"]),
    ]
    for number, (answers, unanswered) in enumerate(cases, 1):
        fields = {f"form-field-{k}": v for k, v in {"version": "latest release", **answers}.items()}
        fields |= {"title": "Retry", "template-file": FORM_PATH}
        browser(f"{gitea.repository}/compare/main...change", **fields)
        report = lint(project.pull(number).body, policy_in(project.repositories()[0]))
        assert [finding.section for finding in report.findings] == unanswered
        gitea.api("PATCH", f"pulls/{number}", {"state": "closed"})
    lower, upper = "pull_request_template.md", "PULL_REQUEST_TEMPLATE.md"
    for paths in (
        ["Pull_Request_Template.md", f".github/{upper}", f".gitea/{lower}"],
        [lower, upper],
    ):
        gitea.commit({path: f"From <{path}>" for path in paths})
        shown = re.search("From <(.*?)>", browser(f"{gitea.repository}/compare/main...change"))
        assert [file.path for file in templates_in(project)] == [shown[1]]


def test_a_forms_validations_give_the_roles(repo):
    write(FORM_PATH, FORM)
    sections = lint("", policy_in(Folder(repo))).sections
    assert [(section.title, section.required) for section in sections] == [
        ("Reason", True), ("Test", False), ("Version", True), ("Kind", True), ("Terms", True)
    ]  # fmt: skip


@pytest.mark.parametrize("policy", [None, "sections: {Terms: required}"])
@pytest.mark.parametrize(
    ("answer", "rules"),
    [
        ("- [x] I signed the [DCO](https://example.com/dco)\n- [ ] Send news", []),
        ("- [ ] I signed the [DCO](https://example.com/dco)\n- [x] Send news", ["unchecked-box"]),
        ("- [ ] I signed the [DCO](https://example.com/dco)\n- [ ] Send news", ["unchecked-box"]),
        ("Some words of my own.", ["unchecked-box"]),
        ("N/A", ["unchecked-box"]),
    ],
)
def test_a_required_box_must_be_ticked(repo, policy, answer, rules):
    box = "{label: 'I signed the [DCO](https://example.com/dco)', required: true}"
    write(FORM_PATH, FORM.replace("{label: I wrote this, required: true}", box))
    if policy:
        write(".desclint.yaml", policy)
    body = f"### Reason\nA race.\n### Version\n1.2\n### Kind\nFix\n### Terms\n{answer}"
    assert [finding.rule for finding in lint(body, policy_in(Folder(repo))).findings] == rules
    for overruled in ("optional", "off"):
        write(".desclint.yaml", f"sections: {{Terms: {overruled}}}")
        assert lint(body, policy_in(Folder(repo))).ok


def test_a_dropdowns_options_are_its_prompt(cli):
    write(FORM_PATH, FORM)
    prompt = "Choose one of: Fix, Feature."
    assert json.loads(cli("explain", "--format=json").out)["sections"][3]["prompt"] == prompt
    assert prompt in cli("draft").out
    assert prompt in cli("check", "-", stdin="### Reason\nA race.\n### Kind\n").out
    assert prompt in cli("check", "--fix", "-", stdin="### Reason\nA race.\n").out
    write(FORM_PATH, FORM.replace("label: Kind,", "label: Kind, description: Its type, multiple: true,"))  # fmt: skip
    assert "Its type. Choose one or more of: Fix, Feature." in cli("draft").out
    assert '"Kind"' not in cli("check", "-", stdin="### Kind\nFix, Feature\n").out


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("", "no list of fields"),
        ("name: a\nbody: [", "yaml:2: the form is not valid YAML"),
        ("\x01", "not valid YAML"),
        ("[" * 2000, "not valid YAML"),
        ("body: [{type: textara}]", 'field 1: unknown type "textara". Did you mean "textarea"'),
        ("body: [{type: input, attributes: []}]", 'field 1 has no "label"'),
    ],
    ids=range(6),
)
def test_a_broken_form_names_its_fault(repo, form, cause):
    write(FORM_PATH, form)
    with pytest.raises(PolicyError, match=cause):
        policy_in(Folder(repo))


@pytest.fixture(scope="module")
def shop(gitea_server):
    """Each commit is slow, so these tests share a repository and a contributor's pull request."""
    gitea = RealGitea(*gitea_server)
    gitea.commit({gitea.template_path: TEMPLATE}, when="2020-01-01T00:00:00Z")
    gitea.open(FILES)
    gitea.commit({gitea.template_path: f"{TEMPLATE}\n## Solution\n"}, when="2090-01-01T00:00:00Z")
    return gitea


@pytest.fixture
def pull(shop, repo, setenv):
    """That pull request, as a function that edits it."""

    def edit(body, title="Retry uploads"):
        shop.api("PATCH", "pulls/1", {"title": title, "body": body})

    edit(BAD)
    setenv(**shop.environment)
    return edit


def test_a_link_or_a_branch_names_the_pull_request(cli, shop, pull):
    assert cli("check", "--pr", shop.link(1)).out.startswith(f"{shop.repository}#1:5: error[empty-section]")  # fmt: skip
    git("remote", "add", "upstream", f"{shop.url}/{shop.repository}.git")
    git("switch", "--create", "retry")
    assert "no open pull request from the branch retry" in cli("check", "--pr").err  # A stranger's.
    git("remote", "add", "origin", f"{shop.url}/contributor/shop.git")
    pull(GOOD)
    run = cli("check", "--pr")
    assert (run.status, '"Solution" is not enforced' in run.out) == (0, True)


def test_the_facts_of_which_one_needs_an_administrator(shop, pull, setenv):
    for user, maintainer in (("acme", False), ("contributor", None)):
        setenv(GITEA_TOKEN=shop.tokens[user])
        project = project_named(shop.repository, "gitea")
        found = project.pull(1)
        facts = project.with_costly_facts(found, {"changed_files", "changed_lines"})
        assert (facts.changed_files, facts.changed_lines, facts.head) == (FILES, 4, "retry")
        owners = found._replace(facts=replace(facts, author="acme"))
        assert project.is_by_maintainer(found if user == "acme" else owners) is maintainer


def test_one_comment_and_a_label_are_kept_while_it_fails(cli, shop, pull, setenv):
    for name in ("a", "b", "c", "Needs work"):  # The last is on the second page.
        shop.api("POST", "labels", {"name": name, "color": "#ffffff"})
    pasted = shop.api("POST", "issues/1/comments", {"body": "<!-- desclint:report -->"}, "contributor")["body"]  # fmt: skip
    setenv(**shop.job(1))
    for body, label, labels in ((BAD, "needs work", ["Needs work"]), ("", "new", ["Needs work", "new"])):  # fmt: skip
        pull(body)
        assert cli("ci", "--comment", f"--fail-label={label}").status == 1
        other, ours = shop.thread(1)
        assert (other, "❌ empty" in ours, shop.labels(1)) == (pasted, body == BAD, labels)
    pull(GOOD)
    setenv(GITHUB_TOKEN=shop.tokens["contributor"])
    assert "Gitea answered 403" in cli("ci", "--fail-label=new").out
    setenv(GITHUB_TOKEN=shop.token)
    assert cli("ci", "--comment", "--fail-label=new").status == 0
    assert (shop.thread(1), shop.labels(1)) == ([pasted], ["Needs work"])


def test_a_reverted_commit_must_exist(cli, shop, pull):
    real = shop.api("GET", "branches/main")["commit"]["id"]
    for commit, status in ((real, 0), (real[:10], 0), ("deadbeef", 1), ("deadbeef" * 5, 1)):
        pull("revert Retry uploads", f"WIP: revert {commit}")
        assert cli("check", "--pr", shop.link(1)).status == status


def test_a_private_projects_history_with_teas_login(cli, gitea, setenv, tmp_path):
    gitea.merge(gitea.open(["a.txt"], by_maintainer=True))
    gitea.api("PATCH", f"/repos/{gitea.repository}", {"private": True})
    setenv(GITEA_INSTANCE_URL=None, XDG_CONFIG_HOME=tmp_path)
    assert f"GITEA_INSTANCE_URL={gitea.url}, or run `tea login add`" in cli("check", "--pr", gitea.link(1)).err  # fmt: skip
    assert project_named(f"{gitea.url}/{gitea.repository}").conventions == GITEA
    write(tmp_path / "tea/config.yml", f"logins: [{{url: '{gitea.url}', token: '{gitea.token}'}}]")
    project = project_named(f"{gitea.url}/{gitea.repository}")
    [record] = project.merged_pulls(None, {"changed_files", "maintainer"})
    facts = record.facts  # Its branch is deleted by now.
    assert (facts.head, facts.changed_files, facts.maintainer) == ("retry", ["a.txt"], True)


def test_a_null_in_a_list_is_passed_over(github, repo, setenv):
    github.prefix = "/api/v1"
    setenv(GITHUB_API_URL=f"{github.url}/api/v1")
    github.merge(github.open(GOOD))
    github.fail("/pulls", (200, [None], {"X-Total-Count": 4}), times=2)
    github.fail("/pulls", (200, [None, github.pulls[1]], {"X-Total-Count": 4}), times=1)
    assert [record.number for record in project_named("acme/shop").merged_pulls(None, set())] == [1]


def test_forgejo_is_known_by_its_version_and_looks_in_more_places(github, repo, setenv):
    github.prefix = "/api/v1"
    setenv(GITHUB_API_URL=f"{github.url}/api/v1")
    github.put("docs/pull_request_template.md", TEMPLATE)
    assert not templates_in(project_named("acme/shop"))
    github.fail("/version", (200, {"version": "11.0.1+gitea-1.22.0"}))
    assert templates_in(project_named("acme/shop"))


@pytest.mark.parametrize("folder", [None, ".github", ".gitea", ".forgejo"])
def test_the_workflow_joins_those_that_run(cli, folder):
    if folder:
        write(".github/workflows/build.yml", "")
        write(f"{folder}/workflows/build.yml", "")
    assert f"Wrote {folder or '.gitea'}/workflows/desclint.yml" in cli("init", "--forge=gitea").out


def test_the_docs_show_the_workflow(repo):
    assert GITEA_WORKFLOW in (ROOT / "docs/gitea.md").read_text(encoding="utf-8")


def templates_in(project):
    [files] = project.repositories()
    return templates_of(files, files.conventions)
