"""A GitLab on loopback: the documented behaviour of the endpoints that desclint uses."""

import io
import tarfile
from urllib.parse import unquote

from fake_server import OPENED, FakeForge, listing

NOT_FOUND = 404, {"message": "404 Not found"}
UNAUTHORIZED = 401, {"message": "401 Unauthorized"}
BOT = "project_12_bot_4fa1c0de"
USERS = {"maintainer": 1, "contributor": 2, "reporter": 3}
ACCESS_LEVELS = {"1": 30, "3": 20}


class FakeGitLab(FakeForge):
    name = "gitlab"
    repository = "acme/web/shop"
    template_path = ".gitlab/merge_request_templates/Default.md"
    job_token = "j0b-t0ken-for-tests"

    def __init__(self):
        super().__init__()
        self.pulls, self.diffs, self.notes = {}, {}, []
        self.settings = {"id": 12, "default_branch": "main"}
        self.inherited = {}  # the templates of its groups, by name
        self.prefix = "/api/v4"
        self.environment = {"GITLAB_HOST": self.url, "GITLAB_TOKEN": self.token}

    def open(self, body, files=("change.txt",), branch="retry", by_maintainer=False, **fields):
        number, author = len(self.pulls) + 1, "maintainer" if by_maintainer else "contributor"
        self.diffs[number] = [
            {"old_path": path, "new_path": path, "diff": "@@ -0,0 +1 @@\n+new\n"} for path in files
        ]
        self.pulls[number] = {
            "iid": number,
            "title": "Retry uploads",
            "description": body,
            "state": "opened",
            "draft": False,
            "author": {"id": USERS[author], "username": author},
            "labels": [],
            "target_branch": "main",
            "source_branch": branch,
            "source_project_id": 12 if by_maintainer else 13,
            "sha": "abc123",
            "changes_count": str(len(files)),
            "created_at": OPENED,
            **fields,
        }
        return number

    def edit(self, number, body):
        self.pulls[number]["description"] = body

    def close(self, number):
        self.pulls[number]["state"] = "closed"

    def merge(self, number):
        self.pulls[number].update(state="merged", merged_at=OPENED)

    def link(self, number):
        return f"{self.url}/{self.repository}/-/merge_requests/{number}"

    def say(self, _, text, author="contributor"):
        identifier = max((note["id"] for note in self.notes), default=0) + 1
        self.notes.append({"id": identifier, "body": text, "author": {"username": author}})
        return self.notes[-1]

    def thread(self, _):
        return [note["body"] for note in self.notes]

    def labels(self, number):
        return self.pulls[number]["labels"]

    def job(self, number):
        pull = self.pulls[number]
        body = pull["description"] or ""
        about = {
            "IID": str(number),
            "PROJECT_ID": "12",
            "PROJECT_PATH": self.repository,
            "TITLE": pull["title"],
            "TARGET_BRANCH_NAME": "main",
            "DESCRIPTION": body[:2700],
            "DESCRIPTION_IS_TRUNCATED": str(len(body) > 2700).lower(),
        }
        return {
            "CI_API_V4_URL": self.url + self.prefix,
            "CI_JOB_TOKEN": self.job_token,
            "CI_PIPELINE_SOURCE": "merge_request_event",
            "CI_PROJECT_ID": "12",
            "CI_JOB_RETRY_COUNT": "0",
            "CI_DEFAULT_BRANCH": "main",
            **{f"CI_MERGE_REQUEST_{name}": value for name, value in about.items()},
        }

    def answer(self, request, payload):
        if not request.path.startswith(f"{self.prefix}/"):
            return 404, {"error": "404 Not Found"}
        route = [
            request.method,
            *map(unquote, request.path.removeprefix(self.prefix).split("/")[1:]),
        ]
        if not self._admits(request.headers, route):
            return UNAUTHORIZED
        match route:
            case ["GET", "user"]:
                return 200, {"username": BOT}
            case ["GET", "groups", group, "projects"] if group.startswith("acme"):
                projects = self.projects_in(group, "path_with_namespace")
                assert request.query["include_subgroups"] == "true"
                return _page(projects, request)
            case ["GET", "users", user, "projects"] if user in USERS:
                return _page(self.projects_in(user, "path_with_namespace"), request)
            case ["GET", "projects", "contributor/shop"]:
                return 200, {"id": 13}
            case [method, "projects", project, *rest]:
                project = self.repository if project == "12" else project
                if (project, None) not in self.trees:
                    return 404, {"message": "404 Project Not Found"}
                return self._project(project, [method, *rest], request, payload)
        return NOT_FOUND

    def _admits(self, headers, route):
        if headers["JOB-TOKEN"] != self.job_token:
            bearer = headers["Authorization"] == f"Bearer {self.token}"
            return bearer or headers["PRIVATE-TOKEN"] == self.token
        match route[:1] + route[3:]:
            case ["GET", "merge_requests", *rest]:
                return rest[1:] in ([], ["notes"])
            case ["GET", "repository", "files" | "archive.tar", *_]:
                return True
        return False

    def _project(self, project, route, request, payload):
        match route:
            case ["GET"]:
                return 200, self.settings
            case ["GET", "members", "all", user] if user in ACCESS_LEVELS:
                return 200, {"access_level": ACCESS_LEVELS[user]}
            case ["GET", "templates", "merge_requests"]:
                return _page([{"key": name, "name": name} for name in self.inherited], request)
            case ["GET", "templates", "merge_requests", name] if name in self.inherited:
                return 200, {"name": name, "content": self.inherited[name]}
            case ["GET", "repository", *rest]:
                return self._repository(project, rest, request)
            case ["GET", "merge_requests"]:
                query = request.query
                found = [
                    {key: value for key, value in pull.items() if key != "changes_count"}
                    for pull in self.pulls.values()
                    if pull["state"] == query["state"]
                    and query.get("source_branch") in (None, pull["source_branch"])
                ]
                return _page(found, request)
            case [method, "merge_requests", number, *rest] if int(number) in self.pulls:
                return self._merge_request(int(number), [method, *rest], request, payload)
        return NOT_FOUND

    def _merge_request(self, number, route, request, payload):
        pull = self.pulls[number]
        match route:
            case ["GET"]:
                return 200, pull
            case ["PUT"]:
                kept = [name for name in pull["labels"] if name != payload.get("remove_labels")]
                pull["labels"] = [*kept, *filter(None, [payload.get("add_labels")])]
                return 200, pull
            case ["GET", "diffs"] if int(request.query.get("per_page", 20)) > 30:
                return 500, {"message": "500 Internal Server Error"}  # as some releases do
            case ["GET", "diffs"]:
                return _page(self.diffs[number], request)
            case ["GET", "notes"]:
                return _page(self.notes, request)
            case ["POST", "notes"]:
                return 201, self.say(number, payload["body"], BOT)
            case ["PUT" | "DELETE" as method, "notes", identifier]:
                [note] = [note for note in self.notes if note["id"] == int(identifier)]
                if method == "PUT":
                    note["body"] = payload["body"]
                    return 200, note
                self.notes.remove(note)
                return 204, None
        return NOT_FOUND

    def _repository(self, project, route, request):
        query = request.query
        ref = query.get("ref") or query.get("sha") or query["ref_name"]
        tree = self.trees.get((project, None if ref in ("main", "HEAD") else ref))
        if tree is None:
            return 404, {"message": "404 Commit Not Found"}
        path = query.get("path", "")
        match route:
            case ["files", name, "raw"]:
                absent = 404, {"message": "404 File Not Found"}
                return (200, tree[name].encode()) if name in tree else absent
            case ["tree"] if entries := listing(tree, path):
                kinds = [{"name": n, "type": "tree" if d else "blob"} for n, d in entries.items()]
                return _page(kinds, request)
            case ["archive.tar"] if listing(tree, path):
                return 200, _archive(name for name in tree if name.startswith(f"{path}/"))
            case ["commits"]:
                changes = self.history.get(path, [])
                return 200, [
                    {"id": c, "parent_ids": [p], "committed_date": t} for c, p, t in changes
                ]
        return NOT_FOUND


def _page(items, request):
    size = min(int(request.query.get("per_page", 20)), 100)
    page = int(request.query.get("page", 1))
    following = page + 1 if page * size < len(items) else ""
    return 200, items[(page - 1) * size : page * size], {"X-Next-Page": following}


def _archive(names):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for name in names:
            archive.addfile(tarfile.TarInfo(f"shop-main/{name}"))
    return data.getvalue()
