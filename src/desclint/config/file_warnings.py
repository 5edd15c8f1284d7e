"""Warns of files that a maintainer may believe to be in force, or shown to authors."""

import posixpath
import re
from collections.abc import Iterator

from desclint.config.policy_files import POLICY_FOLDERS, POLICY_NAMES
from desclint.config.template_files import FORGE_FOLDERS, stray_template
from desclint.policy.conventions import Conventions
from desclint.policy.model import is_form
from desclint.sources.repository import File, Hosted, Repository
from desclint.template.model import Template
from desclint.text.escaping import UNDECODABLE

_LIKE_A_POLICY = r"(?i)\.desclint(?:rc)?(?:[.\s].*)?|desclint\.ya?ml.*"


def about_policies(repository: Repository) -> Iterator[str]:
    """For a repository in which no policy was found."""
    for folder in POLICY_FOLDERS:
        # A GitLab job's token may not list the root, so the likeliest slips are asked for by name.
        likely = [] if folder else [name[1:] for name in POLICY_NAMES]
        for name in sorted({*repository.entries(folder), *likely}):
            file = File(repository, posixpath.join(folder, name))
            if re.fullmatch(_LIKE_A_POLICY, name) and repository.kind(file.path) is False:
                yield f"{file.label} is not read: its name must be exactly {POLICY_NAMES[0]}."
    folders = [folder for folder in FORGE_FOLDERS if folder not in POLICY_FOLDERS]
    if isinstance(repository, Hosted):  # Each look can be a request.
        own = {folder.partition("/")[0] for folder in repository.conventions.template_folders}
        folders = [folder for folder in folders if folder in own]
    misplaced = (File(repository, f"{at}/{name}") for at in folders for name in POLICY_NAMES)
    for file in filter(File.exists, misplaced):
        yield f"{file.label} is not read: move it to the repository's root."


def about_template(template: Template) -> str | None:
    if not template.text.strip() and not template.sections:
        return f"the template {template.name} is empty, so only an empty description fails."
    titles = "".join(section.title for section in template.sections)
    if not titles.isascii() and re.search(UNDECODABLE, titles):
        return (
            f"the template {template.name} has headings with bytes that are not UTF-8, so they may "
            "be misread. Save it as UTF-8."
        )
    return None


def about_borrowed(file: File, forge: Conventions) -> str:
    return (
        f"{file.label} is used, but {forge.title} will not show it to authors. Move it to "
        f"{File(file.repository, forge.new_template).label}, or name it with `template:` in the "
        "policy."
    )


def about_stray(repository: Repository, forge: Conventions) -> Iterator[str]:
    if stray := stray_template(repository):
        other, file = stray
        cure = "Rewrite it in Markdown as" if is_form(file.origin) else "Move it to"
        yield (
            f"{file.label} is not used, because {forge.title} does not read it. {cure} "
            f"{File(repository, forge.new_template).label}, or name it with `template:` in the "
            f"policy. If this project's {other.noun}s are on {other.title}, add --forge "
            f"{other.name}."
        )
