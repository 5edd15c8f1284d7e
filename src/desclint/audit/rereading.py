"""Past descriptions as `lint` reads them, for what a report does not tell."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from desclint.description.model import Description
from desclint.engine.pipeline import read_against
from desclint.errors import LimitError
from desclint.policy.conditions import narrowed, skip_reason
from desclint.policy.model import Policy
from desclint.policy.pull_request import Written
from desclint.sources.history import Record


def descriptions(records: Iterable[Record], policy: Policy) -> Iterator[Description]:
    """Leave out those that an audit counts as skipped or unchecked."""
    for record in records:
        with suppress(LimitError):
            if not (record.problem or skip_reason(policy, record.facts, Written(record.body))):
                applying = narrowed(policy, record.facts)
                yield read_against(record.body, applying, record.facts.title, record.facts.head)[1]
