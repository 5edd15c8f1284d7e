"""Reads a policy file together with those that it extends."""

from typing import NamedTuple

from desclint.config.policy_files import POLICY_NAMES, bundled, existing_policy, find_policies
from desclint.config.schema import PolicyFile, RemoteEntry
from desclint.config.validation import validate
from desclint.config.yaml_reader import Parsed
from desclint.document.origin import Origin
from desclint.errors import DesclintError, ForgeError, PolicyError, UnreadableError
from desclint.sources.encoding import decode
from desclint.sources.repository import File, Hosted, Site

MAX_BYTES = 256 * 1024
MAX_DEPTH = 10


class Layer(NamedTuple):
    file: File
    content: PolicyFile
    parsed: Parsed

    def where(self, *path: str | int) -> Origin:
        return self.file.origin.at(self.parsed.line_of(path))


class _Source(NamedTuple):
    file: File
    ref: str | None = None  # as an `extends` named it

    @property
    def name(self) -> str:
        """One file at two refs is two policies."""
        return f"{self.file.label} at {self.ref}" if self.ref else self.file.label


def read_layers(file: File, site: Site) -> list[Layer]:
    """Return the files in the order that they apply: each once, after all that it extends."""
    layers: dict[str, Layer] = {}
    _add(_Source(file), (), layers, site)
    return list(layers.values())


def _add(
    source: _Source, descendants: tuple[str, ...], layers: dict[str, Layer], site: Site
) -> None:
    layer = _read(source.file)
    chain = (*descendants, source.name)
    for index, entry in enumerate(layer.content.extends):
        where = f"{layer.where('extends', index)}: extends:"
        try:
            parent = _parent(source, entry, site)
        except ForgeError as error:
            # A refusal is the policy's fault, which a pull request can mend. An outage is not.
            kind = PolicyError if error.is_refusal else ForgeError
            raise kind(f"{where} {error}") from None
        except DesclintError as error:
            raise PolicyError(f"{where} {error}") from None
        if parent.name in chain:
            raise PolicyError(f"{where} this makes a cycle: {' -> '.join((*chain, parent.name))}.")
        if len(chain) > MAX_DEPTH:
            raise PolicyError(f"{where} the chain is too long (the limit is {MAX_DEPTH} deep).")
        if parent.name not in layers:
            _add(parent, chain, layers, site)
    layers[source.name] = layer


def _parent(child: _Source, entry: str | RemoteEntry, site: Site) -> _Source:
    if isinstance(entry, str):
        if file := bundled(entry):
            return _Source(file)
        return child._replace(file=existing_policy(child.file.beside(entry), entry))
    home = child.file.repository
    files = (home if isinstance(home, Hosted) else site).other(entry.repository, entry.ref)
    if entry.path:
        file = File(files, "").beside(entry.path.lstrip("/"))
        return _Source(existing_policy(file, file.label), entry.ref)
    if found := find_policies(files):
        return _Source(found[0], entry.ref)
    raise PolicyError(f"{entry.repository} has no {POLICY_NAMES[0]}. Name its policy with `path`.")


def _read(file: File) -> Layer:
    try:
        data = file.repository.read(file.path, MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise PolicyError(f"{file.label} is too large (the limit is {MAX_BYTES // 1024} KiB).")
        text = decode(data, file.label)
    except UnreadableError as error:
        raise PolicyError(str(error)) from None
    return Layer(file, *validate(text, file.label))
