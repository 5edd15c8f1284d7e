"""Adds desclint's hook to a coding agent's settings for this repository."""

import json
import re
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from desclint.agents.settings import AGENTS, COMMAND, Agent
from desclint.config.local import repository_of
from desclint.errors import DesclintError
from desclint.sources.encoding import encode
from desclint.sources.files import read_text
from desclint.sources.writing import write_atomically

# JSON can spell these and UTF-8 cannot. The gap is for stray bytes, which are written back.
_HALF_CHARACTER = r"[\ud800-\udc7f\udd00-\udfff]"


class AgentSetup(NamedTuple):
    file: str
    is_written: bool  # False if the hook was there already
    notes: list[str]  # what the user must still do or know


def add_agent_hook(name: str) -> AgentSetup:
    agent, repository = AGENTS[name], repository_of(".")
    label, file = repository.label(agent.path), Path(repository.root, agent.path)
    text = read_text(label) if file.exists() else ""
    settings = _parse(text, agent, label)
    hooks = settings["hooks"]
    missing = [event for event in agent.entries if COMMAND not in json.dumps(hooks.get(event))]
    for event in missing:
        hooks.setdefault(event, []).append(agent.entries[event])
    if missing:
        write_atomically(file, encode(_in_the_style_of(text, settings)))
    notes = [agent.note] if agent.note else []
    if not shutil.which("desclint"):
        notes.append("desclint is not on the PATH, and the hook does nothing until it is.")
    return AgentSetup(label, bool(missing), notes)


def _parse(text: str, agent: Agent, label: str) -> dict[str, Any]:
    def refusal(fault: str) -> DesclintError:
        entries = json.dumps({event: [entry] for event, entry in agent.entries.items()})
        return DesclintError(
            f'{label} is left as it is: {fault}. Correct it, or add this under "hooks": {entries}'
        )

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(dict(pairs)) < len(pairs):
            raise refusal("it repeats a key, and one of the values would be lost")
        return dict(pairs)

    try:
        settings = json.loads(text.rstrip() or "{}", object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise refusal(f"line {error.lineno} is not plain JSON") from None
    if not isinstance(settings, dict):
        raise refusal("it is not a JSON object")
    if agent.version:
        settings.setdefault("version", agent.version)
    if not isinstance(hooks := settings.setdefault("hooks", {}), dict):
        raise refusal('"hooks" is not an object')
    for event in agent.entries:
        if not isinstance(hooks.get(event, []), list):
            raise refusal(f'"{event}" is not a list')
    return settings


def _in_the_style_of(original: str, settings: dict[str, Any]) -> str:
    indent = re.search(r"\n([ \t]+)", original)
    text = json.dumps(settings, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"
    text = re.sub(_HALF_CHARACTER, lambda half: ascii(half[0])[1:-1], text)
    return text.replace("\n", "\r\n") if "\r\n" in original else text
