"""Finds out which forge runs on a host whose name does not say."""

from desclint.errors import ForgeError
from desclint.forges.client import Client, Dialect
from desclint.forges.gitea import connecting as gitea
from desclint.forges.gitlab import connecting as gitlab
from desclint.forges.pulls import field
from desclint.policy.conventions import GITEA, GITHUB, GITLAB, Conventions
from desclint.sources.addresses import Address


def forge_answering_at(address: Address) -> Conventions:
    """Go by the logins of tea and glab, or else ask the host for its version, with no token."""
    for forge, logins in ((GITEA, gitea.logins), (GITLAB, gitlab.logins)):
        if any(login.serves(address) for login in logins()):
            return forge
    client = Client(address._replace(path="api").url, None, Dialect(address.host), attempts=1)
    # Each is known by its answer, or by its own words for a visitor who is not signed in.
    for forge, path, refusal in ((GITEA, "v1", "Only signed in"), (GITLAB, "v4", "401 Unauth")):
        try:
            if field(client.request("GET", f"/{path}/version"), "version"):
                return forge
        except ForgeError as error:
            if error.said.startswith(refusal):
                return forge
    return GITHUB
