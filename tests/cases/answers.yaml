# What counts as an answer under a section's own heading.
- name: under a plain question
  template: &plain "## Summary\n\n## Testing\n<!-- Say how you tried it. -->\n"
  body: "## Summary\nSorts tags by date.\n\n## Testing\n<!-- Say how you tried it. -->\n$each\n"
  cases:
    - name: an answer
      statuses: {Testing: filled}
      verdict: pass
      each: [CI, "No", N/A, "👍", "```\nmake check\n```", "`make check`", "![sorted list](https://example.com/a.png)",
        '<video src="https://example.com/a.mp4"></video>', "https://example.com/runs/7", "| Case | Result
            |\n|---|---|\n| empty | ok |", "### Unit\nAll pass.", "- [x] Unit tests", "Covered by #31",
        "Closes #31. Sorted 40 tags by hand.", "TODO list page renders in order.", "Fixed the two tests
            that assumed the old order.", "<details><summary>Log</summary>\n\n212 passed\n\n</details>",
        "Tested-on: a laptop and two phones", "order-by: checked with and without nulls", "Verified
            by running the suite twice."]
    - name: no answer
      statuses: {Testing: empty}
      findings: ["empty-section: Testing"]
      verdict: fail
      each: ["", "<!-- by hand -->", "-", "1.\n2.", "---", "```\n```", "<br>", "&nbsp;", "...", "###
            Unit", "| Case | Result |\n|---|---|\n| | |", TODO, TBD, TBA, TBC, WIP, To do, FIXME,
            Work in progress, To be done, To be added, To be determined, To be written, Will add
            later, Coming soon, Placeholder, Fill me in, _No response_, Lorem ipsum, xxx, "Fixes #",
        "Closes #XXX", "Resolves #(issue)", "Fixes #0000", "Closes #<issue number>", "Fixes #NNN", "Fixes
            #xxxx", "Fixes #0", "Fixes #ID", "Closes #TBD", "Close #31", "Closes #31", "Closed #31",
        "Fix #31", "Fixes #31 and #32", "Fixed #31", "Resolve #31", "Resolves acme/tags#31", "Resolved
            #31", "Ref #31", "Refs #31", "Related to #31", "Relates to #31", "Fixes https://example.com/issues/31"]

- name: a closing line alone answers
  body: "## Summary\nSorts tags.\n\n## $each\nCloses #31"
  verdict: pass
  cases:
    - name: a section on the issue or the reason
      template: "## Summary\n\n## $each\n"
      each: [Linked issue, Motivation]
    - name: a catch-all
      template: "## Summary\n\n## $each\n<!-- desclint: required -->\n"
      each: [Other notes]
    - name: a prompt that shows such a line
      template: "## Summary\n\n## $each\n<!-- Write it as Closes #123 -->\n"
      each: [Paper trail]
    - name: the summary
      template: "## Summary\n"
      body: "## Summary\nCloses #31"

- name: the template's own text
  template: |
    ## Summary

    Replace this paragraph with an account of your change, and of
    what led you to it.

    ## Environment

    - Browser:
    - Screen size:
  cases:
    - name: is no answer
      body: "## Summary\n$each\n\n## Environment\n- Browser:\n- Screen size:"
      statuses: {Summary: empty, Environment: empty}
      verdict: fail
      each:
        - Replace this paragraph with an account of your change, and of what led you to it.
        - "_Replace this paragraph with an\naccount of your change, and of what\nled you to it._"
    - name: may stay beside the answer
      body: "## Summary\nReplace this paragraph with an account of your change, and of what led you
        to it. Sorts tags.\n\n## Environment\n- Browser: Firefox\n- Screen size:"
      verdict: pass

- name: a list of options
  body: "## Summary\nSorts tags.\n\n## Size\n$each"
  template: "## Summary\n\n## Size\n\n- Small\n- Medium\n- Large\n"
  cases:
    - name: one is chosen
      verdict: pass
      each: ["- Medium", Medium, "- Small\n- **Medium**\n- Large", "- Small\n- `Medium`\n- Large", "-
            ~~Small~~\n- Medium\n- ~~Large~~", "- Small\n- Medium ✅\n- Large", "- Small\n- [x] Medium\n\
            - Large"]
    - name: none is chosen
      findings: ["empty-section: Size"]
      verdict: warn
      each: ["- Small\n- Medium\n- Large", "* Small\n* Medium\n* Large", "- **Small**\n- **Medium**\n\
            - **Large**"]

- name: options that read like orders
  body: "## Summary\nSorts tags.\n\n## Area\n- Add an endpoint"
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Summary\n\n## Area\n<!-- $each -->\n\n- Add an endpoint\n- Document an endpoint\n"
      each: [Choose one., Pick one., Select one., Keep one., Keep only yours., Check one., Tick
            one., Mark one.]
    - name: under a title on the kind of change
      template: "## Summary\n\n## $each\n\n- Add an endpoint\n- Document an endpoint\n"
      body: "## Summary\nSorts tags.\n\n## $each\n- Add an endpoint"
      each: [Type of change, Types of changes, Kind, Category]

- name: orders that are no options
  template: "## Summary\n\n## Rollout\n\n- Describe the steps\n- Name the owner\n"
  body: "## Summary\nSorts tags.\n\n## Rollout\n- Describe the steps"
  verdict: warn

- name: a suggested answer in brackets
  template: "## Summary\n\n## Rollout\n\n[Ships with the next release]\n"
  body: "## Summary\nSorts tags.\n\n## Rollout\n$each"
  cases:
    - {name: taken out of them, each: [Ships with the next release], verdict: pass}
    - {name: left in them, each: ["[Ships with the next release]"], verdict: warn}

- name: boxes
  template: "## Platforms\n\n- [ ] Desktop\n  - [ ] Linux\n"
  cases:
    - name: one is ticked
      body: "## Platforms\n$each"
      statuses: {Platforms: filled}
      verdict: pass
      each: ["- [X] Desktop\n  - [ ] Linux", "- [ x] Desktop\n  - [ ] Linux", "* [x ] Desktop", "- [
            ] Desktop\n  - [x] Linux"]
    - name: none is ticked
      body: "Sorts tags.\n\n## Platforms\n- [ ] Desktop\n  - [ ] Linux"
      statuses: {Platforms: empty}
      verdict: pass

- name: a box that a policy wants ticked
  template: "## Checklist\n\n- [ ] Docs updated\n"
  policy: {sections: {Checklist: {boxes: all}}}
  body: "Sorts tags.\n\n## Checklist\n- [ ] Docs updated ($each)"
  cases:
    - name: is excused
      verdict: pass
      each: [N/A, NA, none, not applicable, nil, nothing, not needed, not required, not relevant,
            no need, does not apply, "doesn't apply"]
    - name: is only refused
      findings: ["unchecked-box: Checklist"]
      verdict: fail
      each: ["no", nope, later]

- name: an author who has an older version of the template
  template: "## Summary\n\n## Promises\n\n- [ ] I ran the linter and the type checker\n"
  body: "## Summary\nSorts tags.\n\n## Promises\n- [x] I ran the linter"
  statuses: {Promises: filled}
  verdict: pass

- name: several stand-ins are still none
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nSorts tags.\n\n## Testing\nTBD - will fill in later"
  verdict: fail
  findings: ["empty-section: Testing"]

- name: a policy that lets sections be missing lets headings be too
  template: "## Summary\n\n## Testing\n"
  policy: {rules: {missing-section: "off"}}
  body: "Sorts tags by their date.\n\n## Testing\nRan it."
  verdict: pass
  findings: []

- name: an answer that touches the template's rule is no heading
  each: [Ran the tests, There are no unit tests., Manual testing, Tested locally, Notes checked]
  verdict: pass
  findings: []
  cases:
    - name: under a heading
      template: "## Summary\n\n## Testing\n\n---\n\n## Notes\n"
      body: "## Summary\nSorts tags.\n\n## Testing\n$each\n---\n\n## Notes\n"
    - name: under the template's prompt, and above its footer
      template: "### Summary\n\n### Testing\nSay how you tried it.\n\n---\nThanks for your work!\n"
      body: "### Summary\nSorts tags.\n\n### Testing\nSay how you tried it.\n\n$each\n---\nThanks for
        your work!\n"
    - name: under a reworded heading
      template: "## Summary\n\n## Testing\n\n---\n"
      body: "## Summary\nSorts tags.\n\n## Verification\n$each\n---\n"
    - name: under the summary
      template: "## Summary\n\n---\n\n## Testing\n"
      body: "## Summary\n$each\n---\n\n## Testing\nBy hand."

- name: an underlined heading after an answer is still a heading
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nSorts tags.\n\nTests run\n---\nThe whole suite."
  verdict: pass

- name: a slash says that there is nothing to report
  template: "## Summary\n\n## Risks\n"
  body: "## Summary\nSorts tags.\n\n## Risks\n$each"
  each: [/, "- /", ／]
  cases:
    - {name: which is an answer, verdict: pass}
    - name: unless the policy wants more than N/A
      policy: {sections: {Risks: {allow-na: false}}}
      findings: ["not-applicable: Risks"]
      verdict: fail
    - name: unless the template wrote it
      template: "## Summary\n\n## Risks\n<!-- desclint: required -->\n$each"
      verdict: fail
    - {name: but is no summary, body: "$each\n\n## Risks\nNone.", verdict: fail}

- name: an answer that goes on from one of the template's words
  template: "## Summary\n\n## Type of change\n- Bug\n- Feature\n"
  body: "## Summary\nSorts tags.\n\n## Type of change\n$each"
  cases:
    - {name: is no placeholder, each: [Bug fixes, Bug resolved], verdict: pass}
    - {name: unless it is set apart, each: ["Bug: TBD\nFeature: TBD", "Bug TODO\nFeature TODO"],
        verdict: warn}
