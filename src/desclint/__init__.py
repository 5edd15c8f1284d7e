"""A linter for pull-request descriptions.

policy = Policy.from_template(template_text)
report = lint(description, policy)
"""

from desclint.engine import lint
from desclint.errors import DesclintError
from desclint.policy.model import Policy
from desclint.pull_request import PullRequest
from desclint.report import Finding, Report, SectionReport

__all__ = ["DesclintError", "Finding", "Policy", "PullRequest", "Report", "SectionReport", "lint"]
