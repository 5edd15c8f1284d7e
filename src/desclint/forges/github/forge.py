"""GitHub as a Forge."""

from collections.abc import Iterator, Sequence
from functools import cache
from urllib.parse import quote, urlencode

from desclint.forges.base import Forge, Pull
from desclint.forges.client import Client, Dialect, Json, field, unless_refused
from desclint.forges.files import checked_name
from desclint.forges.github.contents import Contents, OwnersContents
from desclint.policy.conventions import GITHUB, Conventions

DEFAULT_API = "https://api.github.com"
DIALECT = Dialect(
    "GitHub",
    how_to_log_in="Set GH_TOKEN, or run `gh auth login`.",
    headers={"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"},
    counts_pages=False,
)
MAX_LISTED_FILES = 3000
# Of GitHub's and Gitea's. A fork's pull requests mostly go to its parent, and a mirror has none.
_INACTIVE = ("archived", "disabled", "empty", "fork", "mirror", "mirror_url")
_ACTIONS_BOT = "github-actions[bot]"


class GitHub(Forge):
    needed_to_write = (
        "It needs `pull-requests: write`, which a fork's token on pull_request never has. "
        "Creating a label needs `issues: write` too."
    )
    _merged_query = "state=closed&sort=updated&direction=desc"
    _edit_method = "PATCH"

    def __init__(self, client: Client, project: str, conventions: Conventions = GITHUB) -> None:
        super().__init__(client, checked_name(project), conventions)
        self._path = f"/repos/{project}"
        self._pulls = f"{self._path}/pulls"
        self._ask_once = cache(client.ask)

    def owners_projects(self) -> Iterator[str]:
        for item in self._list_projects(self.project.partition("/")[0]):
            # GitHub counts the size late, so the time of the last push must agree.
            is_new = item.get("pushed_at", "") in (None, item.get("created_at"))
            is_idle = any(map(item.get, _INACTIVE)) or (is_new and item.get("size") == 0)
            if not is_idle and item.get("has_pull_requests", True):
                yield str(item.get("full_name"))

    def _list_projects(self, owner: str) -> Iterator[Json]:
        with unless_refused(404):  # It is no organisation.
            yield from self.client.pages(f"/orgs/{owner}/repos")
            return
        # Only the list of the token's own user has their private ones.
        is_own = str(self.client.ask("/user").get("login")).lower() == owner.lower()
        for item in self.client.pages("/user/repos" if is_own else f"/users/{owner}/repos"):
            if str(item.get("full_name")).lower().startswith(f"{owner.lower()}/"):
                yield item

    def open_pull(self, branch: str, sources: Sequence[str]) -> int | None:
        for owner in dict.fromkeys(source.partition("/")[0] for source in sources):
            query = urlencode({"state": "open", "head": f"{owner}:{branch}"})
            for item in self.client.pages(f"{self._pulls}?{query}"):
                if (pull := self.read_pull(item)) and pull.facts.head == branch:
                    return pull.number
        return None

    def changed_files(self, pull: Pull) -> list[str] | None:
        count = pull.file_count or 0
        if count <= MAX_LISTED_FILES:
            with unless_refused(422):  # The diff is too large.
                files = list(self.client.pages(f"{self._pulls}/{pull.number}/files"))
                if len(files) >= count and (count or len(files) < MAX_LISTED_FILES):
                    names = (f.get(key) for f in files for key in ("filename", "previous_filename"))
                    return [name for name in names if name and isinstance(name, str)]
        return None

    def changed_lines(self, pull: Pull) -> int | None:
        return self.pull(pull.number).facts.changed_lines  # A list of pull requests lacks them.

    def is_by_maintainer(self, pull: Pull) -> bool | None:
        """Go by permission: author_association misreports an organisation's private members."""
        author = quote(pull.facts.author or "", safe="")
        path = f"{self._path}/collaborators/{author}/permission"
        permission = self._ask_once(path).get("permission") if author else None
        return None if permission is None else permission in ("owner", "admin", "write")

    def repositories(self, ref: str | None = None) -> list[Contents]:
        own = Contents(self.client, self.conventions, self.project, ref)
        shared = f"{self.project.partition('/')[0]}/.github"
        owners = OwnersContents(self.client.remembering(), self.conventions, shared)
        return [own] if self.project == shared else [own, owners]

    def keep_comment(self, pull: Pull, text: str | None) -> None:
        issues = f"{self._path}/issues"
        self._keep_comment_in(f"{issues}/{pull.number}/comments", f"{issues}/comments", text)

    def set_label(self, pull: Pull, name: str, wanted: bool) -> None:
        labels = f"{self._path}/issues/{pull.number}/labels"
        if wanted:
            self.client.request("POST", labels, {"labels": [name]})
        else:
            self.client.delete(f"{labels}/{quote(name, safe='')}")

    def _ours_among(self, comments: list[Json]) -> list[Json]:
        authors = [str(field(comment, "user", "login")) for comment in comments]
        login = self.client.ask("/user").get("login") or self._bot_among(authors)
        return [comment for comment, name in zip(comments, authors, strict=True) if name == login]

    def _bot_among(self, authors: list[str]) -> str | None:
        """Say who we are, when the token may not read /user."""
        if all(name == _ACTIONS_BOT or not name.endswith("[bot]") for name in authors):
            return _ACTIONS_BOT
        url = self.client.api.removesuffix("/v3") + "/graphql"
        reply = self.client.ask(url, "POST", {"query": "{ viewer { login } }"})
        app = field(reply, "data", "viewer", "login")
        return f"{str(app).removesuffix('[bot]')}[bot]" if app else _ACTIONS_BOT
