"""Options that several commands share."""

import argparse

from desclint.cli import console
from desclint.config.local import discover
from desclint.policy.conventions import FORGES
from desclint.policy.model import Policy
from desclint.sources.repository import Hosted


def add_policy(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--template", metavar="FILE", type=_name, help="use this template, not the repository's"
    )
    parser.add_argument(
        "--policy", metavar="FILE|NAME", type=_name, help="use this policy file or bundled policy"
    )
    add_forge(parser)


def add_forge(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--forge",
        choices=FORGES,
        help="override what a URL, the remote or CI says; Forgejo is gitea",
    )


def add_strict(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def local_policy(arguments: argparse.Namespace, may_be_stale: bool = False) -> Policy:
    """With `may_be_stale`, a cached copy of another repository's policy serves in an outage."""

    def reach(root: str, project: str, ref: str | None, forge: str | None) -> Hosted:
        from desclint.forges.choosing import beside_clone  # Most checks need no forge.

        on_stale = (lambda text: console.warn([text])) if may_be_stale else None
        return beside_clone(root, project, ref, forge, on_stale)

    policy = discover(".", arguments.policy, arguments.template, arguments.forge, reach)
    console.warn(policy.warnings)
    return policy


def _name(text: str) -> str:
    if not text:  # Usually a shell variable that isn't set.
        raise argparse.ArgumentTypeError("the value is empty")
    return text
