"""One request to one host, by way of requests: retried, redirected, and ended in time."""

import time
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any

import requests
import urllib3
from requests.adapters import HTTPAdapter

TIMEOUT = 20.0  # seconds, for each attempt
_MAX_REPLY = 256 * 1024 * 1024  # room for a page of GitLab's longest descriptions
_CAUSES: dict[type[Exception], str] = {
    TimeoutError: "no whole reply came in time",
    requests.Timeout: "no whole reply came in time",
    requests.exceptions.SSLError: "the server's certificate is not trusted (SSL_CERT_FILE can "
    "name your own), or it does not speak TLS",
    requests.exceptions.ProxyError: "the proxy cannot be reached, or refused",
    requests.TooManyRedirects: "it was redirected too often",
    requests.exceptions.InvalidSchema: "the reply points to another host, which is not followed",
    requests.ConnectionError: "the server cannot be reached, or cut the connection",
}


class _Adapter(HTTPAdapter):
    def cert_verify(self, *_: Any) -> None:
        """Leave urllib3 to verify by the system's authorities, where a company keeps its own."""

    def build_response(self, *arguments: Any) -> requests.Response:
        reply = super().build_response(*arguments)
        if reply.status_code in (301, 302):  # Followed as such, these turn a write into a read.
            reply.status_code = 307
        return reply


class Session(requests.Session):
    def __init__(self, api: str, attempts: int) -> None:
        super().__init__()
        self._patience = attempts * TIMEOUT
        self.max_redirects = 5
        self.auth = lambda request: request  # Otherwise .netrc would replace the token.
        retry = urllib3.Retry(
            attempts - 1,
            # A POST that broke off may have arrived, and a second would post the comment twice.
            allowed_methods=("GET", "PUT", "PATCH", "DELETE"),
            status_forcelist=range(500, 600),
            backoff_factor=0.5,
            raise_on_status=False,
            respect_retry_after_header=False,  # It could ask for hours.
        )
        # With an adapter for this host alone, no redirect or link takes the token elsewhere.
        self.adapters.clear()
        url = urllib3.util.parse_url(api)
        usual_port = 443 if url.scheme == "https" else 80
        for port in {url.port} if url.port not in (None, usual_port) else {None, usual_port}:
            self.mount(url._replace(port=port, path="/").url, _Adapter(max_retries=retry))

    def rebuild_auth(self, *_: Any) -> None:
        """A redirect stays on the host, so it keeps the token."""

    def exchange(
        self, method: str, url: str, payload: Any, deadline: float
    ) -> tuple[requests.Response, bytes]:
        """Return the reply and its body, or raise OSError with the cause in words for a user."""
        outcome: Future[tuple[requests.Response, bytes]] = Future()

        def work() -> None:
            try:
                with self.request(method, url, json=payload, timeout=TIMEOUT, stream=True) as reply:
                    outcome.set_result((reply, reply.raw.read(_MAX_REPLY, decode_content=True)))
            except Exception as error:
                outcome.set_exception(error)

        # The timeout starts anew with each byte, so it would never end a reply that trickles.
        Thread(target=work, daemon=True).start()
        seconds = min(self._patience, deadline - time.monotonic())
        failure = outcome.exception() if wait([outcome], seconds).done else TimeoutError()
        if isinstance(failure, urllib3.exceptions.ProtocolError):
            raise BrokenPipeError("the reply broke off")
        if failure:
            causes = (words for kind, words in _CAUSES.items() if isinstance(failure, kind))
            raise OSError(next(causes, "the reply cannot be read")) from failure
        return outcome.result()
