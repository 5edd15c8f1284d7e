"""markdown-it-py on a budget.

Some short inputs keep the parser busy for minutes, and past its nesting limit it drops text
without a word. These subclasses count its steps and raise a LimitError instead.
"""

import re
from functools import cache, lru_cache
from typing import Literal, cast

from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType

from desclint.document.rulers import INLINE_MARK, BlockRuler, InlineRuler
from desclint.errors import LimitError

_UNDERLINE = re.compile(r"\n[ \t>]*(?:-+|=+)[ \t]*(?:\n|\Z)")
_EMPHASIS = re.compile(r"[*_~]")
MAX_NESTING = 100
# An ordinary description of GitHub's largest size takes about 20,000 steps.
MAX_STEPS = 400_000
_STEPS_PER_TOKEN = 4
_LONGEST_REMEMBERED = 500


class Parser:
    """Parses one text: its blocks at once, and their inline markup on demand."""

    def __init__(self, budget: int = MAX_STEPS) -> None:
        self._budget = budget
        self._steps = 0
        self._env: EnvType = {"parser": self}

    def blocks(self, text: str) -> list[Token]:
        markdown = _block_markdown()
        self._env["has_underline"] = _UNDERLINE.search(text) is not None
        state = _BlockState(text, markdown, self._env, [])
        markdown.block.tokenize(state, state.line, state.lineMax)
        return state.tokens

    def inline(self, text: str) -> list[Token]:
        """Return the tokens of a paragraph, each with its position in `meta["offset"]`."""
        if len(text) > _LONGEST_REMEMBERED or "references" in self._env:
            return self._parse_inline(text)
        tokens, steps = _remembered(text)
        self.spend(steps)
        return tokens

    def _parse_inline(self, text: str) -> list[Token]:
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


@lru_cache(maxsize=512)
def _remembered(text: str) -> tuple[list[Token], int]:
    """A template's own lines come back in each of its descriptions."""
    parser = Parser()
    return parser._parse_inline(text), parser._steps


class _BlockToken:
    """As much of a Token as the block rules use. It is several times as quick to make."""

    map = None
    content = markup = info = ""

    def __init__(self, ttype: str, tag: str, level: int) -> None:
        self.type, self.tag, self.level = ttype, tag, level

    def attrSet(self, name: str, value: str) -> None:  # noqa: N802
        """Nothing is rendered."""


class _BlockState(StateBlock):
    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        self.env["parser"].spend(_STEPS_PER_TOKEN)
        if self.level >= MAX_NESTING - 1:
            raise LimitError(
                f"lists and quotes are nested too deeply (the limit is {MAX_NESTING} levels, "
                "and each list counts as two)"
            )
        token = cast(Token, _BlockToken(ttype, tag, self.level - (nesting < 0)))
        self.level += nesting
        self.tokens.append(token)
        return token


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
        # These pair the marks of emphasis, and most paragraphs have none.
        for rule in self.ruler2.getRules("") if _EMPHASIS.search(src) else ():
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
    markdown = _Markdown("gfm-like2", {"linkify": False, **options})
    markdown.block.ruler = BlockRuler(markdown.block.ruler)
    return markdown


@cache
def _inline_markdown() -> MarkdownIt:
    markdown = _Markdown("gfm-like2", {"linkify": False, "maxNesting": 20})
    markdown.inline = _InlineParser()
    markdown.inline.ruler = InlineRuler(markdown.inline.ruler)
    markdown.inline.terminator_re = INLINE_MARK
    return markdown
