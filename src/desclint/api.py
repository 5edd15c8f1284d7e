"""The public Policy: the core's, with the ways to read one from disk."""

import os

from desclint.config import local
from desclint.errors import DesclintError
from desclint.policy import model
from desclint.sources.repository import Hosted


class Policy(model.Policy):
    """Immutable, and reusable for any number of descriptions. Make one with a class method."""

    @classmethod
    def from_template(cls, text: str) -> "Policy":
        """Return the policy that a template's text implies."""
        return cls(**vars(model.Policy.from_template(text)))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Policy":
        """Load a policy file with its repository's template, or a bundled policy by name."""
        return cls(**vars(local.load_file(_path(path, "load"), reach=_reach)))

    @classmethod
    def discover(cls, folder: str | os.PathLike[str] = ".") -> "Policy":
        """Return the policy in force in the repository that holds `folder`."""
        return cls(**vars(local.discover(_path(folder, "discover"), reach=_reach)))


def _reach(root: str, project: str, ref: str | None, forge: str | None) -> Hosted:
    from desclint.forges.choosing import beside_clone  # Few policies extend another repository's.

    return beside_clone(root, project, ref, forge)


def _path(path: str | os.PathLike[str], method: str) -> str | os.PathLike[str]:
    if not isinstance(path, str | os.PathLike):
        raise DesclintError(f"Policy.{method} takes a path, not {type(path).__name__}.")
    return path
