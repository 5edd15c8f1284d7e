"""Each recipe in docs/policies.md has the effect that its caption promises."""

import json
import re

import jsonschema
import pytest
import yaml
from helpers import BAD, GOOD, ROOT, TEMPLATE, policy_of, write

PAGE = (ROOT / "docs/policies.md").read_text(encoding="utf-8").partition("## Keys")[0]
RECIPES = dict(re.findall(r"^(.+):\n\n```ya?ml\n((?s:.*?))^```$", PAGE, re.MULTILINE))
KINDS = "## Type of change\n- [{}] Fix\n- [{}] Breaking change\n"
TWO_LISTS = KINDS + "\nWho sees it\n- [{}] Users\n- [{}] Staff\n"
LEGAL = "## Legal\n- [{}] I signed the CLA, once\n- [{}] Mention me\n"
NOTE = "## Release note\n```release-note\n{}\n```\n"
QUESTIONS = "## Is this a breaking change?\n- [{}] Yes\n- [{}] No\n## Is it urgent?\n- [{}] Yes\n- [{}] No\n"
REVERT = '--title=Revert "Retry"'
OUTSIDER = ["--no-maintainer", "--author=ann"]

# By caption: what the template adds to TEMPLATE, and cases of a description, flags and findings.
CASES = {
    "Optional sections": ("## Modifications\n## Screenshots\n", [(GOOD, [], [])]),
    "Tests required only when code changes": ("", [
        (BAD, ["--changed-file=src/a.md"], []),
        (BAD + "N/A", ["--changed-file=src/a.py"], ["not-applicable"]),
    ]),
    "No tests asked of documentation or of a tiny change": ("", [
        (BAD, ["--changed-file=docs/a.png", "--changed-file=a.md", "--changed-lines=90"], []),
        (BAD, ["--changed-file=a.py", "--changed-lines=5"], []),
        (BAD, ["--changed-file=a.py", "--changed-file=a.md", "--changed-lines=6"], ["empty-section"]),
    ]),
    "Screenshots from outside contributors only": ("## Screenshots\n", [
        (GOOD, ["--maintainer", "--author=ann"], []),
        (GOOD, ["--no-maintainer", "--author=helper[bot]"], []),
        (GOOD + "## Screenshots\nLooks fine.", OUTSIDER, ["missing-content"]),
    ]),
    "Pick one box": (KINDS.format(*"  "), [
        (GOOD + KINDS.format(*"x "), [], []),
        (GOOD + KINDS.format(*"xx"), [], ["unchecked-box"]),
    ]),
    "Pick one box in each of a section's lists": (TWO_LISTS.format(*"    "), [
        (GOOD + TWO_LISTS.format(*"x x "), [], []),
        (GOOD + TWO_LISTS.format(*"x   "), [], ["unchecked-box"]),
    ]),
    "A declaration that everyone must tick": (LEGAL.format(*"  "), [
        (GOOD + LEGAL.format(*"x "), [], []),
        (GOOD + LEGAL.format(*" x"), [], ["unchecked-box"]),
        (GOOD + LEGAL.format(*"  "), [], ["unchecked-box"]),
    ]),
    "A section that a ticked box calls for": (KINDS.format(*"  ") + "## Migration\n", [
        (GOOD + KINDS.format(*"x "), [], []),
        (GOOD + KINDS.format(*" x"), [], ["missing-section"]),
    ]),
    "A section that the answer to one yes-or-no question calls for": (QUESTIONS.format(*"    ") + "## Migration\n", [
        (GOOD + QUESTIONS.format(*" xx "), [], []),
        (GOOD + QUESTIONS.format(*"x  x"), [], ["missing-section"]),
    ]),
    "A release note in a code block": (NOTE.format(""), [
        (GOOD + NOTE.format("Uploads are retried."), [], []),
        (GOOD + "## Release note\nUploads are retried.", [], ["missing-content"]),
    ]),
    "A short description that names its issue anywhere": ("", [
        ("Fixes #12\n" + GOOD, [], []),
        (GOOD + "word " * 600, [], ["long-section", "missing-content"]),
        ("", [], ["empty-description"]),
    ]),
    "A template for changes to the schema": ("", [
        (GOOD, ["--changed-file=a.py"], []),
        (GOOD, ["--changed-file=db/a.sql"], ["missing-section"]),
    ]),
    "No check for release bots, backports and maintainers, but one for reverts": ("", [
        (BAD, ["--author=acme-release[bot]"], []),
        (BAD, ["--author=acme-releaseb"], ["empty-section"]),
        (BAD, ["--head=backport/1.2/retry"], []),
        (BAD, ["--maintainer"], []),
        ("Reverts acme/shop#12\n" + BAD, [REVERT], ["empty-section"]),
    ]),
    "The same demands of many templates, whatever their titles": ("## Ticket\n", [
        (BAD + "N/A", [], ["short-section", "not-applicable"]),
    ]),
    "A linked issue": ("## Related issue\n", [
        (GOOD, ["--title=docs: retries"], []),
        (GOOD + "## Related issue\nThat one.", ["--title=fix: retry"], ["missing-content"]),
    ]),
    "Warnings first, so that nothing blocks while the team gets used to it": ("", [(BAD, [], []), ("", [], [])]),
    "Text that your automation adds": ("", [(BAD + "- Build version: 12", [], ["empty-section"])]),
}  # fmt: skip


@pytest.mark.parametrize("caption", sorted({*RECIPES, *CASES}))
def test_a_recipe(cli, caption):
    sections, cases = CASES[caption]
    if "schema.md" in RECIPES[caption]:
        write(".github/PULL_REQUEST_TEMPLATE/schema.md", "## Purpose\n## Rollback (required)\n")
    policy_of(RECIPES[caption], TEMPLATE + sections)
    assert cli("validate").status == 0
    schema = json.loads((ROOT / "docs/policy.schema.json").read_text())
    jsonschema.validate(yaml.safe_load(RECIPES[caption].replace(": off", ": 'off'")), schema)
    for body, flags, expected in cases:
        [result] = json.loads(cli("check", "--format=json", *flags, stdin=body).out)["results"]
        errors = [each["rule"] for each in result["findings"] if each["severity"] == "error"]
        assert errors == expected, (body, flags)


def test_the_message_comes_with_a_failure_only(cli):
    policy_of("message: See CONTRIBUTING.md for examples.")
    assert "\nSee CONTRIBUTING.md for examples.\n" in cli("check", stdin=BAD).out
    assert "CONTRIBUTING" not in cli("check", stdin=GOOD).out
