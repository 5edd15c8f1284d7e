"""What headings and labels are about. All that the audit asks of the lexicon is here."""

from desclint.lexicon import replies
from desclint.lexicon.lexicon import ENGLISH
from desclint.template.model import Section
from desclint.template.topics import SIDE_MATTER, Name, name_of


def is_aside(heading: str) -> bool:
    """Is it "Notes" or the like, which stands in for no question?"""
    return bool(_name(heading).side_topics & SIDE_MATTER)


def differ_in_subject(section: Section, heading: str) -> bool:
    one, other = _name(section.title).plain_topics, _name(heading).plain_topics
    return bool(one and other and (one ^ other) & {"test", "issue"})


def is_authors_label(label: str) -> bool:
    """People write "Fixes: #12" and "Tests: all pass"."""
    return replies.is_stand_in(label) or bool(_name(label).plain_topics)


def _name(title: str) -> Name:
    return name_of(title, ENGLISH.extended_for(title))
