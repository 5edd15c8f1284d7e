"""What headings and labels are about. All that the audit asks of the lexicon is here."""

from desclint.lexicon import vocabulary
from desclint.template.model import Section, Template
from desclint.template.roles import is_side_matter, topic_of


def summary_id(template: Template) -> int | None:
    required = [section for section in template.sections if section.role == "required"]
    summaries = (section for section in required if topic_of(section.title) == "summary")
    others = (section for section in required if topic_of(section.title) not in ("test", "issue"))
    return next((section.id for section in (*summaries, *others)), None)


def is_aside(heading: str) -> bool:
    """Is it "Notes" or the like, which stands in for no question?"""
    return is_side_matter(vocabulary.spaced(heading))


def differ_in_subject(section: Section, heading: str) -> bool:
    topics = {topic_of(section.title), topic_of(heading)}
    return len(topics) == 2 and None not in topics and not topics.isdisjoint(("test", "issue"))


def is_authors_label(label: str) -> bool:
    """People write "Fixes: #12" and "Tests: all pass"."""
    return bool(vocabulary.is_stand_in(label) or vocabulary.topic(label))
