"""The options that select past pull requests, for `audit`, `extract` and `init --from-history`."""

import argparse
import math
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime, time, timezone

from desclint.cli import console, options
from desclint.forges.base import Forge
from desclint.forges.choosing import project_named
from desclint.forges.clone import Clone
from desclint.policy.model import Policy
from desclint.sources.history import parse_time
from desclint.sources.spool import Item
from desclint.tasks.history import DEFAULT_LIMIT, History, Selection
from desclint.tasks.live import policy_of


def add_options(
    parser: argparse.ArgumentParser, limit: object = DEFAULT_LIMIT
) -> argparse._MutuallyExclusiveGroup:
    """Return the group of sources, of which one may be given."""
    group = parser.add_argument_group("where the past pull requests come from")
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--git", nargs="?", const="HEAD", metavar="RANGE", help="merges in this git history"
    )
    source.add_argument(
        "--repo",
        action="append",
        metavar="OWNER/NAME|URL",
        help="merged pull requests of a project on a forge",
    )
    source.add_argument(
        "--input", metavar="FILE", help="JSON from `gh pr list --json`, or JSON Lines; - is stdin"
    )
    group.add_argument(
        "--limit", type=options.count, metavar="N", help=f"at most N (default {limit}; 0 for all)"
    )
    group.add_argument("--since", type=_time, metavar="YYYY-MM-DD", help="none merged earlier")
    group.add_argument("--until", type=_end_of_day, metavar="YYYY-MM-DD", help="none merged later")
    return source


def selection(arguments: argparse.Namespace) -> Selection:
    chosen = Selection(*(getattr(arguments, name) for name in Selection._fields))
    if chosen.since and chosen.until and chosen.since > chosen.until:
        arguments.parser.error("--until is earlier than --since")
    return chosen


def is_selective(arguments: argparse.Namespace) -> bool:
    return bool(arguments.repo) or selection(arguments) != Selection()


def selected(arguments: argparse.Namespace) -> History:
    name, *others = arguments.repo or [None]
    if others:
        arguments.parser.error("give --repo only once")
    forge = None if name is None else project_named(name, arguments.forge)
    return History(selection(arguments), forge, with_progress)


def policy_for(arguments: argparse.Namespace, forge: Forge | None) -> Policy:
    """Return the policy of that project, or else of this folder."""
    if forge is None:
        return options.policy_in_force(arguments, Clone.best_guess)
    policy = policy_of(forge, arguments.policy, arguments.template)
    console.warn(policy.warnings)
    return policy


def with_progress(
    items: Iterator[Item], total: int | None, unit: str = "descriptions"
) -> Iterator[Item]:
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm  # Slow to import, and only a terminal shows it.

    return iter(tqdm(items, total=total, unit=f" {unit}", leave=False))


def show(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
    sys.stdout.flush()  # An error that follows should come last in a log too.


def percentage(text: str) -> float:
    try:
        value = float(text.removesuffix("%"))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 100:
        raise argparse.ArgumentTypeError(f"{text!r} is not a percentage from 0 to 100")
    return value


def _time(text: str) -> datetime:
    if moment := parse_time(text):
        return moment
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-01-31")


def _end_of_day(text: str) -> datetime:
    return _time(text) if ":" in text else datetime.combine(_time(text), time.max, timezone.utc)
