spec:
  inputs:
    source:
      description: What pip installs, such as git+$CI_SERVER_URL/OWNER/desclint.git@v1.
    policy:
      description: A policy file in the repository, or a bundled policy's name. By default, .desclint.yaml.
      default: ""
    template:
      description: A template in the repository. By default, those that GitLab offers.
      default: ""
    config-ref:
      description: The branch, tag or commit to read both from. By default, the default branch.
      default: ""
    strict:
      description: Fail on warnings too.
      type: boolean
      default: false
    comment:
      description: Keep one note on the merge request while it fails. Needs GITLAB_TOKEN.
      type: boolean
      default: false
    fail-label:
      description: Keep this label on the merge request while it fails. Needs GITLAB_TOKEN.
      default: ""
    stage:
      default: test
    image:
      description: An image with git, and Python 3.10 or later.
      default: python:3.13
---
desclint:
  image: $[[ inputs.image ]]
  stage: $[[ inputs.stage ]]
  needs: []
  inherit:
    default: [tags]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  # Text inputs reach the shell as variables, never as code.
  variables:
    DESCLINT_SOURCE: "$[[ inputs.source ]]"
    DESCLINT_POLICY: "$[[ inputs.policy ]]"
    DESCLINT_TEMPLATE: "$[[ inputs.template ]]"
    DESCLINT_CONFIG_REF: "$[[ inputs.config-ref ]]"
    DESCLINT_FAIL_LABEL: "$[[ inputs.fail-label ]]"
  script:
    - tools=$(mktemp -d)
    - python3 -I -m venv "$tools"
    - $tools/bin/pip install --quiet --disable-pip-version-check "$DESCLINT_SOURCE"
    - |
      set -- --policy="$DESCLINT_POLICY" --template="$DESCLINT_TEMPLATE"
      set -- "$@" --config-ref="$DESCLINT_CONFIG_REF" --fail-label="$DESCLINT_FAIL_LABEL"
      if $[[ inputs.strict ]]; then set -- "$@" --strict; fi
      if $[[ inputs.comment ]]; then set -- "$@" --comment; fi
      $tools/bin/desclint ci --junit desclint.xml "$@"
  artifacts:
    when: always
    reports:
      junit: desclint.xml
