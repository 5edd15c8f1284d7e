"""Gitea and Forgejo as a Forge."""

from collections.abc import Sequence
from functools import partial

from desclint.forges.base import Pull, Write
from desclint.forges.client import Dialect, Json, field, unless_refused
from desclint.forges.github.contents import Contents
from desclint.forges.github.forge import GitHub
from desclint.policy.conventions import FORGEJO, Conventions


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

    def plan_label(self, pull: Pull, name: str, wanted: bool) -> list[Write]:
        """Labels go by id, and an unknown one would be ignored in silence."""
        labels = f"{self._path}/issues/{pull.number}/labels"
        if pull.has_label(name) == wanted:
            return []
        if wanted:
            return [partial(self._add_label, labels, name)]
        identifier = self._label_in(labels, name)
        return [partial(self.client.delete, f"{labels}/{identifier}")] if identifier else []

    def _label_in(self, path: str, name: str) -> object:
        found = (i for i in self.client.pages(path) if str(i.get("name")).lower() == name.lower())
        return field(next(found, None), "id")

    def _add_label(self, labels: str, name: str) -> None:
        identifier = self._label_in(f"{self._path}/labels", name)
        with unless_refused():  # The owner may be a user.
            owners = f"/orgs/{self.project.partition('/')[0]}/labels"
            identifier = identifier or self._label_in(owners, name)
        if identifier is None:
            new = {"name": name, "color": "#ededed"}
            identifier = field(self.client.request("POST", f"{self._path}/labels", new), "id")
        self.client.request("POST", labels, {"labels": [identifier]})

    def _look_up_commit(self, commit: str) -> None:
        """Files cannot be read at an abbreviated commit."""
        self.client.request("GET", f"{self._path}/git/commits/{commit}?stat=false&files=false")

    def _bot_among(self, authors: list[str]) -> str | None:
        return next(filter(self.conventions.is_token_bot, authors), None)

    def _in_github_shape(self, item: Json) -> Json:
        """Once a branch is deleted, `ref` becomes refs/pull/N/head, and `label` has its name."""
        label = field(item, "head", "label")
        return {**item, "head": {**item["head"], "ref": label}} if label else item
