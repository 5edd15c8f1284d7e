# What a title alone makes of its section.
- name: a bare title after the summary
  template: "## Summary\n\n## $each\n"
  cases:
    - name: asks everyone
      asked: [Summary, $each]
      each: [Testing, Rollback plan, Motivation, Specific changes, Units (SI), Type safety, Load
            testing, Tests and screenshots, Why and other context, "Tests (if none, say why)", "Does
            it break anything? If so, what?", Rollout (not optional), Screenshots (required),
            Notes (mandatory), Video codec support, License header check, "What happens if it fails?",
        Steps to reproduce, For testing, Testing notes, Related tasks, Migration steps, Rollout /
            Instructions, Changes detail, Related issues / Closes, "Should this be backported?"]
    - name: makes itself optional
      roles: {$each: optional}
      each: [Rollout (optional), "[Optional] Rollout", "Optional: rollout", Rollout - optional,
            Rollout (not required), Rollout (if applicable), Rollout (if any), "Rollout, if needed",
        Rollout (where relevant), Rollout (delete if unused), If this is a new service, Rollout
            (for new services), Rollout (backend only), Rollout (only for releases), Rollout
            (filled in by maintainers), Rollout (when the schema changes), Rollout (recommended),
            For new services, For bug fixes, Bug fixes only, Rollout for new features, Rollout for
            billing schema changes]
    - name: is for pictures
      roles: {$each: optional}
      each: [Screenshots, Screen shots, Screencast, Screen recording, Recording, Recordings, Video,
        Videos, GIF, Image, Images, Pictures, Visuals, Visual changes, Demo, Preview, Showcase,
            Before and after, Before / After, Screenshots or videos, Animated GIF, Cute animal
            picture, Demo video, Demos, Before and after screenshots, What it looks like]
    - name: is a catch-all
      roles: {$each: optional}
      each: [Additional context, Additional information, Other, Others, Other notes, "Anything else?",
        "Any concerns?", "Is there anything we missed?", Misc, Miscellaneous, Further comments,
            Extra details, More info, Notes, Note, Comments, Remarks, Special notes, References,
            Links, Resources, See also, Related PRs, Linked PRs, Related pull requests, Related
            links, TODO, To do, Follow-up, Follow-ups, Future work, Open questions, CC, Discussion,
        Tasks, Known issues, Concerns, Feedback, Questions, Out of scope, Acknowledgements,
            Appendix, Related, Caveats, Further reading, Closing remarks, Non-goals, Future
            improvements, Reference]
    - name: is for reviewers
      roles: {$each: optional}
      each: [Notes for reviewers, Note to reviewers, Hints for the reviewer, Message to the
            reviewer, Special notes for your reviewer, Reviewer notes, Review notes, Reviewers,
            Reviewer, "Who can review?", For maintainers, Maintainers only]
    - name: is one kind of change
      roles: {$each: optional}
      each: [Bug fix, Bug fixes, New features]
    - name: is a checklist
      roles: {$each: checklist}
      each: [Checklist, Check list, Author's checklist, Before submitting, Before you submit,
            Before merging, After merging, Before requesting a review, Definition of done,
            Pre-merge, Self-review, Final checks, Before you open a pull request]
    - name: is a notice
      roles: {$each: info}
      each: [License, Licence, Licensing, Contributor License Agreement, Developer Certificate of
            Origin, Code of Conduct, Reminders, Guidelines, Thank you, Welcome, Please read,
            Important, Warning, Attention, Notice, Tip, Tips, Labels, "Need help?", Commands,
            Contributing, PR title, Commit messages, Disclaimer, Copyright, How to contribute]

- name: changes to one area
  template: "## Summary\n\n## $each\n<!-- List them. -->\n"
  each: [Base image changes, Video codec changes, License header changes, Changes to the firewall]
  cases:
    - name: are asked of all where None is an answer
      template: "## Summary\n\n## $each\n<!-- List them, or write None. -->\n"
      asked: [Summary, $each]
    - name: are the summary where there is no other
      template: "## $each\n\n## Testing\n"
      asked: [$each, Testing]

- name: a heading that points to what follows
  cases:
    - name: asks for the space under it
      template: "## Describe your change below\n\n## List the risks below\n\n## Testing\n"
      asked: [Describe your change below, List the risks below, Testing]

- name: a page title
  template: "# $each\n\n## Summary\n\n## Testing\n"
  roles: {$each: info}
  asked: [Summary, Testing]
  each: [Pull request, Merge request, PR, MR, Pull Request Template, Thanks for contributing,
        Lighthouse, Pull request description]

- name: the form's name, at the level of its sections
  template: "## $each\n\n## Summary\n"
  asked: [Summary]
  each: [Pull request, Merge request, PR, MR, Template]

- name: a page title's request is for opening text
  template: "# Pull request\n\nTell us about your change, in the sections that follow.\n\n## Summary\n"
  roles: {Pull request: info}
  asked: [Summary]

- name: a page title with boxes is still no section to fill
  template: "# Lighthouse pull request\n\n- [ ] I signed the agreement\n\n## Rollout\n\n## Monitoring\n"
  roles: {Lighthouse pull request: info}
  asked: [Rollout, Monitoring]

- name: a remark in bold is no title
  template: "**$each:** no merge commits\n\n**Summary**\n\n**Testing**\n"
  asked: [Summary, Testing]
  each: [Note, NB, Tip, Warning, Important, Example, If you are new, Thanks, Please note, Reminder,
    Caution]

- name: a directive overrules everything
  template: |
    ## Summary
    <!-- desclint: optional -->

    ## Screenshots (optional)
    <!-- desclint: required -->
  roles: {Summary: optional, Screenshots (optional): required}

- name: remarks are a catch-all, however urgent
  template: "## Summary\n\n## $each\n<!-- Mention what a reader should know. -->\n"
  each: [Important notes]
  asked: [Summary]

- name: leave to skip that a title gives without brackets
  template: "## Summary\n\n## $each\n"
  cases:
    - name: lets the section go
      each:
        - Rollout - delete if not applicable
        - "Rollout: can be skipped"
        - Rollout, skip for docs
        - "How is it rolled out? - remove if N/A"
      asked: [Summary]
    - name: unlike a title on what was left out
      each: ["What happens if you skip this step?", "What was skipped?", "Why was the flag removed?",
        List the checks that you skipped]
      asked: [Summary, $each]

- name: a hedge beside a bold title is not about the section above
  template: "**Summary**\n\n**Rollout** $each\n\n**Testing**\n"
  each: ["- optional", "*if applicable*", "– if needed"]
  asked: [Summary, Testing]
  roles: {Rollout: optional}

- name: a side matter after a narrow subject
  template: "## Summary\n\n## $each\n"
  each: [Wider context & other notes, Device testing / screenshots]
  asked: [Summary]

- name: a question for the other case
  template: "## Summary\n\n## $each\n"
  each: ["If not a bug fix, why is it needed?", "If there is no issue, what prompted this?"]
  asked: [Summary]
