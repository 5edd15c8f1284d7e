"""Where a repository keeps its templates and its policy, and where the bundled policies are."""

import posixpath
from pathlib import Path

from desclint.errors import PolicyError
from desclint.sources.files import Folder
from desclint.sources.repository import File, Repository
from desclint.wording import did_you_mean, join, quote

TEMPLATE_FOLDERS = (".github", "", "docs")
TEMPLATE_NAME = "pull_request_template"
POLICY_FOLDERS = ("", ".github")
POLICY_NAMES = (".desclint.yaml", ".desclint.yml")
_TEMPLATE_ENDINGS = (".md", ".markdown", ".txt", "")


class _Bundle(Folder):
    def label(self, path: str) -> str:
        return f"{path.removesuffix('.yaml')} (bundled)"


def _bundle() -> Folder:
    package = Path(__file__).parents[1]
    # A wheel has the policies inside the package; a checkout has them at its root.
    installed = package / "policies"
    return _Bundle(installed if installed.is_dir() else package.parents[1] / "policies")


def bundled_names() -> list[str]:
    return sorted(name[:-5] for name in _bundle().entries("") if name.endswith(".yaml"))


def bundled(name: str) -> File | None:
    return File(_bundle(), f"{name}.yaml") if name in bundled_names() else None


def existing_policy(file: File, name: str) -> File:
    """Return the bundled policy called `name`, or else `file`, which `name` is the path of."""
    if found := bundled(name) or (file.exists() and file):
        return found
    if "." in name or "/" in name:
        raise PolicyError(f"the policy {file.label} does not exist.")
    names = bundled_names()
    raise PolicyError(
        f"{quote(name)} is neither a file nor a bundled policy.{did_you_mean(name, names)} "
        f"The bundled policies are {join(names)}."
    )


def find_policies(repository: Repository) -> list[File]:
    """Return the repository's policy files. The first is the one in force."""
    return [
        File(repository, posixpath.join(folder, name))
        for folder in POLICY_FOLDERS
        for name in POLICY_NAMES
        if name in repository.entries(folder)
    ]


def find_templates(repository: Repository) -> list[File]:
    """Return the template that GitHub fills in, followed by those that it offers on request."""
    singles: list[File] = []
    folders: list[File] = []
    for folder in TEMPLATE_FOLDERS:
        entries = repository.entries(folder)
        for ending in _TEMPLATE_ENDINGS:
            for name in sorted(n for n in entries if n.lower() == TEMPLATE_NAME + ending):
                file = File(repository, posixpath.join(folder, name))
                (folders if entries[name] else singles).append(file)
    return singles[:1] + next(filter(None, map(templates_in, folders)), [])


def templates_in(folder: File) -> list[File]:
    return [
        File(folder.repository, posixpath.join(folder.path, name))
        for name, is_folder in sorted(folder.repository.entries(folder.path).items())
        if name.lower().endswith(".md") and name.lower() != "readme.md" and not is_folder
    ]
