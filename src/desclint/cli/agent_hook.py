"""Read a coding agent's pre-tool-use JSON on standard input, and deny a pull request whose
description would fail. Always exits 0. `desclint init --agent NAME` installs it."""

import json
import os
import sys
from contextlib import suppress

from desclint.agents.protocols import read_call


def configure(_: object) -> None:
    """It has no options."""


def run(_: object) -> int:
    return answer_stdin()


def answer_stdin() -> int:
    """This is its own error boundary, since agents take any other status than 0 for a verdict."""
    try:
        if sys.stdin.isatty():
            _tell("desclint agent-hook reads an agent's JSON. See `desclint init --agent`.")
        elif call := read_call(sys.stdin.buffer.read()):
            from desclint.tasks.agent_hook import answer  # Loads the parser.

            if reply := answer(call):
                print(json.dumps(reply), flush=True)
    except BrokenPipeError:
        # The agent has left, and Python would fail while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    except (Exception, KeyboardInterrupt) as error:
        _tell(f"desclint did not check this call: {error}")
    return 0


def _tell(message: str) -> None:
    with suppress(OSError, ValueError):
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)
