- name: what changed, why and how it was tested block
  template: "## Summary\n\n## $each\n"
  each: [Motivation, Why?, Changes, Proposal, Solution, Use case, Testing, Test results, System tested on]
  roles: {Summary: required, $each: required}

- name: other questions warn
  template: "## Summary\n\n## $each\n"
  each: [Related issue, Rollback plan, Migration, Migrations, Breaking changes, API changes, Added]
  roles: {$each: expected}
  body: "## Summary\nSorts tags."
  findings: ["missing-section: $each"]
  hint: 'If you can, add "## $each" at the end, and write your answer, or "None", under it.'
  verdict: warn

- name: a title with no topic takes its prompt's
  template: "## Summary\n\n## Paper trail\n<!-- $each -->\n"
  cases:
    - name: on the change or its tests
      each: [Explain why this is needed., Describe how you tested it in staging., What have you changed?]
      roles: {Paper trail: required}
    - name: on something else
      each: [Describe the rollout., Provide a description., "How will it be undone, and why?"]
      roles: {Paper trail: expected}

- name: a reminder about tests only warns
  template: "## Summary\n\n## Tests\nMake sure that they pass.\n"
  roles: {Tests: expected}

- name: a field's condition frees no main section
  template: "## Summary\n\n## Testing\n\n$each\n"
  each: ["Reason, if not run:", "Reason (if skipped):", "If not tested, why:"]
  roles: {Testing: required}

- name: a note that forbids leaving sections out lets none go
  template: "<!-- $each -->\n\n## Summary\n\n## Testing\n"
  each: [None of the sections can be deleted or left empty., None of these headings may be removed or skipped.]
  roles: {Testing: required}

- name: a directive sets the role
  template: "## Summary\n\n## Testing\n<!-- desclint: $each -->\n\n## Risks\n<!-- desclint: $each -->\n"
  each: [required, expected, optional]
  roles: {Testing: $each, Risks: $each}

- name: a template that asks nothing about the change
  template: "## Related issue\n\n## Rollout\n\n## Risks\n"
  roles: {Related issue: expected, Rollout: required, Risks: expected}
  body: "## Related issue\n#1\n\n## Rollout\nN/A\n\n## Risks\nNone"
  verdict: pass

- name: an empty description fails where sections are only expected
  template: "## Related issue\n"
  body: "## Related issue\n"
  findings: [empty-description]
  verdict: fail

- name: require
  template: "## Summary\n\n## Testing\n\n## Rollout\n\n## Risk (required)\n\n## Notes\n"
  cases:
    - name: summary
      policy: {require: summary}
      roles: {Summary: required, Testing: expected, Rollout: expected, Risk (required): required}
      body: "## Summary\nSorts tags.\n\n## Risk\nLow."
      verdict: warn
    - name: all
      policy: {require: all}
      roles: {Testing: required, Rollout: required, Notes: optional}
      body: "## Summary\nSorts tags.\n\n## Testing\nRan it.\n\n## Risk\nLow."
      findings: ["missing-section: Rollout"]
      verdict: fail
    - name: yields to a section that the policy names
      policy: {require: all, sections: {Rollout: expected, Testing: {required: expected, min-words: 5}}}
      roles: {Testing: expected, Rollout: expected}
      body: "## Summary\nSorts tags.\n\n## Testing\nRan it.\n\n## Risk\nLow."
      findings: ["missing-section: Rollout", "short-section: Testing"]
      verdict: warn

- name: a template that hides its sections
  cases:
    - name: with no space after the signs
      template: "$eachPurpose\n\n$eachTest\n"
      each: ["#", "##", "###"]
      body: "$eachPurpose\nSorts tags.\n\n$eachTest\n"
      findings: ["empty-section: Test"]
      verdict: fail
    - name: but an issue's number or a directive of C is no heading
      template: "## Purpose\n#123\n\n#include\n"
      asked: [Purpose]
    - name: indented as a whole
      template: "    ## Purpose\n    Say why.\n\n    ## Test\n"
      each: ["## Purpose\nSorts tags.\n## Test", "    ## Purpose\n    Say why.\nSorts tags.\n\n    ## Test\n"]
      body: $each
      findings: ["empty-section: Test"]
      verdict: fail
    - name: in bold, with a full stop
      template: "**Summary.** Say what changed.\n\n**Testing**. Say what you ran.\n"
      body: "**Summary.** Sorts tags.\n\n**Testing**. Say what you ran.\n"
      findings: ["empty-section: Testing"]
      verdict: fail

- name: a hint
  cases:
    - name: quotes the prompt in the author's language
      template: "## Summary\n\n## Testing\n<!-- 请描述测试方法。\nDescribe how you tested it. -->\n"
      verdict: fail
      cases:
        - {name: English, body: "## Summary\nSorts tags.", hint: Describe how you tested it.}
        - {name: Chinese, body: "## Summary\n按日期对标签排序。", hint: 请描述测试方法}
    - name: offers no None that the policy refuses
      template: "## Summary\n\n## Related issue\n"
      policy: {sections: {Related issue: {contains: issue}}}
      body: "## Summary\nSorts tags."
      hint: write your answer under it.
      verdict: fail
    - name: blames a bot's block, and not the brackets in it
      template: "## Summary\n\n## Testing\n"
      body: "## Summary\nSorts tags.\n\n## Testing\n<!-- helper start -->\nRun <some command> now\n<!-- helper end -->"
      hint: was taken for a bot's
      verdict: fail

- name: an optional detail frees no main section
  template: "## Summary\n\n## Testing\n$each\n"
  each: ["- Result:\n- Screenshots (optional):", "Skipped checks (if any):", "<!-- If you didn't test, explain why. -->"]
  roles: {Testing: required}

- name: a title marks its section as required
  template: "## Summary\n\n## Risk$each\n"
  each: [" - required", ": required"]
  roles: {Risk$each: required}

- name: hidden sections are found
  template: $each
  each: ["**Summary** - Say what changed\n\n**Testing** — Say what you ran", "##\u3000Summary\n\n##\u3000Testing",
    "## Summary\n    <!-- Why? -->\n\n    ## Testing"]
  asked: [Summary, Testing]

- name: a heading without its space answers nothing
  template: "## Summary\n\n##Notes\n"
  body: "## Summary\n\n##Notes\n"
  verdict: fail

- name: a note for several sections
  template: "<!-- $each -->\n\n## Summary\n\n## Testing\n"
  cases:
    - {name: lets them go, each: [不要な項目は削除してください, 해당 없는 섹션은 삭제해 주세요], asked: [Summary]}
    - {name: keeps them, each: [Bitte keine Abschnitte löschen.], asked: [Summary, Testing]}

- name: a short marked block is a footer, which `forbid` sees
  template: "## Summary\n"
  policy: {forbid: [Generated with]}
  body: "## Summary\nSorts the tags.\n\n<!-- foo:start -->\nGenerated with Foo\n<!-- foo:end -->"
  findings: [forbidden-text]
  verdict: fail
