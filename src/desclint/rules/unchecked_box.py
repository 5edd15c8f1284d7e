from collections.abc import Iterator
from typing import NamedTuple

from desclint.description.reading import Located
from desclint.lexicon.lexicon import ENGLISH
from desclint.rules.base import Case, Check, Problem, Rule, Sample
from desclint.template import titles
from desclint.template.boilerplate import Box, box_texts
from desclint.template.clauses import marks_optional
from desclint.text import words
from desclint.text.phrasing import join, plural, quote

_SAME_BOX_OVERLAP = 0.6
_MAX_REWORDED = 100
_HOW_TO_TICK = "To tick a box, change [ ] to [x]."


class _State(NamedTuple):
    text: str
    line: int | None  # None if the author deleted it
    ticked: bool
    excused: bool
    depth: int = 0


def check(case: Case) -> Iterator[Problem]:
    weighed = {item.id for item in case.answers_to_weigh()}
    for item in case.checks:
        left_empty = item.required and item.located.status == "empty"
        if item.requirement.boxes and (left_empty or item.id in weighed):
            boxes = _boxes(item.located, case.template.boxes_of(item.located.section))
            if item.requirement.boxes == "all":
                yield from _need_all(item, boxes)
            else:
                yield from _need_some(item, [box for box in boxes if box.ticked])


def _need_all(item: Check, boxes: list[_State]) -> Iterator[Problem]:
    if not boxes:
        yield from _need_some(item, [])
    if pending := [box for box in boxes if not (box.ticked or box.excused)]:
        names = [quote(box.text, 60) + ("" if box.line else " (deleted)") for box in pending[:3]]
        names += [f"{len(pending) - 3} more"] if len(pending) > 3 else []
        count = "1 unticked box" if len(pending) == 1 else f"{len(pending)} unticked boxes"
        restore = "" if all(box.line for box in pending) else " Put back those that were deleted."
        problem = item.problem(
            f"The {item.name} section has {count}: {join(names)}.",
            f"{_HOW_TO_TICK}{restore} If one does not apply, strike it through: ~~like this~~.",
        )
        yield problem._replace(line=pending[0].line or problem.line)


def _need_some(item: Check, ticked: list[_State]) -> Iterator[Problem]:
    exactly_one = item.requirement.boxes == "one"
    # A ticked box under a ticked box details that choice.
    outermost = min((box.depth for box in ticked), default=0)
    ticked = [box for box in ticked if box.depth == outermost]
    if not ticked:
        wanted = "exactly one" if exactly_one else "at least one"
        yield item.problem(f"The {item.name} section needs {wanted} ticked box.", _HOW_TO_TICK)
    elif exactly_one and len(ticked) > 1:
        yield item.problem(
            f"The {item.name} section has {plural(len(ticked), 'tick')}, and needs exactly one.",
            "Keep the box that fits best, and change the others from [x] to [ ].",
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
        states.append(
            _State(text, line.number, bool(line.box), optional or line.struck, line.depth)
        )
    struck = {line.words for line in located.lines if line.struck}
    for box in unseen.values():
        crossed_out = box.words in struck or ("x", *box.words) in struck
        states.append(_State(box.text, None, False, _is_optional(box.text) or crossed_out))
    return states


def _is_optional(text: str) -> bool:
    return marks_optional(text, ENGLISH.extended_for(text))


def _reworded(phrase: words.Words, candidates: dict[words.Words, Box]) -> words.Words | None:
    """Find the template's box that this one is, after an edit to either."""

    def likeness(original: words.Words) -> float:
        if phrase[: len(original)] == original:
            return 1
        return titles.overlap(frozenset(phrase), frozenset(original))

    best = max(candidates, key=likeness, default=None)
    return best if best and likeness(best) >= _SAME_BOX_OVERLAP else None


RULE = Rule(
    name="unchecked-box",
    check=check,
    what="A section's checkboxes are not ticked as `boxes` asks. A box of the template that was "
    'deleted counts as unticked. One that is struck through, or that the template marks "optional" '
    'or "if applicable", is excused.',
    why="Release notes or labels may depend on a choice, and some boxes are declarations.",
    options="`boxes: all`, `any` or `one` on a section turns the rule on.",
    template="## Type of change\n- [ ] Fix\n- [ ] Feature",
    policy="sections:\n  Type of change: {boxes: one}",
    failing=Sample("## Type of change\n- [x] Fix\n- [x] Feature"),
    passing=Sample("## Type of change\n- [x] Fix\n- [ ] Feature"),
)
