from collections.abc import Iterator

from desclint.rules.asking import advice_for, answer_for, prompt_of, terms_of
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.rules.causes import Diagnosis
from desclint.text.phrasing import quote


def check(case: Case) -> Iterator[Problem]:
    diagnosis = Diagnosis(case)
    for index, item in enumerate(case.checks):
        if not item.is_asked or item.located.status != "missing":
            continue
        message = f"The {item.name} section is missing."
        if cause := diagnosis.of_missing(item):
            line, hint = cause.line, cause.hint_for(item)
        else:
            line, place = _place_for(index, case)
            heading = quote(item.located.section.heading, 300)
            task = f"write {answer_for(item)} under it"
            if item.requirement.boxes:
                task = "tick its boxes, which you can copy from the template"
            hint = advice_for(item, f"add {heading} {place}, and {task}.") + prompt_of(item, case)
        yield Problem(item, line, message, hint + terms_of(item, case))


def _place_for(index: int, case: Case) -> tuple[int, str]:
    """Return the line of the section that should follow, or else the last line."""
    if following := next(filter(None, (c.located.line for c in case.checks[index + 1 :])), None):
        return following, f"above line {following}"
    source = case.description.document.source
    written = (number for number in range(len(source), 0, -1) if source[number - 1].strip())
    return next(written, 1), "at the end"


RULE = Rule(
    name="missing-section",
    check=check,
    what="A required or expected section is not in the description. A heading's level, case, emoji "
    "and markup do not matter, and a heading that asks the same in other words is accepted.",
    why="The template asks this of every pull request. Deleting the question does not answer it.",
    options="The rule is always on. A section's `required`, `aliases`, `when` and `unless` adjust "
    "it, as does `<!-- desclint: optional -->` in the template.",
    failing=Sample("## Purpose\nRetry an upload after a timeout."),
    passing=Sample(
        "## Purpose\nRetry an upload after a timeout.\n\n**Testing:** added a unit test."
    ),
)
