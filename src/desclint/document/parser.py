"""markdown-it-py on a budget.

Some short inputs keep the parser busy for minutes, and past its nesting limit it drops text
without a word. These subclasses count its steps and raise a LimitError instead.
"""

from functools import cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType

from desclint.errors import LimitError

MAX_NESTING = 100
# An ordinary description of GitHub's largest size takes about 20,000 steps.
MAX_STEPS = 400_000
_STEPS_PER_TOKEN = 4


class Parser:
    """Parses one text: its blocks at once, and their inline markup on demand."""

    def __init__(self, budget: int = MAX_STEPS) -> None:
        self._budget = budget
        self._steps = 0
        self._env: EnvType = {"parser": self}

    def blocks(self, text: str) -> list[Token]:
        markdown = _block_markdown()
        state = _BlockState(text, markdown, self._env, [])
        markdown.block.tokenize(state, state.line, state.lineMax)
        return state.tokens

    def inline(self, text: str) -> list[Token]:
        """Return the tokens of a paragraph, each with its position in `meta["offset"]`."""
        markdown = _inline_markdown()
        return markdown.inline.parse(text, markdown, self._env, [])

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > self._budget:
            raise LimitError(
                "the Markdown is too intricate to read "
                f"(the limit is {self._budget:,} parser steps)",
                "Put long logs and tables in a code block, or link to them.",
            )


class _BlockState(StateBlock):
    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        self.env["parser"].spend(_STEPS_PER_TOKEN)
        if self.level >= MAX_NESTING - 1:
            raise LimitError(
                f"lists and quotes are nested too deeply (the limit is {MAX_NESTING} levels, "
                "and each list counts as two)"
            )
        return super().push(ttype, tag, nesting)

    def is_code_block(self, line: int) -> bool:
        # Every block rule asks this first, which makes it the place to count attempts.
        self.env["parser"].spend(1)
        return super().is_code_block(line)


class _InlineState(StateInline):
    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        token = super().push(ttype, tag, nesting)
        token.meta["offset"] = self.pos
        return token


class _InlineParser(ParserInline):
    def skipToken(self, state: StateInline) -> None:  # noqa: N802
        state.env["parser"].spend(1)
        super().skipToken(state)

    def parse(self, src: str, md: MarkdownIt, env: EnvType, tokens: list[Token]) -> list[Token]:
        state = _InlineState(src, md, env, tokens)
        self.tokenize(state)
        for rule in self.ruler2.getRules(""):
            rule(state)
        return state.tokens


class _Markdown(MarkdownIt):
    """Keeps link targets as written: they are compared, never rendered."""

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link


@cache
def _block_markdown() -> MarkdownIt:
    # Task lists are off because we accept more ways to tick a box than GitHub draws.
    options = {"maxNesting": MAX_NESTING, "inline_definitions": True, "tasklists": False}
    return _Markdown("gfm-like2", {"linkify": False, **options})


@cache
def _inline_markdown() -> MarkdownIt:
    markdown = _Markdown("gfm-like2", {"linkify": False, "maxNesting": 20})
    markdown.inline = _InlineParser()
    return markdown
