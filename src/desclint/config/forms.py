"""Turns a YAML form of Gitea or Forgejo into the Markdown template that asks the same."""

from collections.abc import Iterator
from typing import Any

import yaml

from desclint.errors import PolicyError
from desclint.text.phrasing import unknown

_TYPES = ("checkboxes", "dropdown", "input", "markdown", "textarea")


def as_markdown(text: str, name: str) -> str:
    """Each field becomes the `### Label` that the forge writes, with a directive for its role."""
    fields = _mapping(_load(text, name)).get("body")
    if not isinstance(fields, list):
        raise PolicyError(f'{name} is no form: it has no list of fields under "body".')
    blocks: list[str] = []
    for number, field in enumerate(fields, 1):
        blocks += _blocks(_mapping(field), f"{name}: field {number}")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _load(text: str, name: str) -> object:
    try:
        # Every value stays text, so that a label "No" is not taken for false.
        return yaml.load(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise PolicyError(f"{name}{line}: the form is not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError):
        raise PolicyError(f"{name}: the form is not valid YAML.") from None


def _blocks(field: dict[str, Any], where: str) -> Iterator[str]:
    kind, attributes = _text(field, "type"), _mapping(field.get("attributes"))
    if kind not in _TYPES:
        raise PolicyError(f"{where}: {unknown('type', kind, _TYPES)}")
    if kind == "markdown":
        if _is_written(field, default=False):
            yield _text(attributes, "value")
        return
    if not _is_written(field):
        return
    label = _line(attributes, "label")
    if not label:
        raise PolicyError(f'{where} has no "label" under "attributes".')
    listed = attributes.get("options") if kind == "checkboxes" else None
    boxes = [*filter(_is_written, map(_mapping, listed))] if isinstance(listed, list) else []
    # With its label hidden, an answer cannot be told from the one before it.
    if not _is_true(attributes, "hide_label"):
        demands = [_mapping(field.get("validations")), *boxes]
        required = any(_is_true(demand, "required") for demand in demands)
        yield f"### {label}"
        yield f"<!-- desclint: {'required' if required else 'optional'} -->"
        if prompt := _line(attributes, "description") or _line(attributes, "placeholder"):
            yield f"<!-- {prompt.replace('-->', '->')} -->"
    yield "\n".join(f"- [ ] {_line(box, 'label')}" for box in boxes)
    # What a text area starts with is the template's text. In an input, it is a default answer.
    if kind == "textarea" and (value := _text(attributes, "value").strip()):
        language = _line(attributes, "render")
        yield f"```{language}\n{value}\n```" if language else value


def _is_written(field: dict[str, Any], default: bool = True) -> bool:
    """Whether it reaches the description, and is not only shown in the form."""
    visible = field.get("visible")
    return "content" in visible if visible and isinstance(visible, list) else default


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(mapping: dict[str, Any], key: str) -> str:
    value = mapping.get(key)
    return value if isinstance(value, str) else ""


def _line(mapping: dict[str, Any], key: str) -> str:
    return " ".join(_text(mapping, key).split())


def _is_true(mapping: dict[str, Any], key: str) -> bool:
    return _text(mapping, key).lower() == "true"
