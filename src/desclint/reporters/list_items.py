"""Makes one item of a list out of a stranger's Markdown, so that it cannot spoil the others."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it.token import Token

from desclint.document.parser import Parser

_SQUASH_WIDTH = 72
_LEAVES = ("paragraph_open", "heading_open", "fence", "html_block", "table_open", "definition")
_CODE_SPAN = r"(?P<code>(?P<ticks>`+)[^`]{1,500}(?P=ticks))"
# A browser would hide or swallow whatever follows these.
_OPENER = (
    r"<(?=!--|\?|!\[|(?i:script|style|textarea|title|xmp|iframe|noembed|noframes|plaintext)\b)"
)
# Unless the note closes it, this would vanish, or take in the next items.
_TAG = r"<(?!(?i:br|hr|img|source)\b)(?P<tag>[A-Za-z]\w*)(?=[\s>,])"
_NUMBERED_LABEL = r"\[(\^[\w-]+|\d+)\]"


def as_list_item(text: str, title: str, reference: str, prefix: str) -> str:
    """`title` leads, unless a paragraph does. `prefix` keeps links' labels apart from others'."""
    blocks = _blocks(text)
    if [block.type for block in blocks if block.level < 2][1:] == ["list_item_open"]:
        text = textwrap.dedent(re.sub(r"\A\s*\S+\s+", lambda bullet: " " * len(bullet[0]), text))
        blocks = _blocks(text)
    parts = list(_tidied(text, blocks, prefix))
    opening = blocks[0].type if blocks else None
    if opening == "paragraph_open":
        parts[0] = f"{parts[0].rstrip()} {reference}"
    else:
        parts[:0] = [f"{title} {reference}", *([] if opening == "bullet_list_open" else [""])]
    return "- " + textwrap.indent("\n".join(parts), "  ").strip()


def _blocks(text: str) -> list[Token]:
    return [token for token in Parser().blocks(text) if token.map]


def _tidied(text: str, blocks: list[Token], prefix: str) -> Iterator[str]:
    """Headings turn bold, wrapped lines are joined, and what was left open is closed."""
    lines, done = text.split("\n"), 0
    labels = set(re.findall(rf"(?m)^{_NUMBERED_LABEL}:", text))
    closed = set(re.findall(r"</(\w+)", text.lower()))
    for token in blocks:
        if not token.map or token.type not in _LEAVES:
            continue
        start, end = token.map
        yield from lines[done:start]
        block, done = lines[start:end], end
        if token.type == "fence":
            is_closed = len(block) > 1 and block[-1].strip().startswith(token.markup)
            yield from block if is_closed or token.level else [*block, token.markup]
            continue
        if token.type == "heading_open" and not token.level:
            block = [f"**{' '.join(block[:-1] or block).strip('#* ')}**"]
            block += [""] if "".join(lines[end : end + 1]).strip() else []
        prose = _unwrapped(block) if token.type == "paragraph_open" else "\n".join(block)
        yield _harmless(prose, labels, prefix, closed)
    yield from lines[done:]


def _unwrapped(lines: Sequence[str]) -> str:
    """Undo a squash, which breaks a line where its next word would not fit."""
    text = lines[0]
    for above, line in pairwise(lines):
        length = len(above) + 1 + len(line.partition(" ")[0])
        was_wrapped = length > _SQUASH_WIDTH and (len(above) <= _SQUASH_WIDTH or " " not in above)
        text += f" {line}" if was_wrapped and line[:1] not in " >" else f"\n{line}"
    return text


def _harmless(prose: str, labels: set[str], prefix: str, closed: set[str]) -> str:
    def replace(found: re.Match[str]) -> str:
        if tag := found["tag"]:
            return found[0] if tag.lower() in closed else f"&lt;{tag}"
        if found[0].startswith("<"):
            return "&lt;" if found[0] == "<" else ""
        label = found[0][1:-1]
        return re.sub(r"\[\^?", rf"\g<0>{prefix}", found[0]) if label in labels else found[0]

    return re.sub(f"(?s){_CODE_SPAN}|<!--.*?-->|{_OPENER}|{_TAG}|{_NUMBERED_LABEL}", replace, prose)
