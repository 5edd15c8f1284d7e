"""The names that `desclint` exports keep their shape."""

import pickle
from pathlib import Path

import pytest
from helpers import BAD, TEMPLATE, judge, policy_of

from desclint import DesclintError, Finding, Policy, PullRequest, lint


def test_a_findings_fields_keep_their_documented_order():
    [finding] = judge(BAD).findings
    rule, line = "empty-section", 5
    assert finding == Finding(
        rule, "error", "Test", line, finding.message, finding.hint, section_id=1
    )


def test_a_finding_tells_sections_of_one_title_apart():
    [finding] = judge("## Web\n### Test\nRan it\n## App\n### Test", "## Web\n### Test\n## App\n### Test").findings  # fmt: skip
    assert finding.section_id == pickle.loads(pickle.dumps(finding)).section_id == 3


def test_a_pull_requests_arguments_keep_their_documented_order():
    named = PullRequest(
        title="a", author="b", labels=["c"], base="d", draft=True, changed_files=["e"]
    )
    assert PullRequest("a", "b", ["c"], "d", True, ["e"]) == named


@pytest.mark.parametrize("fact", [{"head": "x"}, {"changed_lines": 1}, {"maintainer": True}])
def test_every_fact_counts_when_pull_requests_are_compared(fact):
    assert PullRequest(**fact) != PullRequest()


def test_every_way_to_make_a_policy_gives_the_exported_class(repo):
    for policy in (Policy.from_template(TEMPLATE), Policy.load("strict"), Policy.discover()):
        assert type(policy) is Policy


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda policy: lint(BAD, "not a policy"), "Make one with Policy.from_template"),
        (lambda policy: lint(BAD, policy, {"title": "a"}), "must be a PullRequest, not dict"),
        (lambda policy: lint(BAD, policy, PullRequest(labels=[{"name": "a"}])), "each of labels must be a str"),
        (lambda policy: lint(BAD, policy, PullRequest(changed_lines="3")), "must be an int"),
        (lambda policy: lint(BAD, policy, PullRequest(maintainer="no")), "must be a bool"),
        (lambda policy: lint(BAD, policy, PullRequest(author=7)), "author must be a str"),
        (lambda policy: Policy.from_template(None), "takes a template's text"),
        (lambda policy: Policy.load(None), "takes a path"),
        (lambda policy: Policy.discover(None), "takes a path"),
    ],
)  # fmt: skip
def test_a_wrong_argument_says_what_to_pass(call, words):
    with pytest.raises(DesclintError, match=words):
        call(Policy.from_template(TEMPLATE))


@pytest.mark.parametrize("files", ["src/a.py", Path("src/a.py"), iter(["a.md", Path("src/a.py")])])
def test_changed_files_as_callers_write_them(repo, files):
    policy = policy_of("sections: {Test: {when: {paths: 'src/**'}}}")
    assert not lint(BAD, policy, PullRequest(changed_files=files)).ok
