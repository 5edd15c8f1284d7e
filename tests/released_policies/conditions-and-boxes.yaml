# A file that loaded with a release must load with every later one. Add files here; never edit one.
template:
  - {path: docs/pr_template.md, when: [{paths: ["db/**"]}, {labels: schema}]}
  - .github/pull_request_template.md
headings: exact
description:
  max-words: 600
  boxes: {ticked: [I have read the guidelines]}
  unless: {authors: "*[bot]"}
sections:
  Type of change: {boxes: one-per-list}
  Legal: {boxes: {ticked: I signed the CLA}}
  Migration: {when: {ticked: Breaking change, under: Type of change}, max-words: 200}
  Release note: {pattern: '```release-note'}
  Test:
    unless:
      - {only-paths: ["docs/**", "*.md"]}
      - {max-changed-lines: 5}
skip:
  authors: ["*-release[bot]"]
  drafts: true
  reverts: false
  when:
    - {head: "backport/*"}
    - {maintainer: true}
rules: {long-section: warning, misplaced-answer: error}
message: See CONTRIBUTING.md for examples.
