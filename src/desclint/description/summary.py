"""What is asked of the summary, beyond what is asked of any answer."""

import re

from desclint.description.match import COMMIT_TYPE
from desclint.description.model import Answer, NonAnswer
from desclint.document.model import Kind
from desclint.lexicon import replies
from desclint.lexicon.lexicon import Lexicon
from desclint.text import words

_PATH = r"(?:[\w.~-]*[/\\])+[\w.-]+\.\w{1,8}|[\w.-]+\.(?:md|txt)"
# What a title has around its words: "fix(cli): ... (#12)", "[Docs] ...".
_AROUND_TITLE = rf"^(?:\[[^\]]*\] *)*(?i:{COMMIT_TYPE})?|\([#!]\d+\)$"
_LONGEST_POINTER = 400
_MOST_WORDS = 12


def as_summary(answer: Answer) -> Answer:
    """Every change can be described, so "N/A", ticks and a file's name are no answer here."""
    if not answer.exists:
        return answer
    first = answer.pieces[0].line
    if answer.is_not_applicable or all(p.line.box and not p.text for p in answer.pieces):
        return Answer(rejected=NonAnswer(first, "no summary"))
    if len(answer.pieces) == 1 and not first.links and re.fullmatch(_PATH, answer.text[:300]):
        return Answer(rejected=NonAnswer(first, "shell"))
    return answer


def thinness(answer: Answer, title: str | None, lexicon: Lexicon) -> str | None:
    """Complete "The summary ...", if it is a single word or only points somewhere else."""
    lines = [piece.line for piece in answer.pieces]
    if len(answer.text) > _LONGEST_POINTER or any(e.images or e.kind is Kind.CODE for e in lines):
        return None
    if _says_plenty(answer.text, title):
        return None
    lexicon = lexicon if answer.text.isascii() else lexicon.extended_for(answer.text)
    whole = [piece.line.text if piece.text[:1].isdigit() else piece.text for piece in answer.pieces]
    said = " ".join(text for text in whole if not replies.is_closing_line(text, lexicon))
    if title and said and _bare(said) == _bare(title):
        return "only repeats the title"
    has_link = replies.has_reference(" ".join(whole)) or any(line.links for line in lines)
    if not replies.has_own_words(said, lexicon):
        if replies.is_pointer(said, lexicon):
            return "only points somewhere else"
        if has_link:
            return "is only a link"
    return "is a single word" if words.count(said) <= 1 else None


def _says_plenty(text: str, title: str | None) -> bool:
    """Spare most summaries the look-ups. Beside its links, no pointer is this long."""
    length = sum(word.isalpha() for word in text.split())
    return length > _MOST_WORDS + (title or "").count(" ")


def _bare(title: str) -> words.Words:
    return words.letters_only(words.split(re.sub(_AROUND_TITLE, "", title.strip())))
