# The layout that vLLM's pull requests follow: a plan for testing, then its result.
# Use it with `extends: vllm`, or copy it to .desclint.yaml.
sections:
  Purpose:
    hint: Say what this fixes or adds, and link the issue.  # shown when it is missing or empty
  Test Plan:
    hint: Give the commands that test the change.
  Test Result:
    hint: Paste what the commands printed, or the figures before and after.
