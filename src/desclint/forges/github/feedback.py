"""The one comment and the one label that the Action keeps on a failing pull request."""

from typing import Any
from urllib.parse import quote

from desclint.forges.github.client import Client
from desclint.forges.protocol import ForgeError, Pull

MARKER = "<!-- desclint:report -->"
_ACTIONS_BOT = "github-actions[bot]"
_MAX_COMMENT = 60_000


def set_comment(client: Client, repository: str, pull: Pull, text: str | None) -> None:
    thread = f"/repos/{repository}/issues/{pull.number}/comments"
    marked = [comment for comment in client.pages(thread) if MARKER in str(comment.get("body"))]
    login = _own_login(client, marked) if marked else None
    ours = [comment for comment in marked if _author(comment) == login]
    if text is not None:
        body = f"{MARKER}\n{text[:_MAX_COMMENT]}"
        if not ours:
            client.request("POST", thread, {"body": body})
        elif (kept := ours.pop(0))["body"].replace("\r\n", "\n").strip() != body.strip():
            client.request("PATCH", _address(repository, kept), {"body": body})
    for comment in ours:
        _delete(client, _address(repository, comment))


def set_label(client: Client, repository: str, pull: Pull, name: str, wanted: bool) -> None:
    labels = f"/repos/{repository}/issues/{pull.number}/labels"
    known = pull.facts.labels
    if known is not None and wanted == (name.casefold() in map(str.casefold, known)):
        return
    if wanted:
        client.request("POST", labels, {"labels": [name]})
    else:
        _delete(client, f"{labels}/{quote(name, safe='')}")


def _own_login(client: Client, marked: list[dict[str, Any]]) -> str:
    """Anyone can paste the marker, so a comment is ours only if the token's owner wrote it."""
    login = _ask(client, "GET", "/user", None).get("login")
    other_bots = {name for name in map(_author, marked) if name.endswith("[bot]")} - {_ACTIONS_BOT}
    if not login and other_bots:
        # An app's token may not read /user, but GraphQL tells it who it is.
        url = client.api.removesuffix("/v3") + "/graphql"
        data = _ask(client, "POST", url, {"query": "{ viewer { login } }"}).get("data") or {}
        name = (data.get("viewer") or {}).get("login")
        login = name and f"{name.removesuffix('[bot]')}[bot]"
    return str(login or _ACTIONS_BOT)


def _ask(client: Client, method: str, path: str, payload: object) -> dict[str, Any]:
    try:
        reply = client.request(method, path, payload)
    except ForgeError as error:
        if error.status not in (401, 403, 404):
            raise
        return {}
    return reply if isinstance(reply, dict) else {}


def _author(comment: dict[str, Any]) -> str:
    return str((comment.get("user") or {}).get("login"))


def _address(repository: str, comment: dict[str, Any]) -> str:
    return f"/repos/{repository}/issues/comments/{comment.get('id')}"


def _delete(client: Client, path: str) -> None:
    try:
        client.request("DELETE", path)
    except ForgeError as error:
        if error.status != 404:  # Already gone, which is what we wanted.
            raise
