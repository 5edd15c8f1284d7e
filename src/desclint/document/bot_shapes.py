"""Knows a bot's text by its shape, whichever bot wrote it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby

from desclint.document.landmarks import Landmarks, as_marker, label_of
from desclint.document.model import Comment, Document, Dropped, Kind, Line
from desclint.text import words

Found = Iterator[tuple[int, Dropped]]

# These are words of tools, which are the same in every language.
_OPENS = {"start", "starts", "begin", "begins", "top", "open"}
_CLOSES = {"end", "ends", "stop", "bottom", "close"}
_SWITCHES = {"ignore", "disable", "markdownlint", "prettier"}  # for linters, around anyone's text
_STACK_WORDS = {"stack", "stacked", "tree", "chain"}
_POINTERS = ("👈", "⬅", "←", "->", "👉", "➡", "◀")
_CREDIT_VERBS = ("generated", "made", "created", "written", "prepared", "authored", "assisted")
_CREDIT = (
    r"(?:(?:this )?(?:pr|pull request|description) (?:was )?)?"
    r"(?:co-|auto-)?\w+ (?:with|by|using|via) (.+)"
)
_NUMBERED = r"^(?:\S+ ){0,2}\W*#\d|#\d+\)?\W*$"
_MAKING = {*_CREDIT_VERBS, "managed"}
_TOOL_EMOJI = ("🤖", "✨", "💘", "👾")
_ANY_MODEL = {"ai", "llm", "claude", "copilot", "codex", "gemini", "gpt", "chatgpt"}
_BOT = Dropped("bot")
_LONGEST_FOOTER = 2  # lines. More may be a review, which can quote any words.


def marked_blocks(document: Document, template: Landmarks) -> Found:
    """A pair of comments that the template lacks, unless it wraps the description."""
    pairs = list(
        _pairs([c for c in document.comments if as_marker(c.text) not in template.markers])
    )
    if not pairs:
        return
    lines = [line for line in document.lines if not line.trailer]
    numbers = [line.number for line in lines]
    titles = list(accumulate(map(template.is_title, lines), initial=0))
    prose = list(accumulate((len(line.words) > 3 or line.level > 0 for line in lines), initial=0))
    covered = 0
    for first, last, name in sorted(pairs):
        start, end = bisect_left(numbers, first), bisect_right(numbers, last)
        wraps_sections = titles[end] - titles[start] > titles[-1] // 2
        wraps_everything = prose[end] - prose[start] == prose[-1] and not titles[-1]
        if not (wraps_sections or wraps_everything):
            is_footer = "footer" in name or end - start <= _LONGEST_FOOTER
            why = _BOT if is_footer else Dropped("review")
            yield from ((number, why) for number in range(max(first, covered), last + 1))
            covered = max(covered, last)


def _pairs(comments: list[Comment]) -> Iterator[tuple[int, int, frozenset[str]]]:
    opened: dict[frozenset[str], int] = {}
    for comment in comments:
        marker = set(words.split(comment.text[:200]))
        name = frozenset(marker - _OPENS - _CLOSES)
        if not name or len(marker) > 10 or name & _SWITCHES:
            continue
        if marker & _CLOSES or comment.text.lstrip().startswith("/"):
            if name in opened:
                yield opened.pop(name), comment.last, name
        else:
            opened.setdefault(name, comment.first)


def stack_lists(document: Document, template: Landmarks) -> Found:
    """A list of pull requests, with its caption and the remark that follows it."""
    lines, end = document.lines, 0
    for is_list, group in groupby(lines, key=lambda line: line.depth > 0):
        items = list(group)
        start, end = end, end + len(items)
        if not (is_list and _lists_pull_requests(items)):
            continue
        caption = [
            line for line in lines[max(start - 1, 0) : start] if _names_a_stack(line, template)
        ]
        has_pointer = any(mark in i.text[:6] + i.text[-6:] for i in items for mark in _POINTERS)
        is_brief = all(len(item.words) <= 3 for item in items)
        if (caption and (has_pointer or len(caption[0].words) <= 3)) or (has_pointer and is_brief):
            remark = [line for line in lines[end : end + 5] if line.block == lines[end].block]
            is_tools = any(line.links or not _MAKING.isdisjoint(line.words) for line in remark)
            is_tools = is_tools and _names_a_stack(remark[0], template)
            yield from ((line.number, _BOT) for line in (*caption, *items, *remark * is_tools))


def _lists_pull_requests(items: list[Line]) -> bool:
    """Each item opens or ends with its number, or is a bare branch name."""
    numbered = {
        item for item in items if "#" in item.text and re.search(_NUMBERED, item.text[:300])
    }
    return bool(numbered) and all(item in numbered or item.text.count(" ") < 2 for item in items)


def _names_a_stack(line: Line, template: Landmarks) -> bool:
    return not _STACK_WORDS.isdisjoint(line.words) and label_of(line) not in template.markers


def credits(document: Document, template: Landmarks) -> Found:
    """A line such as "Generated with ...", if an emoji marks it or it closes the description."""
    lines = [line for line in document.lines if line.text and not line.trailer]
    is_closing = True
    for index in reversed(range(len(lines))):
        line = lines[index]
        if (line.block != line.number or not is_closing) and not line.text.startswith(_TOOL_EMOJI):
            continue  # A wrapped line is judged with the first of its paragraph.
        credit = _credit_at(lines[index : index + 2], is_closing)
        if credit and label_of(line) not in template.markers:
            yield from ((part.number, Dropped("credit")) for part in credit)
        else:
            is_closing = False


def _credit_at(lines: list[Line], is_closing: bool) -> list[Line]:
    first = lines[0]
    has_emoji = first.text.startswith(_TOOL_EMOJI)
    # With no blank line above it, a footer runs on from the last item of a list.
    is_listed = first.bullet or (first.depth and not has_emoji)
    if first.kind is not Kind.TEXT or is_listed or not (is_closing or has_emoji):
        return []
    if not any(word in _CREDIT_VERBS for word in first.words[:6]):
        return []
    # Only the rest of the tool's link can have been wrapped to the next line.
    wrapped = [line for line in lines[1:] if line.block == first.block and line.linked == line.text]
    text = " ".join(line.text for line in (first, *wrapped))
    credit = re.fullmatch(rf"\W*{_CREDIT}", text.lower()[:300])
    if credit is None:
        return []
    tool = words.letters_only(words.split(credit[1]))
    is_linked = bool(first.linked) and words.split(first.linked)[:1] == tool[:1]
    is_short = len(tool) <= 6
    is_small_print = first.emphasised == first.text and first.words[0] == "generated"
    if (
        has_emoji
        or is_small_print
        or (is_short and (is_linked or not _ANY_MODEL.isdisjoint(tool[:2])))
    ):
        return [first, *wrapped]
    return []
