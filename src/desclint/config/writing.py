"""Writes a policy file that sets only what differs from the template, and shows the rest."""

import math
import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

import yaml

from desclint.template import titles
from desclint.template.model import Section

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_HEADER = """\
# The desclint policy. The template says what is required, and this file adjusts that.
# A section in a comment follows the template, later edits included. To overrule that,
# uncomment its line, and the `sections` line above it if that is a comment too.
# `desclint explain` shows the result, and `desclint validate` checks this file."""
_EXAMPLES = """\
# A section is required, expected (it only warns), optional or off, or has options, as in:
#   Test: {min-words: 5, allow-na: false, when: {paths: ["src/**"]}}
#
# require: all  # expected sections block too; with `summary`, only the summary does
# mode: warn  # nothing blocks yet
# title: conventional"""
_SKIP_EXAMPLE = "# skip: {drafts: true, labels: [skip-description]}"


class Demand(IntEnum):
    """What becomes of a section that is left unanswered, the mildest first."""

    NONE = 0  # it asks nothing, or is a checklist
    OPTIONAL = 1
    WARNS = 2
    BLOCKS = 3


_ROLES = {Demand.BLOCKS: "required", Demand.WARNS: "expected", Demand.OPTIONAL: "optional"}


class Evidenced(NamedTuple):
    value: str
    comment: str


class Entry(NamedTuple):
    title: str
    demand: Demand
    comment: str
    is_set: bool = False  # False leaves it to the template, and shows it as a comment
    one_box: bool = False
    aliases: Sequence[Evidenced] = ()
    is_checklist: bool = False
    is_summary: bool = False  # in place of the section that was guessed to be


class Proposal(NamedTuple):
    entries: Sequence[Entry]
    ignored_lines: Sequence[Evidenced] = ()
    skipped_authors: Sequence[Evidenced] = ()
    origin: str = ""


def demand_of(section: Section) -> Demand:
    return next((d for d, role in _ROLES.items() if role == section.role), Demand.NONE)


def entry_for(namesakes: Sequence[Section]) -> Entry:
    """Show the sections of one title as the template has them."""
    first = namesakes[0]
    comment = first.reason
    if any(other.role != first.role for other in namesakes):
        comment = f"{len(namesakes)} sections of this title differ, and this would set them all"
    elif first.role == "checklist":
        comment = "a checklist, which is not enforced unless `boxes` is any, all or one"
    return Entry(first.title, demand_of(first), comment, is_checklist=first.role == "checklist")


def policy_text(proposal: Proposal, carried_over: str = "") -> str:
    """`carried_over` is YAML from the policy that this one replaces."""
    blocks = [
        [_HEADER, *([f"# {proposal.origin}"] if proposal.origin else [])],
        carried_over.splitlines(),
        list(_sections(proposal.entries)),
        _list("skip", "authors:  # bots that recur", proposal.skipped_authors),
        _list("ignore", "lines:  # stamps that would pass for answers", proposal.ignored_lines),
        [_EXAMPLES, *([] if proposal.skipped_authors else [_SKIP_EXAMPLE])],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _sections(entries: Sequence[Entry]) -> Iterator[str]:
    # With nothing under it, the key would be an error.
    is_used = any(entry.is_set for entry in entries)
    yield "sections:" if is_used else "# sections:  # uncomment this with any line below"
    for entry in entries:
        key, comment = _key(entry.title), _printable(entry.comment)
        if not entry.aliases:
            yield f"  {'' if entry.is_set else '# '}{key}: {_value(entry)}  # {comment}"
            continue
        yield f"  {key}:  # {comment}"
        yield from (f"    {option}" for option in _options(entry))
        yield "    aliases:"
        yield from (f"      - {_commented(*alias)}" for alias in entry.aliases)


def _value(entry: Entry) -> str:
    if entry.one_box or entry.is_summary:
        return f"{{{', '.join(_options(entry))}}}"
    if entry.demand is Demand.NONE:
        return "{boxes: any}" if entry.is_checklist else "off"
    return _ROLES[entry.demand]


def _options(entry: Entry) -> Iterator[str]:
    if entry.is_summary:
        yield "question: summary"
    if entry.one_box:
        yield "boxes: one"
    if entry.demand is Demand.WARNS:
        yield "required: expected"


def _list(key: str, heading: str, items: Sequence[Evidenced]) -> list[str]:
    lines = [f"    - {_commented(*item)}" for item in items]
    return [f"{key}:", f"  {heading}", *lines] if lines else []


def _key(title: str) -> str:
    # A closing colon is noise, unless it closes an emoji's name.
    bare = title.rstrip(":： ")
    return _scalar(bare if titles.key(bare) == titles.key(title) else title)


def _commented(value: str, comment: str) -> str:
    return f"{_scalar(value)}  # {_printable(comment)}"


def _scalar(text: str) -> str:
    item = yaml.safe_dump([_printable(text)], allow_unicode=True, width=math.inf)
    return item.removeprefix("- ").removesuffix("\n")


def _printable(text: str) -> str:
    """Titles are compared by their words, so a space can stand for what would break the line."""
    return _UNPRINTABLE.sub(" ", text)
