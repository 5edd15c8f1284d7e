"""The names that `desclint` exports keep their shape."""

import copy
import pickle

from helpers import BAD, TEMPLATE, judge

from desclint import Finding, Policy, PullRequest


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
