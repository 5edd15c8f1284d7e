"""The names that `desclint` exports keep their shape."""

import copy
import pickle
from pathlib import Path

import pytest
from helpers import BAD, TEMPLATE, judge, policy_of

from desclint import DesclintError, Finding, Policy, PullRequest, lint


def test_results_unpack_into_their_released_fields():
    sections, [finding], notes, basis, skipped = judge(BAD)
    assert (notes, basis, skipped) == ([], "", None)
    assert sections[1] == ("Test", "required", True, "empty", 5)
    rule, severity, section, line, message, hint = finding
    assert (rule, severity, section, line) == ("empty-section", "error", "Test", 5)
    assert Finding(rule, severity, section, line, message=message, hint=hint) == finding
    assert list(finding._asdict()) == ["rule", "severity", "section", "line", "message", "hint"]


def test_a_finding_keeps_its_sections_id():
    [finding] = judge("## Web\n### Test\na\n## App\n### Test", "## Web\n### Test\n## App\n### Test").findings  # fmt: skip
    copies = (finding, finding._replace(line=1), copy.copy(finding), pickle.loads(pickle.dumps(finding)))  # fmt: skip
    assert [each.section_id for each in copies] == [3] * 4


def test_a_pull_request_unpacks_into_six_fields():
    assert tuple(PullRequest("a", "b", ["c"], "d", True, ["e"])) == ("a", "b", ["c"], "d", True, ["e"])  # fmt: skip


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
