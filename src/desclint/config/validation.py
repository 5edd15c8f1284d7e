"""Turns a policy file's text into a PolicyFile, or into errors that a person can act on."""

from typing import get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from desclint.config import yaml_reader
from desclint.config.schema import PolicyFile
from desclint.config.yaml_reader import KeyPath, Parsed
from desclint.errors import PolicyError
from desclint.text.phrasing import did_you_mean, join, quote, unknown

_EXPECTED = {
    "bool_type": "true or false",
    "dict_type": "a set of `key: value` lines",
    "int_type": "a whole number",
    "list_type": "a list, such as [one, two]",
    "model_type": "a set of `key: value` lines",
    "string_type": "text",
    "too_short": "a list of at least one item",
}
_BOOLEAN_WORDS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def validate(text: str, name: str) -> tuple[PolicyFile, Parsed]:
    parsed = yaml_reader.parse(text)
    problems = list(parsed.problems)
    if parsed.complete:
        try:
            content = PolicyFile.model_validate({} if parsed.value is None else parsed.value)
        except ValidationError as error:
            problems += [_problem(details, parsed) for details in error.errors()]
        else:
            if not problems:
                return content, parsed
    raise PolicyError("\n".join(f"{name}:{line}: {text}" for line, text in sorted(problems)))


def _problem(error: ErrorDetails, parsed: Parsed) -> yaml_reader.Problem:
    path = tuple(part for part in error["loc"] if part != "[key]")
    is_key = error["type"] in ("extra_forbidden", "missing") or "[key]" in error["loc"]
    keys = [part for part in (path[:-1] if is_key else path) if isinstance(part, str)]
    subject = f"{'.'.join(keys)}: " if keys else "" if is_key else "the policy "
    return parsed.line_of(path), subject + _message(error, path)


def _message(error: ErrorDetails, path: KeyPath) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "extra_forbidden":
        return unknown("key", str(path[-1]), _keys_at(path[:-1]))
    if kind == "missing":
        return f"the key {quote(str(path[-1]))} is needed."
    if kind == "greater_than_equal":
        return f"must be {context['ge']} or more, not {value}."
    if kind == "value_error":
        return str(context["error"])
    expected, suggestion = _EXPECTED.get(kind, "something else"), ""
    if kind == "literal_error":
        choices = context["expected"].split("'")[1::2]
        if "[key]" in error["loc"]:
            return unknown("rule" if path[0] == "rules" else "question", value, choices)
        expected = join(choices, "or")
        suggestion = did_you_mean("off" if value in (False, "no") else str(value), choices)
    elif kind == "bool_type":
        word = _BOOLEAN_WORDS.get(str(value).lower(), str(value))
        suggestion = did_you_mean(word, ("true", "false"))
    elif kind == "string_type":
        suggestion = " Put it in quotes."
    if value is None:
        advice = " Text that starts with # needs quotes." if kind == "string_type" else ""
        return f"has no value, and must be {expected}.{advice}"
    return f"must be {expected}, not {_describe(value)}.{suggestion}"


def _describe(value: object) -> str:
    if isinstance(value, list):
        return "a list" if value else "an empty one"
    if isinstance(value, dict):
        return "a set of keys"
    return quote(value) if isinstance(value, str) else str(value).lower()


def _keys_at(path: KeyPath) -> list[str]:
    """Return the keys that are legal at this place in the file."""
    annotation: object = PolicyFile
    for part in path:
        if get_origin(annotation) in (dict, list):
            annotation = get_args(annotation)[-1]
        else:
            annotation = _fields(annotation)[str(part)]
    return list(_fields(annotation))


def _fields(annotation: object) -> dict[str, object]:
    model = next(
        candidate
        for candidate in (annotation, *get_args(annotation))
        if isinstance(candidate, type) and issubclass(candidate, BaseModel)
    )
    return {name.replace("_", "-"): field.annotation for name, field in model.model_fields.items()}
