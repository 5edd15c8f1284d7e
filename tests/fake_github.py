"""A GitHub on loopback: the documented behaviour of the endpoints that desclint uses."""

import base64
import re
from urllib.parse import unquote, urlencode

from fake_server import OPENED, FakeForge, actions_job, listing

NOT_FOUND = 404, {"message": "Not Found"}
FORBIDDEN = 403, {"message": "Resource not accessible by integration"}
ACTIONS_BOT = "github-actions[bot]"


class FakeGitHub(FakeForge):
    name = "github"
    repository = "acme/shop"
    template_path = ".github/pull_request_template.md"

    def __init__(self, tls=None):
        super().__init__(tls)
        self.pulls, self.files, self.comments, self.commits = {}, {}, [], []
        self.pulls_in = {}  # by repository, for others than `repository`: a list of pull requests
        self.organisations = {"acme"}
        self.read_only = False
        self.login, self.is_user = ACTIONS_BOT, False
        self.old_name = None
        self.prefix = ""
        self.permissions = {"maintainer": "write", "contributor": "read"}
        self.environment = {"GITHUB_API_URL": self.url, "GITHUB_TOKEN": self.token}

    def add_pull(self, body, number=7, author="contributor", labels=(), files=(), **fields):
        self.files[number] = [{"filename": f} if isinstance(f, str) else f for f in files]
        self.pulls[number] = {
            "number": number,
            "title": "Retry uploads",
            "body": body,
            "state": "open",
            "draft": False,
            "user": {"login": author},
            "labels": [{"name": name} for name in labels],
            "base": {"ref": "main"},
            "head": {"ref": "retry", "sha": "abc123", "label": "acme:retry"},
            "changed_files": len(files),
            "additions": len(files),
            "deletions": 0,
            "created_at": OPENED,
            **fields,
        }
        return self.pulls[number]

    def open(self, body, files=("change.txt",), branch="retry", by_maintainer=False):
        author = "maintainer" if by_maintainer else "contributor"
        head = {"ref": branch, "sha": "abc123", "label": f"{author}:{branch}"}
        return self.add_pull(body, len(self.pulls) + 1, author, (), files, head=head)["number"]

    def edit(self, number, body):
        self.pulls[number]["body"] = body

    def close(self, number):
        self.pulls[number]["state"] = "closed"

    def merge(self, number):
        self.pulls[number].update(state="closed", merged_at=OPENED)

    def link(self, number):
        return f"https://github.com/{self.repository}/pull/{number}"

    def say(self, _, text):
        self.add_comment(text, "contributor")

    def thread(self, _):
        return [comment["body"] for comment in self.comments]

    def labels(self, number):
        return [label["name"] for label in self.pulls[number]["labels"]]

    def job(self, number):
        return actions_job(self.url, self.token, self.repository, self.pulls[number])

    def add_comment(self, body, author):
        identifier = max((comment["id"] for comment in self.comments), default=0) + 1
        self.comments.append({"id": identifier, "body": body, "user": author and {"login": author}})
        return self.comments[-1]

    @property
    def writes(self):
        return [request.method for request in self.seen(r"^(?!GET)\w+ .*/issues/")]

    def answer(self, request, payload):
        if request.authorization not in (None, f"Bearer {self.token}"):
            return 401, {"message": "Bad credentials"}
        if not request.path.startswith(self.prefix) or request.path.endswith("/"):
            return NOT_FOUND
        path = request.path.removeprefix(self.prefix)
        if self.old_name and path.startswith(f"/repos/{self.old_name}/"):
            moved = request.target.replace(f"/repos/{self.old_name}", "/repositories/1")
            return 301 if request.method == "GET" else 307, {}, {"Location": self.url + moved}
        return self._route(
            path.replace("/repositories/1", f"/repos/{self.repository}"), request, payload
        )

    def _route(self, path, request, payload):
        if path == "/user":
            return (200, {"login": self.login}) if self.is_user else FORBIDDEN
        if path == "/graphql":
            return 200, {"data": {"viewer": {"login": self.login}}}
        if listed := re.fullmatch(r"/(orgs|users)/([^/]+)/repos", path):
            projects = self.projects_in(listed[2], "full_name")
            exists = listed[2] in self.organisations or (projects and listed[1] == "users")
            return self._page(projects, request) if exists else NOT_FOUND
        other = re.fullmatch(r"/repos/(.+)/(pulls|commits)", path)
        if other and other[1] != self.repository and (other[1], None) in self.trees:
            items = self.pulls_in.get(other[1], []) if other[2] == "pulls" else []
            return self._page(items, request)
        if contents := re.fullmatch(r"/repos/([^/]+/[^/]+)/contents/?(.*)", path):
            return self._contents(contents[1], unquote(contents[2]), request.query.get("ref"))
        if request.method != "GET" and self.read_only:
            return *FORBIDDEN, {"X-Accepted-GitHub-Permissions": "pull_requests=write"}
        return self._own(path, request, payload)

    def _own(self, path, request, payload):
        match [request.method, *path.removeprefix(f"/repos/{self.repository}/").split("/")]:
            case ["GET", "pulls"]:
                return self._page(self._list_pulls(request.query), request)
            case ["GET", "pulls", number] if int(number) in self.pulls:
                return 200, self.pulls[int(number)]
            case ["GET", "pulls", number, "files"]:
                return self._page(self.files[int(number)][:3000], request)
            case ["GET", "commits"]:
                return 200, self._commits(request.query["path"])
            case ["GET", "collaborators", login, "permission"] if login in self.permissions:
                return 200, {"permission": self.permissions[login]}
            case [method, "issues", *rest]:
                return self._issues(method, rest, request, payload)
        return NOT_FOUND

    def _issues(self, method, rest, request, payload):
        match [method, *rest]:
            case ["GET", _, "comments"]:
                return self._page(self.comments, request)
            case ["POST", _, "comments"]:
                return 201, self.add_comment(payload["body"], self.login)
            case ["PATCH" | "DELETE", "comments", identifier]:
                [comment] = [c for c in self.comments if c["id"] == int(identifier)]
                if method == "PATCH":
                    comment["body"] = payload["body"]
                    return 200, comment
                self.comments.remove(comment)
                return 204, None
            case ["POST", number, "labels"]:
                self.pulls[int(number)]["labels"] += [{"name": n} for n in payload["labels"]]
                return 200, self.pulls[int(number)]["labels"]
            case ["DELETE", number, "labels", name]:
                labels = self.pulls[int(number)]["labels"]
                if {"name": unquote(name)} in labels:
                    labels.remove({"name": unquote(name)})
                    return 200, labels
        return NOT_FOUND

    def _commits(self, path):
        changes = [(None, None, date) for date in self.commits] or self.history.get(path, [])
        return [
            {"sha": sha, "parents": [{"sha": parent}], "commit": {"committer": {"date": date}}}
            for sha, parent, date in changes
        ]

    def _list_pulls(self, query):
        counts = ("changed_files", "additions", "deletions")
        return [
            {key: value for key, value in pull.items() if key not in counts}
            for pull in self.pulls.values()
            if pull["state"] == query.get("state", "open")
            and query.get("head") in (None, pull["head"]["label"])
        ]

    def _contents(self, repository, path, ref):
        tree = self.trees.get((repository, ref), {})
        if path in tree:
            content = base64.encodebytes(tree[path].encode()).decode()
            return 200, {"type": "file", "encoding": "base64", "content": content}
        entries = [
            {"name": n, "type": "dir" if is_folder else "file"}
            for n, is_folder in listing(tree, path).items()
        ]
        return (200, entries[:1000]) if entries else NOT_FOUND

    def _page(self, items, request):
        size = min(int(request.query.get("per_page", 30)), 100)
        page = int(request.query.get("page", 1))
        following = f"{self.url}{request.path}?{urlencode({**request.query, 'page': page + 1})}"
        headers = {"Link": f'<{following}>; rel="next"'} if page * size < len(items) else {}
        return 200, items[(page - 1) * size : page * size], headers
