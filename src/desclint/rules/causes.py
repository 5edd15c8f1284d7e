"""Why a section that the author meant to answer looks missing or empty."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from desclint.description.model import Answer, Located, Why
from desclint.description.non_answers import is_a_blank
from desclint.description.opening import is_on_another_topic
from desclint.document.model import Comment, Dropped, Kind, Line
from desclint.rules.base import Case, Check
from desclint.template import titles
from desclint.text import words
from desclint.text.escaping import UNDECODABLE
from desclint.text.phrasing import quote

_MAX_HEADINGS_COMPARED = 30
_NON_ANSWERS: dict[Why, str] = {
    "placeholder": "{} is only a placeholder. Replace it with your answer.",
    "gibberish": "{} is not a word. Replace it with your answer, which may be short.",
    "heading": "{} only repeats the heading. Replace it with your answer.",
    "label": "{} is a label with nothing after it. Add the answer that it announces.",
    "bare tick": "The ticked box has no text. Write after it what you did.",
    "shell": "{} looks like a slip of a shell or a script. Put the text itself in its place.",
    "signature": "{} was taken for a tool's signature. Write your own answer above it.",
    "closing line": "{} only links an issue. Write your answer above it.",
    "no summary": '"N/A" or a tick does not describe a change. Say in a sentence what it does.',
}


class Cause(NamedTuple):
    line: int | None
    hint: str

    def hint_for(self, check: Check) -> str:
        """Name the cause, followed by the policy's hint for the section if it has one."""
        return f"{self.hint} {check.requirement.hint}" if check.requirement.hint else self.hint


class Diagnosis:
    """Looks through one description for causes. Each search runs once, and only on demand."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._description = case.description
        self._document = case.description.document

    def of_missing(self, check: Check) -> Cause | None:
        key = titles.loose_key(check.located.section.title)
        return (
            self._hidden_titles.get(key)
            or self._escaped()
            or self.undecodable(check)
            or self._similar_heading(check)
            or self._text_elsewhere(check)
            or self._dropped_summary(check)
        )

    def of_empty(self, check: Check) -> Cause | None:
        located = check.located
        first, last = located.line or 0, (located.end or len(self._document.source) + 1) - 1
        return (
            self.invisible_text(first, last)
            or blame_non_answer(located.answer)
            or self.dropped_text(first, last)
            or self._cut_off(located)
            or self._text_elsewhere(check)
        )

    def invisible_text(self, first: int, last: int) -> Cause | None:
        for comment in self._suspect_comments:
            if first <= comment.first <= last:
                return _blame_comment(
                    comment,
                    f"The text in the HTML comment on line {comment.first} is invisible. "
                    "Move your answer outside the <!-- and --> marks.",
                )
        for hidden in self._suspect_brackets:
            if first <= hidden.first <= last:
                if is_a_blank(text := f"<{hidden.text}>"):
                    return Cause(hidden.first, _NON_ANSWERS["placeholder"].format(quote(text)))
                return Cause(
                    hidden.first,
                    f"The text in angle brackets on line {hidden.first} is taken for an HTML tag, "
                    "so it is invisible. Remove the < and > around your answer.",
                )
        return None

    def dropped_text(self, first: int, last: int) -> Cause | None:
        for line, dropped in self._document.dropped:
            if first <= line.number <= last and (line.words or line.images):
                return _blame_dropping(line, dropped)
        return None

    @cached_property
    def _suspect_comments(self) -> list[Comment]:
        """Return the comments that hide words which the template doesn't have."""
        known = {
            word for text in self._case.template.landmarks.markers for word in words.split(text)
        }
        return [
            comment
            for comment in self._document.comments
            if not known.issuperset(words.split(comment.text))
            and not comment.text.lstrip().startswith("desclint:")
            and "<!--" in self._document.source[comment.first - 1]
        ]

    @cached_property
    def _suspect_brackets(self) -> list[Comment]:
        bracketed = self._document.bracketed
        known = set(words.split(self._case.template.text)) if bracketed else set()
        return [hidden for hidden in bracketed if not known.issuperset(words.split(hidden.text))]

    @cached_property
    def _hidden_titles(self) -> dict[str, Cause]:
        short = ((text, cause) for text, cause in self._hidden_lines() if 0 < len(text) < 200)
        return {titles.loose_key(text): cause for text, cause in short}

    def _hidden_lines(self) -> Iterator[tuple[str, Cause]]:
        for line in self._document.lines:
            if line.kind is Kind.CODE:
                if line.block in self._document.unclosed_fences:
                    hint = (
                        f"The code fence opened on line {line.block} is never closed, so it "
                        "swallows this heading. Close it with ``` on a line of its own."
                    )
                    yield line.text, Cause(line.block, hint)
                elif line.text.startswith(("#", "**")):
                    hint = (
                        f"The heading on line {line.number} is inside a code block. "
                        "Move it out of the fence, or remove its indentation."
                    )
                    yield line.text, Cause(line.number, hint)
        for line, dropped in self._document.dropped:
            if dropped.reason != "escaped" and (line.level or line.bold):
                yield line.text, _blame_dropping(line, dropped)
        for comment in self._document.comments:
            cause = _blame_comment(
                comment,
                f"This heading is inside the HTML comment that opens on line {comment.first}, "
                "so it is invisible. Close the comment with --> before the heading.",
            )
            yield from ((text.strip(), cause) for text in comment.text.split("\n"))

    def _similar_heading(self, check: Check) -> Cause | None:
        headings = self._description.own_headings
        if not headings:
            return None
        from difflib import SequenceMatcher  # Slow to import, and a passing check does without.

        section = check.located.section
        wanted = titles.key(titles.without_parentheses(section.title))[:40]
        # A short title is about its first word: "Test plan" is like "Load testing".
        title_words = titles.title_words(titles.without_parentheses(section.title))
        stems = {word[:4] for word in title_words[:1] if len(word) > 3 and len(title_words) < 4}
        for heading in islice(headings, _MAX_HEADINGS_COMPARED):
            typed = titles.key(heading.text[:100])[:40]
            likeness = SequenceMatcher(None, typed, wanted)
            shares_words = not stems.isdisjoint(word[:4] for word in heading.words)
            if shares_words or (likeness.quick_ratio() >= 0.7 and likeness.ratio() >= 0.7):
                return Cause(
                    heading.number,
                    f"Line {heading.number} has a similar heading, {quote(heading.text)}. "
                    f"If that is this section, rename it to {quote(section.heading, 300)}.",
                )
        return None

    def undecodable(self, check: Check) -> Cause | None:
        remedy = "has bytes that are not UTF-8, which may be why it is not found. Save"
        if re.search(UNDECODABLE, check.located.section.title):
            return Cause(1, f"This heading {remedy} the template as UTF-8.")
        for line in self._document.lines:
            may_be_title = (
                line.level or line.bold or line.text.startswith("#") or line.text.endswith(":")
            )
            if may_be_title and re.search(UNDECODABLE, line.text[:100]):
                return Cause(
                    line.number, f"The heading on line {line.number} {remedy} the file as UTF-8."
                )
        return None

    def _escaped(self) -> Cause | None:
        found = (pair for pair in self._document.dropped if pair[1].reason == "escaped")
        return next((_blame_dropping(*pair) for pair in found), None)

    def _dropped_summary(self, check: Check) -> Cause | None:
        found = self._is_summary(check) and self.dropped_text(1, len(self._document.source))
        if not found:
            return None
        heading = quote(check.located.section.heading, 300)
        return found._replace(hint=f"{found.hint} Give it the heading {heading}.")

    def _is_summary(self, check: Check) -> bool:
        return check.id == self._case.template.summary_id

    def _text_elsewhere(self, check: Check) -> Cause | None:
        """Say why the text outside the template's headings did not count as the summary."""
        if self._is_summary(check) and (cause := blame_non_answer(self._description.preamble)):
            return cause
        pieces = self._description.preamble.pieces + self._description.strays.pieces
        if not (pieces and self._is_summary(check)):
            return None
        line, heading = pieces[0].line.number, quote(check.located.section.heading, 300)
        above = [own for own in self._description.own_headings if own.number < line]
        remedy = "under this heading" if check.located.line else f"under the heading {heading}"
        if above and is_on_another_topic(above[-1].text, self._case.template):
            return Cause(
                above[-1].number,
                f"Your heading {quote(above[-1].text)} on line {above[-1].number} is about "
                f"something else. Describe the change {remedy}.",
            )
        return Cause(
            line,
            f"Line {line} does not describe the change: links, references, code, ticked boxes and "
            f"commit lists are not enough. Say it in words {remedy}.",
        )

    def _cut_off(self, located: Located) -> Cause | None:
        heading = self._own_headings_by_line.get(located.end or 0)
        if heading is None or not self._description.strays.exists:
            return None
        return Cause(
            located.end,
            f"Your heading {quote(heading)} on line {located.end} starts a new section. "
            "Write an answer above it, or add # signs to make it a sub-heading.",
        )

    @cached_property
    def _own_headings_by_line(self) -> dict[int, str]:
        return {heading.number: heading.text for heading in self._description.own_headings}


def blame_non_answer(answer: Answer) -> Cause | None:
    if answer.rejected is None:
        return None
    line, why = answer.rejected
    return Cause(line.number, _NON_ANSWERS[why].format(quote(line.text)))


def _blame_dropping(line: Line, dropped: Dropped) -> Cause:
    author = f"{dropped.whose}'s" if dropped.whose else "a bot's or a tool's"
    hints = {
        "escaped": "The line breaks arrived as a literal \\n, so the headings are not on lines "
        "of their own. Use real line breaks, for example by passing the text in a file.",
        "hidden": f"The HTML on line {line.number} hides its text. Write your answer outside it.",
        "ignored": f"The policy ignores line {line.number}. Write your answer above it.",
    }
    taken = (
        f"The text from line {line.number} on was taken for {author}, so it does not count. "
        "Write your own answer above it."
    )
    return Cause(line.number, hints.get(dropped.reason, taken))


def _blame_comment(comment: Comment, hint_if_closed: str) -> Cause:
    hint_if_open = (
        f"The HTML comment opened on line {comment.first} is never closed, so it hides all that "
        "follows. Close it with -->."
    )
    return Cause(comment.first, hint_if_closed if comment.closed else hint_if_open)
