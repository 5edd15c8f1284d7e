"""Which token goes to a GitLab host, as glab has it."""

import os
from collections.abc import Iterator

from desclint.forges.client import Client, Dialect
from desclint.forges.gitlab.contents import JOB_TOKEN_HEADER
from desclint.forges.gitlab.forge import GitLab
from desclint.forges.logins import Login, configuration_of, login_for, token_from, token_in
from desclint.policy.conventions import GITLAB
from desclint.sources.addresses import Address, site_in

_PUBLIC = Address("https", "gitlab.com")
_TOKEN_VARIABLES = ("GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN", "OAUTH_TOKEN")
_HEADERS = {"job": JOB_TOKEN_HEADER, "oauth": ("Authorization", "Bearer ")}
_JOB_TOKEN_LIMITS = (
    "CI_JOB_TOKEN may do little, and less on an older GitLab or in another project. "
    "Set GITLAB_TOKEN to an access token."
)


def connect(address: Address) -> GitLab:
    login = login_at(address)
    folder = "" if address.scheme == "ssh" else login.site.path
    return GitLab(client_for(login), address.path.removeprefix(f"{folder}/"))


def login_at(address: Address) -> Login:
    login = login_for(address, logins()) or Login(address._replace(path=""))
    if login.token or login.kind not in ("oauth", "stored"):
        return login
    # glab knows the host, and keeps its token in the keyring.
    command = ("glab", "config", "get", "token", "--host", login.site.host)
    quiet = {"GLAB_CHECK_UPDATE": "false", "GLAB_SEND_TELEMETRY": "false"}
    return login._replace(token=token_from(*command, **quiet))


def client_for(login: Login, api: str | None = None) -> Client:
    host = "" if login.site == _PUBLIC else f" with GITLAB_HOST={login.site.url}"
    dialect = Dialect(
        "GitLab",
        how_to_log_in=f"Set GITLAB_TOKEN{host}, or run `glab auth login`.",
        token_header=_HEADERS.get(login.kind, ("PRIVATE-TOKEN", "")),
        token_limits=_JOB_TOKEN_LIMITS if login.kind == "job" else "",
        token_name=f"The token in {login.variable}" if login.variable else "glab's token",
    )
    return Client(api or f"{login.site.url}/api/v4", login.token, dialect)


def logins() -> Iterator[Login]:
    """The token in the environment is for one host: the one named, or else the default."""
    settings = configuration_of("glab-cli", os.environ.get("GLAB_CONFIG_DIR"))
    hosts = settings.get("hosts")
    stored = {
        host: _stored_login(host, entry)
        for host, entry in (hosts.items() if isinstance(hosts, dict) else ())
        if isinstance(entry, dict)
    }
    default = stored.get(str(settings.get("host")), Login(_PUBLIC))
    site = _root(site_in(*GITLAB.host_variables) or default.site)
    if variable := next(filter(token_in, _TOKEN_VARIABLES), None):
        yield Login(site, token_in(variable), variable=variable)
    yield from (login for login in stored.values() if login.serves(site))
    yield Login(site)
    yield from stored.values()
    if api := site_in("CI_API_V4_URL"):
        yield Login(_root(api), token_in("CI_JOB_TOKEN"), "job")


def _stored_login(host: str, entry: dict[str, str]) -> Login:
    site = Address(entry.get("api_protocol") or "https", host, entry.get("subfolder", ""))
    kind = "oauth" if entry.get("is_oauth2") == "true" else "stored"
    return Login(site, entry.get("token"), kind, entry.get("ssh_host", ""))


def _root(address: Address) -> Address:
    return address._replace(path=address.path.removesuffix("api/v4").rstrip("/"))
