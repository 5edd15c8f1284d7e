"""The options that select past pull requests, for `audit` and `init --from-history`."""

import argparse
import math
import sys
from collections.abc import Iterator
from datetime import datetime

from desclint.cli import options
from desclint.sources.history import Record, parse_time
from desclint.tasks.history import DEFAULT_LIMIT, History, Selection


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("where the past pull requests come from")
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--git",
        nargs="?",
        const="HEAD",
        metavar="RANGE",
        help="merges in this git history (the default)",
    )
    source.add_argument(
        "--repo", metavar="OWNER/NAME|URL", help="merged pull requests of a project on a forge"
    )
    source.add_argument(
        "--input",
        metavar="FILE",
        help="JSON from `gh pr list --json`, or JSON Lines; - reads stdin",
    )
    group.add_argument(
        "--limit",
        type=options.count,
        metavar="N",
        help=f"read at most N (default {DEFAULT_LIMIT}; 0 for all)",
    )
    group.add_argument(
        "--since", type=_date, metavar="YYYY-MM-DD", help="leave out those merged earlier"
    )


def selection(arguments: argparse.Namespace) -> Selection:
    return Selection(*(getattr(arguments, name) for name in Selection._fields))


def selected(arguments: argparse.Namespace) -> History:
    return History(selection(arguments), _with_progress, arguments.forge)


def percentage(text: str) -> float:
    try:
        value = float(text.removesuffix("%"))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 100:
        raise argparse.ArgumentTypeError(f"{text!r} is not a percentage from 0 to 100")
    return value


def _with_progress(records: Iterator[Record], total: int | None) -> Iterator[Record]:
    if not sys.stderr.isatty():
        return records
    from tqdm import tqdm  # Slow to import, and only a terminal shows it.

    return iter(tqdm(records, total=total, unit=" descriptions", leave=False))


def _date(text: str) -> datetime:
    if date := parse_time(text):
        return date
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-01-31")
