from collections.abc import Iterator

from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text import words
from desclint.text.phrasing import plural


def check(case: Case) -> Iterator[Problem]:
    for item in case.answers_to_weigh():
        wanted = item.requirement.min_words
        text = words.without_repeats(item.located.answer.text) if wanted else ""
        if (written := words.count(text)) < wanted:
            repeats = " Repeats count once." if text != item.located.answer.text else ""
            yield item.problem(
                f"{item.subject} has {plural(written, 'word')} of yours, "
                f"and needs at least {wanted}.",
                f"Say a little more, for a reader who has not seen the change yet.{repeats}",
            )


RULE = Rule(
    name="short-section",
    check=check,
    what="An answer has fewer words than `min-words`. Only the author's words count, and "
    "repeats in a row count once. Two "
    "characters of Chinese or Japanese count as one word, and four of Thai, Lao, Khmer or Burmese.",
    why='"Fix bug" fills a section without explaining anything.',
    options="`min-words` on a section, or on the whole `description`, turns the rule on.",
    template="## Purpose",
    policy="sections:\n  Purpose: {min-words: 5}",
    failing=Sample("## Purpose\nFix bug."),
    passing=Sample("## Purpose\nRetry an upload once after a timeout."),
)
