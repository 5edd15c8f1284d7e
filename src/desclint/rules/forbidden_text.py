import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from desclint.document.model import Kind
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text.phrasing import quote


def check(case: Case) -> Iterator[Problem]:
    if not case.policy.forbid:
        return
    texts = _authors_text(case)
    numbers = sorted(texts)
    joined = "\n".join(texts[number] for number in numbers)
    ends = list(accumulate(len(texts[number]) + 1 for number in numbers))
    for phrase in dict.fromkeys(case.policy.forbid):
        if found := re.search(_as_whole_words(phrase), joined, re.IGNORECASE):
            yield Problem(
                None,
                numbers[bisect_right(ends, found.start())],
                f"The description says {quote(phrase)}, which the policy forbids.",
                "Remove these words once they no longer apply.",
            )


def _authors_text(case: Case) -> dict[int, str]:
    description = case.description
    texts = {heading.number: heading.text for heading in description.own_headings}
    for answer in description.answers:
        for line, text in filter(None, (*answer.pieces, answer.stand_in)):
            # Code quotes something, and struck text is withdrawn.
            if line.kind is not Kind.CODE and not line.struck:
                texts[line.number] = text
    return texts


def _as_whole_words(phrase: str) -> str:
    phrase = phrase.strip()
    opens, closes = (re.match(r"\w", edge, re.ASCII) for edge in (phrase[0], phrase[-1]))
    body = r"\s+".join(map(re.escape, phrase.split()))
    return ("(?<![a-z0-9])" if opens else "") + body + ("(?![a-z0-9])" if closes else "")


RULE = Rule(
    name="forbidden-text",
    check=check,
    what="The author's text holds a phrase that the policy forbids. Phrases match whole words, in "
    "any case. The title, the template's text, comments, code blocks and struck lines are not "
    "searched; code spans are.",
    why="A note such as DO NOT MERGE works only if something reads it.",
    options="`forbid`, a list of phrases, turns the rule on.",
    template="## Purpose",
    policy="forbid: [DO NOT MERGE]",
    failing=Sample("## Purpose\nTries a new cache. Do not merge yet."),
    passing=Sample("## Purpose\nCaches the exchange rates."),
)
