# Real sentences for the main questions, whatever the template calls them.
# Use it with `extends: strict`. A question that the template does not ask is left alone.
questions:
  summary: {min-words: 8}        # only the author's words count
  what: {min-words: 5}
  test:
    min-words: 3
    allow-na: false              # "N/A" fails; "N/A: only a comment changed" passes
    hint: Say what you ran and what you saw, or why no test is needed.
