"""Lays policy files over templates."""

import re
from collections.abc import Callable, Iterator, Sequence

from desclint.config import settings
from desclint.config.extending import Layer
from desclint.config.pitfalls import pitfalls
from desclint.config.schema import ConditionEntry, PolicyFile, SectionEntry
from desclint.config.synonyms import meaning_of
from desclint.document.origin import Origin
from desclint.errors import PolicyError
from desclint.policy.default import default_layout
from desclint.policy.model import (
    Conditions,
    Layout,
    Policy,
    Requirement,
    is_form,
)
from desclint.template import tiers, titles
from desclint.template.building import read_template
from desclint.template.model import Require, Role, Section, Template
from desclint.template.outline import MAX_SECTIONS
from desclint.template.questions import question_in
from desclint.text import words
from desclint.text.phrasing import did_you_mean, quote

_ROLES: dict[object, Role] = {True: "required", "expected": "expected", False: "optional"}


def build(
    choices: Sequence[tuple[Template, Sequence[ConditionEntry]]], layers: Sequence[Layer]
) -> Policy:
    """`choices` are the templates, each with the conditions under which it must be used."""
    files = [layer.content for layer in layers]
    choices = [(_with_named_lines(template, files), when) for template, when in choices]
    templates = [template for template, _ in choices]
    is_default = not templates and not _stands_alone(files)
    require: Require = next((file.require for file in reversed(files) if file.require), "core")
    drafts = [_Draft(Layout.of(each), require, settings.conditions(when)) for each, when in choices]
    if all(draft.when for draft in drafts):
        drafts.append(
            _Draft(default_layout() if is_default else Layout.of(Template(None)), require)
        )
    for layer in layers:
        _apply(layer, drafts)
    warnings = [text for layer in layers for text in pitfalls(layer, templates)]
    warnings += [text for draft in drafts for text in draft.warnings()]
    return Policy(
        layouts=tuple(draft.finish() for draft in drafts),
        headings=next((file.headings for file in reversed(files) if file.headings), "flexible"),
        title=settings.title(files),
        forbid=tuple(phrase for file in files for phrase in file.forbid),
        skip=settings.skip(files),
        ignore=settings.ignore(files),
        levels=tuple(pair for file in files for pair in file.rules.items()),
        origins=tuple(layer.file.origin for layer in layers),
        is_default=is_default,
        require=require,
        warnings=tuple(dict.fromkeys(warnings)),
        description=settings.description(layers),
        message=next((file.message for file in reversed(files) if file.message), None),
    )


def _with_named_lines(template: Template, files: list[PolicyFile]) -> Template:
    """A plain line, such as "This change" above a list, is a title once a policy names it."""
    named = {titles.key(title) for file in files for title in file.sections}
    named &= {"".join(words.letters_only(line)) for line in template.boilerplate.lines}
    named -= {titles.key(section.title) for section in template.sections}
    if not named or is_form(template.origin):
        return template
    return read_template(template.text, template.origin, named)


def _stands_alone(files: list[PolicyFile]) -> bool:
    """Does the policy say what it wants in place of a template?"""
    refuses_template = any(file.template == [] for file in files)
    return any(file.sections or (refuses_template and file.description) for file in files)


class _Draft:
    """One template's sections, while policy entries are applied to them."""

    def __init__(self, layout: Layout, require: Require, when: Conditions = ()) -> None:
        self.template = layout.template
        self.when = when
        self.sections = [tiers.at_level(section, require) for section in self.template.sections]
        self.requirements = [
            asked._replace(required=section.role == "required", expected=section.role == "expected")
            for section, asked in zip(self.sections, layout.requirements, strict=True)
        ]

    def pair(self, entries: dict[str, SectionEntry]) -> dict[str, list[int]]:
        """Find the sections that each entry names. A stronger likeness claims a section first."""
        pairs: dict[str, list[int]] = {}
        taken: set[int] = set()
        for form, with_aliases in _LIKENESSES:
            forms = [_forms(form, s.title, s.aliases, with_aliases) for s in self.sections]
            for title, entry in entries.items():
                wanted = _forms(form, title, entry.aliases, with_aliases)
                alike = [i for i, known in enumerate(forms) if wanted & known and i not in taken]
                if alike and title not in pairs:
                    pairs[title] = alike[:1] if with_aliases else alike
                    taken.update(pairs[title])
        return pairs

    def add(self, title: str) -> int:
        title = title.lstrip("# ") or title
        section = Section(len(self.sections), title, "required", "", f"## {title}")
        self.sections.append(section._replace(question=question_in(self.template.name_of(title))))
        self.requirements.append(Requirement(True))
        return len(self.sections) - 1

    def change(self, index: int, title: str, entry: SectionEntry, origin: Origin) -> None:
        section = self.sections[index]
        role = _ROLES[entry.required]
        if entry.severity == "off":
            requirement, role, verb = Requirement(False, origin=origin), "info", "turns it off"
        else:
            requirement = settings.with_options(self.requirements[index], entry, origin)
            verb = f"makes it {role}"
            role = "checklist" if requirement.boxes else role
        aliases = [*section.aliases, *entry.aliases]
        if titles.key(title) != titles.key(section.title):
            aliases.append(title)
        self.requirements[index] = requirement
        self.sections[index] = section._replace(
            role=role, tier=None, reason=f"the policy {verb}", aliases=tuple(dict.fromkeys(aliases))
        )

    def finish(self) -> Layout:
        template = self.template._replace(sections=tuple(self.sections))
        if template.summary_id is not None and "summary" not in (s.question for s in self.sections):
            summary = self.sections[template.summary_id]
            self.sections[summary.id] = summary._replace(question="summary")
            return self.finish()
        return Layout.of(template, tuple(self.requirements))._replace(when=self.when)

    def warnings(self) -> Iterator[str]:
        known = [section.name for section in self.template.sections]
        for section, requirement in zip(self.sections, self.requirements, strict=True):
            role = _ROLES["expected" if requirement.expected else requirement.required]
            if section.directive not in (None, role) and requirement.origin:
                mark = f"<!-- desclint: {section.directive} --> under"
                if is_form(self.template.origin):
                    mark = f"the {section.directive} field"
                yield (
                    f"{requirement.origin}: this entry overrules {mark} {quote(section.name)} in "
                    "the template. Change or remove one of the two."
                )
            # Turning off an inherited section is the remedy, so that alone is no cause to warn.
            is_remedy = section.role == "info" and not did_you_mean(section.name, known)
            if self.template.name and section.line is None and not is_remedy:
                yield (
                    f"{requirement.origin}: the section {quote(section.name)} is not in the "
                    f"template, so contributors will not see it."
                    f"{_suggestion(section.name, known)} Add it there, or set it to off."
                )


def _suggestion(name: str, known: Sequence[str]) -> str:
    """A name may be a slip for only part of a title, as "Tset" is in "How was it tested?"."""
    if (whole := did_you_mean(name, known)) or len(name) < 4:
        return whole
    for title in known:
        parts = (title[word.start() :][: len(name)] for word in re.finditer(r"\w{4,}", title))
        if did_you_mean(name, (part for part in parts if part[0].lower() == name[0].lower())):
            return f" Did you mean {quote(title)}?"
    return ""


_LIKENESSES: tuple[tuple[Callable[[str], str], bool], ...] = (
    (titles.key, False),
    (titles.loose_key, False),
    (titles.loose_key, True),
    (meaning_of, True),
)


def _forms(
    form: Callable[[str], str], title: str, aliases: Sequence[str], with_aliases: bool
) -> set[str]:
    return set(map(form, (title, *aliases) if with_aliases else (title,))) - {""}


def _apply(layer: Layer, drafts: list[_Draft]) -> None:
    entries = layer.content.sections
    _check_titles(layer)
    pairs = [draft.pair(entries) for draft in drafts]
    for title, entry in entries.items():
        # An entry is for the templates that have its section; if none has, it is for all.
        is_new = not any(title in found for found in pairs)
        for draft, found in zip(drafts, pairs, strict=True):
            for index in [draft.add(title)] if is_new else found.get(title, []):
                draft.change(index, title, entry, layer.where("sections", title))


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
