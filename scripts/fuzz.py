"""Fuzzes desclint's own text handling with atheris. Any exception but DesclintError is a find.

FUZZ_TARGETS, such as "form shell", picks some of TARGETS.
"""

import io
import os
import re
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["desclint"]):
    from desclint import DesclintError, Policy, PullRequest, Report, lint
    from desclint.agents.commands import read_command
    from desclint.agents.shell.walking import forge_commands
    from desclint.audit.fitting import fit
    from desclint.config import overlay, validation, writing
    from desclint.config.extending import Layer
    from desclint.config.forms import as_markdown
    from desclint.config.local import policy_file
    from desclint.engine.feasibility import flaws
    from desclint.engine.repairing import repair
    from desclint.reporters import github, json, markdown, text
    from desclint.reporters.result import Result
    from desclint.reporters.style import Style
    from desclint.sources import json_history
    from desclint.sources.history import Record
    from desclint.template.building import read_template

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
FORM = (
    "\n- type: textarea|\n- type: input|\n- type: checkboxes|\n- type: dropdown|\n- type: markdown|"
    "\n  attributes:|\n    label: |\n    description: |\n    placeholder: |\n    value: |"
    "\n    render: |\n    multiple: |\n    hide_label: |\n    options:|\n    - |label: |"
    "\n      required: |\n      visible: |\n  validations:\n    required: |\n  visible: |\n  id: |"
    '[form]|[content]|true|null|1|Test|[]|{}|-->|<!--|```|## |"a\\nb"|&a |*a|é'
).split("|")
SHELL = (
    "gh pr create ,gh pr edit ,glab mr create ,tea pr c ,gh api repos/a/b/pulls , -b , -d , -F ,"
    " -t , -H , -l , -R , -f body=, -f head=, -F body=@, --body=, && , || , | ,; ,\n,$(,),${,},`,"
    "\",',$',\\,$A,A=,A+=,export ,cat ,echo -e ,printf ,%s,tee ,cd ,read -rd '' ,bash -c ,env ,"
    "timeout ,git commit,git switch -c ,git checkout , <<EOF\n, <<-'EOF'\n,\nEOF\n, <<< , > , >> ,"
    " < ,<(,2>&1,if ,; then ,; fi,for A in ,; do ,; done,f() { ,a.md,~,\\U,\\x,é"
).split(",")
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
EMPTY_FOLDER = tempfile.TemporaryDirectory()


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


def form_text(data: bytes) -> None:
    form, _, body = spell(data, FORM).partition("\0")
    start = "name: A\nbody:\n- type: textarea\n  attributes:\n    label: A"
    template = as_markdown(start + form, "form.yaml")
    policy = Policy.from_template(template)
    for description in (body, template):
        repair(description, policy)


def shell_text(data: bytes) -> None:
    """The script is only parsed, never run."""
    for command in forge_commands(spell(data, SHELL).replace("\0", ""), Path(EMPTY_FOLDER.name)):
        with suppress(DesclintError):
            submission = read_command(command)
            assert not submission or "\0\0" not in submission.body, "an unknown part is judged"


TARGETS = {
    "markdown": markdown_text,
    "repair": repaired_text,
    "policy": policy_text,
    "history": history_text,
    "form": form_text,
    "shell": shell_text,
}
CHOSEN = [TARGETS[name] for name in os.environ.get("FUZZ_TARGETS", "").split() or TARGETS]


def one_input(data: bytes) -> None:
    with suppress(DesclintError):
        CHOSEN[sum(data[:1]) % len(CHOSEN)](data[1:])


if __name__ == "__main__":
    atheris.Setup([*sys.argv, "-max_len=300", "-len_control=0", "-timeout=10"], one_input)
    atheris.Fuzz()
