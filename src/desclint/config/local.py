"""The repository that holds a folder, and the files that a user names."""

import os
from pathlib import Path

from desclint.config.policy_files import POLICY_NAMES, bundled, existing_policy
from desclint.config.template_files import FORGE_FOLDERS, is_template_name
from desclint.errors import UnreadableError
from desclint.sources.files import Folder
from desclint.sources.repository import File

AnyPath = str | os.PathLike[str]


def policy_file(name: str | None) -> File | None:
    return None if name is None else bundled(name) or existing_policy(_file(name), name)


def template_file(path: str | None) -> File | None:
    return None if path is None else _file(path)


def repository_of(folder: AnyPath) -> Folder:
    """Return the git work tree that holds `folder`, or else what looks most like its project."""
    start = Path(folder).resolve()
    ancestors = (start, *start.parents)
    root = next((path for path in ancestors if os.path.lexists(path / ".git")), None)
    if root is None:
        root = next(filter(_looks_like_project, ancestors), start)
    return Folder(root)


def _looks_like_project(path: Path) -> bool:
    if path.name in FORGE_FOLDERS:
        return False
    try:
        names = {name.lower() for name in Folder(path).entries("")}
    except UnreadableError:
        return False
    has_template = any(is_template_name(name) and name.endswith(".md") for name in names)
    return has_template or not names.isdisjoint((*FORGE_FOLDERS, *POLICY_NAMES))


def _file(name: str) -> File:
    path = Path(name).parent.resolve() / Path(name).name
    repository = repository_of(path.parent)
    return File(repository, path.relative_to(repository.root).as_posix())
