from collections.abc import Iterator

from desclint.document.model import Kind
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text import words
from desclint.text.phrasing import plural


def check(case: Case) -> Iterator[Problem]:
    for item in case.answers_to_weigh():
        if most := item.requirement.max_words:
            pieces = item.located.answer.pieces
            prose = "\n".join(piece.text for piece in pieces if piece.line.kind is not Kind.CODE)
            if (written := words.count(prose)) > most:
                yield item.problem(
                    f"{item.subject} has {plural(written, 'word')} of yours, "
                    f"and may have at most {most:,}.",
                    "Keep what a reviewer needs, and cut what the diff already shows. "
                    "Logs in a code block do not count.",
                )


RULE = Rule(
    name="long-section",
    check=check,
    what="An answer has more words than `max-words`. They are counted as for `short-section`, "
    "except that code blocks are left out.",
    why="A reviewer who is given pages of text reads none of it.",
    options="`max-words` on a section, or on the whole `description`, turns the rule on.",
    template="## Purpose",
    policy="sections:\n  Purpose: {max-words: 8}",
    failing=Sample("## Purpose\nThis pull request makes it so that an upload is tried again."),
    passing=Sample("## Purpose\nRetry an upload once after a timeout."),
)
