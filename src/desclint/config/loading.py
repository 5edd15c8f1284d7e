"""Builds the policy in force from repositories' files, wherever those are kept."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from desclint.config import file_warnings
from desclint.config.policy_files import find_policies
from desclint.config.template_files import templates_in, templates_of
from desclint.errors import LimitError, PolicyError, UnreadableError
from desclint.policy.conventions import GITHUB, Conventions
from desclint.policy.default import default_layout
from desclint.policy.model import Layout, Policy, is_form
from desclint.sources.repository import File, Repository, Site
from desclint.template.building import read_template
from desclint.template.model import Template
from desclint.text.phrasing import join

if TYPE_CHECKING:
    from desclint.config.extending import Layer
    from desclint.config.forms import Form


def resolve(
    repositories: Sequence[Repository],
    policy: File | None = None,
    template: File | None = None,
    site: Site | None = None,
) -> Policy:
    """Look in each repository in turn for whichever of `policy` and `template` is not given.

    A repository on a forge is its own `site`.
    """
    site = site or cast(Site, repositories[0])
    conventions = site.conventions
    found, warnings = ([policy], []) if policy else _policies(repositories)
    if not found:
        return _with_warnings(without_policy_file(repositories, conventions, template), warnings)
    # These import pydantic and PyYAML, which take longer than a whole check without them.
    from desclint.config.extending import read_layers
    from desclint.config.overlay import build

    layers = read_layers(found[0], site)
    naming = [layer for layer in layers if layer.content.template is not None]
    if naming and template is None:
        choices = [
            (file, entry.when)
            for index, entry in enumerate(naming[-1].content.template)
            for file in _file_or_folder(_named(repositories, naming[-1], index))
        ]
    else:
        files, doubts = _templates(repositories, template, conventions)
        choices, warnings = [(file, []) for file in files], warnings + doubts
    templates, forms = _read([file for file, _ in choices])
    built = build([*zip(templates, (when for _, when in choices), strict=True)], layers)
    return _with_warnings(_with_forms(replace(built, conventions=conventions), forms), warnings)


def _policies(repositories: Sequence[Repository]) -> tuple[list[File], list[str]]:
    """Return the policy in force, if any, and warnings about the files that are passed over."""
    warnings: list[str] = []
    for repository in repositories:
        if found := find_policies(repository):
            later = (f"{f.label} is not used: {found[0].label} comes first." for f in found[1:])
            return found, [*warnings, *later]
        warnings += file_warnings.about_policies(repository)
    return [], warnings


def _with_warnings(policy: Policy, about_files: Iterable[str]) -> Policy:
    templates = (layout.template for layout in policy.layouts if layout.template.name)
    about_templates = filter(None, map(file_warnings.about_template, templates))
    return replace(policy, warnings=(*about_files, *about_templates, *policy.warnings))


def without_policy_file(
    repositories: Sequence[Repository], conventions: Conventions, template: File | None
) -> Policy:
    files, warnings = _templates(repositories, template, conventions)
    templates, forms = _read(files)
    layouts = tuple(map(Layout.of, templates)) or (default_layout(),)
    policy = Policy(
        layouts, is_default=not templates, warnings=tuple(warnings), conventions=conventions
    )
    return _with_forms(policy, forms)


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
    repositories: Sequence[Repository], given: File | None, conventions: Conventions
) -> tuple[list[File], list[str]]:
    """Return the templates where no policy names them, and the warnings about that choice."""
    own = repositories[0]
    if given is not None:
        if not given.exists() and (choices := templates_of(own, conventions)):
            paths = join([file.label for file in choices], "or")
            raise PolicyError(f"{given.label} does not exist. Give --template a path: {paths}.")
        return _file_or_folder(given), []
    if found := next(filter(None, (templates_of(at, conventions) for at in repositories)), None):
        return found, []
    # GitHub's stands in, as after a migration.
    if conventions is not GITHUB and (borrowed := templates_of(own, GITHUB)):
        return borrowed, [file_warnings.about_borrowed(borrowed[0], conventions)]
    return [], list(file_warnings.about_stray(own, conventions))


def _file_or_folder(given: File) -> list[File]:
    return (given.is_folder() and templates_in(given)) or [given]


def _read(files: list[File]) -> tuple[list[Template], list["Form"]]:
    """Return each file's template, and the forms that some of those were made of."""
    templates, forms = [], []
    for file in files:
        try:
            if is_form(file.origin):
                from desclint.config.forms import read_form  # PyYAML is slow to import.

                forms.append(read_form(file.text(), file.origin))
                templates.append(forms[-1].template)
            else:
                templates.append(read_template(file.text(), file.origin))
        except LimitError as error:
            raise PolicyError(f"{file.label}: {error}") from None
        except UnreadableError as error:
            raise PolicyError(str(error)) from None
    return templates, forms


def _with_forms(policy: Policy, forms: list["Form"]) -> Policy:
    for form in forms:
        policy = replace(policy, layouts=tuple(map(form.enforced_in, policy.layouts)))
    return policy
