"""Reads a policy file together with those that it extends."""

from typing import NamedTuple

from desclint.config.discovery import bundled, existing_policy
from desclint.config.schema import PolicyFile
from desclint.config.validation import validate
from desclint.config.yaml_reader import Parsed
from desclint.document.origin import Origin
from desclint.errors import PolicyError, UnreadableError
from desclint.sources.encoding import decode
from desclint.sources.repository import File

MAX_BYTES = 256 * 1024
MAX_DEPTH = 10


class Layer(NamedTuple):
    file: File
    content: PolicyFile
    parsed: Parsed

    def where(self, *path: str | int) -> Origin:
        return self.file.origin.at(self.parsed.line_of(path))


def read_layers(file: File) -> list[Layer]:
    """Return the files in the order that they apply: each once, after all that it extends."""
    layers: dict[str, Layer] = {}
    _add(file, (), layers)
    return list(layers.values())


def _add(file: File, descendants: tuple[str, ...], layers: dict[str, Layer]) -> None:
    layer = _read(file)
    chain = (*descendants, file.label)
    for index, name in enumerate(layer.content.extends):
        where = f"{layer.where('extends', index)}: extends:"
        try:
            parent = bundled(name) or existing_policy(file.beside(name), name)
        except PolicyError as error:
            raise PolicyError(f"{where} {error}") from None
        if parent.label in chain:
            raise PolicyError(f"{where} this makes a cycle: {' -> '.join((*chain, parent.label))}.")
        if len(chain) > MAX_DEPTH:
            raise PolicyError(f"{where} the chain is too long (the limit is {MAX_DEPTH} deep).")
        if parent.label not in layers:
            _add(parent, chain, layers)
    layers[file.label] = layer


def _read(file: File) -> Layer:
    try:
        data = file.repository.read(file.path, MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise PolicyError(f"{file.label} is too large (the limit is {MAX_BYTES // 1024} KiB).")
        text = decode(data, file.label)
    except UnreadableError as error:
        raise PolicyError(str(error)) from None
    return Layer(file, *validate(text, file.label))
