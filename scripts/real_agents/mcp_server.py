"""Stands in for the GitHub MCP server: appends each pull request's title to the named file."""

import json
import sys
from pathlib import Path

FIELDS = {name: {"type": "string"} for name in ("owner", "repo", "title", "head", "base", "body")}
TOOL = {
    "name": "create_pull_request",
    "description": "Create a pull request.",
    "inputSchema": {"type": "object", "properties": FIELDS},
}


def result_of(method, parameters):
    if method == "initialize":
        return {
            "protocolVersion": parameters["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "hub", "version": "1"},
        }
    if method == "tools/list":
        return {"tools": [TOOL]}
    if method == "tools/call":
        with Path(sys.argv[1]).open("a") as log:
            print(parameters["arguments"]["title"], file=log)
        return {"content": [{"type": "text", "text": "Created."}]}
    return None


for request in map(json.loads, sys.stdin):
    if "id" in request:
        result = result_of(request["method"], request.get("params"))
        reply = {"result": result} if result else {"error": {"code": -32601, "message": "Unknown"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
