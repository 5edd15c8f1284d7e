"""Builds the policy in force from repositories' files, wherever those are kept."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from desclint.config.discovery import POLICY_NAMES, find_policies, find_templates, templates_in
from desclint.errors import LimitError, PolicyError, UnreadableError
from desclint.policy.default import default_layout
from desclint.policy.model import Layout, Policy
from desclint.sources.repository import File, Repository
from desclint.template.model import Template
from desclint.template.reading import read_template

if TYPE_CHECKING:
    from desclint.config.extending import Layer
    from desclint.config.schema import ConditionEntry


def resolve(
    repositories: Sequence[Repository], policy: File | None = None, template: File | None = None
) -> Policy:
    """Look in each repository in turn for whichever of `policy` and `template` is not given."""
    found = [policy] if policy else next(filter(None, map(find_policies, repositories)), [])
    if not found:
        misnamed = (File(repositories[0], name.lstrip(".")) for name in POLICY_NAMES)
        unread = (
            f"{f.label} is not read: its name must start with a dot."
            for f in misnamed
            if f.exists()
        )
        return _with_warnings(without_policy_file(repositories, template), unread)
    # These import pydantic and PyYAML, which take longer than a whole check without them.
    from desclint.config.extending import read_layers
    from desclint.config.overlay import build

    layers = read_layers(found[0])
    resolved = build(_choices(repositories, layers, template), layers)
    unused = (f"{file.label} is not used: {found[0].label} comes first." for file in found[1:])
    return _with_warnings(resolved, unused)


def _with_warnings(policy: Policy, about_files: Iterable[str]) -> Policy:
    empty = (
        f"the template {template.name} is empty, so only an empty description fails."
        for template in (layout.template for layout in policy.layouts)
        if template.name and not template.text.strip() and not template.sections
    )
    return replace(policy, warnings=(*about_files, *empty, *policy.warnings))


def without_policy_file(repositories: Sequence[Repository], template: File | None = None) -> Policy:
    if templates := _read(_templates(repositories, template)):
        return Policy(tuple(map(Layout.of, templates)))
    return Policy((default_layout(),), is_default=True)


def _choices(
    repositories: Sequence[Repository], layers: Sequence["Layer"], given: File | None
) -> list[tuple[Template, list["ConditionEntry"]]]:
    naming = [layer for layer in layers if layer.content.template is not None]
    if given is not None or not naming:
        return [(template, []) for template in _read(_templates(repositories, given))]
    layer = naming[-1]
    return [
        (template, entry.when)
        for index, entry in enumerate(layer.content.template)
        for template in _read(_templates(repositories, _named(repositories, layer, index)))
    ]


def _named(repositories: Sequence[Repository], layer: "Layer", index: int) -> File:
    path = layer.content.template[index].path
    roots = (*repositories[:1], layer.file.repository)
    for place in (*(File(root, path) for root in roots), layer.file.beside(path)):
        if place.exists():
            return place
    raise PolicyError(
        f"{layer.where('template', index)}: template: {path} does not exist. "
        "Give its path from the repository's root, or false to use no template."
    )


def _templates(repositories: Sequence[Repository], given: File | None) -> list[File]:
    if given is None:
        return next(filter(None, map(find_templates, repositories)), [])
    return (given.is_folder() and templates_in(given)) or [given]


def _read(files: list[File]) -> list[Template]:
    templates = []
    for file in files:
        try:
            templates.append(read_template(file.text(), file.origin))
        except LimitError as error:
            raise PolicyError(f"{file.label}: {error}") from None
        except UnreadableError as error:
            raise PolicyError(str(error)) from None
    return templates
