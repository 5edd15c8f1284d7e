from collections.abc import Iterator

from desclint.document.model import Kind
from desclint.rules.asking import advice_for, answer_for, prompt_of, terms_of
from desclint.rules.base import Case, Check, Problem, Rule, Sample
from desclint.rules.causes import Diagnosis


def check(case: Case) -> Iterator[Problem]:
    diagnosis = Diagnosis(case)
    boxes_have_their_rule = case.policy.severity("unchecked-box") != "off"
    for item in case.checks:
        if not item.is_asked or item.located.status != "empty":
            continue
        if item.requirement.boxes and boxes_have_their_rule:
            continue
        if cause := diagnosis.of_empty(item):
            hint = cause.hint_for(item)
        else:
            hint = _advice(item) + prompt_of(item, case)
        hint += terms_of(item, case)
        yield Problem(item, item.located.line, f"The {item.name} section is empty.", hint)


def _advice(item: Check) -> str:
    lines = item.located.lines
    write = advice_for(item, f"write {answer_for(item)} under this heading")
    if any(line.box is not None for line in lines) and not item.located.section.describes_change:
        return f"{write}, or tick a box by changing [ ] to [x]."
    boilerplate = item.located.section.boilerplate
    for line in lines:
        if line.kind in (Kind.HEADING, Kind.SUMMARY) and line.words not in boilerplate.lines:
            return f"Line {line.number} is a title with nothing under it. Add some plain text."
    if number := next((line.number for line in lines if line.trailer), None):
        return f"{write}. Line {number} is read as a git trailer."
    options_left = sum(line.words in boilerplate.options for line in lines)
    if options_left > 1 or any(" / " in line.text for line in lines):
        return "Add an answer of your own, or choose by deleting the options that don't apply."
    if any(line.words for line in lines):
        return (
            f"The text here is the template's. {advice_for(item, f'add {answer_for(item)} to it.')}"
        )
    return f"{write}."


RULE = Rule(
    name="empty-section",
    check=check,
    what="A required or expected section has no answer. Comments, the template's own text and its "
    'unticked boxes, and what bots add are not answers. Nor is a placeholder ("TODO: add tests"), '
    "`x` or `asdf`, the heading again, a label with no value, or a slip of the shell. Under the "
    'summary, nor is "N/A" or a tick. Any other words are, however short.',
    why="An untouched section looks complete at a glance, and tells the reviewer nothing.",
    options="The rule is always on. A section's `required`, `when`, `unless` and `hint` adjust it, "
    "as does the policy's `ignore`.",
    failing=Sample("## Purpose\nRetry an upload after a timeout.\n\n## Test\nTODO"),
    passing=Sample("## Purpose\nRetry an upload after a timeout.\n\n## Test\nAdded a unit test."),
)
