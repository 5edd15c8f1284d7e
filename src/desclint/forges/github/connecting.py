"""Which API serves a host, and which token goes there, as the GitHub CLI has it."""

import os
import re

from desclint.forges.client import Client
from desclint.forges.github.forge import DEFAULT_API, DIALECT, GitHub
from desclint.forges.logins import reached_by, token_from, token_in
from desclint.sources.addresses import Address, site_in

_PUBLIC = Address("https", "github.com")
_TOKENS = ("GH_TOKEN", "GITHUB_TOKEN")
_SERVER_TOKENS = ("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN")


def connect(address: Address) -> GitHub:
    if api := os.environ.get("GITHUB_API_URL"):
        host = re.sub(r"^\w+://(?:api\.)?|/.*", "", api)
        variables = _TOKENS if host == _PUBLIC.host else (*_TOKENS, *_SERVER_TOKENS)
        return GitHub(Client(api, token_in(*variables) or _stored(host), DIALECT), address.path)
    named = site_in("GH_HOST")
    if named and (not address.host or address.is_on(named)):
        site = named
    else:
        site = Address("https", address.host.removeprefix("www.") or _PUBLIC.host)
    if site.host == _PUBLIC.host:
        token = token_in(*_TOKENS) or _stored(site.host)
        return GitHub(Client(DEFAULT_API, token, DIALECT), address.path)
    if site.host.endswith(".ghe.com"):
        api, variables = f"https://api.{site.host}", _TOKENS
    else:
        api, variables = f"{reached_by(site, address).url}/api/v3", _SERVER_TOKENS
    # Neither variable says which host it is for, so GH_HOST has to.
    token = token_in(*variables) if site is named else None
    advice = f"Set {variables[0]} with GH_HOST={site.host}, or run `gh auth login`."
    client = Client(api, token or _stored(site.host), DIALECT._replace(how_to_log_in=advice))
    return GitHub(client, address.path)


def _stored(host: str) -> str | None:
    return token_from("gh", "auth", "token", "--hostname", host)
