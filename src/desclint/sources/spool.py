"""A list that may outgrow memory."""

import io
import pickle
import weakref
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from typing import Generic, TypeVar

Item = TypeVar("Item")
_BYTES_IN_MEMORY = 4 << 20


class Spool(Generic[Item]):
    """Can be added to, and read any number of times. A long one moves to a temporary file."""

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._file = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115 - closed with the spool
        weakref.finalize(self, self._file.close)
        self._length = 0
        for item in items:
            self.append(item)

    def append(self, item: Item) -> None:
        self._file.seek(0, io.SEEK_END)
        pickle.dump(item, self._file)
        self._length += 1

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        position = 0
        for _ in range(self._length):
            self._file.seek(position)
            item = pickle.load(self._file)
            position = self._file.tell()
            yield item
