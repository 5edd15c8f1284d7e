"""Chooses the forge. Nothing outside this package names one.

Each is imported on use, because urllib alone takes longer to import than a local check to run.
"""

from desclint.forges.protocol import Forge, Run


def pull_request_named(reference: str) -> tuple[Forge, int]:
    """`reference` is a URL, OWNER/NAME#N, a number, or empty for the current branch's."""
    from desclint.forges.github.locating import locate_pull_request

    return locate_pull_request(reference)


def project_named(name: str) -> Forge:
    from desclint.forges.github.locating import locate_repository

    return locate_repository(name)


def current_run() -> Run | None:
    """Return the pull request of this CI job, or None in a merge queue."""
    from desclint.forges.github import runner

    return runner.current_run()
