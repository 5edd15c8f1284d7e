"""An audit as one page, with no script and nothing to fetch."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from desclint.audit.tally import STATUSES, Audit, Named
from desclint.reporters.audit_parts import Audits, Bar, Outline, of_many, of_one
from desclint.sources.spool import Spool
from desclint.text.escaping import for_terminal

_MIN_FOLD = 100
_MAX_FOLDS = 50


def render(audit: Audit) -> Iterator[str]:
    return _page(_outline(of_one(audit), 1))


def render_many(audits: Audits, errors: dict[str, str]) -> Iterator[str]:
    return _page(chain(_outline(of_many(audits, errors), 1), _each_in_full(audits)))


def _each_in_full(audits: Audits) -> Iterator[str]:
    yield "<h2>Each repository</h2>"
    for name, audit in audits.items():
        yield f'<details class="repository"><summary>{_escape(name)}</summary>'
        yield from _outline(of_one(audit), 3)
        yield "</details>"


def _page(content: Iterable[str]) -> Iterator[str]:
    page = Path(__file__).with_name("audit_page.html").read_text(encoding="utf-8")
    top, bottom = page.rstrip().split("\n$content\n")
    return chain([top], content, [bottom])


def _escape(text: str) -> str:
    return html.escape(for_terminal(text))


def _prose(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", _escape(text))


def _outline(outline: Outline, level: int) -> Iterator[str]:
    yield f"<h{level}>{_escape(outline.headline)}</h{level}>"
    yield from (f"<p>{_escape(line)}</p>" for line in outline.opening)
    yield from (f'<p class="note">{_prose(note)}</p>' for note in outline.warnings + outline.notes)
    for part in outline.parts:
        yield f"<h{level + 1}>{_prose(part.title)}</h{level + 1}>"
        if keys := "".join(f'<i class="{name}"></i>{name}' for name in part.legend):
            yield f'<p class="legend quiet">{keys}</p>'
        yield from map(_row, part.bars)
        yield from (f"<p>{_prose(line)}</p>" for line in part.lines)
        yield from _folded(part.pulls) if part.pulls else ()


def _row(bar: Bar) -> str:
    shades = zip(STATUSES, bar.counts, strict=True)
    parts = "".join(f'<i class="{shade}" style="flex:{n}"></i>' for shade, n in shades if n)
    return (
        f'<div class="row"><div>{_escape(bar.label)} <span class="quiet">{_escape(bar.aside)}'
        f'</span></div><div class="bar" aria-hidden="true">{parts}</div>'
        f'<div><b>{bar.share}</b> <span class="quiet">{bar.figures}</span></div></div>'
    )


def _folded(pulls: Spool[Named]) -> Iterator[str]:
    """A browser lays out only the folds that are open, so that a long list stays quick."""
    items, count = map(_pull, pulls), len(pulls)
    size = _MIN_FOLD * (1 + count // (_MIN_FOLD * _MAX_FOLDS))
    for start in range(0, count, size):
        span = f"{start + 1:,} to {min(start + size, count):,} of {count:,}"
        yield f'<details{"" if start else " open"}><summary>{span}</summary><ul class="pulls">'
        yield from islice(items, size)
        yield "</ul></details>"


def _pull(pull: Named) -> str:
    name = _escape(pull.name)
    if pull.url:
        name = f'<a href="{html.escape(pull.url)}" rel="noreferrer">{name}</a>'
    details = [
        f'{_escape(each.message)} <span class="quiet">{each.severity}[{each.rule}]</span>'
        for each in pull.findings
    ]
    items = "".join(f"<li>{detail}</li>" for detail in details or map(_escape, pull.reasons))
    return f"<li><b>{name}</b> <bdi>{_escape(pull.title or '')}</bdi><ul>{items}</ul></li>"
