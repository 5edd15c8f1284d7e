"""What each agent sends before it uses a tool, and the replies that it understands.

This loads before every command of an agent, so it imports only json and re.
"""

import json
import re
import sys

Json = dict[str, object]

_BASH_TOOLS = ("Bash", "bash")
_SYSTEM_SHELL_TOOLS = ("run_shell_command", "Shell", "run_in_terminal")  # PowerShell on Windows
_MCP_TOOLS = ("create_pull_request", "update_pull_request", "update_pull_request_body")
# A command needs a word of each kind to be worth parsing.
_TELLTALES = (
    {"gh", "glab", "tea"},
    {"pr", "mr", "pull", "pulls"},
    {"create", "new", "c", "edit", "e", "update", "api"},
)


class Call:
    """A use of a tool that may submit a description. `script` is None for an MCP tool."""

    def __init__(self, event: Json, tool: str, arguments: Json, script: str | None) -> None:
        self._event = event
        self.tool = tool
        self.arguments = arguments
        self.script = script

    @property
    def folders(self) -> list[str]:
        """The steps to the folder that the tool runs in, each relative to the one before."""
        roots = self._event.get("workspace_roots")
        root = roots[0] if isinstance(roots, list) and roots else None
        steps = (self._event.get("cwd") or root, self.arguments.get("dir_path"))
        return [step for step in steps if isinstance(step, str)]

    def denial(self, reason: str) -> Json:
        """No reply denies in every agent, and a mixture of them is ignored by Codex."""
        decision: Json = {"permissionDecision": "deny", "permissionDecisionReason": reason}
        if "cursor_version" in self._event:
            return {"permission": "deny", "agent_message": reason, "user_message": reason}
        if "toolName" in self._event:
            return decision
        if self._event.get("hook_event_name") == "BeforeTool":
            return {"decision": "deny", "reason": reason}
        return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}

    def remark(self, text: str) -> Json | None:
        """Return a reply that decides nothing, if the protocol has one."""
        if "cursor_version" in self._event or "toolName" in self._event:
            return None
        if self._event.get("hook_event_name") == "BeforeTool":
            return {"systemMessage": text}  # The user sees this, but not the model.
        return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": text}}


def read_call(data: bytes) -> Call | None:
    """Return None if the call is about no pull request. Raises ValueError for bad input."""
    event = _object(data, "the input")
    tool = str(event.get("tool_name") or event.get("toolName"))
    given = event.get("tool_input") or event.get("toolArgs") or {}
    if event.get("hook_event_name") == "beforeShellExecution":
        tool, given = "Shell", event
    if tool.endswith(_MCP_TOOLS):
        return Call(event, tool, _object(given, "the tool's input"), None)
    if tool not in _BASH_TOOLS and (tool not in _SYSTEM_SHELL_TOOLS or sys.platform == "win32"):
        return None
    arguments = _object(given, "the tool's input")
    script = arguments.get("command")
    if not isinstance(script, str):
        return None
    words = set(re.findall("[a-z]+", script))
    is_suspect = all(words & kind for kind in _TELLTALES)
    return Call(event, tool, arguments, script) if is_suspect else None


def _object(value: object, name: str) -> Json:
    """Cursor, and older versions of Copilot, send a tool's input as JSON inside a string."""
    try:
        value = json.loads(value) if isinstance(value, str | bytes) else value
    except ValueError as error:
        raise ValueError(f"{name} is not JSON ({error}).") from None
    if not isinstance(value, dict):
        raise ValueError(f"{name} is not a JSON object.")
    return value
