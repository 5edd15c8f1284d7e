"""markdown-it-py tries every rule at every place. These try only those that can apply there."""

import re
from functools import lru_cache

from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.parser_inline import RuleFuncInlineType
from markdown_it.ruler import RuleFuncTv, Ruler
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

# Where plain text ends. The _ inside snake_case means nothing.
INLINE_MARK = re.compile(r"[\n\\`*~<&\[\]!_](?<!!(?!\[))(?<![^\W_]_(?=[^\W_]))")
_STEPS_PER_TRY = 4
# What must stand at the place, for each rule that needs something there.
_OPENING_MARKS = {
    "fence": "`~",
    "blockquote": ">",
    "hr": "*-_",
    "list": "*-+0123456789",
    "reference": "[",
    "html_block": "<",
    "heading": "#",
    "linkify": "",
    "newline": "\n",
    "escape": "\\",
    "backticks": "`",
    "strikethrough": "~",
    "emphasis": "*_",
    "link": "[",
    "image": "!",
    "autolink": "<",
    "html_inline": "<",
    "entity": "&",
}


class _Narrowed(Ruler[RuleFuncTv]):
    """Each chain of rules becomes one rule, which chooses among them."""

    def __init__(self, original: Ruler[RuleFuncTv]) -> None:
        super().__init__()
        self.__rules__ = original.__rules__
        names = dict(zip(original.getRules(""), original.get_active_rules(), strict=True))
        self._chains = {
            chain: [self._one_of({names[rule]: rule for rule in original.getRules(chain)})]
            for chain in ("", "paragraph", "reference", "blockquote", "list")
        }

    def getRules(self, chainName: str = "") -> list[RuleFuncTv]:  # noqa: N802, N803
        return self._chains[chainName]

    def _one_of(self, rules: dict[str, RuleFuncTv]) -> RuleFuncTv:
        raise NotImplementedError


def _starting_with(first: str, rules: dict[str, RuleFuncTv]) -> dict[str, RuleFuncTv]:
    return {name: rules[name] for name in rules if first in _OPENING_MARKS.get(name, first)}


class BlockRuler(_Narrowed[RuleFuncBlockType]):
    def _one_of(self, rules: dict[str, RuleFuncBlockType]) -> RuleFuncBlockType:
        @lru_cache(maxsize=1024)
        def candidates(first: str, has_bar: bool, has_underline: bool) -> list[RuleFuncBlockType]:
            can_apply = {"table": has_bar, "lheading": has_underline}
            possible = _starting_with(first, rules).items()
            return [rule for name, rule in possible if can_apply.get(name, True)]

        def attempt(state: StateBlock, line: int, end: int, silent: bool) -> bool:
            state.env["parser"].spend(_STEPS_PER_TRY)
            text, start = state.src, state.bMarks[line] + state.tShift[line]
            has_bar = text.find("|", start, state.eMarks[line]) >= 0
            possible = candidates(text[start : start + 1], has_bar, state.env["has_underline"])
            for rule in possible:  # noqa: SIM110 (a generator is slower)
                if rule(state, line, end, silent):
                    return True
            return False

        return attempt


class InlineRuler(_Narrowed[RuleFuncInlineType]):
    def _one_of(self, rules: dict[str, RuleFuncInlineType]) -> RuleFuncInlineType:
        @lru_cache(maxsize=1024)
        def candidates(first: str) -> list[RuleFuncInlineType]:
            return list(_starting_with(first, rules).values())

        def attempt(state: StateInline, silent: bool) -> bool:
            for rule in candidates(state.src[state.pos]):  # noqa: SIM110 (a generator is slower)
                if rule(state, silent):
                    return True
            return False

        return attempt
