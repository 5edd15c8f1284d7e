"""The addresses of projects, and what they say of the forge."""

import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from desclint.policy.conventions import FORGEJO, FORGES, Conventions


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


def with_host(name: str) -> Address | None:
    """Read a project's URL, or HOST/OWNER/NAME. Return None for a name that has no host."""
    first, *rest = name.split("/")
    is_bare_host = len(rest) > 1 and re.fullmatch(r"[\w-]+(\.[\w-]+)+(:\d+)?|[\w-]+:\d+", first)
    address = parse_address(f"https://{name}" if is_bare_host else name)
    return address._replace(path=address.path.partition("/-/")[0]) if address else None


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
