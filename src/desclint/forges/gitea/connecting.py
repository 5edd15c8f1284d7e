"""Which token goes to a Gitea or Forgejo host, as tea has it."""

import os
from collections.abc import Iterator

from desclint.errors import DesclintError
from desclint.forges.client import Client
from desclint.forges.gitea.forge import Gitea, dialect_for
from desclint.forges.logins import Login, configuration_of, login_for, token_in
from desclint.policy.conventions import GITEA, Conventions
from desclint.sources.addresses import Address, parse_address, site_in


def connect(address: Address, conventions: Conventions) -> Gitea:
    # A project has two parts, so any before them are the folder that the forge is served from.
    parts = address.path.split("/")
    folder, project = "/".join(parts[:-2]), "/".join(parts[-2:])
    login = login_for(address, logins()) or Login(address._replace(path=folder))
    if not login.site.host:
        raise DesclintError(
            f"nothing says which host {project} is on. "
            "Give its URL, set GITEA_INSTANCE_URL, or run `tea login add`."
        )
    api = f"{login.site.url}/api/v1"
    return Gitea(Client(api, login.token, dialect_for(conventions, api)), project, conventions)


def logins() -> Iterator[Login]:
    if site := site_in(*GITEA.host_variables):
        token = token_in("GITEA_TOKEN", "GITEA_SERVER_TOKEN")
        yield Login(site, token, ssh_host=os.environ.get("GITEA_INSTANCE_SSH_HOST", ""))
    if (api := site_in("GITHUB_API_URL")) and api.path.endswith("api/v1"):
        token = token_in("GH_TOKEN", "GITHUB_TOKEN") or (None if site else token_in("GITEA_TOKEN"))
        yield Login(api._replace(path=api.path.removesuffix("api/v1").rstrip("/")), token)
    stored = [item for item in configuration_of("tea").get("logins", ()) if isinstance(item, dict)]
    for item in sorted(stored, key=lambda item: item.get("default") != "true"):
        if site := parse_address(str(item.get("url"))):
            yield Login(site, str(item.get("token", "")), ssh_host=str(item.get("ssh_host", "")))
