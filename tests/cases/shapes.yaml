# How a template is laid out: boxes, parents, tables, quotes, labels.
- name: checkboxes
  cases:
    - name: alone, are a checklist
      template: "## Summary\n\n## Housekeeping\n\n- [ ] The changelog is updated\n- [ ] The linter is
        happy\n"
      roles: {Housekeeping: checklist}
      body: "## Summary\nRetries uploads."
      findings: []
      verdict: pass
    - name: below a request for words, leave it standing
      template: "## Testing\n\nDescribe how you tried it.\n\n- [ ] Unit tests\n- [ ] By hand\n"
      asked: [Testing]
    - name: below a request for ticks, ask for no words
      template: "## Summary\n\n## Testing\n\n$each\n\n- [ ] Unit tests\n- [ ] By hand\n"
      roles: {Testing: checklist}
      each: [Put an x in those that you ran., Indicate which you ran with a tick., Mark what you
            ran., Show what you ran by filling the boxes., Select what you ran., Tell us which by
            using the checkboxes.]
    - name: make their sub-headings optional
      template: "## Summary\n\n## Sign-off\n\n- [ ] I read the guide\n\n### Backend\n\nDescribe the
        migration.\n"
      asked: [Summary]
    - name: do not take a main section with them, where heading levels are uneven
      template: "# Checklist\n\n- [ ] I read the guide\n\n## Summary\n\n## Testing\n"
      asked: [Summary, Testing]

- name: a parent
  cases:
    - name: that only groups its children
      template: "## Summary\n\n## Operations\n\n### Risks\n\n### Rollout\n<!-- Describe it. -->\n"
      roles: {Operations: info}
      asked: [Summary, Risks, Rollout]
    - name: that is optional, covers its children
      template: "## Summary\n\n## Operations (optional)\n\n### Risks\n\n### Rollout\n"
      asked: [Summary]
    - name: that is optional, yields to a child's own words
      template: "## Summary\n\n## Operations (optional)\n\n### Risks (required)\n\n### Rollout\n"
      asked: [Summary, Risks (required)]
    - name: that is the summary, is not a wrapper for a checklist
      template: "# Summary\n\n## Checklist\n\n- [ ] Docs\n"
      asked: [Summary]
    - name: of before and after, wants both
      template: "## Summary\n\n## Behaviour\n\n### Before\n\n### After\n"
      asked: [Summary, Before, After]

- name: bare sub-headings only warn
  template: "## Summary\n\n## Tried on\n\n### Firefox\n\n### Safari\n"
  body: "## Summary\nFixes focus.\n\n## Tried on\n### Safari\nVersion 18, with the keyboard only."
  findings: ["missing-section: Firefox"]
  verdict: warn

- name: two sections of one title
  template: "## Server\n\n### Risks\n\n## Client\n\n### Risks\n"
  body: "## Server\n### Risks\nThe queue may back up.\n\n## Client\n### Risks\n"
  findings: ["empty-section: Risks"]
  verdict: warn

- name: a comment written against the heading below is that heading's
  template: |
    <!-- Say what changes. -->
    ## Summary

    <!-- If the schema changes, describe the migration. -->
    ## Migration

    <!-- Say how you tried it. -->
    ## Testing
  asked: [Summary, Testing]

- name: a heading in a comment or in code is no section
  template: "## Summary\n\n$each\n"
  asked: [Summary]
  each: ["<!--\n## Rollout\n-->", "```\n## Rollout\n```", "    ## Rollout"]

- name: a table as a form
  template: |
    | Question | Answer |
    |---|---|
    | Description | |
    | Target release | next |
    | How to test | |
    | Ticket (required) | |
  roles: {Description: required, Target release: optional, How to test: required}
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
      body: "## Description\nRounds tax per line.\n\n## How to test\nOrder three items.\n\n## Ticket\n\
        SHOP-88"
      verdict: pass

- name: a row whose answer is given is not required
  template: "| Q | A |\n|---|---|\n| Summary | |\n| Tests pass? | yes |\n"
  asked: [Summary]

- name: quoted prompts
  template: "> What problem does this solve?\n\n> How did you verify it?\n"
  asked: ["What problem does this solve?", "How did you verify it?"]
  cases:
    - name: answered
      body: "> What problem does this solve?\n\nExports lost the last row.\n\n> How did you verify it?\n\
        \nExported 3 rows."
      verdict: pass
    - name: answered with no blank line
      body: "> What problem does this solve?\nExports lost the last row.\n\n> How did you verify it?\n\
        Exported 3 rows."
      verdict: pass
    - name: one left open
      body: "> What problem does this solve?\n\nExports lost the last row.\n\n> How did you verify it?\n"
      findings: ["empty-section: How did you verify it?"]
      verdict: fail

- name: labels
  template: "Summary:\n\nTest plan:\n\nReviewers:\n"
  asked: ["Summary:", "Test plan:"]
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
  asked: []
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
  each: ["[]: # (Say how you tried it)", "[//]: # (Say how you tried it)", '[comment]: <> "Say how you
        tried it"']
  asked: [Summary, Testing]
  body: "## Summary\nSorts tags.\n\n## Testing\n\n$each"
  findings: ["empty-section: Testing"]
  verdict: fail

- name: a condition in a link comment counts
  template: "## Summary\n\n## Rollout\n\n[//]: # (Delete this section for small changes)\n"
  asked: [Summary]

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
  asked: [Summary, Measurements]
  each: [Give the readings in SI units., Give the numbers for the SE region., State how far the
        throughput falls.]

- name: a language with no lexicon
  cases:
    - name: Polish
      template: "## Opis zmian\n<!-- Napisz, co się zmienia. -->\n\n## Migracja\n<!-- Jeśli dotyczy,
        opisz migrację. -->\n"
      roles: {Opis zmian: required, Migracja: expected}
      cases:
        - {name: answered, body: "## Opis zmian\nPoprawia sortowanie.", verdict: warn}
        - {name: in the opening text, body: "Poprawia sortowanie tagów.", findings: ["misplaced-answer:
                Opis zmian", "missing-section: Migracja"], verdict: warn}

- name: a heading that the template folds away
  cases:
    - name: unless it is the summary
      template: "<details open>\n\n## Summary\n\n</details>\n"
      asked: [Summary]

- name: a heading on tests above nothing but checklists
  template: "## Summary\n\n## Testing\n### Server\n- [ ] Unit tests\n### Client\n- [ ] In a browser\n"
  asked: [Summary]

- name: one list item with a colon is no form
  template: "Read the guide first.\n\n- Branch names look like this: `area/topic`\n- Keep it small\n"
  body: Sorts tags by their date.
  verdict: pass
  findings: []

- name: a heading on tests above boxes and remarks
  template: "## Summary\n\n## Testing\n### Needs tests\n- [ ] Yes\n- [ ] No\n### Other remarks\n"
  asked: [Summary]

- name: a second description, in a part that may go
  template: "## Description\n\n## New rules (delete if unused)\n### Description of the change\n"
  asked: [Description]

- name: one bold question under a heading is its prompt
  template: "## Description\n\n**What does this do?**\n\n## Testing\n"
  asked: [Description, Testing]

- name: a bold request above boxes does not hand them to the question before it
  template: "**Summary**\n\n**What could it break?**\n\n**Please tick what you did**\n- [ ] Ran the
    tests\n"
  asked: [Summary, "What could it break?"]

- name: a Latin abbreviation inside a title does not name the page
  template: "## この PR はなぜ必要か\n\n## テスト\n"
  asked: [この PR はなぜ必要か, テスト]

- name: a section that holds only a marker
  cases:
    - name: is left to a bot
      template: "## Summary\n\n## Bundle size\n$each\n"
      each: ["<!-- size-report -->", "<!-- size:start -->\n<!-- size:end -->"]
      asked: [Summary]
    - name: is the author's if it is on a subject of theirs
      template: "## Summary\n\n## Release note\n<!-- note-start -->\n<!-- note-end -->\n"
      asked: [Summary, Release note]

- name: beside questions that are headings
  template: "$each\n\n## Summary\n\n## Testing\n"
  cases:
    - name: a bold line with a prompt is one
      roles: {"Version:": expected}
      each: ["**Version:**\n<!-- Which release has the fault? -->"]


- name: a heading with one question under it
  template: "## Summary\n\n## Testing\n### $each\n"
  each: [Steps, Describe what you ran, "What did you try?"]
  cases:
    - {name: may be answered without the question, body: "## Summary\nSorts tags.\n\n## Testing\nBy
        hand.", findings: [], verdict: pass}
    - {name: may be answered under it, body: "## Summary\nSorts tags.\n\n## Testing\n### $each\nBy hand.",
      verdict: pass}
    - {name: may be answered above it, body: "## Summary\nSorts tags.\n\n## Testing\nBy hand.\n### $each\n",
      verdict: pass}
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
        - "> **Note**\n> If the schema changes, describe the rollout."
        - "**Note:**\n\nIf the schema changes, describe the rollout."
        - "<!--\nImportant\n\nIf the schema changes, describe the rollout.\n-->"
      asked: [Summary, Testing]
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
      asked: [Summary, Rollout, Testing]

- name: a mark in angle brackets beside a title
  template: "## Summary\n\n## Rollout <optional>\n"
  asked: [Summary]

- name: a prompt in angle brackets
  template: "## Summary\n<Describe the change>\n\n## Notes\n"
  cases:
    - {name: is quoted in the hint, body: "## Summary\n<Describe the change>\n\n## Notes\nSmall.",
        hint: "asks: \"Describe the change\"", verdict: fail}
    - {name: is no answer without them, body: "## Summary\nDescribe the change", verdict: fail}
    - {name: hides an answer typed inside them, body: "## Summary\n<Sorts tags by date>", hint: "Remove
        the < and >", verdict: fail}
    - {name: may stay above the answer, body: "## Summary\n<Describe the change>\nSorts tags.",
        verdict: pass}
