"""The files that make a forge's CI run desclint."""

from typing import NamedTuple

from desclint.config import scaffolding
from desclint.policy.conventions import Conventions
from desclint.sources.repository import Repository

GITLAB_JOB_PATH = ".gitlab/desclint.gitlab-ci.yml"
GITLAB_JOB = """\
desclint:
  image: python:3.13
  needs: []
  inherit:
    default: [tags]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    DESCLINT_SOURCE: git+$CI_SERVER_URL/OWNER/desclint.git@v1
  script:
    - tools=$(mktemp -d)
    - python3 -I -m venv "$tools"
    - $tools/bin/pip install --quiet --disable-pip-version-check "$DESCLINT_SOURCE"
    - $tools/bin/desclint ci --junit desclint.xml
  artifacts:
    when: always
    reports:
      junit: desclint.xml
"""
_GITLAB_PIPELINE_PATH = ".gitlab-ci.yml"

GITEA_WORKFLOW = """\
name: desclint
on:
  pull_request:
    types: [opened, edited, reopened, synchronize, labeled, unlabeled]
jobs:
  desclint:
    runs-on: ubuntu-latest
    steps:
      - uses: https://HOST/OWNER/desclint@v1
"""
# Only the first of these that exists is run, so a new one would switch off the others' workflows.
_GITEA_FOLDERS = (".forgejo/workflows", ".gitea/workflows", ".github/workflows")


class CiFiles(NamedTuple):
    files: dict[str, str]  # by path. None of them holds anything of the user's
    steps: list[str]  # what is left for the user to do


def ci_files(forge: Conventions, repository: Repository) -> CiFiles:
    if forge.name == "gitlab":
        return _for_gitlab(repository)
    if forge.name == "gitea":
        folder = next(filter(repository.kind, _GITEA_FOLDERS), ".gitea/workflows")
        path, text, blanks = f"{folder}/desclint.yml", GITEA_WORKFLOW, "HOST/OWNER"
    else:
        path, text, blanks = scaffolding.WORKFLOW_PATH, scaffolding.WORKFLOW, "OWNER"
    return CiFiles({path: text}, [_fill_in(path, blanks)])


def _for_gitlab(repository: Repository) -> CiFiles:
    files, steps = {GITLAB_JOB_PATH: GITLAB_JOB}, [_fill_in(GITLAB_JOB_PATH, "OWNER")]
    entry = f"- local: {GITLAB_JOB_PATH}"
    if repository.kind(_GITLAB_PIPELINE_PATH) is None:
        files[_GITLAB_PIPELINE_PATH] = f"include:\n  {entry}\n"
    elif GITLAB_JOB_PATH.encode() not in repository.read(_GITLAB_PIPELINE_PATH, 1 << 20):
        steps.append(f"In {_GITLAB_PIPELINE_PATH}, add `{entry}` under `include:`.")
    return CiFiles(files, steps)


def _fill_in(path: str, blanks: str) -> str:
    return f"In {path}, replace {blanks} and v1 to name your copy of desclint."
