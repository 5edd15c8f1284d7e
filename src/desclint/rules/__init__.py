"""The rules, one module each."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from desclint.policy.model import Policy
from desclint.rules.base import Rule

_ALWAYS_ON = ("empty-description", "missing-section", "empty-section", "misplaced-answer")
_TURNED_ON_BY_A_POLICY = (
    "short-section",
    "long-section",
    "not-applicable",
    "unchecked-box",
    "missing-content",
    "forbidden-text",
    "bad-title",
)


class _Rules(Mapping[str, Rule]):
    """Imports each rule when it is first used, since start-up is most of a check."""

    def __getitem__(self, name: str) -> Rule:
        if name not in (*_ALWAYS_ON, *_TURNED_ON_BY_A_POLICY):
            raise KeyError(name)
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter((*_ALWAYS_ON, *_TURNED_ON_BY_A_POLICY))

    def __len__(self) -> int:
        return len(_ALWAYS_ON) + len(_TURNED_ON_BY_A_POLICY)


RULES = _Rules()


def rules_of(policy: Policy) -> Iterator[Rule]:
    has_options = policy.origins or any(asked.boxes for asked in policy.requirements)  # or a form
    names = RULES if has_options else _ALWAYS_ON
    return (_load(name) for name in names if policy.severity(name) != "off")


@cache
def _load(name: str) -> Rule:
    rule: Rule = import_module(f"desclint.rules.{name.replace('-', '_')}").RULE
    return rule
