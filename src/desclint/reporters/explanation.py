"""Describes a policy and the rules, for `desclint explain` and the manual."""

from collections.abc import Iterator

from desclint.policy.conditions import MAINTENANCE_BOTS, describe
from desclint.policy.model import Layout, Policy, Requirement
from desclint.reporters.style import Colour, Style
from desclint.rules.base import Rule, Sample
from desclint.template.model import Section
from desclint.text.phrasing import join, quote

_COLOURS: dict[str, Colour] = {
    "required": "green",
    "optional": "yellow",
    "checklist": "cyan",
    "info": "dim",
}
_INDENT = " " * 13


def explain_policy(policy: Policy, style: Style) -> str:
    lines = [style(f"Policy: {', then '.join(policy.files) or 'no file'}", "bold")]
    for layout in policy.layouts:
        lines += _layout(layout, policy, style)
    lines += ["", *(style(setting) for setting in _settings(policy))]
    if not policy.files and not policy.is_default:
        lines += [
            "",
            "To change a role, put <!-- desclint: optional --> or <!-- desclint: required -->",
            "under the section's heading in the template.",
        ]
    return "\n".join(lines)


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
    blocks += [*_sample("fails", rule.failing), *_sample("passes", rule.passing)]
    return "\n\n".join(blocks)


def _sample(verdict: str, sample: Sample) -> list[str]:
    title = f", under the title `{sample.title}`" if sample.title else ""
    return [f"This {verdict}{title}:", f"```markdown\n{sample.body}\n```"]


def _layout(layout: Layout, policy: Policy, style: Style) -> Iterator[str]:
    template = layout.template
    absent = "none, so the default policy applies" if policy.is_default else "none"
    if layout is not policy.layouts[0]:
        yield ""
    yield style(f"Template: {template.name or absent}", "bold")
    yield ""
    if not template.sections:
        yield "  It has no sections, so only an empty description fails."
    for section, requirement in zip(template.sections, layout.requirements, strict=True):
        role = "required" if requirement.required else section.role
        origin = requirement.origin or f"{template.name}:{section.line}"
        yield f"  {style(role.ljust(10), _COLOURS[role])} {style(section.title, 'bold')}"
        yield f"{_INDENT}{style(section.reason)} {style(f'({origin})', 'dim')}"
        yield from (f"{_INDENT}{style(option)}" for option in _options(section, requirement))


def _options(section: Section, requirement: Requirement) -> Iterator[str]:
    allow_na = None if requirement.allow_na is None else str(requirement.allow_na).lower()
    options = {
        "aliases": ", ".join(section.aliases),
        "min-words": requirement.min_words,
        "allow-na": allow_na,
        "boxes": requirement.boxes,
        "contains": ", ".join(requirement.contains),
        "pattern": requirement.pattern and requirement.pattern.source,
        "when": requirement.when and describe(requirement.when),
        "unless": requirement.unless and describe(requirement.unless),
        "severity": requirement.severity,
        "hint": requirement.hint and " ".join(requirement.hint.split()),
    }
    yield from (f"{name}: {value}" for name, value in options.items() if value)


def _settings(policy: Policy) -> Iterator[str]:
    if policy.headings == "exact":
        yield "Headings: exact, so an answer under a reworded heading is misplaced"
    if policy.title:
        pattern = policy.title.pattern
        yield f"Title: {f'must match {pattern.source}' if pattern else 'Conventional Commits'}"
    if policy.forbid:
        yield f"Forbidden: {join(map(quote, policy.forbid))}"
    skip = policy.skip
    skipped = [
        *(MAINTENANCE_BOTS if skip.bots else ()),
        *skip.authors,
        *(f"the label {quote(label)}" for label in skip.labels),
        *(["drafts"] if skip.drafts else []),
    ]
    yield f"Skipped: {', '.join(skipped) or 'nothing'}"
    for line in policy.ignore.lines:
        yield f"Ignored: lines that match {line.source}"
    for start, end in policy.ignore.blocks:
        yield f"Ignored: from {quote(start)} to {quote(end) if end else 'the end'}"
    for rule, level in dict(policy.levels).items():
        yield f"Rule {rule}: {level}"
