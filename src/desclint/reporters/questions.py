"""Says what a section asks for, to someone who has yet to answer it."""

from collections.abc import Iterator

from desclint.policy.constraints import constraints
from desclint.policy.evaluation import describe
from desclint.policy.model import Policy, Requirement


def demands(requirement: Requirement) -> Iterator[str]:
    """Yield a sentence for each thing that the policy asks and the template does not show."""
    if requirement.hint:
        yield " ".join(requirement.hint.split())
    yield from constraints(requirement)


def conditions_of(requirement: Requirement) -> list[str]:
    """Return its "when ..." and its "unless ...", or whichever it has."""
    both = {"when": requirement.when, "unless": requirement.unless}
    return [f"{word} {describe(conditions)}" for word, conditions in both.items() if conditions]


def only_warns(requirement: Requirement, policy: Policy) -> bool:
    if requirement.expected or policy.mode == "warn":
        return True
    if requirement.severity or any(constraints(requirement)):
        return requirement.severity == "warning"
    levels = {policy.severity("missing-section"), policy.severity("empty-section")}
    return requirement.required and "warning" in levels and "error" not in levels
