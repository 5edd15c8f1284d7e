"""Pull requests, and the files that they change."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from desclint.forges.github.client import Client, unexpected
from desclint.forges.protocol import Pull
from desclint.policy.pull_request import Fact
from desclint.sources.history import Record, parse_time, record_from_json

MAX_LISTED_FILES = 3000


def fetch_pull(client: Client, repository: str, number: int) -> Pull:
    path = f"/repos/{repository}/pulls/{number}"
    pull = pull_from_json(repository, client.request("GET", path))
    if pull is None:
        raise unexpected(path)
    return pull


def pull_from_json(repository: str, item: object) -> Pull | None:
    record = record_from_json(item)
    if record.number is None or record.problem or not isinstance(item, dict):
        return None
    head, count = item.get("head"), item.get("changed_files")
    commit = head.get("sha") if isinstance(head, dict) else None
    count = count if isinstance(count, int) else None
    return Pull(
        f"{repository}#{record.number}", record.number, record.body, record.facts, commit, count
    )


def changed_files(
    client: Client, repository: str, number: int, count: int | None = None
) -> list[str] | None:
    """Return the paths, old names included, or None if GitHub will not list them all."""
    if count and count > MAX_LISTED_FILES:
        return None
    pages = client.pages(f"/repos/{repository}/pulls/{number}/files")
    files = list(islice(pages, MAX_LISTED_FILES))
    if len(files) == MAX_LISTED_FILES != count:
        return None
    names = (file.get(key) for file in files for key in ("filename", "previous_filename"))
    return [name for name in names if isinstance(name, str)]


def merged_pulls(
    client: Client, repository: str, since: datetime | None, needs: frozenset[Fact]
) -> Iterator[Record]:
    """Yield merged pull requests, the most recently active first."""
    with_files = "changed_files" in needs
    seen = set()  # One that is updated while we page appears twice.
    path = f"/repos/{repository}/pulls?state=closed&sort=updated&direction=desc"
    for item in client.pages(path):
        updated = parse_time(item.get("updated_at"))
        if since and updated and updated < since:
            return
        record = record_from_json(item)
        merged = item.get("merged_at") and record.time and not (since and record.time < since)
        if merged and record.number and record.number not in seen:
            seen.add(record.number)
            files = changed_files(client, repository, record.number) if with_files else None
            yield record._replace(facts=record.facts._replace(changed_files=files))
