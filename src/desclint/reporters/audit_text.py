"""An audit for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise

from desclint.audit.tally import MAX_EXAMPLES, Audit, Named
from desclint.document.reader import split_lines
from desclint.engine.report import Report
from desclint.policy.model import Policy
from desclint.reporters import text
from desclint.reporters.audit_parts import Audits, Outline, Part, of_many, of_one
from desclint.reporters.result import Result
from desclint.reporters.style import Colour, Style
from desclint.sources.history import Record
from desclint.text.phrasing import plural, shorten

_WIDTH = 24
_TITLE_LENGTH = 120
# The shades tell the parts apart where there is no colour.
_SHADES: tuple[tuple[str, Colour], ...] = (("█", "green"), ("▒", "yellow"), ("·", "red"))


def render(audit: Audit, style: Style, in_full: bool) -> Iterator[str]:
    """`in_full` lists every pull request that is not a clean pass or a skip."""
    yield from _outline(of_one(audit), style, in_full)
    if not in_full and (audit.failures or audit.warned or audit.unchecked):
        yield "\nAdd --list to see them all in full, or --show NUMBER to read one."
        if audit.failures and not audit.policy.files and not audit.ignores_template:
            noun = audit.forge.noun
            yield f"Too strict? `desclint init --from-history` fits a policy to these {noun}s."


def render_many(
    audits: Audits, errors: dict[str, str], style: Style, in_full: bool
) -> Iterator[str]:
    yield from _outline(of_many(audits, errors), style, in_full)
    for name, audit in audits.items() if in_full else ():
        yield f"\n{style(f'== {name}', 'blue')}"
        yield from render(audit, style, in_full)


def render_one(record: Record, report: Report, policy: Policy, style: Style) -> Iterator[str]:
    name = record.name(policy.conventions.sigil)
    yield style(_titled(name, record.facts.title), "bold")
    if record.url:
        yield style(record.url, "dim")
    yield ""
    lines = split_lines(record.body.removeprefix("\ufeff").rstrip())
    for number, line in enumerate(lines, 1):
        yield f"{style(f'{number:{len(str(len(lines)))}} |', 'blue')} {style(line)}".rstrip()
    yield ""
    yield text.render([Result(name, record.body, report, message=policy.message)], style)


def _outline(outline: Outline, style: Style, in_full: bool) -> Iterator[str]:
    yield style(outline.headline, "bold")
    yield from (style(line) for line in outline.opening)
    for part in outline.parts:
        yield from _part(part, style, in_full)
    if outline.warnings or outline.notes:
        yield ""
    yield from (f"{style('warning:', 'yellow')} {style(warning)}" for warning in outline.warnings)
    yield from (f"{style('note:', 'cyan')} {style(note)}" for note in outline.notes)


def _part(part: Part, style: Style, in_full: bool) -> Iterator[str]:
    legend = (f"{style(*shade)} {name}" for shade, name in zip(_SHADES, part.legend, strict=False))
    yield "\n" + "  ".join([style(part.title, "bold"), *legend])
    width = max((len(bar.figures) for bar in part.bars), default=0)
    for bar in part.bars:
        label = style(bar.label) + (bar.aside and style(f" ({bar.aside})", "dim"))
        yield f"  {_bar(bar.counts, style)} {bar.share:>4}  {bar.figures:>{width}}  {label}"
    yield from (style(f"  {line}") for line in part.lines)
    if in_full:
        yield from _listed(part.pulls or (), style)
    elif not part.lines:
        for pull in islice(part.pulls or (), MAX_EXAMPLES):
            first, *others = pull.reasons
            more = f" And {plural(len(others), 'more error')}." if others else ""
            yield style(f"  {pull.name}  {first}{more}")


def _listed(pulls: Iterable[Named], style: Style) -> Iterator[str]:
    for pull in pulls:
        link = f"  {style(pull.url, 'dim')}" if pull.url else ""
        yield f"  {style(_titled(pull.name, pull.title), 'bold')}{link}"
        if pull.reason:
            yield style(f"      {pull.reasons[0]}")
        for finding in pull.findings:
            colour: Colour = "red" if finding.severity == "error" else "yellow"
            label = style(f"{finding.severity}[{finding.rule}]", colour)
            yield f"      {label} {style(finding.message)}"


def _titled(name: str, title: str | None) -> str:
    return f"{name}  {shorten(title or '', _TITLE_LENGTH)}".rstrip()


def _bar(counts: Sequence[int], style: Style) -> str:
    edges = [round(_WIDTH * running / sum(counts)) for running in accumulate(counts, initial=0)]
    widths = (end - start for start, end in pairwise(edges))
    return "".join(
        style(shade * n, colour) for (shade, colour), n in zip(_SHADES, widths, strict=True)
    )
