"""Imports point one way, in the order of the map in CONTRIBUTING.md, and the core is pure."""

import ast
import re
from graphlib import TopologicalSorter

from helpers import ROOT

SOURCE = ROOT / "src"
FILES = {
    ".".join(file.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): file
    for file in SOURCE.rglob("*.py")
}
IMPURE = {"os", "pathlib", "subprocess", "urllib.request", "yaml", "pydantic", "sys", "socket"}


def imports_of(file):
    """Every import, wherever it stands: in a function and under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in FILES or name in IMPURE else node.module


IMPORTS = {module: set(imports_of(file)) for module, file in FILES.items()}


def part_of(module):
    return module.split(".")[1]


def reachable(module):
    seen, pending = set(), [module]
    while pending:
        if (name := pending.pop()) not in seen:
            seen.add(name)
            pending += IMPORTS.get(name, ())
            # Importing a module runs its packages too. The top one loads nothing until asked.
            pending += [name.rpartition(".")[0]] if name.count(".") > 1 else []
    return seen


def test_each_part_imports_only_from_those_above_it():
    text = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8").partition("| Part | Job |")[2]
    parts = [*re.findall(r"^\| `(\w+)(?:/|\.py)` \|", text, re.MULTILINE), "__main__"]
    assert set(parts) == {part_of(module) for module in FILES if "." in module}
    upward = [
        (module, imported)
        for module in FILES.keys() - {"desclint"}
        for imported in IMPORTS[module] & FILES.keys()
        if parts.index(part_of(imported)) > parts.index(part_of(module))
    ]
    assert upward == []


def test_no_import_makes_a_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= FILES.keys()


def test_only_four_modules_stand_outside_the_packages():
    loose = {file.stem for file in (SOURCE / "desclint").glob("*.py")}
    assert loose == {"__init__", "__main__", "api", "errors"}


def test_lint_reaches_no_file_process_or_network():
    # Rules and languages are imported by name, which no import statement shows.
    by_name = [name for name in FILES if name.startswith(("desclint.rules.", "desclint.lexicon."))]
    modules = set().union(*map(reachable, ["desclint.engine.linting", *by_name]))
    assert {"markdown_it", "desclint.rules.empty_section"} <= modules
    assert not IMPURE & {*modules, *(module.partition(".")[0] for module in modules)}


def test_only_the_forges_package_names_a_forge():
    named = {
        (module, imported)
        for module in FILES
        for imported in IMPORTS[module]
        if re.match(r"desclint\.forges\.git(?:hub|lab|ea)", imported)
    }
    assert {part_of(module) for module, _ in named} == {"forges"}
