"""Chooses the subcommand, and parses its options."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

_USAGE_ERROR = 2

COMMANDS = {
    "check": "check descriptions",
    "draft": "start a description for this branch",
    "explain": "show the policy in force, or a rule's page",
    "audit": "replay the policy over past pull requests",
    "init": "write a policy, a CI job and, if there is none, a template",
    "validate": "check policy files and templates",
    "commit-msg": "check a commit message, as git's commit-msg hook",
    "agent-hook": "deny a coding agent's pull request whose description would fail",
    "ci": "check the pull or merge request of a CI job, on any forge",
    "action": "check the pull request of a GitHub Actions run",
}


def parse_and_run(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="desclint",
        description="Find what a pull request's description leaves unanswered in the template.",
        formatter_class=_Formatter,
        epilog="Exit status: 0 passed, 1 findings, 2 could not judge, 3 a bug in desclint.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    # Start-up is most of a check's time, so only the chosen command is set up and imported.
    chosen = argv[0] if argv and argv[0] in COMMANDS else None
    for name in [chosen] if chosen else COMMANDS:
        command = commands.add_parser(
            name, help=COMMANDS[name], allow_abbrev=False, formatter_class=_Formatter
        )
        if chosen:
            module = import_module(f"desclint.cli.{name.replace('-', '_')}")
            command.description = module.__doc__
            command.set_defaults(run=module.run, parser=command)
            module.configure(command)
    try:
        arguments = parser.parse_args(argv)
        if not chosen:
            parser.print_help(sys.stderr)
            return _USAGE_ERROR
        return int(arguments.run(arguments))
    except SystemExit as stop:  # argparse's way to report usage errors and --help
        return int(stop.code or 0)


class _Formatter(argparse.HelpFormatter):
    def __init__(self, prog: str) -> None:
        # Asking for the terminal's width would import shutil, and three compressors with it.
        super().__init__(prog, width=80)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # Slow to import.

        print(f"desclint {version('desclint')}")
        parser.exit()
