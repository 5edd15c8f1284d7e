"""The facts about a pull request, other than its description, that a policy can depend on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from desclint.errors import DesclintError

# The facts that cost a request or a run of git, and so are fetched only if a policy needs them.
Fact = Literal["changed_files", "changed_lines", "head", "maintainer"]


class Written(NamedTuple):
    """What conditions can see of the description. None means that there is none yet."""

    source: str | None = None
    # By the title of the section that has them; all stand under "" too.
    ticked: Mapping[str, Sequence[str]] | None = None


UNWRITTEN = Written()


@dataclass(frozen=True)
class PullRequest:
    """`None` means that a fact is not known; an empty list, that there are none."""

    title: str | None = None
    author: str | None = None
    labels: Sequence[str] | None = None
    base: str | None = None
    draft: bool | None = None
    changed_files: Sequence[str] | None = None
    _: KW_ONLY
    head: str | None = None  # the source branch
    changed_lines: int | None = None  # additions plus deletions
    maintainer: bool | None = None  # whether the author can write to the repository

    def completed_by(self, other: "PullRequest") -> "PullRequest":
        """Take the facts that are not known from `other`."""
        return replace(other, **{name: f for name, f in vars(self).items() if f is not None})


def shared_label(wanted: Sequence[str], present: Sequence[str]) -> str | None:
    names = {label.casefold() for label in present}
    return next((label for label in wanted if label.casefold() in names), None)


def login(name: str) -> str:
    """The GitHub CLI writes `app/renovate` for `renovate[bot]`."""
    name = name.lower()
    return f"{name.removeprefix('app/')}[bot]" if name.startswith("app/") else name


def is_among(author: str, patterns: Sequence[str]) -> bool:
    """`*` is the only wildcard, since bots' names have brackets."""
    globs = (login(pattern).replace("[", "[[]").replace("?", "[?]") for pattern in patterns)
    return matches_any(login(author), list(globs))


def matches_any(name: str, globs: Sequence[str]) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs)


def checked(facts: object) -> PullRequest:
    """Return a caller's facts in the types that conditions expect, or say what to pass."""
    if facts is None:
        return PullRequest()
    if not isinstance(facts, PullRequest):
        raise _wrong_type("pull_request", "a PullRequest", facts)
    for name in ("title", "author", "base", "head"):
        if not isinstance(getattr(facts, name), str | None):
            raise _wrong_type(name, "a str", getattr(facts, name))
    if not isinstance(facts.changed_lines, int | None):
        raise _wrong_type("changed_lines", "an int", facts.changed_lines)
    if facts.maintainer not in (True, False, None):
        raise _wrong_type("maintainer", "a bool", facts.maintainer)
    return replace(
        facts,
        labels=_texts("labels", facts.labels),
        changed_files=_texts("changed_files", facts.changed_files),
    )


def _texts(name: str, value: object) -> list[str] | None:
    """One text or path stands for a list of one."""
    if value is None:
        return None
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    for item in items:
        if not (isinstance(item, str) or hasattr(item, "__fspath__")):
            raise _wrong_type(f"each of {name}", "a str", item)
    return [str(item) for item in items]


def _wrong_type(name: str, expected: str, value: object) -> DesclintError:
    return DesclintError(f"{name} must be {expected}, not {type(value).__name__}.")
