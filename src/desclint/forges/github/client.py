"""HTTP for GitHub's API: bounded retries, redirects and paging, all on the API's own host."""

import http.client
import json
import re
import ssl
import time
from collections.abc import Iterator
from email.message import Message
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

from desclint.forges.protocol import ForgeError, RateLimitError
from desclint.text.phrasing import shorten

DEFAULT_API = "https://api.github.com"
ATTEMPTS = 3
TIMEOUT = 15.0
# The most that one client waits for rate limits in all. GitHub asks for 60 s after a secondary one.
PATIENCE = 70.0
_MAX_REDIRECTS = 5
_MAX_REPLY = 64 * 1024 * 1024
_NEXT_PAGE = re.compile(r'<([^<>]+)>\s*;\s*rel="next"')


class _Reply(NamedTuple):
    url: str
    status: int
    headers: Message
    body: bytes


class Client:
    def __init__(self, api: str, token: str | None) -> None:
        self.api = api.rstrip("/")
        self._token = (token or "").strip()
        self._patience = PATIENCE
        if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[!-~]*)?", self.api):
            raise ForgeError("the API's address must look like https://HOST/api/v3.")
        if not re.fullmatch(r"[!-~]*", self._token):
            raise ForgeError("the GitHub token holds spaces or characters that no token has.")
        # urllib's redirect handler would forward the token anywhere, and turn writes into reads.
        self._opener = OpenerDirector()
        for handler in (ProxyHandler(), HTTPHandler(), HTTPSHandler()):
            self._opener.add_handler(handler)

    def request(self, method: str, path: str, payload: object = None) -> Any:
        """Return the reply's JSON. `path` is relative to the API, or a URL on its host."""
        return self._call(method, path, payload)[0]

    def pages(self, path: str) -> Iterator[dict[str, Any]]:
        """Yield the items of a list, fetching each page when it is reached."""
        url: str | None = f"{path}{'&' if '?' in path else '?'}per_page=100"
        visited = set()
        while url:
            visited.add(url)
            items, reply = self._call("GET", url)
            if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
                raise unexpected(path)
            yield from items
            following = _NEXT_PAGE.search(reply.headers.get("Link", ""))
            url = urljoin(reply.url, following[1]) if following else None
            if url in visited:
                raise ForgeError(f"GitHub's pages of {path} run in a circle.")

    def _call(self, method: str, path: str, payload: object = None) -> tuple[Any, _Reply]:
        url = self.api + path if path.startswith("/") else path
        what = f"{method} {urlsplit(url).path}"
        attempt = 0
        while True:
            attempt += 1
            try:
                reply = self._follow(method, url, payload)
                if reply.status < 300:
                    return (None if reply.status == 204 else json.loads(reply.body)), reply
                failure, wait = self._refusal(what, reply), _rate_limit_wait(reply)
            except (OSError, http.client.HTTPException, ValueError, RecursionError) as error:
                failure, wait = ForgeError(self._redact(f"{what} failed: {_cause(error)}.")), None
            if wait is not None and wait <= self._patience and attempt < ATTEMPTS:
                self._patience -= wait
                time.sleep(wait)
                continue
            # A POST that broke off may have arrived, and a second would post the comment twice.
            may_pass = wait is None and method != "POST" and (failure.status or 500) >= 500
            if not may_pass or attempt == ATTEMPTS:
                raise failure
            time.sleep(0.5 * attempt)

    def _follow(self, method: str, url: str, payload: object) -> _Reply:
        for _ in range(_MAX_REDIRECTS + 1):
            if _origin(url) != _origin(self.api):
                host = urlsplit(url).netloc
                raise ForgeError(
                    f"GitHub's reply points to another host, {host}. Not following it."
                )
            reply = self._send(method, url, payload)
            if reply.status not in (301, 302, 307, 308) or "Location" not in reply.headers:
                return reply
            url = urljoin(url, reply.headers["Location"])
        raise ForgeError(f"GitHub redirected {method} more than {_MAX_REDIRECTS} times.")

    def _send(self, method: str, url: str, payload: object) -> _Reply:
        headers = {
            "Accept": "application/vnd.github+json",
            "User-Agent": "desclint",
            "X-GitHub-Api-Version": "2022-11-28",
        }
        if self._token:
            headers["Authorization"] = f"Bearer {self._token}"
        data = None if payload is None else json.dumps(payload).encode()
        if data:
            headers["Content-Type"] = "application/json"
        with self._opener.open(
            Request(url, data, headers, method=method), timeout=TIMEOUT
        ) as reply:
            body = reply.read(_MAX_REPLY)
            if reply.length:
                raise http.client.IncompleteRead(b"")
            return _Reply(url, reply.status, reply.headers, body)

    def _refusal(self, what: str, reply: _Reply) -> ForgeError:
        said = shorten(self._redact(_message_of(reply)), 200).rstrip(".")
        text = f"GitHub answered {reply.status}{f' ({said})' if said else ''} to {what}."
        no_token = "" if self._token else " Set GH_TOKEN, or run `gh auth login`."
        if (wait := _rate_limit_wait(reply)) is not None:
            advice = f"The rate limit is spent; try again in {max(round(wait / 60), 1)} min."
            return RateLimitError(f"{text} {advice}{no_token}", reply.status)
        if reply.status == 401:
            text += " The token is wrong or has expired." if self._token else no_token
        elif reply.status == 403 and (needed := reply.headers["X-Accepted-GitHub-Permissions"]):
            text += f" The token needs the permission {needed}."
        elif reply.status == 404:
            text += f" It does not exist, or is private and out of reach.{no_token}"
        return ForgeError(text, reply.status)

    def _redact(self, text: str) -> str:
        return text.replace(self._token, "***") if self._token else text


def unexpected(path: str) -> ForgeError:
    return ForgeError(f"GitHub's reply to {path} is not in the documented form.")


def _origin(url: str) -> tuple[str, str]:
    parts = urlsplit(url)
    default_port = ":443" if parts.scheme == "https" else ":80"
    return parts.scheme, parts.netloc.lower().removesuffix(default_port)


def _message_of(reply: _Reply) -> str:
    try:
        return str(json.loads(reply.body)["message"])
    except (ValueError, KeyError, TypeError):
        return ""


def _rate_limit_wait(reply: _Reply) -> float | None:
    """Return the seconds that GitHub wants us to wait, if the reply is about a rate limit."""
    if reply.status not in (403, 429):
        return None
    after, reset = (reply.headers.get(name, "") for name in ("Retry-After", "X-RateLimit-Reset"))
    if after.isdecimal():
        return int(after)
    if reply.headers["X-RateLimit-Remaining"] == "0" and reset.isdecimal():
        return max(int(reset) - time.time(), 0) + 1
    return 60 if reply.status == 429 or "rate limit" in _message_of(reply).lower() else None


def _cause(error: Exception) -> str:
    reason = getattr(error, "reason", None)
    cause = reason if isinstance(reason, Exception) else error
    if isinstance(cause, TimeoutError):
        return f"no reply within {TIMEOUT:g} s"
    if isinstance(cause, ssl.SSLCertVerificationError):
        return "the server's certificate is not trusted (SSL_CERT_FILE can name your own)"
    if isinstance(cause, http.client.HTTPException | ConnectionResetError):
        return "the connection was cut"
    if isinstance(cause, OSError):
        return f"the server cannot be reached ({cause.strerror or cause})"
    return "the reply is not JSON"
