# yaml-language-server: $schema=docs/policy.schema.json
sections:
  Purpose: {min-words: 5}
  Test:
    allow-na: false
    when: {paths: ["src/**", "action/**", action.yml]}
skip:
  drafts: true
