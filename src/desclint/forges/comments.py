"""Keeps desclint's one comment in a thread."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from desclint.forges.client import Client
from desclint.forges.protocol import Write

MARKER = "<!-- desclint:report -->"
_MAX_COMMENT = 60_000

Comment = dict[str, Any]


class Thread(NamedTuple):
    path: str  # lists the comments, and takes a new one
    comment_path: str  # followed by an id, it is one comment
    edit_method: str
    # Anyone can paste the marker, so a comment is ours only if the token's owner wrote it.
    ours_among: Callable[[list[Comment]], list[Comment]]


def plan(client: Client, thread: Thread, text: str | None) -> list[Write]:
    marked = [item for item in client.pages(thread.path) if MARKER in str(item.get("body"))]
    ours = thread.ours_among(marked) if marked else []
    paths = [f"{thread.comment_path}/{comment.get('id')}" for comment in ours]
    if text is None:
        return [partial(client.delete, path) for path in paths]
    body = f"{MARKER}\n{text[:_MAX_COMMENT]}"
    if not ours:
        return [partial(client.request, "POST", thread.path, {"body": body})]
    writes: list[Write] = [partial(client.delete, path) for path in paths[1:]]
    if ours[0]["body"].replace("\r\n", "\n").strip() != body.strip():
        writes.insert(0, partial(client.request, thread.edit_method, paths[0], {"body": body}))
    return writes
