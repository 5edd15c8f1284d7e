# The default sections, answered in real sentences. Use it with `extends: strict`.
# In a repository with a template, each entry lands on the section that has its title, an alias
# or a synonym. Set a section that your template lacks to `off`.
extends: default
sections:
  Purpose: {min-words: 8}        # only the author's words count
  Modifications: {min-words: 5}
  Test:
    min-words: 3
    allow-na: false              # "N/A" fails; "N/A: only a comment changed" passes
    hint: Say what you ran and what you saw, or why no test is needed.
