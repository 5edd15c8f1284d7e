"""Measures desclint beside its floors, in one run. Exits 1 if a target is missed.

Name parts to run only those: python benchmarks/bench.py check lint
With CORPUS=FOLDER, `lint` reads that corpus's real descriptions, and not synthetic ones.
"""

import compileall
import os
import shutil
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import corpus
import histories
import inputs
from agent_hook import agent_hook
from measuring import DESCLINT, Row, compare, run, timer

from desclint import Policy, lint
from desclint.policy.conventions import GITLAB

ROOT = Path(__file__).resolve().parents[1]
CORPUS = Path(os.environ["CORPUS"]).resolve() if os.environ.get("CORPUS") else None
POLICY_FLOOR = """
import markdown_it, yaml, pydantic
class Model(pydantic.BaseModel):
    number: int
Model.model_validate({"number": 1})
"""


def check() -> Iterator[Row]:
    Path("body.md").write_text(next(inputs.descriptions(1)))
    Path("policy.yaml").write_text(inputs.POLICY)
    plain = timer(DESCLINT, "check", "body.md")
    with_policy = timer(DESCLINT, "check", "body.md", "--policy=policy.yaml")
    with_files = timer(DESCLINT, "check", "body.md", "--policy=policy.yaml", "--changed-file=src/a")
    floor = timer(sys.executable, "-c", "import argparse, markdown_it")
    policy_floor = timer(sys.executable, "-c", POLICY_FLOOR)
    yield compare("check / import floor", plain, floor, 41, 1.45)
    yield compare("check with a policy / import floor", with_policy, policy_floor, 41, 1.3)
    yield compare("the same, matching paths", with_files, policy_floor, 41, 1.3)
    if peer := shutil.which("mdschema"):
        Path("schema.yml").write_text(inputs.MDSCHEMA)
        theirs = timer(peer, "check", "body.md", "--schema", "schema.yml", statuses=(0, 1))
        yield compare("check / mdschema", plain, theirs, 21, None)
        yield compare("check with a policy / mdschema", with_policy, theirs, 21, None)
    else:
        print("mdschema is not on the PATH, so that comparison is skipped.")


def in_process() -> Iterator[Row]:
    bodies = corpus.read(CORPUS) if CORPUS else {inputs.TEMPLATE: list(inputs.descriptions(900))}
    yield from corpus.rows(bodies)


def commands() -> Iterator[Row]:
    """The other commands, on a small input and a large one."""
    Path("small.md").write_text(next(inputs.descriptions(1)).replace("## ", "", 1))
    Path("large.md").write_text(inputs.long_description(inputs.LONG["prose"], 260_000))
    Path("patterns.yaml").write_text(inputs.MANY_PATTERNS)
    Path("nested.yaml").write_text("[" * 30_000)
    for arguments in (
        "draft",
        "explain",
        "validate",
        "extract small.md",
        "check --diff small.md",
        "extract large.md",
        "check --diff large.md",
        "check large.md --policy=patterns.yaml",
        "validate nested.yaml",
    ):
        command = [DESCLINT, *arguments.split()]
        seconds = min(run(command, statuses=(0, 1, 2)).seconds for _ in range(3))
        yield Row(arguments, seconds, "s", 3)


def audit() -> Iterator[Row]:
    sizes = (5000, 50_000)
    for size in sizes:
        inputs.write_json_lines(Path(f"{size}.jsonl"), size)
        inputs.write_branch(Path.cwd(), f"size-{size}", size)
    for source, flag in (("JSON Lines", "--input={}.jsonl"), ("git", "--git=size-{}")):
        small, large = ([DESCLINT, "audit", "--limit=0", flag.format(size)] for size in sizes)
        # The small audit repeats on another core while the large one runs, to share its luck.
        with ThreadPoolExecutor() as pool:
            running, times = pool.submit(run, large), []
            while not running.done():
                times.append(run(small).seconds)
        big, seconds = running.result(), statistics.mean(times)
        yield Row(f"audit, {source}, 5,000", sizes[0] / seconds, "a second", 500, at_least=True)
        yield Row(
            f"audit, {source}, 50,000", sizes[1] / big.seconds, "a second", 500, at_least=True
        )
        yield Row(f"audit, {source}, 50,000 / 5,000", big.seconds / seconds, "x", 11)
        yield Row(f"audit, {source}, memory at 50,000", big.megabytes, "MB", 150)


def worst() -> Iterator[Row]:
    Path("good.md").write_text(next(inputs.descriptions(1)))
    uses = {
        "as a description": ["worst.md"],
        "as a template": ["good.md", "--template=worst.md"],
        "as both": ["worst.md", "--template=worst.md"],
    }
    for use, arguments in uses.items():
        usages = {}
        for name, text in inputs.worst_inputs().items():
            Path("worst.md").write_text(text, encoding="utf-8")
            usages[name] = run([DESCLINT, "check", *arguments], statuses=(0, 1, 2))
        slowest = max(usages, key=lambda name: usages[name].seconds)
        largest = max(usages, key=lambda name: usages[name].megabytes)
        yield Row(f"worst input {use}, time", usages[slowest].seconds, "s", 3, detail=slowest)
        yield Row(
            f"worst input {use}, memory", usages[largest].megabytes, "MB", 250, detail=largest
        )
    # Just within the limit on comparisons.
    Path("form.md").write_text(inputs.many_headings(300, seed=1))
    Path("worst.md").write_text(inputs.many_headings(166, seed=2))
    usage = run([DESCLINT, "check", "worst.md", "--template=form.md"], statuses=(0, 1))
    yield Row("many headings on both sides, time", usage.seconds, "s", 3)
    yield Row("many headings on both sides, memory", usage.megabytes, "MB", 250)


def long() -> Iterator[Row]:
    """GitLab's longest description, beside one of a quarter its size."""
    sizes = (262_144, 1_048_576)
    policy = replace(Policy.from_template(inputs.TEMPLATE), conventions=GITLAB)

    def seconds(text: str) -> float:
        start = time.process_time()
        lint(text, policy)
        return time.process_time() - start

    def megabytes(text: str) -> float:
        tracemalloc.start()
        lint(text, policy)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak / 1e6

    # Linear growth is 4, and quadratic 16.
    for name, unit in inputs.LONG.items():
        small, large = (inputs.long_description(unit, size) for size in sizes)
        turns = (partial(seconds, large), partial(seconds, small))
        yield compare(f"{name}, 4 times the size, time", *turns, 3, 5.5)
        more, less = megabytes(large), megabytes(small)
        detail = f"{more:,.1f} MB and {less:,.1f} MB"
        yield Row(f"{name}, 4 times the size, memory", more / less, "x", 5.5, detail=detail)
    command = [
        DESCLINT,
        "check",
        "long.md",
        "--forge=gitlab",
        "--template=pull_request_template.md",
    ]
    usages = {}
    for name, text in inputs.worst_inputs(sizes[1]).items():
        Path("long.md").write_text(text, encoding="utf-8")
        usages[name] = run(command, statuses=(0, 1, 2))
    slowest = max(usages, key=lambda name: usages[name].seconds)
    largest = max(usages, key=lambda name: usages[name].megabytes)
    # The targets for GitHub's 65,536 characters, times 16 for time and 4 for memory.
    yield Row("worst input on GitLab, time", usages[slowest].seconds, "s", 48, detail=slowest)
    yield Row(
        "worst input on GitLab, memory", usages[largest].megabytes, "MB", 1000, detail=largest
    )


def action() -> Iterator[Row]:
    """Needs the package index. A merge_group event makes no request to GitHub."""
    launch = [sys.executable, "-I", "-S", "-B", str(ROOT / "action/launch.py")]
    pins = str(ROOT / "action/requirements.txt")

    def ours() -> float:
        return run(launch, GITHUB_EVENT_NAME="merge_group", PIP_NO_CACHE_DIR="1").seconds

    def usual_way() -> float:
        shutil.rmtree("venv", ignore_errors=True)
        install = ["venv/bin/pip", "install", "--no-cache-dir", "--requirement", pins]
        return run([sys.executable, "-m", "venv", "venv"]).seconds + run(install).seconds

    yield compare("Action's cold start / venv and pip", ours, usual_way, 3, 1)


PARTS = {
    "check": check,
    "lint": in_process,
    "commands": commands,
    "audit": audit,
    "organisation": histories.organisation,
    "extract": histories.extract,
    "worst": worst,
    "long": long,
    "action": action,
    "agent-hook": agent_hook,
}


def main(names: Sequence[str]) -> int:
    compileall.compile_dir(ROOT / "src", quiet=1)
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        run(["git", "init"])
        Path("pull_request_template.md").write_text(inputs.TEMPLATE)
        for row in (row for name in names or PARTS for row in PARTS[name]()):
            bound = (
                f"{'at least' if row.at_least else 'at most'} {row.target}" if row.target else ""
            )
            verdict = "MISSED " if row.missed else ""
            print(f"{row.name:40}{row.value:9,.2f} {row.unit:9}{bound:14}{verdict}{row.detail}")
            missed |= row.missed
        os.chdir(ROOT)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
