"""Names what each section asks, whatever its title or language."""

import re
from itertools import dropwhile

from desclint.lexicon.tags import Topic
from desclint.template.evidence import Evidence
from desclint.template.model import Question
from desclint.template.topics import DESCRIBING, Name

# Where a title names several things, the first in this list is what it asks.
_QUESTIONS: dict[Topic, Question] = {
    "summary": "what",  # Only one section is the summary: see `summary_among`.
    "why": "why",
    "what": "what",
    "test": "test",
    "result": "test",
    "how": "what",
    "release_note": "release-note",
    "breaking": "breaking",
    "ai": "ai",
    "issue": "issue",
    "risk": "risk",
    "docs": "docs",
    "media": "screenshots",
}
# "API changes" and "How is success measured?" ask about something narrower than the change.
_ONLY_IF_PLAIN: frozenset[Topic] = frozenset(("what", "how"))
_FIRST_PART = r"[,;:(，；：（]"


def question_in(name: Name) -> Question | None:
    topics = name.side_topics or name.plain_topics & _QUESTIONS.keys()
    topics = topics or name.topics - _ONLY_IF_PLAIN
    return next((question for topic, question in _QUESTIONS.items() if topic in topics), None)


def question_of(section: Evidence) -> Question | None:
    """The title says it, or else the first request does. An only child may ask its parent's."""
    if any(line.is_release_note for line in section.part.lines) and not section.is_essential:
        return "release-note"
    parent = section.part.parent
    if parent and "test" in parent.name.topics and section.topics <= DESCRIBING | {"how"}:
        # Under "Testing", "Steps" and "What did you try?" ask about the tests.
        others = (part for part in parent.children if part is not section.part)
        if parent.is_bare and all(part.name.side_topics for part in others):
            return "test"
    if section.topics or not section.request:
        return _question_in_title(section)
    # Nearly every prompt opens with "Describe", so only what follows that tells.
    tokens = section.lexicon.prompts.tag_text(re.split(_FIRST_PART, section.request)[0])
    said = dropwhile(lambda token: token.means("polite", "ask", "wanted", "article"), tokens)
    asked = section.name_of(" ".join(word for token in said for word in token.words))
    for subject in asked.subjects[:1]:
        is_clear = not subject.unknown or (
            subject.topic in ("test", "issue") and subject.unknown < 3
        )
        if is_clear and subject.topic not in (None, "summary", "how"):
            return question_in(asked._replace(subjects=(subject,)))
    return None


def _question_in_title(section: Evidence) -> Question | None:
    question = question_in(section.part.name)
    if question in ("what", "why"):  # The "how" of "Does it break? If so, how?" only follows up.
        return question_in(section.name_of(re.split(r"\? +\w", section.part.title)[0]))
    return question


def is_in_doubt(section: Evidence) -> bool:
    """Under a title on tests, "Make sure that they pass" or a statement leaves nothing to write."""
    if section.topics == {"summary"} and not section.plain_topics:
        return True  # "Rollout overview", unless it turns out to be the only summary
    if section.is_question or section.is_order or section.plain_topics - {"test"}:
        return False
    for first in section.prompt[:1]:
        if first.clauses[0].act == "remind":
            return not any(each.requests_words or each.is_question for each in section.prompt)
        is_statement = first.text.endswith(".") and not first.requests_words
        return is_statement and not section.plain_topics
    return False


def summary_among(sections: list[Evidence]) -> Evidence | None:
    """Of sections that ask about the change, return the one that best stands for all of it."""
    return min(
        sections,
        key=lambda each: (
            "summary" not in each.plain_topics,
            not each.plain_topics & DESCRIBING,
            not each.topics & DESCRIBING,
        ),
        default=None,
    )
