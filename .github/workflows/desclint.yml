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
      # Only this repository needs a checkout, to run the Action as the pull request has it.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./ # zizmor: ignore[self-repository]
