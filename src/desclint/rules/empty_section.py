from collections.abc import Iterator

from desclint.document.model import Kind
from desclint.document.trailers import without_trailers
from desclint.rules.base import Case, Check, Problem, Rule, Sample
from desclint.rules.causes import Diagnosis, prompt_of, terms_of


def check(case: Case) -> Iterator[Problem]:
    diagnosis = Diagnosis(case)
    boxes_have_their_rule = case.policy.severity("unchecked-box") != "off"
    for item in case.checks:
        if not item.required or item.located.status != "empty":
            continue
        if item.requirement.boxes and boxes_have_their_rule:
            continue
        if cause := diagnosis.of_empty(item):
            hint = cause.hint_for(item)
        else:
            hint = _advice(item) + prompt_of(item)
        hint += terms_of(item, case)
        yield Problem(item, item.located.line, f"The {item.name} section is empty.", hint)


def _advice(item: Check) -> str:
    lines = item.located.lines
    if any(line.box is not None for line in lines):
        return "Write your answer under this heading, or tick a box by changing [ ] to [x]."
    boilerplate = item.located.section.boilerplate
    for line in lines:
        if line.kind in (Kind.HEADING, Kind.SUMMARY) and line.words not in boilerplate.lines:
            return f"Line {line.number} is a title with nothing under it. Add some plain text."
    if trailers := set(lines).difference(without_trailers(lines)):
        number = min(line.number for line in trailers)
        return f"Write your answer under this heading. Line {number} is read as a git trailer."
    options_left = sum(line.words in boilerplate.options for line in lines)
    if options_left > 1 or any(" / " in line.text for line in lines):
        return "Add an answer of your own, or choose by deleting the options that don't apply."
    if any(line.words for line in lines):
        return "The text here is the template's. Add an answer of your own."
    return "Write your answer under this heading."


RULE = Rule(
    name="empty-section",
    check=check,
    what="A required section has no answer. Comments, the template's own text and its unticked "
    "boxes, placeholders such as TODO and what bots add are not answers. Any words of the author's "
    "are, however short, and so is a to-do list of the author's own.",
    why="An untouched section looks complete at a glance, and tells the reviewer nothing.",
    options="The rule is always on. A section's `required`, `when`, `unless` and `hint` adjust it, "
    "as does the policy's `ignore`.",
    failing=Sample("## Purpose\nRetry an upload after a timeout.\n\n## Test\nTODO"),
    passing=Sample("## Purpose\nRetry an upload after a timeout.\n\n## Test\nAdded a unit test."),
)
