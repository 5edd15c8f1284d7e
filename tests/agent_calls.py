"""Builds what agents send to their hooks, and reads the replies."""

import json
from pathlib import Path


def claude(command, tool="Bash"):
    arguments = {"command": command} if isinstance(command, str) else command
    event = {"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": arguments}
    return {**event, "cwd": str(Path.cwd())}


def reply_to(cli, event):
    run = cli("agent-hook", stdin=json.dumps(event))
    assert (run.status, run.err) == (0, "")
    return json.loads(run.out) if run.out else None


def outcome(cli, command, tool="Bash"):
    """Return "denied", "unchecked" or "silent", and what the agent is told."""
    reply = reply_to(cli, claude(command, tool))
    if reply is None:
        return "silent", ""
    output = reply["hookSpecificOutput"]
    if "additionalContext" in output:
        assert "permissionDecision" not in output
        assert "a bug" not in output["additionalContext"]
        return "unchecked", output["additionalContext"]
    assert output["permissionDecision"] == "deny"
    return "denied", output["permissionDecisionReason"]
