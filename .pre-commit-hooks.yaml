- id: desclint
  name: desclint
  description: Check drafts of pull-request descriptions that are kept as files, tracked or not.
  entry: desclint check --pre-commit
  language: python
  files: (?i)(^|/)\.?(pr|pull[-_]request)([-_]?(description|body|draft)([-_.][^/]*)?)?\.(md|markdown|txt)$
  exclude: (?i)(^|/)pull[-_]request[-_]template/|[-_.]template\.[^/]*$
  # pre-commit knows only tracked files, and most drafts are untracked or ignored.
  always_run: true
  require_serial: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0

- id: desclint-commit-msg
  name: desclint (commit message)
  description: Check a commit message that will become a pull request's description.
  entry: desclint commit-msg
  language: python
  stages: [commit-msg]
  minimum_pre_commit_version: 3.2.0

- id: desclint-validate
  name: desclint (policy and template)
  description: Check the policy and the pull-request template when either changes.
  entry: desclint validate
  language: python
  files: (?i)(^|/)\.desclint[^/]*\.ya?ml$|^(\.(github|gitea|forgejo)/|docs/)?(pull[-_]request|pr)[-_]template(\.[^/]+|/[^/]+\.md)?$|^\.gitlab/merge_request_templates/[^/]+\.md$
  require_serial: true
  # pre-commit hides the output of a hook that passes, and that would hide the warnings.
  verbose: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
