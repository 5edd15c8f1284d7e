# desclint's own hooks, run from the working tree. Set up with `make hooks`.
repos:
  - repo: local
    hooks:
      - id: desclint
        name: desclint
        entry: .venv/bin/desclint check
        language: system
        files: ^PR_DESCRIPTION\.md$
        stages: [pre-commit]
      - id: desclint-validate
        name: desclint (policy and template)
        entry: .venv/bin/desclint validate
        language: system
        files: ^(\.desclint\.yaml|\.github/pull_request_template\.md)$
        stages: [pre-commit]
