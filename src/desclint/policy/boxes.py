"""Checkboxes that a policy names by their opening words."""

from desclint.text import words


def opens_with(box: str, name: str) -> bool:
    """Emoji are passed over, unless the name has nothing else."""
    text, opening = words.split(box), words.split(name)
    if letters := words.letters_only(opening):
        text, opening = words.letters_only(text), letters
    return text[: len(opening)] == opening
