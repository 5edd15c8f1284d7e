"""Read a coding agent's pre-tool-use JSON on standard input, and deny a pull request whose
description would fail. Always exits 0. `desclint init --agent NAME` installs it."""

import json
import os
import sys

from desclint.agents.protocols import read_call

TYPE_CHECKING = False  # Importing typing would take longer than passing over a call.
if TYPE_CHECKING:
    import argparse

HELP = (["-h"], ["--help"])


def configure(parser: "argparse.ArgumentParser") -> None:
    # A usage error exits 2, which blocks every command of the agent. So no argument is refused.
    parse = parser.parse_known_args

    def parse_only_help(given: list[str], namespace: "argparse.Namespace | None") -> object:
        return parse(given if given in HELP else [], namespace)

    parser.parse_known_args = parse_only_help  # type: ignore[assignment]


def run(_: "argparse.Namespace") -> int:
    return answer_stdin()


def answer_stdin() -> int:
    """This is its own error boundary, since agents take any other status than 0 for a verdict."""
    try:
        if sys.stdin.isatty():
            _tell("desclint agent-hook reads an agent's JSON. See `desclint init --agent`.")
        elif call := read_call(sys.stdin.buffer.read()):
            from desclint.tasks.agent_hook import answer  # Few calls get this far.

            if reply := answer(call):
                print(json.dumps(reply), flush=True)
    except BrokenPipeError:
        # The agent has left, and Python would fail while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    except (Exception, KeyboardInterrupt) as error:
        _tell(f"desclint did not check this call: {error}")
    return 0


def _tell(message: str) -> None:
    from contextlib import suppress

    with suppress(OSError, ValueError):
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)
