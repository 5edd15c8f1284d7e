"""Finds a repository's templates as each forge does."""

import posixpath
from collections.abc import Sequence
from itertools import islice

from desclint.policy.conventions import FORGEJO, FORGES, FORM_ENDINGS, GITEA, Conventions
from desclint.sources.repository import PRESET, File, Hosted, Repository

TEMPLATE_NAME = "pull_request_template"
FORGE_FOLDERS = (".github", ".gitlab", ".gitea", ".forgejo")
_TEMPLATE_ENDINGS = (".md", ".markdown", ".txt", "")


def templates_of(repository: Repository, forge: Conventions) -> list[File]:
    """Return the template that the forge fills in, followed by those that it offers on request."""
    searches = {"github": _as_github_does, "gitlab": _as_gitlab_does, "gitea": _as_gitea_does}
    return searches[forge.name](repository, forge.template_folders)


def stray_template(repository: Repository) -> tuple[Conventions, File] | None:
    """For a clone: return the first forge that finds a template there, and that template."""
    for forge in () if isinstance(repository, Hosted) else FORGES.values():
        if templates := templates_of(repository, conventions := refined(forge, repository)):
            return conventions, templates[0]
    return None


def refined(forge: Conventions, clone: Repository) -> Conventions:
    return FORGEJO if forge is GITEA and clone.kind(".forgejo") else forge


def _as_github_does(repository: Repository, folders: Sequence[str]) -> list[File]:
    found = [file for folder in folders for file in _named_as_template(repository, folder)]
    singles = [file for file in found if not file.is_folder()]
    choices = (templates_in(file) for file in found if file.is_folder())
    return singles[:1] + next(filter(None, choices), [])


def _as_gitlab_does(repository: Repository, folders: Sequence[str]) -> list[File]:
    [folder] = folders
    files = templates_in(File(repository, folder))
    # A job's token may be refused the listing, and still read a file by its name.
    guesses = (File(repository, f"{folder}/{n}.md") for n in ("Default", "default", "DEFAULT"))
    files.sort(key=lambda file: not file.path.lower().endswith("/default.md"))
    files = files or [*islice(filter(File.exists, guesses), 1)]
    return [preset, *files] if (preset := File(repository, PRESET)).exists() else files


def _as_gitea_does(repository: Repository, folders: Sequence[str]) -> list[File]:
    stems = (TEMPLATE_NAME.upper(), TEMPLATE_NAME)
    names = [stem + ending for stem in stems for ending in (".md", *FORM_ENDINGS)]
    for folder in folders:
        listing = repository.entries(folder)
        if name := next((name for name in names if listing.get(name) is False), None):
            return [File(repository, posixpath.join(folder, name))]
    return []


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
