"""Whether a repository that a call names is the one checked out in a folder."""

import re

from desclint.sources import git


def is_remote_of(folder: str, repository: str) -> bool:
    """`repository` is OWNER/NAME, with or without a host, or a URL."""
    wanted = _segments(repository)
    listing = git.ask("-C", folder, "config", "--get-regexp", r"^remote\..*\.(push)?url$") or ""
    remotes = (_segments(line.partition(" ")[2]) for line in listing.splitlines())
    return len(wanted) > 1 and any(wanted in (remote, remote[1:]) for remote in remotes)


def _segments(address: str) -> list[str]:
    bare = re.sub(r"^[\w+]+://|(?:\.git)?/?$", "", address.lower())
    return re.split(r":\d+/|[:/]", re.sub(r"^[^/@]*@|^www\.", "", bare))
