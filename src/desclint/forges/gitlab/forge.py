"""GitLab as a Forge."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from urllib.parse import quote, urlencode

from desclint.errors import ForgeError
from desclint.forges.base import Forge, Pull
from desclint.forges.client import Client, Json, field, unless_refused
from desclint.forges.files import checked_name
from desclint.forges.gitlab.contents import Contents, Inherited, has_job_token, path_of
from desclint.policy.conventions import GITLAB

_DEVELOPER = 30  # the lowest role that may push
_INACTIVE = ("archived", "empty_repo", "forked_from_project", "mirror", "marked_for_deletion_on")
_DIFFS_PAGE = "per_page=30"  # Some servers answer 500 to more.


class GitLab(Forge):
    needed_to_write = "Set GITLAB_TOKEN to a token with the api scope and the Developer role."
    _merged_query = "state=merged&order_by=updated_at&sort=desc"
    _edit_method = "PUT"

    def __init__(
        self,
        client: Client,
        project: str,
        identifier: str | None = None,
        default_branch: str | None = None,
    ) -> None:
        super().__init__(client, checked_name(project, nested=True), GITLAB)
        self._path = path_of(identifier or project)
        self._pulls = f"{self._path}/merge_requests"
        self._default_branch = default_branch
        self._may_push = cache(self._look_up_member)
        self._diffs = lru_cache(1)(self._list_diffs)  # The files and the lines come from one list.

    def owners_projects(self) -> Iterator[str]:
        for item in self._list_projects(quote(self.project.rpartition("/")[0], safe="")):
            if not any(map(item.get, _INACTIVE)) and item.get("merge_requests_enabled", True):
                yield str(item.get("path_with_namespace"))

    def _list_projects(self, owner: str) -> Iterator[Json]:
        with unless_refused(404):  # It is no group.
            query = "include_subgroups=true&with_shared=false"
            yield from self.client.pages(f"/groups/{owner}/projects?{query}")
            return
        yield from self.client.pages(f"/users/{owner}/projects")

    def open_pull(self, branch: str, sources: Sequence[str]) -> int | None:
        # Another's fork can have a branch of the same name.
        ours = {self.client.ask(path_of(source)).get("id") for source in sources} - {None}
        query = urlencode({"state": "opened", "source_branch": branch})
        for item in self.client.pages(f"{self._pulls}?{query}"):
            pull = self.read_pull(item)
            if pull and (not ours or item.get("source_project_id") in ours):
                return pull.number
        return None

    def changed_files(self, pull: Pull) -> list[str] | None:
        if (diffs := self._diffs(pull.number, pull.head_commit, pull.file_count)) is None:
            return None
        paths = (diff.get(key) for diff in diffs for key in ("new_path", "old_path"))
        return [*dict.fromkeys(path for path in paths if isinstance(path, str))]

    def changed_lines(self, pull: Pull) -> int | None:
        diffs = self._diffs(pull.number, pull.head_commit, pull.file_count)
        if diffs is None or any(diff.get("too_large") or diff.get("collapsed") for diff in diffs):
            return None
        hunks = (str(diff.get("diff")).partition("@@")[2] for diff in diffs)
        return sum(text.count("\n+") + text.count("\n-") for text in hunks)

    def is_by_maintainer(self, pull: Pull) -> bool | None:
        if pull.author_id is None or has_job_token(self.client):
            return None
        return self._may_push(pull.author_id)

    def repositories(self, ref: str | None = None) -> list[Contents]:
        own = Contents(self.client, self.project, ref, self._path, self._default_branch)
        return [own, Inherited(self.client, self.project, path=self._path)]

    def keep_comment(self, pull: Pull, text: str | None) -> None:
        self._require_access_token()
        notes = f"{self._pulls}/{pull.number}/notes"
        # A line that starts with / would run as a quick action, with the token's rights. An
        # indented one would not, and the repaired description relies on that to stay unaltered.
        text = text and re.sub(r"(^|[\r\n])/", "\\1\u200b/", text)
        self._keep_comment_in(notes, notes, text)

    def _require_access_token(self) -> None:
        if has_job_token(self.client):
            raise ForgeError("CI_JOB_TOKEN may not write.", 403)

    def set_label(self, pull: Pull, name: str, wanted: bool) -> None:
        self._require_access_token()
        # GitLab minds the case of a label that is to be removed.
        spellings = {label.casefold(): label for label in pull.facts.labels or ()}
        change = {"add_labels" if wanted else "remove_labels": spellings.get(name.casefold(), name)}
        after = self.read_pull(self.client.request("PUT", f"{self._pulls}/{pull.number}", change))
        if after and after.has_label(name) == (not wanted):
            raise ForgeError("GitLab ignored the change.", 403)

    def _ours_among(self, comments: list[Json]) -> list[Json]:
        login = field(self.client.request("GET", "/user"), "username")
        return [note for note in comments if login and field(note, "author", "username") == login]

    def _look_up_member(self, user: int) -> bool | None:
        try:
            member = self.client.request("GET", f"{self._path}/members/all/{user}")
        except ForgeError as error:
            if not error.is_refusal:
                raise
            is_no_member = error.status == 404 and "project" not in error.said.lower()
            return False if is_no_member else None
        level = field(member, "access_level")
        return level >= _DEVELOPER if isinstance(level, int) else None

    def _list_diffs(self, number: int, _head: str | None, count: int | None) -> list[Json] | None:
        try:
            # A list of merge requests lacks the count, and only that tells of a diff that is cut.
            count = count or self.pull(number).file_count
            diffs = list(self.client.pages(f"{self._pulls}/{number}/diffs", _DIFFS_PAGE))
        except ForgeError as error:
            if error.is_refusal and has_job_token(self.client):
                return None
            raise
        # With neither a count nor a file, GitLab has not prepared the diff yet.
        return diffs if len(diffs) >= (1 if count is None else count) else None

    def _in_github_shape(self, item: Json) -> Json:
        count = re.fullmatch(r"([0-9]{1,9})(\+?)", str(item.get("changes_count")))
        shaped = {
            **{key: item.get(key) for key in ("title", "labels", "created_at", "updated_at")},
            "number": item.get("iid"),
            "html_url": item.get("web_url"),
            "draft": item.get("draft", item.get("work_in_progress")),
            "user": {"login": field(item, "author", "username"), "id": field(item, "author", "id")},
            "base": {"ref": item.get("target_branch")},
            "head": {"ref": item.get("source_branch"), "sha": item.get("sha")},
            "changed_files": int(count[1]) + len(count[2]) if count else None,  # "1000+" if cut
        }
        if item.get("state") == "merged":  # Imported ones have no time of merging.
            shaped["merged_at"] = item.get("merged_at") or item.get("updated_at")
        return {**shaped, "body": item["description"]} if "description" in item else shaped
