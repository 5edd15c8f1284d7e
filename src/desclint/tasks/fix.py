"""Repairs descriptions. The path "-" is standard input."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint.engine.repairing import Repair, repair
from desclint.engine.report import Report
from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result
from desclint.sources.encoding import encode
from desclint.sources.files import name_of, read_with_bytes
from desclint.sources.writing import write_atomically
from desclint.tasks.check import about, check_file
from desclint.tasks.facts import BranchFacts

# Nobody asks for the repair that a report offers, so it may add only about a second.
_BUDGET_OF_OFFER = 300_000


class Fixed(NamedTuple):
    result: Result  # on the repaired text
    changes: tuple[str, ...]
    data: bytes  # that text, encoded as the original was


def with_repair(result: Result, policy: Policy, facts: PullRequest) -> Result:
    """Fill in `repaired`, if there are findings and a quick repair would change the text."""
    if not result.report.findings:
        return result
    try:
        repaired = repair(result.text, policy, facts, _BUDGET_OF_OFFER)
    except LimitError:  # The verdict stands without the offer.
        return result
    return result._replace(repaired=repaired.text) if repaired.changes else result


def preview_file(path: str, facts: BranchFacts) -> Result:
    """Return the verdict on the file as it is, with `repaired` filled in. Nothing is written."""
    result = check_file(path, facts)
    with about(path):
        repaired = repair(result.text, facts.policy, facts.known)
    report = _with_obstacle(result.report, repaired)
    return result._replace(report=report, repaired=repaired.text if repaired.changes else None)


def fix_files(paths: Sequence[str], facts: BranchFacts) -> Iterator[Fixed]:
    """Yield each as it is written. If any cannot be read, none is. "-" is never written."""
    for path, fixed in [(path, _fixed(path, facts)) for path in paths]:
        if fixed.changes and path != "-":
            write_atomically(path, fixed.data)
        yield fixed


def _fixed(path: str, facts: BranchFacts) -> Fixed:
    with about(path):
        body, data = read_with_bytes(path, facts.policy.conventions.max_characters)
        repaired = repair(body, facts.policy, facts.known)
    report = _with_obstacle(facts.completed(repaired.report, repaired.text), repaired)
    result = Result(name_of(path), repaired.text, report, message=facts.policy.message)
    return Fixed(result, repaired.changes, encode(repaired.text, like=data))


def _with_obstacle(report: Report, repaired: Repair) -> Report:
    if repaired.obstacle is None:
        return report
    return report._replace(notes=[*report.notes, repaired.obstacle], basis=repaired.report.basis)
