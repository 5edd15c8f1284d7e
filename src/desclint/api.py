"""The public Policy: the core's, with the ways to read one from disk."""

import os

from desclint.config import local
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
        return cls(**vars(local.load_file(path)))

    @classmethod
    def discover(cls, folder: str | os.PathLike[str] = ".") -> "Policy":
        """Return the policy in force in the repository that holds `folder`."""
        return cls(**vars(local.discover(folder)))
