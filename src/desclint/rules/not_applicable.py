from collections.abc import Iterator

from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text.phrasing import quote


def check(case: Case) -> Iterator[Problem]:
    for item in filter(None, (*case.checks, case.whole)):
        answer = item.located.answer
        if item.applies and item.requirement.allow_na is False and answer.is_not_applicable:
            yield item.problem(
                f"{item.subject} needs more than {quote(answer.text)}.",
                "Give an answer, or add a few words on why there is none.",
            )


RULE = Rule(
    name="not-applicable",
    check=check,
    what='The whole answer is "N/A", "None", "No" or the like, in a language that desclint knows.',
    why="For some questions the reason is the answer: why does this change need no test?",
    options="`allow-na: false` on a section turns the rule on. `allow-na: true` lets such an "
    "answer meet the section's `min-words`, `contains`, `pattern` and `boxes` too.",
    template="## Test",
    policy="sections:\n  Test: {allow-na: false}",
    failing=Sample("## Test\nN/A"),
    passing=Sample("## Test\nN/A: only a comment changed."),
)
