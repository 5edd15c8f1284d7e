"""Where each agent keeps a project's hooks, and the entries that run desclint."""

from typing import NamedTuple

from desclint.agents.protocols import Json

COMMAND = "desclint agent-hook"
# Copilot blocks a command if its hook fails, as it would for someone who lacks desclint, or has
# a release with no such command.
LINE = f"command -v desclint >/dev/null 2>&1 && {COMMAND} || true"


class Agent(NamedTuple):
    path: str  # from the repository's root
    entries: dict[str, Json]  # by event
    version: int | None = None  # of the file's format, where it must be stated
    note: str = ""  # what the user must still do or know


def _matching(tools: str) -> Json:
    return {"matcher": tools, "hooks": [{"type": "command", "command": LINE}]}


_BASH_OR_MCP = _matching("Bash|mcp__.*_pull_request(_body)?$")

AGENTS = {
    "claude": Agent(".claude/settings.json", {"PreToolUse": _BASH_OR_MCP}),
    "codex": Agent(
        ".codex/hooks.json",
        {"PreToolUse": _BASH_OR_MCP},
        note="Codex runs a hook only once each user has approved it, with /hooks.",
    ),
    "gemini": Agent(
        ".gemini/settings.json",
        {"BeforeTool": _matching("run_shell_command|mcp_.*_pull_request(_body)?$")},
    ),
    "copilot": Agent(
        ".github/hooks/desclint.json",
        {"preToolUse": {"type": "command", "bash": LINE}},
        version=1,
        note="Copilot also runs the hooks in .claude/settings.json, so with both it checks twice.",
    ),
    "cursor": Agent(
        ".cursor/hooks.json",
        {"beforeShellExecution": {"command": LINE}, "beforeMCPExecution": {"command": LINE}},
        version=1,
    ),
}
