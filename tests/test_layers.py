"""Imports point one way, in the order of the map in CONTRIBUTING.md."""

import re

from helpers import ROOT

PACKAGE = ROOT / "src/desclint"


def test_each_part_imports_only_from_those_above_it():
    text = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8").partition("| Part | Job |")[2]
    cells = re.findall(r"^\| (`.*?) \|", text, re.MULTILINE)
    rank = {name: row for row, cell in enumerate(cells) for name in re.findall(r"\w+", cell)}
    upward = [
        (str(file.relative_to(PACKAGE)), imported)
        for file in PACKAGE.rglob("*.py")
        if not (part := file.relative_to(PACKAGE).parts[0].removesuffix(".py")).startswith("__")
        for imported in re.findall(r"from desclint(?:\.| import )(\w+)", file.read_text("utf-8"))
        if rank[imported] > rank[part]
    ]
    assert upward == []
