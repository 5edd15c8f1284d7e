"""What is known about a pull request that does not exist yet."""

from desclint.engine.reading import read_against
from desclint.policy.model import Layout, Policy
from desclint.policy.pull_request import PullRequest
from desclint.sources import git


def facts_of_branch(given: PullRequest, policy: Policy) -> PullRequest:
    """Fill in, from git, the facts that the policy needs and that are not given."""
    if "changed_files" not in policy.needs:
        return given
    bases = (
        [f"origin/{given.base}", given.base] if given.base else ["origin/HEAD", "main", "master"]
    )
    options = ("--name-only", "--no-renames", "--no-relative", "-z")
    answers = (git.ask("diff", *options, "--end-of-options", f"{b}...HEAD", "--") for b in bases)
    names = next((answer for answer in answers if answer is not None), None)
    return given.completed_by(PullRequest(changed_files=names.split("\0")[:-1] if names else None))


def layout_for(body: str, policy: Policy, facts: PullRequest) -> Layout:
    """Return the template that `lint` judges this description by."""
    return read_against(body, policy)[0]
