# Whole templates, with descriptions as authors and their tools write them.
- name: a web shop
  template: |
    <!-- Thanks for contributing! Please read CONTRIBUTING.md first. -->

    ## 📝 Description
    <!-- What does this change, and why? -->

    Fixes # (issue)

    ## 🏷️ Type of change

    - [ ] Bug fix
    - [ ] New feature

    ## 🧪 How has this been tested?
    <!-- Tell us what you ran, so that we can run it too. -->

    ## 📸 Screenshots (if appropriate)

    | Before | After |
    |---|---|
    | | |

    ## ✅ Checklist

    - [ ] I reviewed my own code
  asked: [📝 Description, "🧪 How has this been tested?"]
  cases:
    - name: acceptable
      body: $each
      verdict: pass
      each:
        - "## Summary\n- Round tax per line\n\n## Test plan\n- [x] `make check`\n- [ ] Try it on staging\n\
          \n🤖 Generated with [Quillbot](https://example.com)"
        - "## Summary\n- Round tax per line\n\n## Test plan\n- [ ] Order three items at 0.99 and check
          the total"
        - "Rounds tax per line.\n\nTesting: ordered three items at 0.99."
        - "Rounds tax per line.\n\n**Tested** by ordering three items at 0.99."
        - "Rounds tax per line.\n\nTest Plan:\nOrdered three items at 0.99."
        - "Rounds tax per line.\n\nTEST=ordered three items at 0.99"
        - "Rounds tax per line.\n\nTo test:\n1. Order three items at 0.99.\n2. Check the total."
        - "Rounds tax per line.\n\n### How I tested this\nOrdered three items."
        - "Rounds tax per line.\n\n### What I tested\nOrdered three items."
        - "Rounds tax per line.\n\n### Reproduction and verification\nOrdered three items."
        - "Rounds tax per line.\n\n### Tests added\n`test_rounding`"
        - "Rounds tax per line.\n\n### E2E tests\nThe checkout suite passes."
        - "Rounds tax per line.\n\n### QA steps\nOrder three items."
        - "Rounds tax per line.\n\n### Verified locally\nOrdered three items."
        - "Rounds tax per line.\n\n<details>\n<summary>Test output</summary>\n\n```\n212 passed\n```\n\
          </details>"
        - "# Round tax per line\n\nTotals were a cent off.\n\n## Testing\nOrdered three items."
        - "## Bug\nTotals were a cent off.\n\n## Fix\nRound per line.\n\n## Tests\nOrdered three items."
        - "## Issue\nTotals were a cent off, since tax was rounded once at the end.\n\n## Tests\nOrdered
          three items."
        - "## Before\nTotals were a cent off.\n\n## After\nThey match the invoice.\n\n## Tests\nOrdered
          three items."
        - "**What:** round tax per line\n**Why:** totals were a cent off\n**Testing:** ordered three
          items"
        - "- **Summary:** round tax per line\n- **Tests:** ordered three items"
        - "1. Summary\nRound tax per line.\n2. Testing\nOrdered three items."
        - "Risk scores were rounded twice: once in the cart, once at checkout.\n\n## Tests\nOrdered
          three items."
        - "Issue: totals were a cent off, so tax is now rounded per line.\n\n## Tests\nOrdered three
          items."
        - "test: cover the rounding of tax per line\n\n## Tests\nThe new ones pass."
        - "[checkout] Round tax per line, so that totals match the invoice.\n\n## Tests\nOrdered three
          items."
        - "`round_tax` now runs per line.\n\n## Tests\nOrdered three items."
        - "> [!NOTE]\n> Rounds tax per line, so totals may move by a cent.\n\n## Tests\nOrdered three
          items."
        - "| Package | From | To |\n|---|---|---|\n| yaml | 6.0 | 6.1 |\n\n## Tests\nCI."
        - "## 概要\n税額を行ごとに丸めます。\n\n## テスト\n三点を注文しました。"
        - "## Descripción\nRedondea el impuesto por línea.\n\n## Pruebas\nPedí tres artículos."
        - "## Description\nRounds tax per line. ## How has this been tested?\n\n## Testing\nOrdered
          three items."
        - "## 📝 Description\nFixes #31\n\n## 🧪 How has this been tested?\n\n### Locally\n\nOrdered three
          items."
    - name: to be sent back
      body: $each
      verdict: fail
      each:
        - Rounds tax per line.
        - "Rounds tax per line.\n\n## Tests\n"
        - "Rounds tax per line.\n\nTesting: TODO"
        - "Rounds tax per line.\n\n## Test plan\n- [ ] TODO"
        - "## 📝 Description\n\nFixes # (issue)\n\n## 🏷️ Type of change\n- [x] Bug fix\n\n## 🧪 How has
          this been tested?\nOrdered three items."
        - "## 📝 Description\nRounds tax.\n\n## 🧪 How has this been tested?\nTell us what you ran, so
          that we can run it too."
        - "## 📝 Description\nRounds tax.\n\n## 🧪 How has this been tested?\n\n| Before | After |\n|---|---|\n\
          | | |"
        - "## 📝 Description\nRounds tax.\n\n## 🧪 How has this been tested?\n\n- [ ] I reviewed my own
          code"

- name: an operator, with bold questions
  template: |
    **What kind of change is this?**

    > Uncomment one:
    >
    > /kind bug
    > /kind feature

    **What does it do, and why do we need it?**

    **Which issue does it fix?** (optional, in `fixes #<number>` format)

    Fixes #

    **Anything your reviewer should know?**

    **Release note**:
    <!-- Write NONE if users will not notice. -->
    ```release-note

    ```
  asked: ["What kind of change is this?", "What does it do, and why do we need it?", "Release note"]
  body: |
    **What kind of change is this?**

    /kind bug

    **What does it do, and why do we need it?**

    Stops the reconciler from spinning on a deleted namespace.

    **Release note**:
    ```release-note
    $each
    ```
  cases:
    - {name: with a note, each: [NONE, Deleted namespaces are left alone.], verdict: pass}
    - {name: without, each: [""], findings: ["empty-section: Release note"], verdict: warn}


- name: a documentation site
  template: |
    ### Pages changed

    ### Reason for the change

    ### Preview
    A link appears here once the site is built.

    ### For the docs team
    Editor:
    Publish on:

    ---
    By submitting this pull request, you license your text under CC BY 4.0.
  asked: [Pages changed, Reason for the change]
