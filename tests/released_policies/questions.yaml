# A file that loaded with a release must load with every later one. Add files here; never edit one.
require: all
mode: warn
max-extra-sections: 2
questions:
  summary: {min-words: 8}
  test: {allow-na: false}
  issue: optional
  risk: expected
sections:
  Hva er gjort: {question: summary}
  Rollback: expected
skip:
  drafts: true
  when: {body: '<!-- backport -->'}
rules: {thin-answer: error, unbacked-claim: off, extra-section: warning}
