"""The process behind the `desclint` command."""

import gc

from desclint.cli.main import main


def run() -> int:
    # A check is mostly imports. Searching those for garbage, as they load and again at exit,
    # would take longer than the check itself.
    gc.set_threshold(50_000)
    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    raise SystemExit(run())
