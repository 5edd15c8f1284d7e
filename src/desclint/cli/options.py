"""Options that several commands share."""

import argparse

from desclint.cli import console
from desclint.config.local import discover
from desclint.policy.model import Policy


def add_policy(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--template", metavar="FILE", type=_name, help="use this template, not the repository's"
    )
    parser.add_argument(
        "--policy", metavar="FILE|NAME", type=_name, help="use this policy file or bundled policy"
    )


def add_strict(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def local_policy(arguments: argparse.Namespace) -> Policy:
    policy = discover(".", arguments.policy, arguments.template)
    console.warn(policy.warnings)
    return policy


def _name(text: str) -> str:
    if not text:  # Usually a shell variable that isn't set.
        raise argparse.ArgumentTypeError("the value is empty")
    return text
