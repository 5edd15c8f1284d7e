"""Loads the cases in tests/cases, and judges them through the public API.

tests/cases/README.md describes their format.
"""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from desclint import Policy, PullRequest, Report, lint

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "cases"
UNANSWERED = ("missing-section", "empty-section", "empty-description")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class CaseError(Exception):
    """A file of cases is malformed."""


class Case(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    name: str
    template: str
    policy: dict[str, Any] | None = None
    title: str | None = None
    changed_files: list[str] | None = None
    body: str | None = None
    asked: list[str] | None = None
    roles: dict[str, Literal["required", "expected", "optional", "checklist", "info"]] = {}
    statuses: dict[str, Literal["filled", "empty", "missing"]] = {}
    findings: list[str] | None = None
    hint: str | None = None
    verdict: Literal["pass", "warn", "fail"] | None = None

    @model_validator(mode="after")
    def _can_fail(self) -> "Case":
        if (self.body is None) != (self.verdict is None):
            raise ValueError("`body` and `verdict` go together")
        if self.body is None and (self.statuses or self.hint or self.findings is not None):
            raise ValueError("`statuses`, `findings` and `hint` need a `body`")
        if self.body is None and self.asked is None and not self.roles:
            raise ValueError("the case expects nothing")
        return self


class Mark(NamedTuple):
    """One expectation of a case, beside what desclint gave."""

    key: str
    section: str | None
    wanted: object
    got: object

    def __str__(self) -> str:
        where = f"{self.key} of {self.section!r}" if self.section else self.key
        return f"{where}: wanted {self.wanted!r}, got {self.got!r}"


def load(folder: Path = FOLDER) -> list[Case]:
    cases: list[Case] = []
    for path in sorted(folder.rglob("*.yaml")):
        name = path.relative_to(folder).with_suffix("").as_posix()
        try:
            entries = yaml.load(path.read_bytes(), _LOADER)
        except yaml.YAMLError as error:
            raise CaseError(f"{path}: {error}") from error
        cases += _expand({"cases": entries}, {}, name)
    for name, count in Counter(case.name for case in cases).items():
        if count > 1:
            raise CaseError(f"{name}: {count} cases have this name")
    return cases


def _expand(entry: dict[str, Any], inherited: dict[str, Any], name: str) -> Iterator[Case]:
    fields = inherited | entry
    if "cases" in fields:
        children = fields.pop("cases")
        is_list = isinstance(children, list) and children
        if not (is_list and all(isinstance(c, dict) and "name" in c for c in children)):
            raise CaseError(f"{name}: expected a list of cases, each with a `name`")
        for child in children:
            yield from _expand(child, fields, f"{name} > {child['name']}")
    elif "each" in fields:
        texts = fields.pop("each")
        if not (isinstance(texts, list) and texts and all(isinstance(t, str) for t in texts)):
            raise CaseError(f"{name}: `each` takes a list of texts")
        if "$each" not in repr(fields):
            raise CaseError(f"{name}: nothing uses $each")
        for text in texts:
            yield _case(_filled_in(fields, text), f"{name} > {' '.join(text.split())}")
    else:
        yield _case(fields, name)


def _filled_in(value: Any, text: str) -> Any:
    if isinstance(value, dict):
        return {_filled_in(key, text): _filled_in(item, text) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled_in(item, text) for item in value]
    return value.replace("$each", text) if isinstance(value, str) else value


def _case(fields: dict[str, Any], name: str) -> Case:
    if "$each" in repr(fields):
        raise CaseError(f"{name}: $each needs `each`")
    try:
        return Case.model_validate(fields | {"name": name})
    except ValidationError as error:
        problems = (" ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors())
        raise CaseError(f"{name}: {'; '.join(problems)}") from error


def judge(case: Case) -> Report:
    return lint(case.body, _policy(case), PullRequest(case.title, changed_files=case.changed_files))


def disagreements(case: Case, report: Report) -> list[Mark]:
    return [mark for mark in _marks(case, report) if mark.wanted != mark.got]


def _marks(case: Case, report: Report) -> Iterator[Mark]:
    sections = {section.title: section for section in report.sections}
    if case.asked is not None:
        asked = [s.title for s in report.sections if s.role in ("required", "expected")]
        yield Mark("asked", None, case.asked, asked)
    for key, wanted in (("role", case.roles), ("status", case.statuses)):
        for title, value in wanted.items():
            yield Mark(key, title, value, getattr(sections.get(title), key, "no such section"))
    if case.findings is not None:
        found = (": ".join(filter(None, (f.rule, f.section))) for f in report.findings)
        yield Mark("findings", None, sorted(case.findings), sorted(found))
    if case.hint is not None:
        hints = " ".join(finding.hint for finding in report.findings)
        yield Mark("hint", None, case.hint, case.hint if case.hint in hints else hints)
    if case.verdict is not None:
        is_unanswered = any(finding.rule in UNANSWERED for finding in report.findings)
        got = "fail" if not report.ok else "warn" if is_unanswered else "pass"
        yield Mark("verdict", None, case.verdict, got)


def _policy(case: Case) -> Policy:
    if case.policy is None:
        return Policy.from_template(case.template)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pull_request_template.md").write_text(case.template, encoding="utf-8")
        Path(folder, ".desclint.yaml").write_text(yaml.safe_dump(case.policy), encoding="utf-8")
        return Policy.load(Path(folder, ".desclint.yaml"))
