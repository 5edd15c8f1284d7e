name: desclint
description: Check that a pull request's description answers the repository's template.
branding:
  icon: check-square
  color: blue

inputs:
  policy:
    description: A policy file in the repository, or a bundled policy's name. By default, .desclint.yaml.
    default: ""
  template:
    description: A template in the repository. By default, the one that the forge fills in.
    default: ""
  config-ref:
    description: The branch, tag or commit to read both from. By default, the default branch.
    default: ""
  strict:
    description: Fail on warnings too.
    default: "false"
  comment:
    description: Keep one comment on the pull request while it fails, or would but for the policy's mode. Needs write access to pull requests.
    default: "false"
  fail-label:
    description: Keep this label on the pull request while it fails. Needs write access to pull requests.
    default: ""
  token:
    description: The token for the forge's API.
    default: ${{ github.token }}

outputs:
  ok:
    description: true if the description passed or was skipped, and false otherwise.
    value: ${{ steps.desclint.outputs.ok }}
  report:
    description: The verdict, as the JSON of `desclint check --format json`.
    value: ${{ steps.desclint.outputs.report }}
  sections:
    description: The report's sections, with the text and the ticked boxes of each, as a JSON list.
    value: ${{ steps.desclint.outputs.sections }}

runs:
  using: composite
  steps:
    - id: desclint
      name: Check the description
      shell: bash
      env:
        DESCLINT_POLICY: ${{ inputs.policy }}
        DESCLINT_TEMPLATE: ${{ inputs.template }}
        DESCLINT_CONFIG_REF: ${{ inputs.config-ref }}
        DESCLINT_STRICT: ${{ inputs.strict }}
        DESCLINT_COMMENT: ${{ inputs.comment }}
        DESCLINT_FAIL_LABEL: ${{ inputs.fail-label }}
        GITHUB_TOKEN: ${{ inputs.token }}
      # -I keeps the workspace and PYTHON* variables off the import path, and -S the runner's packages.
      run: |
        printf 'ok=false\nsections=[]\n' >> "$GITHUB_OUTPUT"  # until desclint says otherwise
        for python in python3 python python3.14 python3.13 python3.12 python3.11 python3.10; do
          if "$python" -I -S -c 'import sys; sys.exit(sys.version_info < (3, 10))' >/dev/null 2>&1; then
            exec "$python" -I -S -B -X utf8 "$GITHUB_ACTION_PATH/action/launch.py"
          fi
        done
        echo "::error title=desclint::This runner has no Python 3.10 or later. Add an actions/setup-python step before this one."
        exit 2
