"""Writes a commented policy file."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint.policy.model import Policy
from desclint.template import titles
from desclint.template.model import Section

_PLAIN = re.compile(r"[^\W\d_][\w ?/()'.,-]*(?<! )")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_HEADER = """\
# The desclint policy: it adjusts what the pull-request template asks for. Every key is optional.
# `desclint explain` shows the result, and `desclint validate` checks this file."""
_EXAMPLES = """\
# A section is required, optional or off, or has options, as in:
#   Test: {min-words: 5, allow-na: false, when: {paths: ["src/**"]}}
#
# title: conventional
# skip: {drafts: true, labels: [skip-description]}"""


class Evidenced(NamedTuple):
    value: str
    comment: str


class Entry(NamedTuple):
    title: str
    role: str  # only required and optional can be written; any other is left as a comment
    comment: str
    aliases: Sequence[Evidenced] = ()


class Proposal(NamedTuple):
    entries: Sequence[Entry]
    ignored_lines: Sequence[Evidenced] = ()
    origin: str = ""


def entries_for(policy: Policy) -> list[Entry]:
    """List the sections with the roles that they have now, so that writing changes no verdict."""
    by_key: dict[str, list[Section]] = {}
    for layout in policy.layouts:
        for section in layout.template.sections:
            by_key.setdefault(titles.key(section.title), []).append(section)
    entries = []
    for first, *others in by_key.values():
        if any(other.role != first.role for other in others):
            entries.append(Entry(first.title, "varies", "sections with this title differ"))
        else:
            aliases = [Evidenced(alias, "from the default policy") for alias in first.aliases]
            entries.append(Entry(first.title, first.role, first.reason, aliases))
    return entries


def policy_text(proposal: Proposal) -> str:
    lines = [_HEADER, *([f"# {proposal.origin}"] if proposal.origin else []), ""]
    has_values = any(entry.role in ("required", "optional") for entry in proposal.entries)
    lines.append("sections:" if has_values else "sections: {}")
    lines += [line for entry in proposal.entries for line in _entry(entry)]
    if proposal.ignored_lines:
        lines += ["", "ignore:", "  lines:  # stamps that would pass for answers"]
        lines += [f"    - {_commented(*pattern)}" for pattern in proposal.ignored_lines]
    return "\n".join([*lines, "", _EXAMPLES, ""])


def _entry(entry: Entry) -> Iterator[str]:
    key, comment = _scalar(entry.title.rstrip(":： ") or entry.title), _printable(entry.comment)
    if entry.role == "checklist":
        yield f"  # {key}: {{boxes: any}}  # a checklist, not enforced; or boxes: all, or one"
    elif entry.role not in ("required", "optional"):
        yield f"  # {key}: required  # {entry.role}: {comment}"
    elif not entry.aliases:
        yield f"  {key}: {entry.role}  # {comment}"
    else:
        yield f"  {key}:"
        yield f"    required: {str(entry.role == 'required').lower()}  # {comment}"
        yield "    aliases:"
        yield from (f"      - {_commented(*alias)}" for alias in entry.aliases)


def _commented(value: str, comment: str) -> str:
    return f"{_scalar(value)}  # {_printable(comment)}"


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in ("true", "false", "null"):
        return text
    return "'" + _printable(text).replace("'", "''") + "'"


def _printable(text: str) -> str:
    """Titles are compared by their words, so a space can stand for what YAML cannot hold."""
    return _UNPRINTABLE.sub(" ", text)
