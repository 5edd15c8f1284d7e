"""One HTTP request within its deadline, and what the reply or the failure says."""

import http.client
import json
import ssl
import threading
import time
from email.message import Message
from queue import Empty, SimpleQueue
from typing import NamedTuple
from urllib.request import OpenerDirector, Request

DEADLINE = 20.0  # for a whole request, from looking up the host to the reply's last byte
_MAX_REPLY = 256 * 1024 * 1024  # room for a page of GitLab's longest descriptions


class Reply(NamedTuple):
    url: str
    status: int
    headers: Message
    body: bytes


def exchange(opener: OpenerDirector, request: Request) -> Reply:
    """A socket's timeout starts anew with each byte, so the waiting is done outside its thread."""
    outcomes: SimpleQueue[Reply | Exception] = SimpleQueue()

    def work() -> None:
        try:
            with opener.open(request, timeout=DEADLINE) as reply:
                body = reply.read(_MAX_REPLY)
                if reply.length or len(body) == _MAX_REPLY:
                    raise http.client.IncompleteRead(b"")
                outcomes.put(Reply(request.full_url, reply.status, reply.headers, body))
        except Exception as error:
            outcomes.put(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        outcome = outcomes.get(timeout=DEADLINE)
    except Empty:
        raise TimeoutError from None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def total_count(reply: Reply) -> int:
    total = reply.headers.get("X-Total-Count", "")
    return int(total) if total.isdecimal() else 0


def message_of(reply: Reply) -> str:
    try:
        document = json.loads(reply.body)
        return str(document.get("message") or document.get("error") or "")
    except (ValueError, AttributeError, RecursionError):
        return ""


def rate_limit_wait(reply: Reply) -> float | None:
    """Return the seconds that the forge wants us to wait, if the reply is about a rate limit."""
    if reply.status not in (403, 429):
        return None
    after, reset = (reply.headers.get(name, "") for name in ("Retry-After", "X-RateLimit-Reset"))
    if after.isdecimal():
        return int(after)
    if reply.headers["X-RateLimit-Remaining"] == "0" and reset.isdecimal():
        return max(int(reset) - time.time(), 0) + 1
    return 60 if reply.status == 429 or "rate limit" in message_of(reply).lower() else None


def cause_of(error: Exception) -> str:
    reason = getattr(error, "reason", None)
    cause = reason if isinstance(reason, Exception) else error
    if isinstance(cause, TimeoutError):
        return f"no whole reply within {DEADLINE:g} s"
    if isinstance(cause, ssl.SSLCertVerificationError):
        return "the server's certificate is not trusted (SSL_CERT_FILE can name your own)"
    if isinstance(cause, http.client.HTTPException | ConnectionResetError):
        return "the connection was cut"
    if isinstance(cause, OSError):
        return f"the server cannot be reached ({cause.strerror or cause})"
    return "the reply is not JSON"
