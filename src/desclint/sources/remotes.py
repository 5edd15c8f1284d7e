"""A clone's remotes, as git has them: with `url.insteadOf` and included settings applied."""

import os
import re

from desclint.policy.conventions import Conventions
from desclint.sources import git
from desclint.sources.addresses import Address, forge_at, parse_address

# In a fork's clone, pull requests live in the repository that it was forked from.
BASE_REMOTES = ("upstream", "github", "origin")


def remotes_of(folder: str | os.PathLike[str]) -> list[tuple[str, Address]]:
    """Return each name with each of its addresses. The first is where pull requests go."""
    listing = git.ask("remote", "--verbose", folder=folder) or ""
    rows = re.findall(r"^(\S+)\t(.+) \((?:fetch|push)\)", listing, re.MULTILINE)
    names = [*BASE_REMOTES, *(name for name, _ in rows)]
    ordered = sorted(dict.fromkeys(rows), key=lambda row: names.index(row[0]))
    return [(name, address) for name, url in ordered if (address := parse_address(url))]


def forge_of_clone(folder: str) -> Conventions | None:
    return next((forge_at(address) for _, address in remotes_of(folder)), None)
