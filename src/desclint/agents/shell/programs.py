"""What the programs that commonly build a description would print and change."""

import math
import os
import re
from collections.abc import Callable
from typing import NamedTuple

from desclint.agents.shell.quoting import unescape
from desclint.agents.shell.state import STDIN_PATHS, State
from desclint.agents.shell.values import TOO_LONG, Value, joined, unknown
from desclint.policy.conventions import LONGEST_DESCRIPTION

FORGE_TOOLS = ("gh", "glab", "tea")

# These change no file that a description could be read from, and make no commit.
_HARMLESS = frozenset(
    "basename cut date diff dirname exit false grep head jq ls mkdir mktemp set sleep tail test tr "
    "trap wc which".split()
)
_GIT_READS = frozenset(
    "add branch config describe diff log ls-remote push remote rev-list rev-parse show status "
    "symbolic-ref".split()
)


class Command(NamedTuple):
    """One run of a program."""

    program: str
    arguments: list[Value]
    stdin: Value
    state: State

    def read(self, name: Value) -> Value:
        return self.stdin if name.text in STDIN_PATHS else self.state.read(name)


def simulate(command: Command) -> Value | None:
    """Apply the command's effects to its state. Return its output, if that can be known."""
    if handler := _HANDLERS.get(command.program):
        return handler(command)
    if command.program in FORGE_TOOLS:
        if any(argument.text in ("checkout", "download") for argument in command.arguments):
            _disturb(command)
    elif command.program not in _HARMLESS:
        _disturb(command)
    return None


def _disturb(command: Command) -> None:
    command.state.disturb(command.program, [*command.arguments, Value(command.stdin.text)])


def _cat(command: Command) -> Value | None:
    names = [name for name in command.arguments if name.text != "--"] or [Value("-")]
    has_options = any(re.match("-.", name.text) for name in names)
    return None if has_options else joined(map(command.read, names))


def _echo(command: Command) -> Value | None:
    words, flags = list(command.arguments), ""
    while words and re.fullmatch("-[neE]+", words[0].text):
        flags += words.pop(0).text
    line = joined(words, " ")
    if "\\" in line.text:
        # Without -e, zsh expands escapes and bash does not. Their octal escapes differ too.
        if "e" not in flags or "E" in flags or line.doubt or re.search(r"\\\d", line.text):
            return None
        line = unescape(line.text, quotes="")
    return joined([line, Value("" if "n" in flags else "\n")])


def _printf(command: Command) -> Value | None:
    form, *values = [word for word in command.arguments if word.text != "--"] or [Value("")]
    if form.text == "-v":
        command.state.variables.clear()
    pieces = re.split("(%.?)", form.text)
    if form.doubt or form.text.startswith("-") or set(pieces[1::2]) - {"%s", "%%"}:
        return None
    parts = [None if piece == "%s" else unescape(piece.replace("%%", "%")) for piece in pieces]
    # The format repeats for as long as there are values.
    rounds = max(1, math.ceil(len(values) / pieces.count("%s"))) if "%s" in pieces else 1
    if rounds * len(form.text) > LONGEST_DESCRIPTION:
        return TOO_LONG
    rest = iter(values)
    return joined(part or next(rest, Value("")) for part in parts * rounds)


def _tee(command: Command) -> Value:
    appends = any(word.text in ("-a", "--append") for word in command.arguments)
    for name in command.arguments:
        if not name.text.startswith("-"):
            command.state.write(name, command.stdin, appends)
    return command.stdin


def _cd(command: Command) -> None:
    state = command.state
    targets = [word for word in command.arguments if word.text not in ("--", "-L", "-P")]
    if command.program == "cd" and not targets:
        state.folder = state.variable("HOME")
    elif len(targets) == 1 and not targets[0].text.startswith(("-", "+")):
        state.folder = state.path(targets[0])
    else:
        state.folder = unknown(f"the folder that {command.program} leads to is not known")


def _read(command: Command) -> None:
    """Only `read -r -d '' NAME` is followed, which takes a whole heredoc."""
    *flags, name = [word.text for word in command.arguments] or ["REPLY"]
    for word in (*flags, name):
        command.state.variables.pop(word, None)
    if flags in (["-r", "-d", ""], ["-rd", ""], ["-d", "", "-r"]):
        command.state.variables[name] = command.stdin.part(command.stdin.text.strip(" \t\n"))


def _source(command: Command) -> None:
    command.state.variables.clear()
    _disturb(command)


def _git(command: Command) -> Value | None:
    words = [word.text for word in command.arguments]
    if words == ["rev-parse", "--show-toplevel"] and (root := command.state.root):
        return Value(f"{root}\n")
    if (branch := _next_branch(command)) and (root := command.state.root):
        command.state.branches[root] = branch
    starts_branch = len(words) == 3 and words[:2] in (["checkout", "-b"], ["switch", "-c"])
    if starts_branch or words[:1] in (["commit"], ["fetch"]):
        command.state.has_new_commits = True
    elif not _GIT_READS.intersection(words[:1]):
        _disturb(command)
    return None


def _next_branch(command: Command) -> Value | None:
    """Return the branch that a git command switches to, or None if it stays where it is."""
    given = [word for word in command.arguments if word.text not in ("-q", "--quiet")]
    match [word.text for word in given]:
        case ["checkout" | "switch", "-b" | "-B" | "-c" | "-C" | "--create", _, *_]:
            return given[2]
        case ["branch", "-m" | "-M" | "--move", _]:
            return given[2]
        case ["checkout", *rest] if "--" in rest or any(
            os.path.lexists(command.state.path(word).text) for word in given[1:]
        ):
            return None  # It restores files.
        case ["checkout" | "switch", name] if not name.startswith("-"):
            return given[1]
        case ["checkout" | "switch", _, *_]:
            return unknown("the branch that git switches to is not known")
    return None


_HANDLERS: dict[str, Callable[[Command], Value | None]] = {
    "cat": _cat,
    "echo": _echo,
    "printf": _printf,
    "tee": _tee,
    "read": _read,
    "git": _git,
    "pwd": lambda command: joined([command.state.folder, Value("\n")]),
    **dict.fromkeys(("true", ":"), lambda _: Value("")),
    **dict.fromkeys(("cd", "pushd", "popd"), _cd),
    **dict.fromkeys(("source", ".", "eval", "mapfile", "readarray"), _source),
}
