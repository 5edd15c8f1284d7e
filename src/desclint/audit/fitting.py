"""Proposes the policy that fits how a team really fills in its template."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from desclint.audit.aliases import Alias, find_aliases
from desclint.audit.stamps import find_stamps
from desclint.audit.tally import Audit
from desclint.config.writing import Entry, Evidenced, Proposal, entries_for
from desclint.description.reading import Description
from desclint.engine.reading import read_against
from desclint.errors import LimitError
from desclint.policy.conditions import skip_reason
from desclint.policy.model import Ignore, Layout, Policy
from desclint.policy.patterns import Pattern
from desclint.sources.history import Record
from desclint.text.phrasing import percent

# A section that this share of pull requests answer is one that the team treats as required.
NEARLY_ALWAYS = 0.9
# Spellings and stamps that recur show in a sample, and parsed descriptions are large.
_SAMPLE = 1000


def fit(policy: Policy, records: Sequence[Record]) -> Proposal:
    """`policy` is what the template implies, with no policy file."""
    sample = list(_descriptions(policy, records[:_SAMPLE]))
    stamps, aliases = find_stamps(sample), find_aliases(sample)
    adjusted = replace(
        policy,
        layouts=tuple(_with_aliases(layout, aliases) for layout in policy.layouts),
        ignore=Ignore(tuple(Pattern(stamp.pattern) for stamp in stamps)),
    )
    audit = Audit(adjusted).extend(records)
    dismissed = Counter(
        located.section.title
        for description in sample
        for located in description.sections
        if located.answer.is_not_applicable
    )
    idle = {title for title, count in dismissed.items() if count * 2 > len(sample)}
    return Proposal(
        [
            _with_evidence(entry, audit, aliases, entry.title in idle)
            for entry in entries_for(policy)
        ],
        [
            Evidenced(stamp.pattern, f"in {stamp.seen} of {len(sample)}; remove if people write it")
            for stamp in stamps
        ],
        f"Fitted to {audit.judged} past pull requests. A section is required if at least "
        f"{NEARLY_ALWAYS:.0%} answered it.",
    )


def _descriptions(policy: Policy, records: Sequence[Record]) -> Iterator[Description]:
    for record in records:
        if not (record.problem or skip_reason(policy.skip, record.facts)):
            with suppress(LimitError):  # The audit counts these as unchecked.
                yield read_against(record.body, policy)[1]


def _with_aliases(layout: Layout, aliases: list[Alias]) -> Layout:
    sections = tuple(
        section._replace(
            aliases=(*section.aliases, *(a.heading for a in aliases if a.section == section.title))
        )
        for section in layout.template.sections
    )
    return Layout.of(layout.template._replace(sections=sections), layout.requirements)


def _with_evidence(entry: Entry, audit: Audit, aliases: list[Alias], mostly_na: bool) -> Entry:
    tally = audit.sections.get(entry.title)
    if tally is None or entry.role not in ("required", "optional"):
        return entry
    filled = tally.statuses["filled"]
    found = [alias for alias in aliases if alias.section == entry.title]
    evidence = f"answered in {filled} of {tally.total} ({percent(filled, tally.total)})"
    # Dismissing an optional section out of politeness doesn't make it required.
    stays_optional = mostly_na and entry.role == "optional"
    return Entry(
        entry.title,
        "required" if filled >= tally.total * NEARLY_ALWAYS and not stays_optional else "optional",
        f"{evidence}, mostly with N/A" if stays_optional else evidence,
        [
            *entry.aliases,
            *(Evidenced(a.heading, f"used in its place {a.seen} times") for a in found),
        ],
    )
