"""A linter for pull-request descriptions.

policy = Policy.from_template(template_text)
report = lint(description, policy)
"""

from importlib import import_module

TYPE_CHECKING = False  # `agent-hook` can't wait for the import of typing.
if TYPE_CHECKING:
    from desclint.api import Policy
    from desclint.engine.linting import lint
    from desclint.engine.report import Report, SectionReport
    from desclint.errors import DesclintError
    from desclint.policy.pull_request import PullRequest
    from desclint.rules.finding import Finding

__all__ = ["DesclintError", "Finding", "Policy", "PullRequest", "Report", "SectionReport", "lint"]

# Imported on first use, since `agent-hook` passes over most calls without the parser.
_MODULES = {
    "DesclintError": "errors",
    "Finding": "rules.finding",
    "Policy": "api",
    "PullRequest": "policy.pull_request",
    "Report": "engine.report",
    "SectionReport": "engine.report",
    "lint": "engine.linting",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'desclint' has no attribute {name!r}")
        return getattr(import_module(f"desclint.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
