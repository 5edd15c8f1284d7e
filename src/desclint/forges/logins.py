"""Tokens, each bound to its host: a stranger's link can name any host, and must earn it none."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_config_dir

from desclint.errors import UnreadableError
from desclint.sources.addresses import Address
from desclint.sources.programs import output_of

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


class Login(NamedTuple):
    site: Address  # the root of the forge's pages
    token: str | None = None
    kind: str = ""  # of the token, where a forge has several
    ssh_host: str = ""
    variable: str = ""  # that the token came from

    def serves(self, address: Address) -> bool:
        by_ssh = address.scheme == "ssh" and address.host == self.ssh_host.partition(":")[0]
        return not address.host or by_ssh or address.is_on(self.site)


def login_for(address: Address, logins: Iterable[Login]) -> Login | None:
    """Prefer one that has a token. An address with no host means that of the first login."""
    tokenless = None
    for login in logins:
        if login.serves(address):
            login = login._replace(site=reached_by(login.site, address))
            if login.token:
                return login
            tokenless = tokenless or login
            address = address if address.host else login.site
    return tokenless


def reached_by(site: Address, link: Address) -> Address:
    """A link with http:// must not send a token in the clear, unless it stays on this machine."""
    is_local = link.scheme == "http" and link.hostname in _LOOPBACK
    return site._replace(scheme="http") if is_local else site


def token_in(*variables: str) -> str | None:
    return next(filter(None, map(os.environ.get, variables)), None)


def token_from(*command: str, **settings: str) -> str | None:
    # gh and glab offer the token in these variables for whichever host they are asked about.
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_TOKEN")}
    return output_of(*command, environment=environment | settings)


def configuration_of(tool: str, first_choice: str | None = None) -> dict[str, Any]:
    """Return the config.yml that a tool keeps for the user, with every value as text."""
    usual = user_config_dir(tool, appauthor=False)
    # glab began with ~/.config on every system, and still reads it.
    older = usual if os.environ.get("XDG_CONFIG_HOME") else f"~/.config/{tool}"
    folders = [first_choice] if first_choice else [older, usual]
    # Unlike pathlib's, this expansion does not fail for an account that has no home.
    files = (Path(os.path.expanduser(name), "config.yml") for name in folders)  # noqa: PTH111
    file = next(filter(os.path.isfile, files), None)
    if file is None:
        return {}
    import yaml  # Slow to import.

    try:
        settings = yaml.load(file.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError:  # Its message would quote the file, which holds tokens.
        raise UnreadableError(f"{file} is not valid YAML.") from None
    return settings if isinstance(settings, dict) else {}
