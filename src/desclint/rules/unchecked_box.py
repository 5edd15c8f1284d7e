import re
from collections.abc import Iterator
from typing import NamedTuple

from desclint.description.model import Located
from desclint.lexicon import replies
from desclint.lexicon.lexicon import ENGLISH
from desclint.rules.base import WHOLE, Case, Check, Problem, Rule, Sample
from desclint.rules.box_lists import box_lists
from desclint.template import titles
from desclint.template.boilerplate import Box, box_texts, ticked_boxes
from desclint.template.clauses import marks_optional
from desclint.template.model import Template
from desclint.text import words
from desclint.text.phrasing import join, plural, quote
from desclint.text.words import opens_with

_SAME_BOX_OVERLAP = 0.6
_MAX_REWORDED = 100
_HOW_TO_TICK = "To tick a box, change [ ] to [x]."
_HOW_TO_CHOOSE = "Keep the box that fits best, and change the others from [x] to [ ]."
_BLANK = r"[(（\[<#…]|__|\.\.\.|\b[xX]{2,}\b"  # or a remark, which is no part of a declaration
_ASIDE_EDGE = r"[][()（）:：;,.—–]| -+ "


class _State(NamedTuple):
    text: str
    line: int | None  # None if the author deleted it
    ticked: bool
    excused: bool
    depth: int = 0
    declaration: str | None = None  # the template's words, if the author changed them


def check(case: Case) -> Iterator[Problem]:
    weighed = {item.id for item in case.answers_to_weigh()}
    for item in filter(None, (*case.checks, case.whole)):
        left_empty = item.is_asked and item.located.status == "empty"
        if item.requirement.boxes and (left_empty or item.id in weighed):
            yield from _problems(item, case)


def _problems(item: Check, case: Case) -> Iterator[Problem]:
    template, section = case.template, item.located.section
    originals = template.boilerplate.boxes if item.id == WHOLE else template.boxes_of(section)
    boxes, mode = _boxes(item.located, list(originals)), item.requirement.boxes
    if mode == "all":
        yield from _need_all(item, boxes)
    elif mode == "one-per-list":
        yield from _need_one_per_list(item, template.text, len(originals))
    elif mode == "named":
        yield from _need_named(item, boxes, template)
    else:
        yield from _need_some(item, [box for box in boxes if box.ticked])


def _need_named(item: Check, boxes: list[_State], template: Template) -> Iterator[Problem]:
    ticked = ticked_boxes(item.located.lines, template.text)
    for name in item.requirement.named_boxes:
        if any(opens_with(text, name) for text in ticked):
            continue
        box = next((box for box in boxes if opens_with(box.text, name)), None)
        text, line = (box.text, box.line) if box else (name, None)
        advice = f"{_HOW_TO_TICK} Striking this one through, or N/A, does not excuse it."
        problem = item.problem(
            f"{item.subject} needs a tick in the box {quote(text, 60)}.",
            advice if line else f"Add it, if it is true: {quote(f'- [x] {text}', 300)}.",
        )
        yield problem._replace(line=line or problem.line)


def _need_one_per_list(item: Check, template_text: str, count: int) -> Iterator[Problem]:
    lists = box_lists(item.located.lines, template_text, item.located.section.line or 0, count)
    if not lists:
        yield from _need_some(item, [])
    for first, written in lists:
        depths = [line.depth for line in written if line.box]
        if (ticks := depths.count(min(depths, default=0))) != 1:
            advice = _HOW_TO_TICK if written else "Put the list back, and tick one of its boxes."
            problem = item.problem(
                f"{item.subject} has {plural(ticks, 'tick')} in the list that starts with "
                f"{quote(first, 60)}, and needs exactly one.",
                _HOW_TO_CHOOSE if ticks else advice,
            )
            yield problem._replace(line=written[0].number if written else problem.line)


def _need_all(item: Check, boxes: list[_State]) -> Iterator[Problem]:
    if not boxes:
        yield from _need_some(item, [])
    for box in boxes:
        if box.ticked and box.declaration and not box.excused:
            problem = item.problem(
                f"{item.subject} has a ticked box that was reworded: {quote(box.text, 60)}.",
                f"Restore the template's words, if they are true: {quote(box.declaration, 300)}. "
                "A note can follow them. If the box does not apply, add (N/A) to it.",
            )
            yield problem._replace(line=box.line)
    if pending := [box for box in boxes if not (box.ticked or box.excused)]:
        names = [quote(box.text, 60) + ("" if box.line else " (deleted)") for box in pending[:3]]
        names += [f"{len(pending) - 3} more"] if len(pending) > 3 else []
        count = "1 unticked box" if len(pending) == 1 else f"{len(pending)} unticked boxes"
        restore = "" if all(box.line for box in pending) else " Put back those that were deleted."
        problem = item.problem(
            f"{item.subject} has {count}: {join(names)}.",
            f"{_HOW_TO_TICK}{restore} If one does not apply, add (N/A) to it, or strike it "
            "through: ~~like this~~.",
        )
        yield problem._replace(line=pending[0].line or problem.line)


def _need_some(item: Check, ticked: list[_State]) -> Iterator[Problem]:
    exactly_one = item.requirement.boxes in ("one", "one-per-list")
    # A ticked box under a ticked box details that choice.
    outermost = min((box.depth for box in ticked), default=0)
    ticked = [box for box in ticked if box.depth == outermost]
    if not ticked:
        wanted = "exactly one" if exactly_one else "at least one"
        yield item.problem(f"{item.subject} needs {wanted} ticked box.", _HOW_TO_TICK)
    elif exactly_one and len(ticked) > 1:
        yield item.problem(
            f"{item.subject} has {plural(len(ticked), 'tick')}, and needs exactly one.",
            _HOW_TO_CHOOSE,
        )


def _boxes(located: Located, in_template: list[Box]) -> list[_State]:
    unseen = {box.words: box for box in in_template if box.words}
    written = [(line, text, words.split(text)) for line, text in box_texts(located.lines)]
    originals = [unseen.pop(phrase, None) for _, _, phrase in written]
    states = []
    for index, (line, text, phrase) in enumerate(written):
        original = originals[index]
        if original is None and index < _MAX_REWORDED and (alike := _reworded(phrase, unseen)):
            original = unseen.pop(alike)
        # Only the template can call its box optional.
        optional = _is_optional(original.text if original else text) or not phrase
        # A tick with "~~not~~" in it withdraws a word, and not the box.
        is_edited = bool(line.box) and 0 < len(line.struck_text) * 2 < len(text)
        is_edited = is_edited and bool(original and line.struck_text in original.text)
        is_withdrawn = line.struck and not is_edited
        excused = optional or is_withdrawn or _is_marked_na(text, original.text if original else "")
        is_kept = original and not is_edited and _says_the_same(phrase, original)
        changed = original.text if original and not is_kept else None
        states.append(_State(text, line.number, bool(line.box), excused, line.depth, changed))
    struck = {line.words for line in located.lines if line.struck}
    for box in unseen.values():
        crossed_out = box.words in struck or ("x", *box.words) in struck
        states.append(_State(box.text, None, False, _is_optional(box.text) or crossed_out))
    return states


def _says_the_same(typed: words.Words, original: Box) -> bool:
    """A slip of spelling, a blank filled in, or a note after the words takes nothing back."""
    fixed = words.letters_only(words.split(re.split(_BLANK, original.text)[0]))
    typed = words.letters_only(typed)
    if not _is_respelled(typed, fixed):
        return False
    note = " ".join(typed[len(fixed) :])
    is_denial = ENGLISH.extended_for(note).opens_with(note, "not")
    return typed == words.letters_only(original.words) or not is_denial


def _is_respelled(typed: words.Words, opening: words.Words) -> bool:
    """Does it open with these words, but for slips of spelling?"""
    pairs = zip(typed, opening, strict=False)
    is_alike = all(a == b or titles.is_misspelling(a, b) for a, b in pairs)
    return is_alike and len(typed) >= len(opening)


def _is_marked_na(text: str, original: str) -> bool:
    """Did the author add "N/A" or the like, set apart from the box's own words?"""
    own = {words.split(part) for part in re.split(_ASIDE_EDGE, original)}
    asides = (*re.split(_ASIDE_EDGE, text), text.removeprefix(original))
    return any(
        replies.is_not_applicable(aside) and not replies.is_refusal(aside)
        for aside in asides
        if words.split(aside) not in own
    )


def _is_optional(text: str) -> bool:
    return marks_optional(text, ENGLISH.extended_for(text))


def _reworded(phrase: words.Words, candidates: dict[words.Words, Box]) -> words.Words | None:
    """Find the template's box that this one is, after an edit to either."""

    def likeness(original: words.Words) -> float:
        before = " ".join(phrase[: -len(original)]) if phrase[-len(original) :] == original else ""
        if _is_respelled(phrase, original) or (before and replies.is_not_applicable(before)):
            return 1
        return titles.overlap(frozenset(phrase), frozenset(original))

    best = max(candidates, key=likeness, default=None)
    return best if best and likeness(best) >= _SAME_BOX_OVERLAP else None


RULE = Rule(
    name="unchecked-box",
    check=check,
    what="A section's checkboxes are not ticked as `boxes` asks. A box of the template that was "
    "deleted counts as unticked. Under `all`, a ticked one must keep its words, and one that "
    'is struck through or marked "(N/A)", or '
    'that the template calls "optional" or "if applicable", is excused. A named box never is.',
    why="Release notes or labels may depend on a choice, and some boxes are declarations.",
    options="`boxes: all`, `any`, `one`, `one-per-list` or `{ticked: [...]}` on a section, or on "
    "the whole `description`, turns the rule on.",
    template="## Type of change\n- [ ] Fix\n- [ ] Feature",
    policy="sections:\n  Type of change: {boxes: one}",
    failing=Sample("## Type of change\n- [x] Fix\n- [x] Feature"),
    passing=Sample("## Type of change\n- [x] Fix\n- [ ] Feature"),
)
