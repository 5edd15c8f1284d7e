"""The names that each of a template's sections goes by."""

from desclint.description.likeness import BROAD
from desclint.template.model import Template
from desclint.template.topics import Name


def names_by_section(template: Template) -> list[list[Name]]:
    """An asked section whose title has no topic also goes by what its prompt plainly asks."""
    everyones = [
        [template.name_of(title) for title in (section.title, *section.aliases)]
        for section in template.sections
    ]
    spoken_for = BROAD.union(*(names[0].topics for names in everyones))
    for section, names in zip(template.sections, everyones, strict=True):
        if section.is_asked and section.prompt and not names[0].topics:
            asked = tuple(
                subject
                for subject in template.name_of(section.prompt).subjects
                if subject.topic and not subject.unknown and subject.topic not in spoken_for
            )
            names += [names[0]._replace(subjects=asked)] if asked else []
    return everyones
