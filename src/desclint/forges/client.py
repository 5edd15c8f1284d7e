"""A forge's API: its JSON, its pages, its rate limits, and what its refusals mean."""

import json
import math
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from itertools import count
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urljoin

from desclint.errors import ForgeError, RateLimitError
from desclint.text.phrasing import shorten

if TYPE_CHECKING:
    from requests import Response

    from desclint.forges.transport import Session

# The most that one client waits for rate limits in all. GitHub asks for 60 s after a secondary one.
_PATIENCE = 70.0
Json = dict[str, Any]


class Dialect(NamedTuple):
    """How one forge's API differs from the others."""

    title: str
    how_to_log_in: str = ""
    token_header: tuple[str, str] = ("Authorization", "Bearer ")  # its name, and the value's start
    headers: Mapping[str, str] = {}
    page_size: str = "per_page=100"
    # A self-hosted forge links to its public address, which need not be the one that we reach.
    counts_pages: bool = True
    token_limits: str = ""  # explains a refusal, for a kind of token that may do little
    token_name: str = "The token"  # or the variable that it came from


class Account:
    """What the clients of one API and token have in common, in whichever thread they are."""

    def __init__(self) -> None:
        self.limit: tuple[float, ForgeError] | None = None  # when a rate limit ends
        self.replies: dict[str, tuple[Response, bytes] | ForgeError] = {}
        self.lock = Lock()  # for the replies


class Client:
    def __init__(self, api: str, token: str | None, dialect: Dialect) -> None:
        self.api = api.rstrip("/")
        self.dialect = dialect
        self._token = (token or "").strip()
        self._attempts, self._deadline = 3, math.inf
        self._patience = _PATIENCE
        self.before_write: Callable[[], None] = lambda: None  # may raise, to call the write off
        self._account = Account()
        self._has_joined = self._remembers = False
        if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[!-~]*)?", self.api):
            raise ForgeError(f"the address of {dialect.title}'s API is not a plain http(s) URL.")
        if not re.fullmatch(r"[!-~]*", self._token):
            raise ForgeError(f"the {dialect.title} token holds characters that no token has.")

    def hurry(self, seconds: float) -> None:
        """End all requests within that time from now, and take no pause."""
        self._attempts, self._patience, self._deadline = 2, 0, time.monotonic() + seconds

    def join(self, accounts: dict[tuple[str, str], Account]) -> None:
        self._account = accounts.setdefault((self.api, self._token), self._account)
        self._has_joined = True

    def remembering(self) -> "Client":
        """Return a client that reads each path once, for files that many projects share."""
        client = copy(self)
        client._remembers = True
        return client

    def request(self, method: str, path: str, payload: object = None) -> Any:
        """Return the reply's JSON. `path` is relative to the API, or a URL on its host."""
        return _parsed(self._call(method, path, payload)[1])

    def download(self, path: str) -> bytes:
        return self._call("GET", path)[1]

    def ask(self, path: str, method: str = "GET", payload: object = None) -> Json:
        """Return an object that we can do without: an empty one, if the forge refuses."""
        reply = {}
        with unless_refused():
            reply = self.request(method, path, payload)
        if not isinstance(reply, dict):
            raise self.unexpected(path)
        return reply

    def delete(self, path: str) -> None:
        with unless_refused(404):  # Already gone, which is what we wanted.
            self._call("DELETE", path)

    def pages(self, path: str, size: str | None = None) -> Iterator[Json]:
        """Yield the items of a list, fetching each page when it is reached."""
        url = first = f"{path}{'&' if '?' in path else '?'}{size or self.dialect.page_size}"
        listed, seen = 0, set()
        for next_page in count(2):
            reply, body = self._call("GET", url)
            items = _parsed(body)
            if not (isinstance(items, list) and all(isinstance(i, dict | None) for i in items)):
                raise self.unexpected(path)
            if (mark := hash(body) if any(items) else url) in seen:
                raise ForgeError(f"{self.dialect.title}'s pages of {path} run in a circle.")
            seen.add(mark)
            yield from filter(None, items)  # Gitea lists null for one that it fails to load.
            listed += len(items)
            link = reply.links.get("next")
            has_more = reply.headers.get("X-Next-Page") or listed < _number(reply, "X-Total-Count")
            if self.dialect.counts_pages and items and (link or has_more):
                url = f"{first}&page={next_page}"
            elif link and not self.dialect.counts_pages:
                url = urljoin(reply.url, link["url"])
            else:
                return

    def unexpected(self, what: str) -> ForgeError:
        return ForgeError(f"{self.dialect.title}'s reply to {what} is not in the documented form.")

    @cached_property
    def _session(self) -> "Session":
        from desclint.forges.transport import Session  # requests takes as long as a local check.

        session = Session(self.api, self._attempts)
        session.headers.update({"User-Agent": "desclint", **self.dialect.headers})
        if self._token:
            name, prefix = self.dialect.token_header
            session.headers[name] = prefix + self._token
        return session

    def _call(self, method: str, path: str, payload: object = None) -> tuple["Response", bytes]:
        if method != "GET":
            self.before_write()
        if not self._remembers:
            return self._send(method, path, payload)
        with self._account.lock:
            if path not in self._account.replies:
                try:
                    self._account.replies[path] = self._send(method, path, payload)
                except ForgeError as error:
                    if not error.is_refusal:
                        raise
                    self._account.replies[path] = error
        if isinstance(reply := self._account.replies[path], ForgeError):
            raise reply
        return reply

    def _send(self, method: str, path: str, payload: object) -> tuple["Response", bytes]:
        """The session retries by itself, but for a rate limit or a body that breaks off."""
        url = self.api + path if path.startswith("/") else path
        what, left = f"{method} {self._redact(url.partition('?')[0])}", self._attempts
        refusal = None
        while True:
            left -= 1
            if self._has_joined or refusal:  # Alone, it tries: a limit may be on one path only.
                self._wait_for_limit()
            try:
                reply, body = self._session.exchange(method, url, payload, self._deadline)
            except (OSError, ValueError) as error:
                if left and method == "GET" and isinstance(error, BrokenPipeError):
                    continue
                raise ForgeError(f"{what} failed: {self._redact(str(error))}.") from None
            if reply.status_code < 300:
                return reply, body
            said = str(field(answer := _parsed(body), "message") or field(answer, "error") or "")
            pause = _rate_limit_pause(reply, said)
            refusal = self._refusal(what, reply, said, pause)
            if pause is not None:
                self._account.limit = time.monotonic() + pause, refusal
            if not left or pause is None:
                raise refusal

    def _wait_for_limit(self) -> None:
        """Whichever of the account's clients met it, none sends a request until it ends."""
        if (limit := self._account.limit) and (pause := math.ceil(limit[0] - time.monotonic())) > 0:
            if pause > self._patience:
                raise limit[1]
            self._patience -= pause
            time.sleep(pause)
            if self._account.limit is limit:
                self._account.limit = None

    def _refusal(self, what: str, reply: "Response", said: str, pause: float | None) -> ForgeError:
        status, said = reply.status_code, shorten(self._redact(said), 200).rstrip(".")
        reason = said.removeprefix(f"{status} ")
        text = f"{self.dialect.title} answered {status}{reason and f' ({reason})'} to {what}."
        no_token = "" if self._token else f" {self.dialect.how_to_log_in}"
        if pause is not None:
            advice = f"The rate limit is spent; try again in {max(round(pause / 60), 1)} min."
            return RateLimitError(f"{text} {advice}{no_token}", status)
        if status in (401, 403, 404) and self.dialect.token_limits:
            text += f" {self.dialect.token_limits}"
        elif status == 401:
            text += no_token or f" {self.dialect.token_name} is wrong or has expired."
        elif status == 403:
            needed = reply.headers.get("X-Accepted-GitHub-Permissions")
            text += f" The token needs the permission {needed}." if needed else no_token
        elif status == 404:
            text += f" It does not exist, or is private and out of reach.{no_token}"
        return ForgeError(text, status, said)

    def _redact(self, text: str) -> str:
        return text.replace(self._token, "***") if self._token else text


@contextmanager
def unless_refused(status: int | None = None) -> Iterator[None]:
    """Leave the block, and go on, if the forge refuses: in any way, or with this status."""
    try:
        yield
    except ForgeError as error:
        if not (error.status == status if status else error.is_refusal):
            raise


def field(item: object, *keys: str) -> Any:
    """Return a nested value, or None if the reply has no such thing."""
    for key in keys:
        item = item.get(key) if isinstance(item, dict) else None
    return item


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None


def _number(reply: "Response", header: str) -> int:
    value = reply.headers.get(header, "")
    return int(value) if re.fullmatch("[0-9]{1,12}", value) else 0


def _rate_limit_pause(reply: "Response", said: str) -> float | None:
    """Return the seconds that the forge wants us to wait, if the reply is about a rate limit."""
    if reply.status_code not in (403, 429):
        return None
    if after := _number(reply, "Retry-After"):
        return after
    if reply.headers.get("X-RateLimit-Remaining") == "0":
        return max(_number(reply, "X-RateLimit-Reset") - time.time(), 0) + 1
    return 60 if reply.status_code == 429 or "rate limit" in said.lower() else None
