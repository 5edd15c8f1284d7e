"""Finds what `explain` describes."""

from desclint.errors import DesclintError
from desclint.rules import RULES
from desclint.rules.base import Rule
from desclint.text.phrasing import unknown


def rule_named(name: str) -> Rule:
    if name not in RULES:
        raise DesclintError(unknown("rule", name, RULES))
    return RULES[name]
