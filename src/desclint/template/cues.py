"""What in a template gives a section its role. Each cue returns its reason, or None."""

import re

from desclint.document.known_bots import PLACEHOLDER
from desclint.document.model import Kind
from desclint.lexicon import replies
from desclint.template import titles
from desclint.template.clauses import Clause, marks_optional
from desclint.template.evidence import Evidence
from desclint.template.part import BOLD_LEVEL
from desclint.template.prompts import Sentence, directive_in
from desclint.template.topics import DESCRIBING, ESSENTIAL
from desclint.text import words
from desclint.text.phrasing import quote

_FEWEST_WORDS_OF_A_NOTICE = 8


def directed_required(section: Evidence) -> str | None:
    return _directed(section, "required")


def directed_optional(section: Evidence) -> str | None:
    return _directed(section, "optional")


def _directed(section: Evidence, role: str) -> str | None:
    said = [(directive_in(comment) or "").lower() for comment in section.part.comments]
    first = next((word for word in said if word in ("required", "optional")), None)
    return f"the template marks it <!-- desclint: {role} -->" if first == role else None


def checkboxes(section: Evidence) -> str | None:
    part = section.part
    if not part.boxes:
        return None
    first_box = part.boxes[0]
    asks_for_words = any(
        sentence.line < first_box.number and clause.act == "ask" and not clause.condition
        for sentence in section.prompt[:3]
        if not sentence.text.endswith(("?", "？"))
        if all(clause.act != "choose" for clause in sentence.clauses)
        for clause in sentence.clauses
    )
    has_room_for_summary = "summary" in section.plain_topics and first_box is not part.lines[0]
    if has_room_for_summary or (asks_for_words and section.is_essential):
        return None
    return "its content is checkboxes"


def page_title(section: Evidence) -> str | None:
    asks = any(clause.act == "ask" and clause.is_order for _, clause in section.clauses())
    is_only_place = asks and not section.children and not section.topics & {"page", "notice"}
    return (
        "it is the title of the page" if section.part.is_page_title and not is_only_place else None
    )


def placeholder_title(section: Evidence) -> str | None:
    title = section.part.title
    if title[:1] in "[{<" and title[-1:] in "]}>" and not section.is_essential:
        return "its title is a placeholder, which authors replace"
    return None


def optional_title(section: Evidence) -> str | None:
    # "Tests (if none, say why)" and "Does it break? If so, how?" ask for an answer either way.
    if any(
        clause.condition in ("otherwise", "yes") for clause in (*section.title[1:], *section.remark)
    ):
        return "its title makes it optional" if _permits(section.remark) else None
    opening = section.title[:1]
    limits = ("relevance", "yes") if section.is_question else ("relevance", "yes", "case")
    tokens = section.lexicon.cues.tag_text(section.part.title)
    if (
        _permits(section.remark)
        or any(clause.condition in ("relevance", "case") for clause in section.remark)
        or section.lexicon.opens_with(titles.parenthesis(section.part.title), "when")
        or any(clause.condition in limits for clause in opening)
        or (tokens and tokens[0].means("if"))
        or marks_optional(section.part.title, section.lexicon)
    ):
        return "its title makes it optional"
    return None


def _permits(clauses: list[Clause]) -> bool:
    return any(
        clause.act in ("permit", "reserve") and clause.target != "detail" for clause in clauses
    )


def left_to_others(section: Evidence) -> str | None:
    for sentence, clause in section.clauses():
        if clause.act == "reserve" and (sentence.opens or clause.target == "section"):
            return f"it is not for the author: {quote(sentence.text)}"
    return None


def left_to_a_bot(section: Evidence) -> str | None:
    lines = [line.text for line in section.part.lines if line.words]
    if len(lines) == 1 and lines[0].count(" ") < 2 and re.fullmatch(PLACEHOLDER, lines[0]):
        return f"the template leaves it to a bot: {quote(lines[0])}"
    return None


def permission(section: Evidence) -> str | None:
    for sentence, clause in section.clauses():
        if clause.act == "permit" and _is_about_the_section(sentence, clause):
            return f"its prompt says {quote(sentence.text)}"
    return None


def _is_about_the_section(sentence: Sentence, clause: Clause) -> bool:
    if clause.target is not None:
        return clause.target == "section"
    # "Remove if not applicable" is about whatever it stands next to.
    return (sentence.opens or sentence.closes) and bool(
        clause.condition or clause.is_brief or not sentence.asks
    )


def alternatives(section: Evidence) -> str | None:
    children = section.children
    if len(children) < 2 or section.is_side_matter or section.note:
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
    kin = (
        DESCRIBING | {"how", "state", "category"}
        if parent.topics & DESCRIBING
        else {"result", "how", "state"}
    )
    return bool(child.topics & (parent.topics | kin))


def called_required(section: Evidence) -> str | None:
    if any(clause.act == "demand" and not clause.condition for clause in section.remark):
        return "its title says so"
    for sentence, clause in section.clauses():
        is_about_it = clause.target == "section" or (clause.target is None and sentence.opens)
        is_mark = clause.is_brief and clause is sentence.clauses[0]
        if clause.act == "demand" and is_about_it and (is_mark or not clause.condition):
            return f"its prompt says {quote(sentence.text)}"
    return None


def note_for_several(section: Evidence) -> str | None:
    note = section.note
    if note is None or (note.spares_summary and section.is_summary):
        return None
    if any(clause.act == "keep" and clause.target == "section" for _, clause in section.clauses()):
        return None
    return f"the template says {quote(note.text)}"


def minor_row(section: Evidence) -> str | None:
    if not section.part.is_row:
        return None
    if not section.plain_topics & (ESSENTIAL - {"why"}) and not section.is_summary:
        return "it is a table's row on neither the summary nor the tests"
    is_prefilled = section.part.lines and not any(sentence.asks for sentence in section.prompt)
    return "the table already gives an answer" if is_prefilled and section.prompt else None


def notice(section: Evidence) -> str | None:
    if section.is_question and not section.part.lines:
        return None
    return (
        "it is a notice to the author"
        if section.part.name.side_topics & {"notice", "page"}
        else None
    )


def checklist_title(section: Evidence) -> str | None:
    return _side_topic(section, "checklist", "its title calls it a checklist")


def one_kind_of_change(section: Evidence) -> str | None:
    return (
        None
        if section.is_question
        else _side_topic(section, "category", "it is for one kind of change")
    )


def pictures(section: Evidence) -> str | None:
    return _side_topic(section, "media", "not every change has something to show")


def for_reviewers(section: Evidence) -> str | None:
    return _side_topic(section, "reviewers", "it is for or about reviewers")


def catch_all(section: Evidence) -> str | None:
    return _side_topic(section, "catch_all", "it is a catch-all")


def _side_topic(section: Evidence, topic: str, reason: str) -> str | None:
    return reason if topic in section.part.name.side_topics else None


def already_answered(section: Evidence) -> str | None:
    lines = [line for line in section.part.lines if line.words]
    if not lines or lines[-1].box is not None or not replies.is_not_applicable(lines[-1].text):
        return None
    # After other short lines, "No" is one of several options and not a default.
    if any(len(line.words) <= 3 for line in lines[:-1]):
        return None
    return f"the template fills in {quote(lines[-1].text)}, which may stand"


def answer_either_way(section: Evidence) -> str | None:
    if not any(sentence.is_conditional for sentence in section.prompt):
        return None
    for sentence, clause in section.clauses():
        is_branch = clause.condition == "otherwise" or clause.wants_nothing_stated
        if is_branch and (
            clause.act == "ask" or (clause.condition and clause.wants_nothing_stated)
        ):
            return f"it wants an answer either way: {quote(sentence.text)}"
    return None


def only_after_a_yes(section: Evidence) -> str | None:
    """As in "Does it change the schema? If so, say how", or "New API? Show its use"."""
    requests = section.requests
    if section.is_essential or section.is_question or not requests:
        return None
    questions = 0
    while questions < len(requests) and requests[questions].clauses[0].act == "poll":
        questions += 1
    if not 0 < questions < len(requests):
        return None
    reply = requests[questions]
    is_order = reply.clauses[0].is_order and not reply.text.endswith(("?", "？"))
    if reply.clauses[0].condition == "yes" or is_order:
        return f"it asks for words only after a yes: {quote(requests[0].text)}"
    return None


def conditional_prompt(section: Evidence) -> str | None:
    """The first request decides; those after it only add detail."""
    requests = section.requests
    if not requests or not requests[0].is_conditional or "summary" in section.plain_topics:
        return None
    lead = requests[0]
    has_plain_request = any(not sentence.is_conditional for sentence in requests)
    conditions = {clause.condition for clause in lead.clauses}
    is_essential = section.is_essential or (
        section.is_question and bool(section.topics & ESSENTIAL)
    )
    is_afterthought = lead is not section.prompt[0] and not lead.asks
    if is_essential and (has_plain_request or is_afterthought or conditions == {"any"}):
        return None
    # A question in the title is itself the first request, unless the prompt takes it back.
    title_asks = section.is_question or any(c.act == "ask" and c.is_order for c in section.remark)
    is_open_question = section.lexicon.opens_with(section.part.title, "question")
    is_all_limited = all(sentence.is_conditional for sentence in section.prompt)
    if is_open_question and is_all_limited and lead.asks and "invitation" not in conditions:
        if not (section.is_summary or section.topics & {"test", "why"}):
            return f"its prompt is conditional: {quote(lead.text)}"
    if lead.clauses[0].act == "poll" and section.topics - {"issue"}:
        return None  # "No" is worth saying, where "Is there an issue?" only offers a link.
    if title_asks or section.plain_topics & DESCRIBING:
        takes_it_back = lead.clauses[0].condition == "relevance" or (
            not lead.asks and lead.text[0] == "("
        )
        is_link = (
            "issue" in section.topics
            and not has_plain_request
            and lead.opens
            and lead is section.prompt[0]
        )
        if not (takes_it_back or is_link):
            return None
    return f"its prompt is conditional: {quote(lead.text)}"


def sentence_as_title(section: Evidence) -> str | None:
    part = section.part
    if section.is_question or part.comments or any(clause.is_order for clause in section.title[:1]):
        return None
    is_polite = any(
        token.means("polite")
        for token in section.lexicon.cues.tag_text(titles.without_parentheses(part.title))
    )
    is_sentence = is_polite or titles.without_parentheses(part.title).rstrip().endswith(
        (".", "!", "。", "！")
    )
    return "it is a notice to the author" if is_sentence and not section.is_essential else None


def asks_nothing(section: Evidence) -> str | None:
    part = section.part
    title_asks = any(clause.is_order for clause in section.title[:1])
    if section.plain_topics - {"docs"} or section.is_question or title_asks or part.comments:
        return None
    if section.prompt and section.prompt[0].clauses[0].act == "remind":
        return "it is a reminder to the author"
    text = [line.text for line in part.lines if line.kind is Kind.TEXT]
    has_form = any(line.kind in (Kind.CODE, Kind.TABLE_HEAD) for line in part.lines)
    if has_form or not section.prompt or words.count(" ".join(text)) < _FEWEST_WORDS_OF_A_NOTICE:
        return None
    # Only how a sentence opens tells "Add a test plan" from "To run the tests, add a label".
    verb_may_come_last = not "".join(text).isascii()
    for _, clause in section.clauses():
        if clause.act == "poll" or (
            clause.act == "ask" and (clause.is_order or verb_may_come_last)
        ):
            return None
    return (
        None
        if text[-1].endswith((":", "：", "#", "]", "}", "..."))
        else "its text asks for nothing"
    )
