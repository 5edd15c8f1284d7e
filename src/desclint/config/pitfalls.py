"""Finds the values in a policy file that load, and can never match what was meant."""

import re
from collections.abc import Iterator, Sequence

from desclint.config.extending import Layer
from desclint.config.schema import ConditionEntry
from desclint.config.yaml_reader import KeyPath
from desclint.policy.patterns import Pattern
from desclint.template.model import Template
from desclint.text.escaping import UNDECODABLE
from desclint.text.phrasing import did_you_mean, quote
from desclint.text.words import opens_with

_CURLY_QUOTES = "“”‘’„«»"
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")
_MAX_SUGGESTED = 20


def pitfalls(layer: Layer, templates: Sequence[Template]) -> Iterator[str]:
    """They are warnings, and not repaired, so that a policy in use keeps its verdicts."""
    for place, conditions in _conditions(layer):
        for index, condition in enumerate(conditions):
            for name in condition.ticked if templates else ():
                if problem := _box_problem(name, condition.under, templates):
                    yield f"{layer.where(*place, index, 'ticked')}: ticked: {quote(name)} {problem}"
            for source in condition.body:
                if any(Pattern(source).occurs_in(template.text) for template in templates):
                    where = layer.where(*place, index, "body")
                    yield f"{where}: body: {quote(source)} matches the template's own text."
    for place, key, values in _lists(layer):
        for index, value in enumerate(values):
            if problem := _problem(key, value):
                yield f"{layer.where(*place, key, index)}: {key}: {quote(value)} {problem}"
        if key.endswith("paths") and values and all(value.startswith("!") for value in values):
            yield (
                f"{layer.where(*place, key)}: {key}: these patterns only exclude, so no file "
                "matches. Put '**' first."
            )


def _lists(layer: Layer) -> Iterator[tuple[KeyPath, str, list[str]]]:
    content = layer.content
    yield (), "forbid", content.forbid
    if content.skip:
        yield ("skip",), "authors", content.skip.authors
        yield ("skip",), "labels", content.skip.labels
    for place, conditions in _conditions(layer):
        for index, condition in enumerate(conditions):
            for name, values in condition:
                if isinstance(values, list):
                    yield (*place, index), name.replace("_", "-"), values


def _conditions(layer: Layer) -> Iterator[tuple[KeyPath, list[ConditionEntry]]]:
    content = layer.content
    for index, choice in enumerate(content.template or ()):
        yield ("template", index, "when"), choice.when
    if content.skip:
        yield ("skip", "when"), content.skip.when
    if content.description:
        yield ("description", "when"), content.description.when
        yield ("description", "unless"), content.description.unless
    for key in ("sections", "questions"):
        for name, entry in getattr(content, key).items():
            yield (key, name, "when"), entry.when
            yield (key, name, "unless"), entry.unless


def _box_problem(name: str, under: str | None, templates: Sequence[Template]) -> str | None:
    offered = [_box_texts(template, under) for template in templates]
    found = [[box for box in boxes if opens_with(box, name)] for boxes in offered]
    if not any(found):
        length = len(name.split())
        openings = (" ".join(box.split()[:length]) for boxes in offered for box in boxes)
        place = f"under {quote(under)} in" if under else "of"
        return f"opens no checkbox {place} the template.{did_you_mean(name, openings)}"
    if not under and any(len(set(boxes)) < len(boxes) for boxes in found):
        return "is a box that the template has more than once. Name its section with `under`."
    return None


def _box_texts(template: Template, under: str | None) -> list[str]:
    if under is None:
        return [box.text for box in template.boilerplate.boxes]
    sections = (section for section in template.sections if opens_with(section.title, under))
    return [box.text for section in sections for box in template.boxes_of(section)]


def _problem(key: str, value: str) -> str | None:
    if re.search(UNDECODABLE, value):
        return "has a byte that is not UTF-8, so it matches no description. Save the file as UTF-8."
    if key.endswith("paths"):
        return _path_problem(value)
    if key != "ticked" and len(value) > 2 and {value[0], value[-1]} <= set(_CURLY_QUOTES):
        return f"has curly quotes, which count as part of the text. Write '{value[1:-1]}'."
    if key == "authors" and value.startswith("@"):
        return f"matches no login. Leave out the @: '{value[1:]}'."
    if key in ("base", "head") and value.startswith("refs/heads/"):
        return f"matches no branch. Write '{value.removeprefix('refs/heads/')}'."
    return None


def _path_problem(pattern: str) -> str | None:
    if pattern.lstrip("!").startswith(("../", "^")):
        return "matches no file. Write it as in .gitignore, from the repository's root: 'src/**'."
    if re.search(r"(?<!\\)\[[^]]*$", pattern):
        return "matches no file, because its [ is never closed. For the character, write \\[."
    unquoted = pattern.lstrip().strip(_CURLY_QUOTES)
    listed = re.split(r",\s+|,(?=[^,]*[*/])", "\n".join(_without_braces(unquoted)))
    meant = [_from_root(part.strip(_CURLY_QUOTES)) for text in listed for part in text.split("\n")]
    if meant == [pattern]:
        return None
    cure = ", ".join(f"'{part}'" for part in meant if part)
    cure = f"[{cure}]" if len(meant) > 1 else cure
    return f"is taken literally, so it matches none of the files that you mean. Write {cure}."


def _without_braces(pattern: str) -> list[str]:
    patterns = [pattern]
    while len(patterns) <= _MAX_SUGGESTED and (text := next(filter(_BRACES.search, patterns), "")):
        before, options, after = _BRACES.split(text, maxsplit=1)
        index = patterns.index(text)
        patterns[index : index + 1] = [before + o.strip() + after for o in options.split(",")]
    return patterns


def _from_root(pattern: str) -> str:
    pattern = re.sub(r"(?<=\w)\\(?=\w|\*\*|\*\.)", "/", pattern)  # as Windows writes it
    pattern = re.sub(r"/(?:\.?/)+", "/", pattern)
    pattern = re.sub(r"^(!?)\./", r"\1/", pattern)
    return f"\\{pattern}" if pattern.startswith("#") else pattern
