"""Lays policy files over templates."""

from collections.abc import Sequence

from desclint.config import settings
from desclint.config.extending import Layer
from desclint.config.layout_builder import LayoutBuilder
from desclint.config.pitfalls import pitfalls
from desclint.config.placing import suggestion
from desclint.config.schema import ConditionEntry, PolicyFile
from desclint.errors import PolicyError
from desclint.policy.default import default_layout
from desclint.policy.model import Layout, Policy, is_form
from desclint.template import titles
from desclint.template.building import read_template
from desclint.template.model import Template
from desclint.template.outline import MAX_SECTIONS
from desclint.text import words
from desclint.text.phrasing import quote


def build(
    choices: Sequence[tuple[Template, Sequence[ConditionEntry]]], layers: Sequence[Layer]
) -> Policy:
    """`choices` are the templates, each with the conditions under which it must be used."""
    files = [layer.content for layer in layers]
    builders = [
        LayoutBuilder(Layout.of(_with_named_lines(template, files)), settings.conditions(when))
        for template, when in choices
    ]
    templates = [builder.template for builder in builders]
    is_default = not templates and not _stands_alone(files)
    if all(builder.when for builder in builders):
        # Questions need sections to land on, whichever others the policy names.
        has_both = any(f.questions for f in files) and any(f.sections for f in files)
        has_defaults = is_default or (has_both and not templates)
        builders.append(
            LayoutBuilder(default_layout() if has_defaults else Layout.of(Template(None)))
        )
    warnings = [text for layer in layers for text in _place_sections(layer, builders)]
    require = settings.last(files, "require", "core")
    layouts = tuple(builder.finish(require, layers) for builder in builders)
    warnings += [text for layer in layers for text in pitfalls(layer, templates)]
    warnings += [text for builder in builders for text in builder.warnings()]
    return Policy(
        layouts=layouts,
        headings=settings.last(files, "headings", "flexible"),
        title=settings.title(files),
        forbid=tuple(phrase for file in files for phrase in file.forbid),
        skip=settings.skip(files),
        ignore=settings.ignore(files),
        levels=tuple(pair for file in files for pair in file.rules.items()),
        origins=tuple(layer.file.origin for layer in layers),
        is_default=is_default,
        warnings=tuple(dict.fromkeys(warnings)),
        description=settings.description(layers),
        message=settings.last(files, "message", None),
        require=require,
        mode=settings.last(files, "mode", "block"),
        max_extra_sections=settings.last(files, "max_extra_sections", None),
    )


def _with_named_lines(template: Template, files: list[PolicyFile]) -> Template:
    """A plain line, such as "This change" above a list, is a title once a policy names it."""
    named = {titles.key(title) for file in files for title in file.sections}
    named &= {"".join(words.letters_only(line)) for line in template.boilerplate.lines}
    named -= {titles.key(section.title) for section in template.sections}
    if not named or is_form(template.origin):
        return template
    return read_template(template.text, template.origin, named)._replace(margin=template.margin)


def _stands_alone(files: list[PolicyFile]) -> bool:
    """Does the policy say what it wants in place of a template?"""
    refuses_template = any(file.template == [] for file in files)
    return any(file.sections or (refuses_template and file.description) for file in files)


def _place_sections(layer: Layer, builders: list[LayoutBuilder]) -> list[str]:
    """Return a warning about each entry that is left out."""
    entries, warnings = layer.content.sections, []
    _check_titles(layer)
    placings = [builder.place(entries) for builder in builders]
    for title, entry in entries.items():
        # An entry is for the templates that have its section; if none has, it is for all.
        is_new = not any(title in placed for placed in placings)
        origin = layer.where("sections", title)
        # A shared policy may correct one template's guess, and must add nothing to the others.
        has_template = any(builder.template.name for builder in builders)
        if is_new and has_template and entry.model_fields_set == {"question"}:
            known = [section.name for each in builders for section in each.template.sections]
            warnings.append(
                f"{origin}: the section {quote(title)} is not in the template, so its `question` "
                f"has no effect.{suggestion(title, known)}"
            )
            continue
        for builder, placed in zip(builders, placings, strict=True):
            for index in [builder.add(title)] if is_new else placed.get(title, []):
                builder.name(index, title, entry, origin)
    return warnings


def _check_titles(layer: Layer) -> None:
    if len(layer.content.sections) > MAX_SECTIONS:
        origin = layer.where("sections")
        raise PolicyError(f"{origin}: there are too many sections (the limit is {MAX_SECTIONS}).")
    seen: dict[str, str] = {}
    for title in layer.content.sections:
        where = f"{layer.where('sections', title)}: sections: {quote(title)}"
        key = titles.key(title)
        if not key or len(title) > titles.MAX_LENGTH:
            raise PolicyError(
                f"{where} must have words, and {titles.MAX_LENGTH} characters at most."
            )
        if seen.setdefault(key, title) != title:
            raise PolicyError(f"{where} is a duplicate of {quote(seen[key])}. Keep one.")
