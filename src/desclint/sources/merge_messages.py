"""How forges and merge scripts name a pull request in the commit that merges it."""

import re
from typing import NamedTuple

from desclint.document.model import Kind, Line
from desclint.document.trailers import mark_trailers
from desclint.sources.addresses import Address
from desclint.sources.history import web_link

_GITHUB, _GITEA, _GITLAB = "pull", "pulls", "-/merge_requests"
_PUBLIC_HOSTS = {
    "github.com": _GITHUB,
    "gitlab.com": _GITLAB,
    "codeberg.org": _GITEA,
    "gitea.com": _GITEA,
}
_NUMBER = r"(?P<number>[0-9]{1,10})"
_SEE_MERGE_REQUEST = rf"See merge request \S*!{_NUMBER}"


class _Form(NamedTuple):
    subject: str  # a pattern; if it has no title, the title opens the body
    line: str | None  # a pattern for a line that the body must have too
    route: str | None  # what stands before the number in the pull request's URL, if the form tells


_FORMS = (
    _Form(
        rf"Merge pull request #{_NUMBER} from (?:[^\s/]+/(?P<head>\S+)|\S+)(?: .*)?", None, _GITHUB
    ),
    _Form(
        rf"Merge pull request '(?P<title>.*)' \([#!]{_NUMBER}\) "
        r"from (?:[^\s:]+:)?(?P<head>\S+) into (?P<base>\S+)",
        None,
        _GITEA,
    ),
    _Form(r"Merge branch '(?P<head>\S+)' into '(?P<base>\S+)'", _SEE_MERGE_REQUEST, _GITLAB),
    _Form(r"(?P<title>.*)", _SEE_MERGE_REQUEST, _GITLAB),
    _Form(rf"(?P<title>.*)\([#!]{_NUMBER}\)", r"Reviewed-on: \S+/pulls/[0-9]+", _GITEA),
    _Form(rf"(?P<title>.*)\(#{_NUMBER}\)", None, None),
    _Form(rf"(?P<title>.*)\([\w./-]*!{_NUMBER}\)", None, None),
    _Form(r"(?P<title>.*)", rf"Closes #{_NUMBER} from \S.*", None),
    _Form(r"(?P<title>.*)", rf"(?:PR-URL|Pull Request resolved): \S+/pull/{_NUMBER}\S*", _GITHUB),
)
_CLOSED_ISSUES = re.compile(r"Closes [\w./-]*#\d+(?:(?:,|,? and) [\w./-]*#\d+)*")


class Merge(NamedTuple):
    number: int
    title: str
    body: str
    head: str | None
    base: str | None
    route: str | None


def read_merge(message: str) -> Merge | None:
    subject, _, body = message.partition("\n")
    for form in _FORMS:
        opening = re.fullmatch(form.subject, subject.strip())
        line = opening and form.line and re.search(rf"^{form.line}[ \r]*$", body, re.MULTILINE)
        if not opening or (form.line and not line):
            continue
        parts = opening.groupdict()
        if line:
            parts |= line.groupdict()
            # Left in, this line would pass for the last section's answer.
            body = body[: line.start()] + body[line.end() :]
        if "title" not in parts:
            parts["title"], _, body = body.lstrip("\n").partition("\n")
        number, title, body = int(parts["number"]), parts["title"].strip(), body.lstrip("\n")
        return Merge(number, title, body, parts.get("head"), parts.get("base"), form.route)
    return None


def link_to(merge: Merge, remote: Address | None) -> str | None:
    """Return the pull request's URL, unless it is a guess."""
    # An SSH host may be an alias, or serve no pages.
    if not remote or (remote.scheme == "ssh" and remote.host not in _PUBLIC_HOSTS):
        return None
    route = merge.route or _PUBLIC_HOSTS.get(remote.host)
    return route and web_link(f"{remote.url}/{route}/{merge.number}")


def lacks_description(body: str) -> bool:
    """Is this what a forge writes when a repository does not keep descriptions?"""
    lines = [Line(0, Kind.TEXT, 0, text.strip()) for text in body.split("\n") if text.strip("- ")]
    mark_trailers(lines)
    texts = (line.text for line in lines if not line.trailer)
    first = next((text for text in texts if not _CLOSED_ISSUES.fullmatch(text)), None)
    # A squash leaves a blank line between its commits, where an author's list has none.
    return first is None or (first.startswith("* ") and not re.match(r"\s*\* .*\n\* ", body))
