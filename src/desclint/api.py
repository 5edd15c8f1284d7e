"""The public Policy: the core's, with the ways to read one from disk."""

import os

from desclint.config import local
from desclint.errors import DesclintError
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
        return cls(**vars(local.load_file(_path(path, "load"))))

    @classmethod
    def discover(cls, folder: str | os.PathLike[str] = ".") -> "Policy":
        """Return the policy in force in the repository that holds `folder`."""
        return cls(**vars(local.discover(_path(folder, "discover"))))


def _path(path: str | os.PathLike[str], method: str) -> str | os.PathLike[str]:
    if not isinstance(path, str | os.PathLike):
        raise DesclintError(f"Policy.{method} takes a path, not {type(path).__name__}.")
    return path
