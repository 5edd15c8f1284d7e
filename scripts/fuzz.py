"""Fuzzes desclint's own text handling with atheris. Any exception but DesclintError is a find."""

import io
import re
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import atheris

with atheris.instrument_imports(include=["desclint"]):
    from desclint import DesclintError, Policy, PullRequest, Report, lint
    from desclint.audit.fitting import fit
    from desclint.config import overlay, validation, writing
    from desclint.config.extending import Layer
    from desclint.config.local import policy_file
    from desclint.engine.feasibility import flaws
    from desclint.engine.repairing import repair
    from desclint.reporters import github, json, markdown, text
    from desclint.reporters.result import Result
    from desclint.reporters.style import Style
    from desclint.sources import json_history
    from desclint.sources.history import Record
    from desclint.template.reading import read_template

# High bytes stand for whole pieces of syntax, which random bytes would rarely spell.
MARKDOWN = (
    "\n## |\n### |\n# |\n\n|**|\n- |\n  - |[ ] |[x] |\n> |\n```\n|`|\n---\n|~~|<!--|-->|<h2>|</h2>|"
    "<summary>|</summary>|<details>|<b>|<pre>|<img src=a>|<a href=b>|](c)|[//]: # (|&#|\\n|\r|"
    "Purpose|Test|Testing|Summary|Checklist|Required| if any| optional|Delete this section|TODO|"
    "N/A|Yes/No|Fixes #|Describe |desclint: |Signed-off-by: |Summary by CodeRabbit|ELLIPSIS_HIDDEN|"
    "测试|：|（|）|🧪|\u200b|\u00a0|\u0301|\u0130|\u2028|\ud800|\u3164|²|\ufdfa|\x85"
).split("|")
YAML = (
    "\nsections:\n  |\n  |\n    |Test: |Purpose: |required|off|min-words: |allow-na: |boxes: |all|"
    "aliases: |contains: |issue|pattern: |when: |unless: |paths: |base: |hint: |severity: |false|"
    "\ntitle: |example: |\nforbid: |\nskip: |\nignore: |lines: |blocks: |start: |\nrules: |"
    "\ntemplate: |\nextends: |, |[a]|{|}|(?|\\p{|\\U|é"
).split("|")
JSON = (
    '{"number": 1, "body": |"number": |"body": |"mergedAt": |"2026-01-01T00:00:00Z"|"author": |'
    '"labels": |"files": |"title": |null|"a"|}\n|, |\\u'
).split("|")
STRICT = """
sections:
  Purpose: {min-words: 3, contains: [issue, link, image, code], pattern: a}
  Test: {boxes: all, allow-na: false}
  Checklist: {boxes: one}
forbid: [TODO, 测试]
title: conventional
ignore: {lines: ['^- x'], blocks: [{start: '~~', end: '**'}]}
"""
TEMPLATES = (
    "## Purpose\n<!-- Say why. -->\n## Test\nDescribe the tests.\n## Checklist\n- [ ] Docs\n",
    "**Summary**\n\nTesting:\n",
    "| Q | A |\n|---|---|\n| Summary | |\n| Test | |\n",
)
SOURCE = policy_file("default")


def spell(data: bytes, pieces: list[str]) -> str:
    return "".join(chr(byte) if byte < 128 else pieces[byte % len(pieces)] for byte in data)


def layer(source: str) -> Layer:
    return Layer(SOURCE, *validation.validate(source, "policy"))


STRICT_LAYER = layer(STRICT)


def markdown_text(data: bytes) -> None:
    template, _, body = spell(data, MARKDOWN).partition("\0")
    implied = Policy.from_template(template)
    for policy in (implied, overlay.build([(read_template(template), ())], [STRICT_LAYER])):
        for description in (body, template):
            results = [Result("body", description, lint(description, policy, PullRequest(body)))]
            shown = text.render(results, Style()) + github.render(results)
            shown += markdown.render(results) + json.render(results)
            assert "\x1b" not in shown and "##[" not in shown
    proposal = writing.policy_text(fit(implied, [Record(1, body)] * 3))
    try:
        overlay.build([(read_template(template), ())], [layer(proposal)])
    except DesclintError as error:
        raise AssertionError(f"init wrote a policy that does not load: {error}") from None


def repaired_text(data: bytes) -> None:
    template, _, body = spell(data, MARKDOWN).rpartition("\0")
    template = template or TEMPLATES[len(data) % len(TEMPLATES)]
    implied = Policy.from_template(template)
    strict = overlay.build([(read_template(template), ())], [STRICT_LAYER])
    for policy in (implied, replace(implied, headings="exact"), strict):
        before, (fixed, after, changes) = lint(body, policy), repair(body, policy)
        assert after == lint(fixed, policy) and bool(changes) == (fixed != body)
        assert after.ok or not before.ok, "a passing description fails"
        assert repair(fixed, policy).text == fixed, "a second run changes it"
        # Undoing damage in transit removes escapes and fences, and so shows hidden answers.
        if not any(mark in body for mark in ("\\n", "```", "~~~")):
            assert not words_in(body) - words_in(fixed), "a word is lost"
            assert unanswered(before) == unanswered(after), "a question changed its state"
        offer = markdown.render([Result("body", body, before, repaired=fixed)])
        assert "\x1b" not in offer and "##[" not in offer and "\n/" not in offer


def words_in(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text))


def unanswered(report: Report) -> list[bool]:
    return [section.required and section.status != "filled" for section in report.sections]


def policy_text(data: bytes) -> None:
    policy = overlay.build([], [layer(spell(data, YAML))])
    list(flaws(policy))
    lint("## Test\na", policy, PullRequest("a", "a", ["a"], "a", False, ["a"]))


def history_text(data: bytes) -> None:
    sys.stdin = io.TextIOWrapper(io.BytesIO(spell(data, JSON).encode()))
    list(json_history.pull_requests("-"))


def one_input(data: bytes) -> None:
    targets = (markdown_text, repaired_text, repaired_text, policy_text, history_text)
    with suppress(DesclintError):
        targets[sum(data[:1]) % len(targets)](data[1:])


if __name__ == "__main__":
    atheris.Setup([*sys.argv, "-max_len=300", "-len_control=0", "-timeout=10"], one_input)
    atheris.Fuzz()
