from bisect import bisect_right
from collections.abc import Iterator

from desclint.document.model import Line
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text.phrasing import join, plural, quote


def check(case: Case) -> Iterator[Problem]:
    most = case.policy.max_extra_sections
    if most is not None and len(extra := _answering_nothing(case)) > most:
        names = [quote(line.text, 40) for line in extra[:5]] + ["more"] * (len(extra) > 5)
        yield Problem(
            None,
            extra[most].number,
            f"The description has {plural(len(extra), 'section')} that the template does not ask "
            f"for, and may have {most or 'none'}: {join(names)}.",
            "Move what a reviewer needs under the template's headings, and cut the rest.",
        )


def _answering_nothing(case: Case) -> list[Line]:
    sections, headings = case.description.sections, case.description.own_headings
    inside = {line for located in sections for line in located.lines}
    # A heading of the author's may stand above the summary in place of the template's.
    numbers = [heading.number for heading in headings]
    misplaced = (piece for each in sections if each.is_misplaced for piece in each.answer.pieces)
    answering = {bisect_right(numbers, piece.line.number) - 1 for piece in misplaced}
    return [line for n, line in enumerate(headings) if line not in inside and n not in answering]


RULE = Rule(
    name="extra-section",
    check=check,
    what="The description has more headings of the author's own than `max-extra-sections`. A "
    "sub-heading inside an answer, or a heading that rewords the template's, does not count.",
    why="Generated descriptions bury the answers under pages that nobody asked for.",
    options="`max-extra-sections` turns the rule on.",
    template="## Purpose",
    policy="max-extra-sections: 0",
    failing=Sample("## Purpose\nRetry an upload.\n\n## Benefits\nFewer failures."),
    passing=Sample("## Purpose\nRetry an upload.\n\n### Benefits\nFewer failures."),
)
