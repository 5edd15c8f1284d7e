"""The files that make a forge's CI run desclint."""

from typing import NamedTuple

from desclint.config import scaffolding
from desclint.policy.conventions import Conventions
from desclint.sources.files import Folder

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


class CiFile(NamedTuple):
    path: str
    text: str
    to_do: str | None = None  # what is left to the user, once it is written


class CiFiles(NamedTuple):
    files: list[CiFile]  # none of them holds anything of the user's
    steps: list[str]  # what the user must do to files of their own


def ci_files(forge: Conventions, repository: Folder) -> CiFiles:
    if forge.name == "gitlab":
        return _for_gitlab(repository)
    if forge.name == "gitea":
        folder = next(filter(repository.kind, _GITEA_FOLDERS), ".gitea/workflows")
        path, text, blank = f"{folder}/desclint.yml", GITEA_WORKFLOW, "HOST/OWNER/desclint@v1"
    else:
        path, text, blank = scaffolding.WORKFLOW_PATH, scaffolding.WORKFLOW, "OWNER/desclint@v1"
    return CiFiles([CiFile(path, text, _fill_in(repository.label(path), blank))], [])


def _for_gitlab(repository: Folder) -> CiFiles:
    to_do = _fill_in(repository.label(GITLAB_JOB_PATH), "OWNER/desclint.git@v1")
    files, steps = [CiFile(GITLAB_JOB_PATH, GITLAB_JOB, to_do)], []
    entry = f"- local: {GITLAB_JOB_PATH}"
    if repository.kind(_GITLAB_PIPELINE_PATH) is None:
        files.append(CiFile(_GITLAB_PIPELINE_PATH, f"include:\n  {entry}\n"))
    elif GITLAB_JOB_PATH.encode() not in repository.read(_GITLAB_PIPELINE_PATH, 1 << 20):
        pipeline = repository.label(_GITLAB_PIPELINE_PATH)
        steps.append(f"In {pipeline}, add `{entry}` under `include:`.")
    return CiFiles(files, steps)


def _fill_in(name: str, blank: str) -> str:
    return f"In {name}, change {blank} to your copy of desclint and one of its commits."
