"""The process behind the `desclint` command."""

import gc
import sys


def run() -> int:
    # The hook runs before each of an agent's commands, so it loads nothing that it can do
    # without. Nor may it fail on a stray argument: that would block them all.
    if sys.argv[1:2] == ["agent-hook"] and sys.argv[2:] not in (["-h"], ["--help"]):
        from desclint.cli.agent_hook import answer_stdin

        return answer_stdin()
    # A check is mostly imports. Searching those for garbage, as they load and again at exit,
    # would add a fifth to its time.
    gc.set_threshold(50_000)
    from desclint.cli.main import main

    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    raise SystemExit(run())
