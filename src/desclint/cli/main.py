"""Turns every failure into a message and an exit status."""

import os
import sys
from collections.abc import Sequence

from desclint.cli import console
from desclint.errors import DesclintError

COULD_NOT_JUDGE, BUG, INTERRUPTED = 2, 3, 130


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return status
    except DesclintError as error:
        console.error(str(error))
    except BrokenPipeError:
        pass  # The reader has left.
    except OSError as error:
        console.error(f"{error.filename or 'input or output failed'}: {error.strerror or error}.")
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("DESCLINT_DEBUG"):
            raise
        console.error(
            f"this is a bug in desclint ({type(error).__name__}: {error}). "
            "Please report it, with the traceback that DESCLINT_DEBUG=1 shows."
        )
        return BUG
    finally:
        console.release()
    return COULD_NOT_JUDGE


def _run(argv: Sequence[str]) -> int:
    # Deep inside other imports, this one makes CPython grow and shrink its stack hundreds of times.
    import markdown_it  # noqa: F401

    command, *files = argv or [""]
    # Start-up is most of a check, and one with no options can do without argparse.
    if command == "check" and files and not any(file.startswith("-") for file in files):
        from desclint.cli.plain_check import check

        return check(files)
    from desclint.cli.parsing import parse_and_run

    return parse_and_run(argv)
