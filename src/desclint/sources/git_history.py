"""Past pull requests, from the commits that merged them."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from datetime import datetime, timezone
from typing import IO

from desclint.document.model import Kind, Line
from desclint.document.trailers import without_trailers
from desclint.errors import DesclintError
from desclint.policy.pull_request import Fact, PullRequest
from desclint.sources.encoding import MAX_BYTES
from desclint.sources.history import Record

_SQUASHED = re.compile(r"(.*)\(#(\d{1,10})\)")
_MERGED = re.compile(r"Merge pull request #(\d{1,10}) from ")
_MERGED_BY_SCRIPT = re.compile(
    r"^(?:Closes #(\d{1,10}) from \S|(?:PR-URL|Pull Request resolved): \S+/pull/(\d{1,10}))", re.M
)


def pull_requests(
    revisions: str, since: datetime | None, needs: frozenset[Fact]
) -> Iterator[Record]:
    """Yield a record for each commit that names its pull request, newest first."""
    with_files = "changed_files" in needs
    command = [
        *("git", "-c", "core.quotePath=false", "log", "--first-parent", "--no-show-signature"),
        *("--encoding=UTF-8", "--format=%x00%ct%x00%an%x00%B%x00"),
        *(["--name-only", "--no-renames", "--no-relative", "-m"] if with_files else []),
        *([f"--since={since.isoformat()}"] if since else []),
        *("--end-of-options", revisions, "--"),
    ]
    with tempfile.TemporaryFile() as errors:
        try:
            git = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors)
        except FileNotFoundError:
            raise DesclintError("git is not installed, or not on the PATH.") from None
        with git:
            fields = _fields(git.stdout) if git.stdout else iter(())
            next(fields, None)
            for stamp, author, message, names in zip(*[fields] * 4, strict=False):
                files = names.strip("\n").split("\n") if with_files else None
                if record := _record(message, PullRequest(author=author, changed_files=files)):
                    yield record._replace(
                        time=datetime.fromtimestamp(int(stamp or 0), timezone.utc)
                    )
        if git.returncode:
            errors.seek(0)
            said = errors.readline().decode(errors="replace").strip().removeprefix("fatal: ")
            said = "there are no commits yet." if said == "bad revision 'HEAD'" else said
            raise DesclintError(f"git cannot list the history: {said}")


def is_only_commit_list(body: str) -> bool:
    """Is this what GitHub writes when a repository does not keep descriptions?"""
    lines = (Line(0, Kind.TEXT, 0, text.strip()) for text in body.split("\n") if text.strip("- "))
    first = next(without_trailers(lines), None)
    return first is None or first.text.startswith("* ")


def _fields(stream: IO[bytes]) -> Iterator[str]:
    pending = b""
    while chunk := stream.read(1 << 16):
        *complete, pending = (pending + chunk).split(b"\0")
        pending = pending[: 16 * MAX_BYTES]
        yield from (field.decode(errors="replace") for field in complete)
    yield pending.decode(errors="replace")


def _record(message: str, facts: PullRequest) -> Record | None:
    subject, _, body = message.partition("\n")
    title = subject = subject.strip()
    if merged := _MERGED.match(subject):
        title, _, body = body.lstrip("\n").partition("\n")
        number = merged[1]
    elif squashed := _SQUASHED.fullmatch(subject):
        title, number = squashed[1].strip(), squashed[2]
    elif scripted := _MERGED_BY_SCRIPT.search(body):
        number = scripted[1] or scripted[2]
    else:
        return None
    return Record(int(number), body.lstrip("\n"), facts._replace(title=title))
