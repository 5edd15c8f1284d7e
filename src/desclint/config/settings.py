"""Turns the entries of policy files into the core's values, merging as `extends` does."""

from collections.abc import Callable, Sequence
from typing import Any

from desclint.config.extending import Layer
from desclint.config.schema import ConditionEntry, NamedBoxesEntry, OptionsEntry, PolicyFile
from desclint.document.origin import Origin
from desclint.policy.model import Condition, Conditions, Ignore, Requirement, Skip, TitleFormat
from desclint.policy.patterns import Pattern


def last(files: Sequence[PolicyFile], key: str, default: Any) -> Any:
    values = (getattr(file, key) for file in reversed(files))
    return next((value for value in values if value is not None), default)


def with_options(requirement: Requirement, entry: OptionsEntry, origin: Origin) -> Requirement:
    converters: dict[str, Callable[[Any], Any]] = {
        "contains": tuple,
        "pattern": Pattern,
        "when": conditions,
        "unless": conditions,
    }
    changes = {
        name: converters[name](value) if name in converters else value
        for name, value in entry
        if name in entry.model_fields_set and name not in ("aliases", "question")
    }
    if isinstance(boxes := changes.get("boxes"), NamedBoxesEntry):
        changes |= {"boxes": "named", "named_boxes": tuple(dict.fromkeys(boxes.ticked))}
    elif boxes:
        changes["named_boxes"] = ()
    changes |= {"required": entry.required is True, "expected": entry.required == "expected"}
    return requirement._replace(**changes, origin=origin)


def conditions(entries: Sequence[ConditionEntry]) -> Conditions:
    return tuple(map(_condition, entries))


def _condition(entry: ConditionEntry) -> Condition:
    keys: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in entry
    }
    keys |= {name: tuple(map(Pattern, keys[name])) for name in ("title", "body")}
    return Condition(**keys)


def description(layers: Sequence[Layer]) -> Requirement | None:
    whole = None
    for layer in layers:
        entry = layer.content.description
        if entry and entry.severity == "off":
            whole = None
        elif entry:
            whole = with_options(whole or Requirement(True), entry, layer.where("description"))
    return whole


def title(files: Sequence[PolicyFile]) -> TitleFormat | None:
    entry = last(files, "title", "off")
    if isinstance(entry, str):
        return TitleFormat(None) if entry == "conventional" else None
    return TitleFormat(Pattern(entry.pattern), entry.example)


def skip(files: Sequence[PolicyFile]) -> Skip:
    merged = Skip()
    for entry in (file.skip for file in files if file.skip):
        merged = Skip(
            bots=merged.bots if entry.bots is None else entry.bots,
            authors=(*merged.authors, *entry.authors),
            labels=(*merged.labels, *entry.labels),
            drafts=merged.drafts if entry.drafts is None else entry.drafts,
            reverts=merged.reverts if entry.reverts is None else entry.reverts,
            when=merged.when + conditions(entry.when),
        )
    return merged


def ignore(files: Sequence[PolicyFile]) -> Ignore:
    entries = [file.ignore for file in files if file.ignore]
    return Ignore(
        tuple(Pattern(source) for entry in entries for source in entry.lines),
        tuple((block.start, block.end) for entry in entries for block in entry.blocks),
    )
