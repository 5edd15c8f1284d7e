"""Real descriptions, from a corpus in the format of scripts/score.py."""

import json
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage

from markdown_it import MarkdownIt
from measuring import DESCLINT, Row, compare

from desclint import Policy, lint

_BATCH = 300


def read(folder: Path) -> dict[str, list[str]]:
    """Return the descriptions by their template's text."""

    def rows(name: str) -> list[dict[str, str]]:
        path = folder / f"{name}.jsonl"
        return list(map(json.loads, path.read_bytes().splitlines())) if path.exists() else []

    templates = {row["id"]: row["text"] for row in rows("templates")}
    bodies = defaultdict(list)
    for row in rows("descriptions") + rows("merged"):
        bodies[templates[row["template"]]].append(row["body"])
    return bodies


def rows(bodies: dict[str, list[str]]) -> Iterator[Row]:
    parser = MarkdownIt("gfm-like2", {"linkify": False})
    texts = [body for each in bodies.values() for body in each]
    policies = {template: Policy.from_template(template) for template in bodies}
    checks = [partial(lint, body, policies[key]) for key in bodies for body in bodies[key]]
    parses = [partial(parser.parse, text) for text in texts]
    yield compare("lint / bare parse", partial(_cpu, checks), partial(_cpu, parses), 7, 2)

    # Under the most used template, most of the other repositories' descriptions fail.
    template = max(bodies, key=lambda key: len(bodies[key]))
    failing = [text for text in texts if not lint(text, policies[template]).ok][:_BATCH]
    Path("form.md").write_text(template, encoding="utf-8")
    for number, text in enumerate(failing):
        Path(f"{number}.md").write_text(text, encoding="utf-8")
    names = [f"{number}.md" for number in range(len(failing))]
    command = [DESCLINT, "check", "--template=form.md", *names]
    program = [sys.executable, "-c", _THROUGH_THE_API, *names]
    name = f"check of {len(failing)} failing files / lint"
    yield compare(name, partial(_cpu_of, command), partial(_cpu_of, program), 7, 1.4)


_THROUGH_THE_API = """
import pathlib, sys, desclint
policy = desclint.Policy.from_template(pathlib.Path("form.md").read_text("utf-8"))
for name in sys.argv[1:]:
    desclint.lint(pathlib.Path(name).read_text("utf-8"), policy)
"""


def _cpu(calls: list[Callable[[], object]]) -> float:
    start = time.process_time()
    for call in calls:
        call()
    return (time.process_time() - start) / len(calls)


def _cpu_of(command: list[str]) -> float:
    before = sum(getrusage(RUSAGE_CHILDREN)[:2])
    subprocess.run(command, capture_output=True, check=False)
    return sum(getrusage(RUSAGE_CHILDREN)[:2]) - before
