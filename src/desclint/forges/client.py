"""HTTP for every forge: bounded retries, redirects and paging, on the API's own host."""

import http.client
import json
import re
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

from desclint.errors import ForgeError, RateLimitError
from desclint.forges.transport import (
    Reply,
    cause_of,
    exchange,
    message_of,
    rate_limit_wait,
    total_count,
)
from desclint.text.phrasing import shorten

ATTEMPTS = 3
# The most that one client waits for rate limits in all. GitHub asks for 60 s after a secondary one.
PATIENCE = 70.0
_MAX_REDIRECTS = 5
_NEXT_PAGE = re.compile(r'<([^<>]+)>\s*;\s*rel="next"')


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


class Client:
    def __init__(
        self, api: str, token: str | None, dialect: Dialect, attempts: int = ATTEMPTS
    ) -> None:
        self.api = api.rstrip("/")
        self.dialect = dialect
        self._token = (token or "").strip()
        self._attempts = attempts
        self._patience = PATIENCE
        if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[!-~]*)?", self.api):
            raise ForgeError(f"the address of {dialect.title}'s API is not a plain http(s) URL.")
        if not re.fullmatch(r"[!-~]*", self._token):
            raise ForgeError(
                f"the {dialect.title} token holds spaces or characters that no token has."
            )
        # urllib's redirect handler would forward the token anywhere, and turn writes into reads.
        self._opener = OpenerDirector()
        for handler in (ProxyHandler(), HTTPHandler(), HTTPSHandler()):
            self._opener.add_handler(handler)

    def request(self, method: str, path: str, payload: object = None) -> Any:
        """Return the reply's JSON. `path` is relative to the API, or a URL on its host."""
        return self._call(method, path, payload, json.loads)[0]

    def download(self, path: str) -> bytes:
        return self._call("GET", path, None, bytes)[1].body

    def ask(self, path: str, method: str = "GET", payload: object = None) -> dict[str, Any]:
        """Return an object that we can do without: an empty one, if the forge refuses."""
        try:
            reply = self.request(method, path, payload)
        except ForgeError as error:
            if error.is_refusal:
                return {}
            raise
        return reply if isinstance(reply, dict) else {}

    def delete(self, path: str) -> None:
        try:
            self._call("DELETE", path, None, bytes)
        except ForgeError as error:
            if error.status != 404:  # Already gone, which is what we wanted.
                raise

    def pages(self, path: str) -> Iterator[dict[str, Any]]:
        """Yield the items of a list, fetching each page when it is reached."""
        first = f"{path}{'&' if '?' in path else '?'}{self.dialect.page_size}"
        url: str | None = first
        visited, count, previous = set(), 0, None
        while url:
            items, reply = self._call("GET", url, None, json.loads)
            if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
                raise self.unexpected(path)
            if url in visited or items == previous:
                raise ForgeError(f"{self.dialect.title}'s pages of {path} run in a circle.")
            visited.add(url)
            yield from items
            count, previous = count + len(items), items
            link = _NEXT_PAGE.search(reply.headers.get("Link", ""))
            if not self.dialect.counts_pages:
                url = urljoin(reply.url, link[1]) if link else None
            elif link or reply.headers["X-Next-Page"] or (items and count < total_count(reply)):
                url = f"{first}&page={len(visited) + 1}"
            else:
                url = None

    def unexpected(self, what: str) -> ForgeError:
        return ForgeError(f"{self.dialect.title}'s reply to {what} is not in the documented form.")

    def _call(
        self, method: str, path: str, payload: object, decode: Callable[[bytes], Any]
    ) -> tuple[Any, Reply]:
        url = self.api + path if path.startswith("/") else path
        what = f"{method} {self._redact(urlsplit(url).path)}"
        attempt = 0
        while True:
            attempt += 1
            try:
                reply = self._follow(method, url, payload)
                if reply.status < 300:
                    return (None if reply.status == 204 else decode(reply.body)), reply
                failure, wait = self._refusal(what, reply), rate_limit_wait(reply)
            except (OSError, http.client.HTTPException, ValueError, RecursionError) as error:
                host, cause = urlsplit(self.api).netloc, self._redact(cause_of(error))
                failure, wait = ForgeError(f"{what} on {host} failed: {cause}."), None
            if wait is not None and wait <= self._patience and attempt < self._attempts:
                self._patience -= wait
                time.sleep(wait)
                continue
            # A POST that broke off may have arrived, and a second would post the comment twice.
            may_pass = wait is None and method != "POST" and (failure.status or 500) >= 500
            if not may_pass or attempt == self._attempts:
                raise failure
            time.sleep(0.5 * attempt)

    def _follow(self, method: str, url: str, payload: object) -> Reply:
        title = self.dialect.title
        for _ in range(_MAX_REDIRECTS + 1):
            if _origin(url) != _origin(self.api):
                host = self._redact(urlsplit(url).netloc)
                raise ForgeError(
                    f"{title}'s reply points to another host, {host}. Not following it."
                )
            reply = self._send(method, url, payload)
            if reply.status not in (301, 302, 307, 308) or "Location" not in reply.headers:
                return reply
            url = urljoin(url, reply.headers["Location"])
        raise ForgeError(f"{title} redirected {method} more than {_MAX_REDIRECTS} times.")

    def _send(self, method: str, url: str, payload: object) -> Reply:
        headers = {"User-Agent": "desclint", **self.dialect.headers}
        if self._token:
            name, prefix = self.dialect.token_header
            headers[name] = prefix + self._token
        data = None if payload is None else json.dumps(payload).encode()
        if data:
            headers["Content-Type"] = "application/json"
        return exchange(self._opener, Request(url, data, headers, method=method))

    def _refusal(self, what: str, reply: Reply) -> ForgeError:
        said = shorten(self._redact(message_of(reply)), 200).rstrip(".")
        reason = said.removeprefix(f"{reply.status} ")
        text = f"{self.dialect.title} answered {reply.status}{reason and f' ({reason})'} to {what}."
        no_token = "" if self._token else f" {self.dialect.how_to_log_in}"
        if (wait := rate_limit_wait(reply)) is not None:
            advice = f"The rate limit is spent; try again in {max(round(wait / 60), 1)} min."
            return RateLimitError(f"{text} {advice}{no_token}", reply.status)
        if reply.status in (401, 403, 404) and self.dialect.token_limits:
            text += f" {self.dialect.token_limits}"
        elif reply.status == 401:
            text += no_token or f" {self.dialect.token_name} is wrong or has expired."
        elif reply.status == 403:
            needed = reply.headers["X-Accepted-GitHub-Permissions"]
            text += f" The token needs the permission {needed}." if needed else no_token
        elif reply.status == 404:
            text += f" It does not exist, or is private and out of reach.{no_token}"
        return ForgeError(text, reply.status, said)

    def _redact(self, text: str) -> str:
        return text.replace(self._token, "***") if self._token else text


def _origin(url: str) -> tuple[str, str]:
    parts = urlsplit(url)
    default_port = ":443" if parts.scheme == "https" else ":80"
    return parts.scheme, parts.netloc.lower().removesuffix(default_port)
