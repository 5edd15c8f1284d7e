"""What only Gitea and Forgejo have. The tests that take `gitea` run against a real one."""

import html
import json
import re
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from helpers import BAD, GOOD, ROOT, TEMPLATE, write
from real_gitea import PASSWORD

from desclint import lint
from desclint.config.discovery import find_templates
from desclint.config.loading import resolve
from desclint.errors import PolicyError
from desclint.forges.choosing import project_named
from desclint.forges.ci_files import GITEA_WORKFLOW
from desclint.policy.conventions import GITEA
from desclint.sources.files import Folder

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
    return resolve([repository])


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


def test_the_template_is_the_one_that_gitea_fills_in(gitea, browser, repo):
    gitea.put("a.txt", "A change.", ref="change")
    project = project_named(gitea.repository, "gitea")
    ignored = ("docs/pull_request_template.md", ".gitea/Pull_Request_Template.md")
    gitea.commit_files(dict.fromkeys(ignored, "Ignored."))
    assert "Ignored." not in browser(f"{gitea.repository}/compare/main...change")
    assert find_templates(project.repositories()[0]) == []
    lower, upper = "pull_request_template.md", "PULL_REQUEST_TEMPLATE.md"
    for paths in ([f".github/{upper}", f".gitea/{lower}"], [lower, upper]):
        gitea.commit_files({path: f"From <{path}>" for path in paths})
        shown = re.search("From <(.*?)>", browser(f"{gitea.repository}/compare/main...change"))
        assert [file.path for file in find_templates(project.repositories()[0])] == [shown[1]]


@pytest.mark.parametrize(
    ("answers", "unanswered"),
    [
        ({"why": "Uploads time out.", "kind": "0", "terms-0": "on"}, []),
        ({"why": "Replace this text."}, ["Reason", "Kind", "Terms"]),
    ],
)
def test_what_gitea_writes_from_a_form_is_judged_by_that_form(gitea, browser, repo, answers, unanswered):  # fmt: skip
    gitea.put(FORM_PATH, FORM)
    gitea.put("a.txt", "A change.", ref="change")
    fields = {f"form-field-{k}": v for k, v in {"version": "latest release", **answers}.items()}
    fields |= {"title": "Retry", "template-file": FORM_PATH}
    browser(f"{gitea.repository}/compare/main...change", **fields)
    project = project_named(gitea.repository, "gitea")
    report = lint(project.pull(1).body, policy_in(project.repositories()[0]))
    assert [finding.section for finding in report.findings] == unanswered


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


def test_a_label_that_exists_is_used_and_a_refused_one_is_a_warning(cli, gitea, setenv):
    gitea.put(gitea.template_path, TEMPLATE)
    for name in ("a", "b", "c", "d", "Needs work"):  # The last is on the second page.
        gitea.api("POST", "labels", {"name": name, "color": "#ffffff"})
    number = gitea.open(BAD, by_maintainer=True)
    setenv(**gitea.job(number) | {"GITHUB_TOKEN": gitea.tokens["contributor"]})
    assert "Gitea answered 403" in cli("ci", "--fail-label=needs work").out
    setenv(GITHUB_TOKEN=gitea.token)
    assert cli("ci", "--fail-label=needs work").status == 1
    assert gitea.labels(number) == ["Needs work"]


def test_a_merged_pull_request_keeps_the_name_of_its_deleted_branch(gitea, repo):
    gitea.merge(gitea.open(GOOD, by_maintainer=True))
    gitea.api("DELETE", "branches/retry")
    project = project_named(gitea.repository, "gitea")
    [record] = project.merged_pulls(None, {"changed_files", "changed_lines", "maintainer"})
    facts = record.facts
    assert facts.head == project.pull(1).facts.head == "retry"
    assert (facts.changed_files, facts.changed_lines, facts.maintainer) == (["change.txt"], 1, True)


def test_a_null_in_a_list_is_passed_over(github, repo, setenv):
    github.prefix = "/api/v1"
    setenv(GITHUB_API_URL=f"{github.url}/api/v1")
    github.merge(github.open(GOOD))
    github.fail("/pulls", (200, [None], {"X-Total-Count": 4}), times=2)
    github.fail("/pulls", (200, [None, github.pulls[1]], {"X-Total-Count": 4}), times=1)
    assert [record.number for record in project_named("acme/shop").merged_pulls(None, set())] == [1]


def test_a_private_project_and_teas_login(cli, gitea, setenv, tmp_path):
    gitea.put(gitea.template_path, TEMPLATE)
    link = gitea.link(gitea.open(GOOD, by_maintainer=True))
    setenv(GITEA_TOKEN=gitea.tokens["contributor"])  # Only an administrator learns who may write.
    project = project_named(gitea.repository, "gitea")
    assert project.is_by_maintainer(project.pull(1)) is None
    gitea.api("PATCH", f"/repos/{gitea.repository}", {"private": True})
    setenv(GITEA_INSTANCE_URL=None, XDG_CONFIG_HOME=tmp_path)
    assert f"GITEA_INSTANCE_URL={gitea.url}, or run `tea login add`" in cli("check", "--pr", link).err  # fmt: skip
    assert project_named(f"{gitea.url}/{gitea.repository}").conventions == GITEA
    write(tmp_path / "tea/config.yml", f"logins: [{{url: '{gitea.url}', token: '{gitea.token}'}}]")
    assert cli("check", "--pr", link).status == 0


def test_forgejo_is_known_by_its_version_and_looks_in_more_places(github, repo, setenv):
    github.prefix = "/api/v1"
    setenv(GITHUB_API_URL=f"{github.url}/api/v1")
    github.put("docs/pull_request_template.md", TEMPLATE)
    assert not find_templates(project_named("acme/shop").repositories()[0])
    github.fail("/version", (200, {"version": "11.0.1+gitea-1.22.0"}))
    assert find_templates(project_named("acme/shop").repositories()[0])


@pytest.mark.parametrize("folder", [None, ".github", ".gitea", ".forgejo"])
def test_the_workflow_joins_those_that_run(cli, folder):
    if folder:
        write(".github/workflows/build.yml", "")
        write(f"{folder}/workflows/build.yml", "")
    assert f"Wrote {folder or '.gitea'}/workflows/desclint.yml" in cli("init", "--forge=gitea").out


def test_the_docs_show_the_workflow(repo):
    assert GITEA_WORKFLOW in (ROOT / "docs/gitea.md").read_text(encoding="utf-8")
