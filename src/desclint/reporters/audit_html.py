"""An audit as one page, with no script and nothing to fetch."""

import html
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from desclint.audit.evidence import Flagged
from desclint.audit.tally import STATUSES, Audit
from desclint.reporters.audit_text import headline, skip_reasons, warnings_by_rule
from desclint.rules.finding import Finding
from desclint.sources.history import web_link
from desclint.sources.spool import Spool
from desclint.text.escaping import for_terminal
from desclint.text.phrasing import percent

_MIN_FOLD = 100
_MAX_FOLDS = 50


def render(audit: Audit) -> Iterator[str]:
    page = Path(__file__).with_name("audit_page.html").read_text(encoding="utf-8")
    top, bottom = page.rstrip().split("\n$content\n")
    yield top
    for part in (_opening, _sections, _trend, _skipped, _unchecked, _failures, _warned):
        yield from part(audit)
    yield bottom


def _escape(text: str) -> str:
    return html.escape(for_terminal(text))


def _opening(audit: Audit) -> Iterator[str]:
    yield f"<h1>{_escape(headline(audit))}</h1>"
    yield f'<p class="quiet">{_escape(audit.basis)}</p>'
    if audit.warned:
        yield f"<p>Of those that pass, {len(audit.warned):,} would get a warning.</p>"
    if audit.partial:
        yield f'<p class="note">This audit is partial. {_escape(audit.partial)}</p>'
    for note in (*audit.warnings, *audit.notes):
        yield f'<p class="note">{_escape(note)}</p>'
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
    for tally in audit.sections.values():
        counts = {name: tally.statuses[name] for name in STATUSES}
        figures = ", ".join(f"{count:,} {name}" for name, count in counts.items())
        label = f'{_escape(tally.label)} <span class="quiet">{tally.need}</span>'
        yield _row(label, counts, figures)


def _trend(audit: Audit) -> Iterator[str]:
    if audit.months:
        yield f"<h2>By month</h2>{_legend({'filled': 'would pass', 'missing': 'would fail'})}"
    for name, passed, judged in audit.months:
        figures = f"{percent(passed, judged)}: {passed:,} of {judged:,}"
        yield _row(name, {"filled": passed, "missing": judged - passed}, figures)


def _skipped(audit: Audit) -> Iterator[str]:
    if items := "".join(f"<li>{_escape(reason)}</li>" for reason in skip_reasons(audit)):
        yield f"<h2>Skipped</h2><ul>{items}</ul>"


def _unchecked(audit: Audit) -> Iterator[str]:
    if audit.unchecked_pulls:
        yield "<h2>Could not be checked</h2>"
    items = (
        _pull(
            pull.name(audit.forge.sigil),
            pull.title,
            pull.url,
            [f"<li>because {_escape(pull.reason)}</li>"],
        )
        for pull in audit.unchecked_pulls
    )
    yield from _folded(items, len(audit.unchecked_pulls))


def _failures(audit: Audit) -> Iterator[str]:
    if audit.failures:
        yield "<h2>Would fail</h2>"
    yield from _listed(audit.failures, audit.forge.sigil)


def _warned(audit: Audit) -> Iterator[str]:
    if items := "".join(f"<li>{_escape(line)}</li>" for line in warnings_by_rule(audit)):
        yield f"<h2>Would pass with a warning</h2><ul>{items}</ul>"
    yield from _listed(audit.warned, audit.forge.sigil)


def _listed(pulls: Spool[Flagged], sigil: str) -> Iterator[str]:
    items = (
        _pull(f"{sigil}{pull.number}", pull.title, pull.url, map(_finding, pull.findings))
        for pull in pulls
    )
    yield from _folded(items, len(pulls))


def _finding(finding: Finding) -> str:
    label = f'<span class="quiet">{finding.severity}[{finding.rule}]</span>'
    return f"<li>{_escape(finding.message)} {label}</li>"


def _pull(name: str, title: str | None, url: str | None, details: Iterable[str]) -> str:
    name = _escape(name)
    if link := web_link(url):
        name = f'<a href="{html.escape(link)}" rel="noreferrer">{name}</a>'
    return f"<li><b>{name}</b> <bdi>{_escape(title or '')}</bdi><ul>{''.join(details)}</ul></li>"


def _folded(items: Iterator[str], count: int) -> Iterator[str]:
    """A browser lays out only the folds that are open, so that a long list stays quick."""
    size = _MIN_FOLD * (1 + count // (_MIN_FOLD * _MAX_FOLDS))
    for start in range(0, count, size):
        span = f"{start + 1:,} to {min(start + size, count):,} of {count:,}"
        yield f'<details{"" if start else " open"}><summary>{span}</summary><ul class="pulls">'
        yield from islice(items, size)
        yield "</ul></details>"


def _legend(names: dict[str, str]) -> str:
    keys = "".join(f'<i class="{shade}"></i>{name}' for shade, name in names.items())
    return f'<p class="legend quiet">{keys}</p>'


def _row(label: str, counts: dict[str, int], figures: str) -> str:
    parts = "".join(f'<i class="{shade}" style="flex:{n}"></i>' for shade, n in counts.items() if n)
    return (
        f'<div class="row"><div>{label}</div><div class="bar" aria-hidden="true">{parts}</div>'
        f'<div class="quiet">{figures}</div></div>'
    )
