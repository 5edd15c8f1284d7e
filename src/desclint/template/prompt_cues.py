"""What a section's prompt says of its role. Each cue returns its reason, or None."""

from desclint.document.model import Kind
from desclint.lexicon.tags import Cue, Topic
from desclint.template.clauses import Clause
from desclint.template.evidence import Evidence
from desclint.template.prompts import Sentence, directive_in
from desclint.template.topics import DESCRIBING, ESSENTIAL
from desclint.text import words
from desclint.text.phrasing import quote

# The work on these may be done in the repository, and not in the description.
_MAY_BE_A_CHORE: frozenset[Topic] = frozenset(("docs", "test", "release_note"))
# As in "Not needed for typos" and "Can be skipped", which can only mean the section.
_OPENS_WITH_NO_SUBJECT: tuple[Cue, ...] = ("not", "may", "it", "skip", "remove", "optional")


def directed_required(section: Evidence) -> str | None:
    return _directed(section, "required")


def directed_optional(section: Evidence) -> str | None:
    return _directed(section, "optional")


def _directed(section: Evidence, role: str) -> str | None:
    said = [(directive_in(comment) or "").lower() for comment in section.part.comments]
    first = next((word for word in said if word in ("required", "optional")), None)
    return f"the template marks it <!-- desclint: {role} -->" if first == role else None


def left_to_others(section: Evidence) -> str | None:
    for sentence, clause in section.clauses():
        if clause.act == "reserve" and (sentence.opens or clause.target == "section"):
            return f"it is not for the author: {quote(sentence.text)}"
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
    if section.is_summary and _is_a_closing_line(section, sentence):
        return False
    # "Remove if not applicable" is about whatever it stands next to.
    shares_clause_with_request = sentence.asks and len(sentence.clauses) == 1
    is_alone = bool(clause.condition) or clause.is_brief or not shares_clause_with_request
    # After the request, "Optional: a picture" is about the picture.
    is_a_label = clause.is_brief and (":" in sentence.text.rstrip(":") or sentence.text[0] == "[")
    return is_alone and (sentence.opens or (sentence.closes and not is_a_label))


def _is_a_closing_line(section: Evidence, sentence: Sentence) -> bool:
    """As in "Fixes # (delete if there is none)", which lets only itself go."""
    lead, mark, _ = sentence.text.partition("#")
    tokens = section.lexicon.replies.tag_text(lead) if mark else []
    return bool(tokens) and all(token.means("closing") for token in tokens)


def _is_advice(section: Evidence, sentence: Sentence, clause: Clause) -> bool:
    if not (clause.condition or clause.is_brief):
        has_subject = not section.lexicon.opens_with(sentence.text, *_OPENS_WITH_NO_SUBJECT)
        return has_subject or section.is_summary
    # "Link the issue, not required" is about the link.
    return sentence.clauses[0].is_order and any(
        token.means("issue", "media") for token in section.lexicon.titles.tag_text(sentence.text)
    )


def demand(section: Evidence) -> str | None:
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


def answer_either_way(section: Evidence) -> str | None:
    """As in "If not, say why", or "Write N/A if there is none"."""
    if not any(sentence.is_conditional or sentence.is_question for sentence in section.prompt):
        return None
    for sentence, clause in section.clauses():
        asks_anyway = clause.act == "ask" and clause.condition == "otherwise"
        offers_a_word = clause.wants_nothing_stated and (clause.act == "ask" or clause.condition)
        if asks_anyway or offers_a_word:
            return f"it wants an answer either way: {quote(sentence.text)}"
    return None


def only_after_a_yes(section: Evidence) -> str | None:
    """As in "Does it change the schema? If so, say how", or "New API? Show its use"."""
    requests = section.requests
    reply = next((s for s in requests if s.clauses[0].act != "poll"), None)
    if section.is_essential or section.is_question or reply is None or reply is requests[0]:
        return None
    if reply.clauses[0].condition == "yes" or (reply.clauses[0].is_order and not reply.is_question):
        return f"it asks for words only after a yes: {quote(requests[0].text)}"
    return None


def any_issue(section: Evidence) -> str | None:
    """As in "Links to any issues", which expects none where there are none."""
    is_on_issues = "issue" in section.topics and not section.is_essential
    if (is_on_issues and section.is_poll) or _only_offers_to_close(section):
        return "not every pull request closes an issue"
    if not is_on_issues:
        return None
    for text in (section.part.title, *(sentence.text for sentence in section.requests[:1])):
        if any(token.means("any") for token in section.lexicon.cues.tag_text(text)):
            return f"it asks only for the issues that there are: {quote(text)}"
    return None


def _only_offers_to_close(section: Evidence) -> bool:
    """As the titles "Fixes" and "Issues closed" do."""
    if len(section.part.name.subjects) != 1 or section.topics - {"issue"} or section.offers_a_no:
        return False
    named = section.lexicon.replies.tag_text(section.part.title)
    closes = any(token.means("closing") for token in named)
    return closes and all(token.means("closing", "lead_in", "unfilled") for token in named)


def link_to_docs(section: Evidence) -> str | None:
    if "docs" not in section.topics or section.is_question or section.offers_a_no:
        return None
    for sentence in section.requests[:1]:
        if any(token.means("link") for token in section.lexicon.extras.tag_text(sentence.text)):
            return "it asks for a link to documentation, which not every change has"
    return None


def main_question(section: Evidence) -> str | None:
    """A condition on the way to the summary or the tests is about a detail."""
    lead = section.condition
    is_main = section.is_essential or (section.is_question and section.topics & ESSENTIAL)
    if lead is None or not is_main or only_reminds(section):
        return None
    if section.is_summary and any(
        token.means("issue") for token in section.lexicon.titles.tag_text(lead.text)
    ):
        return "every pull request has an answer to it, with an issue or without"
    if lead is section.prompt[0] and lead.is_proviso:
        return None
    is_afterthought = lead is not section.prompt[0] and not lead.asks
    asks_for_any = all(clause.condition == "any" for clause in lead.clauses)
    if section.is_plain_summary or section.asks_plainly or is_afterthought or asks_for_any:
        return "every pull request has an answer to it"
    return None


def question_in_title(section: Evidence) -> str | None:
    """The title is then the first request, unless the prompt takes it back."""
    lead = section.condition
    has_order = any(clause.act == "ask" and clause.is_order for clause in section.remark)
    if lead is None or not (section.is_question or has_order or section.plain_topics & DESCRIBING):
        return None
    is_advice = not lead.asks and bool(section.part.lines) and not section.part.comments
    is_minor = not section.topics or (section.topics == {"what"} and not section.is_summary)
    if is_advice and lead.clauses[0].condition == "case" and is_minor:
        return None  # "Waiting for a review? If so, ask in the chat."
    takes_it_back = lead.clauses[0].condition == "relevance" or lead.is_proviso
    offers_a_link = (
        "issue" in section.topics and lead is section.prompt[0] and not section.asks_plainly
    )
    return None if takes_it_back or offers_a_link else "its title asks this of every pull request"


def conditional_prompt(section: Evidence) -> str | None:
    """The first request decides; those after it only add detail."""
    lead = section.condition
    # To "Are there any risks?", a no is worth saying. "Is there an issue?" only offers a link.
    if lead is None or (lead.clauses[0].act == "poll" and section.topics - {"issue", "docs"}):
        return None
    return f"its prompt is conditional: {quote(lead.text)}"


def side_matter_in_prompt(section: Evidence) -> str | None:
    """Where the title does not say what it is for, "Add a screenshot" does."""
    if section.topics or section.offers_a_no:
        return None
    if section.part.lines and all(line.images and not line.words for line in section.part.lines):
        return "it only holds a place for a picture"
    for sentence in section.prompt[:1]:
        tokens = section.lexicon.titles.tag_text(sentence.text)
        verb_and_object = [token for token in tokens if not token.means("filler", "callout")][:2]
        takes_words = any(token.means("summary") for token in tokens)
        if not takes_words and any(token.means("media", "catch_all") for token in verb_and_object):
            return f"it asks for pictures or extras: {quote(sentence.text)}"
    return None


def not_marked_required(section: Evidence) -> str | None:
    """A template that marks even its summary "required" marks all that it insists on."""
    if section.is_summary or section.topics & ESSENTIAL or section.offers_a_no:
        return None
    for summary in (other for other in section.siblings if other.is_summary):
        openings = [*summary.remark[:1], *(sentence.clauses[0] for sentence in summary.prompt[:1])]
        if any(clause.act == "demand" and clause.is_brief for clause in openings):
            return "the template marks its required sections, and this is not one"
    return None


def only_reminds(section: Evidence) -> str | None:
    """As in "Make sure that the tests pass", which leaves nothing to write."""
    if section.plain_topics - _MAY_BE_A_CHORE or section.is_question or section.is_order:
        return None
    first = next(iter(section.prompt), None)
    if section.is_summary or first is None or first.clauses[0].act != "remind":
        return None
    later = (s.text for s in section.prompt[1:] if words.count(s.text) > 1)  # Not "Steps:".
    has_order = any(section.lexicon.opens_with(text, "ask", "wanted") for text in later)
    if first.requests_words or has_order or any(s.is_question for s in section.prompt):
        return None
    return f"it is a reminder to the author: {quote(first.text)}"


def asks_nothing(section: Evidence) -> str | None:
    part = section.part
    has_subject = section.topics if section.is_question else section.plain_topics - {"docs"}
    has_comment = any(words.count(comment.text) > 2 for comment in part.comments)  # not a marker
    if has_subject or section.is_order or has_comment or not section.prompt:
        return None
    if any(line.kind is Kind.TABLE_HEAD for line in part.lines):
        return None
    if any(sentence.is_question or sentence.requests_words for sentence in section.prompt):
        return None
    text = " ".join(line.text for line in part.lines).strip()
    # A few words with no full stop, or an open end, are a placeholder.
    is_placeholder = words.count(text) < (4 if text.endswith(".") else 8)
    if is_placeholder or text.endswith((":", "：", "#", "]", "}", "...")):
        return None
    return "its text asks for nothing"
