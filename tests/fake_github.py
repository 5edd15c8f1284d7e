"""A GitHub on loopback: the documented behaviour of the endpoints that desclint uses."""

import base64
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

NOT_FOUND = 404, {"message": "Not Found"}
FORBIDDEN = 403, {"message": "Resource not accessible by integration"}
ACTIONS_BOT = "github-actions[bot]"


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    authorization: str | None
    target: str


class FakeGitHub:
    repository = "acme/shop"
    token = "t0ken-for-tests"

    def __init__(self):
        self.trees = {(self.repository, None): {"README.md": "A shop."}}
        self.pulls, self.files, self.comments, self.commits = {}, {}, [], []
        self.requests, self._faults = [], []
        self.read_only = False
        self.login, self.is_user = ACTIONS_BOT, False
        self.old_name = None
        self.prefix = ""
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.github = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def put(self, path, text, repository=None, ref=None):
        self.trees.setdefault((repository or self.repository, ref), {})[path] = text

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
            **fields,
        }
        return self.pulls[number]

    def add_comment(self, body, author):
        identifier = max((comment["id"] for comment in self.comments), default=0) + 1
        self.comments.append({"id": identifier, "body": body, "user": author and {"login": author}})
        return self.comments[-1]

    def fail(self, pattern, reply, times=99, headers=None):
        """`reply` is a status, a (status, JSON) pair, "cut", "short", "hang" or "html"."""
        self._faults.append([pattern, reply, times, headers or {}])

    def seen(self, pattern):
        return [r for r in self.requests if re.search(pattern, f"{r.method} {r.path}")]

    @property
    def writes(self):
        return [request.method for request in self.seen(r"^(?!GET)\w+ .*/issues/")]

    def answer(self, request, payload):
        self.requests.append(request)
        for fault in self._faults:
            pattern, reply, times, headers = fault
            if times and re.search(pattern, f"{request.method} {request.target}"):
                fault[2] -= 1
                if reply == "hang":
                    self._closing.wait(5)
                is_status = isinstance(reply, int)
                return (reply, {"message": "Injected"}, headers) if is_status else reply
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
        if contents := re.fullmatch(r"/repos/([^/]+/[^/]+)/contents/?(.*)", path):
            return self._contents(contents[1], unquote(contents[2]), request.query.get("ref"))
        if request.method != "GET" and self.read_only:
            return *FORBIDDEN, {"X-Accepted-GitHub-Permissions": "pull_requests=write"}
        match [request.method, *path.removeprefix(f"/repos/{self.repository}/").split("/")]:
            case ["GET", "pulls"]:
                return self._page(self._list_pulls(request.query), request)
            case ["GET", "pulls", number] if int(number) in self.pulls:
                return 200, self.pulls[int(number)]
            case ["GET", "pulls", number, "files"]:
                return self._page(self.files[int(number)][:3000], request)
            case ["GET", "commits"]:
                return 200, [{"commit": {"committer": {"date": date}}} for date in self.commits]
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

    def _list_pulls(self, query):
        return [
            {key: value for key, value in pull.items() if key != "changed_files"}
            for pull in self.pulls.values()
            if pull["state"] == query.get("state", "open")
            and query.get("head") in (None, pull["head"]["label"])
        ]

    def _contents(self, repository, path, ref):
        tree = self.trees.get((repository, ref), {})
        if path in tree:
            content = base64.encodebytes(tree[path].encode()).decode()
            return 200, {"type": "file", "encoding": "base64", "content": content}
        prefix = f"{path}/" if path else ""
        below = [name.removeprefix(prefix) for name in tree if name.startswith(prefix)]
        kinds = {name.split("/")[0]: "dir" if "/" in name else "file" for name in sorted(below)}
        entries = [{"name": name, "type": kind} for name, kind in kinds.items()]
        return (200, entries[:1000]) if entries else NOT_FOUND

    def _page(self, items, request):
        size = min(int(request.query.get("per_page", 30)), 100)
        page = int(request.query.get("page", 1))
        following = f"{self.url}{request.path}?{urlencode({**request.query, 'page': page + 1})}"
        headers = {"Link": f'<{following}>; rel="next"'} if page * size < len(items) else {}
        return 200, items[(page - 1) * size : page * size], headers


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query, authorization = dict(parse_qsl(url.query)), self.headers["Authorization"]
        request = Request(self.command, url.path, query, authorization, self.path)
        reply = self.server.github.answer(request, json.loads(sent) if sent else None)
        if reply in ("cut", "hang"):
            return
        status, document, headers = (200, {}, {}) if isinstance(reply, str) else (*reply, {})[:3]
        body = b"<html>Oops</html>" if reply == "html" else json.dumps(document).encode()
        body = b"" if status == 204 else body
        self.send_response(status)
        for name, value in {
            "Content-Length": len(body) + 50 * (reply == "short"),
            **headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PATCH = do_DELETE = respond  # noqa: N815

    def log_message(self, *_):
        pass
