"""What is known about a pull request that does not exist yet."""

from dataclasses import replace

from desclint.engine.linting import ticked_in
from desclint.engine.reading import read_against
from desclint.policy.conditions import candidate_layouts
from desclint.policy.model import Layout, Policy
from desclint.policy.pull_request import PullRequest
from desclint.tasks.local_facts import local_facts


def facts_of_branch(given: PullRequest, policy: Policy) -> PullRequest:
    """Fill in, from git, the facts that the policy needs and that are not given."""
    return local_facts(policy, ".", given).facts


def layout_for(body: str, policy: Policy, facts: PullRequest) -> Layout:
    """Return the template that `lint` judges this description by."""
    candidates = candidate_layouts(policy, facts, ticked_in(body, policy))
    return read_against(body, replace(policy, layouts=candidates))[0]
