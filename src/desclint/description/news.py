"""What an answer has to tell the reader of release notes."""

import re

from desclint.document.model import Kind, Line
from desclint.document.reader import read
from desclint.lexicon import replies
from desclint.lexicon.lexicon import ENGLISH
from desclint.template.topics import SIDE_MATTER, name_of

_FIRST_CLAUSE = re.compile(r"[.,;:(。，（]| [-–—] | (?:because|since) ")
_NO_CHANGE = re.compile(
    r"(?i)\W*no (?:[\w-]+ ){0,3}(?:change(?:s|log)?|notes?|updates?|entry)"
    r"(?: (?:is |are )?(?:needed|required|necessary))?\W*"
)
_FOR_REVIEWERS = SIDE_MATTER | {"test", "result"}


def is_news(answer: str, is_release_note: bool) -> bool:
    """A release note that opens with "N/A" has none, even if it goes on to say why."""
    lines = [line for line in answer.split("\n") if line.strip("`~ ")]
    if lines and is_release_note:
        opening = _FIRST_CLAUSE.split(lines[0])[0]
        is_alone = len(lines) == 1 or not lines[1].lstrip().startswith(("- ", "* "))
        if is_alone and (replies.is_not_applicable(opening) or _NO_CHANGE.fullmatch(opening)):
            return False
    return not all(map(replies.is_not_applicable, lines))


def is_pointer(answer: str) -> bool:
    """As "Same as the title" is."""
    return not replies.has_own_words(answer, ENGLISH, 2) and replies.is_pointer(answer, ENGLISH)


def without_asides(note: str) -> str:
    """A release note often comes last, where authors go on to address their reviewers."""
    lines = read(note).lines[1:] if "\n" in note else ()
    aside = next((line.number for line in lines if _opens_aside(line)), None)
    return "\n".join(note.split("\n")[: aside - 1]).rstrip() if aside else note


def _opens_aside(line: Line) -> bool:
    is_title = line.kind is Kind.HEADING or (
        line.bold and not line.text[len(line.bold) :].strip(":")
    )
    is_aside = is_title and name_of(line.text, ENGLISH).topics & _FOR_REVIEWERS
    return bool(is_aside or line.kind is Kind.RULE) and not line.nested
