"""Prints how often desclint disagrees with a labelled corpus.

    python scripts/score.py FOLDER [-v]

A corpus is a folder with any of these files, each holding one JSON object a line.

templates.jsonl
    id, text, and sections: a list of {title, role}. A role is required, optional, checklist, info
    or unsure. A required one also has asks: change, test or other.
descriptions.jsonl
    id, body, and
    template  a template's id
    expect    by title, what stands under that section's own heading: filled, empty, missing or
              unsure
    verdict   what a maintainer wants: accept, send-back or unsure
    sample    wild, if it was drawn as it came; any other word if not
merged.jsonl
    id, template, title, body, optionally changed_files, and filled: the titles that have answers.
faults.jsonl
    id, template (its text), body, expect (statuses by title), and optionally title, changed_files,
    roles (by title), required (by title: true if it must be asked for, false if it must not
    block), ok (false if something must be called unanswered) and findings (each as
    "severity[rule]"). Each counts once, however much of it is wrong.

Titles are compared without case and punctuation, and one may be the start of the other. -v lists
each disagreement, except in a folder named "sealed", which is of use only while nobody has seen
what it holds.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cases

from desclint import DesclintError, Policy, PullRequest, Report, SectionReport, lint

Row = dict[str, Any]

RATES = {
    "bad-template": "templates with a blocking section that is optional, or no section",
    "disputable": "templates with a blocking section that is not plainly required",
    "core-unenforced": "required sections on the change or its tests that do not block",
    "unasked": "required sections that give no finding",
    "over-asked": "optional sections that give a warning",
    "wild-block": "acceptable descriptions that fail, among those drawn as they came",
    "wrong-block": "acceptable descriptions that fail",
    "core-pass": "descriptions that pass, and leave the change or its tests unanswered",
    "silent-pass": "descriptions to send back, of which nothing is called unanswered",
    "false-alarm": "filled sections called empty or missing",
    "miss": "empty or missing sections called filled",
    "lost-answer": "merged pull requests' answers called empty or missing",
    "merged-fail": "merged pull requests that fail",
    "merged-thin": "merged pull requests with a thin-answer",
    "merged-claim": "merged pull requests with an unbacked-claim",
    "fault": "invented cases with any wrong result",
}
_policy = cache(Policy.from_template)


class CorpusError(Exception):
    """A corpus is not in the format above."""


class Trial(NamedTuple):
    rate: str
    is_wrong: bool
    remark: str = ""  # what -v prints if it is wrong


def trials_of_corpus(folder: Path) -> Iterator[Trial]:
    templates: dict[str, Row] = {}

    def of_template(template: Row) -> Iterator[Trial]:
        templates[template["id"]] = template
        return _trials_of_template(template)

    def template_of(row: Row) -> Row:
        if row["template"] not in templates:
            raise ValueError(f"no template has the id {row['template']!r}")
        return templates[row["template"]]

    files = {
        "templates": of_template,
        "descriptions": lambda row: _trials_of_description(row, template_of(row)),
        "merged": lambda row: _trials_of_merged(row, template_of(row)),
        "faults": _trials_of_fault,
    }
    for name, trials_of in files.items():
        yield from _trials_of_file(folder / f"{name}.jsonl", trials_of)


def _trials_of_file(path: Path, trials_of: Callable[[Row], Iterator[Trial]]) -> Iterator[Trial]:
    lines = path.read_bytes().splitlines() if path.is_file() else []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            for trial in trials_of(row):
                yield trial._replace(remark=trial.remark and f"{row['id']} {trial.remark}")
        except KeyError as error:
            raise CorpusError(f"{path}:{number}: {error} is missing") from error
        except (ValueError, TypeError, DesclintError) as error:
            raise CorpusError(f"{path}:{number}: {error}") from error


def _trials_of_template(template: Row) -> Iterator[Trial]:
    labels = _labels(template)
    report = lint(template["text"], _policy(template["text"]))
    paired = _pair(labels, report)
    labelled = {id(section): labels[title]["role"] for title, section in paired.items()}
    blocking = {s.title: labelled.get(id(s), "no section") for s in report.sections if s.required}
    wrong = {title: role for title, role in blocking.items() if role not in ("required", "unsure")}
    yield Trial("bad-template", bool(wrong), str(wrong))
    yield Trial("disputable", any(role != "required" for role in blocking.values()))
    for title, label in labels.items():
        section = paired.get(title)
        if label["role"] == "required":
            yield Trial("unasked", not _is_asked(section), repr(title))
            if _is_core(label):
                yield Trial("core-unenforced", not (section and section.required), repr(title))
        elif label["role"] != "unsure":
            yield Trial("over-asked", getattr(section, "role", None) == "expected", repr(title))


def _trials_of_description(description: Row, template: Row) -> Iterator[Trial]:
    labels, verdict = _labels(template), description["verdict"]
    report = lint(description["body"], _policy(template["text"]))
    paired = _pair(labels, report)
    misplaced = {found.section for found in report.findings if found.rule == "misplaced-answer"}
    required = [title for title, label in labels.items() if label["role"] == "required"]
    for title, label in description["expect"].items():
        section = paired.get(title)
        if label == "unsure" or not (section or title in required):
            continue
        # A required section that desclint does not see blocks nobody.
        status = section.status if section else "filled"
        remark = f"{title!r} is {label}, got {status}"
        if label == "filled":
            yield Trial("false-alarm", status != "filled", remark)
        # In an acceptable description, a required answer is rightly found under another heading.
        elif verdict == "send-back" or title not in required:
            is_misplaced = section is not None and section.title in misplaced
            yield Trial("miss", status == "filled" and not is_misplaced, remark)

    if verdict == "accept":
        unsure = {paired[title].title for title in paired if labels[title]["role"] == "unsure"}
        errors = {f.section or f.rule for f in report.findings if f.severity == "error"} - unsure
        yield Trial("wrong-block", bool(errors), f"fails on {sorted(errors)}")
        if description["sample"] == "wild":
            yield Trial("wild-block", bool(errors))
    elif verdict == "send-back":
        gaps = [title for title in required if description["expect"].get(title) != "filled"]
        yield Trial("silent-pass", not _calls_unanswered(report), str(gaps))
        if gaps and all(_is_core(labels[title]) for title in gaps):
            yield Trial("core-pass", report.ok, str(gaps))


def _trials_of_merged(merged: Row, template: Row) -> Iterator[Trial]:
    report = lint(merged["body"], _policy(template["text"]), _facts(merged))
    if report.skipped:
        return
    for title, section in _pair(merged["filled"], report).items():
        yield Trial("lost-answer", section.status != "filled", f"{title!r} is {section.status}")
    said = {finding.rule: finding.message for finding in report.findings}
    yield Trial("merged-fail", not report.ok)
    yield Trial("merged-thin", "thin-answer" in said, said.get("thin-answer", ""))
    if "changed_files" in merged:
        yield Trial("merged-claim", "unbacked-claim" in said, said.get("unbacked-claim", ""))


def _trials_of_fault(fault: Row) -> Iterator[Trial]:
    report = lint(fault["body"], _policy(fault["template"]), _facts(fault))
    required, roles = fault.get("required", {}), fault.get("roles", {})
    paired = _pair([*fault["expect"], *required, *roles], report)
    marks = [
        cases.Mark(key, title, wanted, getattr(paired.get(title), key, None))
        for key, expected in (("status", fault["expect"]), ("role", roles))
        for title, wanted in expected.items()
    ]
    for title, wanted in required.items():
        section = paired.get(title)
        got = _is_asked(section) if wanted else bool(section and section.required)
        marks.append(cases.Mark("required", title, wanted, got))
    if "ok" in fault:
        got = report.ok if fault["ok"] else not _calls_unanswered(report)
        marks.append(cases.Mark("ok", None, fault["ok"], got))
    found = sorted({f"{finding.severity}[{finding.rule}]" for finding in report.findings})
    marks.append(cases.Mark("findings", None, fault.get("findings", found), found))
    wrong = [str(mark) for mark in marks if mark.wanted != mark.got]
    yield Trial("fault", bool(wrong), "; ".join(wrong))


def _facts(row: Row) -> PullRequest:
    return PullRequest(row.get("title"), changed_files=row.get("changed_files"))


def _labels(template: Row) -> dict[str, Row]:
    return {section["title"]: section for section in template["sections"]}


def _is_core(label: Row) -> bool:
    return label["asks"] in ("change", "test")


def _is_asked(section: SectionReport | None) -> bool:
    return section is not None and section.role in ("required", "expected")


def _calls_unanswered(report: Report) -> bool:
    return not report.ok or any(finding.rule in cases.UNANSWERED for finding in report.findings)


def _pair(titles: Iterable[str], report: Report) -> dict[str, SectionReport]:
    """Give each labelled title its section: equal titles first, then those that start alike."""
    free = [(key, section) for section in report.sections if (key := _key(section.title))]
    paired: dict[str, SectionReport] = {}
    for fits in (str.__eq__, _start_alike):
        for title in titles:
            fitting = (index for index, (key, _) in enumerate(free) if fits(_key(title), key))
            if title not in paired and (index := next(fitting, None)) is not None:
                paired[title] = free.pop(index)[1]
    return paired


def _key(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold()))


def _start_alike(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one)


def _print(trials: list[Trial], verbose: bool) -> None:
    for rate, is_wrong, remark in sorted(trials) if verbose else ():
        if is_wrong and remark:
            print(f"{rate}: {remark}")
    for rate, meaning in RATES.items():
        if outcomes := [trial.is_wrong for trial in trials if trial.rate == rate]:
            wrong, total = sum(outcomes), len(outcomes)
            print(f"{rate:16}{wrong:4} of {total:<5}{wrong / total:7.1%}  {meaning}")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="a corpus")
    parser.add_argument("-v", "--verbose", action="store_true", help="list each disagreement")
    arguments = parser.parse_args()
    folder = arguments.folder
    try:
        trials = list(trials_of_corpus(folder))
        if not trials:
            raise CorpusError(f"{folder} has no templates.jsonl or faults.jsonl with rows to score")
    except (CorpusError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    _print(trials, arguments.verbose and folder.resolve().name != "sealed")
    return 0


if __name__ == "__main__":
    sys.exit(main())
