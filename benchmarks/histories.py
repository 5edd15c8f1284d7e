"""An audit of an organisation, and `extract` beside the audit."""

import base64
import json
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import inputs
from measuring import DESCLINT, Row, compare, run

REPOSITORIES, PULLS, LATENCY = 200, 100, 0.05
TEMPLATE = "pull_request_template.md"
MERGED = "2026-01-01T00:00:00Z"


def organisation() -> Iterator[Row]:
    bodies = list(inputs.descriptions(REPOSITORIES * PULLS))
    read = set()

    class GitHub(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            time.sleep(LATENCY)
            url = urlsplit(self.path)
            page = int(parse_qs(url.query).get("page", ["1"])[0])
            reply = _reply(url.path.strip("/").split("/"), page, bodies)
            read.update([url.path] if url.path.endswith("/pulls") else [])
            self.send_response(404 if reply is None else 200)
            if url.path.startswith("/orgs") and page * 100 < REPOSITORIES:
                self.send_header("Link", f'<{url.path}?page={page + 1}>; rel="next"')
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), GitHub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        usage = run(
            [DESCLINT, "audit", "--org=acme", "--format=json"],
            GITHUB_API_URL=f"http://127.0.0.1:{server.server_port}",
            GH_TOKEN="none",
            GITHUB_TOKEN="none",
            no_proxy="127.0.0.1",
        )
        server.shutdown()
    if len(read) != REPOSITORIES:
        raise SystemExit(f"audit --org read {len(read)} of {REPOSITORIES} repositories.")
    yield Row(f"audit, {REPOSITORIES} repositories of {PULLS}", usage.seconds, "s", 60)
    yield Row("the same, memory", usage.megabytes, "MB", 200)


def _reply(path: list[str], page: int, bodies: list[str]) -> object:
    match path:
        case ["orgs", "acme", "repos"]:
            listed = [{"full_name": f"acme/{n}", "size": 1} for n in range(REPOSITORIES)]
            return listed[(page - 1) * 100 :][:100]
        case ["repos", "acme", ".github", *_]:
            return None
        case ["repos", "acme", _, "contents"]:
            return [{"name": ".github", "type": "dir"}]
        case ["repos", "acme", _, "contents", ".github"]:
            return [{"name": TEMPLATE, "type": "file"}]
        case ["repos", "acme", name, "contents", ".github", _]:
            content = base64.b64encode(f"<!-- {name} -->\n{inputs.TEMPLATE}".encode()).decode()
            return {"type": "file", "encoding": "base64", "content": content}
        case ["repos", "acme", name, "pulls"]:
            own = enumerate(bodies[int(name) * PULLS :][:PULLS], 1)
            return [{"number": n, "body": body, "merged_at": MERGED} for n, body in own]
        case ["repos", "acme", _, "commits"]:
            return []
    return None


def extract() -> Iterator[Row]:
    small, large = 5000, 50_000
    inputs.write_branch(Path.cwd(), "notes", small)
    command = [DESCLINT, "extract", "--question=summary"]

    def notes() -> float:
        return run([*command, "--git=notes"]).seconds

    def audit() -> float:
        return run([DESCLINT, "audit", "--git=notes", "--limit=0"]).seconds

    def megabytes(size: int) -> float:
        """From a file, to leave out git's own. The caches of words fill slowly, to a bound."""
        inputs.write_json_lines(Path("notes.jsonl"), size)
        return run([*command, "--input=notes.jsonl"]).megabytes

    yield compare(f"extract / audit, git, {small:,}", notes, audit, 3, 1.3)
    less, more = megabytes(small), megabytes(large)
    detail = f"{more:,.1f} MB and {less:,.1f} MB"
    yield Row("extract, 10 times the size, memory", more / less, "x", 1.2, detail=detail)
