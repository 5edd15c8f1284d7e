"""An audit as one page, with no script and nothing to fetch."""

import html
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template

from desclint.audit.tally import STATUSES, Audit
from desclint.reporters.audit_text import headline
from desclint.text.escaping import for_terminal
from desclint.text.phrasing import percent


def render(audit: Audit) -> str:
    page = Template(Path(__file__).with_name("audit_page.html").read_text(encoding="utf-8"))
    parts = (_opening, _sections, _trend, _lists)
    return page.substitute(content="\n".join(line for part in parts for line in part(audit)))


def _escape(text: str) -> str:
    return html.escape(for_terminal(text))


def _opening(audit: Audit) -> Iterator[str]:
    yield f"<h1>{_escape(headline(audit))}</h1>"
    yield f'<p class="quiet">{_escape(audit.basis)}</p>'
    if audit.partial:
        yield f'<p class="note">This audit is partial. {_escape(audit.partial)}</p>'
    yield from (f'<p class="note">{_escape(note)}</p>' for note in audit.notes)
    counts = {
        "would pass": audit.passed,
        "would fail": audit.failed,
        "skipped": audit.skipped.total(),
        "unchecked": audit.unchecked.total(),
    }
    cards = "".join(f"<li><b>{count:,}</b> {name}</li>" for name, count in counts.items())
    yield f'<ul class="counts">{cards}</ul>'


def _sections(audit: Audit) -> Iterator[str]:
    if audit.sections:
        yield f"<h2>Sections</h2>{_legend({name: name for name in STATUSES})}"
    for title, tally in audit.sections.items():
        counts = {name: tally.statuses[name] for name in STATUSES}
        figures = ", ".join(f"{count:,} {name}" for name, count in counts.items())
        yield _row(f'{_escape(title)} <span class="quiet">{tally.need}</span>', counts, figures)


def _trend(audit: Audit) -> Iterator[str]:
    if audit.months:
        yield f"<h2>By month</h2>{_legend({'filled': 'would pass', 'missing': 'would fail'})}"
    for name, passed, judged in audit.months:
        figures = f"{percent(passed, judged)}: {passed:,} of {judged:,}"
        yield _row(name, {"filled": passed, "missing": judged - passed}, figures)


def _lists(audit: Audit) -> Iterator[str]:
    examples = (f"#{number}: {' '.join(reasons)}" for number, reasons in audit.examples)
    yield _list("Some that would fail", examples)
    for name, reasons in (("Skipped", audit.skipped), ("Unchecked", audit.unchecked)):
        yield _list(name, (f"{n:,} because {reason}" for reason, n in sorted(reasons.items())))


def _list(heading: str, texts: Iterable[str]) -> str:
    items = "".join(f"<li>{_escape(text)}</li>" for text in texts)
    return f"<h2>{heading}</h2><ul>{items}</ul>" if items else ""


def _legend(names: dict[str, str]) -> str:
    keys = "".join(f'<i class="{shade}"></i>{name}' for shade, name in names.items())
    return f'<p class="legend quiet">{keys}</p>'


def _row(label: str, counts: dict[str, int], figures: str) -> str:
    parts = "".join(f'<i class="{shade}" style="flex:{n}"></i>' for shade, n in counts.items() if n)
    return (
        f'<div class="row"><div>{label}</div><div class="bar" aria-hidden="true">{parts}</div>'
        f'<div class="quiet">{figures}</div></div>'
    )
