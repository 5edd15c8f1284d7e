"""Runs the chosen command, and turns every failure into a message and an exit status."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from desclint.cli import console
from desclint.errors import DesclintError

COULD_NOT_JUDGE, BUG, INTERRUPTED = 2, 3, 130
COMMANDS = {
    "check": "check descriptions",
    "draft": "start a description for this branch",
    "explain": "show the policy in force, or a rule's page",
    "audit": "replay the policy over past pull requests",
    "extract": "print a description's answers, or a history's as release notes",
    "init": "write a policy, a CI job and, if there is none, a template",
    "validate": "check policy files and templates",
    "commit-msg": "check a commit message, as git's commit-msg hook",
    "agent-hook": "deny a coding agent's pull request whose description would fail",
    "ci": "check the pull or merge request of a CI job, on any forge",
}


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return status
    except SystemExit as stop:  # argparse's way to end a usage error or --help
        return int(stop.code or 0)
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
    parser = argparse.ArgumentParser(
        prog="desclint",
        description="Find what a pull request's description leaves unanswered in the template.",
        epilog="Exit status: 0 passed, 1 findings, 2 could not judge, 3 a bug in desclint.",
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    # The other commands would load libraries that the chosen one doesn't need.
    chosen = [name for name in argv[:1] if name in COMMANDS]
    for name in chosen or COMMANDS:
        command = commands.add_parser(name, help=COMMANDS[name], allow_abbrev=False)
        if chosen:
            module = import_module(f"desclint.cli.{name.replace('-', '_')}")
            command.description = module.__doc__
            command.set_defaults(run=module.run, parser=command)
            module.configure(command)
    arguments = parser.parse_args(argv)
    if arguments.version:
        from importlib.metadata import version  # Slow to import.

        print(f"desclint {version('desclint')}")
        return 0
    if "run" not in arguments:
        parser.print_help(sys.stderr)
        return COULD_NOT_JUDGE
    return int(arguments.run(arguments))
