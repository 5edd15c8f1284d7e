"""Which parts of a template are sections, and which of those it requires."""

import pytest
from helpers import judge, roles


def role_of(section):
    return list(roles(f"## Summary\n\n{section}\n").values())[1]


@pytest.mark.parametrize(
    "section",
    [
        "## Rollout",
        "## Rollout\n<!-- Describe the rollout and link the plan, if any. -->",
        "## Rollout\n<!-- Describe the rollout. If there is a flag, name it. -->",
        "## Rollout\n<!-- Describe the rollout, especially if it has stages. -->",
        "## Rollout\n<!-- If there are stages, list them. Otherwise write N/A. -->",
        "## Rollout\n<!-- If no flag was added, say why. -->",
        "## Rollout\n<!-- Explain the plan. Do not delete this section. -->",
        "## Rollout\n<!-- Explain the plan. Delete this comment when you fill the section. -->",
        "## Rollout\n<!-- Explain the plan. -->\n<!-- Remove if not applicable -->\nFixes #",
        "## Rollout\n<!-- Explain the plan. -->\n<!--\n## Extras\nThis section is optional.\n-->",
        "## Rollout\n_The current plan. Add a diagram where appropriate._",
        "## Rollout\nPlease describe how this change will reach the users of each region.",
        "## Rollout\n- Region:\n- Date:",
        "## Testing\n<!-- If no tests were added, say why. -->",
        "## Testing\n<!-- If applicable, add logs. Describe how you tested. -->",
        "## Testing\nDescribe what you ran.\n- [ ] Unit tests",
        "## Does this break anything?\n<!-- If yes, describe the impact. -->",
        "## Will users notice?\n<!-- If there are changes to the UI, we may ask for docs. -->",
        "## Will users notice?\n**It breaks the API.** (If so, explain. If not, remove this.)",
        "## Risk (write none, low or high)\n_If high, explain what limits it._",
        "## Rollout\n\n---\nAll contributions are made under the terms of this project's licence.",
        "## A description of the rollout.",
        "## Rollout\n<!-- This section is not optional. -->",
        "## Safe?\nYes\nNo",
        "## Tests (if none, say why)",
        "## Does it break the API? If so, how?",
        "## Related issue\nCloses #",
        "## Screenshots (required)",
        "## Notes\n<!-- This section is required. -->",
        "## Screenshots\n<!-- desclint: required -->",
        "## Checks\n<!-- desclint: required -->\n- [ ] Ran it",
        "## 发布\n<!-- 如果有变更请说明，否则填写“无” -->",
        "## 影響\n<!-- 影響があれば記載してください。なければ「なし」と記載してください -->",
        "## 배포\n<!-- 변경이 있다면 작성해주세요. 없다면 '없음'이라고 작성해주세요. -->",
        "## Despliegue\n<!-- Describe el plan y enlaza la tarea, si aplica. -->",
    ],
)
def test_is_asked(section):
    blocks = any(mark in section for mark in ("## Test", "required", "not optional"))
    assert role_of(section) == ("required" if blocks else "expected")


@pytest.mark.parametrize(
    "section",
    [
        "## Rollout (optional)",
        "## [Optional] Rollout",
        "## Rollout, if applicable",
        "## Rollout (if this changes the API)",
        "## Which flags (if any) change?",
        "## Rollout (delete when unused)",
        "## Rollout\n<!-- Optional -->",
        "## Rollout\n<!-- If this changes the UI, add a picture. -->",
        "## Rollout\n<!-- For changes to the schema, list the steps. -->",
        "## Rollout\n<!-- Link the plan if one exists. -->",
        "## Rollout\n<!-- Show the flags if any, and provide the dates if possible. -->",
        "## Rollout\n<!-- List any manual steps. -->",
        "## Rollout\n<!-- Feel free to describe the plan. -->",
        "## Rollout\n<!-- Describe the plan. You can delete this section for small changes. -->",
        "## Rollout\n<!-- Remove if not applicable -->",
        "## Rollout\n> This section is optional.\n\nDescribe the plan.",
        "## Testing\n<!-- Say how you tested this, if applicable. -->",
        "## Release note\n```release-note\nNONE\n```",
        "## Rollout\n<!-- Describe the plan. -->\n<!-- Leave blank if there is none. -->",
        "## Benchmarks\n<!-- Paste the figures. Only needed for changes to the hot path. -->",
        "## If yes, which clients break?",
        "## Rollout\n<!-- Skip for changes to the docs. -->",
        "## Rollout\n<!-- To be filled in by the reviewer. -->",
        "## Rollout\n<!-- Should there be stages, describe them. -->",
        "## Bug fixes only: root cause",
        "## Release note\nWrite a note, or leave NONE.\n\nNONE",
        "## Additional context",
        "## Any other comments?",
        "## Special notes for your reviewer",
        "## 📸 Screenshots",
        "## Rollout\n<!-- desclint: optional -->",
        "## Rollout <!-- desclint:optional -->",
        "## 发布（可选）",
        "## 发布\n<!-- 如果涉及数据库，请说明步骤 -->",
        "## 影響\n<!-- 影響があれば記載してください -->",
        "## 備考",
        "## 배포\n<!-- 변경이 있다면 작성해주세요 -->",
        "## 배포 (선택)",
        "## Despliegue (si aplica)",
        "## Despliegue\n<!-- Si cambia el esquema, describe los pasos. -->",
        "## Implantação\n<!-- Descreva os passos, se houver. -->",
        "## Déploiement\n<!-- Décrivez les étapes, le cas échéant. -->",
        "## Auslieferung\n<!-- Falls sich das Schema ändert, beschreibe die Schritte. -->",
        "## Sonstiges",
    ],
)
def test_optional(section):
    assert role_of(section) == "optional"


@pytest.mark.parametrize(
    ("section", "role"),
    [
        ("## Type\n- [ ] Fix\n- [ ] Feature", "checklist"),
        ("## Testing\nPlease tick all that apply.\n- [ ] Unit", "checklist"),
        ("## Type\n```\n[ ] Fix\n[ ] Feature\n```", "checklist"),
        ("## License\nI agree to the terms.", "info"),
        ("## Thank you!", "info"),
        ("## Need help?\nJoin our chat.", "info"),
        ("## Validation\n### Unit tests\n### Manual tests", "info"),
    ],
)
def test_checklists_and_notices(section, role):
    assert role_of(section) == role


EXP, R, OPT, CHECK, INFO = "expected", "required", "optional", "checklist", "info"


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("Aim\n===\n<!-- Why? -->\n\nProof\n---\n", {"Aim": R, "Proof": R}),
        ("<h2>Aim</h2>\n<h2><b>Proof</b></h2>", {"Aim": R, "Proof": R}),
        ("**Aim**\n\n**Proof:** (what you ran)\n", {"Aim": R, "Proof:": R}),
        ("- **Aim?**\n\n- **Other information**:", {"Aim?": R, "Other information": OPT}),
        (
            "Aim:\nRisk level:\nDocs (optional):",
            {"Aim:": R, "Risk level:": EXP, "Docs (optional):": OPT},
        ),
        ("What is it for?\n-\n\nWho asked?\n-", {"What is it for?": R, "Who asked?": EXP}),
        ("## Setup\nWhich browser?\n- Version:\n\n**Device:**", {"Setup": R}),
        ("Ticket:\n\n## Aim\n\n## Proof", {"Aim": R, "Proof": R}),
        ("## Aim\n```\n## Code\n```\n<!--\n## Comment\n-->", {"Aim": R}),
        ("**Note:** read the guide.\n\n**TODO: say why**\n\n## Aim", {"Aim": R}),
        ("Please read the guide.\n---\n## Aim", {"Aim": R}),
        ("---\nname: Fix\nabout: A fix\n---\n## Aim", {"Aim": R}),
        ("Fixes: #\n", {}),
        (f"**{'a-' * 200}a**", {}),
        ("**Replace this with a summary\nof what you changed**", {}),
        ("\u3164\u3164:", {}),
        ("# Pull Request\nThanks!\n\n**Aim**\n", {"Pull Request": INFO, "Aim": R}),
        ("# Summary\n## Checklist\n- [ ] a", {"Summary": R, "Checklist": CHECK}),
        ("# Checks\n- [ ] a\n## Area\n## Testing", {"Checks": CHECK, "Area": OPT, "Testing": R}),
        ("## Aim\n**Checklist**\n- [ ] a", {"Aim": R, "Checklist": CHECK}),
        (
            "## Aim\nFixes #\n<details><summary>Steps</summary>\n\n- [ ] a",
            {"Aim": R, "Steps": CHECK},
        ),
        ("## About\n**Kind:** ?\n\n**Overview:** ?", {"About": INFO, "Kind:": EXP, "Overview:": R}),
        ("## UI (optional)\n### Before", {"UI (optional)": OPT, "Before": OPT}),
        (
            "**Required**\n\nTicket:\nRisk:\n\n**Optional**\n\nDesign:",
            {"Required": INFO, "Ticket:": R, "Risk:": R, "Optional": OPT, "Design:": OPT},
        ),
        (
            "<!-- Delete the sections that don't apply. -->\n## Summary\n## Risk",
            {"Summary": R, "Risk": OPT},
        ),
        ("<!-- All sections are optional. -->\n## Summary\n## Risk", {"Summary": OPT, "Risk": OPT}),
        (
            "<!-- Say why. -->\n## Aim\n\n<!-- If it is risky, say how. -->\n## Risk\n",
            {"Aim": R, "Risk": OPT},
        ),
    ],
)
def test_structure(template, expected):
    assert roles(template) == expected


def test_title_is_the_text_that_a_reader_sees():
    assert list(roles("## 🧪 Is _any_ `API` [changed](https://example.com)? <!-- x -->")) == [
        "🧪 Is any API changed?"
    ]


def test_a_directive_in_a_description_has_no_effect():
    assert not judge("## Purpose\nRetries.\n## Test\n<!-- desclint: optional -->").ok
