"""Decides which sections a template requires. The first cue that applies settles it."""

from collections.abc import Callable
from typing import NamedTuple

from desclint.document.model import Kind
from desclint.lexicon import vocabulary as known
from desclint.template import titles
from desclint.template.model import Role
from desclint.template.outline import BOLD_LEVEL, Part, is_page_title
from desclint.template.prompts import DIRECTIVE, Sentence, without_please
from desclint.text import words
from desclint.text.phrasing import quote

_ESSENTIAL_TOPICS = ("summary", "purpose", "changes", "test")


class Verdict(NamedTuple):
    role: Role
    reason: str
    covers_children: bool = False
    is_directed: bool = False  # by a comment in the template


class Evidence:
    """What there is to go on for one section."""

    def __init__(
        self, part: Part, prompt: list[Sentence], parent: Verdict | None, note: Sentence | None
    ) -> None:
        self.part = part
        self.prompt = prompt
        self.parent = parent
        self.note = note  # what the template says about all of its sections
        self.title = known.spaced(titles.undecorated(part.title))
        self.topic = topic_of(part.title)
        self.is_question = any(mark in part.title for mark in "?？")


def topic_of(title: str) -> str | None:
    names = [titles.undecorated(title), *titles.parts(titles.undecorated(title))]
    return next(filter(None, map(known.topic, names)), None)


def note_for_all(preamble: list[Sentence]) -> Sentence | None:
    """Find a sentence such as "Delete the sections that don't apply"."""
    for sentence in preamble:
        if sentence.names_section and (sentence.allows_skipping or sentence.says_optional):
            return None if " this section " in sentence.spaced else sentence
    return None


def decide(evidence: Evidence) -> Verdict:
    verdicts = (cue(evidence) for cue in _CUES)
    return next(filter(None, verdicts), Verdict("required", "nothing says that it may be skipped"))


def _directive(evidence: Evidence) -> Verdict | None:
    for comment in evidence.part.comments:
        directive = DIRECTIVE.match(comment.text)
        word = directive[1].strip().lower() if directive else ""
        if word in ("required", "optional"):
            role: Role = "required" if word == "required" else "optional"
            reason = f"the template marks it <!-- desclint: {role} -->"
            return Verdict(role, reason, covers_children=role == "optional", is_directed=True)
    return None


def _checkboxes(evidence: Evidence) -> Verdict | None:
    first_box = next((line for line in evidence.part.lines if line.box is not None), None)
    if first_box is None:
        return None
    asks_for_words = any(
        sentence.line < first_box.number
        and known.ASK.occur_in(sentence.spaced)
        and not (sentence.is_question or sentence.is_conditional)
        and not known.TICK.occur_in(sentence.spaced)
        for sentence in evidence.prompt[:3]
    )
    if asks_for_words and evidence.topic in _ESSENTIAL_TOPICS:
        return None
    if evidence.topic == "summary" and first_box is not evidence.part.lines[0]:
        return None
    return Verdict("checklist", "its content is checkboxes", True)


def _optional_title(evidence: Evidence) -> Verdict | None:
    title, written = evidence.title, evidence.part.title
    aside = known.spaced(titles.parenthesis(written))
    if written[:1] in "[{" and written[-1:] in "]}" and not evidence.topic:
        return Verdict("optional", "its title is a placeholder, which authors replace")
    # "Tests (if none, say why)" and "Does it break? If so, how?" ask for an answer either way.
    wants_answer = known.OTHERWISE.occur_in(title) or known.REPLY.occur_in(aside)
    limited = aside if evidence.is_question else title
    opening = known.spaced(written.partition(":")[0])  # as in "Bug fixes only: root cause"
    if (
        any(map(known.calls_optional, (title, aside)))
        or known.IF_RELEVANT.occur_in(title)
        or known.CONDITION.open(title)
        or opening.endswith(" only $ ")
        or known.SKIP.open(aside)
        or (not wants_answer and (known.CONDITION.occur_in(limited) or known.CONDITION.open(aside)))
    ):
        return Verdict("optional", "its title makes it optional", True)
    return None


def _mere_parent(evidence: Evidence) -> Verdict | None:
    part = evidence.part
    # No children at all, or only the likes of a bold "Checklist" that happens to follow.
    if all(child.level == BOLD_LEVEL and _is_its_own_subject(child) for child in part.children):
        return None
    if is_page_title(part.line) and part.parent is None:
        return Verdict("info", "it is the title of the page")
    if any(sentence.asks for sentence in evidence.prompt) and not _introduces_children(evidence):
        return None
    if not (part.is_bare or evidence.prompt):
        return None
    # "# Summary" above "## Checklist" is a section with a larger heading, not a wrapper.
    if evidence.topic in _ESSENTIAL_TOPICS and all(map(_is_its_own_subject, part.children)):
        return None
    return Verdict("info", "it only groups the sections under it", is_side_matter(evidence.title))


def _introduces_children(evidence: Evidence) -> bool:
    return any(" sections " in sentence.spaced for sentence in evidence.prompt[:2])


def _is_its_own_subject(part: Part) -> bool:
    title = known.spaced(part.title)
    has_boxes = any(line.box is not None for line in part.lines)
    return has_boxes or is_side_matter(title) or topic_of(part.title) == "issue"


def is_side_matter(title: str) -> bool:
    kinds = (known.CATCH_ALL, known.MEDIA, known.FOR_REVIEWERS, known.CHECKLIST)
    return any(kind.occur_in(title) for kind in kinds)


def _permission_to_skip(evidence: Evidence) -> Verdict | None:
    for sentence in evidence.prompt:
        if sentence.says_optional or sentence.allows_skipping:
            return Verdict("optional", f"its prompt says {quote(sentence.text)}", True)
    return None


def _called_required(evidence: Evidence) -> Verdict | None:
    if known.REQUIRED.open(known.spaced(titles.parenthesis(evidence.part.title))):
        return Verdict("required", "its title says so")
    for sentence in evidence.prompt[:2]:
        if sentence.says_required:
            return Verdict("required", f"its prompt says {quote(sentence.text)}")
    return None


def _inherited(evidence: Evidence) -> Verdict | None:
    parent, note = evidence.part.parent, evidence.note
    if parent and evidence.parent and evidence.parent.covers_children:
        # With uneven heading levels, a main section can end up under a checklist by accident.
        spared = ("summary",) if evidence.parent.role == "optional" else _ESSENTIAL_TOPICS
        if evidence.topic not in spared:
            return Verdict("optional", f"it is part of {quote(parent.title)}", True)
    # "Delete what doesn't apply" cannot mean the summary, which always applies.
    if note and (note.says_optional or evidence.topic != "summary"):
        return Verdict("optional", f"the template says {quote(note.text)}")
    return None


def _side_matter(evidence: Evidence) -> Verdict | None:
    if evidence.topic in _ESSENTIAL_TOPICS:
        return None
    title = evidence.title
    if known.NOTICE.occur_in(title) and not (evidence.is_question and not evidence.part.lines):
        return Verdict("info", "it is a notice to the author")
    if known.CHECKLIST.occur_in(title):
        return Verdict("checklist", "its title calls it a checklist", True)
    if known.KIND_OF_CHANGE.equal(title):
        return Verdict("optional", "it is for one kind of change", True)
    for kind, reason in (
        (known.MEDIA, "not every change has something to show"),
        (known.FOR_REVIEWERS, "it is for or about reviewers"),
        (known.CATCH_ALL, "it is a catch-all"),
    ):
        if kind.occur_in(title):
            return Verdict("optional", reason, True)
    return None


def _already_answered(evidence: Evidence) -> Verdict | None:
    lines = [line for line in evidence.part.lines if line.words]
    if not lines or lines[-1].box is not None or not known.is_not_applicable(lines[-1].text):
        return None
    # After other short lines, "No" is one of several options and not a default.
    if any(len(line.words) <= 3 for line in lines[:-1]):
        return None
    return Verdict("optional", f"the template fills in {quote(lines[-1].text)}, which may stand")


def _conditional_prompt(evidence: Evidence) -> Verdict | None:
    """The first request decides; those after it only add detail."""
    requests = [s for s in evidence.prompt if (s.asks or s.is_conditional) and not s.is_labelled]
    if not requests or not requests[0].is_conditional or evidence.topic == "summary":
        return None
    lead = requests[0]
    if insistent := next((s for s in evidence.prompt if s.wants_answer_anyway), None):
        return Verdict("required", f"it wants an answer either way: {quote(insistent.text)}")
    plain_request = any(not sentence.is_conditional for sentence in requests)
    if evidence.topic in _ESSENTIAL_TOPICS and plain_request:
        return None
    # A question in the title is itself the first request, unless the prompt takes it back.
    title_asks = evidence.is_question or known.ASK.open(
        known.spaced(titles.parenthesis(evidence.part.title))
    )
    if title_asks or evidence.topic in ("purpose", "changes"):
        takes_it_back = known.IF_RELEVANT.open(lead.spaced) or known.OPTIONAL.open(lead.spaced)
        if not (takes_it_back or (evidence.topic == "issue" and not plain_request)):
            return None
    return Verdict("optional", f"its prompt is conditional: {quote(lead.text)}")


def _asks_nothing(evidence: Evidence) -> Verdict | None:
    part = evidence.part
    if evidence.topic or evidence.is_question or known.ASK.open(without_please(evidence.title)):
        return None
    is_statement = part.title.endswith((".", "!", "。", "！")) or " please " in evidence.title
    if is_statement and not (part.comments or known.ASK.occur_in(evidence.title[:20])):
        return Verdict("info", "it is a notice to the author")
    text = [line for line in part.lines if line.kind is Kind.TEXT]
    has_form = any(line.kind in (Kind.CODE, Kind.TABLE_HEAD) for line in part.lines)
    opening = evidence.prompt[0].spaced if evidence.prompt else ""
    if not part.comments and known.REMINDER.open(without_please(opening)):
        return Verdict("info", "it is a reminder to the author")
    if part.comments or has_form or words.count(" ".join(line.text for line in text)) < 8:
        return None
    # Only how a sentence opens tells "Add a test plan" from "To run the tests, add a label".
    if any(s.is_question or known.ASK.open(without_please(s.spaced)) for s in evidence.prompt):
        return None
    if known.ASK.occur_in(opening[:30] if opening.isascii() else opening):
        return None
    if text[-1].text.endswith((":", "：", "#", "]", "}", "...")):
        return None
    return Verdict("info", "its text asks for nothing")


_CUES: tuple[Callable[[Evidence], Verdict | None], ...] = (
    _directive,
    _checkboxes,
    _optional_title,
    _permission_to_skip,
    _mere_parent,
    _called_required,
    _inherited,
    _side_matter,
    _already_answered,
    _conditional_prompt,
    _asks_nothing,
)
