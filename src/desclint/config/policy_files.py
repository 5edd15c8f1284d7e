"""Where a repository keeps its policy, and where the bundled policies are."""

import posixpath
from pathlib import Path

from desclint.document.origin import Origin
from desclint.errors import PolicyError
from desclint.sources.files import Folder
from desclint.sources.repository import File, Repository
from desclint.text.phrasing import did_you_mean, join, quote

POLICY_FOLDERS = ("", ".github")
POLICY_NAMES = (".desclint.yaml", ".desclint.yml")


class _Bundle(Folder):
    def label(self, path: str) -> str:
        return f"{path.removesuffix('.yaml')} (bundled)"

    def origin(self, path: str) -> Origin:
        return super().origin(path)._replace(is_bundled=True)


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
    """Return `file`, which a user called `name`, or explain why there is no such policy."""
    if file.exists():
        return file
    if "." in name or "/" in name:
        raise PolicyError(f"the policy {file.label} does not exist.")
    names = bundled_names()
    raise PolicyError(
        f"{quote(name)} is neither a file nor a bundled policy.{did_you_mean(name, names)} "
        f"The bundled policies are {join(names)}."
    )


def find_policies(repository: Repository) -> list[File]:
    """Return the repository's policy files. The first is the one in force."""
    paths = (posixpath.join(folder, name) for folder in POLICY_FOLDERS for name in POLICY_NAMES)
    return [file for file in (File(repository, path) for path in paths) if file.exists()]
