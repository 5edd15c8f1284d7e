"""Finds where an author says, in English, that the change adds tests, documentation or a file."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from desclint.description.model import Description
from desclint.document.model import Kind
from desclint.lexicon.lexicon import ENGLISH
from desclint.text.sentences import sentences

Thing = Literal["tests", "documentation", "changelog", "file"]

_LONGEST_SENTENCE = 500
_VERBS = ("added", "adds", "wrote", "written", "created", "creates")
_ADDED = r"\b(?:added|adds|wrote|written)(?:(?: ?/ ?| or | and | and/or )\w+)?"
# The likes of "a few new unit", but not of "a flag to skip".
_QUALIFIERS = r"(?: (?!(?:to|for|in|on|of|from|by|with|that|which|when|into|as)\b)[\w/-]+){0,4}?"
_ENDS = (
    r"(?=\s*(?:$|[^\w\s-]|- )| (?:to|for|in|on|of|with|that|which|and|or|as|at|under|where|against"
    r"|about|around|here|too|\w+ing)\b)"
)
_NOUNS: dict[Thing, str] = {
    "tests": r"(?:unit ?)?tests?(?: ?cases?| coverage)?",
    "documentation": r"(?:documentation|docs)",
    "changelog": r"(?:(?:entry|line|note) (?:to|in) (?:the )?)?change ?log(?:\.md| entry)?",
}
# Each is far quicker to look for than its claim.
_HINTS = {"tests": "test", "documentation": "doc", "changelog": "change", "file": r"\.\w"}
_EXTENSIONS = "c|cc|cpp|cs|go|h|java|json|kt|md|php|py|rb|rs|rst|sh|sql|swift|toml|[jt]sx?|ya?ml"
_CLAIMS: dict[Thing, str] = {
    **{
        thing: rf"{_ADDED}{_QUALIFIERS} {noun}{_ENDS}"
        rf"|\b{noun} (?:(?:is|are|was|were|ha(?:s|ve) been) )?(?:also )?added\b"
        for thing, noun in _NOUNS.items()
    },
    "file": r"\b(?:added|adds|created|creates)(?: (?:a|the|new|test|file))* "
    rf"(?P<name>(?:[\w.-]+/)*[\w-][\w.-]*\.(?:{_EXTENSIONS}))"
    r"(?=[.,:;]?\s*$|[,:;] | (?:which|that|with|for|file|covering|containing|to (?:cover|test))\b)",
}
# Before the claim, these make it a plan, a condition, or a reference to what was there already.
_NOT_DONE_HERE = (
    r"\b(?:no|not|never|nor|without|if|unless|once|when|whether|will|would|should|could|can|may"
    r"|must|needs?|todo|either|already|previously|originally|recently|newly|existing|ran|run)\b"
    r"|n['’]t\b|['’]ll\b|#\d|\b(?:the|that|which|all) $"
)
_ELSEWHERE = (
    r"#\d|https?://|\b(?:later|follow[- ]?up|previous(?:ly)?|earlier|locally|temporar\w+"
    r"|upstream|n/a|separate|another|(?:other|next) (?:pr|pull|repo\w*)|docstrings?|comments?)\b"
    r"|^\W*[:?|–-]\W*(?:no|none|0|false)\b|\bor\b.*\b(?:no|not|none|existing|explain\w*|already)\b|\?$"
)


class Claim(NamedTuple):
    line: int
    sentence: str
    thing: Thing
    name: str = ""  # of a file


def claims_in(description: Description) -> Iterator[Claim]:
    """A box that was ticked speaks with all of its words."""
    lines = description.document.lines
    pieces = (piece for answer in description.answers for piece in answer.pieces)
    if not _may_claim(" ".join([line.text for line in lines if line.box is not False])):
        return
    blocks = {line.block for line, _ in pieces if line.box or _may_claim(line.text)}
    prose = (e for e in lines if e.block in blocks and e.kind in (Kind.TEXT, Kind.TABLE_ROW))
    for _, found in groupby(prose, key=lambda line: line.block):
        paragraph = list(found)
        text, first = " ".join(line.text for line in paragraph), paragraph[0]
        is_withdrawn = first.box is False or first.quoted or any(e.struck for e in paragraph)
        if _may_claim(text) and not is_withdrawn:
            code = {span for line in paragraph for span in line.code}
            for sentence in filter(_may_claim, sentences(text)):
                yield from _claims_of(sentence[:_LONGEST_SENTENCE], first.number, code)


def _may_claim(text: str) -> bool:
    return any(map(text.lower().__contains__, _VERBS))


def _claims_of(sentence: str, line: int, code: set[str]) -> Iterator[Claim]:
    lower = sentence.replace("İ", "I").lower()  # Each letter keeps its place.
    for thing, pattern in _CLAIMS.items():
        found = re.search(pattern, lower) if re.search(_HINTS[thing], lower) else None
        if found is None or _is_hedged(lower, found):
            continue
        name = sentence[slice(*found.span("name"))] if thing == "file" else ""
        if not name or "/" in name or name in code:  # "Node.js" is no file.
            yield Claim(line, sentence, thing, name)


def _is_hedged(sentence: str, claim: re.Match[str]) -> bool:
    before, after = sentence[: claim.start()], sentence[claim.end() :]
    if re.search(_NOT_DONE_HERE, before) or re.search(r"\bno\b", claim[0]):
        return True
    tokens = ENGLISH.prompts.tag_text(sentence)
    return bool(re.search(_ELSEWHERE, after)) or any(
        t.means("if_relevant", "optional") for t in tokens
    )
