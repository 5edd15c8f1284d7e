# The layout that PaddlePaddle FastDeploy's pull requests follow: a tag in the title says what kind
# of change it is, and two sections depend on the tag.
# Use it with `extends: fastdeploy`, or copy it to .desclint.yaml.
title:
  pattern: '^\[[^\]]+\].*\w'  # single quotes keep the backslashes
  example: '[BugFix] Release the cache after a timeout'
sections:
  Motivation:
    hint: Say what this is for.
  Modifications:
    hint: Say what you changed.
  Usage or Command:
    when: {title: '(?i)\[(Feature|Optimization|BugFix)\]'}  # also: paths, labels, base
    severity: warning  # a tag is only a guess at what the change needs, so this never blocks
    hint: Show how to use the feature, or the command that shows the fix or the speed-up.
  Accuracy Tests:
    when: {title: '(?i)\[(Models|OP|Quantization)\]'}
    severity: warning
    hint: This can change a model's output, so give the accuracy before and after.
