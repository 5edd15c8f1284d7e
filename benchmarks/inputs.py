"""Seeded, synthetic inputs for the benchmark."""

import json
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

TEMPLATE = """\
<!-- Thanks for the pull request! Please read the contributing guide first. -->
## Purpose
<!-- What problem does this solve? Link the issue, if there is one. -->

## Modifications
_List the changes that you made._

## Test
<!-- How did you check that it works? If no tests were added, say why. -->

## Screenshots
<!-- If this changes the UI, add a picture. -->

## Checklist
- [ ] I ran the tests
- [ ] I updated the docs
"""
POLICY = """\
sections:
  Purpose: {min-words: 8}
  Test:
    aliases: [How I checked]
    allow-na: false
    when: {paths: ["src/**"]}
  Checklist: {boxes: any}
title: conventional
forbid: [DO NOT MERGE]
ignore:
  lines: ['^- Build version:']
"""
MDSCHEMA = "structure:\n" + "".join(
    f'  - heading: "## {title}"\n'
    for title in ("Purpose", "Modifications", "Test", "Screenshots", "Checklist")
)

_WORDS = (
    "the a of upload retry cache timeout request server page order list when after before fails "
    "returns keeps test changes it this with `config.py` **never** [docs](https://example.com)"
).split()
# What makes a real description long.
LONG = {
    "prose": " ".join(_WORDS) + ".\n\n",
    "changelog": "- Retry an upload after a timeout ([#123](https://example.com/123))\n",
    "log": "```\n" + "2025-01-01 12:00:00 INFO test_upload.py::test_retry PASSED\n" * 200 + "```\n",
    "table": "| tests/test_upload.py::test_retry_after_a_timeout | passed | 0.25 s |\n|-|-|-|\n"
    + "| tests/test_upload.py::test_retry_after_a_timeout | passed | 0.25 s |\n" * 50
    + "\n",
}
_SIZE = 65_536
_WORST = {
    "quoted headings": "> # h\na\n",
    "wide tables": "|a" * 256 + "|\n" + "|-" * 256 + "|\n" + "|a|\n" * 256 + "\n",
    "deep quotes": ">" * 19 + " a\n" + "b\n" * 400,
    "image openers": "![",
    "link openers": "[",
    "link titles": '[a](b "',
    "nested images": "![" * 15 + "a" + "](b)" * 15,
    "many links": "[a](b)",
    "open definition": '[a]: b "' + "c\n" * _SIZE,
    "flat list": "- a\n",
    "checkboxes": "- [x] a\n",
    "headings": "# a\n",
    "near titles": "# Tes\n",
    "repeated titles": "Test:\n",
    "labels": "t: t: t: t:\n",
    "short lines": "a\n",
    "short code lines": "```\n" + "#a\n" * _SIZE,
    "emphasis": "*a **b ",
    "one bold line": "**" + "#1" * (_SIZE // 2 - 2) + "**",
    "merge script": "Closes #1 from " + "a/" * (_SIZE // 2 - 9) + " x",
    "backticks": "`a ``",
    "open comments": "a <!-- ",
    "comments": "<!--a-->\n",
    "angle brackets": "<a ",
    "bot markers": "<!-- ELLIPSIS_HIDDEN -->\n",
    "Chinese": "测试\n",
    "distinct short lines": "".join(f"{chr(0x4E00 + n)}试\n" for n in range(20_000)),
    "escaped breaks": "a\\n",
    "marker pairs": "<!-- a:start -->\nb\n<!-- a:end -->\n",
    "stack lists": "Stack:\n- #1 👈\n\n",
    "credits": "🤖 Generated with AI\n\n",
    "footnotes": "[^a]: b c\n",
    "table rows": "|a|b|\n|-|-|\n" + "|Test|b|\n" * _SIZE,
    "clauses": "## a\n<!-- " + "If not, remove any section (optional), and add a; " * 60 + "-->\n",
    "opening text": "See #1\n\n",
}


def descriptions(count: int) -> Iterator[str]:
    """About 1 KB each. One in four leaves a section empty."""
    chance = random.Random(0)

    def sentence() -> str:
        return " ".join(chance.choices(_WORDS, k=14)).capitalize() + "."

    for index in range(count):
        test = f"{sentence()}\n```\nmake test\n```" if index % 4 != 3 else ""
        yield (
            TEMPLATE.replace("one. -->", f"one. -->\n{sentence()}\n{sentence()}")
            .replace("made._", f"made._\n\n- {sentence()}\n- {sentence()}\n- {sentence()}")
            .replace("why. -->", f"why. -->\n{test}")
            .replace("[ ] I ran", "[x] I ran")
        )


def worst_inputs(size: int = _SIZE) -> dict[str, str]:
    return {name: _repeated(unit, size) for name, unit in _WORST.items()}


def long_description(unit: str, size: int) -> str:
    start = next(descriptions(1)).partition("## Screenshots")[0]
    return start + _repeated(unit, size - len(start))


def _repeated(unit: str, size: int) -> str:
    return (unit * (size // len(unit) + 1))[:size]


def many_headings(count: int, seed: int) -> str:
    """Titles that are all different, and on the same few topics."""
    chance = random.Random(seed)
    topics = ("Test", "Changes", "Why", "Risk", "Summary")

    def subject() -> str:
        return f"{chance.choice(topics)} {''.join(chance.choices('abcdefgh', k=7))}"

    return "".join(f"## {' and '.join(subject() for _ in range(4))}\nDone.\n" for _ in range(count))


def write_json_lines(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for number, body in enumerate(descriptions(count), 1):
            print(json.dumps({"number": number, "body": body}), file=file)


def write_branch(repository: Path, branch: str, count: int) -> None:
    command = ["git", "fast-import", "--quiet"]
    with subprocess.Popen(command, cwd=repository, stdin=subprocess.PIPE, text=True) as git:
        for number, body in enumerate(descriptions(count), 1):
            message = f"Change something (#{number})\n\n{body}"
            committer = f"committer test <test@example.com> {1_700_000_000 + number * 600} +0000"
            print(f"commit refs/heads/{branch}\n{committer}", file=git.stdin)
            print(f"data {len(message)}\n{message}", file=git.stdin)


MANY_PATTERNS = "ignore:\n  lines:\n" + "".join(
    f"    - '(?<!\\S)stamp{number}(?!\\s)'\n" for number in range(500)
)
