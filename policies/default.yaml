# What desclint asks for when a repository has no template and its policy names no sections.
# Start from it with `extends: default`, or copy it to .desclint.yaml.
sections:
  Purpose:
    aliases: [Summary, Description, Overview]  # other headings that count as this section
    hint: Say what problem this solves.        # shown when the section is missing or empty
  Modifications:
    aliases: [Changes]
    hint: Say what you changed.
  Test:
    hint: Say how you checked that it works.
