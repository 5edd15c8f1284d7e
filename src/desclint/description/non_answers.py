"""Text that fills a section and answers nothing. Short answers are real: "CI" and "N/A" are."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from desclint.description.model import NonAnswer, Piece, Why
from desclint.document.model import Kind, Line
from desclint.lexicon import replies
from desclint.lexicon.lexicon import ENGLISH
from desclint.template import titles
from desclint.text import words

_LONGEST = 120  # characters. Anything longer says something.
_LONGEST_LABEL = 5  # words
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "azertyuiop", "qwertzuiop")
_IN_BRACKETS = r"[\[{<(]+([^\[\]{}<>()]+)[\]}>)]+\.?"
_SHELL = (
    r"""["']?(?:\$\(\s*(?:cat\b|<).*|\$\{?[A-Za-z_]\w+\}?|\$\{\{.*\}\}|EOF\)?|\)|@-"""
    r"|undefined|null|\[object Object\]"
    r"""|(?:[@~/]|\.\.?/|[A-Z]:\\)\S*\.(?:md|txt)|@?/tmp/\S+)["']?"""
)
_SIGNATURE = r"(?i)(model|agent|harness): \S.{0,60}"
# A phone has a model too, so with no rule above it, that line must name an assistant.
_ASSISTANT = r"(?i)^agent|^harness|claude|opus|sonnet|gpt|gemini|code[rx]|effort"


class Setting(NamedTuple):
    """What stands around an answer."""

    title: str
    source: str  # the template's text under that title, in lower case
    has_rule: bool


def non_answer_in(pieces: Sequence[Piece], setting: Setting) -> NonAnswer | None:
    """Judge an answer as a whole: one line that says something is enough."""
    first = None
    for piece in pieces:
        if (why := _reason(piece, setting)) is None:
            return None
        first = first or NonAnswer(piece.line, why)
    return first


def _reason(piece: Piece, setting: Setting) -> Why | None:
    line = piece.line
    if len(line.text) > _LONGEST or line.links or line.images:
        return None
    if line.box:
        return "bare tick" if not line.words else "label" if _is_label(line.text) else None
    if _is_placeholder(piece):
        return "placeholder"
    return _reason_in_prose(line, setting) if line.kind is Kind.TEXT and not line.code else None


def _reason_in_prose(line: Line, setting: Setting) -> Why | None:
    text, run, title = line.text, line.words, setting.title
    if re.fullmatch(_SHELL, text):
        return "shell"
    if len(run) > max(_LONGEST_LABEL * 2, len(title) // 2):
        return None
    if run and all(map(_is_gibberish, run)):
        return "gibberish"
    if (
        0 < len(run) <= len(title) // 2
        and titles.loose_key(text) == titles.loose_key(title)
        and "(" not in text
    ):
        return "heading"
    if (signed := re.fullmatch(_SIGNATURE, text)) and signed[1].lower() not in title.lower():
        is_asked = line.bullet or f"{signed[1].lower()}:" in setting.source
        if not is_asked and (setting.has_rule or re.search(_ASSISTANT, text)):
            return "signature"
    return "label" if _is_label(text) or re.fullmatch(r"\d+[.)]", text) else None


def _is_placeholder(piece: Piece) -> bool:
    whole, own = piece.line.text, piece.text
    # After the template's "Bug", "fixes" is no link that lacks its number.
    runs_on = own.isalpha() and own.islower() and whole.removesuffix(own).rstrip()[-1:].isalpha()
    texts = {whole} if runs_on else {own, whole}
    label, _, value = whole.partition(": ")
    if value[:2].lower() in ("to", "tb") and _is_label(f"{label}:"):  # "Tests: TODO"
        texts.add(value)
    return any(replies.is_stand_in(text) or is_a_blank(text) for text in texts)


def is_a_blank(text: str) -> bool:
    """As "[Describe the change]" is."""
    found = re.fullmatch(_IN_BRACKETS, text)
    if found is None or replies.has_reference(text):
        return False
    is_request = ENGLISH.extended_for(text).opens_with(found[1], "ask", "wanted", "question")
    return is_request or words.split(text)[-1:] == ("here",)


def _is_label(text: str) -> bool:
    return (
        text.endswith((":", "：")) and text.count(":") < 2 and words.count(text) <= _LONGEST_LABEL
    )


def _is_gibberish(word: str) -> bool:
    """One letter, be it repeated, or neighbours on a keyboard. Y and N are answers."""
    if not (word.isascii() and word.isalpha()) or word in ("y", "n", "wert"):
        return False
    unit = word[: (word * 2).index(word, 1)]  # "asd", of "asdasd"
    is_long_enough = len(word) > 3 or word in ("asd", "qwe")
    is_one_letter = len(unit) == 1 and len(word) != 2
    return is_one_letter or (is_long_enough and len(unit) > 2 and any(unit in r for r in _KEYBOARD))
