"""The files that make a forge's CI run desclint."""

import json
import re
from typing import NamedTuple

import yaml

from desclint.config.yaml_reader import TextLoader
from desclint.policy.conventions import Conventions
from desclint.sources.files import Folder, read_text

GITHUB_WORKFLOW_PATH = ".github/workflows/desclint.yml"
GITHUB_WORKFLOW = """\
name: desclint
on:
  pull_request:
    types: [opened, edited, reopened, synchronize, ready_for_review, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: read
jobs:
  desclint:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/desclint@v1 # zizmor: ignore[unpinned-uses]
"""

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
_MAX_CHARACTERS = 1 << 22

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


class Planned(NamedTuple):
    path: str  # from the repository's root
    text: str
    to_do: str | None = None  # what is left to the user, once it is written
    replaces: bool = False  # whether a file that is there already gives way


def ci_files(forge: Conventions, repository: Folder) -> tuple[list[Planned], list[str]]:
    """Return desclint's own files, and what the user must do to files of their own."""
    if forge.name == "gitlab":
        return _for_gitlab(repository)
    if forge.name == "gitea":
        folder = next(filter(repository.kind, _GITEA_FOLDERS), ".gitea/workflows")
        path, text, blank = f"{folder}/desclint.yml", GITEA_WORKFLOW, "HOST/OWNER/desclint@v1"
    else:
        path, text, blank = GITHUB_WORKFLOW_PATH, GITHUB_WORKFLOW, "OWNER/desclint@v1"
    return [_job(repository, path, text, "uses", blank)], []


def _for_gitlab(repository: Folder) -> tuple[list[Planned], list[str]]:
    pipeline, text = _text_of(repository, _GITLAB_PIPELINE_PATH), GITLAB_JOB
    if stage := _stage_for(pipeline):
        text = text.replace("  needs:", f"  stage: {json.dumps(stage)}\n  needs:")
    files = [_job(repository, GITLAB_JOB_PATH, text, "DESCLINT_SOURCE", "OWNER/desclint.git@v1")]
    steps = []
    entry = f"- local: {GITLAB_JOB_PATH}"
    if repository.kind(_GITLAB_PIPELINE_PATH) is None:
        files.append(Planned(_GITLAB_PIPELINE_PATH, f"include:\n  {entry}\n"))
    elif GITLAB_JOB_PATH not in pipeline:
        name = repository.label(_GITLAB_PIPELINE_PATH)
        steps.append(f"In {name}, add `{entry}` under `include:`.")
    return files, steps


def _stage_for(pipeline: str) -> str | None:
    """Pick a stage if the default, `test`, is not declared. The job waits for none of them."""
    try:
        documents = list(yaml.load_all(pipeline, TextLoader))
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError):
        return None  # GitLab will say what is wrong with it.
    stages = documents[-1].get("stages") if documents and isinstance(documents[-1], dict) else None
    if not isinstance(stages, list) or "test" in stages:
        return None
    # GitLab starts no pipeline that has only .pre and .post jobs.
    return next((s for s in stages if isinstance(s, str) and s not in (".pre", ".post")), None)


def _job(repository: Folder, path: str, text: str, key: str, blank: str) -> Planned:
    """Keep the copy of desclint that the file at `path` names after `key`, or ask for one."""
    setting = re.compile(rf"(?m)^([ -]*{key}: +)([^\s>|*].*)")
    values = [value.strip() for _, value in setting.findall(_text_of(repository, path))]
    # A workflow may have gained other steps, and a copy may have another name.
    ours = [value for value in values if "desclint" in value.lower()]
    if pins := ours or [value for value in values if "actions/" not in value]:
        text = setting.sub(lambda line: line[1] + pins[-1], text)
    name = repository.label(path)
    to_do = f"In {name}, change {blank} to your copy of desclint and one of its commits."
    return Planned(path, text, to_do if blank in text else None)


def _text_of(repository: Folder, path: str) -> str:
    is_file = (repository.root / path).is_file()
    return read_text(repository.label(path), _MAX_CHARACTERS) if is_file else ""
