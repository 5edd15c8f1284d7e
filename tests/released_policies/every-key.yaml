# A file that loaded with a release must load with every later one. Add files here; never edit one.
extends: [strict]
template: docs/pr_template.md
sections:
  Purpose: {min-words: 8, pattern: '\w', unless: {labels: trivial, title: ['^docs'], base: [release/*]}}
  Test:
    aliases: [How I checked]
    allow-na: false
    when: {paths: ["src/**"]}
    hint: Paste the command you ran and its result.
  Type of change: {boxes: one}
  Related issue: {contains: issue, severity: warning}
  Evidence: {required: false, contains: [link, image, code]}
  Risk: required
  Screenshots: optional
  Modifications: off
title: {pattern: '^\[\w+\] ', example: '[Fix] Close the socket'}
forbid: [DO NOT MERGE]
skip:
  bots: false
  authors: ["release-helper[bot]"]
  labels: [skip-description]
  drafts: true
ignore:
  lines: ['^- Build version:']
  blocks: [{start: '<!-- preview -->', end: '<!-- /preview -->'}, {start: Deploy log}]
rules: {short-section: warning, bad-title: error, forbidden-text: off}
