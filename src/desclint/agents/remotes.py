"""Whether a repository that a call names is the one checked out in a folder."""

from desclint.sources.addresses import parse_address
from desclint.sources.remotes import remotes_of


def is_remote_of(folder: str, repository: str) -> bool:
    """`repository` is OWNER/NAME, with or without a host, or a URL."""
    url = parse_address(repository) if "://" in repository or "@" in repository else None
    wanted = f"{url.hostname}/{url.path}" if url else repository.strip("/").removesuffix(".git")
    return any(
        wanted.lower().removeprefix("www.") == f"{host}{remote.path}".lower().removeprefix("www.")
        for _, remote in remotes_of(folder)
        for host in ("", f"{remote.hostname}/", f"{remote.host}/")
    )
