"""Past pull requests, for the tests of `audit` and `init`."""

import json

from helpers import BAD, GOOD, TEMPLATE, write


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def history(items):
    """Write a history of these bodies, or records, numbered from 1."""
    records = (item if isinstance(item, dict) else {"body": item} for item in items)
    return write("history.jsonl", as_lines({"number": n, **r} for n, r in enumerate(records, 1)))


def serve_merged(github):
    github.put(".github/pull_request_template.md", TEMPLATE)
    for number in range(260, 0, -1):
        time = "2026-03-01T00:00:00Z" if number > 200 else "2026-01-01T00:00:00Z"
        fields = {"state": "closed", "updated_at": time, "merged_at": time if number % 10 else None}
        github.add_pull(GOOD if number % 2 else BAD, number, **fields)
