"""The policy in force on this machine's file system."""

import os
from pathlib import Path

from desclint.config.loading import Reach, resolve
from desclint.config.policy_files import POLICY_NAMES, bundled, existing_policy
from desclint.config.template_files import FORGE_FOLDERS, is_template_name
from desclint.errors import UnreadableError
from desclint.policy.model import Policy
from desclint.sources.files import Folder
from desclint.sources.repository import File

AnyPath = str | os.PathLike[str]


def discover(
    folder: AnyPath = ".",
    policy: str | None = None,
    template: str | None = None,
    forge: str | None = None,
    reach: Reach | None = None,
) -> Policy:
    if not Path(folder).is_dir():
        raise UnreadableError(f"{os.fspath(folder)} is not a folder.")
    return resolve(
        [repository_of(folder)], policy_file(policy), template_file(template), forge, reach
    )


def load_file(path: AnyPath, forge: str | None = None, reach: Reach | None = None) -> Policy:
    name = os.fspath(path)
    repository = repository_of("." if bundled(name) else Path(name).parent)
    return resolve([repository], policy_file(name), None, forge, reach)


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
