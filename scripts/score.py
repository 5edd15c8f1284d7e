"""Prints how often desclint disagrees with tests/cases, or with a labelled corpus.

    python scripts/score.py [FOLDER] [-v]

A corpus is a folder with any of these files, each holding one JSON object a line.

templates.jsonl
    id, text, and sections: a list of {title, role}. A role is required, optional, checklist, info
    or unsure.
descriptions.jsonl
    id, body, and
    template  a template's id
    expect    by title, what stands under that section's own heading: filled, empty, missing or
              unsure
    verdict   what a maintainer wants: accept, send-back or unsure
    sample    wild, if it was drawn as it came; any other word if not
    note      optional: why it is to be sent back
faults.jsonl
    id, template (its text), body, expect (statuses by title), and optionally required (true or
    false by title) and ok (the verdict). Each counts once, however much of it is wrong.

What is unsure is not scored. Titles are compared without case and punctuation, and one may be the
start of the other. -v lists each disagreement, except in a folder named "sealed", which is of use
only while nobody has seen what it holds.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cases

from desclint import DesclintError, Policy, Report, SectionReport, lint

Row = dict[str, Any]

RATES = {
    "wild-block": "acceptable descriptions that fail, among those drawn as they came",
    "wild-pass": "descriptions to send back that pass, among the same",
    "wrong-block": "acceptable descriptions that fail",
    "wrong-pass": "descriptions to send back that pass",
    "false-alarm": "filled sections called empty or missing",
    "miss": "empty or missing sections called filled",
    "over-required": "sections required though they are optional, or no section",
    "under-required": "required sections not required",
    "fault": "invented cases with any wrong result",
}


class CorpusError(Exception):
    """A corpus is not in the format above."""


class Trial(NamedTuple):
    rate: str
    is_wrong: bool
    remark: str = ""  # what -v prints if it is wrong


def trials_of_cases() -> Iterator[Trial]:
    for case in cases.load():
        report = cases.judge(case)
        wrong = cases.disagreements(case, report)
        yield Trial("fault", bool(wrong), "\n    ".join([case.name, *map(str, wrong)]))
        if case.verdict:
            rate = "wrong-block" if case.verdict == "pass" else "wrong-pass"
            yield Trial(rate, report.ok != (case.verdict == "pass"))
        filled = {section.title for section in report.sections if section.status == "filled"}
        for title, status in case.statuses.items():
            rate = "false-alarm" if status == "filled" else "miss"
            yield Trial(rate, (title in filled) != (status == "filled"))
        required = {section.title for section in report.sections if section.required}
        wanted = {title: role == "required" for title, role in case.roles.items()}
        if case.required is not None:
            wanted |= {section.title: False for section in report.sections}
            wanted |= dict.fromkeys(case.required, True)
        for title, is_wanted in wanted.items():
            rate = "under-required" if is_wanted else "over-required"
            yield Trial(rate, (title in required) != is_wanted)


def trials_of_corpus(folder: Path) -> Iterator[Trial]:
    templates: dict[str, Row] = {}

    def of_template(template: Row) -> Iterator[Trial]:
        templates[template["id"]] = template
        return _trials_of_template(template)

    def of_description(description: Row) -> Iterator[Trial]:
        if description["template"] not in templates:
            raise ValueError(f"no template has the id {description['template']!r}")
        return _trials_of_description(description, templates[description["template"]])

    yield from _trials_of_file(folder / "templates.jsonl", of_template)
    yield from _trials_of_file(folder / "descriptions.jsonl", of_description)
    yield from _trials_of_file(folder / "faults.jsonl", _trials_of_fault)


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
    roles = _roles(template)
    report = _judge(template["text"], template["text"])
    paired = _pair(roles, report)
    for title, role in roles.items():
        is_required = title in paired and paired[title].required
        if role == "required":
            yield Trial("under-required", not is_required, repr(title))
        elif role != "unsure":
            yield Trial("over-required", is_required, f"{title!r} is {role}")
    labelled = set(map(id, paired.values()))
    for section in report.sections:
        if section.required and id(section) not in labelled:
            yield Trial("over-required", True, f"{section.title!r} is no section")


def _trials_of_description(description: Row, template: Row) -> Iterator[Trial]:
    roles, verdict = _roles(template), description["verdict"]
    report = _judge(template["text"], description["body"])
    paired = _pair(roles, report)
    misplaced = {found.section for found in report.findings if found.rule == "misplaced-answer"}
    for title, label in description["expect"].items():
        section, is_required = paired.get(title), roles[title] == "required"
        if label == "unsure" or not (section or is_required):
            continue
        # A required section that desclint does not see blocks nobody.
        status = section.status if section else "filled"
        remark = f"{title!r} is {label}, got {status}"
        if label == "filled":
            yield Trial("false-alarm", status != "filled", remark)
        # In an acceptable description, a required answer is rightly found under another heading.
        elif verdict == "send-back" or not is_required:
            is_misplaced = section is not None and section.title in misplaced
            yield Trial("miss", status == "filled" and not is_misplaced, remark)

    unsure = {section.title for title, section in paired.items() if roles[title] == "unsure"}
    errors = [found.section or found.rule for found in report.findings if found.severity == "error"]
    if verdict == "accept":
        kind, is_wrong, remark = "block", not unsure.issuperset(errors), f"fails on {errors}"
    elif verdict == "send-back":
        kind, is_wrong, remark = "pass", report.ok, description.get("note") or "passes"
    else:
        return
    yield Trial(f"wrong-{kind}", is_wrong, remark)
    if description["sample"] == "wild":
        yield Trial(f"wild-{kind}", is_wrong)


def _trials_of_fault(fault: Row) -> Iterator[Trial]:
    report = _judge(fault["template"], fault["body"])
    required = fault.get("required", {})
    paired = _pair([*fault["expect"], *required], report)
    marks = [cases.Mark("ok", None, fault.get("ok", report.ok), report.ok)]
    for title, status in fault["expect"].items():
        marks.append(cases.Mark("status", title, status, title in paired and paired[title].status))
    for title, wanted in required.items():
        got = title in paired and paired[title].required
        marks.append(cases.Mark("required", title, wanted, got))
    wrong = [str(mark) for mark in marks if mark.wanted != mark.got]
    yield Trial("fault", bool(wrong), "; ".join(wrong))


def _judge(template: str, body: str) -> Report:
    return lint(body, Policy.from_template(template))


def _roles(template: Row) -> dict[str, str]:
    return {section["title"]: section["role"] for section in template["sections"]}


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
            print(f"{rate:15}{wrong:4} of {total:<5}{wrong / total:7.1%}  {meaning}")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, help="a corpus (default: tests/cases)")
    parser.add_argument("-v", "--verbose", action="store_true", help="list each disagreement")
    arguments = parser.parse_args()
    folder = arguments.folder
    try:
        trials = list(trials_of_corpus(folder) if folder else trials_of_cases())
        if not trials:
            raise CorpusError(f"{folder} has no templates.jsonl or faults.jsonl with rows to score")
    except (CorpusError, cases.CaseError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    _print(trials, arguments.verbose and not (folder and folder.resolve().name == "sealed"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
