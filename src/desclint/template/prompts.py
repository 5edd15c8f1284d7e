"""What a prompt asks of the author, sentence by sentence.

A cue counts only for what it applies to: "if any" after the second of two requests leaves the
first one standing, and "if not, say why" still wants an answer.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from desclint.document.model import Kind, Line
from desclint.lexicon import vocabulary as known
from desclint.template.boilerplate import sentences
from desclint.template.outline import Part

DIRECTIVE = re.compile(r"\s*desclint\s*:\s*(.*)", re.IGNORECASE | re.DOTALL)

# What a prompt means is settled early on; the rest is detail, and bounding it bounds the work.
_MAX_SENTENCES = 30
_MAX_SENTENCE_LENGTH = 400
_BULLET = re.compile(r"\s*(?:[-*+>]|\d+[.)])\s+")
_URL = re.compile(r"https?://\S+")
_LONG_PARENTHESIS = re.compile(r"\((?!if )[^()]{25,}\)")
_NOUN_PHRASE = re.compile(r" \^ (?:the|a|an) (?:(?!(?:is|are|will|if) )\w+ ){1,7}\$ ")
_HEADING = re.compile(r"^#{1,6} \S", re.MULTILINE)
_NOTHING_TO_REPORT = re.compile(r"""N/A|\bNA\b|\bNONE\b|["'`“](?:None|none|No)\b""")


class Sentence(NamedTuple):
    text: str
    spaced: str
    line: int
    opens: bool  # is in the first comment or paragraph, and so speaks for the whole section
    closes: bool  # is in the last one, with nothing after it that it could be about
    is_labelled: bool  # is in a paragraph with a bold label, and so speaks only for that

    @property
    def is_question(self) -> bool:
        return self.text.rstrip("*_\"')] ").endswith(("?", "？"))

    @property
    def asks(self) -> bool:
        names_what_to_write = self.opens and _NOUN_PHRASE.fullmatch(self.spaced) is not None
        return self.is_question or names_what_to_write or known.ASK.occur_in(self.spaced)

    @property
    def says_optional(self) -> bool:
        """As in "(optional)" or "This section is optional", but not "Optionally add a link"."""
        if known.IF_RELEVANT.equal(self.spaced) or known.ONLY_NEEDED.occur_in(self.spaced):
            return self.names_section or (
                self.opens and not known.ASK.open(without_please(self.spaced))
            )
        if not known.calls_optional(self.spaced):
            return False
        return self.names_section or (self.opens and self.spaced.count(" ") <= 6)

    @property
    def says_required(self) -> bool:
        if not known.REQUIRED.occur_in(self.spaced) or self.is_question or self.is_conditional:
            return False
        return self.names_section or self.spaced.count(" ") <= 4

    @property
    def names_section(self) -> bool:
        return known.SECTION.occur_in(self.spaced)

    @property
    def allows_skipping(self) -> bool:
        """As in "Delete this section if ...", or a first or last "Remove if not applicable"."""
        text = self.spaced
        verb = known.SKIP.find(text)
        if verb < 0 or known.NEVER.occur_in(text[: verb + 12]):
            return False
        other, section = known.SMALLER_PART.find(text[verb:]), known.SECTION.find(text[verb:])
        if other >= 0 and not 0 <= section < other:
            return False
        if self.names_section:
            return True
        has_condition = known.CONDITION.occur_in(text) or known.OTHERWISE.occur_in(text)
        has_condition = has_condition or (known.SKIP.open(text) and " for " in text)
        is_instruction = not text[verb:].startswith(" not ")
        return (self.opens or self.closes) and has_condition and is_instruction

    @property
    def wants_answer_anyway(self) -> bool:
        """As in "If not, say why", or "Write N/A if there is none"."""
        if not known.ASK.occur_in(self.spaced) and not known.OTHERWISE.occur_in(self.spaced):
            return False
        if _NOTHING_TO_REPORT.search(self.text):
            return True
        branch = known.OTHERWISE.find(self.spaced)
        return branch >= 0 and known.ASK.occur_in(self.spaced[branch:])

    @property
    def is_conditional(self) -> bool:
        """Is every request in the sentence subject to a condition, or merely invited?"""
        text = self.spaced
        if known.REPLY.occur_in(text) or self.is_question:
            return known.INVITATION.open(text) or known.IF_RELEVANT.occur_in(text)
        if any(cue.open(text) for cue in (known.CONDITION, known.IF_RELEVANT, known.OPTIONAL)):
            return not known.ASIDE.open(text)
        return all(map(_is_conditional_request, _requests(text)))


def read(part: Part) -> list[Sentence]:
    """Return the sentences under a title, in order, without code, tables and checkboxes."""
    found: list[Sentence] = []
    passages = sorted(_passages(part))
    last_visible = max((line.block for line in part.lines if line.kind is not Kind.RULE), default=0)
    for passage, (line, is_labelled, text) in enumerate(passages):
        closes = passage == len(passages) - 1 and line >= last_visible and not is_labelled
        opens = passage == 0 and not is_labelled
        for sentence in _split(text):
            bare = _LONG_PARENTHESIS.sub(" ", _URL.sub(" ", sentence))
            found.append(Sentence(sentence, known.spaced(bare), line, opens, closes, is_labelled))
            if len(found) == _MAX_SENTENCES:
                return found
    return found


def without_please(text: str) -> str:
    return text.replace(" please ", " ")


def _passages(part: Part) -> Iterator[tuple[int, bool, str]]:
    """Yield each comment and paragraph: its line, whether it has a label of its own, its text."""
    for comment in part.comments:
        # A comment that holds a heading is about that other section, which is switched off.
        if not (DIRECTIVE.match(comment.text) or _HEADING.search(comment.text)):
            yield comment.first, False, comment.text
    boxes = {line.block for line in part.lines if line.box is not None}
    paragraphs: dict[int, list[Line]] = {}
    for line in part.lines:
        if line.kind in (Kind.TEXT, Kind.HEADING) and line.block not in boxes:
            paragraphs.setdefault(line.block, []).append(line)
    for block, lines in paragraphs.items():
        label = lines[0].bold
        is_labelled = " " in label and label != lines[0].text
        yield block, is_labelled, "\n".join(line.text for line in lines)


def _split(passage: str) -> Iterator[str]:
    """Split into sentences. A line break ends one, unless the next line carries it on."""
    runs: list[list[str]] = []
    for line in passage.split("\n"):
        text, bullet = line.strip(), _BULLET.match(line)
        previous = runs[-1][-1] if runs else ""
        if previous and text and not bullet and (text[0].islower() or len(previous) > 60):
            runs[-1].append(text)
        else:
            runs.append([line[bullet.end() :].strip() if bullet else text])
    for run in runs:
        for sentence in sentences(" ".join(run)):
            if any(map(str.isalpha, sentence)):
                yield sentence.strip()[:_MAX_SENTENCE_LENGTH]


def _requests(text: str) -> Iterator[str]:
    """Split "describe the change and link the issue" at each "and" that opens a new request."""
    if (aside := known.ASIDE.find(text)) > len(" ^"):
        text = text[:aside] + " $ "
    words, start = text.split()[1:-1], 0
    for index in range(1, len(words) - 1):
        following = f" ^ {' '.join(words[index + 1 : index + 4])} $ "
        if known.ALSO.equal(f" ^ {words[index]} $ ") and known.ASK.open(following):
            yield f" ^ {' '.join(words[start:index])} $ "
            start = index + 1
    yield f" ^ {' '.join(words[start:])} $ "


def _is_conditional_request(text: str) -> bool:
    cues = (known.IF_RELEVANT, known.CONDITION, known.INVITATION)
    # "List any breaking changes" expects nothing where there are none.
    asks_for_any = " any " in text[:25] and known.ASK.open(without_please(text))
    ends_optional = known.OPTIONAL.close(text) and known.calls_optional(text)
    return any(cue.occur_in(text) for cue in cues) or ends_optional or asks_for_any
