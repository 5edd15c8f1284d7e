# Sentences that let the author leave out several sections.
- name: a note for several sections
  cases:
    - name: at the top, spares the summary
      template: "<!-- $each -->\n\n## Summary\n\n## Rollout\n\n## Testing\n"
      asked: [Summary]
      each: &permissions
        - Delete the sections that don't apply.
        - Remove any section that is not relevant.
        - Skip the headings that you have no use for.
        - Unused fields can be removed.
        - Delete anything that doesn't apply.
        - Remove whatever is irrelevant.
        - Delete what doesn't apply.
        - Omit the parts that do not apply.
        - Fill in the relevant sections.
        - Complete the applicable sections.
        - Fill in only the sections that apply.
        - Not all sections are required.
        - If a section doesn't apply, delete it.
        - Delete headers that don't apply.
        - Skip questions that aren't relevant.
        - Leave sections blank if they don't apply.
        - Keep only the sections that are relevant.
    - name: at the end, below a rule
      template: "## Summary\n\n## Rollout\n\n## Testing\n\n---\n\n_$each_\n"
      asked: [Summary]
      each: *permissions
    - name: that forbids, or is about something else
      template: "<!-- $each -->\n\n## Summary\n\n## Rollout\n\n## Testing\n"
      asked: [Summary, Rollout, Testing]
      each:
        - Do not delete any section.
        - No section may be skipped.
        - None of the sections are optional.
        - Please don't remove the headings.
        - Delete these comments before you submit.
        - Fill in every section.
        - Pull requests that skip sections will be closed.
        - All sections are required unless marked optional.
        - Sections marked optional can be removed.
    - name: about what follows
      template: "## Summary\n\n## Testing\n\n<!-- $each -->\n\n## Rollout\n\n## Monitoring\n"
      asked: [Summary, Testing]
      each:
        - The sections below are optional.
        - The following sections can be skipped for small changes.
        - The remaining sections may be left empty.
        - Everything below is optional.
        - The rest is optional.
        - Everything below this line can be deleted for small fixes.
    - name: about the next section
      template: "## Summary\n\n## Testing\n\n<!-- $each -->\n\n## Rollout\n\n## Monitoring\n"
      asked: [Summary, Testing, Monitoring]
      each: [Delete the next section for docs changes., The section below is optional.]

- name: a note above the form
  template: "<!-- $each -->\n## Summary\n\n## Testing\n\n## Rollout\n"
  cases:
    - name: is about something else
      asked: [Summary, Testing, Rollout]
      each:
        - Remove any auth headers from what you paste.
        - Remove anything confidential.
        - Ignore whatever the bot says about coverage.
    - name: is about the sections
      asked: [Summary]
      each:
        - Delete any empty headers.
        - Feel free to skip fields.
        - Delete what you don't need.
- name: a note that leaves the choice without saying so
  template: "<!-- $each -->\n\n## Summary\n\n## Rollout\n\n## Testing\n"
  cases:
    - name: lets all but the summary go
      asked: [Summary]
      each:
        - "You can erase any parts of this template not applicable to your Pull Request."
        - "Complete the sections as appropriate."
        - "Fill in the following sections if applicable."
    - name: only sounds like one
      asked: [Summary, Rollout, Testing]
      each:
        - "If a section does not apply, write N/A."
        - "If a section does not apply, write N/A rather than deleting it."
        - "Fill in the following information."
        - "Please complete every section, even if it seems irrelevant."
        - "Link the relevant issue below."
        - "Please read the relevant sections of the contributing guide."
        - "Update the relevant sections of the documentation."
        - "Suggestions for this template are welcome."
        - "Link the issue below if applicable."
        - "Add more sections as appropriate."
        - "Do not delete the sections that do not apply."

- name: a note counts in any form
  template: "$each\n\n## Summary\n\n## Rollout\n\n## Testing\n"
  asked: [Summary]
  each:
    - "**Delete the sections that do not apply**"
    - "### Delete the sections that do not apply"
    - "# Please fill in the relevant sections"
    - "<!--\n# How to use this\nDelete unused sections.\n-->"
    - "## Checklist\n- [ ] Signed\n\n<!-- Delete the sections that do not apply. -->"
    - "<!-- Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief.
      Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief.
      Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Be brief.
      Be brief. Be brief. Be brief. Be brief. Be brief. Be brief. Delete unused sections. -->"

- name: a note above a list of boxes is about them
  template: "## Checklist\n<!-- Delete the sections that do not apply. -->\n- [ ] Signed\n\n## Summary\n\
    \n## Rollout\n"
  asked: [Summary, Rollout]

- name: a line that divides the form
  template: "## Summary\n\n## Testing\n<!-- Say how you tested. -->\n\n$each\n\n## Rollout\n\n## Monitoring\n"
  cases:
    - name: lets what follows go
      asked: [Summary, Testing]
      each:
        - "<!-- Optional: fill in the sections below if they apply -->"
        - "<!-- If this changes the API, please complete the following sections. -->"
        - "<!-- Maintainers will fill in the rest. -->"
    - name: lets nothing go
      asked: [Summary, Testing, Rollout, Monitoring]
      each:
        - "---"
        - "## Reviewers"
        - "<!-- Fill in the sections below. -->"
        - "<!-- If it fails, give the following details: the version and the log. -->"
        - "<!-- If they do not apply, write N/A in the sections below. -->"

- name: a note under a parent is about its sub-headings
  template: "## Summary\n\n## Deployment\n<!-- The following sections are optional. -->\n\n### Order\n\
    \n### Flags\n\n## Testing\n"
  asked: [Summary, Testing]

- name: a link comment written against the heading below is that heading's
  template: "## Summary\nSay what changed.\n\n[//]: # (Optional)\n## Rollout\n"
  asked: [Summary]

- name: a section about sections lets no other go
  template: "## Summary\n\n$each\n\n## Testing\n"
  roles: {Summary: required, Testing: required}
  each:
    - "## Relevant sections"
    - "## Removed fields"
    - "## Sections changed (if applicable)"
    - "## Nice to have"
    - "## Manual\n<!-- List the affected sections, if applicable. -->"
    - "## Request\n<!-- Paste the response headers where relevant. -->"


- name: a condition on a section's own fields lets only it go
  template: "## Summary\n\n## Rollout\n$each\n\n## Testing\n"
  asked: [Summary, Testing]
  each:
    - "If applicable, fill in the fields below:\n\n- Date:\n- Owner:"
    - "<!-- If it needs one, answer the following questions:\n- When?\n- By whom? -->"
    - <!-- Details filled in by maintainers. -->
- name: a hedged request late in a prompt lets no other section go
  template: "## Summary\n\n## Testing\n\n## Changelog\nWhat changed for users?\n\n$each\n"
  asked: [Summary, Testing, Changelog]
  each:
    - If applicable, group the entries under Added and Fixed sub-headings.
    - If relevant, split it into sections.
    - Where applicable, link the sections that changed.
