"""Proposes the policy that fits how a team really fills in its template."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from desclint.audit.aliases import Alias, AliasFinder
from desclint.audit.bots import find_bots
from desclint.audit.habits import Habit, count_habits
from desclint.audit.sections import SectionKey, descriptions, keys_of
from desclint.audit.stamps import StampFinder
from desclint.config.writing import Demand, Entry, Evidenced, Proposal, demand_of, entry_for
from desclint.policy.model import Ignore, Layout, Policy
from desclint.policy.patterns import Pattern
from desclint.sources.history import Record
from desclint.template.model import Section
from desclint.text.phrasing import percent, quote

BLOCKS_FROM = 80  # percent of descriptions that answer a section
WARNS_FROM = 50
# Bots, spellings and stamps that recur show in a sample, which saves reading everything twice.
SAMPLE = 1000


class _Question(NamedTuple):
    """One of a template's sections."""

    key: SectionKey
    section: Section
    is_summary: bool


class _Choice(NamedTuple):
    demand: Demand
    evidence: str
    one_box: bool = False


def as_it_stands(policy: Policy) -> Proposal:
    """List the template's sections, and change nothing."""
    return Proposal([entry_for([q.section for q in group]) for group in _namesakes(policy)])


def truer_summary(policy: Policy, records: Iterable[Record]) -> Entry | None:
    """Where the summary is a guess and seldom holds prose, name the first section that does."""
    questions = [group[0] for group in _namesakes(policy) if len(group) == 1]
    guess = next((q for q in questions if q.is_summary and q.section.is_presumed), None)
    if guess is None:
        return None
    habits, _ = count_habits(descriptions(islice(records, SAMPLE), policy))
    guessed = habits[guess.key]
    for key, section, _ in questions if guessed.in_prose * 2 < guessed.asked else ():
        habit = habits[key]
        if section.is_asked and not section.directive and habit.in_prose > 2 * guessed.in_prose + 1:
            evidence = (
                f"holds sentences in {habit.in_prose} of {habit.asked}, and "
                f"{quote(guess.section.name)} in {guessed.in_prose}"
            )
            return Entry(section.title, Demand.BLOCKS, evidence, is_set=True, is_summary=True)
    return None


def fit(policy: Policy, records: Iterable[Record], threshold: float = BLOCKS_FROM) -> Proposal:
    """`policy` is what the template implies. `records` is read several times, and never held."""
    bots = find_bots(islice(records, SAMPLE), policy)
    policy = replace(policy, skip=policy.skip._replace(authors=tuple(bot.login for bot in bots)))
    stamp_finder, alias_finder = StampFinder(), AliasFinder()
    for description in descriptions(islice(records, SAMPLE), policy):
        stamp_finder.add(description)
        alias_finder.add(description)
    stamps = [stamp for stamp in stamp_finder.stamps() if stamp.follows_answers]
    aliases = alias_finder.aliases()
    adjusted = replace(
        policy,
        layouts=tuple(_with_aliases(layout, aliases) for layout in policy.layouts),
        ignore=Ignore(tuple(Pattern(stamp.pattern) for stamp in stamps)),
    )
    habits, count = count_habits(descriptions(records, adjusted))
    warns = f", and warns from {WARNS_FROM}%" if threshold > WARNS_FROM else ""
    return Proposal(
        [_entry(group, habits, aliases, threshold) for group in _namesakes(policy)],
        [
            Evidenced(s.pattern, f"in {s.seen} of {len(stamp_finder)}; remove if people write it")
            for s in stamps
        ],
        [Evidenced(bot.login, f"opened {bot.seen}, mostly without the template") for bot in bots],
        f"Fitted to {policy.conventions.pulls(count, 'past')}: a section blocks if {threshold:g}% "
        f"answered it{warns}.",
    )


def _namesakes(policy: Policy) -> Iterable[list[_Question]]:
    """Group the sections by title, since one entry of a policy applies to them all."""
    groups: dict[str, list[_Question]] = {}
    for layout in policy.layouts:
        sections, summary = layout.template.sections, layout.template.summary_id
        for key, section in zip(keys_of(s.title for s in sections), sections, strict=True):
            groups.setdefault(key.words, []).append(_Question(key, section, section.id == summary))
    return groups.values()


def _with_aliases(layout: Layout, aliases: list[Alias]) -> Layout:
    sections = layout.template.sections
    renamed = tuple(
        section._replace(
            aliases=(*section.aliases, *(a.heading for a in aliases if a.section == key))
        )
        for key, section in zip(keys_of(s.title for s in sections), sections, strict=True)
    )
    return Layout.of(layout.template._replace(sections=renamed), layout.requirements)._replace(
        when=layout.when
    )


def _entry(
    group: Sequence[_Question],
    habits: dict[SectionKey, Habit],
    aliases: list[Alias],
    threshold: float,
) -> Entry:
    entry = entry_for([question.section for question in group])
    choices = [_choose(q, habits.get(q.key, Habit()), threshold) for q in group]
    now = [demand_of(question.section) for question in group]
    changed = [was for was, choice in zip(now, choices, strict=True) if choice.demand != was]
    comment = "; ".join(dict.fromkeys(choice.evidence for choice in choices))
    demand, _, one_box = min(choices)
    if len({(choice.demand, choice.one_box) for choice in choices}) > 1:
        # The mildest must serve for all, which is worth it only to lift a block that few meet.
        advice = "to set one apart, put <!-- desclint: optional --> under it in the template"
        entry = entry._replace(comment=f"{len(group)} sections: {comment}; {advice}")
        if Demand.BLOCKS not in changed or any(q.is_summary or q.section.directive for q in group):
            return entry
        return entry._replace(demand=max(demand, Demand.OPTIONAL), one_box=False, is_set=True)
    # An optional section's alias would change no verdict, and would pin its role.
    found = [
        Evidenced(alias.heading, f"used in its place {alias.seen} times")
        for alias in aliases
        if alias.section == group[0].key and demand >= Demand.WARNS
    ]
    if not (changed or found):
        return entry._replace(comment=comment)
    return Entry(entry.title, demand, comment, is_set=True, one_box=one_box, aliases=found)


def _choose(question: _Question, habit: Habit, threshold: float) -> _Choice:
    section, now = question.section, demand_of(question.section)
    if not habit.asked or section.role == "info":
        return _Choice(now, section.reason if habit.asked else "no description used its template")
    is_checklist = section.role == "checklist"
    count = habit.ticked_alone.total() if is_checklist else habit.answered
    what = "exactly one box ticked" if is_checklist else "answered"
    evidence = f"{what} in {count} of {habit.asked} ({percent(count, habit.asked)})"
    share = 100 * count / habit.asked
    below = Demand.WARNS if share >= WARNS_FROM else Demand.OPTIONAL
    earned = Demand.BLOCKS if share >= threshold else below
    if question.is_summary:
        return _Choice(Demand.BLOCKS, f"{evidence}; the summary always blocks")
    if section.directive:
        return _Choice(now, f"{evidence}; {section.reason}")
    if is_checklist:
        if habit.is_choice and earned > Demand.OPTIONAL:
            return _Choice(earned, evidence, one_box=True)
        return _Choice(now, "a checklist, which is not enforced unless `boxes` is set")
    if section.is_asked:
        return _Choice(earned, evidence)
    # Dismissing an optional section out of politeness doesn't make it required.
    if habit.dismissed * 2 > habit.answered:
        return _Choice(now, f"{evidence}, mostly with N/A")
    if earned is Demand.BLOCKS:
        return _Choice(earned, f"{evidence}; reword the template, where it reads as optional")
    return _Choice(now, evidence)
