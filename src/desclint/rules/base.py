"""What a rule is given, and what it gives back."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from desclint.description.claims import Claim
from desclint.description.model import Description, Located
from desclint.policy.model import Policy, Requirement
from desclint.policy.pull_request import PullRequest
from desclint.template.model import Template
from desclint.text.phrasing import quote

WHOLE = -1  # the id of the check on the description as a whole


class Check(NamedTuple):
    """One section as the description has it, with what the policy asks of it."""

    located: Located
    requirement: Requirement
    applies: bool  # False if a condition waives the requirement, or may
    is_waived: bool = False  # it does, and no fact is merely unknown

    @property
    def id(self) -> int:
        return self.located.section.id

    @property
    def required(self) -> bool:
        return self.applies and self.requirement.required

    @property
    def is_asked(self) -> bool:
        return self.applies and self.requirement.is_asked

    @property
    def name(self) -> str:
        return quote(self.located.section.name)

    @property
    def subject(self) -> str:
        """What a message about it starts with."""
        return "The description" if self.id == WHOLE else f"The {self.name} section"

    def problem(self, message: str, advice: str) -> "Problem":
        """Report at the section's heading, with the policy's hint in place of `advice`."""
        return Problem(self, self.located.line, message, self.requirement.hint or advice)


class Case(NamedTuple):
    description: Description
    checks: list[Check]
    template: Template
    policy: Policy
    pull_request: PullRequest
    whole: Check | None = None  # if the policy has options for the whole description
    claims: Sequence[Claim] = ()

    def answers_to_weigh(self) -> Iterator[Check]:
        """Yield the answered sections, except an "N/A" that the policy accepts or refuses."""
        for check in filter(None, (*self.checks, self.whole)):
            if not (check.requirement.origin and check.applies):
                continue
            # No other rule would hold an empty description to the options for the whole.
            is_due = check.located.status == "filled" or (check is self.whole and check.required)
            if is_due:
                allowed = check.requirement.allow_na
                refused = allowed is False and self.policy.severity("not-applicable") != "off"
                if not ((allowed or refused) and check.located.answer.is_not_applicable):
                    yield check


class Problem(NamedTuple):
    check: Check | None
    line: int | None
    message: str
    hint: str


class Sample(NamedTuple):
    body: str
    title: str | None = None
    changed_files: tuple[str, ...] | None = None


class Rule(NamedTuple):
    """A check and its page in the manual. Tests run the samples."""

    name: str
    check: Callable[[Case], Iterator[Problem]]
    what: str
    why: str
    options: str
    failing: Sample
    passing: Sample
    template: str = "## Purpose\n\n## Test"
    policy: str = ""
