# The layout that Hugging Face's pull requests follow: one question that must be answered.
# Use it with `extends: huggingface`, or copy it to .desclint.yaml.
sections:
  What does this PR do?:
    hint: Describe the change and its motivation, and name the issue that it fixes.
