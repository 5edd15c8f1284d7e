# GitLab's Markdown.
- name: under a question
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nSorts tags.\n\n## Testing\n\n$each\n"
  cases:
    - name: a quick action or a table of contents is no answer
      findings: ["empty-section: Testing"]
      verdict: fail
      each: ['/label ~bug ~"needs review"', /assign me, /assign_reviewer @ops, '/milestone %"17.2"',
        /draft, /estimate 2h, /cc @ops @web, "/target_branch stable", "[[_TOC_]]", "[TOC]"]
    - name: what only looks like one is an answer
      verdict: pass
      each: [/merge now returns 409 on a conflict, /tags lists the newest first, "```\n/label ~bug\n\
            ```", ">>>\n212 passed\n>>>", ">>> sort_tags([])"]

- name: a heading in a fenced quote is another text's
  template: "## Summary\n\n## Testing\n"
  body: "## Summary\nThe report said:\n\n>>>\n## Testing\nIt fails on Mondays.\n>>>\n"
  findings: ["missing-section: Testing"]
  verdict: fail

- name: a template's quick actions ask for nothing, and hide no prompt
  template: "[[_TOC_]]\n\n## Summary\n\n## Rollout\n\nDescribe the migration, if there is one.\n\n/label
    ~backend\n/assign me\n"
  asked: [Summary]

- name: front matter is no section
  template: "---\nname: Feature\nabout: For new features\n---\n\n## Summary\n"
  asked: [Summary]

- name: a variable that GitLab fills in
  title: Sort tags by date
  cases:
    - name: with the branch
      template: "## Summary\n\nMerges %{source_branch} into %{target_branch}\n"
      cases:
        - {name: is no answer, body: "## Summary\n\nMerges sort-tags into main", hint: GitLab,
            verdict: fail}
        - {name: leaves the author's text, body: "## Summary\n\nMerges sort-tags into main\n\nNewest
            first.", verdict: pass}
    - name: with the branch alone
      template: "## Summary\n\n%{source_branch}\n"
      cases:
        - {name: is no answer, body: "## Summary\n\nfeature/sort-tags", verdict: fail}
        - {name: may be replaced, body: "## Summary\n\n$each", each: [Sorts tags by date., Typo.],
            verdict: pass}
    - name: with the title is no answer
      template: "## Summary\n\n%{title}\n"
      body: "## Summary\n\nSort tags by date"
      verdict: fail
    - name: with a commit's message
      template: "## Summary\n\n%{first_multiline_commit}\n"
      cases:
        - {name: is an answer, body: "## Summary\n\nSort tags\n\nNobody could find the newest.",
            verdict: pass}
        - {name: unexpanded is none, body: "## Summary\n\n%{first_multiline_commit}", verdict:
            fail}

- name: a box marked inapplicable
  template: "## Checklist\n\n- [ ] Docs updated\n- [ ] Tests added\n"
  body: "Sorts tags.\n\n## Checklist\n- [~] Docs updated\n- [x] Tests added"
  cases:
    - {name: is excused, policy: {sections: {Checklist: {boxes: all}}}, verdict: pass}
    - {name: is not ticked, policy: {sections: {Checklist: {boxes: {ticked: Docs updated}}}},
        verdict: fail}
    - name: excuses no other
      policy: {sections: {Checklist: {boxes: all}}}
      body: "Sorts tags.\n\n## Checklist\n- [~] Docs updated\n- [ ] Tests added"
      verdict: fail

- name: a variable is no option that was deleted
  template: "## Summary\n\n## Branch\n%{source_branch}\n\nSay more\n"
  body: "## Summary\nSorts tags.\n\n## Branch\n\nSay more\n"
  verdict: warn
  findings: ["empty-section: Branch"]
