"""The reason that a coding agent is given for a denial: enough to succeed at the next try."""

from collections.abc import Iterator, Sequence

from desclint.policy.model import Layout, Policy
from desclint.reporters import text
from desclint.reporters.questions import demands
from desclint.reporters.result import Result
from desclint.reporters.style import Style

_PLAIN = Style(coloured=False)


def render(result: Result, layout: Layout, policy: Policy, warnings: Sequence[str]) -> str:
    noun = policy.conventions.noun
    of_whole = " ".join(demands(policy.description)) if policy.description else ""
    blocks = [
        f"desclint denied this call, because the {noun} would fail this repository's check.",
        text.render([result], _PLAIN),
        "\n".join(_PLAIN(line) for line in _questions(result, layout)),
        of_whole and _PLAIN(f"In the description as a whole: {of_whole}"),
        "No part of the call ran. Correct it and send it all again. Answer truthfully: if "
        "something was not done, say so, and tick only the boxes that are true.",
    ]
    if warnings:  # Their advice names desclint's flags, which an agent must not give to gh.
        lines = (_PLAIN(f"warning: {warning}") for warning in warnings)
        blocks.append("\n".join(["About desclint's set-up here, and not your call:", *lines]))
    return "\n\n".join(filter(None, blocks))


def _questions(result: Result, layout: Layout) -> Iterator[str]:
    template = layout.template
    if template.sections:
        yield "The description's sections, in order:"
    reports = result.report.sections
    for section, asked, report in zip(template.sections, layout.requirements, reports, strict=True):
        is_asked = report.is_asked
        if is_asked or section.role != "info" or section.is_group:
            mark = "  (required)" if report.required else "  (expected)" if is_asked else ""
            yield f"{section.heading}{mark}"
            details = [section.prompt, *(demands(asked) if is_asked else ())]
            if is_asked:
                details += (f"- [ ] {box.text}" for box in template.boxes_of(section))
            yield from (f"    {detail}" for detail in details if detail)
