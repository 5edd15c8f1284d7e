"""Which forge a repository follows, and so which templates are its own."""

from collections.abc import Sequence

from desclint.config.template_files import FORGE_FOLDERS, templates_of
from desclint.errors import UnreadableError
from desclint.policy.conventions import FORGEJO, FORGES, GITEA, GITHUB, Conventions, overruled
from desclint.policy.model import is_form
from desclint.sources.files import Folder
from desclint.sources.repository import File, Hosted, Repository


def conventions_of(repositories: Sequence[Repository], forge: str | None = None) -> Conventions:
    """Go by the forge that is named, or else by the one whose template is found."""
    repository = repositories[0]
    if isinstance(repository, Hosted):
        return repository.conventions
    stray = stray_template(repository)
    by_template, by_remote = stray[0] if stray else GITHUB, None
    if forge or by_template is not GITHUB or not _is_plainly_githubs(repository):
        from desclint.sources.remotes import forge_of_clone  # Running git slows a plain check.

        by_remote = forge_of_clone(repository.origin("").path)
    return _refined(overruled(by_remote, forge) or by_template, repository)


def find_templates(repository: Repository, forge: str | None = None) -> list[File]:
    return templates_of(repository, conventions_of([repository], forge))


def stray_template(repository: Repository) -> tuple[Conventions, File] | None:
    """For a clone: return the first forge that finds a template there, and that template."""
    for forge in FORGES.values() if isinstance(repository, Folder) else ():
        conventions = _refined(forge, repository)
        if templates := templates_of(repository, conventions):
            return conventions, templates[0]
    return None


def template_text(file: File) -> str:
    """Return a template as Markdown."""
    if not is_form(file.origin):
        return file.text()
    from desclint.config.forms import as_markdown  # PyYAML takes longer than a whole check.

    return as_markdown(file.text(), file.label)


def _is_plainly_githubs(clone: Repository) -> bool:
    """If nothing here hints at another forge, git need not be asked."""
    try:
        settings = clone.read(".git/config", 100_000)
    except UnreadableError:
        return clone.kind(".git") is None
    has_other_urls = settings.count(b"url") != settings.count(b"github.com")
    return not has_other_urls and not any(map(clone.kind, FORGE_FOLDERS[1:]))


def _refined(forge: Conventions, clone: Repository) -> Conventions:
    return FORGEJO if forge is GITEA and clone.kind(".forgejo") else forge
