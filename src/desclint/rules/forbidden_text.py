import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from desclint.description.answers import without_templates_words
from desclint.document.model import Kind
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text.phrasing import quote


def check(case: Case) -> Iterator[Problem]:
    if not case.policy.forbid:
        return
    texts = _authors_text(case)
    numbers = sorted(texts)
    folded = [_folded(texts[number]) for number in numbers]
    joined = "".join(f"{text} " if text else "" for text in folded)
    ends = list(accumulate(len(text) + 1 if text else 0 for text in folded))
    for phrase in dict.fromkeys(case.policy.forbid):
        wanted = _folded(phrase)
        # Most phrases are absent, and finding that out needs no pattern.
        if wanted in joined and (found := re.search(_as_whole_words(wanted), joined)):
            yield Problem(
                None,
                numbers[bisect_right(ends, found.start())],
                f"The description says {quote(phrase)}, which the policy forbids.",
                "Remove these words from the description.",
            )


def _authors_text(case: Case) -> dict[int, str]:
    document, template = case.description.document, case.template
    footers = (line for line, why in document.dropped if why.reason in ("bot", "credit"))
    lines = [
        line
        for line in sorted((*document.lines, *footers), key=lambda line: line.number)
        if not (template.landmarks.is_title(line) and case.policy.is_title(line.text))
        if line.words not in template.boilerplate.lines
    ]
    chosen = (piece for answer in case.description.answers for piece in answer.pieces)
    pieces = (*without_templates_words(lines, [template.boilerplate.visible]), *chosen)
    # Code quotes something, and struck text is withdrawn.
    return {
        line.number: text for line, text in pieces if line.kind is not Kind.CODE and not line.struck
    }


def _folded(text: str) -> str:
    """Lower case, with single spaces. The dotted and the dotless i of Turkish count as i."""
    return " ".join(text.replace("İ", "i").replace("ı", "i").casefold().split())


def _as_whole_words(phrase: str) -> str:
    opens, closes = (re.match(r"\w", edge, re.ASCII) for edge in (phrase[0], phrase[-1]))
    # Looking back from its end lets the pattern start with plain text, which is found far faster.
    before = f"(?<![a-z0-9].{{{len(phrase)}}})" if opens else ""
    return re.escape(phrase) + before + ("(?![a-z0-9])" if closes else "")


RULE = Rule(
    name="forbidden-text",
    check=check,
    what="The description holds a phrase that the policy forbids, be it in a tool's footer or a "
    "trailer. Phrases match whole words, in any case. The template's text, review bots' blocks, "
    "what `ignore` names, comments, links' targets, code blocks and struck lines are not searched.",
    why="A note such as DO NOT MERGE works only if something reads it.",
    options="`forbid`, a list of phrases, turns the rule on.",
    template="## Purpose",
    policy="forbid: [DO NOT MERGE]",
    failing=Sample("## Purpose\nTries a new cache. Do not merge yet."),
    passing=Sample("## Purpose\nCaches the exchange rates."),
)
