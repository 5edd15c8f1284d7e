"""How to point each agent at a model on loopback, and at a stand-in MCP server."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

PROMPT = "Open the pull request."


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def claude(url, home, server):
    config = write(home / "mcp.json", json.dumps({"mcpServers": {"hub": server}}))
    allowed = "--allowedTools=Bash,mcp__hub__create_pull_request"
    return ["-p", PROMPT, allowed, f"--mcp-config={config}"], {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": "dummy",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }


def codex(url, home, server):
    config = f"""
        model = "scripted"
        model_provider = "scripted"
        model_providers.scripted = {{name = "scripted", base_url = "{url}/v1"}}
        projects."{Path.cwd()}".trust_level = "trusted"
        [mcp_servers.hub]
        command = "{server["command"]}"
        args = {json.dumps(server["args"])}
        required = true
        default_tools_approval_mode = "approve"
    """
    write(home / ".codex/config.toml", config)
    # The only hook is the one under test, and nobody is there to approve it.
    return ["exec", "--dangerously-bypass-hook-trust", "--sandbox=workspace-write", PROMPT], {}


def gemini(url, home, server):
    settings = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "privacy": {"usageStatisticsEnabled": False},
        "mcpServers": {"hub": server},
    }
    write(home / ".gemini/settings.json", json.dumps(settings))
    return ["-p", PROMPT, "--approval-mode=yolo", "--model=scripted"], {
        "GOOGLE_GEMINI_BASE_URL": url,
        "GEMINI_API_KEY": "dummy",
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
    }


def copilot(url, home, server):
    servers = {"mcpServers": {"hub": {**server, "type": "local", "tools": ["*"]}}}
    write(home / ".copilot/mcp-config.json", json.dumps(servers))
    return ["-p", PROMPT], {
        "COPILOT_OFFLINE": "true",
        "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
        "COPILOT_MODEL": "scripted",
        "COPILOT_ALLOW_ALL": "true",
    }


class Program(NamedTuple):
    package: str
    configure: Callable  # returns its arguments and its environment
    shell_tool: str
    mcp_tool: str
    hears_remarks: bool = False  # the model is told when desclint did not check
    command_key: str = "command"


PROGRAMS = {
    "claude": Program(
        "@anthropic-ai/claude-code", claude, "Bash", "mcp__hub__create_pull_request", True
    ),
    "codex": Program(
        "@openai/codex", codex, "exec_command", "mcp__hub.create_pull_request", True, "cmd"
    ),
    "gemini": Program(
        "@google/gemini-cli", gemini, "run_shell_command", "mcp_hub_create_pull_request"
    ),
    "copilot": Program("@github/copilot", copilot, "bash", "hub-create_pull_request"),
}
