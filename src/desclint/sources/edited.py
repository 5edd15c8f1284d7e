"""A folder as it was, or as it will be, with some of its files changed."""

from collections.abc import Mapping

from desclint.sources.encoding import encode
from desclint.sources.files import Folder


class Edited(Folder):
    def __init__(self, folder: Folder, files: Mapping[str, str | None]) -> None:
        """`files` has the text of each path that differs, or None for one that is absent."""
        super().__init__(folder.root)
        self._files = files

    def entries(self, folder: str) -> Mapping[str, bool]:
        prefix = f"{folder}/" if folder else ""
        below = (path.removeprefix(prefix) for path in self._files if path.startswith(prefix))
        found = {**super().entries(folder), **{p.partition("/")[0]: "/" in p for p in below}}
        return {name: found[name] for name in found if self.kind(prefix + name) is not None}

    def kind(self, path: str) -> bool | None:
        if path in self._files:
            return None if self._files[path] is None else False
        return any(file.startswith(f"{path}/") for file in self._files) or super().kind(path)

    def read(self, path: str, limit: int) -> bytes:
        text = self._files.get(path)
        return super().read(path, limit) if text is None else encode(text)[:limit]
