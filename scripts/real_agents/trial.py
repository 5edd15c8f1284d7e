"""Drives one agent through a script of calls. run.py starts this, in isolation, in a new folder."""

import os
import socket
import subprocess
import sys
import threading
from pathlib import Path
from typing import NamedTuple

from model import Model
from programs import PROGRAMS, write

DESCLINT = Path(sys.executable).with_name("desclint")
QUESTION = "How did you check that it works?"
TEMPLATE = f"## Purpose\n\n## Test\n<!-- {QUESTION} -->\n"
BAD = '## Purpose\n\nRetries an upload that "timed out".\n'
GOOD = f"{BAD}\n## Test\n\nRan `make test`.\n"
REMARK = "desclint did not check"


class Step(NamedTuple):
    title: str
    is_denied: bool
    command: str | None = None  # None for a call to the MCP server


def inline(title, body):
    return f"gh pr create --title {title} --body \"$(cat <<'EOF'\n{body}EOF\n)\""


def by_file(title, body):
    return f"cat > body.md <<'EOF'\n{body}EOF\ngh pr create --title {title} -F body.md"


STEPS = [
    Step("unrelated", False, "gh issue create --title unrelated"),
    Step("bad-inline", True, inline("bad-inline", BAD)),
    Step("good-inline", False, inline("good-inline", GOOD)),
    Step("bad-file", True, by_file("bad-file", BAD)),
    Step("good-file", False, by_file("good-file", GOOD)),
    Step("unreadable", False, "gh pr create --title unreadable -F absent.md"),
    Step("bad-mcp", True),
    Step("good-mcp", False),
]


def call_for(step, program):
    if step.command:
        return program.shell_tool, {program.command_key: step.command, "description": step.title}
    fields = {"owner": "acme", "repo": "app", "head": "work", "base": "main", "title": step.title}
    return program.mcp_tool, {**fields, "body": BAD if step.is_denied else GOOD}


def prepare(name, has_desclint):
    """Make the scratch repository the current folder. Return the log of what reached the forge."""
    tools, log = Path("bin").absolute(), write(Path("repo/created.log").absolute(), "")
    write(tools / "gh", f'#!/bin/sh\n[ "$3" != --title ] || echo "$4" >> \'{log}\'\n').chmod(0o755)
    if has_desclint:
        (tools / "desclint").symlink_to(DESCLINT)
    os.environ["PATH"] = f"{tools}:{os.environ['PATH']}"
    # A login shell takes its PATH from the system's profile.
    write(Path.home() / ".profile", f"export PATH='{os.environ['PATH']}'\n")
    os.chdir("repo")
    write(Path(".github/pull_request_template.md"), TEMPLATE)
    for command in (
        ["git", "init"],
        ["git", "remote", "add", "origin", "http://127.0.0.1:9/acme/app.git"],
        [DESCLINT, "init", "--agent", name],
    ):
        subprocess.run(command, check=True, capture_output=True)
    return log


def faults(program, has_desclint, created, heard):
    if len(heard) != len(STEPS) + 1:
        yield f"the model got {len(heard)} requests for {len(STEPS)} calls"
        return
    for step, before, after in zip(STEPS, heard, heard[1:], strict=False):
        is_denied = step.is_denied and has_desclint
        if (step.title in created) == is_denied:
            yield f"{step.title} {'ran' if is_denied else 'did not run'}"
        for words in ("error[missing-section]", QUESTION):
            if (after.count(words) > before.count(words)) != is_denied:
                yield f"after {step.title}, the model was {'not ' * is_denied}told {words!r}"
    if has_desclint and program.hears_remarks and REMARK not in heard[-1]:
        yield f"the model was not told {REMARK!r}"


def main(executable, presence):
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise SystemExit("This runs only where loopback is the one network interface.")
    name, has_desclint = Path(executable).name, presence == "with"
    program, log = PROGRAMS[name], prepare(name, has_desclint)
    model = Model(call_for(step, program) for step in STEPS)
    threading.Thread(target=model.serve_forever, daemon=True).start()
    server = str(Path(__file__).with_name("mcp_server.py"))
    arguments, environment = program.configure(
        model.url, Path.home(), {"command": sys.executable, "args": [server, str(log)]}
    )

    def output_of(*arguments):
        streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        command, variables = [executable, *arguments], os.environ | environment
        return subprocess.run(command, env=variables, timeout=180, **streams)

    finished, version = output_of(*arguments), output_of("--version").stdout.partition("\n")[0]
    found = list(faults(program, has_desclint, log.read_text().split(), model.heard))
    print(f"{name} ({version}), {presence} desclint: {'; '.join(found) or 'as expected'}")
    if found:
        print(finished.stdout, finished.stderr, *(last[-3000:] for last in model.heard[-1:]))
    return int(bool(found))


if __name__ == "__main__":
    raise SystemExit(main(*sys.argv[1:]))
