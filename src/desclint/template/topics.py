"""What a title is about."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, get_args

from desclint.lexicon.lexicon import Lexicon
from desclint.lexicon.phrases import Token
from desclint.lexicon.tags import TitleWord, Topic
from desclint.template import titles
from desclint.text import words
from desclint.text.words import Words

# The topics that describe the change itself.
DESCRIBING: frozenset[Topic] = frozenset(("summary", "what", "why"))
ESSENTIAL: frozenset[Topic] = DESCRIBING | {"test"}
SIDE_MATTER: frozenset[Topic] = frozenset(("catch_all", "media", "reviewers", "checklist"))

_MINOR: frozenset[Topic] = SIDE_MATTER | {"category", "notice", "page"}
_NO_LEAD = _MINOR | {"state", None}
_BY_PRECEDENCE: tuple[Topic, ...] = get_args(Topic)
_SEPARATOR = re.compile(r"[/&?:：？|,，、・+]| [-–—] ")


class Subject(NamedTuple):
    """One of the things that a title names: "What and why" has two."""

    topic: Topic | None
    words: Words  # without fillers or plural endings
    rare: str  # its words that the lexicon lacks, run together
    unknown: int  # words that narrow the topic: one in "Load testing", none in "Testing done"
    may_cite_issue: bool  # as the catch-all "References" may


class Name(NamedTuple):
    """A title, in each form that it is compared in."""

    key: str
    spelled: Words  # all of its words
    words: Words  # the telling ones
    subjects: tuple[Subject, ...]
    halves: frozenset[str]  # the key of each script's share, in a title of two languages

    @property
    def topics(self) -> frozenset[Topic]:
        return frozenset(subject.topic for subject in self.subjects if subject.topic)

    @property
    def side_topics(self) -> frozenset[Topic]:
        """Its topics that few pull requests need, unless it is about something else first."""
        if len(self.subjects) > 1 and all(subject.topic == "state" for subject in self.subjects):
            return frozenset(["media"])
        if not self.subjects or self.plain_topics & (ESSENTIAL - {"why"}):
            return frozenset()
        first = self.subjects[0]
        if not first.unknown and first.topic not in _NO_LEAD:
            return frozenset()
        # The "Instructions" of "Rollout / Instructions" are the author's.
        return self.topics & (_MINOR if first.topic else _MINOR - {"notice"})

    @property
    def plain_topics(self) -> frozenset[Topic]:
        """The topics that no other word narrows."""
        return frozenset(s.topic for s in self.subjects if s.topic and not s.unknown)


@lru_cache(maxsize=2048)
def name_of(title: str, lexicon: Lexicon) -> Name:
    main = titles.undecorated(titles.without_parentheses(title))
    subjects = list(_subjects(main, lexicon))
    halves = _halves(titles.title_words(title))
    # A parenthesis is a remark, unless it translates the title.
    if halves and not any(subject.topic and not subject.unknown for subject in subjects):
        translated = (subject for half in halves for subject in _subjects(half, lexicon))
        # A "PR" inside a title in another script is a word of it, and no translation.
        subjects += [subject for subject in translated if subject.topic not in (None, "page")]
    return Name(
        titles.loose_key(title),
        titles.title_words(main),
        tuple(word for subject in subjects for word in subject.words),
        tuple(subjects),
        frozenset(map(titles.loose_key, halves)),
    )


def topic_of(tokens: Sequence[Token[TitleWord]]) -> Topic | None:
    tags = {tag for token in tokens for tag in token.tags}
    return next((topic for topic in _BY_PRECEDENCE if topic in tags), None)


def _subjects(title: str, lexicon: Lexicon) -> Iterator[Subject]:
    for text in _SEPARATOR.split(title):
        pieces = groupby(lexicon.titles.tag_text(text), key=lambda token: token.means("joiner"))
        for is_joiner, tokens in pieces:
            if not is_joiner:
                yield _subject(tuple(word for token in tokens for word in token.words), lexicon)


def _subject(run: Words, lexicon: Lexicon) -> Subject:
    tokens = lexicon.titles.tag(run)
    telling = (
        token for token in tokens if not set(token.tags) <= {"filler", "page"} or not token.tags
    )
    unknown = " ".join(word for token in tokens if not token.tags for word in token.words)
    topic = topic_of(tokens)
    # "Linked pull request" and "Server PR" do not name the page.
    if topic == "page" and not all(token.means("page") for token in tokens):
        topic = None
    return Subject(
        topic,
        tuple(titles.singular(word) for token in telling for word in token.words),
        "".join(map(titles.singular, unknown.split())),
        len(unknown.split()) if unknown.isascii() else _count(unknown),
        all(token.means("issue") for token in tokens),
    )


def _count(spaced: str) -> int:
    """Count words, of which Chinese, Japanese and Korean have about two characters each."""
    lengths = [len(word) for word in spaced.split()]
    return sum(length > 1 for length in lengths) + lengths.count(1) // 2


def _halves(run: Words) -> list[str]:
    if all(map(str.isascii, run)):
        return []
    shares = groupby(run, key=lambda word: words.script(word[0]) == "LATIN")
    halves = [" ".join(share) for _, share in shares]
    return halves if len(halves) > 1 else []
