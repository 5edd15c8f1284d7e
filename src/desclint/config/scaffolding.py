"""The files that `desclint init` writes, other than the policy."""

WORKFLOW_PATH = ".github/workflows/desclint.yml"
WORKFLOW = """\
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

TEMPLATE = """\
## Purpose

<!-- What problem does this solve? -->

## Modifications

<!-- What did you change? -->

## Test

<!-- How did you check that it works? -->
"""
