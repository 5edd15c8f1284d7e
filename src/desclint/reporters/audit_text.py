"""An audit for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from desclint.audit.tally import STATUSES, Audit
from desclint.reporters.style import Colour, Style
from desclint.text.phrasing import percent, plural, shorten

_WIDTH = 24
# The shades tell the parts apart where there is no colour.
_SHADES: tuple[tuple[str, Colour], ...] = (("█", "green"), ("▒", "yellow"), ("·", "red"))


def render(audit: Audit, style: Style) -> str:
    parts = (_opening, _sections, _trend, _left_out, _examples, _notes)
    return "\n\n".join(filter(None, ("\n".join(part(audit, style)) for part in parts)))


def headline(audit: Audit) -> str:
    if not audit.judged:
        return f"None of {plural(audit.total, 'pull request')} was judged"
    return (
        f"{audit.passed:,} of {plural(audit.judged, 'pull request')} would pass "
        f"({percent(audit.passed, audit.judged)})"
    )


def _opening(audit: Audit, style: Style) -> Iterator[str]:
    yield style(headline(audit), "bold")
    if audit.basis:
        yield style(f"({audit.basis})", "dim")
    if audit.partial:
        yield style("This audit is partial: GitHub's rate limit stopped it.", "yellow")


def _sections(audit: Audit, style: Style) -> Iterator[str]:
    if audit.sections:
        legend = (f"{style(*shade)} {name}" for shade, name in zip(_SHADES, STATUSES, strict=True))
        yield f"{style('Sections', 'bold')}  {'  '.join(legend)}"
    digits = len(str(audit.judged))
    for title, tally in audit.sections.items():
        counts = [tally.statuses[name] for name in STATUSES]
        figures = " / ".join(f"{count:{digits}}" for count in counts)
        need = "" if tally.need == "required" else f" {style(f'({tally.need})', 'dim')}"
        share = percent(counts[0], tally.total)
        yield f"  {_bar(counts, style)} {share:>4}  {figures}  {style(shorten(title, 60))}{need}"


def _trend(audit: Audit, style: Style) -> Iterator[str]:
    if audit.months:
        yield style("Would pass, by month", "bold")
    for name, passed, judged in audit.months:
        bar = _bar([passed, 0, judged - passed], style)
        yield f"  {bar} {percent(passed, judged):>4}  {name}  {passed:,} of {judged:,}"


def _left_out(audit: Audit, style: Style) -> Iterator[str]:
    for name, reasons in (("Skipped", audit.skipped), ("Unchecked", audit.unchecked)):
        if reasons:
            yield style(f"{name}: {reasons.total():,}", "bold")
        yield from (
            style(f"  {count:,} because {reason}") for reason, count in sorted(reasons.items())
        )


def _examples(audit: Audit, style: Style) -> Iterator[str]:
    if audit.examples:
        yield style("Some that would fail", "bold")
    for number, (first, *others) in audit.examples:
        yield style(f"  #{number}  {first}{f' And {len(others)} more.' if others else ''}")


def _notes(audit: Audit, style: Style) -> Iterator[str]:
    yield from (f"{style('note:', 'cyan')} {style(note)}" for note in audit.notes)
    if audit.failed:
        command = "desclint init --from-history" + (" --force" if audit.policy.files else "")
        yield f"`{command}` writes a policy that fits these pull requests."


def _bar(counts: Sequence[int], style: Style) -> str:
    edges = [round(_WIDTH * running / sum(counts)) for running in accumulate(counts, initial=0)]
    widths = (end - start for start, end in pairwise(edges))
    return "".join(
        style(shade * n, colour) for (shade, colour), n in zip(_SHADES, widths, strict=True)
    )
