"""Decides which lines of a template are titles.

Headings always are. Bold lines, labels, quoted questions and a table's rows are titles only where
no heading governs them.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from desclint.document.model import Kind, Line
from desclint.lexicon import replies
from desclint.lexicon.lexicon import Lexicon
from desclint.lexicon.tags import Topic
from desclint.template import titles
from desclint.template.topics import DESCRIBING, ESSENTIAL, name_of
from desclint.text import words

# Below the six levels of headings.
BOLD_LEVEL, LABEL_LEVEL = 7, 8
_UNSPACED_HEADING = r"(#{2,6}(?=[^ \t#])|#(?=\u3000|[^\W\d_a-z]))(.+?)#*"  # but not #12 or #include
_LABEL = r"([^:：?？]{1,120}(?:[?？]:?|:(?!\S)|：))(.*)"
_QUESTION_MARKS = ("?", "？")


class Title(NamedTuple):
    text: str
    level: int
    rest: str = ""  # what follows it on its line


Titles = dict[int, Title]  # by index among the lines


class TitleFinder:
    def __init__(self, lines: list[Line], lexicon: Lexicon) -> None:
        self._lines = lines
        self._lexicon = lexicon
        self._headings = {i: title for i, line in enumerate(lines) if (title := _heading(line))}
        first = next(iter(self._headings), None)
        self.page_title = first if first is not None and self._is_page_title(first) else None

    def titles(self, named: Collection[str]) -> Titles:
        """`named` has the keys of further titles, which need no markup."""
        starts = [-1, *self._headings]
        chosen = dict(self._headings)
        labels: Titles = {}
        for start, end in zip(starts, [*starts[1:], len(self._lines)], strict=True):
            span = range(start + 1, end)
            ungoverned = start in (-1, self.page_title)
            bold = self._bold_titles(span, ungoverned)
            chosen |= bold
            if ungoverned:
                chosen |= self._rows(span)
                labels |= self._labels(span, bold) or self._quoted_prompts(span)
        # One stray "Ticket:" among real headings is not the template's structure.
        if len(labels) >= min(3, len(chosen.keys() - {self.page_title})):
            chosen |= labels
        for index, line in enumerate(self._lines if named else ()):
            is_plain = line.kind is Kind.TEXT and line.box is None and index not in chosen
            if is_plain and titles.key(line.text[: titles.MAX_LENGTH]) in named:
                chosen[index] = Title(line.text, LABEL_LEVEL)
        return chosen

    def _topics(self, title: str) -> frozenset[Topic]:
        return name_of(title, self._lexicon).topics

    def _is_page_title(self, index: int) -> bool:
        """Does the first heading stand over the whole form, as "Pull request" or "Thanks" do?"""
        title, level, _ = self._headings[index]
        name = name_of(title, self._lexicon)
        if title.endswith(_QUESTION_MARKS) or level > 3:
            return False
        others = [other for i, other in self._headings.items() if i != index]
        is_above_all = bool(others) and all(other.level > level for other in others)
        names_the_form = any(t.means("page") for t in self._lexicon.titles.tag_text(title))
        if name.topics & ESSENTIAL:
            described = any(self._topics(other.text) & DESCRIBING for other in others[:20])
            return names_the_form and is_above_all and described
        if "checklist" in name.topics:
            return is_above_all and names_the_form
        if names_the_form or "notice" in name.topics:
            return bool(name.topics & {"page", "notice"}) or is_above_all
        has_subject = name.topics - {"category"} or self._has_boxes_after(index)
        return is_above_all and level == 1 and not has_subject

    def _has_boxes_after(self, index: int) -> bool:
        return any(line.box is not None for line in self._lines[index + 1 : index + 2])

    def _bold_titles(self, span: range, ungoverned: bool) -> Titles:
        lines = self._lines
        candidates = {i: title for i in span if (title := self._bold_title(i))}
        if any(not lines[index].bullet for index in candidates) or not ungoverned:
            candidates = {i: title for i, title in candidates.items() if not lines[i].bullet}
        # A heading that holds nothing but bold lines, one of them a summary, is a parent.
        if ungoverned or (
            span.start in candidates
            and len(candidates) > 1
            and any("summary" in self._topics(title.text) for title in candidates.values())
        ):
            return candidates
        # Otherwise they are the heading's prompts, until a rule or a checklist changes the subject.
        has_boxes = False
        for index in span:
            has_boxes = has_boxes or lines[index].box is not None
            if lines[index].kind is Kind.RULE or (
                index in candidates and not has_boxes and self._opens_checklist(index, span)
            ):
                return {i: title for i, title in candidates.items() if i >= index}
        return {}

    def _opens_checklist(self, index: int, span: range) -> bool:
        lines = self._lines
        if "checklist" in self._topics(lines[span.start - 1].text):
            return False
        is_folded_list = lines[index].kind is Kind.SUMMARY and self._has_boxes_after(index)
        return is_folded_list or "checklist" in self._topics(lines[index].text[: titles.MAX_LENGTH])

    def _bold_title(self, index: int) -> Title | None:
        line = self._lines[index]
        if line.kind is Kind.SUMMARY and line.words:
            return Title(line.text[: titles.MAX_LENGTH], BOLD_LEVEL)
        if line.kind is not Kind.TEXT or line.quoted or line.depth > 1:
            return None
        if not 0 < len(line.bold) <= titles.MAX_LENGTH or not words.split(line.bold):
            return None
        rest = line.text[len(line.bold) :].strip()
        is_label = line.bold.endswith((":", "：", *_QUESTION_MARKS)) or rest.startswith((":", "："))
        # "**Testing.** Say what you ran", or the same with a dash
        if line.bold.endswith(".") or rest.startswith((".", "- ", "– ", "—")):
            asks = self._lexicon.opens_with(rest, "ask", "wanted", "question")
            is_label = words.count(line.bold) <= 4 and (asks or bool(self._topics(line.bold)))
        beside = titles.without_parentheses(f"x {rest[: titles.MAX_LENGTH]}")
        is_sentence = line.bold.endswith(("!", "。")) or words.count(line.bold) > 20
        runs_on = words.split(beside)[1:] and not (is_label or self._is_a_hedge(rest))
        if runs_on or is_sentence:
            return None
        if self._is_aside(line.bold) and not self._has_boxes_after(index):
            return None
        return Title(line.bold, BOLD_LEVEL, rest.lstrip(":：.-–— "))

    def _is_a_hedge(self, text: str) -> bool:
        """As in "**Rollout** - optional"."""
        return len(text) < 40 and self._lexicon.opens_with(text, "optional", "if_relevant")

    def _is_aside(self, title: str) -> bool:
        """Is this "Note: ...", "TODO: ..." or "Fixes: #" rather than the name of a section?"""
        opening = re.split(r"[/:：]", title)[0]
        if replies.is_stand_in(f"{opening} #", self._lexicon):
            return True
        is_callout = any(token.means("callout") for token in self._lexicon.titles.tag_text(opening))
        is_request = self._lexicon.opens_with(title, "ask") and words.count(opening) > 2
        asks = is_request or title.endswith(_QUESTION_MARKS)
        return is_callout and not asks

    def _labels(self, span: range, bold: Titles) -> Titles:
        labels: Titles = {}
        under_title = False
        for index in span:
            if index in bold:
                # "Required" and "Optional" group the labels below them; other titles own theirs.
                title = bold[index].text
                is_one_word = len(self._lexicon.prompts.tag_text(title)) == 1
                under_title = not (
                    is_one_word and self._lexicon.opens_with(title, "required", "optional")
                )
            elif not under_title and (label := self._label(self._lines[index], bool(labels))):
                labels[index] = label
        unlisted = {i: label for i, label in labels.items() if not self._lines[i].bullet}
        # One list item with a colon in it is an instruction, and not a form.
        return unlisted or (labels if len(labels) > 1 else {})

    def _label(self, line: Line, follows_label: bool) -> Title | None:
        if line.kind is not Kind.TEXT or line.box is not None or line.quoted or line.depth > 1:
            return None
        if line.text.startswith("["):  # "[Optional Fixes #]" is no part of the label above it.
            is_field = follows_label and len(line.text) < 80
            return (
                Title(line.text, LABEL_LEVEL)
                if is_field and self._lexicon.opens_with(line.text, "optional")
                else None
            )
        match = re.fullmatch(_LABEL, line.text)
        if match is None or (line.depth and not line.bullet):
            return None
        title, rest = match[1], match[2].strip()
        longest = 14 if title.rstrip(":").endswith(_QUESTION_MARKS) else 8
        if not 0 < words.count(title) <= longest or ". " in title or line.links:
            return None
        is_request = any(t.means("polite") for t in self._lexicon.prompts.tag_text(title)[:1])
        if self._is_aside(title) or is_request or title.count("(") > title.count(")"):
            return None
        return Title(title, LABEL_LEVEL, rest)

    def _quoted_prompts(self, span: range) -> Titles:
        """Quotes that stand one by one, with room for an answer under each."""
        prompts: Titles = {}
        for index in span:
            line = self._lines[index]
            if (
                line.quoted
                and not line.depth
                and line.block == line.number
                and line.kind is Kind.TEXT
            ):
                asks = line.text.endswith(
                    (":", "：", *_QUESTION_MARKS)
                ) or self._lexicon.opens_with(line.text, "ask")
                if asks and len(line.text) <= titles.MAX_LENGTH and not self._is_aside(line.text):
                    prompts[index] = Title(line.text, LABEL_LEVEL)
        return prompts if len(prompts) > 1 else {}

    def _rows(self, span: range) -> Titles:
        """The rows of a table with a question on the left, and room for its answer on the right."""
        rows: Titles = {}
        for index in span:
            line = self._lines[index]
            if line.kind is Kind.TABLE_ROW and len(line.cells) == 2:
                question, answer = line.cells
                if words.split(question) and len(question) <= titles.MAX_LENGTH:
                    rows[index] = Title(question, LABEL_LEVEL, answer)
        return rows if len(rows) > 1 else {}


def _heading(line: Line) -> Title | None:
    if not line.words or len(line.text) > titles.MAX_LENGTH:
        return None
    if line.kind is not Kind.HEADING:
        is_plain = line.kind is Kind.TEXT and not (line.nested or line.code)
        unspaced = re.fullmatch(_UNSPACED_HEADING, line.text) if is_plain else None
        return Title(unspaced[2].strip(), len(unspaced[1])) if unspaced else None
    sentence_above_rule = line.underlined and (line.text.endswith(".") or len(line.words) > 12)
    return None if sentence_above_rule else Title(line.text, line.level)
