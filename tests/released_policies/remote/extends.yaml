extends:
  - {repository: acme/.github}
  - {repository: acme/policies, path: teams/web.yaml, ref: v2}
  - default
