- name: a claim
  template: "## Summary\n\n## Checks\n- [ ] I have added tests\n- [ ] Added docs (if needed)\n"
  body: "## Summary\nSorts tags.\n\n$each"
  changed_files: [src/tags.py]
  verdict: pass
  cases:
    - name: of tests
      each: [Added a test., Adds two regression tests for the order., Unit tests were added.,
        "Added a test that fails if the\norder is not kept.", "## Checks\n- [x] I have added tests"]
      cases:
        - {name: that nothing backs, findings: [unbacked-claim], hint: Commit and push}
        - {name: that a file backs, changed_files: [src/tags.py, spec/tags.rb], findings: []}
        - {name: that a source file may back, changed_files: [src/tags.rs], findings: []}
        - {name: with unknown files, changed_files: null, findings: []}
        - {name: with the rule off, policy: {rules: {unbacked-claim: "off"}}, findings: []}
    - name: of documentation or a changelog entry
      each: [Added documentation for it., Docs added., Added a changelog entry., Added an entry to the changelog.]
      cases:
        - {name: that nothing backs, findings: [unbacked-claim]}
        - {name: that a file backs, changed_files: [CHANGES.md], findings: []}
    - name: of a file
      each: ["Added `order.py`, which sorts.", Created src/order.py.]
      cases:
        - {name: that nothing backs, findings: [unbacked-claim]}
        - {name: that a file backs, changed_files: [lib/src/order.py], findings: []}
    - name: that is none
      each: [No tests were added., I haven't added tests., Tests will be added later., Added no tests.,
        Added tests if needed., Ran `tests/test_tags.py`., "Tests were added in #12.", Added a test user.,
        Added a flag to skip tests., Adds Node.js support., Added `build.sh` to the ignore list.,
        "> Added a test.", "~~Added a test.~~", "- [ ] Added a test", "```\nAdded a test\n```",
        "## Checks\n- [ ] I have added tests\n- [x] Added docs (if needed)"]
      findings: []

- name: a field that says no is no claim
  template: "## Summary\n"
  body: "## Summary\nSorts the tags.\n\n- $each"
  each: ["Tests added: no", "Tests added: 0", "Docs added: none needed"]
  changed_files: [tags.py]
  findings: []
  verdict: pass
