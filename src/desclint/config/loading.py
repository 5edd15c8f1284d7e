"""Builds the policy in force from repositories' files, wherever those are kept."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from desclint.config.discovery import (
    POLICY_NAMES,
    conventions_of,
    find_policies,
    find_templates,
    stray_template,
    template_text,
    templates_in,
)
from desclint.errors import LimitError, PolicyError, UnreadableError
from desclint.policy.conventions import GITHUB, Conventions
from desclint.policy.default import default_layout
from desclint.policy.model import Layout, Policy, is_form
from desclint.sources.repository import File, Hosted, Repository
from desclint.template.model import Template
from desclint.template.reading import read_template

if TYPE_CHECKING:
    from desclint.config.extending import Layer
    from desclint.config.schema import ConditionEntry

# From a clone's root, a project, a ref and a forge's name, to that project's files. It is handed
# in, because the forges stand below this package.
Reach = Callable[[str, str, str | None, str | None], Hosted]


def resolve(
    repositories: Sequence[Repository],
    policy: File | None = None,
    template: File | None = None,
    forge: str | None = None,
    reach: Reach | None = None,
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
        return _with_warnings(without_policy_file(repositories, template, forge), unread)
    # These import pydantic and PyYAML, which take longer than a whole check without them.
    from desclint.config.extending import read_layers
    from desclint.config.overlay import build

    conventions = conventions_of(repositories, forge)
    # GitHub is also what an unknown host is taken for, until it is asked.
    forge_name = forge if conventions is GITHUB else conventions.name
    layers = read_layers(found[0], lambda *named: _other(repositories, reach, forge_name, *named))
    choices = _choices(repositories, layers, template, forge)
    warnings = [f"{file.label} is not used: {found[0].label} comes first." for file in found[1:]]
    if not choices and all(layer.content.template is None for layer in layers):
        warnings += _about_stray_template(repositories[0], conventions)
    return _with_warnings(replace(build(choices, layers), conventions=conventions), warnings)


def _other(
    repositories: Sequence[Repository],
    reach: Reach | None,
    forge: str | None,
    project: str,
    ref: str | None,
) -> Hosted:
    """Return another project's files, from the forge of `repositories`."""
    for repository in repositories:
        if isinstance(repository, Hosted):
            return repository.other(project, ref)
    if reach is None:
        raise PolicyError(f"this command does not fetch from other repositories, as {project}.")
    return reach(repositories[0].origin("").path, project, ref, forge)


def _with_warnings(policy: Policy, about_files: Iterable[str]) -> Policy:
    empty = (
        f"the template {template.name} is empty, so only an empty description fails."
        for template in (layout.template for layout in policy.layouts)
        if template.name and not template.text.strip() and not template.sections
    )
    return replace(policy, warnings=(*about_files, *empty, *policy.warnings))


def without_policy_file(
    repositories: Sequence[Repository], template: File | None = None, forge: str | None = None
) -> Policy:
    conventions = conventions_of(repositories, forge)
    if templates := _read(_templates(repositories, template, forge)):
        return Policy(tuple(map(Layout.of, templates)), conventions=conventions)
    warnings = tuple(_about_stray_template(repositories[0], conventions))
    return Policy((default_layout(),), is_default=True, warnings=warnings, conventions=conventions)


def _about_stray_template(repository: Repository, forge: Conventions) -> Iterator[str]:
    if stray := stray_template(repository):
        other, file = stray
        cure = "Rewrite it in Markdown as" if is_form(file.origin) else "Move it to"
        yield (
            f"{file.label} is not used, because {forge.title} does not read it. {cure} "
            f"{File(repository, forge.new_template).label}, or name it with `template:` in the "
            f"policy. If this project's {other.noun}s are on {other.title}, add --forge "
            f"{other.name}."
        )


def _choices(
    repositories: Sequence[Repository],
    layers: Sequence["Layer"],
    given: File | None,
    forge: str | None,
) -> list[tuple[Template, list["ConditionEntry"]]]:
    naming = [layer for layer in layers if layer.content.template is not None]
    if given is not None or not naming:
        return [(template, []) for template in _read(_templates(repositories, given, forge))]
    layer = naming[-1]
    return [
        (template, entry.when)
        for index, entry in enumerate(layer.content.template)
        for template in _read(_templates(repositories, _named(repositories, layer, index), forge))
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


def _templates(
    repositories: Sequence[Repository], given: File | None, forge: str | None
) -> list[File]:
    if given is None:
        return next(filter(None, (find_templates(place, forge) for place in repositories)), [])
    return (given.is_folder() and templates_in(given)) or [given]


def _read(files: list[File]) -> list[Template]:
    templates = []
    for file in files:
        try:
            template = read_template(template_text(file), file.origin)
        except LimitError as error:
            raise PolicyError(f"{file.label}: {error}") from None
        except UnreadableError as error:
            raise PolicyError(str(error)) from None
        templates.append(_in_a_forms_words(template) if is_form(file.origin) else template)
    return templates


def _in_a_forms_words(template: Template) -> Template:
    """Its roles came from directives that the maintainer never wrote."""
    sections = (
        section._replace(reason=f"the form makes it {section.directive}")
        if section.directive
        else section
        for section in template.sections
    )
    return template._replace(sections=tuple(sections))
