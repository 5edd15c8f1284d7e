- name: under a section on tests
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nSorts tags.\n\n## Testing\n$each"
  cases:
    - name: is no answer
      findings: ["empty-section: Testing"]
      verdict: fail
      cases:
        - name: a promise or a blank
          each: ["TODO: add tests", TODO (TBD), TODO add tests, TBD - once it builds, "[Describe the tests]",
            "{your answer here}", "TODO\n\nTBD"]
          hint: is only a placeholder
        - {name: no words, each: [x, X., asdf, qwerty, sdfsdf, aaaa, a b c], hint: is not a word}
        - {name: the heading again, each: [Testing, testing.], hint: only repeats the heading}
        - {name: a bare tick, each: ["- [x]"], hint: has no text}
        - name: labels with no values
          each: ["Commands I ran:", "- Browser:\n- Device:", "- [x] Recording:"]
          hint: is a label with nothing after it
        - name: hidden HTML
          each: [<p hidden>checked</p>, 'Ran: <span style="display: none">it</span>', "<div hidden>\n\nok\n\n</div>"]
        - name: a slip of the shell
          each: [$(cat pr.md), $BODY, EOF, undefined, /tmp/pr-body, "@body.md", "[object Object]"]
          hint: slip of a shell
        - {name: a signature, each: ["---\nModel: coder-2 (high effort)"], hint: a tool's signature}
    - name: is an answer
      each: [CI, N/A, "Y", "`make check`", make, tests/test_tags.py, Tested, "[N/A]", "Ran:\n- make",
        TODO items survive a reload., "TODO: load test. Ran the suite.", "<p hidden>a</p>\n\nRan it.",
        "Model: resnet\nAccuracy is the same.", "- [ ] Open an export"]
      findings: []
      verdict: pass

- name: a signature answers a question about tools
  template: "## Summary\n\n## AI disclosure\n"
  body: "## Summary\nSorts tags.\n\n## AI disclosure\nModel: coder-2"
  verdict: pass

- name: an x marks a table's row
  template: "| Q | A |\n|---|---|\n| Description | |\n| Hotfix? | |\n"
  body: "| Q | A |\n|---|---|\n| Description | Sorts tags. |\n| Hotfix? | x |\n"
  verdict: pass

- name: a body that is only a slip
  template: "## Summary\n"
  body: $each
  each: [EOF, x, /var/tmp/drafts/tags.md, pr.md, $(cat pr.md)]
  verdict: fail

- name: under the summary
  template: "## Summary\n\nSay what changed.\n\n- [ ] Customers will notice\n"
  title: "fix(tags): Sort tags by date"
  body: "## Summary\n$each"
  cases:
    - name: is no answer
      each: [N/A, None., "- [x] Customers will notice"]
      statuses: {Summary: empty}
      hint: does not describe a change
      verdict: fail
    - name: is thin
      each: [stuff, As title., See commits, Title says it all, Sort tags by date., "Closes #12", 如题,
        https://example.com/issues/12, "Sort tags by date\n\nFixes #12"]
      findings: ["thin-answer: Summary"]
      verdict: pass
    - name: is enough
      each: [Fix typo, Todo lists keep their order., "Closes #12 by sorting tags.", "- [x] Sort the tags",
        Shortens the title., 修复排序错误]
      findings: []
      verdict: pass
    - name: blocks only if the rule is an error
      each: [As title]
      cases:
        - {name: by rules, policy: {rules: {thin-answer: error}}, verdict: fail}
        - {name: not by the section, policy: {sections: {Summary: {severity: error}}}, verdict: pass}

- name: a footer is no value for the list item above it
  template: "## Summary\n\n## Parts\n\n- [ ] Importer:\n"
  body: "## Summary\nSorts tags.\n\n## Parts\n\n- [ ] Importer:\n🤖 Generated with a tool"
  statuses: {Parts: empty}
  verdict: pass

- name: a closing line below a rule answers no test section
  template: "## Summary\n\n## Testing\n\n***\nCloses #\n"
  body: "## Summary\nSorts tags.\n\n## Testing\n\n***\nCloses #41\n"
  verdict: fail

- name: a capital letter may answer a side question
  template: "## Summary\n\n## Size (required)\n"
  body: "## Summary\nSorts tags.\n\n## Size\nM"
  verdict: pass

- name: a promise in other words
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nSorts tags.\n\n## Testing\n$each"
  cases:
    - name: is no answer
      each: [Will add tests later, Tests to follow, "Tests: TODO", "Unit tests: TBD\nManual: TBD",
        "TODO: add tests, docs", <Describe how you tested>]
      hint: is only a placeholder
      verdict: fail
    - {name: nor is an empty list, each: ["Steps:\n1.\n2."], verdict: fail}
    - name: may come with one
      each: ["TBD - unit tests pass locally, still need to check on Windows", "Unit: pass\nManual: TBD"]
      verdict: pass

- name: a device's model is no signature
  template: "## Summary\n\n## Tested on\n"
  body: "## Summary\nSorts tags.\n\n## Tested on\n$each"
  each: ["Model: Pixel 7", "- Model: gpt-2"]
  verdict: pass

- name: a short summary
  template: "## Summary\n"
  body: "## Summary\n$each"
  verdict: pass
  cases:
    - {name: that points, each: [See linked issue, タイトル通りです],
      findings: ["thin-answer: Summary"]}
    - {name: that says what is fixed, each: [Fix the title, Fix commit message, Fix issue], findings: []}

- name: a box with a word struck out is reworded
  template: "## Legal\n- [ ] This is not a breaking change"
  policy: {sections: {Legal: {boxes: all}}}
  cases:
    - {name: in part, body: "## Legal\n- [x] This is ~~not~~ a breaking change", verdict: fail}
    - {name: as a whole, body: "## Legal\n- [x] ~~This is not a breaking change~~", verdict: pass}

- name: a pointer in the template's language
  template: "## Zusammenfassung\n"
  body: "## Zusammenfassung\nSiehe Titel"
  findings: ["thin-answer: Zusammenfassung"]
  verdict: pass
