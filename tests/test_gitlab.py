"""What only GitLab has: a job's token, a pipeline's variables, and the job itself."""

import os
import re
import shutil
import sysconfig
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import yaml
from helpers import BAD, BIN, GOOD, ROOT, TEMPLATE, git, shell, tool, write

from desclint.forges.choosing import project_named
from desclint.forges.ci_files import GITLAB_JOB, GITLAB_JOB_PATH
from desclint.forges.jobs import current_run
from desclint.policy.conventions import GITLAB

FOLDER = ".gitlab/merge_request_templates"
PATHS_POLICY = "sections: {Test: {when: {paths: ['src/**']}}}"


@pytest.fixture
def ci(cli, gitlab, setenv, waits):
    """A job with no token but its own."""
    gitlab.put(gitlab.template_path, TEMPLATE)
    setenv(GITLAB_HOST=None, GITLAB_TOKEN=None)

    def run(number, *flags, **variables):
        setenv(**gitlab.job(number) | variables)
        finished = cli("ci", *flags)
        assert not re.search(f"^::|GitHub|pull request|{gitlab.job_token}", "".join(finished[1:]), re.M)  # fmt: skip
        return finished

    return run


def test_a_jobs_token_is_enough_for_a_verdict(ci, gitlab):
    number = gitlab.open("Words. " * 1000 + f"\n{BAD}")
    run = ci(number)
    assert (run.status, run.err) == (1, "")
    assert "Editing starts no pipeline" in run.out
    gitlab.put(".desclint.yaml", "extends: ci/base.yaml")
    gitlab.put("ci/base.yaml", "sections: {Test: optional}")
    assert ci(number).status == 0


def test_a_jobs_token_sees_every_template(ci, gitlab):
    gitlab.put(f"{FOLDER}/Bug.md", "## Cause\n")
    assert "Bug.md, the best fit of 2" in ci(gitlab.open("## Cause\nA race.")).out
    assert "Default.md" in ci(gitlab.open("Just words.")).out


@pytest.mark.parametrize("fault", [401, 500, "html"])
def test_without_the_archive_the_default_is_read_by_name(ci, gitlab, fault):
    tree = gitlab.trees[gitlab.repository, None]
    tree[f"{FOLDER}/default.md"] = tree.pop(gitlab.template_path)
    gitlab.fail("archive", fault)
    assert ci(gitlab.open(GOOD))[::2] == (0, "")
    del tree[f"{FOLDER}/default.md"]
    assert "only Default.md was looked for" in ci(1).err


def test_the_projects_setting_comes_before_its_files(ci, gitlab):
    gitlab.settings["merge_requests_template"] = "## Aim"
    assert "the project's settings" in ci(gitlab.open("Words."), GITLAB_TOKEN=gitlab.token).out


def test_a_project_that_is_out_of_reach_has_no_absent_files(ci, gitlab):
    gitlab.fail("/repository/", (404, {"message": "404 Project Not Found"}))
    run = ci(gitlab.open(f"{GOOD}## Modifications\nSome."))
    assert run.status == 2
    assert "Set GITLAB_TOKEN" in run.err


def test_a_fork_cannot_choose_the_branch_that_the_policy_comes_from(ci, gitlab):
    gitlab.put(".desclint.yaml", "sections: {Test: off}", ref="lax")
    gitlab.put(gitlab.template_path, TEMPLATE, ref="lax")
    assert ci(gitlab.open(BAD), CI_PROJECT_ID=13, CI_DEFAULT_BRANCH="lax").status == 1


def test_the_pipelines_copy_serves_only_a_first_attempt_and_whole(ci, gitlab):
    gitlab.fail(r"merge_requests/\d$", 401)
    run = ci(gitlab.open(GOOD))
    assert run.status == 0
    assert "Using the merge request as it was when this job started" in run.err
    for retries in ("1", None):
        run = ci(1, CI_JOB_RETRY_COUNT=retries)
        assert (run.status, "on a retry it is out of date" in run.err) == (2, True)
    run = ci(gitlab.open(GOOD + "Words. " * 400))
    assert (run.status, "cut at 2,700 characters" in run.err) == (2, True)


def test_a_jobs_token_can_tell_that_a_reverted_commit_exists(ci, gitlab):
    for commit, status in ((gitlab.commit(), 0), ("deadbeef", 1)):
        assert ci(gitlab.open(f"This reverts commit {commit}", title='Revert "a"')).status == status


def test_other_pipelines(ci, gitlab):
    number = gitlab.open(None)
    assert "empty-description" in ci(number).out
    assert "merge_request_event" in ci(number, CI_MERGE_REQUEST_IID=None).err
    assert ci(number, CI_MERGE_REQUEST_EVENT_TYPE="merge_train").status == 0


def test_a_jobs_token_takes_the_changes_from_a_shallow_clone(ci, gitlab, repo, monkeypatch):
    gitlab.put(".desclint.yaml", PATHS_POLICY)
    number = gitlab.open(BAD)
    run = ci(number)
    assert run.status == 0
    assert "did not list all the changed files" in run.err
    write("src/a.py", "one\ntwo\n")
    git("add", ".")
    git("commit", "-m", "Start")
    git("mv", "src/a.py", "b.py")
    write("c.py", "three\n")
    git("add", ".")
    git("commit", "-m", "Move")
    base, head = git("rev-parse", "HEAD~", "HEAD").split()
    git("clone", "--depth=1", repo.as_uri(), "../job")
    monkeypatch.chdir("../job")
    assert ci(number, CI_MERGE_REQUEST_DIFF_BASE_SHA=base, CI_COMMIT_SHA=head).status == 1
    forge = current_run(GITLAB).forge
    assert forge.changed_lines(forge.pull(number)) == 1


@pytest.mark.parametrize(("count", "files"), [("2+", ["a", "b"]), ("3", ["a", "b"]), (None, [])])
def test_a_diff_that_is_cut_or_not_ready_is_unknown(gitlab, repo, count, files):
    project = project_named(gitlab.repository)
    pull = project.pull(gitlab.open(GOOD, files, changes_count=count))
    assert (project.changed_files(pull), project.changed_lines(pull)) == (None, None)


def test_a_reporter_is_no_maintainer(gitlab, repo):
    project = project_named(gitlab.repository)
    pull = project.pull(gitlab.open(GOOD, author={"id": 3, "username": "reporter"}))
    assert project.is_by_maintainer(pull) is False


def test_feedback_needs_an_access_token(ci, gitlab):
    number = gitlab.open(BAD)
    run = ci(number, "--comment", "--fail-label=x")
    assert (run.status, run.err.count("Set GITLAB_TOKEN")) == (1, 2)
    gitlab.fail(r"PUT .*/merge_requests/1$", (200, gitlab.pulls[number]))
    run = ci(number, "--comment", "--fail-label=x", GITLAB_TOKEN=gitlab.token)
    assert "The label was not updated. GitLab ignored the change." in run.err
    assert "**Run pipeline**" in gitlab.thread(number)[0]


def test_no_line_of_a_note_is_a_quick_action(gitlab, repo):
    project = project_named(gitlab.repository)
    project.keep_comment(project.pull(gitlab.open(BAD)), "/close\n/merge\r/lock a/b")
    [note] = gitlab.thread(1)
    assert not re.search(r"(^|[\r\n])/", note)
    assert "/lock a/b" in note


def test_junit_keeps_sections_apart_and_holds_any_text(ci, gitlab):
    gitlab.put(gitlab.template_path, "## A <b> & \uffff\n## Test\n## Test\n")
    gitlab.put(".desclint.yaml", "title: conventional\nrules: {bad-title: warning}")
    number = gitlab.open("## A <b> & \uffff\nIt works.\n## Test\n## Test\n", title="\x1b]]>")
    for flags, failures in (([], 2), (["--strict"], 3)):
        ci(number, "--junit=a.xml", *flags)
        suite = ElementTree.parse("a.xml").find("testsuite")
        assert (suite.get("tests"), suite.get("failures")) == ("4", str(failures))
        assert len({case.get("name") for case in suite}) == 4
        assert "Run pipeline" in suite.find(".//failure").text
    gitlab.put(".desclint.yaml", "skip: {authors: [contributor]}")
    ci(number, "--junit=a.xml")
    assert "skips its author" in ElementTree.parse("a.xml").find(".//skipped").text


def test_a_pipeline_of_the_users_is_left_alone(cli):
    pipeline = write(".gitlab-ci.yml", "build: {script: make}")
    step = f"add `- local: {GITLAB_JOB_PATH}`"
    assert step in cli("init", "--forge=gitlab", "--force").out
    assert pipeline.read_text() == "build: {script: make}"
    write(pipeline, f"include: [{GITLAB_JOB_PATH}]")
    run = cli("init", "--force")  # The template now tells the forge.
    assert f"Wrote {GITLAB_JOB_PATH}" in run.out
    assert step not in run.out


@pytest.mark.parametrize(
    ("pipeline", "stage"),
    [
        ("stages: [.pre, build, deploy]\na: {script: !reference [b, script]}", "build"),
        ("spec: {}\n---\nstages: ['a: b']", "a: b"),
        ("stages: [build, test]", None),
        ("stages: [", None),
        ("", None),
    ],
)
def test_the_job_takes_a_stage_that_is_declared(cli, pipeline, stage):
    write(".gitlab-ci.yml", pipeline)
    assert cli("init", "--forge=gitlab").status == 0
    assert yaml.safe_load(Path(GITLAB_JOB_PATH).read_text())["desclint"].get("stage") == stage


@pytest.mark.parametrize(
    ("folder", "has_token"), [(".github/", False), ("docs/", False), ("", True)]
)
def test_githubs_template_stands_in_as_it_does_locally(ci, gitlab, folder, has_token):
    del gitlab.trees[gitlab.repository, None][gitlab.template_path]
    gitlab.put(f"{folder}pull_request_template.md", "## Cause\n")
    gitlab.put(".gitlab/.desclint.yaml", "forbid: [race]")
    run = ci(gitlab.open("## Cause\nA race."), GITLAB_TOKEN=gitlab.token if has_token else None)
    assert run.status == 0
    assert "is used, but GitLab will not show it to authors" in run.err
    assert ".gitlab/.desclint.yaml is not read" in run.err


def test_an_error_names_the_setting_that_is_at_fault(ci, gitlab):
    number = gitlab.open(GOOD)
    said = ci(number, "--config-ref=nope").err
    assert 'Is the ref "nope" right?' in said
    assert "TOKEN" not in said
    assert "The token in GITLAB_TOKEN is wrong or has expired" in ci(number, GITLAB_TOKEN="old").err


def test_the_job_and_the_component_agree(repo):
    _, component = yaml.safe_load_all((ROOT / "templates/desclint.yml").read_text())
    job, component = yaml.safe_load(GITLAB_JOB)["desclint"], component["desclint"]
    assert job["script"][:-1] == component["script"][:-1]
    assert f'{job["script"][-1]} "$@"' in component["script"][-1]
    assert all(job[key] == component[key] for key in ("needs", "inherit", "rules", "artifacts"))
    schema = ("--builtin-schema", "vendor.gitlab-ci")
    shell(BIN / "check-jsonschema", *schema, write("job.yml", GITLAB_JOB), check=True)


@pytest.fixture
def wheels(tmp_path):
    """A wheel that leads to the desclint under test, since building a real one takes seconds."""
    info = "desclint-0.dist-info"
    files = {
        "desclint.pth": f"{ROOT / 'src'}\n{sysconfig.get_path('purelib')}\n",
        f"{info}/METADATA": "Metadata-Version: 2.1\nName: desclint\nVersion: 0\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": "[console_scripts]\ndesclint = desclint.__main__:run\n",
        f"{info}/RECORD": "",
    }
    with ZipFile(tmp_path / "desclint-0-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return tmp_path


@pytest.fixture
def pipeline(gitlab, repo, wheels, tmp_path, setenv):
    program = Path(tool("gitlab-ci-local"))
    gitlab.put(gitlab.template_path, TEMPLATE)
    setenv(GITLAB_HOST=None, GITLAB_TOKEN=None)

    def run(number, **variables):
        git("remote", "add", "origin", f"{gitlab.url}/{gitlab.repository}.git")
        write("venv.py", "raise SystemExit('imported from the checkout')")
        git("add", ".")
        git("commit", "-m", "Check descriptions")
        variables |= gitlab.job(number) | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri()}
        file = write(tmp_path / "variables.yml", yaml.safe_dump(variables))
        # The Node.js that it was installed with comes first.
        path = os.pathsep.join([str(program.parent), str(BIN), os.environ["PATH"]])
        return shell(
            *(program, "--force-shell-executor", "--variables-file", os.path.relpath(file)),
            env={"HOME": str(tmp_path / "home"), "PATH": path},
        )

    return run


def test_the_component_under_gitlab_ci_local(pipeline, gitlab):
    shutil.copytree(ROOT / "templates", "templates")
    inputs = {"source": "desclint", "comment": True, "policy": "a b.yaml", "fail-label": "x; y"}
    include = {"local": "templates/desclint.yml", "inputs": inputs}
    write(".gitlab-ci.yml", yaml.safe_dump({"include": [include]}))
    gitlab.put("a b.yaml", "forbid: [unit]")
    number = gitlab.open(GOOD)
    finished = pipeline(number, GITLAB_TOKEN=gitlab.token)
    assert finished.returncode == 1, finished.stdout
    assert "forbidden-text" in finished.stdout
    assert ElementTree.parse("desclint.xml").find(".//failure") is not None
    assert (gitlab.labels(number), len(gitlab.thread(number))) == (["x; y"], 1)
