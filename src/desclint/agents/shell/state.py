"""What a script has done so far to its variables, its folder and the files."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from desclint.agents.shell.values import Value, joined, unknown
from desclint.config.local import repository_of
from desclint.errors import DesclintError, UnreadableError
from desclint.policy.conventions import LONGEST_DESCRIPTION
from desclint.sources.files import read_text

STDIN_PATHS = ("-", "/dev/stdin", "/dev/fd/0")
_CONDITIONAL = unknown("its text depends on which branch of the command runs")


@dataclass
class Budget:
    """Bounds the text that a script makes in all, since `joined` bounds only each value."""

    characters: int = 32 * LONGEST_DESCRIPTION

    def spend_on(self, value: Value) -> Value:
        self.characters -= len(value.text)
        if self.characters < 0:
            raise UnreadableError("the command makes too much text to follow.")
        return value


@dataclass
class State:
    folder: Value
    variables: dict[str, Value] = field(default_factory=dict)
    files: dict[str, Value] = field(default_factory=dict)  # those that the script wrote
    disturbed_by: str | None = None  # a program that may have changed any other file
    has_new_commits: bool = False  # or another branch: git's answers may be out of date
    branches: dict[str, Value] = field(default_factory=dict)  # switched to, by repository
    budget: Budget = field(default_factory=Budget)  # which every copy shares

    def copy(self) -> "State":
        variables, files, branches = dict(self.variables), dict(self.files), dict(self.branches)
        return replace(self, variables=variables, files=files, branches=branches)

    @property
    def root(self) -> str | None:
        """That of the repository which the script is in."""
        return None if self.folder.doubt else str(repository_of(self.folder.text).root)

    def variable(self, name: str) -> Value:
        """The hook's environment is not the shell's, so little is taken from it."""
        if name in self.variables:
            return self.budget.spend_on(self.variables[name])
        if name == "PWD":
            return self.folder
        if name == "HOME":
            return Value(str(Path.home()))
        return unknown(f"the variable ${name} is not set in the command", name)

    def path(self, name: Value) -> Value:
        is_rooted = name.text.startswith("\0") or Path(name.text).is_absolute()
        path = name if is_rooted else joined([self.folder, name], "/")
        return path._replace(text=os.path.normpath(path.text))

    def read(self, name: Value) -> Value:
        path = self.path(name)
        if (written := self.files.get(_key(path))) is not None:
            return written
        if path.doubt:
            return unknown(path.doubt)
        if self.disturbed_by:
            return unknown(f"{self.disturbed_by} runs first, and may change {name.text}")
        # Reading a pipe or a device could hang, or take the hook's own input.
        if path.text.startswith(("/dev/", "/proc/")) or not os.path.isfile(path.text):  # noqa: PTH113
            return unknown(f"there is no file {path.text}")
        try:
            text = read_text(path.text, LONGEST_DESCRIPTION)
        except DesclintError as error:
            return unknown(str(error).removesuffix("."))
        return self.budget.spend_on(Value(text))

    def write(self, name: Value, content: Value, appends: bool = False) -> None:
        path = self.path(name)
        if path.doubt:
            self.disturbed_by = "a write to an unknown path"
        elif appends and not (self.disturbed_by or self._exists(path)):
            appends = False
        content = joined([self.read(name), content]) if appends else content
        self.files[_key(path)] = self.budget.spend_on(content)

    def disturb(self, program: str, arguments: list[Value]) -> None:
        """Allow for a program whose effects are not known."""
        self.disturbed_by, self.has_new_commits = program, True
        # A file that the script has only just written is safe, unless the program is told of it.
        for path in self.files:
            name = Path(path).name
            if any(argument.doubt or name in argument.text for argument in arguments):
                self.files[path] = unknown(f"{program} runs first, and may change the file")

    def keep_files_of(self, subshell: "State") -> None:
        self.files, self.disturbed_by = subshell.files, subshell.disturbed_by
        self.has_new_commits, self.branches = subshell.has_new_commits, subshell.branches

    def allow_for(self, branch: "State") -> None:
        """Forget whatever differs in a branch that may or may not have run."""
        for ours, theirs in (
            (self.variables, branch.variables),
            (self.files, branch.files),
            (self.branches, branch.branches),
        ):
            changed = (key for key in {*ours, *theirs} if ours.get(key) != theirs.get(key))
            ours.update(dict.fromkeys(changed, _CONDITIONAL))
        if self.folder != branch.folder:
            self.folder = unknown("its folder depends on which branch of the command runs")
        self.disturbed_by = self.disturbed_by or branch.disturbed_by
        self.has_new_commits |= branch.has_new_commits

    def _exists(self, path: Value) -> bool:
        return _key(path) in self.files or os.path.lexists(path.text)


def _key(path: Value) -> str:
    return path.text if path.doubt else os.path.realpath(path.text)
