"""Gitea and Forgejo, where they differ from GitHub. Tokens are found as tea finds them."""

import os
from collections.abc import Iterator, Sequence

from desclint.errors import DesclintError
from desclint.forges.base import Pull
from desclint.forges.client import Client, Dialect, Json, field, unless_refused
from desclint.forges.github.contents import Contents
from desclint.forges.github.forge import GitHub
from desclint.forges.logins import Login, configuration_of, login_for, token_in
from desclint.policy.conventions import FORGEJO, GITEA, Conventions
from desclint.sources.addresses import Address, parse_address, site_in


def dialect_for(conventions: Conventions, api: str) -> Dialect:
    site = api.removesuffix("/api/v1")
    advice = f"Set GITEA_TOKEN with GITEA_INSTANCE_URL={site}, or run `tea login add`."
    return Dialect(conventions.title, advice, page_size="limit=50")


class Gitea(GitHub):
    needed_to_write = "It needs a token that may write to issues, which a fork's job does not get."
    _merged_query = "state=closed&sort=recentupdate"

    def open_pull(self, branch: str, sources: Sequence[str]) -> int | None:
        owners = {part.lower() for source in sources for part in source.split("/")[-2:-1]}
        for item in self.client.pages(f"{self._pulls}?state=open"):  # No filter by head.
            owner = str(field(item, "head", "repo", "owner", "login")).lower()
            pull = self.read_pull(item)
            if pull and pull.facts.head == branch and owner in owners:
                return pull.number
        return None

    def repositories(self, ref: str | None = None) -> list[Contents]:
        # Forgejo looks for templates in more places. Its version reads like 9.0+gitea-1.22.
        is_forgejo = "+gitea" in str(self.client.remembering().ask("/version").get("version"))
        return [
            Contents(self.client, FORGEJO if is_forgejo else self.conventions, self.project, ref)
        ]

    def set_label(self, pull: Pull, name: str, wanted: bool) -> None:
        """Labels go by id, and an unknown one would be ignored in silence."""
        labels = f"{self._path}/issues/{pull.number}/labels"
        if wanted:
            self.client.request("POST", labels, {"labels": [self._found_or_made(name)]})
        elif identifier := self._label_in(labels, name):
            self.client.delete(f"{labels}/{identifier}")

    def _label_in(self, path: str, name: str) -> object:
        found = (i for i in self.client.pages(path) if str(i.get("name")).lower() == name.lower())
        return field(next(found, None), "id")

    def _found_or_made(self, name: str) -> object:
        identifier = self._label_in(f"{self._path}/labels", name)
        with unless_refused():  # The owner may be a user.
            owners = f"/orgs/{self.project.partition('/')[0]}/labels"
            identifier = identifier or self._label_in(owners, name)
        if identifier is None:
            new = {"name": name, "color": "#ededed"}
            identifier = field(self.client.request("POST", f"{self._path}/labels", new), "id")
        return identifier

    def _look_up_commit(self, commit: str) -> None:
        """Files cannot be read at an abbreviated commit."""
        self.client.request("GET", f"{self._path}/git/commits/{commit}?stat=false&files=false")

    def _bot_among(self, authors: list[str]) -> str | None:
        return next(filter(self.conventions.is_token_bot, authors), None)

    def _in_github_shape(self, item: Json) -> Json:
        """Once a branch is deleted, `ref` becomes refs/pull/N/head, and `label` has its name."""
        label = field(item, "head", "label")
        return {**item, "head": {**item["head"], "ref": label}} if label else item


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
