# How a template is laid out: boxes, parents, tables, quotes, labels.
- name: checkboxes
  cases:
    - name: alone, are a checklist
      template: "## Summary\n\n## Housekeeping\n\n- [ ] The changelog is updated\n- [ ] The linter is happy\n"
      roles: {Housekeeping: checklist}
      body: "## Summary\nRetries uploads."
      findings: []
      verdict: pass
    - name: below a request for words, leave it standing
      template: "## Testing\n\nDescribe how you tried it.\n\n- [ ] Unit tests\n- [ ] By hand\n"
      required: [Testing]
    - name: below a request for ticks, ask for no words
      template: "## Summary\n\n## Testing\n\n$each\n\n- [ ] Unit tests\n- [ ] By hand\n"
      roles: {Testing: checklist}
      each: [Put an x in those that you ran., Indicate which you ran with a tick., Mark what you ran., Show what you ran by filling the boxes., Select what you ran., Tell us which by using the checkboxes.]
    - name: make their sub-headings optional
      template: "## Summary\n\n## Sign-off\n\n- [ ] I read the guide\n\n### Backend\n\nDescribe the migration.\n"
      required: [Summary]
    - name: do not take a main section with them, where heading levels are uneven
      template: "# Checklist\n\n- [ ] I read the guide\n\n## Summary\n\n## Testing\n"
      required: [Summary, Testing]

- name: a parent
  cases:
    - name: that only groups its children
      template: "## Summary\n\n## Operations\n\n### Risks\n\n### Rollout\n<!-- Describe it. -->\n"
      roles: {Operations: info}
      required: [Summary, Risks, Rollout]
    - name: that is optional, covers its children
      template: "## Summary\n\n## Operations (optional)\n\n### Risks\n\n### Rollout\n"
      required: [Summary]
    - name: that is optional, yields to a child's own words
      template: "## Summary\n\n## Operations (optional)\n\n### Risks (required)\n\n### Rollout\n"
      required: [Summary, Risks (required)]
    - name: that is the summary, is not a wrapper for a checklist
      template: "# Summary\n\n## Checklist\n\n- [ ] Docs\n"
      required: [Summary]
    - name: of before and after, wants both
      template: "## Summary\n\n## Behaviour\n\n### Before\n\n### After\n"
      required: [Summary, Before, After]

- name: bare sub-headings are alternatives
  template: "## Summary\n\n## Tried on\n\n### Firefox\n\n### Safari\n\n### Edge\n"
  required: [Summary, Tried on]
  cases:
    - name: one is enough
      body: "## Summary\nFixes focus.\n\n## Tried on\n### Safari\nVersion 18, with the keyboard only."
      verdict: pass
    - name: the parent's own text is enough
      body: "## Summary\nFixes focus.\n\n## Tried on\nAll three, with the keyboard only."
      verdict: pass
    - name: none is not
      body: "## Summary\nFixes focus.\n\n## Tried on\n### Firefox\n### Safari\n### Edge"
      findings: ["empty-section: Tried on"]
      verdict: fail

- name: two sections of one title
  template: "## Server\n\n### Risks\n\n## Client\n\n### Risks\n"
  body: "## Server\n### Risks\nThe queue may back up.\n\n## Client\n### Risks\n"
  findings: ["empty-section: Risks"]
  verdict: fail

- name: a comment written against the heading below is that heading's
  template: |
    <!-- Say what changes. -->
    ## Summary

    <!-- If the schema changes, describe the migration. -->
    ## Migration

    <!-- Say how you tried it. -->
    ## Testing
  required: [Summary, Testing]

- name: a heading in a comment or in code is no section
  template: "## Summary\n\n$each\n"
  required: [Summary]
  each: ["<!--\n## Rollout\n-->", "```\n## Rollout\n```", "    ## Rollout"]

- name: a table as a form
  template: |
    | Question | Answer |
    |---|---|
    | Description | |
    | Target release | next |
    | Deprecations? | yes/no |
    | How to test | |
    | Ticket (required) | |
  required: [Description, How to test, Ticket (required)]
  cases:
    - name: answered
      body: |
        | Question | Answer |
        | :-- | :-- |
        | Description | Rounds tax per line. |
        | How to test | Order three items at 0.99. |
        | Ticket (required) | SHOP-88 |
      findings: []
      verdict: pass
    - name: with a row left blank
      body: |
        | Question | Answer |
        |---|---|
        | Description | Rounds tax per line. |
        | How to test | |
        | Ticket (required) | SHOP-88 |
      findings: ["empty-section: How to test"]
      verdict: fail
    - name: answered under headings
      body: "## Description\nRounds tax per line.\n\n## How to test\nOrder three items.\n\n## Ticket\nSHOP-88"
      verdict: pass

- name: a row whose answer is given is not required
  template: "| Q | A |\n|---|---|\n| Summary | |\n| Tests pass? | yes |\n"
  required: [Summary]

- name: quoted prompts
  template: "> What problem does this solve?\n\n> How did you verify it?\n"
  required: ["What problem does this solve?", "How did you verify it?"]
  cases:
    - name: answered
      body: "> What problem does this solve?\n\nExports lost the last row.\n\n> How did you verify it?\n\nExported 3 rows."
      verdict: pass
    - name: answered with no blank line
      body: "> What problem does this solve?\nExports lost the last row.\n\n> How did you verify it?\nExported 3 rows."
      verdict: pass
    - name: one left open
      body: "> What problem does this solve?\n\nExports lost the last row.\n\n> How did you verify it?\n"
      findings: ["empty-section: How did you verify it?"]
      verdict: fail

- name: labels
  template: "Summary:\n\nTest plan:\n\nReviewers:\n"
  required: ["Summary:", "Test plan:"]
  cases:
    - name: answered on their lines
      body: "Summary: Drops the old parser.\nTest plan: The fuzzer ran overnight."
      verdict: pass
    - name: one left open
      body: "Summary: Drops the old parser.\n\nTest plan:\n\nReviewers: @ops"
      verdict: fail

- name: a template that only asks for opening text
  template: "$each\n\n## Checklist\n\n- [ ] I ran the linter\n"
  each: ["<!-- Describe your change here. -->", "Replace this line with a summary of your change."]
  required: []
  cases:
    - name: given
      body: "Sorts tags by date.\n\n## Checklist\n\n- [x] I ran the linter"
      verdict: pass
    - name: left as it was
      body: "$each\n\n## Checklist\n\n- [x] I ran the linter"
      findings: [empty-description]
      verdict: fail

- name: a template of boxes alone takes a tick
  template: "- [ ] I ran the linter\n- [ ] I updated the docs\n"
  body: "- [x] I ran the linter\n- [ ] I updated the docs"
  verdict: pass

- name: a prompt that no reader sees
  template: "## Summary\n\n## Testing\n\n$each\n"
  each: ["[]: # (Say how you tried it)", "[//]: # (Say how you tried it)", '[comment]: <> "Say how you tried it"']
  required: [Summary, Testing]
  body: "## Summary\nSorts tags.\n\n## Testing\n\n$each"
  findings: ["empty-section: Testing"]
  verdict: fail

- name: a condition in a link comment counts
  template: "## Summary\n\n## Rollout\n\n[//]: # (Delete this section for small changes)\n"
  required: [Summary]

- name: a footnote of the template's
  template: "## Summary[^why]\n\n## Testing\n\n[^why]: Two sentences will do.\n"
  cases:
    - name: is no answer
      body: "## Summary[^why]\nSorts tags.\n\n## Testing\n\n[^why]: Two sentences will do."
      findings: ["empty-section: Testing"]
      verdict: fail
    - name: may be dropped
      body: "## Summary\nSorts tags.\n\n## Testing\nBy hand, on 40 tags."
      findings: []
      verdict: pass

- name: a word of another language is no cue
  template: "## Summary\n\n## Measurements\n<!-- $each -->\n"
  required: [Summary, Measurements]
  each: [Give the readings in SI units., Give the numbers for the SE region., State how far the throughput falls.]

- name: a language with no lexicon
  cases:
    - name: Polish
      template: "## Opis zmian\n<!-- Napisz, co się zmienia. -->\n\n## Migracja\n<!-- Jeśli dotyczy, opisz migrację. -->\n"
      required: [Opis zmian]
      cases:
        - {name: answered, body: "## Opis zmian\nPoprawia sortowanie.", verdict: pass}
        - {name: in the opening text, body: "Poprawia sortowanie tagów.", findings: ["misplaced-answer: Opis zmian"], verdict: pass}
        - {name: unanswered, body: "## Opis zmian\n\n## Migracja\nBrak.", verdict: fail}
    - name: Dutch
      template: "## Beschrijving\n\n## Uitrol\n<!-- Alleen indien het schema verandert. -->\n"
      required: [Beschrijving]
    - name: Ukrainian
      template: "## Опис\n\n## Розгортання\n<!-- Якщо це потрібно. -->\n"
      required: [Опис]
    - name: Greek
      template: "## Περιγραφή\n\n## Μετάβαση\n<!-- Μόνο αν αλλάζει το σχήμα. -->\n"
      required: [Περιγραφή]
    - name: Thai
      template: "## รายละเอียด\n\n## ภาพหน้าจอ (ถ้ามี)\n"
      required: [รายละเอียด]

- name: a heading that the template folds away
  cases:
    - name: is optional
      template: "## Summary\n\n<details>\n\n## Rollout\n\n</details>\n\n## Testing\n"
      required: [Summary, Testing]
    - name: unless it is the summary
      template: "<details open>\n\n## Summary\n\n</details>\n"
      required: [Summary]

- name: a heading on tests above nothing but checklists
  template: "## Summary\n\n## Testing\n### Server\n- [ ] Unit tests\n### Client\n- [ ] In a browser\n"
  required: [Summary]

- name: one list item with a colon is no form
  template: "Read the guide first.\n\n- Branch names look like this: `area/topic`\n- Keep it small\n"
  body: Sorts tags by their date.
  verdict: pass
  findings: []

- name: a heading on tests above boxes and remarks
  template: "## Summary\n\n## Testing\n### Needs tests\n- [ ] Yes\n- [ ] No\n### Other remarks\n"
  required: [Summary]

- name: a changelog's sub-headings are samples
  template: "## Summary\n\n## Changelog\n<!-- List the changes by package. -->\n### first-package\n- Entry\n### second-package\n- Entry\n"
  required: [Summary, Changelog]
  body: "## Summary\nSorts tags.\n\n## Changelog\n### tag-list\n- Tags are sorted."
  verdict: pass

- name: a second description, in a part that may go
  template: "## Description\n\n## New rules (delete if unused)\n### Description of the change\n"
  required: [Description]

- name: one bold question under a heading is its prompt
  template: "## Description\n\n**What does this do?**\n\n## Testing\n"
  required: [Description, Testing]

- name: a bold request above boxes does not hand them to the question before it
  template: "**Summary**\n\n**What could it break?**\n\n**Please tick what you did**\n- [ ] Ran the tests\n"
  required: [Summary, "What could it break?"]

- name: titles alone show a language that has no lexicon
  template: "## Doel\n\n## Opmerkingen\n"
  required: [Doel]

- name: a Latin abbreviation inside a title does not name the page
  template: "## この PR はなぜ必要か\n\n## テスト\n"
  required: [この PR はなぜ必要か, テスト]

- name: a form for bugs and a form for features
  template: "# Bug report\n\n## Summary\n\n# Feature request\n\n## Summary\n\n## Demo steps\n"
  body: "# Bug report\n\n## Summary\nSorts tags by date."
  verdict: pass

- name: a section that holds only a marker
  cases:
    - name: is left to a bot
      template: "## Summary\n\n## Bundle size\n$each\n"
      each: ["<!-- size-report -->", "<!-- size:start -->\n<!-- size:end -->"]
      required: [Summary]
    - name: is the author's if it is on a subject of theirs
      template: "## Summary\n\n## Release note\n<!-- note-start -->\n<!-- note-end -->\n"
      required: [Summary, Release note]

- name: beside questions that are headings
  template: "$each\n\n## Summary\n\n## Testing\n"
  cases:
    - name: a bold remark or a folded caption is none
      required: [Summary, Testing]
      each:
        - "**Target the `develop` branch**"
        - "**New contributor?** Welcome!"
        - "**Branch naming**: `feature/xyz`"
        - "<details><summary>Technical details</summary>\n\n</details>"
    - name: a bold line with a prompt is one
      roles: {"Version:": required}
      each: ["**Version:**\n<!-- Which release has the fault? -->"]

- name: a row on one area is not the summary
  template: "| Question | Answer |\n|---|---|\n| Ticket | |\n| Dependency changes | |\n"
  required: []

- name: a run of headings for kinds of change
  cases:
    - name: takes in the kinds that have another meaning alone
      template: "## Summary\n\n## Added\n- ...\n\n## Fixed\n- ...\n\n## $each\n- ...\n\n## Testing\n- ...\n"
      each: [Security, Documentation, Maintenance, Performance, Changes]
      required: [Summary, Testing]
    - name: goes on past them
      template: "## Summary\n\n## New features\n\n## Bug fixes\n\n## Documentation\n\n## Maintenance\n"
      required: [Summary]
    - name: ends at a section with a prompt of its own
      template: "## Summary\n\n## Added\n\n## Fixed\n\n## Security\n<!-- Describe the threat model. -->\n"
      required: [Summary, Security]
    - name: needs two of them
      template: "## Summary\n\n## Fixed\n\n## Security\n"
      required: [Summary, Security]
    - name: leaves other subjects alone
      template: "## Summary\n\n## Added\n\n## Fixed\n\n## Rollback plan\n"
      required: [Summary, Rollback plan]

- name: an offer that ends in a colon is no question
  template: "We take no outside changes.\n\nBug reports are welcome: open one at any time.\n"
  required: []

- name: a heading with one question under it
  template: "## Summary\n\n## Testing\n### $each\n"
  each: [Steps, Describe what you ran, "What did you try?"]
  cases:
    - {name: may be answered without the question, body: "## Summary\nSorts tags.\n\n## Testing\nBy hand.", findings: [], verdict: pass}
    - {name: may be answered under it, body: "## Summary\nSorts tags.\n\n## Testing\n### $each\nBy hand.", verdict: pass}
    - {name: may be answered above it, body: "## Summary\nSorts tags.\n\n## Testing\nBy hand.\n### $each\n", verdict: pass}
    - {name: needs an answer, body: "## Summary\nSorts tags.\n\n## Testing\n", verdict: fail}
    - name: is not answered by its neighbour's text
      template: "## Summary\n\n## Testing\n### $each\n\n### Screenshots\n"
      body: "## Summary\nSorts tags.\n\n## Testing\n### Screenshots\n![tags](https://example.com/a.png)"
      verdict: fail
    - name: does not answer two
      template: "## Summary\n\n## Testing\n### $each\n\n### Results\n"
      body: "## Summary\nSorts tags.\n\n## Testing\nBy hand."
      verdict: fail

- name: a question that holds nothing but labels groups them
  template: "## What does this do?\n\n**Kind:** ?\n\n**Overview:** ?\n"
  body: "## What does this do?\n\n**Kind:** fix\n\n**Overview:** Sorts tags."
  roles: {"What does this do?": info}
  verdict: pass

- name: a prompt counts however it is set off
  template: "## Summary\n\n## Rollout\n$each\n\n## Testing\n"
  cases:
    - name: one that lets the section go
      each:
        - <Optional>
        - <Delete this section if it does not apply>
        - "- <Only for changes to the database>"
        - _<Describe the rollout if there is one>_
        - "<Skip this unless\nthe schema changes>"
        - "```\nIf the schema changes, describe the rollout.\n```"
        - "    Delete this section if it does not apply"
        - "<!--\n# If the schema changes, describe the rollout.\n# Name the flags too.\n-->"
        - "> **Note**\n> If the schema changes, describe the rollout."
        - "<!--\nMake sure that staging is green.\n\n> **Note**\n> It resets nightly.\n-->"
        - "**Note:**\n\nIf the schema changes, describe the rollout."
        - "Make sure that staging is green.\n\nSteps:\n\n1. Open the dashboard."
        - "<!--\nImportant\n\nIf the schema changes, describe the rollout.\n-->"
      required: [Summary, Testing]
    - name: one that asks everyone
      each:
        - <Describe the rollout>
        - <rollout>
        - '<img alt="if applicable" src="">'
        - "```\nDescribe the rollout.\n```"
        - "```\nif ready; then deploy; fi\n```"
        - "```\nmake deploy\n```"
        - "<!-- Describe the rollout. -->\n```\nIf in doubt, deploy on Monday.\n```"
        - "<!--\n# Describe the rollout of this change.\n-->"
        - "<!--\n# Screenshots (if applicable)\n-->"
        - "> **Note**\n> Describe the rollout."
      required: [Summary, Rollout, Testing]

- name: a mark in angle brackets beside a title
  template: "## Summary\n\n## Rollout <optional>\n"
  required: [Summary]

- name: a prompt in angle brackets
  template: "## Summary\n<Describe the change>\n\n## Notes\n"
  cases:
    - {name: is quoted in the hint, body: "## Summary\n<Describe the change>\n\n## Notes\nSmall.", hint: "asks: \"Describe the change\"", verdict: fail}
    - {name: is no answer without them, body: "## Summary\nDescribe the change", verdict: fail}
    - {name: hides an answer typed inside them, body: "## Summary\n<Sorts tags by date>", hint: "Remove the < and >", verdict: fail}
    - {name: may stay above the answer, body: "## Summary\n<Describe the change>\nSorts tags.", verdict: pass}
