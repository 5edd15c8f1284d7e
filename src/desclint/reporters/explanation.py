"""Describes a policy and the rules, for `desclint explain` and the manual."""

from collections.abc import Iterator, Sequence

from desclint.policy.conditions import MAINTENANCE_BOTS, candidate_layouts, waiver
from desclint.policy.conventions import GITHUB
from desclint.policy.evaluation import describe
from desclint.policy.model import Layout, Policy, Requirement, is_form, place_in
from desclint.policy.pull_request import PullRequest
from desclint.reporters.json import VERSION
from desclint.reporters.questions import conditions_of, demands, only_warns
from desclint.reporters.style import Colour, Style
from desclint.rules.base import Rule, Sample
from desclint.template.for_author import without_variables
from desclint.template.model import Section
from desclint.text.escaping import for_json
from desclint.text.phrasing import join, quote

_COLOURS: dict[str, Colour] = {
    "required": "green",
    "expected": "yellow",
    "optional": "blue",
    "checklist": "cyan",
    "info": "dim",
}
_INDENT = " " * 13


def explain_policy(policy: Policy, style: Style) -> str:
    lines = [style(f"Policy: {', then '.join(policy.files) or 'no file'}", "bold")]
    for layout in policy.layouts:
        lines += _layout(layout, policy, style)
    if whole := policy.description:
        lines += [
            "",
            f"{style('The whole description', 'bold')} {style(f'({whole.origin})', 'dim')}",
        ]
        lines += (
            [] if whole.required else [f"  required: {'expected' if whole.expected else 'false'}"]
        )
        lines += [f"  {style(option)}" for option in _options(whole)]
    lines += ["", *(style(setting) for setting in _settings(policy))]
    if not policy.files and is_form(policy.layouts[0].template.origin):
        lines += [
            "",
            "Only required sections must be answered. To change which those are, set",
            "`validations: {required: true}` on a field of the form, or remove it.",
        ]
    elif not policy.files and not policy.is_default:
        lines += [
            "",
            "A required section blocks until it is answered, and an expected one only warns.",
            "To change one's role, put <!-- desclint: required -->, <!-- desclint: expected -->",
            "or <!-- desclint: optional --> under its heading in the template.",
        ]
    if policy.require != "all" and any(s.tier == "all" for s in _all_sections(policy)):
        lines += ["", "To make every expected section block, put `require: all` in .desclint.yaml."]
    return "\n".join(lines)


def _all_sections(policy: Policy) -> Iterator[Section]:
    return (section for layout in policy.layouts for section in layout.template.sections)


def explain_as_json(policy: Policy, facts: PullRequest) -> str:
    """`sections` are those of one template: the one to start this branch's description from."""
    document = {
        "version": VERSION,
        "sections": _sections(candidate_layouts(policy, facts)[0], policy, facts),
    }
    if whole := policy.description:
        document["description"] = {
            "required": _is_required(whole, facts),
            "reason": ", ".join(["the policy has options for it", *conditions_of(whole)]),
            **_terms(whole, policy),
        }
    if len(policy.layouts) > 1:
        document["templates"] = [
            {
                "path": layout.template.name,
                "when": describe(layout.when) or None,
                "sections": _sections(layout, policy, facts),
            }
            for layout in policy.layouts
        ]
    return for_json(document, indent=2)


def _sections(layout: Layout, policy: Policy, facts: PullRequest) -> list[dict[str, object]]:
    return [
        {
            "title": section.title,
            "role": section.role,
            "question": section.question,
            "required": _is_required(requirement, facts),
            "reason": ", ".join([section.reason, *conditions_of(requirement)]),
            "prompt": without_variables(section.prompt) or requirement.hint or "",
            **_terms(requirement, policy),
        }
        for section, requirement in zip(layout.template.sections, layout.requirements, strict=True)
    ]


def _is_required(requirement: Requirement, facts: PullRequest) -> bool:
    # What may yet be required is worth writing, so only a certain waiver counts.
    waived = waiver(requirement, facts)
    return requirement.required and not (waived and waived.is_certain)


def _terms(requirement: Requirement, policy: Policy) -> dict[str, object]:
    """Return the fields for what the policy adds, if it adds anything."""
    terms: dict[str, object] = {
        "severity": "warning" if only_warns(requirement, policy) else None,
        "demands": list(demands(requirement)),
    }
    return {name: value for name, value in terms.items() if value}


def rule_page(rule: Rule, level: int = 1) -> str:
    blocks = [
        f"{'#' * level} {rule.name}",
        rule.what,
        f"**Why:** {rule.why}",
        f"**Options:** {rule.options}",
        "With this template:",
        f"```markdown\n{rule.template}\n```",
    ]
    if rule.policy:
        blocks += ["and this policy:", f"```yaml\n{rule.policy}\n```"]
    blocks += [*_sample("is flagged", rule.failing), *_sample("passes", rule.passing)]
    return "\n\n".join(blocks)


def _sample(verdict: str, sample: Sample) -> list[str]:
    title = f", under the title `{sample.title}`" if sample.title else ""
    if sample.changed_files:
        title += f", if it changes {join(f'`{path}`' for path in sample.changed_files)}"
    return [f"This {verdict}{title}:", f"```markdown\n{sample.body}\n```"]


def _layout(layout: Layout, policy: Policy, style: Style) -> Iterator[str]:
    template = layout.template
    absent = "none, so the default policy applies" if policy.is_default else "none"
    if layout is not policy.layouts[0]:
        yield ""
    yield style(f"Template: {template.name or absent}", "bold")
    if layout.when:
        yield style(f"  It must be used when {describe(layout.when)}.")
    elif any(other.when for other in policy.layouts):
        yield "  It applies only if no template's condition holds."
    elif len(policy.layouts) > 1:
        yield "  It applies to the descriptions that follow it more closely than the others."
    yield ""
    if not template.sections:
        yield "  It has no sections, so only an empty description fails."
    for section, requirement in zip(template.sections, layout.requirements, strict=True):
        role = "required" if requirement.required else section.role
        origin = requirement.origin or place_in(template, section.line)
        asks = f" {style(f'[{section.question}]', 'dim')}" if section.question else ""
        yield f"  {style(role.ljust(10), _COLOURS[role])} {style(section.title, 'bold')}{asks}"
        yield f"{_INDENT}{style(section.reason)} {style(f'({origin})', 'dim')}"
        options = _options(requirement, section.aliases)
        yield from (f"{_INDENT}{style(option)}" for option in options)


def _options(requirement: Requirement, aliases: Sequence[str] = ()) -> Iterator[str]:
    allow_na = None if requirement.allow_na is None else str(requirement.allow_na).lower()
    named = [quote(name) for name in requirement.named_boxes]
    options = {
        "aliases": ", ".join(aliases),
        "min-words": requirement.min_words,
        "max-words": requirement.max_words,
        "allow-na": allow_na,
        "boxes": f"{join(named)} must be ticked" if named else requirement.boxes,
        "contains": ", ".join(requirement.contains),
        "pattern": requirement.pattern and requirement.pattern.source,
        "when": describe(requirement.when),
        "unless": describe(requirement.unless),
        "severity": requirement.severity,
        "hint": requirement.hint and " ".join(requirement.hint.split()),
    }
    yield from (f"{name}: {value}" for name, value in options.items() if value)


def _settings(policy: Policy) -> Iterator[str]:
    if policy.mode == "warn":
        yield "Mode: warn, so nothing blocks, and each finding says if it would"
    if policy.max_extra_sections is not None:
        yield f"Extra sections: at most {policy.max_extra_sections}"
    if policy.require != "core":
        yield f"Require: {policy.require}"
    if policy.headings == "exact":
        yield "Headings: exact, so an answer under a reworded heading is misplaced"
    if policy.title:
        pattern = policy.title.pattern
        yield f"Title: {f'must match {pattern.source}' if pattern else 'Conventional Commits'}"
    if policy.forbid:
        yield f"Forbidden: {join(map(quote, policy.forbid))}"
    skip, forge = policy.skip, policy.conventions
    skipped = [
        *([f"from maintenance bots ({', '.join(MAINTENANCE_BOTS)})"] if skip.bots else []),
        *(
            [f"from the bots of {forge.title}'s tokens"]
            if skip.bots and forge is not GITHUB
            else []
        ),
        *([f"from {join(skip.authors, 'or')}"] if skip.authors else []),
        *(f"with the label {quote(label)}" for label in skip.labels),
        *(["drafts"] if skip.drafts else []),
        *(["reverts, as the forge's button writes them"] if skip.reverts else []),
        *(f"when {describe((condition,))}" for condition in skip.when),
    ]
    yield f"Skipped {forge.noun}s, which pass unchecked:" if skipped else "Skipped: nothing"
    yield from (f"  {kind}" for kind in skipped)
    for line in policy.ignore.lines:
        yield f"Ignored: lines that match {line.source}"
    for start, end in policy.ignore.blocks:
        yield f"Ignored: from {quote(start)} to {quote(end) if end else 'the end'}"
    for rule, level in dict(policy.levels).items():
        yield f"Rule {rule}: {level}"
    if policy.message:
        yield f"Message with a failing report: {' '.join(policy.message.split())}"
