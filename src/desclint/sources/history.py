"""A pull request from any source, and how to read one from a forge's or its CLI's JSON."""

import re
from datetime import datetime, timezone
from typing import Any, NamedTuple

from desclint.policy.pull_request import PullRequest

# `gh pr list --json files` stops here.
_CLI_FILE_LIMIT = 100
# The only links that may reach a report: to a web page, and with no credentials.
_WEB_LINK = r"(?i)https?://[^\s/@\\]+/\S*"


class Record(NamedTuple):
    number: int | None
    body: str = ""
    facts: PullRequest = PullRequest()
    time: datetime | None = None  # when it was merged
    problem: str | None = None  # why it cannot be judged
    url: str | None = None
    place: str | None = None  # where in a file it is, if it has no number to go by
    age: int = 0  # in git: how many of the commits that the reader watches came after it

    def name(self, sigil: str) -> str:
        return self.place or f"{sigil}{self.number}"


def record_from_json(item: object) -> Record:
    if not isinstance(item, dict):
        return Record(None, problem="the record is not a JSON object")
    # Spreadsheets and data frames write 12 as "12" or 12.0.
    whole = re.fullmatch(r"([0-9]{1,10})(?:\.0)?", str(item.get("number", item.get("iid"))))
    if whole is None:
        return Record(None, problem='the record has no whole "number"')
    number = int(whole[1])
    stamps = (item.get(key) for key in ("mergedAt", "merged_at", "createdAt", "created_at"))
    time = next(filter(None, map(parse_time, stamps)), None)
    draft = item.get("isDraft", item.get("draft"))
    files = _names(item.get("files"), "path")
    is_cut = files and len(files) == _CLI_FILE_LIMIT != item.get("changedFiles")
    facts = PullRequest(
        title=_text(item.get("title")),
        author=_text(item.get("author") or item.get("user"), "login", "username"),
        labels=_names(item.get("labels"), "name"),
        base=_text(item.get("baseRefName") or item.get("target_branch") or item.get("base"), "ref"),
        draft=draft if isinstance(draft, bool) else None,
        changed_files=None if is_cut else files,
        head=_text(item.get("headRefName") or item.get("source_branch") or item.get("head"), "ref"),
        changed_lines=_sum(item.get("additions"), item.get("deletions")),
    )
    # Beside one of the first two, "url" is the API's.
    url = web_link(item.get("html_url") or item.get("web_url") or item.get("url"))
    body = item.get("body", item.get("description", False))
    if not isinstance(body, str | None):
        return Record(number, "", facts, time, 'the record has no "body" text', url)
    return Record(number, body or "", facts, time, url=url)


def web_link(url: object) -> str | None:
    is_text = isinstance(url, str) and url.isprintable()
    return str(url) if is_text and re.fullmatch(_WEB_LINK, str(url)) else None


def parse_time(stamp: object) -> datetime | None:
    try:
        time = datetime.fromisoformat(str(stamp).replace("Z", "+00:00"))
        time = time.astimezone(timezone.utc) if time.tzinfo else time.replace(tzinfo=timezone.utc)
    except (ValueError, OverflowError):
        return None
    return time if time.year > 1970 else None  # Some tools write year 1 for "never".


def _text(value: Any, *keys: str) -> str | None:
    """Read a value that is either text, or an object with the text under one of `keys`."""
    texts = map(value.get, keys) if isinstance(value, dict) else [value]
    return next((text for text in texts if isinstance(text, str)), None)


def _sum(added: object, deleted: object) -> int | None:
    return added + deleted if isinstance(added, int) and isinstance(deleted, int) else None


def _names(values: Any, key: str) -> list[str] | None:
    if not isinstance(values, list):
        return None
    return [name for name in (_text(value, key) for value in values) if name]
