"""A GitLab project's files.

A job's token may not list a tree. It can read a file by its name, where GitLab's 404 says what it
did not find, and it can download a folder as an archive.
"""

import io
import posixpath
import re
import tarfile
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from urllib.parse import quote, urlencode

from desclint.document.origin import Origin
from desclint.errors import ForgeError, RateLimitError
from desclint.forges.client import Client, Json, field, unless_refused
from desclint.forges.files import Commit, RemoteFolder, checked_name
from desclint.policy.conventions import GITHUB, GITLAB
from desclint.sources.history import parse_time
from desclint.sources.repository import PRESET

JOB_TOKEN_HEADER = ("JOB-TOKEN", "")


def path_of(project: str) -> str:
    return f"/projects/{quote(project, safe='')}"


def has_job_token(client: Client) -> bool:
    return client.dialect.token_header == JOB_TOKEN_HEADER


class Contents(RemoteFolder):
    def __init__(
        self,
        client: Client,
        project: str,
        ref: str | None = None,
        path: str | None = None,
        default_branch: str | None = None,
    ) -> None:
        super().__init__(client, GITLAB, project, ref)
        self._path = path or path_of(project)
        self._default_branch = default_branch
        self._fetch = cache(self._fetch_again)

    def other(self, project: str, ref: str | None = None) -> "Contents":
        return Contents(self._client.remembering(), checked_name(project, nested=True), ref)

    def entries(self, folder: str) -> Mapping[str, bool]:
        if self._may_list:
            return super().entries(folder)
        if folder not in self._listings:
            # The root and docs/ can be huge, and a template there is asked for by name.
            is_small = folder.strip("/.") not in ("", "docs")
            self._listings[folder] = self._unpack(folder) if is_small else {}
        return self._listings[folder]

    def kind(self, path: str) -> bool | None:
        if path == PRESET:
            return False if self._preset else None
        if self._may_list:
            return super().kind(path)
        self.wanted.add(path)
        if self._fetch(path) is not None:
            return False
        may_be_folder = not posixpath.splitext(path)[1]
        return True if may_be_folder and self.entries(path) else None

    def commits(self, path: str) -> Iterator[Commit]:
        query = urlencode({"path": path, "ref_name": self._revision, "first_parent": "true"})
        for item in self._client.pages(f"{self._path}/repository/commits?{query}"):
            parent = next(iter(item.get("parent_ids") or ()), None)
            yield Commit(parent, parse_time(item.get("committed_date")))

    @cached_property
    def _settings(self) -> Json:
        return {} if has_job_token(self._client) else self._client.ask(self._path)

    @property
    def _preset(self) -> str:
        return str(self._settings.get("merge_requests_template") or "").strip()

    @property
    def _revision(self) -> str:
        return self._ref or self._default_branch or self._settings.get("default_branch") or "HEAD"

    @cached_property
    def _may_list(self) -> bool:
        if not has_job_token(self._client):
            with unless_refused():
                self._listings[""] = self._list("")
        return "" in self._listings

    def _list(self, folder: str) -> dict[str, bool]:
        query = urlencode({"path": folder, "ref": self._revision})
        entries = self._client.pages(f"{self._path}/repository/tree?{query}")
        return {str(entry.get("name")): entry.get("type") == "tree" for entry in entries}

    def _download(self, path: str) -> bytes:
        data = self._preset.encode(errors="replace") if path == PRESET else self._fetch(path)
        if data is None:
            raise ForgeError(f"GitLab lists {self.label(path)}, but did not find it.")
        return data

    def _fetch_again(self, path: str) -> bytes | None:
        query = urlencode({"ref": self._revision})
        url = f"{self._path}/repository/files/{quote(path, safe='')}/raw?{query}"
        try:
            return self._client.download(url)
        except ForgeError as error:
            if error.status == 404 and re.fullmatch("404 (File )?Not Found", error.said):
                return None
            raise self._doubting_ref(error) from None

    def _doubting_ref(self, error: ForgeError) -> ForgeError:
        if self._ref and error.said == "404 Commit Not Found":  # So no token would help.
            cause = f"GitLab found no such branch, tag or commit in {self.project}."
            error = ForgeError(cause, error.status, error.said)
        return super()._doubting_ref(error)

    def _unpack(self, folder: str) -> dict[str, bool]:
        query = urlencode({"sha": self._revision, "path": folder})
        try:
            data = self._client.download(f"{self._path}/repository/archive.tar?{query}")
            with tarfile.open(fileobj=io.BytesIO(data)) as archive:
                members = {item.name.partition("/")[2]: item.isdir() for item in archive}
        except RateLimitError:
            raise
        except (ForgeError, tarfile.TarError):  # Also the answer for a folder that isn't there.
            if folder in GITHUB.template_folders:  # Only a stand-in is looked for there.
                return {}
            self.blind_spot = (
                f"{folder} is absent, or GitLab would not list it, so only Default.md was looked "
                "for. With GITLAB_TOKEN, desclint sees the other templates and the project's own."
            )
            return {}
        return {
            posixpath.basename(path): is_folder
            for path, is_folder in members.items()
            if posixpath.dirname(path) == folder
        }


class Inherited(Contents):
    """The templates that GitLab offers a project, which include its groups' and the instance's."""

    def entries(self, folder: str) -> Mapping[str, bool]:
        return dict.fromkeys(self._keys, False) if folder in GITLAB.template_folders else {}

    def kind(self, path: str) -> bool | None:
        folder, name = posixpath.split(path)
        return super().kind(path) if path == PRESET else self.entries(folder).get(name)

    def origin(self, path: str) -> Origin:
        label = (
            f"{self.project}:{posixpath.basename(path)}{'' if path == PRESET else ' (inherited)'}"
        )
        return Origin(label, path, self.project)

    def commits(self, path: str) -> Iterator[Commit]:
        return iter(())

    @cached_property
    def _keys(self) -> dict[str, str]:
        if has_job_token(self._client):
            return {}
        try:
            listed = list(self._client.pages(f"{self._path}/templates/merge_requests"))
        except ForgeError as error:
            if error.status != 404 or "project" in error.said.lower():
                raise
            return {}
        return {f"{item.get('name')}.md": str(item.get("key")) for item in listed}

    def _fetch_again(self, path: str) -> bytes | None:
        key = quote(self._keys[posixpath.basename(path)], safe="")
        reply = self._client.request("GET", f"{self._path}/templates/merge_requests/{key}")
        text = field(reply, "content")
        return text.encode(errors="replace") if isinstance(text, str) else None
