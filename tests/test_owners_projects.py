"""An owner's projects, and reading many of them at once."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone

import pytest
from helpers import GOOD, TEMPLATE
from real_gitea import RealGitea

from desclint import DesclintError
from desclint.config.loading import resolve
from desclint.errors import RateLimitError
from desclint.forges.choosing import connector, project_named, projects_of

pytestmark = pytest.mark.usefixtures("repo")


def test_the_active_repositories_of_a_github_owner(github):
    inactive = [{"archived": True}, {"disabled": True}, {"fork": True}, {"mirror_url": "m"}, {"size": 0, "pushed_at": None}]  # fmt: skip
    for number, about in enumerate([*inactive, {"size": 0, "pushed_at": "2025"}]):
        github.put("README.md", "", f"acme/r{number}")
        github.about[f"acme/r{number}"] = about
    github.put("README.md", "", "someone/dotfiles")
    assert projects_of("acme") == ["acme/r5", "acme/shop"]
    assert projects_of("https://github.com/orgs/acme/")[1] == "https://github.com/acme/shop"
    assert projects_of("someone") == ["someone/dotfiles"]
    for owner, words in (("nobody", "404"), ("a b", "names no owner"), ("", "names no owner")):
        with pytest.raises(DesclintError, match=words):
            projects_of(owner)


def test_a_gitlab_group_with_its_subgroups(gitlab):
    for name in ("acme/site", "acme/old", "maintainer/notes"):
        gitlab.put("README.md", "", name)
    gitlab.about["acme/old"] = {"archived": True}
    assert projects_of("acme", "gitlab") == ["acme/site", "acme/web/shop"]
    assert projects_of("maintainer", "gitlab") == ["maintainer/notes"]
    [url] = projects_of(f"{gitlab.url}/groups/acme/web/-/activity")
    assert project_named(url).project == "acme/web/shop"


def test_an_organisation_and_a_user_on_gitea(gitea, gitea_server):
    team = gitea.new_organisation()
    active, archived = (RealGitea(*gitea_server, team) for _ in range(2))
    RealGitea(*gitea_server, team, auto_init=False)
    gitea.api("PATCH", f"/repos/{archived.repository}", {"archived": True})
    assert projects_of(f"{gitea.url}/{team}") == [f"{gitea.url}/{active.repository}"]
    own = projects_of(f"{gitea.url}/acme")
    assert f"{gitea.url}/{gitea.repository}" in own
    assert not any(active.repository.partition("/")[2] in name for name in own)


def test_the_owners_files_are_read_once(github):
    github.put("pull_request_template.md", TEMPLATE, "acme/.github")
    names, connect = [f"acme/r{number}" for number in range(8)], connector()
    for name in names:
        github.put("README.md", "", name)
    with ThreadPoolExecutor(4) as pool:
        policies = list(pool.map(lambda name: resolve(connect(name).repositories()), names))
    assert not any(policy.is_default for policy in policies)
    assert len(github.seen("acme/.github")) == 2


def test_a_rate_limit_holds_for_every_project(github, waits):
    number, connect = github.open(GOOD), connector()
    github.fail("", 429, times=3, headers={"Retry-After": 5})
    with pytest.raises(RateLimitError):
        connect("acme/shop").pull(number)
    assert connect("acme/shop").pull(number).body == GOOD
    assert waits == [5, 5, 5]
    github.fail("", 429, headers={"Retry-After": 3000})
    github.requests.clear()
    for _ in range(3):
        with pytest.raises(RateLimitError, match="50 min"):
            connect("acme/shop").pull(number)
    assert len(github.requests) == 1


def test_nothing_is_paid_for_what_was_merged_too_late(github):
    github.merge(github.open(GOOD))
    for year, count in ((2025, 0), (2026, 1)):
        until = datetime(year, 1, 1, tzinfo=timezone.utc)
        records = list(project_named("acme/shop").merged_pulls(None, {"changed_files"}, until))
        assert len(records) == len(github.seen("/files")) == count
