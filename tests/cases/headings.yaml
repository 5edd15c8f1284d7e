# Where an answer may be.
- name: under its own heading, however it is marked up
  template: "## Summary\n\n## Rollback plan\n"
  body: "## Summary\nSorts tags by date.\n\n$each\nRevert this commit.\n"
  statuses: {Rollback plan: filled}
  findings: []
  verdict: pass
  each: ["# Rollback plan", "#### ROLLBACK PLAN", "## Rollback plan ##", "Rollback plan\n=====", "**Rollback
        plan**", "__Rollback plan:__", "Rollback plan:", "## ⏪ Rollback plan", "## :rewind: Rollback
        plan", "## 2. Rollback plan", "<h3>Rollback plan</h3>", "<details><summary>Rollback plan</summary>\n",
    "## Rollback plans", "## Rolback plan", "## Roll-back plan", "## Rollback", "## Rollback plan (tried
        on staging)", "##Rollback plan", "- **Rollback plan:**", "## [Rollback plan](https://example.com)",
    "## Rollback strategy", "## How to roll back"]

- name: with Windows line ends
  template: "## Summary\r\n\r\n## Testing\r\n"
  cases:
    - {name: answered, body: "## Summary\r\nSorts tags.\r\n\r\n## Testing\r\nBy hand.\r\n",
        verdict: pass}
    - {name: unanswered, body: "## Summary\r\nSorts tags.\r\n\r\n## Testing\r\n\r\n", verdict:
        fail}

- name: what only looks like its heading
  template: "## Summary\n\n## Test\n"
  body: "## Summary\nSorts tags by date.\n\n$each\n"
  statuses: {Test: missing}
  findings: ["missing-section: Test"]
  verdict: fail
  each: ["## Contest\nEntries close on Monday.", "## Text\nReworded the banner.", "<!--\n## Test\nBy
        hand.\n-->", "```md\n## Test\nBy hand.\n```", "````\n```\n## Test\nBy hand.\n````", "~~~\n```\n\
        ## Test\nBy hand.\n~~~", "I will fill in the Test section later.", "> ## Test\n> From the bug
        report.", "## Deployment\nShips on Monday."]

- name: a comment's opening in code hides nothing
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nEscapes the marker:\n\n$each\n\n## Testing\nBy hand, with `-->` too."
  verdict: pass
  each: ["`<!--`", "```html\n<!-- open\n```"]

- name: under a heading that asks the same
  findings: []
  verdict: pass
  cases:
    - name: the tests
      template: "## Summary\n\n## How has this been tested?\n"
      body: "## Summary\nSorts tags.\n\n## $each\nSorted 40 tags by hand."
      each: [Test, Tests, Testing, Test plan, Testing plan, Tests run, Testing done, Verification,
            Validation, QA, Proof, Evidence, How I checked, How to check, Checks run, Manual
            testing, How to verify, Test coverage, Testing notes, Test results, Steps to test,
            Local verification, Test strategy, Testing performed, Checks, How to try it, Smoke
            test, Commands run]
    - name: the summary
      template: "## What does this PR do?\n\n## Testing\n"
      body: "## $each\nSorts tags.\n\n## Testing\nBy hand."
      each: [Summary, Description, Overview, Explanation, TL;DR, About, About this change, What
            this does, What it does, Summary of changes, Brief description, High-level overview,
            PR description, Changes, What]
    - name: the reason
      template: "## Summary\n\n## Why is this needed?\n"
      body: "## Summary\nSorts tags.\n\n## $each\nNobody could find the newest."
      each: [Why, Purpose, Motivation, Rationale, Reason, Objective, Goals, Aim, Intent, Problem,
            Problem statement, Background, Context, Cause, Root cause, Justification, Current
            behaviour, The issue, Why it matters]
    - name: the changes
      template: "## Summary\n\n## Modifications\n"
      body: "## Summary\nSorts tags.\n\n## $each\nA new index on the date."
      each: [Changes, What changed, Changes made, Key changes, Main changes, Proposed changes, "What's
            new", Work done, List of changes, What I did, Notable changes, Files changed, Server
            changes]
    - name: the approach
      template: "## Summary\n\n## How does it work?\n"
      body: "## Summary\nSorts tags.\n\n## $each\nA new index on the date."
      each: [How, Approach, Solution, Implementation, Implementation details, Details, Technical
            details, Design, Fix, The fix]
    - name: the issue
      template: "## Summary\n\n## Related issue\n"
      body: "## Summary\nSorts tags.\n\n## $each\n#204"
      each: [Issue, Linked issues, Ticket, Jira, Tracking, Task, User story, Fixes, Closes,
            Resolves, Work item, Issue number, Ticket link, Related, References, Reference, Links,
            Related links]
    - name: the risks
      template: "## Summary\n\n## Risks\n"
      body: "## Summary\nSorts tags.\n\n## $each\nThe index takes a minute to build."
      each: [Impact, Side effects, Downsides, Potential impact, Risk level, Risk assessment]
    - name: what breaks
      template: "## Summary\n\n## Breaking changes\n"
      body: "## Summary\nSorts tags.\n\n## $each\nThe default order differs."
      each: [Compatibility, Backwards compatibility, User-facing changes]
    - name: the release note
      template: "## Summary\n\n## Release notes\n"
      body: "## Summary\nSorts tags.\n\n## $each\nTags are sorted by date."
      each: [Changelog, Change log, Changeset, Changelog entry]
    - name: the results
      template: "## Summary\n\n## Test plan\n\n## Test results\n"
      body: "## Summary\nSorts tags.\n\n## Test plan\nRun the suite.\n\n## $each\n212 passed."
      each: [Results, Result, Test output]
    - name: the documentation
      template: "## Summary\n\n## Documentation\n"
      body: "## Summary\nSorts tags.\n\n## Docs\nThe tags page says so."
    - name: the use of AI
      template: "## Summary\n\n## AI disclosure\n"
      body: "## Summary\nSorts tags.\n\n## $each\nA model drafted the tests."
      each: [LLM usage, Generative AI, Use of AI]
    - name: one half of a bilingual title
      template: "## 概要 Overview\n\n## 影响范围 / Affected areas\n"
      body: "$each"
      each: ["## Overview\nSorts tags.\n\n## Affected areas\nThe tag page.", "## 概要\n按日期排序。\n\n## 影响范围\n\
            标签页。"]
    - name: two questions merged
      template: "## Motivation\n\n## Changes\n"
      body: "## $each\nNobody found the newest tag, so they are sorted by date."
      each: [Motivation and changes, Why & what, Changes / motivation]
    - name: one question split
      template: "## Motivation and approach\n\n## Testing\n"
      body: "## Motivation\nNobody found the newest tag.\n\n## Approach\nAn index.\n\n## Testing\nBy
        hand."

- name: under a heading that asks something else
  template: "## Summary\n\n## Migration steps\n"
  body: "## Summary\nSorts tags.\n\n## $each\nA new index on the date."
  findings: ["missing-section: Migration steps"]
  verdict: warn
  each: [Testing, Details, Next steps, Notes]

- name: an empty section and the author's next heading
  template: "## Summary\n\n## Verification\n"
  body: "## Summary\nSorts tags.\n\n## Verification\n\n$each\nAll 40 tags are in order."
  cases:
    - {name: takes one on its topic, each: ["## Integration tests", "## Manual testing"], verdict:
        pass}
    - {name: takes any that is nested, each: ["### On staging", "**On staging**"], verdict: pass}
    - {name: takes no other, each: ["## Screenshots", "## Rollout"], findings: ["empty-section: Verification"],
      verdict: fail}

- name: an empty section does not take the template's next
  template: "## Goal\n\n## Approach\n"
  body: "## Goal\n## Approach\nAn index on the date."
  statuses: {Goal: empty, Approach: filled}
  verdict: fail

- name: the summary, outside its heading
  template: "## Description\n<!-- Say what changes. -->\n\n## Testing\n"
  body: "$each\n\n## Testing\nSorted 40 tags by hand."
  cases:
    - name: is misplaced
      statuses: {Description: filled}
      findings: ["misplaced-answer: Description"]
      verdict: pass
      each:
        - Sorts tags by date, newest first.
        - "Sorts tags by date.\n\n## Description\n<!-- Say what changes. -->"
        - "- Sort tags by date\n- Drop the old index"
        - "Part of #31. Sorts tags by date."
        - "Fixes #31 by sorting tags by date."
        - "## The slow query\nIt scanned every tag."
        - "## Problem\nTags were in no order.\n\n## Solution\nSort them."
        - "Note: this only sorts tags by date."
        - "Docs: explain how tags are sorted."
        - "Tests were flaky because tags came in any order, so they are now sorted."
        - "Bump yaml to 6.1"
        - "Reverts #31, which broke paging."
        - "> Tags come in any order.\n\nNow they are sorted by date."
        - "- feat: sort tags by date, since nobody could find the newest one among hundreds"
    - name: says nothing
      findings: ["missing-section: Description"]
      verdict: fail
      each: ["https://example.com/tickets/31", "[TAG-31](https://example.com/tickets/31)", "#31",
            TAG-31, "Part of #31", "Follow-up to #31", "See also #31 and #32", "Depends on #31", "Blocked
            by #31", "Stacked on top of #31", "Supersedes #31", "Related to #31", "As discussed in #31",
        "More details in #31", "Split from #31", "cc @ops, please review", "Thanks!", PTAL, See
            title, As per title, "- [x] I ran the linter", "* feat: sort tags\n* fix: typo\n* chore:
            lint", "- 1a2b3c4 sort tags\n- 5d6e7f8 fix typo", "![shot](https://example.com/a.png)",
        WIP, N/A, "## Screenshots\nThe list, sorted.", "## Risks\nThe index is slow to build.", "Signed-off-by:
            Dev <dev@example.com>", "Title says it all", "Hello, thank you", Self-explanatory, "Follows
            on from #31", "Partially addresses #31", "See the discussion in #31", "More context in the
            ticket: TAG-31"]

- name: opening text
  cases:
    - name: answers one question only
      template: "## What\n\n## Why\n\n## Testing\n"
      body: Sorts tags by date, since nobody found the newest. Tried by hand.
      findings: ["misplaced-answer: What", "missing-section: Why", "missing-section: Testing"]
      verdict: fail
    - name: goes to the summary before the reason
      template: "## Motivation\n\n## Summary\n"
      body: Sorts tags by date.
      statuses: {Motivation: missing, Summary: filled}
      verdict: fail
    - name: may stand under the page title
      template: "# Pull request\n\n## Summary\n"
      body: "# Pull request\n\nSorts tags by date."
      findings: ["misplaced-answer: Summary"]
      verdict: pass
    - name: is not what stands under another section
      template: "## Summary\n\n## Notes\n"
      body: "## Notes\nSorts tags by date."
      findings: ["missing-section: Summary"]
      verdict: fail
    - name: is blocked by a strict policy
      template: "## Summary\n"
      policy: {rules: {misplaced-answer: error}}
      body: Sorts tags by date.
      findings: ["misplaced-answer: Summary"]
      verdict: fail

- name: with exact headings, a reworded one is misplaced
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nSorts tags.\n\n## Verification\nBy hand."
  findings: ["misplaced-answer: Testing"]
  cases:
    - {name: as a warning, policy: {headings: exact}, verdict: pass}
    - {name: as an error, policy: {headings: exact, rules: {misplaced-answer: error}}, verdict:
        fail}

- name: no description
  template: "## Summary\n\n## Testing\n"
  body: $each
  each: ["", "<!-- later -->"]
  statuses: {Summary: missing, Testing: missing}
  verdict: fail

- name: line breaks that arrived as a literal \n
  template: "**Goal**\n\nSay what it is for.\n"
  body: '**Goal**\n\nSay what it is for.'
  verdict: fail

- name: the author's text above a template that they left as it was
  template: "## Summary\n\n## Testing done\n"
  cases:
    - name: answers under its own label
      body: "Sorts tags by date.\n\n$each\n\n## Summary\n\n## Testing done\n"
      each: ["Tests:\n- Listed 40 tags.", "Testing done: listed 40 tags.", "**Testing**\nListed 40 tags."]
      findings: ["misplaced-answer: Summary"]
      verdict: pass
    - name: does not without one
      body: "Sorts tags by date.\n\nListed 40 tags.\n\n## Summary\n\n## Testing done\n"
      findings: ["misplaced-answer: Summary", "empty-section: Testing done"]
      verdict: fail

- name: a link under the author's "Issue" is no summary
  template: "## Summary\n"
  body: "## Issue\nSee #12"
  verdict: fail

- name: a heading on compatibility answers the question on breaking changes
  template: "## Summary\n\n## Does it break anything?\n"
  body: "## Summary\nSorts tags.\n\n## Compatibility\nThe order changes."
  findings: []
  verdict: pass

- name: a heading whose comment was cut by hard-wrapping
  template: "## Summary\n\n## Changelog entry <!-- one short line on the change, for readers of the
    release notes -->\n"
  cases:
    - name: answered
      body: "## Summary\nSorts tags.\n\n## Changelog entry <!-- one short line on the change, for readers
        of\nthe release notes -->\n\nTags are sorted by date."
      verdict: pass
    - name: left empty
      body: "## Summary\nSorts tags.\n\n## Changelog entry <!-- one short line on the change, for readers
        of\nthe release notes -->"
      findings: ["empty-section: Changelog entry"]
      verdict: warn

- name: a title with no topic has its prompt's
  body: "## Summary\nSorts tags.\n\n## $each\nAll 40 tags are in order."
  cases:
    - name: the tests
      template: "## Summary\n\n## Confidence\n<!-- How did you test this? -->\n"
      cases:
        - {name: under a heading on them, each: [Testing, Test plan, Verification], findings: [],
            verdict: pass}
        - {name: under another, each: [Motivation, Changes], findings: ["missing-section: Confidence"],
          verdict: fail}
    - name: the reason
      template: "## Summary\n\n## Story\nWhy is this change needed?\n"
      each: [Motivation, Why]
      findings: []
      verdict: pass
    - name: the risks
      template: "## Summary\n\n## Blast radius\n<!-- What are the risks? -->\n"
      each: [Risks, Side effects]
      findings: []
      verdict: pass
    - name: unless another title has that topic
      template: "## Summary\n\n## Rollout\n<!-- Describe the stages, and the tests that gate each. -->\n\
        \n## Testing\n"
      body: "## Summary\nSorts tags.\n\n## Testing\nBy hand.\n\n## Verification\nAll 40 tags are in
        order."
      findings: ["missing-section: Rollout"]
      verdict: warn
    - name: or the prompt only mentions it
      template: "## Summary\n\n## Rollout\n<!-- $each -->\n"
      body: "## Summary\nSorts tags.\n\n## Testing\nBy hand."
      each: ["Describe the stages, and the tests that gate each.", "Name the regions that get it before
            the tests end."]
      findings: ["missing-section: Rollout"]
      verdict: warn

- name: a reworded title with no markup
  template: "## Summary\n\n## How was this tested?\n"
  cases:
    - name: heads its answer
      body: "Sorts tags by date.$each"
      findings: ["misplaced-answer: Summary"]
      verdict: pass
      each:
        - "\n\nValidation\n- Listed 40 tags."
        - "\n\nTest plan\nListed 40 tags."
        - "\n\n_Verification_\n\nListed 40 tags."
        - "\nTest plan: listed 40 tags."
        - "\n- Adds an index\nTests:\n- Listed 40 tags."
        - "\n\n2. Testing\nListed 40 tags."
        - "\n\nTEST=listed 40 tags"
    - name: is not ordinary text
      body: "Sorts tags by date.$each"
      findings: ["misplaced-answer: Summary", "missing-section: How was this tested?"]
      verdict: fail
      each:
        - "\n\nTested locally"
        - "\n\nTests\n\n## Rollout\nOn Monday."
        - "\n\nAdded tests.\n\nShips on Monday."
        - "\n\nTest helpers\nThey moved to one folder."
        - " It also touches the\ntests: they moved to one folder."
        - "\n\n- Tests\n- Docs"
        - "\n\n> Test plan\n> From the bug report."
        - "\n\n```\nTEST=1 make\n```"
        - "\n\n`TEST=1` is now the default."
        - "\n\nTests\n\nSigned-off-by: Dev <dev@example.com>"
    - name: does not take another section's whole answer
      body: "## Summary\nVerification\nof tags is now faster."
      findings: ["missing-section: How was this tested?"]
      verdict: fail
    - name: does not share an answer that follows a prompt
      template: "## Summary\nSay what changes.\n\n## How was this tested?\n"
      body: "## Summary\nSay what changes.\nValidation: rejects empty tags."
      findings: ["missing-section: How was this tested?"]
      verdict: fail
    - name: does not take the whole opening text
      body: "Validation\n- Rejects empty tags."
      findings: ["misplaced-answer: Summary", "missing-section: How was this tested?"]
      verdict: fail
    - name: is misplaced with exact headings
      policy: {headings: exact}
      body: "## Summary\nSorts tags by date.\n\nValidation\n- Listed 40 tags."
      findings: ["misplaced-answer: How was this tested?"]
      verdict: pass
      cases:
        - {name: above its answer, hint: Rename it}
        - {name: beside its answer, body: "## Summary\nSorts tags.\nTest plan: listed 40.", hint:
            above line 3}

- name: a lead-in to a list is no title of the section on issues
  template: "## Summary\n\n## Related issue (if any)\n"
  body: "This PR fixes:\n\nThe order of the tags.\nThe width of the menu."
  findings: ["misplaced-answer: Summary"]
  verdict: pass

- name: a catch-all that cannot be the issue
  template: "## Summary\n\n## Related issue\n"
  body: "## Summary\nSorts tags.\n\n## $each\nThe old order is gone."
  each: [Notes, Related work, Design references]
  findings: ["missing-section: Related issue"]
  verdict: warn

- name: references are not the issue where the template has both
  template: "## Summary\n\n## Related issue\n\n## References\n"
  body: "## Summary\nSorts tags.\n\n## References\nhttps://example.com/sorting"
  findings: ["missing-section: Related issue"]
  verdict: warn

- name: a list item that opens with a section's topic
  template: "## Summary\n\n## How was this tested?\n"
  body: "## Summary\n- Sorts tags by date\n$each"
  cases:
    - {name: answers it, each: ["- Tests: listed 40 tags", "* Testing:\n  - Listed 40 tags"],
        findings: [], verdict: pass}
    - name: only as a label with an answer
      each: ["- Tests", "- Tests\n- Docs", "- Tests:", "- Tests:\n- Adds an index", "- test: cover the
            order", "- Load testing tool: sorts too", "- [ ] Tests: added"]
      findings: ["missing-section: How was this tested?"]
      verdict: fail

- name: a table as opening text
  template: "## Summary\n\n## Testing\n"
  body: "$each\n\n## Testing\nBy hand."
  cases:
    - name: describes the change
      each: ["| Flag | Now |\n|---|---|\n| --sort | orders tags by date |"]
      hint: above line 1
      findings: ["misplaced-answer: Summary"]
      verdict: pass
    - name: unless it holds only pictures, references or numbers
      each:
        - "| Before | After |\n|---|---|\n| Dark mode ![a](a.png) | ![b](b.png) |"
        - "| Before | After |\n|---|---|\n| ![The list of\ntags](a.png) | ![Sorted\ntags](b.png) |"
        - "| Issue | Link |\n|---|---|\n| #12 | https://example.com/12 |"
        - "| Ticket |\n|---|"
        - "| Before | After |\n|---|---|\n| 12 | 9 |"
        - "| Q | A |\n|---|---|\n| Bug fix? | yes |\n| New feature? | no |"
      findings: ["missing-section: Summary"]
      verdict: fail
    - name: or is the template's
      template: "| Area | Owner |\n|---|---|\n| | |\n\n## Summary\n\n## Testing\n"
      each: ["| Area | Owner |\n|---|---|\n| tag list | web team |"]
      findings: ["missing-section: Summary"]
      verdict: fail

- name: a first line that is a commit's subject
  template: "## Summary\n\n## Tests\n"
  cases:
    - name: is the summary, where the tests have their heading
      body: "$each: cover the order of tags\n\n## Tests\nThe new ones pass."
      each: [test, tests, test(tags)]
      findings: ["misplaced-answer: Summary"]
      verdict: pass
    - name: does not answer both
      body: "test: cover the order of tags\n$each"
      each: ["", "\n## Tests\n"]
      verdict: fail
    - name: is told from a label by its case
      body: "Tests: listed 40 tags\n\n## Tests\nThe new ones pass."
      findings: ["missing-section: Summary"]
      verdict: fail
    - name: is a label, where the summary has its heading
      body: "tests: listed 40 tags\n\n## Summary\nSorts tags."
      findings: []
      verdict: pass
    - name: does not go to an optional section
      template: "## Summary\n\n## Docs (optional)\n"
      body: "docs: explain the order of tags"
      findings: ["misplaced-answer: Summary"]
      verdict: pass
    - name: is not a link to an issue
      template: "## Summary\n\n## Fix\n"
      body: "fix: $each"
      each: ["#12", "https://example.com/12"]
      statuses: {Fix: filled}
      verdict: fail
