"""Past descriptions as `lint` reads them, for what a report does not tell."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from desclint.description.reading import Description
from desclint.engine.reading import read_against
from desclint.errors import LimitError
from desclint.policy.conditions import skip_reason
from desclint.policy.model import Policy
from desclint.sources.history import Record


def descriptions(records: Iterable[Record], policy: Policy) -> Iterator[Description]:
    """Leave out those that an audit counts as skipped or unchecked."""
    for record in records:
        if not (record.problem or skip_reason(policy.skip, record.facts)):
            with suppress(LimitError):
                yield read_against(record.body, policy)[1]
