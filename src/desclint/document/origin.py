"""Where a template or a setting was read from."""

from typing import NamedTuple


class Origin(NamedTuple):
    label: str  # names the file for a user
    path: str = ""  # on this machine, or from the root of `project`
    project: str | None = None  # on a forge
    is_bundled: bool = False
    line: int | None = None

    def at(self, line: int | None) -> "Origin":
        return self._replace(line=line)

    def __str__(self) -> str:
        return self.label if self.line is None else f"{self.label}:{self.line}"
