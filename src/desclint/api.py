"""The public Policy: the core's, with the ways to read one from disk."""

import os
from pathlib import Path

from desclint.errors import DesclintError, UnreadableError
from desclint.forges.clone import Clone
from desclint.policy import model


class Policy(model.Policy):
    """Immutable, and reusable for any number of descriptions. Make one with a class method."""

    @classmethod
    def from_template(cls, text: str) -> "Policy":
        """Return the policy that a template's text implies."""
        return cls(**vars(model.Policy.from_template(text)))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Policy":
        """Load a policy file with its repository's template, or a bundled policy by name."""
        name = _path(path, "load")
        return cls(**vars(Clone.holding(name).policy(name)))

    @classmethod
    def discover(cls, folder: str | os.PathLike[str] = ".") -> "Policy":
        """Return the policy in force in the repository that holds `folder`."""
        if not Path(name := _path(folder, "discover")).is_dir():
            raise UnreadableError(f"{name} is not a folder.")
        return cls(**vars(Clone(name).policy()))


def _path(path: str | os.PathLike[str], method: str) -> str:
    if not isinstance(path, str | os.PathLike):
        raise DesclintError(f"Policy.{method} takes a path, not {type(path).__name__}.")
    return os.fspath(path)
