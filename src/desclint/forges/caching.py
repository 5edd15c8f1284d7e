"""A copy on this machine of the files that a clone needs from its forge."""

import hashlib
import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from desclint.document.origin import Origin
from desclint.errors import ForgeError
from desclint.policy.conventions import Conventions
from desclint.sources.repository import Hosted


class Visit:
    """Asks the forge what the copy cannot answer. While it is out of reach, an old answer serves.

    A refusal is no outage: a policy that was withdrawn does not live on in the copy.
    """

    def __init__(
        self, key: object, max_age: float, is_offline: bool, on_stale: Callable[[str], None]
    ) -> None:
        self.failure: ForgeError | None = None  # why a question got no answer
        forbidden = ForgeError("DESCLINT_OFFLINE is set, so the forge was not asked.")
        self._outage = forbidden if is_offline else None
        self._max_age, self._on_stale = max_age, on_stale
        name = hashlib.sha256(json.dumps(key).encode()).hexdigest()
        self._file = user_cache_path("desclint", appauthor=False) / f"{name}.json"
        self._answers: dict[str, tuple[float, Any]] = {}  # each with its time
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stored = json.loads(self._file.read_bytes()).items()
            self._answers = {asked: (float(when), answer) for asked, (when, answer) in stored}

    def ask(self, name: str, question: str, ask_forge: Callable[[], Any]) -> Any:
        when, answer = self._answers.get(question, (0, None))
        if 0 <= time.time() - when < self._max_age:
            return answer
        if self._outage is None:
            try:
                return self._store(question, ask_forge())
            except ForgeError as error:
                if error.is_refusal:
                    self.failure = error
                    raise
                self._outage = error
        if not when:
            self.failure = self._outage
            raise self._outage
        day = time.strftime("%Y-%m-%d", time.localtime(when))
        self._on_stale(f"using the copy of {name} cached on {day}. {self._outage}")
        return answer

    def _store(self, question: str, answer: object) -> object:
        """Only the user can read it, since a policy may be private. No check depends on it."""
        import tempfile  # Slow to import, and a fresh copy is only read.

        self._answers[question] = time.time(), answer
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=self._file.parent, delete=False) as draft:
                json.dump(self._answers, draft)
            Path(draft.name).replace(self._file)
        return answer


class Cached(Hosted):
    """A project's files or, with no `project`, those of the clone's owner."""

    def __init__(
        self,
        visit: Visit,
        conventions: Conventions,
        connect: Callable[[], Hosted],
        project: str | None,
        ref: str | None,
    ) -> None:
        self.visit, self.conventions = visit, conventions
        self._files, self._project, self._ref = cache(connect), project, ref

    def entries(self, folder: str) -> Mapping[str, bool]:
        return dict(self._ask("entries", folder, lambda files: files.entries(folder)))

    def kind(self, path: str) -> bool | None:
        kind: bool | None = self._ask("kind", path, lambda files: files.kind(path))
        return kind

    def read(self, path: str, limit: int) -> bytes:
        text = self._ask("read", path, lambda files: files.read(path, limit).decode("latin-1"))
        return str(text).encode("latin-1")

    def origin(self, path: str) -> Origin:
        if self._project:
            return Origin(f"{self._project}:{path}", path, self._project)
        return Origin(*self._ask("origin", path, lambda files: files.origin(path)))

    def other(self, project: str, ref: str | None = None) -> "Cached":
        def connect() -> Hosted:
            return self._files().other(project, ref)

        return Cached(self.visit, self.conventions, connect, project, ref)

    def _ask(self, what: str, path: str, ask: Callable[[Hosted], object]) -> Any:
        question = json.dumps([self._project, self._ref, what, path])
        name = self._project or "the owner's files"
        return self.visit.ask(name, question, lambda: ask(self._files()))
