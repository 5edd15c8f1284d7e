"""What a section's title says of its role. Each cue returns its reason, or None."""

from desclint.lexicon.tags import Topic
from desclint.template import titles
from desclint.template.clauses import marks_optional
from desclint.template.evidence import Evidence

# A title on any other topic is asked of every change, whatever else it names: "Testing notes".
_MAY_BE_OCCASIONAL: frozenset[Topic] = frozenset(("what", "how", "docs", "breaking"))


def placeholder(section: Evidence) -> str | None:
    title = section.part.title
    is_all_blank = title[:1] in "[{<" and title[-1:] in "]}>"
    has_blank = "#" in title and title[-1:] in "]}>"  # "Fix #[number]"
    if (is_all_blank or has_blank) and not section.is_essential:
        return "its title is a placeholder, which authors replace"
    return None


def optional_title(section: Evidence) -> str | None:
    permits = (c.act in ("permit", "reserve") and c.target != "detail" for c in section.remark)
    # "What happens if it is skipped?" lets nothing go.
    targets = ("section",) if section.part.title.endswith(("?", "？")) else ("section", None)
    is_to_go = any(c.act == "permit" and c.target in targets for c in section.title)
    if any(permits) or is_to_go or _is_conditional(section) or _names_staff(section):
        return "its title makes it optional"
    return None


def _names_staff(section: Evidence) -> bool:
    """As "Rollout (maintainers)" does."""
    remark = section.lexicon.cues.tag_text(titles.parenthesis(section.part.title))
    return len(remark) == 1 and remark[0].means("staff")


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
        return lexicon.opens_with(title, "if", "if_so", "otherwise")
    condition = section.title[0].condition if section.title else None
    is_hedged = condition == "invitation" or lexicon.opens_with(title, "when")
    return condition in ("yes", "case") or (is_hedged and not section.is_essential)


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
    # In "Why was it started? Any links?", the invitation only follows the question.
    is_main = any(subject.topic in ("why", "test") for subject in section.part.name.subjects[:1])
    if is_main and section.is_question and section.is_order:
        return None
    return _on_topic(section, "catch_all", "it is a catch-all")


def occasional_subject(section: Evidence) -> str | None:
    """As in "Upgrade guide". Unlike a catch-all, it is required once the template asks for it."""
    if section.is_summary or section.is_essential or section.topics - _MAY_BE_OCCASIONAL:
        return None
    asks = any(sentence.requests_words or sentence.is_question for sentence in section.prompt)
    if asks or section.is_question or section.is_order or section.offers_a_no:
        return None
    tokens = section.lexicon.extras.tag_text(titles.without_parentheses(section.part.title))
    if any(token.means("occasional") for token in tokens):
        return "few changes need it, and no prompt asks for it"
    return None


def one_area(section: Evidence) -> str | None:
    """As in "Terraform changes", beside a summary of them all."""
    if section.is_summary or section.topics != {"what"} or section.plain_topics:
        return None
    asks = section.is_question or section.lexicon.opens_with(section.part.title, "question")
    if asks or section.is_order or section.offers_a_no:
        return None
    return "it is for changes to one area, which not every pull request touches"


def _on_topic(section: Evidence, topic: Topic, reason: str) -> str | None:
    return reason if topic in section.part.name.side_topics else None


def introduction(section: Evidence) -> str | None:
    """As in "Answer the questions below:", with nothing under it."""
    if not section.part.is_bare or section is section.siblings[-1]:
        return None
    if not any(clause.target in ("following", "later") for clause in section.title):
        return None
    tokens = section.lexicon.extras.tag_text(section.part.title)
    names_them = any(token.means("form", "contents") for token in tokens)
    return "it only introduces the sections after it" if names_them else None


def statement(section: Evidence) -> str | None:
    """As in "Please sign the agreement first"."""
    if section.is_question or section.is_essential or section.is_order or section.part.comments:
        return None
    title = titles.without_parentheses(section.part.title).rstrip()
    is_polite = any(token.means("polite") for token in section.lexicon.cues.tag_text(title))
    is_a_rule = any(clause.act in ("remind", "keep", "demand") for clause in section.title[:1])
    if is_polite or is_a_rule or title.endswith((".", "!", "。", "！")):
        return "it is a notice to the author"
    return None
