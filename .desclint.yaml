# yaml-language-server: $schema=docs/policy.schema.json
forbid: [DO NOT MERGE]
skip:
  drafts: true
