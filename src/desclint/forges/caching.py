"""A copy of a shared policy on this machine, so that a hook still works offline."""

import hashlib
import json
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar, cast

from platformdirs import user_cache_path

from desclint.document.origin import Origin
from desclint.errors import ForgeError
from desclint.policy.conventions import Conventions
from desclint.sources.repository import Hosted

_Answer = TypeVar("_Answer")


class Cached(Hosted):
    """Asks the forge, and remembers each answer for when it is out of reach.

    A refusal is an answer too: a policy that was withdrawn does not live on in the copy.
    """

    def __init__(
        self, files: Hosted, key: tuple[str, str, str | None], on_stale: Callable[[str], None]
    ) -> None:
        self._files = files
        self._key = key  # the host, the project and the ref
        self._on_stale = on_stale
        self._outage: ForgeError | None = None
        self._has_told = False

    @property
    def conventions(self) -> Conventions:
        return self._files.conventions

    def entries(self, folder: str) -> Mapping[str, bool]:
        return self._ask(["entries", folder], lambda: dict(self._files.entries(folder)))

    def kind(self, path: str) -> bool | None:
        return self._ask(["kind", path], lambda: self._files.kind(path))

    def read(self, path: str, limit: int) -> bytes:
        text = self._ask(["read", path], lambda: self._files.read(path, limit).decode("latin-1"))
        return text.encode("latin-1")

    def origin(self, path: str) -> Origin:
        return self._files.origin(path)

    def other(self, project: str, ref: str | None = None) -> "Cached":
        key = self._key[0], project, ref
        other = Cached(self._files.other(project, ref), key, self._on_stale)
        other._outage = self._outage
        return other

    def _ask(self, question: list[str], ask_forge: Callable[[], _Answer]) -> _Answer:
        name = hashlib.sha256(json.dumps([*self._key, *question]).encode()).hexdigest()
        file = user_cache_path("desclint", appauthor=False) / name
        if self._outage is None:
            try:
                answer = ask_forge()
            except ForgeError as error:
                if error.is_refusal:
                    raise
                self._outage = error
            else:
                _store(file, answer)
                return answer
        try:
            stored, day = json.loads(file.read_bytes()), date.fromtimestamp(file.stat().st_mtime)
        except (OSError, ValueError):
            raise self._outage from None
        if not self._has_told:
            self._has_told = True
            self._on_stale(f"using the copy of {self._key[1]} cached on {day}. {self._outage}")
        return cast(_Answer, stored)


def _store(file: Path, answer: object) -> None:
    """Only the user can read it, since the policy may be private. A check does not depend on it."""
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
            json.dump(answer, draft)
        Path(draft.name).replace(file)
