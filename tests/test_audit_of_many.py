"""`desclint audit` with --org, or with several --repo."""

import json
import re

import pytest
from helpers import BAD, GOOD, TEMPLATE, write
from real_gitea import RealGitea

MERGED = {"cart": [GOOD, BAD, BAD, BAD], "till": [GOOD], "idle": []}


@pytest.fixture
def acme(github):
    github.put(".github/pull_request_template.md", TEMPLATE, "acme/.github")
    for name, bodies in MERGED.items():
        github.put("README.md", "", f"acme/{name}")
        github.pulls_in[f"acme/{name}"] = [
            {"number": number, "body": body, "merged_at": "2026-03-01T00:00:00Z"}
            for number, body in enumerate(bodies, 1)
        ]
    return github


def by_name(run):
    return {each.pop("name"): each for each in json.loads(run.out)["repositories"]}


@pytest.mark.usefixtures("acme")
def test_each_repository_has_the_audit_that_it_would_have_alone(cli):
    run = cli("audit", "--org=acme", "--format=json")
    audits = by_name(run)
    assert (run.status, audits["acme/idle"]["pass_rate"]) == (0, None)
    assert audits["acme/cart"] == json.loads(cli("audit", "--repo=acme/cart", "--format=json").out)
    assert (audits["acme/cart"]["pass_rate"], audits["acme/cart"]["fails_most"]) == (25, "Test")
    named = cli("audit", "--repo=acme/till", "--repo=acme/cart", "--format=json")
    assert by_name(named) == {name: audits[name] for name in ("acme/cart", "acme/till")}


@pytest.mark.usefixtures("acme")
def test_a_row_for_each_repository_the_worst_first(cli):
    text = cli("audit", "--repo=acme/till", "--repo=acme/cart").out
    assert text.startswith("2 of 5 pull requests would pass (40%)")
    assert re.search(r'25%  1 of 4  acme/cart .*"Test" fails 3.*\.github.*\n.*acme/till', text)
    assert "#4" in cli("audit", "--org=acme", "--list").out.partition("== acme/cart")[2]
    page = cli("audit", "--org=acme", "--format=html").out
    assert re.search(r'acme/cart .*class="bar".*flex:1.*flex:3.*25%', page)
    assert page.count("section is empty") == 3


@pytest.mark.usefixtures("acme")
def test_one_policy_serves_them_all(cli):
    policy = write("ours.yaml", "questions: {test: optional}")
    assert cli("audit", "--org=acme", "--fail-under=100", "--policy", policy).status == 0
    run = cli("audit", "--org=acme", "--fail-under=30")
    assert (run.status, run.err.count("error:"), "acme/cart: 25%" in run.err) == (1, 1, True)


@pytest.mark.usefixtures("waits")
def test_a_failure_stops_no_other(cli, acme):
    acme.fail("cart/pulls", 502)
    run = cli("audit", "--org=acme", "--format=json")
    audits = by_name(run)
    assert (run.status, [*audits["acme/cart"]], audits["acme/till"]["passed"]) == (2, ["error"], 1)
    for form in ("text", "html"):
        assert re.search("acme/cart: .*502", cli("audit", "--org=acme", "--format", form).out)


@pytest.mark.usefixtures("acme")
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("audit --org=acme --show=1", "needs a single --repo"),
        ("audit --org=acme --since=2026-04-01", "found nothing merged"),
        ("audit --org=nobody", "404"),
        ("init --from-history --repo=acme/cart --repo=acme/till", "only once"),
    ],
)
def test_what_cannot_be_done(cli, command, cause):
    run = cli(*command.split())
    assert (run.status, run.out, cause in run.err) == (2, "", True)


def test_an_organisation_on_a_real_gitea(cli, gitea, gitea_server):
    team = gitea.new_organisation()
    busy, idle = (RealGitea(*gitea_server, team) for _ in range(2))
    busy.commit({busy.template_path: TEMPLATE})
    number = busy.open(["a.py"], by_maintainer=True)
    busy.api("PATCH", f"pulls/{number}", {"body": BAD})
    busy.merge(number)
    run = cli("audit", "--org", f"{gitea.url}/{team}", "--format=json")
    audits = [by_name(run)[f"{gitea.url}/{each.repository}"] for each in (busy, idle)]
    assert (run.status, [audit["total"] for audit in audits]) == (0, [1, 0])
    assert audits[0]["pass_rates"] == {"summary": 100, "core": 0, "all": 0}
    assert audits[0]["failures"][0]["url"] == busy.link(number)
