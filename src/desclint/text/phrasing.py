"""Small helpers for the sentences that desclint prints."""

from collections.abc import Collection, Iterable


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quote(text: str, limit: int = 80) -> str:
    """Put `text` on one line between quotation marks, cut to `limit` characters."""
    return f'"{shorten(text, limit)}"'


def shorten(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 3].rstrip() + "..."


def join(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a suggestion to append to a sentence, or nothing if no choice is close."""
    from difflib import get_close_matches  # Slow to import, and only errors need it.

    by_lower_case = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.7)
    return f' Did you mean "{by_lower_case[close[0]]}"?' if close else ""


def unknown(noun: str, word: str, choices: Collection[str]) -> str:
    suggestion = did_you_mean(word, choices)
    return f"unknown {noun} {quote(word)}.{suggestion} The {noun}s are {join(choices)}."


def percent(part: int, whole: int) -> str:
    """Round down, so that 100% means all."""
    return f"{100 * part // whole}%" if whole else "-"
