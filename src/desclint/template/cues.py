"""What a template says of a section's role. Each cue returns its reason, or None."""

import re

from desclint.document.known_bots import PLACEHOLDER
from desclint.lexicon import replies
from desclint.lexicon.tags import PromptWord, Topic
from desclint.template import titles
from desclint.template.clauses import Clause, marks_optional
from desclint.template.evidence import Evidence
from desclint.template.prompts import Sentence
from desclint.template.title_lines import BOLD_LEVEL
from desclint.template.topics import DESCRIBING, ESSENTIAL
from desclint.text.phrasing import quote

_MARKER = r"(?a)/?\w+(?:[-:]\w+)+"  # as in <!-- size-report -->
# As in "Not needed for typos" and "Can be skipped", which can only mean the section.
_OPENS_WITH_NO_SUBJECT: tuple[PromptWord, ...] = ("not", "may", "it", "skip", "remove", "optional")
_SIDE_MATTERS: dict[Topic, str] = {
    "media": "not every change has something to show",
    "reviewers": "it is for or about reviewers",
    "catch_all": "it is a catch-all",
}


def page_title(section: Evidence) -> str | None:
    return "it is the title of the page" if section.is_page_title else None


def checkboxes(section: Evidence) -> str | None:
    part = section.part
    if not part.boxes:
        return None
    asks_for_words = any(
        sentence.line < part.boxes[0].number and sentence.requests_words
        for sentence in section.prompt[:3]
        if not (sentence.is_conditional or (sentence.is_question and section.topics & DESCRIBING))
        if all(clause.act != "choose" for clause in sentence.clauses)
    )
    has_room = section.is_order or part.boxes[0] is not part.lines[0]
    has_room_for_summary = "summary" in section.plain_topics and has_room
    if has_room_for_summary or (asks_for_words and section.plain_topics & (ESSENTIAL | {"how"})):
        return None
    return "its content is checkboxes"


def optional_title(section: Evidence) -> str | None:
    permits = (c.act in ("permit", "reserve") and c.target != "detail" for c in section.remark)
    # "What happens if it is skipped?" lets nothing go.
    targets = ("section",) if section.part.title.endswith(("?", "？")) else ("section", None)
    is_to_go = any(c.act == "permit" and c.target in targets for c in section.title)
    if any(permits) or is_to_go or _has_conditional_title(section):
        return "its title makes it optional"
    return None


def _has_conditional_title(section: Evidence) -> bool:
    title, lexicon = section.part.title, section.lexicon
    # "Tests (if none, say why)" and "Does it break? If so, how?" ask for an answer either way.
    if any(c.condition in ("otherwise", "yes") for c in (*section.title[1:], *section.remark)):
        return False
    if any(clause.condition in ("relevance", "case") for clause in section.remark):
        return True
    if lexicon.opens_with(titles.parenthesis(title), "when") or marks_optional(title, lexicon):
        return True
    if section.is_question:  # An "if" inside it is part of what is asked.
        return lexicon.opens_with(title, "if", "if_so", "otherwise")
    condition = section.title[0].condition if section.title else None
    is_hedged = condition == "invitation" or lexicon.opens_with(title, "when")
    return condition in ("yes", "case") or (is_hedged and not section.is_essential)


def left_to_others(section: Evidence) -> str | None:
    """Maintainers or a bot will fill it in."""
    for sentence, clause in section.clauses():
        if clause.act == "reserve" and (sentence.opens or clause.target == "section"):
            return f"it is not for the author: {quote(sentence.text)}"
    texts, pattern = [line.text for line in section.part.lines if line.words], PLACEHOLDER
    if not (texts or section.topics):
        texts, pattern = [comment.text.strip() for comment in section.part.comments], _MARKER
    if texts and all(text.count(" ") < 2 and re.fullmatch(pattern, text) for text in texts):
        return f"it is not for the author: {quote(texts[0])}"
    return None


def permission(section: Evidence) -> str | None:
    for sentence, clause in section.clauses():
        if clause.act == "permit" and _is_about_the_section(section, sentence, clause):
            return f"its prompt says {quote(sentence.text)}"
    return None


def _is_about_the_section(section: Evidence, sentence: Sentence, clause: Clause) -> bool:
    if clause.target is not None:
        return clause.target == "section"
    # After "Describe the change", "Deep detail is not needed" is advice on how.
    describes = section.is_summary or section.plain_topics & DESCRIBING
    if describes and sentence is not section.prompt[0] and _is_advice(section, sentence, clause):
        return False
    # "Fixes # (delete if there is none)" lets only itself go, as does "Reason, if skipped:".
    is_a_field = sentence.is_field or replies.offers_closing_line(sentence.text, section.lexicon)
    if is_a_field and section.is_essential:
        return False
    # "Remove if not applicable" is about whatever it stands next to.
    return sentence.opens or sentence.closes


def _is_advice(section: Evidence, sentence: Sentence, clause: Clause) -> bool:
    if not (clause.condition or clause.is_brief):
        has_subject = not section.lexicon.opens_with(sentence.text, *_OPENS_WITH_NO_SUBJECT)
        return has_subject or section.is_summary
    # "Link the issue, not required" is about the link.
    return sentence.clauses[0].is_order and section.mentions(sentence.text, "issue", "media")


def marked_required(section: Evidence) -> str | None:
    marks = (*section.remark, *(c for c in section.title if c.is_brief and section.topics))
    if any(clause.act == "demand" and not clause.condition for clause in marks):
        return "its title says so"
    parent = section.part.parent
    if parent and [t.tags for t in section.lexicon.prompts.tag_text(parent.title)] == [
        ("required",)
    ]:
        return f"it stands under {quote(parent.title)}"
    for sentence, clause in section.clauses():
        is_about_it = clause.target == "section" or (clause.target is None and sentence.opens)
        is_mark = clause.is_brief and clause is sentence.clauses[0]
        if clause.act == "demand" and is_about_it and (is_mark or not clause.condition):
            return f"its prompt says {quote(sentence.text)}"
    return None


def mere_parent(section: Evidence) -> str | None:
    children = [child for child in section.children if not child.is_its_own_subject]
    # The likes of a bold "Checklist" that happens to follow make no parent.
    if not children and all(child.part.level == BOLD_LEVEL for child in section.children):
        return None
    introduces_them = any(clause.target in ("sections", "later") for _, clause in section.clauses())
    if any(sentence.asks for sentence in section.prompt) and not introduces_them:
        return None
    if "test" in section.plain_topics and section.children[0].part.boxes:
        return "it only groups the checklists under it"
    # "# Summary" above "## Checklist" is a section with a larger heading, not a wrapper.
    if section.is_essential and not any(child.is_part_of(section) for child in children):
        return None
    return "it only groups the sections under it"


def note_for_several(section: Evidence) -> str | None:
    note = section.note
    if note is None or (note.spares_summary and section.is_summary):
        return None
    return f"the template says {quote(note.text)}"


def default_answer(section: Evidence) -> str | None:
    """An author who leaves "Tests pass? | Yes" or "N/A" as it is has answered."""
    lines = [line for line in section.part.lines if line.words]
    if not lines or lines[-1].box is not None or section.is_summary:
        return None
    is_filled_row = section.part.is_row and len(lines[0].words) == 1 and not section.requests
    # After other short lines, "No" is one of several options and not a default.
    stands_alone = all(len(line.words) > 3 for line in lines[:-1])
    if is_filled_row or (
        stands_alone and replies.is_not_applicable(lines[-1].text, section.lexicon)
    ):
        return f"the template fills in {quote(lines[-1].text)}, which may stand"
    return None


def notice(section: Evidence) -> str | None:
    is_notice = section.part.name.side_topics & {"notice", "page"}
    return "it is a notice to the author" if is_notice else None


def checklist_title(section: Evidence) -> str | None:
    is_checklist = "checklist" in section.part.name.side_topics
    return "its title calls it a checklist" if is_checklist else None


def side_matter(section: Evidence) -> str | None:
    topics = section.part.name.side_topics
    return next((why for topic, why in _SIDE_MATTERS.items() if topic in topics), None)


def conditional_prompt(section: Evidence) -> str | None:
    """The first request decides; those after it only add detail."""
    lead = section.condition
    if lead is None or _wants_answer_either_way(section):
        return None
    if _is_always_answerable(section, lead) or _is_asked_by_its_title(section, lead):
        return None
    # To "Are there any risks?", a no is worth saying. "Is there an issue?" only offers a link.
    if lead.clauses[0].act == "yes_or_no" and section.topics - {"issue", "docs"}:
        return None
    return f"its prompt is conditional: {quote(lead.text)}"


def _wants_answer_either_way(section: Evidence) -> bool:
    """As in "If not, say why", or "Write N/A if there is none"."""
    return any(
        (clause.act == "ask" and clause.condition == "otherwise")
        or (clause.wants_nothing_stated and (clause.act == "ask" or clause.condition))
        for _, clause in section.clauses()
    )


def _is_always_answerable(section: Evidence, lead: Sentence) -> bool:
    """A condition on the way to the summary or the tests is about a detail."""
    if not (section.is_essential or (section.is_question and section.topics & ESSENTIAL)):
        return False
    if lead.is_field or (section.is_summary and section.mentions(lead.text, "issue")):
        return True
    if lead is section.prompt[0] and lead.is_proviso:
        return False
    asks_for_any = all(clause.condition == "any" for clause in lead.clauses)
    return section.is_plain_summary or section.asks_plainly or asks_for_any


def _is_asked_by_its_title(section: Evidence, lead: Sentence) -> bool:
    """The title is then the first request, unless the prompt takes it back."""
    has_order = any(clause.act == "ask" and clause.is_order for clause in section.remark)
    if not (section.is_question or has_order or (section.is_summary and section.is_essential)):
        return False
    takes_it_back = lead.clauses[0].condition == "relevance" or lead.is_proviso
    only_offers = lead is section.prompt[0] and not section.asks_plainly
    offers_a_link = only_offers and "issue" in section.topics
    return not (takes_it_back or offers_a_link)
