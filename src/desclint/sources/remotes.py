"""A clone's remotes, as git has them: with `url.insteadOf` and included settings applied."""

import os
import re

from desclint.policy.conventions import Conventions
from desclint.sources import git
from desclint.sources.addresses import Address, forge_at, parse_address
from desclint.sources.programs import output_of

# In a fork's clone, pull requests live in the repository that it was forked from.
BASE_REMOTES = ("upstream", "github", "origin")
# The hosts that take SSH on port 443.
_SSH_ONLY = {"ssh.github.com": "github.com", "altssh.gitlab.com": "gitlab.com"}


def remotes_of(folder: str | os.PathLike[str]) -> list[tuple[str, Address]]:
    """Return each name with each of its addresses. The first is where pull requests go."""
    listing = git.ask("remote", "--verbose", folder=folder) or ""
    rows = re.findall(r"^(\S+)\t(.+) \((?:fetch|push)\)", listing, re.MULTILINE)
    names = [*BASE_REMOTES, *(name for name, _ in rows)]
    ordered = sorted(dict.fromkeys(rows), key=lambda row: names.index(row[0]))
    return [(name, address) for name, url in ordered if (address := parse_address(url))]


def base_remote(folder: str | os.PathLike[str]) -> tuple[Address, Conventions | None] | None:
    """Return where pull requests go, and which forge is known to be there."""
    address = next((address for _, address in remotes_of(folder)), None)
    return address and (address, forge_at(address) or forge_at(without_alias(address)))


def without_alias(address: Address) -> Address:
    """Return the host that ssh would connect to."""
    if address.scheme != "ssh" or not re.fullmatch(r"\w[\w.-]*", address.host):
        return address
    # With -G, ssh prints its settings for the host and connects to nothing.
    real = re.search(r"^hostname (\S+)", output_of("ssh", "-G", address.host) or "", re.MULTILINE)
    host = real[1].lower() if real else address.host
    if "." in address.host and re.fullmatch(r"[\d.]+|.*:.*", host):
        return address  # ssh only has its IP address, and the API's certificate is for the name.
    host = "github.com" if host.startswith("github.com-") else host
    return address._replace(host=_SSH_ONLY.get(host, host))
