"""GitHub as a Forge."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import islice
from urllib.parse import quote, urlencode

from desclint.document.origin import Origin
from desclint.errors import ForgeError
from desclint.forges import comments
from desclint.forges.client import Client, Dialect
from desclint.forges.comments import Comment
from desclint.forges.files import checked_name
from desclint.forges.github.contents import Contents, OwnersContents
from desclint.forges.protocol import Pull, Write
from desclint.forges.pulls import fetched, field, has_label, merged_among, pull_from_json
from desclint.policy.conventions import GITHUB, Conventions
from desclint.policy.pull_request import Fact
from desclint.sources.history import Record

DEFAULT_API = "https://api.github.com"
DIALECT = Dialect(
    "GitHub",
    how_to_log_in="Set GH_TOKEN, or run `gh auth login`.",
    headers={"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"},
    counts_pages=False,
)
MAX_LISTED_FILES = 3000
_ACTIONS_BOT = "github-actions[bot]"


class GitHub:
    def __init__(self, client: Client, project: str, conventions: Conventions = GITHUB) -> None:
        self.project = checked_name(project)
        self.conventions = conventions
        self._client = client
        self._path = f"/repos/{project}"
        self._permissions: dict[str, object] = {}

    def pull(self, number: int) -> Pull:
        return fetched(self, self._client, f"{self._path}/pulls/{number}")

    def open_pull(self, branch: str, sources: Sequence[str]) -> int | None:
        for owner in dict.fromkeys(source.partition("/")[0] for source in sources):
            query = urlencode({"state": "open", "head": f"{owner}:{branch}"})
            for item in self._client.pages(f"{self._path}/pulls?{query}"):
                if (pull := pull_from_json(self, item)) and pull.facts.head == branch:
                    return pull.number
        return None

    def changed_files(self, pull: Pull) -> list[str] | None:
        count = pull.file_count
        if count and count > MAX_LISTED_FILES:
            return None
        pages = self._client.pages(f"{self._path}/pulls/{pull.number}/files")
        try:
            files = list(islice(pages, MAX_LISTED_FILES))
        except ForgeError as error:
            if error.status == 422:  # The diff is too large.
                return None
            raise
        if len(files) < (count or 0) or len(files) == MAX_LISTED_FILES != count:
            return None
        names = (file.get(key) for file in files for key in ("filename", "previous_filename"))
        return [name for name in names if name and isinstance(name, str)]

    def changed_lines(self, pull: Pull) -> int | None:
        return self.pull(pull.number).facts.changed_lines  # A list of pull requests lacks them.

    def is_by_maintainer(self, pull: Pull) -> bool | None:
        """Go by permission: author_association misreports an organisation's private members."""
        if not (author := pull.facts.author):
            return None
        if author not in self._permissions:
            path = f"{self._path}/collaborators/{quote(author, safe='')}/permission"
            self._permissions[author] = self._client.ask(path).get("permission")
        permission = self._permissions[author]
        return None if permission is None else permission in ("owner", "admin", "write")

    def repositories(self, ref: str | None = None) -> list[Contents]:
        own = Contents(self._client, self.conventions, self.project, ref)
        shared = f"{self.project.partition('/')[0]}/.github"
        if self.project == shared:
            return [own]
        return [own, OwnersContents(self._client, self.conventions, shared)]

    def last_change(self, file: Origin) -> datetime | None:
        files = Contents(self._client, self.conventions, file.project or self.project)
        return next((commit.time for commit in files.commits(file.path)), None)

    def merged_pulls(self, since: datetime | None, needs: frozenset[Fact]) -> Iterator[Record]:
        closed = self._client.pages(f"{self._path}/pulls?state=closed&sort=updated&direction=desc")
        return merged_among(self, closed, since, needs)

    def plan_comment(self, pull: Pull, text: str | None) -> list[Write]:
        issues = f"{self._path}/issues"
        thread = comments.Thread(
            f"{issues}/{pull.number}/comments", f"{issues}/comments", "PATCH", self._ours_among
        )
        return comments.plan(self._client, thread, text)

    def plan_label(self, pull: Pull, name: str, wanted: bool) -> list[Write]:
        labels = f"{self._path}/issues/{pull.number}/labels"
        if has_label(pull, name) == wanted:
            return []
        if wanted:
            return [partial(self._client.request, "POST", labels, {"labels": [name]})]
        return [partial(self._client.delete, f"{labels}/{quote(name, safe='')}")]

    def needed_to_write(self, what: str) -> str:
        need = "It needs `pull-requests: write`, which a fork's token on pull_request never has."
        new = " Creating a label needs `issues: write` too, so grant that or create it yourself."
        return need + new if what == "label" else need

    def _ours_among(self, marked: list[Comment]) -> list[Comment]:
        authors = [str(field(comment, "user", "login")) for comment in marked]
        login = self._client.ask("/user").get("login") or self._bot_among(authors)
        return [comment for comment, name in zip(marked, authors, strict=True) if name == login]

    def _bot_among(self, authors: list[str]) -> str | None:
        """Say who we are, when the token may not read /user."""
        if all(name == _ACTIONS_BOT or not name.endswith("[bot]") for name in authors):
            return _ACTIONS_BOT
        url = self._client.api.removesuffix("/v3") + "/graphql"
        reply = self._client.ask(url, "POST", {"query": "{ viewer { login } }"})
        app = field(reply, "data", "viewer", "login")
        return f"{str(app).removesuffix('[bot]')}[bot]" if app else _ACTIONS_BOT
