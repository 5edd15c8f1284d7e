"""An audit for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise

from desclint.audit.evidence import Flagged
from desclint.audit.tally import MAX_EXAMPLES, STATUSES, Audit
from desclint.document.reader import split_lines
from desclint.engine.report import Report
from desclint.policy.model import Policy
from desclint.reporters import text
from desclint.reporters.result import Result
from desclint.reporters.style import Colour, Style
from desclint.sources.history import Record
from desclint.text.phrasing import percent, plural, shorten

_WIDTH = 24
_TITLE_LENGTH = 120
# The shades tell the parts apart where there is no colour.
_SHADES: tuple[tuple[str, Colour], ...] = (("█", "green"), ("▒", "yellow"), ("·", "red"))


def render(audit: Audit, style: Style, in_full: bool = False) -> Iterator[str]:
    """Yield the lines. `in_full` lists every pull request that is not a clean pass or a skip."""
    yield from _opening(audit, style)
    parts = (
        _sections(audit, style),
        _trend(audit, style),
        _skipped(audit, style),
        _unchecked(audit, style, in_full),
        _failures(audit, style) if in_full else _examples(audit, style),
        _warned(audit, style, in_full),
        _notes(audit, style),
    )
    for part in parts:
        if first := next(part, None):
            yield f"\n{first}"
            yield from part


def render_one(record: Record, report: Report, policy: Policy, style: Style) -> Iterator[str]:
    name = f"{policy.conventions.sigil}{record.number}"
    yield style(_titled(name, record.facts.title), "bold")
    if record.url:
        yield style(record.url, "dim")
    yield ""
    lines = split_lines(record.body.removeprefix("\ufeff").rstrip())
    for number, line in enumerate(lines, 1):
        yield f"{style(f'{number:{len(str(len(lines)))}} |', 'blue')} {style(line)}".rstrip()
    yield ""
    yield text.render([Result(name, record.body, report, message=policy.message)], style)


def skip_reasons(audit: Audit) -> Iterator[str]:
    for reason, count in audit.skipped.most_common():
        yield f"{audit.forge.pulls(count)}, {'each ' * (count > 1)}because {reason}"


def warnings_by_rule(audit: Audit) -> Iterator[str]:
    for rule, pulls, number, message in audit.warned_rules:
        example = f"{'such as ' * (pulls > 1)}{audit.forge.sigil}{number}"
        yield f"{rule} in {audit.forge.pulls(pulls)}, {example}: {message}"


def headline(audit: Audit) -> str:
    if not audit.judged:
        return f"{audit.forge.pulls(audit.total)} read, and none judged"
    return (
        f"{audit.passed:,} of {audit.forge.pulls(audit.judged)} would pass "
        f"({percent(audit.passed, audit.judged)})"
    )


def _opening(audit: Audit, style: Style) -> Iterator[str]:
    yield style(headline(audit), "bold")
    if audit.basis:
        yield style(f"({audit.basis})", "dim")
    if audit.warned:
        yield f"Of those that pass, {len(audit.warned):,} would get a warning."
    if audit.partial:
        yield style(f"This audit is partial. {audit.partial}", "yellow")


def _sections(audit: Audit, style: Style) -> Iterator[str]:
    if audit.sections:
        legend = (f"{style(*shade)} {name}" for shade, name in zip(_SHADES, STATUSES, strict=True))
        yield f"{style('Sections', 'bold')}  {'  '.join(legend)}"
    digits = len(str(audit.judged))
    for tally in audit.sections.values():
        counts = [tally.statuses[name] for name in STATUSES]
        figures = " / ".join(f"{count:{digits}}" for count in counts)
        need = "" if tally.need == "required" else f" {style(f'({tally.need})', 'dim')}"
        share = percent(counts[0], tally.total)
        name = style(tally.label.replace(tally.title, shorten(tally.title, 60), 1))
        yield f"  {_bar(counts, style)} {share:>4}  {figures}  {name}{need}"


def _trend(audit: Audit, style: Style) -> Iterator[str]:
    if audit.months:
        yield style("Would pass, by month", "bold")
    for name, passed, judged in audit.months:
        bar = _bar([passed, 0, judged - passed], style)
        yield f"  {bar} {percent(passed, judged):>4}  {name}  {passed:,} of {judged:,}"


def _skipped(audit: Audit, style: Style) -> Iterator[str]:
    if audit.skipped:
        yield style("Skipped", "bold")
    yield from (style(f"  {reason}") for reason in skip_reasons(audit))


def _unchecked(audit: Audit, style: Style, in_full: bool) -> Iterator[str]:
    if count := len(audit.unchecked_pulls):
        yield style(f"Could not be checked: {count:,}", "bold")
    for pull in islice(audit.unchecked_pulls, None if in_full else MAX_EXAMPLES):
        yield style(f"  {_titled(pull.name(audit.forge.sigil), pull.title)}")
        yield style(f"      because {pull.reason}")
    if count > MAX_EXAMPLES and not in_full:
        yield f"  and {count - MAX_EXAMPLES:,} more, which --list shows"


def _examples(audit: Audit, style: Style) -> Iterator[str]:
    if not audit.failed:
        return
    yield style(f"Would fail: {audit.failed:,}", "bold")
    for failure in audit.examples:
        first, *others = failure.errors
        more = f" And {plural(len(others), 'more error')}." if others else ""
        yield style(f"  {audit.forge.sigil}{failure.number}  {first}{more}")
    yield "  Add --list to see them all in full, or --show NUMBER to read one."


def _failures(audit: Audit, style: Style) -> Iterator[str]:
    if audit.failed:
        yield style(f"Would fail: {audit.failed:,}", "bold")
    yield from _listed(audit.failures, audit.forge.sigil, style)


def _warned(audit: Audit, style: Style, in_full: bool) -> Iterator[str]:
    if not audit.warned:
        return
    yield style(f"Would pass with a warning: {len(audit.warned):,}", "bold")
    yield from (style(f"  {line}") for line in warnings_by_rule(audit))
    if in_full:
        yield from _listed(audit.warned, audit.forge.sigil, style)
    else:
        yield "  Add --list to see them all."


def _listed(pulls: Iterable[Flagged], sigil: str, style: Style) -> Iterator[str]:
    for pull in pulls:
        link = f"  {style(pull.url, 'dim')}" if pull.url else ""
        name = _titled(f"{sigil}{pull.number}", pull.title)
        yield f"  {style(name, 'bold')}{link}"
        for finding in pull.findings:
            colour: Colour = "red" if finding.severity == "error" else "yellow"
            label = style(f"{finding.severity}[{finding.rule}]", colour)
            yield f"      {label} {style(finding.message)}"


def _titled(name: str, title: str | None) -> str:
    return f"{name}  {shorten(title or '', _TITLE_LENGTH)}".rstrip()


def _notes(audit: Audit, style: Style) -> Iterator[str]:
    yield from (f"{style('warning:', 'yellow')} {style(warning)}" for warning in audit.warnings)
    yield from (f"{style('note:', 'cyan')} {style(note)}" for note in audit.notes)
    if audit.failed and not audit.policy.files and not audit.ignores_template:
        noun = audit.forge.noun
        yield f"Too strict? `desclint init --from-history` fits a policy to these {noun}s."


def _bar(counts: Sequence[int], style: Style) -> str:
    edges = [round(_WIDTH * running / sum(counts)) for running in accumulate(counts, initial=0)]
    widths = (end - start for start, end in pairwise(edges))
    return "".join(
        style(shade * n, colour) for (shade, colour), n in zip(_SHADES, widths, strict=True)
    )
