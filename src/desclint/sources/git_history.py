"""Past pull requests, from the commits that merged them."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from datetime import datetime, timezone
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO

from desclint.errors import DesclintError
from desclint.policy.conventions import LONGEST_DESCRIPTION
from desclint.policy.pull_request import Fact, PullRequest
from desclint.sources import git
from desclint.sources.addresses import parse_address
from desclint.sources.encoding import bytes_to_read
from desclint.sources.history import Record
from desclint.sources.merge_messages import link_to, read_merge
from desclint.sources.remotes import BASE_REMOTES


class ShallowCloneError(DesclintError):
    """The history goes on, but this clone does not have the rest."""


def pull_requests(
    revisions: str, since: datetime | None, needs: frozenset[Fact], watched: Sequence[str] = ()
) -> Iterator[Record]:
    """Yield a record for each commit that names its pull request, newest first."""
    options = [*_diff_options(needs), *([f"--since={since.isoformat()}"] if since else [])]
    urls = (git.ask("remote", "get-url", name) for name in BASE_REMOTES)
    remote = parse_address(next(filter(None, urls), ""))
    edges, commit, pending = _shallow_edges(), None, set(watched)
    for commit, stamp, name, address, message, diff in _log(revisions, options):
        age = len(watched) - len(pending)
        pending.discard(commit)
        if not (merge := read_merge(message)):
            continue
        # With its parent cut off, a commit seems to add every file.
        known = frozenset() if commit in edges else needs
        facts = PullRequest(
            title=merge.title,
            author=_login(address) or name,
            base=merge.base,
            changed_files=_changed_files(diff) if "changed_files" in known else None,
            head=merge.head,
            changed_lines=_changed_lines(diff) if "changed_lines" in known else None,
        )
        time = datetime.fromtimestamp(int(stamp or 0), timezone.utc)
        yield Record(merge.number, merge.body, facts, time, url=link_to(merge, remote), age=age)
    if commit in edges:
        raise ShallowCloneError(
            "This is a shallow clone, which lacks the older commits. Run `git fetch --unshallow`, "
            "or have CI check out the whole history."
        )


def _login(address: str) -> str | None:
    """Policies name authors by login, which git has only inside a forge's private address."""
    found = re.fullmatch(r"(?:\d+[+-])?([^@]+)@(?:users\.)?noreply\..+", address)
    return found[1] if found else None


def _diff_options(needs: frozenset[Fact]) -> list[str]:
    listing = ["--raw", "-m", *git.DIFF_OPTIONS]
    if "changed_lines" in needs:  # Forges count no lines for a file that was only renamed.
        return [*listing, "--numstat", "--find-renames"]
    return [*listing, "--no-renames"] if "changed_files" in needs else []


def _changed_files(diff: str) -> list[str]:
    rows = (line.split("\t") for line in diff.split("\n") if line.startswith(":"))
    return [_unquoted(name) for row in rows for name in row[1:]]


def _unquoted(name: str) -> str:
    """git writes a name with a tab, a quote or a backslash as a C string."""
    if not name.startswith('"'):
        return name
    unescaped = name[1:-1].encode(errors="surrogateescape").decode("unicode_escape")
    return unescaped.encode("latin-1").decode(errors="surrogateescape")


def _changed_lines(diff: str) -> int:
    rows = (line.split("\t") for line in diff.split("\n") if line[:1].isdecimal())
    return sum(int(count) for row in rows for count in row[:2])


def _shallow_edges() -> set[str]:
    """Return the commits whose parents a shallow clone left out."""
    path = git.ask("rev-parse", "--git-path", "shallow")
    return set(Path(path).read_text("ascii").split()) if path and Path(path).is_file() else set()


def last_change(paths: Sequence[str]) -> datetime | None:
    literal = (f":(literal){path}" for path in paths)
    stamp = git.ask("log", "-1", "--first-parent", "--format=%ct", "--", *literal)
    return datetime.fromtimestamp(int(stamp), timezone.utc) if stamp else None


def changes_to(pathspecs: Sequence[str], revisions: str) -> list[str]:
    """Return the commits that changed these files, from the end of the range to the very first."""
    end = git.ask("rev-list", "-1", "--first-parent", "--end-of-options", revisions, "--")
    return ((end and git.ask("rev-list", "--first-parent", end, "--", *pathspecs)) or "").split()


def files_at(commit: str, pathspecs: Sequence[str]) -> dict[str, str]:
    listing = git.ask("grep", "-zl", "--full-name", "", commit, "--", *pathspecs) or ""
    names = filter(None, listing.split("\0"))
    return {name.partition(":")[2]: git.ask("cat-file", "blob", name) or "" for name in names}


def _log(revisions: str, options: list[str]) -> Iterator[tuple[str, ...]]:
    command = [
        *(*git.COMMAND, "log", "--first-parent", "--format=%x00%H%x00%ct%x00%an%x00%ae%x00%B%x00"),
        *(*options, "--end-of-options", revisions, "--"),
    ]
    with tempfile.TemporaryFile() as errors:
        try:
            log = Popen(command, env=git.environment(), stdout=PIPE, stderr=errors)
        except FileNotFoundError:
            raise DesclintError("git is not installed, or not on the PATH.") from None
        with log:
            fields = _fields(log.stdout) if log.stdout else iter(())
            next(fields, None)
            yield from zip(*[fields] * 6, strict=False)
        if log.returncode:
            errors.seek(0)
            said = errors.read().decode(errors="surrogateescape").split("fatal: ")[-1]
            said = said.partition("\n")[0]
            said = "there are no commits yet." if said == "bad revision 'HEAD'" else said
            raise DesclintError(f"git cannot list the history: {said}")


def _fields(stream: IO[bytes]) -> Iterator[str]:
    pending = b""
    while chunk := stream.read(1 << 16):
        *complete, pending = (pending + chunk).split(b"\0")
        pending = pending[: 4 * bytes_to_read(LONGEST_DESCRIPTION)]
        yield from (field.decode(errors="surrogateescape") for field in complete)
    yield pending.decode(errors="surrogateescape")
