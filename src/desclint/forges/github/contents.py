"""A repository's files, by the contents API that GitHub and Gitea share."""

import base64
import posixpath
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, urlencode

from desclint.errors import ForgeError, UnreadableError
from desclint.forges.client import field, unless_refused
from desclint.forges.files import Commit, RemoteFolder, checked_name
from desclint.sources.history import parse_time

_LISTING_LIMIT = 1000


class Contents(RemoteFolder):
    def other(self, project: str, ref: str | None = None) -> "Contents":
        return Contents(self._client.remembering(), self.conventions, checked_name(project), ref)

    def kind(self, path: str) -> bool | None:
        kind = super().kind(path)
        if kind is not None or len(self.entries(posixpath.dirname(path))) < _LISTING_LIMIT:
            return kind
        with unless_refused(404):  # The listing was cut short, so ask for the name itself.
            return isinstance(self._get(path), list)
        return None

    def commits(self, path: str) -> Iterator[Commit]:
        query = urlencode({"path": path, **({"sha": self._ref} if self._ref else {})})
        for item in self._client.pages(f"/repos/{self.project}/commits?{query}"):
            parent = next((field(parent, "sha") for parent in item.get("parents") or ()), None)
            time = parse_time(field(item, "commit", "committer", "date"))
            yield Commit(parent, time)

    def _download(self, path: str) -> bytes:
        file = self._get(path)
        if not isinstance(file, dict) or file.get("type", "file") != "file":
            raise UnreadableError(f"{self.label(path)} is a link that leads to no file.")
        if file.get("encoding") == "none":  # GitHub's way to say that it is over 1 MB
            raise UnreadableError(f"{self.label(path)} is too large.")
        try:
            return base64.b64decode(file["content"])
        except (KeyError, TypeError, ValueError):
            raise self._client.unexpected(self.label(path)) from None

    def _list(self, folder: str) -> dict[str, bool]:
        try:
            return {entry["name"]: entry["type"] == "dir" for entry in self._get(folder)}
        except (KeyError, TypeError):
            raise self._client.unexpected(self.label(folder).rstrip(":")) from None
        except ForgeError as error:
            raise self._doubting_ref(error) from None

    def _get(self, path: str) -> Any:
        url = f"/repos/{self.project}/contents/{quote(path)}".rstrip("/")
        query = f"?{urlencode({'ref': self._ref})}" if self._ref else ""
        return self._client.request("GET", url + query)


class OwnersContents(Contents):
    """The owner's .github repository, which most owners don't have."""

    def _list(self, folder: str) -> dict[str, bool]:
        try:
            return super()._list(folder)
        except ForgeError as error:
            if folder or not error.is_refusal:
                raise
            advice = f"If {self.project} is internal or private, give a token that may read it."
            if error.status != 404:
                raise error.advising(advice) from None
            self.blind_spot = f"The owner's .github repository is absent or out of reach. {advice}"
            return {}
