"""Makes up a text that a pattern accepts, for authors who do not read regular expressions."""

import re
from collections.abc import Iterator

from desclint.policy.patterns import Pattern

_TOKEN = (
    r"(?s)(?P<silent>\(\?[a-z]+\)|\\[bBAZ]|[$^])"
    r"|(?P<opening>\((?:\?P?<\w+>|\?[a-z]*:)?)"
    r"|(?P<repeat>[*+?]|\{(?P<count>\d+)(?:,\d*)?\})[?+]?"
    r"|(?P<set>\[\^?\]?(?:\\.|[^]\\])*\]|\\[dDsSwWn]|\.)"
    r"|\\?(?P<literal>.)"
)
# What stands for a set of characters: the first of these that it accepts.
_SAMPLES = ("text", "ABC", "abc", "123", " ", "-", "#", "\n")
_MAX_LENGTH = 100


def example_of(pattern: Pattern) -> str | None:
    """Return None for a pattern too intricate for this; an example is never a wrong one."""
    if len(pattern.source) > 5 * _MAX_LENGTH:
        return None
    example = " ".join(_first_choice(re.finditer(_TOKEN, pattern.source)).split())
    fits = 0 < len(example) <= _MAX_LENGTH and pattern.occurs_in(example)
    return example if fits else None


def _first_choice(tokens: Iterator[re.Match[str]]) -> str:
    """Read to the end of the current group, and return a text for its first alternative."""
    choices: list[list[str]] = [[]]
    run = ""  # what stands for the last part, if it repeats
    for token in tokens:
        parts = choices[-1]
        if token[0] == ")":
            break
        if token[0] == "|":
            choices.append([])
        elif token["repeat"] and parts:
            parts[-1] = _repeated(parts[-1], run, token)
        elif token["set"]:
            run = _sample(token["set"])
            parts.append(run[0])
        elif not token["silent"]:
            run = _first_choice(tokens) if token["opening"] else token["literal"] or ""
            parts.append(run)
    return "".join(choices[0])


def _repeated(once: str, run: str, repeat: re.Match[str]) -> str:
    if repeat["count"]:
        return once * min(int(repeat["count"][:9]), _MAX_LENGTH)
    return run if repeat["repeat"] == "+" or run == " " else ""


def _sample(characters: str) -> str:
    try:
        accepts = Pattern(f"^{characters}+$").occurs_in
    except ValueError:
        return characters
    return next(filter(accepts, _SAMPLES), characters[1:2] or characters)
