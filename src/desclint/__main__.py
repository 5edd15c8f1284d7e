"""The process behind the `desclint` command."""

import gc
import os
import sys


def run() -> int:
    # A check is mostly imports. Searching those for garbage, as they load and again at exit,
    # would take longer than the check itself.
    gc.set_threshold(50_000)
    # The hook runs before each of an agent's commands, so it can't wait for argparse. Nor may
    # it fail on a stray argument: that would block them all.
    if sys.argv[1:2] == ["agent-hook"] and sys.argv[2:] not in (["-h"], ["--help"]):
        from desclint.cli.agent_hook import answer_stdin as main
    else:
        from desclint.cli.main import main
    status = main()
    if sys.argv[1:2] == ["check"]:
        os._exit(status)  # Its output is flushed, and it leaves nothing to clean up.
    gc.freeze()
    return status


if __name__ == "__main__":
    raise SystemExit(run())
