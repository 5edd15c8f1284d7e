from collections.abc import Iterator

from desclint.description.summary import thinness
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text import words


def check(case: Case) -> Iterator[Problem]:
    for item in case.checks:
        located = item.located
        if not (item.is_asked and located.section.describes_change and located.answer.exists):
            continue
        least = item.requirement.min_words
        if least and words.count(located.answer.text) < least:
            continue  # short-section says so.
        if fault := thinness(located.answer, case.pull_request.title, case.template.lexicon):
            yield item.problem(
                f"{item.subject} {fault}.",
                "Add a sentence on what changes and why, for a reader who has only this text.",
            )._replace(line=located.answer.pieces[0].line.number)


RULE = Rule(
    name="thin-answer",
    check=check,
    what='The summary is a single word, or only points elsewhere: "As title", "See commits", the '
    "title again, a lone link or `Closes #12`.",
    why="Reviewers, and whoever reads the history, have to go and find out what the change is.",
    options="The rule is a warning. `rules: {thin-answer: error}` makes it block.",
    template="## Purpose",
    failing=Sample("## Purpose\nAs title."),
    passing=Sample("## Purpose\nFix typo"),
)
