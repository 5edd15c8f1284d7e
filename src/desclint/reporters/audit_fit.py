"""What `init --from-history` decided, for a terminal."""

from collections.abc import Iterator

from desclint.audit.comparison import Comparison
from desclint.config.writing import Demand, Entry
from desclint.reporters.style import Style
from desclint.text.phrasing import join, percent, plural, quote

_EFFECTS = {Demand.BLOCKS: "fails", Demand.WARNS: "warns", Demand.OPTIONAL: "passes"}


def render(comparison: Comparison, style: Style) -> str:
    return "\n".join([*_decisions(comparison, style), "", *_effect(comparison, style)])


def _decisions(comparison: Comparison, style: Style) -> Iterator[str]:
    proposal = comparison.proposal
    yield style("If a section is left unanswered, the check", "bold")
    for demand, effect in _EFFECTS.items():
        if names := [_name(entry) for entry in proposal.entries if entry.demand is demand]:
            yield style(f"  {effect:8}{', '.join(names)}")
    if all(entry.demand is not Demand.BLOCKS for entry in proposal.entries):
        yield "No section is required, so only an empty description can fail."
    for entry in proposal.entries:
        if entry.is_summary:
            yield style(f"The policy makes {_name(entry)} the summary: it {entry.comment}.")
    if authors := [author.value for author in proposal.skipped_authors]:
        yield style(f"{comparison.after.forge.noun.capitalize()}s by {join(authors)} are skipped.")
    if stamps := len(proposal.ignored_lines):
        yield f"The policy ignores {plural(stamps, 'recurring line')} that a tool seems to add."


def _name(entry: Entry) -> str:
    return quote(entry.title, 60) + (" (exactly one box)" if entry.one_box else "")


def _effect(comparison: Comparison, style: Style) -> Iterator[str]:
    sampled = comparison.before.total
    scope = f", among the first {sampled:,} read" if sampled < comparison.read else ""
    yield style(f"Past {comparison.after.forge.noun}s that would pass{scope}", "bold")
    for name, audit in (("before", comparison.before), ("after", comparison.after)):
        rate = percent(audit.passed, audit.judged)
        yield f"  {name:7}{rate:>4}  ({audit.passed:,} of {audit.judged:,})"
