"""A real Gitea on loopback."""

import base64
import itertools
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

from fake_server import actions_job
from helpers import tool, write

SETTINGS = """\
RUN_USER = {user}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[repository.signing]
SIGNING_KEY = none
[indexer]
ISSUE_INDEXER_TYPE = db
[api]
MAX_RESPONSE_ITEMS = 3
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
DISABLE_WEBHOOKS = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[mailer]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
DEFAULT_ACTIONS_URL = self
"""
PASSWORD = "password-for-tests"
_NUMBERS = itertools.count(1)


@contextmanager
def serve():
    """Yield the server's address, and a token for each of its users."""
    import pwd  # Windows has none, and skips at the line below.

    program = Path(tool("gitea")).resolve()
    account = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")  # Never root.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory("-gitea") as work:
        ini = write(f"{work}/custom/conf/app.ini", SETTINGS.format(user=account.pw_name, port=port))
        # The account may not be able to reach the folder that it is installed in.
        command = [shutil.copy(program, f"{work}/gitea"), "--work-path", work]
        for path in (work, ini, ini.parent, ini.parents[1]):
            os.chown(path, account.pw_uid, -1)
        environment = {"HOME": work, "USER": account.pw_name, "PATH": os.defpath}
        options = {"user": account.pw_uid, "cwd": work, "env": environment, "text": True}
        subprocess.check_output([*command, "migrate"], **options)
        tokens = {
            name: subprocess.check_output(
                [
                    *(*command, "admin", "user", "create", "--username", name, "--access-token"),
                    *("--password", PASSWORD, "--email", f"{name}@example.com"),
                    "--must-change-password=false",
                ],
                **options,
            )
            .partition("successfully created... ")[2]
            .split()[0]
            for name in ("acme", "contributor")
        }
        with subprocess.Popen([*command, "web"], stdout=subprocess.DEVNULL, **options) as server:
            try:
                _wait_for(port)
                yield f"http://127.0.0.1:{port}", tokens
            finally:
                server.kill()


def _wait_for(port):
    for _ in range(600):
        try:
            return socket.create_connection(("127.0.0.1", port)).close()
        except OSError:
            time.sleep(0.1)
    raise TimeoutError("Gitea did not start")


class RealGitea:
    """A new repository on that server: the user acme's, or an organisation's."""

    template_path = ".gitea/pull_request_template.md"

    def __init__(self, url, tokens, organisation=None, **settings):
        self.url, self.token, self.tokens = url, tokens["acme"], tokens
        usual = {"name": f"shop{next(_NUMBERS)}", "auto_init": True, "default_branch": "main"}
        owner = f"/orgs/{organisation}" if organisation else "/user"
        self.repository = self.api("POST", f"{owner}/repos", usual | settings)["full_name"]
        self.environment = {"GITEA_INSTANCE_URL": url, "GITEA_TOKEN": self.token}

    def api(self, method, path, payload=None, user="acme"):
        path = path if path.startswith("/") else f"/repos/{self.repository}/{path}"
        headers = {"Authorization": f"token {self.tokens[user]}"}
        headers["Content-Type"] = "application/json"
        data = None if payload is None else json.dumps(payload).encode()
        request = Request(f"{self.url}/api/v1{path}", data, headers, method=method)
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "null")

    def new_organisation(self):
        return self.api("POST", "/orgs", {"username": f"team{next(_NUMBERS)}"})["username"]

    def commit(self, files, branch=None, when=None, repository=None, user="acme"):
        contents, operations = f"/repos/{repository or self.repository}/contents", []
        for path, text in files.items():
            operation = {"path": path, "content": base64.b64encode(text.encode()).decode()}
            try:
                old = self.api("GET", f"{contents}/{quote(path)}")
                operations.append({**operation, "operation": "update", "sha": old["sha"]})
            except HTTPError:
                operations.append({**operation, "operation": "create"})
        change = {"files": operations, "new_branch": branch}
        dates = {"dates": {"author": when, "committer": when}} if when else {}
        self.api("POST", contents, change | dates, user)

    def open(self, files, by_maintainer=False):
        """Each file gains one line."""
        user = "acme" if by_maintainer else "contributor"
        fork = None if by_maintainer else self.api("POST", "forks", {}, user)["full_name"]
        self.commit(dict.fromkeys(files, "new\n"), "retry", repository=fork, user=user)
        pull = {
            "title": "Retry uploads",
            "head": f"{user}:retry" if fork else "retry",
            "base": "main",
        }
        return self.api("POST", "pulls", pull, user)["number"]

    def merge(self, number):
        for _ in range(100):
            try:
                way = {"Do": "merge", "delete_branch_after_merge": True}
                return self.api("POST", f"pulls/{number}/merge", way)
            except HTTPError as error:
                if error.code != 405:  # It is still looking for conflicts.
                    raise
                time.sleep(0.1)
        raise TimeoutError("Gitea did not merge")

    def link(self, number):
        return f"{self.url}/{self.repository}/pulls/{number}"

    def thread(self, number):
        return [comment["body"] for comment in self.api("GET", f"issues/{number}/comments")]

    def labels(self, number):
        return [label["name"] for label in self.api("GET", f"pulls/{number}")["labels"]]

    def job(self, number):
        pull = self.api("GET", f"pulls/{number}")
        return actions_job(f"{self.url}/api/v1", self.token, self.repository, pull)
