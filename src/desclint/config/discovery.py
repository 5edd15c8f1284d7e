"""Where a repository keeps its templates and its policy, and where the bundled policies are."""

import os
import posixpath
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from desclint.document.origin import Origin
from desclint.errors import PolicyError
from desclint.policy.conventions import (
    BASE_REMOTES,
    FORGEJO,
    FORGES,
    FORM_ENDINGS,
    GITEA,
    GITHUB,
    Conventions,
)
from desclint.policy.model import is_form
from desclint.sources.files import Folder
from desclint.sources.repository import File, Hosted, Repository
from desclint.text.phrasing import did_you_mean, join, quote

TEMPLATE_NAME = "pull_request_template"
POLICY_FOLDERS = ("", ".github")
FORGE_FOLDERS = (".github", ".gitlab", ".gitea", ".forgejo")
POLICY_NAMES = (".desclint.yaml", ".desclint.yml")
_TEMPLATE_ENDINGS = (".md", ".markdown", ".txt", "")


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


def find_templates(repository: Repository, forge: str | None = None) -> list[File]:
    """Return the template that the forge fills in, followed by those that it offers on request."""
    named = _named_forge(repository, forge)
    return _search(repository, [named] if named else FORGES.values())[1]


def conventions_of(repositories: Sequence[Repository], forge: str | None = None) -> Conventions:
    """Go by the forge that is named, or else by the one whose template is found."""
    found = (
        _named_forge(repository, forge) or _search(repository, FORGES.values())[0]
        for repository in repositories
    )
    return next(filter(None, found), GITHUB)


def borrowed_templates(repository: Repository, conventions: Conventions) -> list[File]:
    """Return what stands in where the forge has no template: GitHub's, as after a migration."""
    return [] if conventions is GITHUB else _search(repository, [GITHUB])[1]


def stray_template(repository: Repository) -> tuple[Conventions, File] | None:
    """For a clone whose own forge finds no template: return another forge that does, and that."""
    if not isinstance(repository, Folder):
        return None
    conventions, templates = _search(repository, FORGES.values())
    return (conventions, templates[0]) if conventions else None


def template_text(file: File) -> str:
    """Return a template as Markdown."""
    if not is_form(file.origin):
        return file.text()
    from desclint.config.forms import as_markdown  # PyYAML takes longer than a whole check.

    return as_markdown(file.text(), file.label)


def _search(
    repository: Repository, forges: Iterable[Conventions]
) -> tuple[Conventions | None, list[File]]:
    for conventions in forges:
        if conventions is GITEA and isinstance(repository, Folder) and repository.kind(".forgejo"):
            conventions = FORGEJO
        if templates := _SEARCHES[conventions.name](repository, conventions.template_folders):
            return conventions, templates
    return None, []


def _named_forge(repository: Repository, forge: str | None) -> Conventions | None:
    if isinstance(repository, Hosted):
        return repository.conventions
    of_clone = _forge_of_clone(repository.root) if isinstance(repository, Folder) else None
    return FORGES[forge] if forge and not (of_clone and of_clone.name == forge) else of_clone


def _forge_of_clone(root: Path) -> Conventions | None:
    """Read git's configuration directly, because running git would slow every local check."""
    urls: dict[str, str] = {}
    section = ""
    for line in map(str.strip, _git_configuration(root).splitlines()):
        key, _, value = line.partition("=")
        if line.startswith("["):
            section = line
        elif section.startswith('[remote "') and key.strip() == "url" and ":" in value:
            urls.setdefault(section.split('"')[1], value.strip(' "'))
    url = next((urls[name] for name in (*BASE_REMOTES, *urls) if name in urls), None)
    if url is None or url.startswith(("https://github.com/", "git@github.com:")):
        return GITHUB if url else None
    from desclint.sources.addresses import forge_at, parse_address  # Most checks do without.

    address = parse_address(url)
    return forge_at(address) if address else None


def _git_configuration(root: Path) -> str:
    folder = root / ".git"
    try:
        if folder.is_file():  # A linked work tree, or a submodule.
            folder = root / os.fsdecode(folder.read_bytes()).removeprefix("gitdir:").strip()
            folder = folder.parents[1] if (folder / "commondir").exists() else folder
        return (folder / "config").read_bytes().decode(errors="replace")
    except (OSError, ValueError):
        return ""


def _as_github_does(repository: Repository, folders: Sequence[str]) -> list[File]:
    found = [file for folder in folders for file in _named_as_template(repository, folder)]
    singles = [file for file in found if not file.is_folder()]
    choices = (templates_in(file) for file in found if file.is_folder())
    return singles[:1] + next(filter(None, choices), [])


def _as_gitlab_does(repository: Repository, folders: Sequence[str]) -> list[File]:
    [folder] = folders
    files = templates_in(File(repository, folder))
    if not isinstance(repository, Hosted):
        return _default_first(files)
    # A job's token may be refused the listing, and still read a file by its name.
    guesses = (File(repository, f"{folder}/{n}.md") for n in ("Default", "default", "DEFAULT"))
    files = _default_first(files) or [*islice(filter(File.exists, guesses), 1)]
    preset = repository.preset_template()
    return [preset, *files] if preset else files


def _default_first(files: list[File]) -> list[File]:
    return sorted(files, key=lambda file: not file.path.lower().endswith("/default.md"))


def _as_gitea_does(repository: Repository, folders: Sequence[str]) -> list[File]:
    stems = (TEMPLATE_NAME.upper(), TEMPLATE_NAME)
    names = [stem + ending for stem in stems for ending in (".md", *FORM_ENDINGS)]
    for folder in folders:
        listing = repository.entries(folder)
        if name := next((name for name in names if listing.get(name) is False), None):
            return [File(repository, posixpath.join(folder, name))]
    return []


_SEARCHES = {"github": _as_github_does, "gitlab": _as_gitlab_does, "gitea": _as_gitea_does}


def _named_as_template(repository: Repository, folder: str) -> list[File]:
    listed = sorted(repository.entries(folder))
    names = sorted(filter(is_template_name, listed), key=_preference)
    # A listing can be cut short, so the two usual spellings are also asked for by name.
    names = names or [f"{TEMPLATE_NAME.upper()}.md", f"{TEMPLATE_NAME}.md"]
    files = (File(repository, posixpath.join(folder, name)) for name in names)
    return [file for file in files if file.exists()]


def is_template_name(name: str) -> bool:
    """Like the GitHub CLI, take - for _, any letter case, and any extension or none."""
    return name.lower().replace("-", "_").partition(".")[0] == TEMPLATE_NAME


def _preference(name: str) -> tuple[int, bool]:
    """The usual endings go first, so that a stray `.md.bak` or `.zh.md` never wins."""
    endings = [*_TEMPLATE_ENDINGS, name.lower()[len(TEMPLATE_NAME) :]]
    return endings.index(endings[-1]), "-" in name


def templates_in(folder: File) -> list[File]:
    return [
        File(folder.repository, posixpath.join(folder.path, name))
        for name, is_folder in sorted(folder.repository.entries(folder.path).items())
        if name.lower().endswith(".md") and name.lower() != "readme.md" and not is_folder
    ]
