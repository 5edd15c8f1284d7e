"""The "Closes #12" that forges and merge scripts append to whichever section comes last."""

from desclint.description.model import Answer
from desclint.document.model import Document, Dropped
from desclint.lexicon import replies
from desclint.lexicon.lexicon import Lexicon


def without_appended_line(document: Document, head: str, forge: str) -> Document:
    """GitLab writes one for a branch named `12-...`."""
    issue, dash, _ = head.partition("-")
    for last in document.lines[-1:] if dash and issue.isdecimal() else ():
        if document.source[last.number - 1].rstrip() == f"Closes #{issue}":
            return document.without({last.number: Dropped("closing line", forge)})
    return document


def only_closes_issues(answer: Answer, lexicon: Lexicon) -> bool:
    if not 0 < len(answer.pieces) <= 5 or not any(mark in answer.text for mark in ("#", "://")):
        return False
    text = " ".join(piece.line.text for piece in answer.pieces)
    return len(text) < 500 and replies.is_closing_line(text, lexicon)
