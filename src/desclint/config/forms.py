"""Turns a YAML form of Gitea or Forgejo into the Markdown template that asks the same."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from desclint.config.yaml_reader import TextLoader
from desclint.document.origin import Origin
from desclint.document.reader import read, split_lines
from desclint.errors import PolicyError
from desclint.policy.model import Layout
from desclint.template.boilerplate import box_texts
from desclint.template.building import read_template
from desclint.template.model import Template
from desclint.text.phrasing import shorten, unknown

_TYPES = ("checkboxes", "dropdown", "input", "markdown", "textarea")


class Form(NamedTuple):
    """A template, and what its Markdown cannot say."""

    template: Template
    required_boxes: dict[int, tuple[str, ...]]  # by the id of their section

    def enforced_in(self, layout: Layout) -> Layout:
        """Ask for the required boxes, unless a policy says otherwise of their section."""
        if layout.template.origin != self.template.origin:
            return layout
        requirements = list(layout.requirements)
        for index, names in self.required_boxes.items():
            asked = requirements[index]
            if asked.required and not asked.boxes:
                origin = asked.origin or self.template.origin  # Options count only with one.
                requirements[index] = asked._replace(
                    boxes="named", named_boxes=names, origin=origin
                )
        return layout._replace(requirements=tuple(requirements))


def read_form(text: str, origin: Origin) -> Form:
    markdown, fields = _translate(text, origin.label)
    template = read_template(markdown, origin)
    sections, required_boxes = [], {}
    for section in template.sections:
        if section.directive:  # The maintainer never wrote that directive.
            section = section._replace(reason=f"the form makes it {section.directive}")
        field = fields.get(section.line or 0, {})
        if _choice(field):
            section = section._replace(prompt=shorten(_prompt(field), 200))
        if required := [box for box in _boxes(field) if _is_true(box, "required")]:
            lines = read(_task_list(required)).lines
            required_boxes[section.id] = tuple(name for _, name in box_texts(lines))
        sections.append(section)
    return Form(template._replace(sections=tuple(sections)), required_boxes)


def as_markdown(text: str, name: str) -> str:
    """Each field becomes the `### Label` that the forge writes, with a directive for its role."""
    return _translate(text, name)[0]


def has_fields(text: str) -> bool:
    """Tell a form from a policy, where the file's name does not."""
    try:
        fields = _mapping(_load(text, "")).get("body")
    except PolicyError:
        return False
    return isinstance(fields, list) and any("type" in _mapping(field) for field in fields)


def _translate(text: str, name: str) -> tuple[str, dict[int, dict[str, Any]]]:
    """Return the Markdown, and each field by the line that it starts on."""
    fields = _mapping(_load(text, name)).get("body")
    if not isinstance(fields, list):
        raise PolicyError(f'{name} is no form: it has no list of fields under "body".')
    lines: list[str] = []
    starts = {}
    for number, field in enumerate(map(_mapping, fields), 1):
        starts[len(lines) + 1] = field
        for block in filter(None, _blocks(field, f"{name}: field {number}")):
            lines += [*split_lines(block), ""]
    return "\n".join(lines), starts


def _load(text: str, name: str) -> object:
    try:
        # Every value stays text, so that a label "No" is not taken for false.
        return yaml.load(text, TextLoader)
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
    boxes = _boxes(field)
    # With its label hidden, an answer cannot be told from the one before it.
    if not _is_true(attributes, "hide_label"):
        demands = [_mapping(field.get("validations")), *boxes]
        required = any(_is_true(demand, "required") for demand in demands)
        yield f"### {label}"
        yield f"<!-- desclint: {'required' if required else 'optional'} -->"
        if prompt := _prompt(field):
            yield f"<!-- {prompt.replace('-->', '->')} -->"
    yield _task_list(boxes)
    # What a text area starts with is the template's text. In an input, it is a default answer.
    if kind == "textarea" and (value := _text(attributes, "value").strip()):
        language = _line(attributes, "render")
        yield f"```{language}\n{value}\n```" if language else value


def _prompt(field: dict[str, Any]) -> str:
    attributes = _mapping(field.get("attributes"))
    said = _line(attributes, "description") or _line(attributes, "placeholder")
    if choice := _choice(field):
        return f"{said}{'.' if said[-1:].isalnum() else ''} {choice}".lstrip()
    return said


def _choice(field: dict[str, Any]) -> str:
    """Spell out a dropdown, for an author who writes the description without the form."""
    options = [" ".join(text.split()) for text in _options(field, "dropdown") if type(text) is str]
    many = _is_true(_mapping(field.get("attributes")), "multiple")
    return f"Choose one{' or more' if many else ''} of: {', '.join(options)}." if options else ""


def _boxes(field: dict[str, Any]) -> list[dict[str, Any]]:
    return [*filter(_is_written, map(_mapping, _options(field, "checkboxes")))]


def _options(field: dict[str, Any], kind: str) -> list[Any]:
    options = _mapping(field.get("attributes")).get("options")
    return options if _text(field, "type") == kind and isinstance(options, list) else []


def _task_list(boxes: list[dict[str, Any]]) -> str:
    return "\n".join(f"- [ ] {_line(box, 'label')}" for box in boxes)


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
