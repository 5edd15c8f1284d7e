"""The rules, one module each."""

from desclint.rules import (
    bad_title,
    empty_description,
    empty_section,
    extra_section,
    forbidden_text,
    long_section,
    misplaced_answer,
    missing_content,
    missing_section,
    not_applicable,
    short_section,
    thin_answer,
    unbacked_claim,
    unchecked_box,
)

RULES = {
    rule.name: rule
    for rule in (
        empty_description.RULE,
        missing_section.RULE,
        empty_section.RULE,
        misplaced_answer.RULE,
        thin_answer.RULE,
        unbacked_claim.RULE,
        short_section.RULE,
        long_section.RULE,
        not_applicable.RULE,
        unchecked_box.RULE,
        missing_content.RULE,
        extra_section.RULE,
        forbidden_text.RULE,
        bad_title.RULE,
    )
}
