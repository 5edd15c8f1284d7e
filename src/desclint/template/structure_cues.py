"""What a section's form and place say of its role. Each cue returns its reason, or None."""

import re
from itertools import takewhile

from desclint.document.known_bots import PLACEHOLDER
from desclint.document.model import Kind
from desclint.lexicon import replies
from desclint.template.evidence import Evidence
from desclint.template.part import BOLD_LEVEL
from desclint.template.topics import DESCRIBING, ESSENTIAL
from desclint.text.phrasing import quote

_MARKER = r"(?a)/?\w+(?:[-:]\w+)+"  # as in <!-- size-report -->
_LONGEST_CHANGELOG = 20  # in headings


def page_title(section: Evidence) -> str | None:
    if not section.part.is_page_title:
        return None
    asks = any(clause.act == "ask" and clause.is_order for _, clause in section.clauses())
    is_only_place_to_write = asks and not (section.children or section.topics & {"page", "notice"})
    return None if is_only_place_to_write else "it is the title of the page"


def checkboxes(section: Evidence) -> str | None:
    part = section.part
    if not part.boxes:
        return None
    asks_for_words = any(
        sentence.line < part.boxes[0].number and sentence.requests_words
        for sentence in section.prompt[:3]
        if not (sentence.is_conditional or sentence.is_question)
        if all(clause.act != "choose" for clause in sentence.clauses)
    )
    has_room_for_summary = "summary" in section.plain_topics and part.boxes[0] is not part.lines[0]
    if has_room_for_summary or (asks_for_words and section.plain_topics & (ESSENTIAL | {"how"})):
        return None
    return "its content is checkboxes"


def left_to_a_bot(section: Evidence) -> str | None:
    lines = [line.text for line in section.part.lines if line.words]
    if lines and all(line.count(" ") < 2 and re.fullmatch(PLACEHOLDER, line) for line in lines):
        return f"the template leaves it to a bot: {quote(lines[0])}"
    marks = [comment.text.strip() for comment in section.part.comments]
    if marks and not (lines or section.topics) and all(re.fullmatch(_MARKER, m) for m in marks):
        return f"the template leaves it to a bot: {quote(marks[0])}"
    return None


def one_of_several_forms(section: Evidence) -> str | None:
    """As "Bug fix" and "New feature" are, each with questions of its own."""
    if _is_a_form(section) and sum(map(_is_a_form, section.siblings)) > 1:
        return "it is one of several forms, each for one kind of change"
    return None


def _is_a_form(section: Evidence) -> bool:
    return bool(section.children) and _is_a_kind(section)


def alternatives(section: Evidence) -> str | None:
    children = section.children
    if len(children) < 2 or section.is_side_matter or section.note or children[0].note:
        return None
    are_bare = all(child.part.is_bare and not child.children for child in children)
    if are_bare and not any(child.topics or child.is_question for child in children):
        return "one of the sub-headings under it must be answered"
    return None


def mere_parent(section: Evidence) -> str | None:
    children = [child for child in section.children if not _is_its_own_subject(child)]
    # The likes of a bold "Checklist" that happens to follow make no parent.
    if not children and all(child.part.level == BOLD_LEVEL for child in section.children):
        return None
    introduces_them = any(clause.target in ("sections", "later") for _, clause in section.clauses())
    if any(sentence.asks for sentence in section.prompt) and not introduces_them:
        return None
    if not (section.part.is_bare or section.prompt):
        return None
    if "test" in section.plain_topics and section.children[0].part.boxes:
        return "it only groups the checklists under it"
    # "# Summary" above "## Checklist" is a section with a larger heading, not a wrapper.
    if section.is_essential and not any(is_part_of(child, section) for child in children):
        return None
    return "it only groups the sections under it"


def _is_its_own_subject(section: Evidence) -> bool:
    return bool(section.part.boxes) or section.is_side_matter or "issue" in section.topics


def is_part_of(child: Evidence, parent: Evidence) -> bool:
    """Does the child ask for some of what the parent's title names?"""
    if _is_its_own_subject(child):
        return False
    if not child.topics:
        return child.part.is_bare or any(sentence.asks for sentence in child.prompt)
    kin = DESCRIBING | {"category"} if parent.topics & DESCRIBING else {"result"}
    # Under "Testing", the "what" of "What did you try?" is no topic of its own.
    if (child.is_question or child.is_order) and not child.is_summary:
        kin |= {"summary", "what"}
    return bool(child.topics & (parent.topics | kin | {"how", "state"}))


def sample_entry(section: Evidence) -> str | None:
    """A changelog's sub-headings name packages or kinds, and the author brings their own."""
    parent = section.part.parent
    if parent and "release_note" in parent.name.topics and not section.topics:
        return f"it is one possible entry under {quote(parent.title)}"
    return None


def among_kinds_of_change(section: Evidence) -> str | None:
    """After "Added" and "Fixed", "Security" is one more heading of a changelog."""
    if section.requests or not _may_be_a_kind(section):
        return None
    before = reversed(section.siblings[: section.siblings.index(section)][-_LONGEST_CHANGELOG:])
    if sum(map(_is_a_kind, takewhile(_may_be_a_kind, before))) > 1:
        return "it is one of several headings, each for one kind of change"
    return None


def _is_a_kind(section: Evidence) -> bool:
    return "category" in section.part.name.side_topics


def _may_be_a_kind(section: Evidence) -> bool:
    tokens = section.lexicon.extras.tag_text(section.part.title)
    return _is_a_kind(section) or (bool(tokens) and all(t.means("changelog_group") for t in tokens))


def folded_away(section: Evidence) -> str | None:
    line = section.part.line
    is_in_details = line.kind is Kind.HEADING and line.nested and not (line.depth or line.quoted)
    is_caption = line.kind is Kind.SUMMARY and not section.is_essential
    if (is_in_details or is_caption) and not section.is_summary:
        return "the template folds it away"
    return None


def remark_among_headings(section: Evidence) -> str | None:
    """Where the questions are headings, a bold "Base branch: develop" is seldom one of them."""
    part = section.part
    if part.level < BOLD_LEVEL or part.comments or section.topics or section.is_order:
        return None
    if any(other.is_summary and other.part.level < BOLD_LEVEL for other in section.siblings):
        return "the template's questions are headings, and this is only a remark beside them"
    return None


def minor_row(section: Evidence) -> str | None:
    if not section.part.is_row:
        return None
    asks_for_summary = section.is_summary and section.plain_topics
    if not (asks_for_summary or section.plain_topics & (ESSENTIAL - {"why"})):
        return "it is a table's row on neither the summary nor the tests"
    if section.prompt and not any(sentence.asks for sentence in section.prompt):
        return "the table already gives an answer"
    return None


def already_answered(section: Evidence) -> str | None:
    lines = [line for line in section.part.lines if line.words]
    if not lines or lines[-1].box is not None or any(len(line.words) <= 3 for line in lines[:-1]):
        return None  # After other short lines, "No" is one of several options and not a default.
    if replies.is_not_applicable(lines[-1].text, section.lexicon):
        return f"the template fills in {quote(lines[-1].text)}, which may stand"
    return None
