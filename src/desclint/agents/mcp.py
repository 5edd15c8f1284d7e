"""Reads the GitHub MCP server's calls that create and update a pull request."""

from pathlib import Path

from desclint.agents.protocols import Call
from desclint.agents.submission import Submission
from desclint.errors import UnreadableError
from desclint.policy.pull_request import PullRequest


def read_mcp_call(call: Call, folder: Path) -> Submission | None:
    """Return None if the call leaves the description as it is."""
    given = {name: value for name, value in call.arguments.items() if isinstance(value, str)}
    creates = call.tool.endswith("create_pull_request")
    body = call.arguments.get("body")
    if body is None and not creates:
        return None
    # Other servers have tools of the same name, which may call the body something else.
    expected = {"owner", "repo", "head", "base"} if body is None else {"owner", "repo", "body"}
    if not expected <= given.keys():
        raise UnreadableError("the tool's arguments are not those of the GitHub MCP server.")
    draft = call.arguments.get("draft", False if creates else None)
    facts = PullRequest(
        title=given.get("title"),
        base=given.get("base"),
        draft=draft if isinstance(draft, bool) else None,
        head=given.get("head", "").rpartition(":")[2] or None,
    )
    repository = f"{given['owner']}/{given['repo']}"
    # Gitea's server has the same tool and arguments, so only the server's name tells the forge.
    forge = "github" if "github" in call.tool.lower() else None
    body = given.get("body", "")
    return Submission(body, facts, folder, repository, is_checked_out=creates, forge=forge)
