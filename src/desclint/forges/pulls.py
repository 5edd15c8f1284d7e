"""Pull requests from JSON in GitHub's shape, and the facts that cost a request."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any

from desclint.forges.client import Client
from desclint.forges.protocol import Forge, Pull
from desclint.policy.pull_request import Fact, PullRequest
from desclint.sources.history import Record, parse_time, record_from_json


def field(item: object, *keys: str) -> Any:
    """Return a nested value, or None if the reply has no such thing."""
    for key in keys:
        item = item.get(key) if isinstance(item, dict) else None
    return item


def pull_from_json(forge: Forge, item: object) -> Pull | None:
    record = record_from_json(item)
    if record.number is None or record.problem:
        return None
    count = field(item, "changed_files")
    return Pull(
        name=f"{forge.project}{forge.conventions.sigil}{record.number}",
        number=record.number,
        body=record.body,
        facts=record.facts,
        head_commit=field(item, "head", "sha"),
        file_count=count if isinstance(count, int) else None,
        opened=parse_time(field(item, "created_at")),
        author_id=field(item, "user", "id"),
    )


def fetched(
    forge: Forge, client: Client, path: str, reshape: Callable[[dict[str, Any]], object] = dict
) -> Pull:
    item = client.request("GET", path)
    pull = pull_from_json(forge, reshape(item)) if isinstance(item, dict) else None
    if pull is None:
        raise client.unexpected(path)
    return pull


def with_costly_facts(forge: Forge, pull: Pull, needs: frozenset[Fact]) -> PullRequest:
    """Fetch those of `needs` that are not known yet. The head comes with the pull request."""
    sources: dict[str, Callable[[Pull], Any]] = {
        "changed_files": forge.changed_files,
        "changed_lines": forge.changed_lines,
        "maintainer": forge.is_by_maintainer,
    }
    unknown = (name for name in sources if name in needs and getattr(pull.facts, name) is None)
    return replace(pull.facts, **{name: sources[name](pull) for name in unknown})


def merged_among(
    forge: Forge, items: Iterable[dict[str, Any]], since: datetime | None, needs: frozenset[Fact]
) -> Iterator[Record]:
    """`items` come the most recently updated first."""
    seen = set()  # One that is updated while we page appears twice.
    for item in items:
        updated = parse_time(item.get("updated_at"))
        if since and updated and updated < since:
            return
        record = record_from_json(item)
        merged = item.get("merged_at") and record.time and not (since and record.time < since)
        if merged and record.number and record.number not in seen:
            seen.add(record.number)
            pull = pull_from_json(forge, item)
            yield record._replace(facts=with_costly_facts(forge, pull, needs)) if pull else record


def has_label(pull: Pull, name: str) -> bool | None:
    labels = pull.facts.labels
    return None if labels is None else name.casefold() in map(str.casefold, labels)
