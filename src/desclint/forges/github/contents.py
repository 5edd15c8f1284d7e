"""A repository's files, read through the API.

GitHub answers 404 for what we may not see as well as for what isn't there. So a file counts as
absent only if the listing of its folder, which did succeed, leaves it out.
"""

import base64
import posixpath
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from urllib.parse import quote, urlencode

from desclint.document.origin import Origin
from desclint.errors import UnreadableError
from desclint.forges.github.client import Client, unexpected
from desclint.forges.protocol import ForgeError
from desclint.sources.history import parse_time

_LISTING_LIMIT = 1000


class RemoteFolder:
    """A Repository on GitHub, at `ref` or else on its default branch."""

    def __init__(
        self, client: Client, name: str, ref: str | None = None, may_be_absent: bool = False
    ) -> None:
        self.name = name
        self.wanted: set[str] = set()  # the paths that were read or looked for
        self._client = client
        self._ref = ref
        self._may_be_absent = may_be_absent
        self._listings: dict[str, dict[str, bool]] = {}

    def entries(self, folder: str) -> Mapping[str, bool]:
        if folder not in self._listings:
            exists = not folder or (folder.strip("/.") != "" and self.kind(folder))
            self._listings[folder] = self._list(folder) if exists else {}
        return self._listings[folder]

    def kind(self, path: str) -> bool | None:
        self.wanted.add(path)
        folder, name = posixpath.split(path)
        listing = self.entries(folder)
        if name in listing or len(listing) < _LISTING_LIMIT:
            return listing.get(name)
        # The listing was cut short, so ask for the name itself.
        try:
            return isinstance(self._get(path), list)
        except ForgeError as error:
            if error.status == 404:
                return None
            raise

    def read(self, path: str, limit: int) -> bytes:
        path = posixpath.normpath(path)
        if self.kind(path) is None:
            raise UnreadableError(f"{self.label(path)} does not exist.")
        file = self._get(path)
        if not isinstance(file, dict) or file.get("type", "file") != "file":
            raise UnreadableError(f"{self.label(path)} is a folder or a broken link, not a file.")
        if file.get("encoding") == "none":  # GitHub's way to say that it is over 1 MB
            raise UnreadableError(f"{self.label(path)} is too large.")
        try:
            return base64.b64decode(file["content"])[:limit]
        except (KeyError, TypeError, ValueError):
            raise unexpected(self.label(path)) from None

    def origin(self, path: str) -> Origin:
        return Origin(self.label(path), path, self.name)

    def label(self, path: str) -> str:
        return f"{self.name}:{path}"

    def _list(self, folder: str) -> dict[str, bool]:
        try:
            return {entry["name"]: entry["type"] == "dir" for entry in self._get(folder)}
        except (KeyError, TypeError):
            raise unexpected(self.label(folder)) from None
        except ForgeError as error:
            if error.status == 404 and self._may_be_absent and not folder:
                return {}
            if error.status == 404 and self._ref:
                raise ForgeError(f'{error} Is the ref "{self._ref}" right?', 404) from None
            raise

    def _get(self, path: str) -> Any:
        url = f"/repos/{self.name}/contents/{quote(path)}".rstrip("/")
        query = f"?{urlencode({'ref': self._ref})}" if self._ref else ""
        return self._client.request("GET", url + query)


def last_change(client: Client, file: Origin) -> datetime | None:
    url = f"/repos/{file.project}/commits?{urlencode({'path': file.path, 'per_page': 1})}"
    commits = client.request("GET", url)
    try:
        return parse_time(commits[0]["commit"]["committer"]["date"]) if commits else None
    except (KeyError, TypeError):
        raise unexpected(url) from None
