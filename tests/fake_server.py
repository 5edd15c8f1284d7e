"""What the fake forges share: a server on loopback, its faults, and trees of files."""

import json
import re
import threading
from contextlib import suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from helpers import write

OPENED = "2025-06-01T00:00:00Z"


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    headers: Message
    target: str

    @property
    def authorization(self):
        return self.headers["Authorization"]


class FakeForge:
    token = "t0ken-for-tests"

    def __init__(self, tls=None):
        self.trees = {(self.repository, None): {"README.md": "A shop."}}
        self.about = {}  # by project: what a list of projects says of it, such as `archived`
        self.history = {}  # by path: each commit, its parent and its time, the newest first
        self.requests, self._faults = [], []
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.forge = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.002,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def put(self, path, text, repository=None, ref=None, when=None):
        """With `when`, the change is a commit of that time."""
        tree = self.trees.setdefault((repository or self.repository, ref), {})
        if when:
            parent, commit = f"before-{len(self.trees)}", f"after-{len(self.trees)}"
            self.trees[self.repository, parent] = dict(tree)
            self.trees[self.repository, commit] = {**tree, path: text}
            self.history.setdefault(path, []).insert(0, (commit, parent, when))
        tree[path] = text

    def projects_in(self, owner, key):
        names = [name for name, ref in self.trees if not ref and name.startswith(f"{owner}/")]
        return [{key: name, **self.about.get(name, {})} for name in names]

    def retitle(self, number, title):
        self.pulls[number]["title"] = title

    def commit(self):
        """Return the name of a commit that exists."""
        self.put("README.md", "A shop.", ref="4fa1c0de99")
        return "4fa1c0de99"

    def other_project(self):
        self.put("README.md", "Policies.", "acme/policies")
        return "acme/policies"

    def fail(self, pattern, reply, times=99, headers=None):
        """`reply` is a status, a (status, JSON) pair, "cut", "short", "trickle" or "html".

        Or it is a function, which is called before the usual answer.
        """
        self._faults.append([pattern, reply, times, headers or {}])

    def seen(self, pattern):
        return [r for r in self.requests if re.search(pattern, f"{r.method} {r.path}")]

    def receive(self, request, payload):
        self.requests.append(request)
        for fault in self._faults:
            pattern, reply, times, headers = fault
            if times and re.search(pattern, f"{request.method} {request.target}"):
                fault[2] -= 1
                if callable(reply):
                    reply()
                    continue
                is_status = isinstance(reply, int)
                return (reply, {"message": "Injected"}, headers) if is_status else reply
        return self.answer(request, payload)


def listing(tree, folder):
    prefix = f"{folder}/" if folder else ""
    below = sorted(name.removeprefix(prefix) for name in tree if name.startswith(prefix))
    return {name.split("/")[0]: "/" in name for name in below}


def actions_job(api, token, repository, pull):
    """The variables of an Actions job for that pull request."""
    event = {"pull_request": pull, "repository": {"full_name": repository}}
    return {
        "GITHUB_API_URL": api,
        "GITHUB_TOKEN": token,
        "GITHUB_EVENT_NAME": "pull_request",
        "GITHUB_EVENT_PATH": str(write("event.json", json.dumps(event)).resolve()),
    }


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = dict(parse_qsl(url.query))
        request = Request(self.command, url.path, query, self.headers, self.path)
        reply = self.server.forge.receive(request, json.loads(sent) if sent else None)
        if reply == "trickle":
            self._trickle()
        if reply in ("cut", "trickle"):
            return
        status, document, headers = (200, {}, {}) if isinstance(reply, str) else (*reply, {})[:3]
        document = b"<html>Oops</html>" if reply == "html" else b"" if status == 204 else document
        body = document if isinstance(document, bytes) else json.dumps(document).encode()
        self.send_response(status)
        length = len(body) + 50 * (reply == "short")
        for name, value in {"Content-Length": length, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def _trickle(self):
        with suppress(OSError):
            self.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while not self.server.forge._closing.wait(0.05):
                self.wfile.write(b".")

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond  # noqa: N815

    def log_message(self, *_):
        pass
