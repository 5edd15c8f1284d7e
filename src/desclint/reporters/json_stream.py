"""JSON whose lists may be too long to hold."""

from collections.abc import Iterable, Iterator

from desclint.text.escaping import for_json


def streamed(value: object, margin: str = "", key: str = "") -> Iterator[str]:
    """Yield the lines of `value`, in which an iterator stands for a list."""
    inner = f"{margin}  "
    if isinstance(value, Iterator):
        yield f"{margin}{key}["
        yield from _separated(streamed(item, inner) for item in value)
        yield f"{margin}]"
    elif isinstance(value, dict) and any(isinstance(each, Iterator) for each in value.values()):
        yield f"{margin}{key}{{"
        yield from _separated(streamed(value[name], inner, f'"{name}": ') for name in value)
        yield f"{margin}}}"
    else:
        yield f"{margin}{key}{for_json(value)}"


def _separated(members: Iterable[Iterator[str]]) -> Iterator[str]:
    held = None  # a last line, until we know whether it needs a comma
    for lines in members:
        for index, line in enumerate(lines):
            if held:
                yield held if index else f"{held},"
            held = line
    if held:
        yield held
