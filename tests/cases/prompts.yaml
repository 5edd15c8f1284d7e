# What the words under an ordinary title make of its section.
- name: a comment under the title
  template: |
    ## Summary

    ## Rollout
    <!-- $each -->

    ## Testing
  cases:
    - name: asks everyone
      asked: [Summary, Rollout, Testing]
      each:
        - Describe the rollout. Reviewers will use this to judge the risk.
        - Describe the rollout so that maintainers can fill in the calendar.
        - Describe the rollout, and list anything that must be deleted first.
        - Which flags were added or removed?
        - Describe the rollout. Don't skip steps.
        - Describe the rollout. One line is enough if it is routine.
        - Describe the rollout. "N/A" is not an answer.
        - Describe the rollout. Use bullet points where appropriate.
        - Describe the rollout. If you are unsure, ask in the chat.
        - How will this reach production?
        - Describe the rollout, and link the runbook if there is one.
        - Describe the rollout and also list the flags, if any.
        - Describe the rollout and then name the flags if you added some.
        - Explain the order of deployment, the flags (if any) and the owners.
        - List the required steps.
        - Name the optional features that this turns on.
        - Say whether it is safe to deploy on a Friday.
        - State if the deployment needs downtime.
        - Indicate if a restart is needed.
        - Specify if the workers must be drained.
        - Confirm if staging has it.
        - Say if it needs a restart.
        - Let us know if this needs a restart, or write "no restart".
        - Tell us how to roll back if it goes wrong.
        - What happens if the deployment stops halfway?
        - Explain what on-call should do if the error rate rises.
        - Describe the rollout. If it needs a flag, name the flag.
        - Describe the rollout. You may add a diagram.
        - Describe the rollout. Skip the obvious details.
        - Describe the rollout. Remove any secrets before pasting logs.
        - Describe the rollout. Links are optional.
        - Describe the rollout. A diagram is not required.
        - Be sure to describe the rollout.
        - Make sure you explain the rollout.
        - All changes must describe their rollout.
        - Your changes need a rollout plan.
        - Describe the rollout. Also list any flags.
        - "Describe the rollout. Ticket (if any)"
        - "List any manual steps, or use ```none```."
        - If there are multiple stages, use a table.
        - Make sure that staging is green. Describe the rollout.
        - Make sure that staging is green, and describe the rollout.
        - Make sure that staging is green. What comes next?
    - name: gives a condition only in an example
      asked: [Summary, Rollout, Testing]
      each:
        - Describe the rollout, especially if it spans regions.
        - Describe the rollout, even if it is routine.
        - Describe the rollout, for example if a restart comes first.
        - Describe the rollout, for instance if caches go cold.
        - Describe the rollout, e.g. if a flag guards it.
        - Describe the rollout, including downtime if there is some.
        - Describe the rollout, such as what to do if it stalls.
        - Describe the rollout, ideally with dates if you know them.
    - name: wants an answer either way
      asked: [Summary, Rollout, Testing]
      each:
        - If it needs a migration, describe it. Otherwise, say why not.
        - If it needs a migration, describe it. If not, explain why.
        - If it needs a migration, describe it, or write N/A.
        - If it needs a migration, describe it, or put "routine".
        - If it needs a migration, describe it, or state that it is routine.
        - List any manual steps, or enter "automatic".
        - List any manual steps, or say that it is automatic.
        - List any manual steps. If none, say so.
        - If it needs a migration, describe it, or explain why it is safe.
        - If it needs a migration, describe it, or write "routine".
        - If it needs a migration, describe it. If nothing is needed, say why.
        - List any manual steps. If there are none, say so.
        - List any manual steps. Write N/A if the pipeline does it all.
        - List any manual steps. Write "None" if the pipeline does it all.
        - If a flag guards it, name the flag. If no flag does, explain why.
        - If a flag guards it, name the flag. If there is no flag, explain why.
    - name: forbids leaving it out
      asked: [Summary, Rollout, Testing]
      each:
        - Do not remove this section.
        - Don't delete this section, even for small changes.
        - Never skip this section.
        - This section is not optional.
        - This section isn't optional.
        - This section cannot be omitted.
        - This section can't be left blank.
        - This section may not be skipped.
        - This section must not be left empty.
        - You shouldn't leave this blank.
        - Pull requests that leave this blank will be closed.
        - If you delete this section, the pull request will be closed.
        - Pull requests that skip this section may be closed.
        - Pull requests that skip this section will be rejected.
        - Pull requests that skip this section will not be reviewed.
        - Pull requests that skip this section will not be merged.
        - Leave this section blank until staging has the change.
        - Leave this empty until staging has the change.
    - name: lets only a detail go
      asked: [Summary, Rollout, Testing]
      each:
        - Describe the rollout. Delete this comment if you like.
        - Describe the rollout. Ignore this comment.
        - Describe the rollout. Omit the lines that don't apply.
        - Describe the rollout. Skip the items that are not relevant.
        - Describe the rollout. Omit options that are not relevant.
        - Describe the rollout. Ignore the example.
        - Describe the rollout. Ignore these instructions.
        - Describe the rollout. Remove this text.
        - Describe the rollout. Remove this placeholder.
        - Describe the rollout. These comments can be skipped.
        - Describe the rollout. The last line can be skipped.
        - Describe the rollout. Empty lines can be skipped.
        - Describe the rollout. Other options can be skipped.
        - Describe the rollout. Minor items can be skipped.
        - Describe the rollout. These instructions can be skipped.
        - Describe the rollout. The examples can be skipped.
        - Describe the rollout. Empty rows can be skipped.
        - Describe the rollout. Extra bullets can be skipped.
    - name: lets the section go
      roles: {Rollout: optional}
      asked: [Summary, Testing]
      each:
        - Optional.
        - "Optional: describe the rollout."
        - (optional) Describe the rollout.
        - Describe the rollout (optional).
        - Optionally, describe the rollout.
        - Describe the rollout. This section is optional.
        - Describe the rollout. This field is optional.
        - Describe the rollout. This part is not required.
        - Describe the rollout. This section is not mandatory.
        - Describe the rollout. This section isn't needed for docs.
        - Describe the rollout. This section is not necessary for typos.
        - Describe the rollout. Not required for small changes.
        - Describe the rollout. Not needed for docs changes.
        - Describe the rollout. No need to fill this in for docs changes.
        - Describe the rollout. Delete this section for small changes.
        - Describe the rollout. Remove this heading for small changes.
        - Describe the rollout. Drop this block for small changes.
        - Describe the rollout. Erase this section for small changes.
        - Describe the rollout. Remove if not applicable.
        - Describe the rollout. Delete it when nothing ships.
        - Describe the rollout. This section can be removed.
        - Describe the rollout. This section may be deleted.
        - Describe the rollout. This section can be skipped.
        - Describe the rollout. This section can be omitted.
        - Describe the rollout. This section can be left blank.
        - Describe the rollout. This section may be left empty.
        - Describe the rollout. This section can stay empty.
        - Describe the rollout. Skip this question for docs.
        - Describe the rollout. Omit for docs.
        - Describe the rollout. Ignore this for docs.
        - Describe the rollout. Leave blank if unsure.
        - Describe the rollout. Leave empty if unsure.
        - Describe the rollout. Leave it blank if unsure.
        - Describe the rollout. Leave this empty if unsure.
        - Describe the rollout. Feel free to leave this section blank.
        - Describe the rollout. It's fine to skip this.
        - Describe the rollout. Disregard for documentation changes.
        - Describe the rollout. Otherwise, delete this section.
        - Describe the rollout. Most pull requests won't need this section.
        - Changes that don't ship can skip this section.
        - Authors who do not deploy may remove this section.
        - If you did not touch the charts skip this.
        - Keep this section only when the change ships to production.
        - OPTIONAL - describe the rollout
        - "[optional] describe the rollout"
        - Describe the rollout. This is optional.
        - Describe the rollout. Not mandatory, but helpful.
        - Describe the rollout. You don't have to fill this in.
        - Describe the rollout. You do not need to complete this section.
        - Describe the rollout. It is OK to leave this empty.
        - Describe the rollout. Safe to delete for trivial changes.
        - Describe the rollout. Can be left out for trivial changes.
        - Describe the rollout. Leave out for trivial changes.
        - Describe the rollout. Docs changes don't need this.
        - Describe the rollout, or delete this section.
        - Describe the rollout or remove this section.
        - Describe the rollout (or leave blank).
        - Describe the rollout. N/A for docs changes, so delete it there.
        - Describe the rollout. No rollout? Delete this section.
        - DELETE THIS SECTION IF UNUSED
        - "Optional: describe what is hard to say in code comments."
        - Optionally add a line on the rollout.
        - Describe the rollout in bullet points, or leave blank.
        - Describe the rollout, e.g. flags and dates, or leave it empty.
        - Describe the rollout (not required).
        - Describe the rollout. Not always needed.
        - Describe the rollout. This isn't strictly necessary.
        - Describe the rollout. Keep it empty otherwise.
        - This section is no longer needed.
        - "Paste the plan:\n```sh\n# like this\nplan --all\n```\nRemove this section if nothing ships."
    - name: is for some pull requests
      roles: {Rollout: optional}
      asked: [Summary, Testing]
      each:
        - If this changes the schema, describe the migration.
        - Describe the migration if the schema changes.
        - Describe the rollout, unless it is routine.
        - In case of a schema change, describe the migration.
        - Should you change the schema, describe the migration.
        - Should there be a migration, describe it.
        - When the schema changes, describe the migration.
        - For schema changes, describe the migration.
        - Only for schema changes.
        - Schema changes only.
        - Only needed for schema changes. Describe the migration.
        - Describe the migration. Only required for schema changes.
        - Describe the migration. Only applies to schema changes.
        - Describe the migration. Only relevant to the backend.
        - Describe the migration. Required for schema changes.
        - Describe the migration. Required if the schema changes.
        - Describe the migration. This is required when the schema changes.
        - Describe the migration. Mandatory for schema changes.
        - Only fill this in for releases. Describe the rollout.
        - Complete this section when you add a service.
        - Fill this in when the change needs a migration.
        - Applies to backend changes. Describe the migration.
        - "Employees: describe the rollout. External contributors can ignore this."
        - Describe any manual steps.
        - List any manual steps.
        - If you're adding a service, please describe its rollout.
        - Whenever the schema changes, describe the migration.
        - Where the schema changes, describe the migration.
        - Describe the migration (for schema changes).
        - Schema changes must describe their migration here.
        - Pull requests that change the schema should describe the migration.
        - This section is for schema changes.
        - This section only applies to schema changes.
        - Use this section for schema changes.
        - Breaking changes need a rollout plan.
        - Please list any flags that this adds.
        - Call out any manual steps.
        - Note any manual steps.
        - Highlight anything the operators should know.
        - Mention manual steps, if there are any.
        - If this changes the schema, provide instructions for operators.
        - If this changes the schema, add an example.
        - If this changes the schema, list the affected items.
        - Describe the migration. If applicable.
        - Describe the migration. Backend only.
        - Describe the migration. Only if the schema changes.
        - Describe the migration for breaking changes.
        - (for bug fixes)
        - Needed for schema changes.
        - List here any manual steps.
    - name: leaves the choice to the author
      roles: {Rollout: optional}
      asked: [Summary, Testing]
      each:
        - Describe the rollout, if applicable.
        - Describe the rollout where applicable.
        - Describe the rollout when applicable.
        - Describe the rollout as applicable.
        - Describe the rollout where appropriate.
        - Describe the rollout when appropriate.
        - Describe the rollout as appropriate.
        - Describe the rollout where relevant.
        - Describe the rollout when relevant.
        - Describe the rollout as needed.
        - Describe the rollout when needed.
        - Describe the rollout where necessary.
        - Describe the rollout when necessary.
        - Describe the rollout as necessary.
        - Describe the rollout where possible.
        - Describe the rollout when possible.
        - Describe the rollout where needed.
        - Describe the rollout where available.
        - Describe the rollout when available.
        - Feel free to describe the rollout.
        - You can describe the rollout here.
        - You may describe the rollout here.
        - You might want to describe the rollout.
        - You are welcome to describe the rollout.
        - Consider describing the rollout.
        - Any steps for the operators go here.
        - Anything the operators should know?
        - Are there steps for the operators?
        - Is there something the operators should know?
        - A rollout plan is appreciated.
        - A rollout plan is encouraged.
        - Describe the rollout wherever applicable.
        - Describe the rollout where it makes sense.
        - Here you can describe the rollout.
        - Please consider describing the rollout.
        - We recommend describing the rollout.
    - name: leaves it to someone else
      roles: {Rollout: optional}
      asked: [Summary, Testing]
      each:
        - Maintainers fill this in.
        - A reviewer will fill this in.
        - The release manager completes this.
        - The core team will complete this.
        - To be filled in by the reviewer.
        - To be filled out by a maintainer.
        - Filled by CI.
        - Generated by CI.
        - Maintainer use only.
        - Filled in automatically.
        - Automatically generated.
        - Auto-generated.
        - Do not edit.
        - Reserved for maintainers.
        - For maintainers only.
- name: visible text under the title
  template: |
    ## Summary

    ## Rollout

    $each

    ## Testing
  cases:
    - name: asks for words
      asked: [Summary, Rollout, Testing]
      each:
        - Describe the way in which this change reaches our production servers.
        - Please explain the way in which this change reaches production.
        - Kindly outline the way in which this change reaches production.
        - Summarize the way in which this change reaches our production servers.
        - Provide the order in which the services have to be deployed.
        - List the services that have to be deployed for this change.
        - Write down the order in which the services are deployed.
        - Tell us the order in which the services are deployed.
        - Detail the order in which the services are to be deployed.
        - Clarify the order in which the services are to be deployed.
        - Specify the order in which the services are to be deployed.
        - Include the order in which the services are to be deployed.
        - Mention the services that have to be deployed for this change.
        - Link the runbook that the person on call is going to follow.
        - Paste the plan that the deployment tool printed for this change.
        - Insert the plan that the deployment tool printed for this change.
        - Enter the date on which this change is going to ship.
        - Put the date on which this change is going to ship here.
        - Add the date on which this change is going to ship.
        - Fill in the date on which this change is going to ship.
        - Give the date on which this change is going to ship.
        - State the date on which this change is going to ship.
        - Say in a sentence or two the way that this change ships.
        - Show the plan that the deployment tool printed for this change.
        - Replace this paragraph with the plan for shipping the change to users.
        - Indicate the regions that are going to get this change first.
        - Share the plan for getting this change out to our users.
        - Attach the plan that the deployment tool printed for this change.
        - Document the order in which the services are to be deployed.
        - Identify the services that have to be deployed for this change.
        - Name the person who is going to watch this change go out.
        - Discuss the way in which this change reaches our production servers.
        - Let us know the date on which this is going to ship.
        - Walk us through the way in which this change reaches production.
        - Briefly, the way in which this change reaches our production servers.
        - Steps that the person on call has to take to ship this.
        - Description of the way in which this change reaches production.
        - Overview of the way in which this change reaches production.
        - Details of the way in which this change reaches production.
        - Instructions for the person who is going to ship this change.
        - A short account of the way in which this change reaches production.
        - An explanation of the way in which this change reaches production.
        - The plan for shipping this change to users.
        - What the person on call has to do to ship this change.
        - How this change is going to reach our production servers.
        - Why this change is safe to ship in the middle of a day.
        - Which services have to be deployed for this change to work.
        - Who is going to watch this change as it goes out.
        - Where this change is going to be deployed first of all.
    - name: is an answer that may stand
      roles: {Rollout: optional}
      each: [N/A, None, None., Not applicable, "_None_", None required]
    - name: calls a bot
      roles: {Rollout: optional}
      each: ["@coderabbitai summary", "@sourcery-ai summary", "copilot:walkthrough", "pr_agent:summary",
        "copilot:summary\ncopilot:poem"]

- name: a hedge does not excuse a main question
  cases:
    - name: the summary
      template: "## Summary\n<!-- $each -->\n"
      asked: [Summary]
      each:
        - If this fixes a bug, describe the bug.
        - Describe any changes.
        - Is it a fix? If so, say of what.
        - "Fixes # (if applicable)"
    - name: the tests
      template: "## Summary\n\n## Testing\n<!-- $each -->\n"
      asked: [Summary, Testing]
      each:
        - Did you run it? If so, say how.
        - Describe any tests that you ran.
        - If it is visible, add a picture. Say how you checked it.

- name: a question in the title stands, though its prompt has a condition
  template: "## Summary\n\n## Does this need downtime?\n<!-- $each -->\n"
  asked: [Summary, "Does this need downtime?"]
  each: ["If it needs some, say how long.", "If yes, say how long."]

- name: a motivation that is plainly left to the author
  template: "## Summary\n\n## Motivation\n<!-- $each, explain what led to this. -->\n"
  roles: {Motivation: optional}
  each: [If applicable, If relevant, If appropriate, If needed, If necessary, If possible, If
        useful, If helpful, If available, If required, If known, If desired, If there is one]

- name: a demand outweighs a title that is usually optional
  template: "## Summary\n\n## Screenshots\n<!-- $each -->\n"
  asked: [Summary, Screenshots]
  each:
    - Required.
    - Mandatory.
    - Required for all PRs.
    - Required for every pull request.
    - This section must be filled in.
    - This section must be completed.
    - Do not leave this blank.
- name: a section on issues
  template: "## Summary\n\n## Issues\n<!-- $each -->\n"
  cases:
    - {name: that the project insists on, each: ["We only accept pull requests for open issues. If there
            is no issue, open one."], asked: [Summary, Issues]}
    - {name: that asks for the one, each: [Link the issue that this closes.], asked: [Summary,
            Issues]}

- name: bold marks are about the section
  template: |
    ## Summary

    ## Rollout
    **Recommended - optional -** How will this reach production?
  asked: [Summary]

- name: an invitation to add sections lets none go
  template: |
    <!-- Optional: add any other sections that help. -->
    ## Summary

    ## Rollout
  asked: [Summary, Rollout]

- name: alternatives are not the summary
  template: "**Describe the solution**\n\n**Describe alternatives you have weighed**\n"
  body: Sorts tags by their date.
  verdict: warn
  findings:
    - "misplaced-answer: Describe the solution"
    - "missing-section: Describe alternatives you have weighed"

- name: a sentence may end in etc.
  template: |
    ## Summary

    ## Rollout
    <!-- Describe the order, the flags, etc. A chart is appreciated. -->
  asked: [Summary, Rollout]

- name: delete as appropriate asks for a choice
  template: "## Summary\n\n## Type\n<!-- Delete as appropriate. -->\nFeature / Fix\n"
  asked: [Summary, Type]

- name: a reminder under a title on tests
  template: "## Summary\n\n## Tests and formatting\n<!--\n$each\n-->\n"
  cases:
    - name: may still ask
      asked: [Summary, Tests and formatting]
      each: [Don't forget to describe your tests.]

- name: an example is no request
  template: |
    ## Summary

    ## Testing
    <!-- If it helps, say how to try it.

    For example:
    - Add an item to the basket.
    -->
  asked: [Summary]

- name: a proviso under a second summary
  template: "## Summary\n\n## What does this fix?\n_(if it is a bug fix)_\n"
  asked: [Summary]

- name: the summary stands, though the link to its issue is conditional
  template: "## Which problem does this solve?\n<!-- Link the issue, if there is one. -->\n"
  asked: ["Which problem does this solve?"]

- name: a section on documentation
  template: "## Summary\n\n## Documentation\n<!-- $each -->\n"
  cases:
    - {name: that not every change has, each: ["Are there pages to update?"], asked: [Summary]}
    - {name: that wants an answer, each: [Say how the manual changes., Add a link to the manual or
            write None.], asked: [Summary, Documentation]}

- name: a subject that few changes have
  template: "## Summary\n\n## Upgrade guide\n<!-- $each -->\n"
  cases:
    - name: is required once it is
      each: [Describe the upgrade., "What must operators do?", Do not remove this section., "Yes / No"]
      asked: [Summary, Upgrade guide]


- name: a word for sections that means something else lets none go
  template: "## Summary\n\n## Testing\n<!-- $each -->\n\n## Rollout\n"
  asked: [Summary, Testing, Rollout]
  each:
    - Paste the request. Remove any auth headers first.
    - Describe the tests. Ignore questions that came up in review.
    - Describe the output, which should be empty.
    - Paste the output. The list of errors can be empty.
    - Paste the response. Omit the fields that hold passwords.
    - Describe the tests. If you edit a section of the manual, skip the build log.

- name: a prompt says whether it can be empty
  cases:
    - name: it can
      template: "## Summary\n\n## Rollout\n<!-- $each -->\n"
      each: [This can be empty., This section may be empty., Describe the rollout (can be empty).]
      asked: [Summary]
    - name: it cannot
      template: "## Summary\n\n## Notes\n<!-- $each -->\n"
      each: [This section must not be empty., This section cannot be blank.]
      asked: [Summary, Notes]

- name: a condition that is easy to lose
  template: "## Summary\n\n## Rollout\n<!-- $each -->\n"
  cases:
    - name: makes the section optional
      asked: [Summary]
      each:
        - If deployment instructions are needed, add them here.
        - For any outage, e.g. a restart, please describe the plan.
        - Describe the plan for public API changes.
        - "Leave it out if there is none.\n```notes\n### Added\n- `flag`\n```"
    - name: is none
      asked: [Summary, Rollout]
      each:
        - Describe the plan for your changes.
        - Describe the plan for the proposed changes.
        - Describe the plan for shipping these changes.
        - Describe how operators can list the flags.
        - A way that operators can confirm it.

- name: a prompt names what its title does not
  cases:
    - name: only in passing
      template: "## Summary\n\n## Rollout\n$each\n"
      asked: [Summary, Rollout]
      each:
        - <!-- Explain the rollout with screenshots. -->
        - <!-- Attach screenshots, or write None. -->

- name: leave to drop some of the options is none to drop the section
  template: "## Summary\n\n## Type of change\n<!-- $each -->\n- Bug fix\n- Feature\n"
  asked: [Summary, Type of change]
  each:
    - Remove any that do not apply.
    - Delete the ones that are not relevant.
    - Delete any content that doesn't apply.

- name: advice on how to answer does not excuse the motivation
  template: "## Summary\n\n## Why\n<!-- $each -->\n"
  asked: [Summary, Why]
  each:
    - Explain the need. The full history can be omitted.
    - Context is helpful. What went wrong?


- name: a command beside a notice is no place to write
  template: "## Summary\n\n## Formatting\n$each\n"
  cases:
    - {name: to fill, each: ["The output of the formatter on your branch goes here:\n```\n```"],
        asked: [Summary, Formatting]}

- name: a changelog that is kept in the repository
  template: "## Summary\n\n## Changelog\n<!-- $each -->\n"
  cases:
    - {name: may still ask, each: [Remember that users read this. Describe the change for them.],
        asked: [Summary, Changelog]}

- name: a prompt that only suggests
  template: "## Summary\n\n## Rollout\n<!-- $each -->\n"
  cases:
    - name: leaves the section optional
      asked: [Summary]
      each:
        - "Totally optional."
        - "A plan is optional."
        - "A plan is not mandatory, but it speeds up review."
        - "You could describe the rollout."
        - "New features: describe the rollout."
        - "UI PRs should have a plan."
    - name: takes no request back
      asked: [Summary, Rollout]
      each:
        - "Describe the rollout. Pictures are optional."
        - "Say which flags are optional."
        - "A plan is not optional."
        - "All PRs must have a plan."
        - "Insert a picture or a summary."

- name: words that hedge elsewhere do not excuse the tests
  template: "## Summary\n\n## Testing\n<!-- $each -->\n"
  asked: [Summary, Testing]
  each:
    - "Steps for QA to complete."
    - "Describe the steps that would help us verify it."
    - "Give instructions for testing changes."
    - "Say when the changes were last tested."
    - "Paste the log. Trim it if it is long."

- name: a comment beside a section's only line
  template: "## Summary\n\n## Related issue\nFixes # <!-- $each -->\n"
  cases:
    - name: speaks for the section
      each: [if applicable, optional, Link the issue if one exists, Delete if there is no issue,
            Leave blank if none, "If this fixes an issue, add its number"]
      asked: [Summary]
    - name: may only ask
      each: [number, Put the number here, "Link the issue, or write N/A", "Link the issue. If there
            is none, open one first"]
      asked: [Summary, Related issue]
    - name: is about that line, where there is another
      template: "## Summary\n\n## Related issue\nFixes #\n\nRelated to # <!-- $each -->\n"
      each: [if applicable, optional]
      asked: [Summary, Related issue]
    - name: is about that line, under a main question
      template: "## Summary\nFixes # <!-- $each -->\n\n## Motivation\nFixes # <!-- $each -->\n"
      each: [if applicable, optional]
      asked: [Summary, Motivation]

- name: chores under a title on tests
  template: "## Summary\n\n## Tests\n$each\n"
  cases:
    - name: may end in a request
      each: [Run the test suite and paste its output., "Run the tests before you push. Describe the
            result here.", Describe what you ran before submitting., "Make sure that they pass.\nNote
            the versions that you used."]
      asked: [Summary, Tests]

- name: advice for some changes, under a second title on the changes
  template: "## Summary\n\n## Major changes\n$each\n"
  cases:
    - {name: asks nothing, each: ["If you plan a large change, talk to the team first."], asked: [
            Summary]}
    - {name: may be a request, each: ["List them. If there are many, group them."], asked: [
            Summary, Major changes]}

- name: a label in front of a request is not what it asks for
  template: "## Summary\n\n## Rollout\n$each\n"
  asked: [Summary, Rollout]
  each: ["<!-- TODO: list the steps -->", "<!-- NOTE: list the steps -->", "TODO\n\n<!-- List the steps.
        -->"]

- name: a number does not change what a title asks
  template: "## 1. Summary\n\n## 2. $each\n"
  cases:
    - {name: an open question, each: ["What issue does this fix?"], asked: [1. Summary, 2. $each]}

- name: a short sentence that opens with an article
  template: "## Summary\n\n## Rollout\n$each If the schema changes, list the steps.\n"
  cases:
    - name: may only tell
      each: [The nightly job runs automatically., A maintainer will deploy it., The releases are
            weekly.]
      asked: [Summary]
    - {name: may name what to write, each: [The plan for the release., A list of what is needed.],
        asked: [Summary, Rollout]}

- name: a lead-in to details takes no condition back
  template: "## Summary\n\n## Tests\n<!--\nIf applicable, describe the new tests. $each\n- Scope\n-
    Coverage\n-->\n"
  cases:
    - {name: unlike a request of its own, each: ["Describe what you ran:"], asked: [Summary, Tests]}

- name: required of some changes
  template: "## Summary\n\n## Ticket\n<!-- $each Link it here. -->\n"
  cases:
    - {name: unlike all, each: [Required for every PR.], asked: [Summary, Ticket]}

- name: leave to skip a link or a picture is none to skip the summary
  template: "## Summary\n<!-- Say what changed. $each -->\n"
  asked: [Summary]
  each: [Link the issue if there is one - not required., "Add a screenshot if it helps, not required."]

- name: what the author skipped is no leave to skip
  template: "## Summary\n\n## Checks\n<!-- $each -->\n"
  cases:
    - name: where the prompt asks about it
      each:
        - Name any tests that skipped, and why.
        - List the commands that you ran. Mention the suites you omitted.
        - Explain which warnings were ignored.
        - Say what was left out.
      asked: [Summary, Checks]
    - name: unlike what may be skipped
      each:
        - List what you ran; can be skipped for typos.
        - Details may be omitted for small changes.
        - Describe them or skip this section.
        - Usually omitted.
      asked: [Summary]

- name: a request with a second way to answer
  template: "## Summary\n\n## Checks\n<!-- $each -->\n"
  each:
    - List the commands, or justify it when none apply.
    - List the commands, or describe why not if that is not applicable.
  asked: [Summary, Checks]

- name: a hedge counts however it is joined to the request
  template: "## Summary\n\n## Rollout\n<!-- Describe the rollout$each -->\n"
  cases:
    - name: one that lets the section go
      each:
        - "; not needed for docs."
        - "; leave blank for chores."
        - "; if any."
        - . Can be deleted.
        - "; only for schema changes."
        - " (can be skipped for typos)."
        - " (you can skip this for minor fixes)."
        - " (safe to skip for typos)."
        - " (not required for small fixes)."
        - " -- optional"
        - " (encouraged)"
        - ". No need to answer for small fixes."
        - ", but this is optional."
        - ", though it is not required."
        - . If there is one.
        - . Only for schema changes.
        - . Optional for small changes.
      asked: [Summary]
    - name: one that is about something else
      each:
        - "; omit secrets."
        - "; delete this comment."
        - "; no need to be long."
        - "; pictures are optional."
        - " (this can be a link to the runbook)."
        - " (it may need a flag or two)."
        - " (you can skip the usual steps here)."
        - " -- keep it short"
        - ", but keep it short."
        - ", consider adding a diagram if relevant."
        - ". Format: [optional for hotfixes] step"
        - ", feel free to use a diagram."
        - ", but do not remove this section."
        - . Be brief.
      asked: [Summary, Rollout]
    - name: one on the summary's length
      template: "## Summary\n<!-- Describe the change$each -->\n"
      each: ["; a long text is not needed.", ", but no need for detail.", " (no need to repeat the whole
            issue).", . No need for an essay.]
      asked: [Summary]

- name: a later sentence on a section that describes the change
  template: "## Summary\n\n## Motivation\n<!-- Say why it is needed. $each -->\n"
  cases:
    - name: lets it go if it has no other subject
      each:
        - Not needed for docs.
        - Can be skipped for typos.
        - This can be left blank for small fixes.
        - Leave blank for chores.
        - Optional for small changes.
      asked: [Summary]
    - name: is otherwise advice
      each:
        - Deep detail is not needed.
        - No need to repeat the issue.
        - Skip the history of the project.
        - Optional flags deserve a word too.
      asked: [Summary, Motivation]

- name: a proviso that stands apart from its request
  template: "## Summary\n\n## Rollout\n$each\n"
  cases:
    - name: lets the section go
      each:
        - Describe the rollout. <!-- if applicable -->
        - "<!-- Describe the rollout. -->\n<!-- If any. -->"
        - "<!-- Describe the rollout. (If needed) -->\n- step one\n- step two"
      asked: [Summary]
    - name: unless it leads to something else
      each:
        - "<!-- Describe the rollout. -->\n<!-- If needed -->\n- Flag:"
        - "<!-- Describe the rollout.\nIf needed\nName the flags. -->"
      asked: [Summary, Rollout]

- name: leave to skip that looks like advice
  template: "## Summary\n\n## Rollout\n<!-- $each -->\n"
  each:
    - Describe the rollout. No need to include this for docs changes.
    - Describe the rollout. No need to mention it if nothing changes.
    - Describe the rollout. No need for a plan if it is small.
    - Describe the rollout. Generally this can be omitted.
    - Describe the steps. Rollout can be omitted.
    - Describe the rollout. [if applicable]
    - Add a plan - they are appreciated.
    - "## Optional: describe the rollout"
  asked: [Summary]

- name: a note to fill in only some parts
  template: "<!-- $each -->\n\n## Summary\n\n## Rollout\n"
  each: [Only fill in the parts that matter.]
  asked: [Summary]

- name: leave to delete a closing line
  each: ["Fixes # (delete if N/A)", "Closes #123 - remove if there is none"]
  cases:
    - name: is none to skip the summary
      template: "## Summary\n$each\n\nSay what the change does.\n"
      asked: [Summary]
    - name: but is to skip the issue
      template: "## Summary\n\n## Related issue\n$each\n"
      asked: [Summary]
