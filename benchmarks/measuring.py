"""Runs a process or takes turns with a floor, and keeps the result beside its target."""

import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

DESCLINT = str(Path(sys.executable).with_name("desclint"))
# A process starts with its parent's peak memory as its own, so that parent must be small.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Row(NamedTuple):
    name: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False
    detail: str = ""

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return self.value < self.target if self.at_least else self.value > self.target


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def run(command: Sequence[str], statuses: Sequence[int] = (0,), **environment: str) -> Usage:
    launch = [sys.executable, "-c", _LAUNCHER, *command]
    status, seconds, peak = subprocess.check_output(launch, env=os.environ | environment).split()
    if int(status) not in statuses:
        raise SystemExit(f"{' '.join(command)} failed.")
    return Usage(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3))


def compare(
    name: str,
    ours: Callable[[], float],
    floor: Callable[[], float],
    rounds: int,
    target: float | None,
) -> Row:
    """Take turns, so that a busy machine slows both alike."""
    pairs = [(ours(), floor()) for _ in range(rounds)]
    one, other = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    ratio = statistics.median(a / b for a, b in pairs)
    return Row(name, ratio, "x", target, detail=f"{one:,.2f} ms and {other:,.2f} ms")


def timer(*command: str, statuses: Sequence[int] = (0,)) -> Callable[[], float]:
    return lambda: run(command, statuses).seconds
