"""The process behind the `desclint` command."""

import sys


def run() -> int:
    # The hook runs before each of an agent's commands, so it loads nothing that it can do
    # without. Nor may it fail on a stray argument: that would block them all.
    if sys.argv[1:2] == ["agent-hook"] and sys.argv[2:] not in (["-h"], ["--help"]):
        from desclint.cli.agent_hook import answer_stdin

        return answer_stdin()
    from desclint.cli.main import main

    return main()


if __name__ == "__main__":
    raise SystemExit(run())
