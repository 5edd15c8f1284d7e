"""The addresses of projects, and what they say of the forge. It starts no process."""

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from desclint.policy.conventions import FORGEJO, FORGES, Conventions

# In a fork's clone, pull requests live in the repository that it was forked from.
BASE_REMOTES = ("upstream", "github", "origin")


class Address(NamedTuple):
    scheme: str  # http, https or ssh
    host: str  # with the web server's port, if that is unusual; empty for the forge's default
    path: str = ""

    @property
    def hostname(self) -> str:
        name, _, port = self.host.rpartition(":")
        return name if name and port.isdecimal() else self.host

    @property
    def url(self) -> str:
        scheme = "http" if self.scheme == "http" else "https"
        return f"{scheme}://{self.host}/{self.path}".rstrip("/")

    def is_on(self, site: "Address") -> bool:
        """SSH has a port of its own, so there the name alone decides."""
        return self.hostname == site.hostname if self.scheme == "ssh" else self.host == site.host


def parse_address(text: str) -> Address | None:
    """Read a URL, or git's HOST:PATH. Return None for anything else, such as a local path."""
    if "://" not in text:
        host, colon, path = text.partition(":")
        if not colon or "/" in host or len(host) < 2:
            return None
        text = f"ssh://{host}/{path}"
    try:
        url = urlsplit(text)
    except ValueError:
        return None
    host = url.netloc.rpartition("@")[2].lower()
    address = Address(url.scheme, host, url.path.strip("/").removesuffix(".git"))
    if not host:
        return None
    if usual_port := {"http": ":80", "https": ":443"}.get(url.scheme):
        return address._replace(host=host.removesuffix(usual_port))
    return address._replace(scheme="ssh", host=address.hostname)


def site_in(*variables: str) -> Address | None:
    """Return the host or URL in the first of these variables that is set."""
    text = next(filter(None, map(os.environ.get, variables)), "").strip()
    return parse_address(text if "://" in text else f"https://{text}") if text else None


def forge_at(address: Address) -> Conventions | None:
    """Return the forge that the environment, or else the host's name, says is there."""
    forges = (FORGEJO, *FORGES.values())
    for forge in forges:
        if any(site and address.is_on(site) for site in map(site_in, forge.host_variables)):
            return forge
    words = address.hostname.replace("-", ".").split(".")
    return next((forge for word in words for forge in forges if word in forge.host_words), None)


def forge_of_clone(root: Path) -> Conventions | None:
    """Read git's configuration directly, because running git would slow every local check."""
    urls: dict[str, str] = {}
    section = ""
    for line in map(str.strip, _configuration(root).splitlines()):
        key, _, value = line.partition("=")
        if line.startswith("["):
            section = line
        elif section.startswith('[remote "') and key.strip() == "url":
            urls.setdefault(section.split('"')[1], value.strip(' "'))
    addresses = (parse_address(urls.get(name, "")) for name in (*BASE_REMOTES, *urls))
    base = next(filter(None, addresses), None)
    return forge_at(base) if base else None


def _configuration(root: Path) -> str:
    folder = root / ".git"
    try:
        if folder.is_file():  # A linked work tree, or a submodule.
            folder = root / os.fsdecode(folder.read_bytes()).removeprefix("gitdir:").strip()
            folder = folder.parents[1] if (folder / "commondir").exists() else folder
        return (folder / "config").read_bytes().decode(errors="replace")
    except (OSError, ValueError):
        return ""
