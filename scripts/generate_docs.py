"""Writes the docs that come from the code. A test fails when they are stale."""

import json
from pathlib import Path
from typing import Any

from desclint.config.schema import PolicyFile
from desclint.reporters.explanation import rule_page
from desclint.rules import RULES

DOCS = Path(__file__).parents[1] / "docs"


def rules_page() -> str:
    opening = (
        "# Rules\n\n"
        "<!-- Generated from src/desclint/rules by `make docs`. -->\n\n"
        "`desclint explain RULE` prints each of these. A rule is an error unless its options say "
        "otherwise. A [policy](policies.md) can change that under `rules`."
    )
    return "\n\n".join([opening, *(rule_page(rule, level=2) for rule in RULES.values())]) + "\n"


def schema() -> str:
    document = _without_defaults(PolicyFile.model_json_schema())
    # An empty file is a valid policy.
    document |= {"title": "desclint policy", "type": ["object", "null"]}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | document, indent=2) + "\n"


def _without_defaults(node: Any) -> Any:
    """The models' defaults mean "not given". An editor would offer them as values."""
    if isinstance(node, dict):
        return {key: _without_defaults(value) for key, value in node.items() if key != "default"}
    return [_without_defaults(item) for item in node] if isinstance(node, list) else node


GENERATED = {"rules.md": rules_page, "policy.schema.json": schema}

if __name__ == "__main__":
    for name, generate in GENERATED.items():
        (DOCS / name).write_bytes(generate().encode())
