"""What is known about a pull request that does not exist yet."""

from desclint.engine.linting import ticked_in
from desclint.engine.reading import read_against
from desclint.policy.conditions import narrowed
from desclint.policy.model import Layout, Policy
from desclint.policy.pull_request import PullRequest
from desclint.tasks.local_facts import local_facts


def facts_of_branch(given: PullRequest, policy: Policy) -> PullRequest:
    """Fill in, from git, the facts that the policy needs and that are not given."""
    return local_facts(policy, ".", given).facts


def layout_for(body: str, policy: Policy, facts: PullRequest) -> Layout:
    """Return the template that `lint` judges this description by."""
    return read_against(body, narrowed(policy, facts, ticked_in(body, policy)))[0]
