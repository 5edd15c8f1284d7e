"""The message that git hands to a commit-msg hook, and what git will store of it.

The hook runs before git's clean-up, which deletes comment lines from an edited message. With the
usual comment character, those include Markdown's headings.
"""

import codecs
import os
import re
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import NamedTuple

from desclint.document.reader import MAX_CHARACTERS, check_size, split_lines
from desclint.errors import UnreadableError
from desclint.sources import git
from desclint.sources.encoding import bytes_to_read, decode
from desclint.sources.files import opened

_SCISSORS = re.compile(rb"^(\S+) -{24} >8 -{24}\r?$", re.MULTILINE)
_AUTOMATIC_MARKERS = "#;@!$%^&|:"
_GENERATED_SUBJECTS = {
    "a merge": r"Merge (?:branch|branches|commit|pull request|remote-tracking branch|tag) ",
    "a fixup": r"fixup! ",
    "a squash": r"squash! |Squashed commit of the following:",
    "an amend": r"amend! ",
}
_SAVED_NAME = "COMMIT_EDITMSG.desclint"


class CommitMessage(NamedTuple):
    typed: list[str]  # the author's lines, without git's help and diff
    marker: str | None  # what starts the lines that git will delete, if it will
    is_merge: bool
    encoding: str = "utf-8"

    @property
    def stored(self) -> list[str]:
        """Return the lines, with those that git will delete left blank to keep the numbering."""
        marker = self.marker
        return ["" if marker and line.startswith(marker) else line for line in self.typed]

    @property
    def subject_lines(self) -> list[int]:
        """The indexes of the first paragraph, all of which git takes for the subject."""
        kept = [i for i, line in enumerate(self.stored) if line == self.typed[i]]
        from_text = dropwhile(lambda index: not self.typed[index].strip(), kept)
        return list(takewhile(lambda index: self.typed[index].strip(), from_text))

    @property
    def subject(self) -> str:
        return " ".join(self.typed[index].strip() for index in self.subject_lines)

    @property
    def is_revert(self) -> bool:
        return not self.is_merge and self.subject.startswith(('Revert "', 'Reapply "'))

    @property
    def skip_reason(self) -> str | None:
        """Why no policy applies to this commit, if none does."""
        subject = self.subject
        if not subject:
            return "the message is empty, so git will not commit"
        kinds = (kind for kind, start in _GENERATED_SUBJECTS.items() if re.match(start, subject))
        kind = "a merge" if self.is_merge else next(kinds, None)
        return kind and f"it is {kind} commit"

    def body(self, as_typed: bool = False) -> str:
        """`as_typed` gives what the author meant: all that they typed, but for the first line."""
        subject = set(self.subject_lines[: 1 if as_typed else None])
        lines = self.typed if as_typed else self.stored
        return "\n".join("" if index in subject else line for index, line in enumerate(lines))


def read_commit_message(path: str, limit: int = MAX_CHARACTERS) -> CommitMessage:
    with opened(path) as file:
        data = file.read(bytes_to_read(limit))
    edited = os.environ.get("GIT_EDITOR") != ":"
    # The diff under the scissors may be huge, binary or in any encoding.
    scissors = _SCISSORS.search(data)
    if scissors and not edited and not _is_verbose():
        scissors = None
    encoding = _commit_encoding()
    text = _decode(data[: scissors.start()] if scissors else data, encoding, path, limit)
    check_size(len(text), limit)
    lines = split_lines(text.rstrip())
    marker = scissors[1].decode(errors="replace") if scissors else _comment_marker(lines)
    cleanup = git.ask("config", "commit.cleanup") or "default"
    if scissors and _has_status(data[scissors.end() :], scissors[1]):
        cleanup = "scissors"
    strips = cleanup == "strip" or (cleanup == "default" and edited)
    if edited and cleanup != "scissors":
        lines = _without_help(lines, marker)
    merge_head = git.ask("rev-parse", "--git-path", "MERGE_HEAD")
    is_merge = Path(path).name == "MERGE_MSG" or bool(merge_head and Path(merge_head).exists())
    return CommitMessage(lines, marker if strips else None, is_merge, encoding)


def save(message: CommitMessage) -> str | None:
    """Keep the author's text where git's next attempt won't overwrite it, and return the path."""
    path = git.ask("rev-parse", "--git-path", _SAVED_NAME)
    if path:
        text = "\n".join(message.typed).rstrip() + "\n"
        try:
            Path(path).write_bytes(text.encode(message.encoding, "surrogateescape"))
        except (OSError, UnicodeError):
            return None
    return path


def _is_verbose() -> bool:
    return git.ask("config", "--bool-or-int", "commit.verbose") not in (None, "false", "0")


def _commit_encoding() -> str:
    name = git.ask("config", "i18n.commitEncoding") or "utf-8"
    try:
        return codecs.lookup(name).name
    except LookupError:
        return "utf-8"  # git knows more names than Python.


def _decode(data: bytes, encoding: str, path: str, limit: int) -> str:
    if encoding == "utf-8":
        return decode(data, path, limit)
    try:
        # git writes its help and the files' names as they are, whatever the setting.
        return data.decode(encoding, "surrogateescape")
    except (UnicodeError, LookupError):
        raise UnreadableError(f"{path} is not in {encoding}, git's i18n.commitEncoding.") from None


def _comment_marker(lines: list[str]) -> str:
    # These two are one setting, and the last wins; but git before 2.45 knows only the first.
    version = re.search(r"(\d+)\.(\d+)", git.ask("version") or "")
    knows_both = version is not None and (int(version[1]), int(version[2])) >= (2, 45)
    names = r"^core\.comment(char|string)$" if knows_both else r"^core\.commentchar$"
    settings = git.ask("config", "--get-regexp", names)
    marker = settings.split("\n")[-1].partition(" ")[2] if settings else "#"
    if marker.lower() == "auto":
        # git chose before the editor opened. Its help text shows what.
        return next((line for line in reversed(lines) if line in list(_AUTOMATIC_MARKERS)), "#")
    return marker or "#"


def _has_status(below_scissors: bytes, marker: bytes) -> bool:
    """Tell --cleanup=scissors, a flag that hooks can't see, from --verbose.

    Both write the scissors and two lines that explain them. Only the first puts the status below,
    but -vv gives its diff a caption of two lines.
    """
    lines = [line for line in below_scissors[:4096].splitlines() if line]
    comments = len(list(takewhile(lambda line: line.startswith(marker), lines)))
    return comments > (4 if lines[comments:] else 2)


def _without_help(lines: list[str], marker: str) -> list[str]:
    def is_help(line: str) -> bool:
        return line == marker or line.startswith((f"{marker} ", f"{marker}\t"))

    block = list(takewhile(is_help, reversed(lines)))
    return lines[: -len(block)] if marker in block else lines
