# The layout that NVIDIA Dynamo's pull requests follow: it guides the reviewer through the change.
# Use it with `extends: dynamo`, or copy it to .desclint.yaml.
sections:
  Overview:
    hint: Sum up the change in a sentence or two.  # shown when it is missing or empty
  Details:
    hint: Say what changed, and how.
  Where should the reviewer start?:
    hint: Name the files that matter most.
  Related Issues:  # a heading that goes on in parentheses still matches
    hint: 'Write "Closes #123" or "Relates to #123", or "None".'  # text with a # needs quotes
