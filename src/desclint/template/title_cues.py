"""What a section's title says of its role. Each cue returns its reason, or None."""

from desclint.lexicon.tags import Topic
from desclint.template import titles
from desclint.template.clauses import marks_optional
from desclint.template.evidence import Evidence


def placeholder(section: Evidence) -> str | None:
    title = section.part.title
    if title[:1] in "[{<" and title[-1:] in "]}>" and not section.is_essential:
        return "its title is a placeholder, which authors replace"
    return None


def optional_title(section: Evidence) -> str | None:
    permits = (c.act in ("permit", "reserve") and c.target != "detail" for c in section.remark)
    is_to_go = any(c.act == "permit" and c.target == "section" for c in section.title)
    if any(permits) or is_to_go or _is_conditional(section):
        return "its title makes it optional"
    return None


def _is_conditional(section: Evidence) -> bool:
    title, lexicon = section.part.title, section.lexicon
    # "Tests (if none, say why)" and "Does it break? If so, how?" ask for an answer either way.
    if any(c.condition in ("otherwise", "yes") for c in (*section.title[1:], *section.remark)):
        return False
    if any(clause.condition in ("relevance", "case") for clause in section.remark):
        return True
    if lexicon.opens_with(titles.parenthesis(title), "when") or marks_optional(title, lexicon):
        return True
    if section.is_question:  # An "if" inside it is part of what is asked.
        return lexicon.opens_with(title, "if", "if_so")
    has_condition = any(clause.condition in ("yes", "case") for clause in section.title[:1])
    return has_condition or lexicon.opens_with(title, "when")


def called_required(section: Evidence) -> str | None:
    demands = (clause.act == "demand" and not clause.condition for clause in section.remark)
    return "its title says so" if any(demands) else None


def notice(section: Evidence) -> str | None:
    if section.is_question and not (section.part.lines or "notice" in section.plain_topics):
        return None
    if section.part.name.side_topics & {"notice", "page"}:
        return "it is a notice to the author"
    return None


def checklist(section: Evidence) -> str | None:
    return _on_topic(section, "checklist", "its title calls it a checklist")


def one_kind_of_change(section: Evidence) -> str | None:
    if section.is_question:
        return None
    return _on_topic(section, "category", "it is for one kind of change")


def pictures(section: Evidence) -> str | None:
    return _on_topic(section, "media", "not every change has something to show")


def for_reviewers(section: Evidence) -> str | None:
    return _on_topic(section, "reviewers", "it is for or about reviewers")


def catch_all(section: Evidence) -> str | None:
    return _on_topic(section, "catch_all", "it is a catch-all")


def _on_topic(section: Evidence, topic: Topic, reason: str) -> str | None:
    return reason if topic in section.part.name.side_topics else None


def statement(section: Evidence) -> str | None:
    """As in "Please sign the agreement first"."""
    if section.is_question or section.is_essential or section.is_order or section.part.comments:
        return None
    title = titles.without_parentheses(section.part.title).rstrip()
    is_polite = any(token.means("polite") for token in section.lexicon.cues.tag_text(title))
    if is_polite or title.endswith((".", "!", "。", "！")):
        return "it is a notice to the author"
    return None
