"""What `desclint agent-hook` adds to each of a coding agent's commands."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from measuring import DESCLINT, Row, compare

HOOK = [DESCLINT, "agent-hook"]
FLOOR = [sys.executable, "-c", "import json, re"]


def agent_hook() -> Iterator[Row]:
    unrelated = "git add -A && git commit -m 'Retry uploads' && make test"
    failing = "gh pr create --title Retry --body \"$(cat <<'EOF'\nTODO\nEOF\n)\""
    floor = _timer(FLOOR, unrelated)
    yield compare("agent-hook, unrelated / import floor", _timer(HOOK, unrelated), floor, 101, 1.4)
    yield compare("agent-hook, denial / import floor", _timer(HOOK, failing, True), floor, 21, None)


def _timer(program: list[str], command: str, is_denied: bool = False) -> Callable[[], float]:
    event = {"hook_event_name": "PreToolUse", "cwd": str(Path.cwd()), "tool_name": "Bash"}
    data = json.dumps({**event, "tool_input": {"command": command}}).encode()

    def seconds() -> float:
        start = time.perf_counter()
        finished = subprocess.run(program, input=data, capture_output=True, check=True)
        elapsed = time.perf_counter() - start
        if finished.stderr or (b'"deny"' in finished.stdout) != is_denied:
            raise SystemExit(f"agent-hook gave the wrong answer to: {command}")
        return elapsed

    return seconds
