"""Looks for the phrases of `languages` in text."""

import re
from functools import cached_property

from desclint.lexicon.languages import LANGUAGES
from desclint.text import words


class Phrases:
    """One field of every language. Texts are given as `spaced` returns them."""

    def __init__(self, field: str) -> None:
        self._field = field

    def find(self, text: str) -> int:
        """Return where the first phrase starts in `text`, or -1."""
        positions = [text.find(needle) for needle in self._needles(text) if needle in text]
        return min(positions, default=-1)

    def occur_in(self, text: str) -> bool:
        return any(map(text.__contains__, self._needles(text)))

    def open(self, text: str) -> bool:
        return 0 <= self.find(text) <= len(" ^")

    def close(self, text: str) -> bool:
        return text.removesuffix("$ ").endswith(self._needles(text))

    def equal(self, text: str) -> bool:
        return text[len(" ^") : -len("$ ")] in self._needles(text)

    def _needles(self, text: str) -> tuple[str, ...]:
        # Most runs meet only ASCII, and then never pay for splitting the other scripts.
        return self._ascii if text.isascii() else self._all

    @cached_property
    def _listed(self) -> list[str]:
        return "|".join(getattr(row, self._field) for row in LANGUAGES.values()).split("|")

    @cached_property
    def _ascii(self) -> tuple[str, ...]:
        return tuple(f" {phrase} ".replace("* ", "") for phrase in self._listed if phrase.isascii())

    @cached_property
    def _all(self) -> tuple[str, ...]:
        return self._ascii + tuple(
            _needle(phrase) for phrase in self._listed if not phrase.isascii()
        )


def _needle(phrase: str) -> str:
    start = " ^ " if phrase.startswith("^") else " "
    end = {"$": " $ ", "*": ""}.get(phrase[-1], " ")
    return start + " ".join(words.split(phrase)) + end


def spaced(text: str) -> str:
    """Return the words of `text` as " ^ one two $ ", so that a substring is a phrase."""
    return f" ^ {' '.join(words.letters_only(words.split(text)))} $ "


OPTIONAL = Phrases("optional")
REQUIRED = Phrases("required")
IF_RELEVANT = Phrases("if_relevant")
ONLY_NEEDED = Phrases("only_needed")
CONDITION = Phrases("condition")
REPLY = Phrases("reply")
OTHERWISE = Phrases("otherwise")
INVITATION = Phrases("invitation")
SKIP = Phrases("skip")
SECTION = Phrases("section")
SMALLER_PART = Phrases("smaller_part")
REMINDER = Phrases("reminder")
NEVER = Phrases("never")
ASK = Phrases("ask")
TICK = Phrases("tick")
ALSO = Phrases("also")
ASIDE = Phrases("aside")
CATCH_ALL = Phrases("catch_all")
MEDIA = Phrases("media")
FOR_REVIEWERS = Phrases("for_reviewers")
NOTICE = Phrases("notice")
CHECKLIST = Phrases("checklist")
KIND_OF_CHANGE = Phrases("kind_of_change")
_STAND_IN = Phrases("stand_in")
_NOT_APPLICABLE = Phrases("not_applicable")
_TOPICS = {name: Phrases(name) for name in ("summary", "purpose", "changes", "test", "issue")}

# "todo" and "Todo" are Spanish and Portuguese for "all".
_TODO = re.compile(r"\W*(?:TODO|ToDo)\W*")
_UNFILLED_ISSUE_LINK = re.compile(
    r" \^ (?:(?:close[sd]?|fix(?:es)?|resolves?|refs?|relate[sd] to) (?:issue )?"
    r"(?:number |id |x+ |n+ |0+ |xyz |todo |tbd )?)+\$ "
)


def topic(title: str) -> str | None:
    """Name the well-known kind of section that has this title, if there is one."""
    text = spaced(title)
    singular = text.removesuffix("s $ ") + " $ "
    for name, titles in _TOPICS.items():
        if titles.equal(text) or titles.equal(singular):
            return name
    return None


def calls_optional(text: str) -> bool:
    """Is there a word for "optional" that is not part of "not optional"? `text` is spaced."""
    position = OPTIONAL.find(text)
    return position >= 0 and not 0 <= REQUIRED.find(text) < position


def is_stand_in(text: str) -> bool:
    """Is the whole of `text` a promise to write something later?"""
    if len(text) > 80:
        return False
    phrase = spaced(text)
    # "Fix" alone may answer "Type of change".
    unfilled_link = _UNFILLED_ISSUE_LINK.fullmatch(phrase) and (
        "#" in text or phrase != " ^ fix $ "
    )
    return bool(unfilled_link or _TODO.fullmatch(text) or _STAND_IN.equal(phrase))


def is_not_applicable(text: str) -> bool:
    return len(text) <= 80 and _NOT_APPLICABLE.equal(spaced(text))
