# A file that loaded with a release must load with every later one. Add files here; never edit one.
sections:
  Purpose: {pattern: '(?R)'}
  Test: {when: {paths: ['./src/**', '*.{js,ts}', 'src/**, lib/**', “docs/**”]}}
skip: {drafts: true}
