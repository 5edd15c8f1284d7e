"""Options that several commands share."""

import argparse
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path

from desclint.cli import console
from desclint.config.local import repository_of
from desclint.forges.clone import Clone
from desclint.policy.conventions import FORGES
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest

Find = Callable[[Clone, str | None, str | None], Policy]


def add_policy(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--template", metavar="FILE", type=_name, help="use this template, not the repository's"
    )
    parser.add_argument(
        "--policy", metavar="FILE|NAME", type=_name, help="use this policy file or bundled policy"
    )
    add_forge(parser)


def add_repo(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--repo",
        metavar="OWNER/NAME|URL",
        help="use this project's template and policy, as CI will",
    )


def add_pr(parser: argparse.ArgumentParser, verb: str) -> None:
    parser.add_argument(
        "--pr",
        nargs="?",
        const="",
        metavar="URL|OWNER/NAME#N|GROUP/NAME!N|N",
        help=f"{verb} a live pull request; with no value, the current branch's",
    )


def add_forge(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--forge",
        choices=FORGES,
        help="override what a URL, the remote or CI says; Forgejo is gitea",
    )


def add_strict(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def add_facts(parser: argparse.ArgumentParser) -> None:
    facts = parser.add_argument_group(
        "facts about the pull request, for the policy's conditions",
        "The source branch and its changes come from git, unless they are given.",
    )
    facts.add_argument("--title")
    facts.add_argument("--author", metavar="LOGIN")
    facts.add_argument("--label", action="append", dest="labels", help="may be repeated")
    facts.add_argument("--base", metavar="BRANCH")
    facts.add_argument("--head", metavar="BRANCH", help="the source branch")
    facts.add_argument("--draft", action=argparse.BooleanOptionalAction)
    facts.add_argument(
        "--maintainer",
        action=argparse.BooleanOptionalAction,
        help="whether the author can write to the repository",
    )
    facts.add_argument("--changed-lines", type=count, metavar="N", help="additions plus deletions")
    facts.add_argument(
        "--changed-file",
        action="append",
        dest="changed_files",
        type=_path_from_root,
        metavar="PATH",
        help="may be repeated",
    )


def given_facts(arguments: argparse.Namespace) -> PullRequest:
    return PullRequest(**{f.name: getattr(arguments, f.name, None) for f in fields(PullRequest)})


def policy_in_force(arguments: argparse.Namespace, find: Find = Clone.policy) -> Policy:
    """Return that of --repo, or else the clone's, and show its warnings."""
    if (name := getattr(arguments, "repo", None)) is None:
        found = find(Clone(".", arguments.forge), arguments.policy, arguments.template)
    else:
        from desclint.forges.choosing import project_named  # These load every forge's client.
        from desclint.tasks.live import policy_of

        found = policy_of(
            project_named(name, arguments.forge), arguments.policy, arguments.template
        )
    console.warn(found.warnings)
    return found


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def _path_from_root(path: str) -> str:
    """Patterns are relative to the repository's root, so an absolute path would match none."""
    if not Path(path).is_absolute():
        return path
    file, root = Path(path).resolve(), repository_of(".").root
    return file.relative_to(root).as_posix() if file.is_relative_to(root) else path


def _name(text: str) -> str:
    if not text:  # Usually a shell variable that isn't set.
        raise argparse.ArgumentTypeError("the value is empty")
    return text
