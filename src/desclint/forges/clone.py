"""Which template and policy apply in a clone: its own files, and then its owner's, as in CI."""

import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from desclint.config.loading import resolve
from desclint.config.local import AnyPath, policy_file, repository_of, template_file
from desclint.config.policy_files import bundled
from desclint.config.template_files import refined, stray_template, templates_of
from desclint.errors import DesclintError, ForgeError, UnreadableError
from desclint.policy.conventions import GITHUB, GITLAB, Conventions, overruled
from desclint.policy.model import Policy
from desclint.sources.addresses import Address
from desclint.sources.files import Folder
from desclint.sources.remotes import base_remote
from desclint.sources.repository import Hosted

if TYPE_CHECKING:
    from desclint.forges.caching import Cached

_DAY = 24 * 60 * 60


class Clone:
    def __init__(self, folder: AnyPath | Folder = ".", forge: str | None = None) -> None:
        """`forge` overrides what the remote and the template's place say."""
        self.files = folder if isinstance(folder, Folder) else repository_of(folder)
        self.failure: ForgeError | None = None  # why the owner's files are out of reach
        self.doubt: str | None = None  # why the template is not known, once a policy is read
        self._forge = forge
        self._remarks: list[str] = []

    @classmethod
    def holding(cls, policy: str, forge: str | None = None) -> "Clone":
        return cls("." if bundled(policy) else Path(policy).parent, forge)

    def policy(self, policy: str | None = None, template: str | None = None) -> Policy:
        """Return the policy to judge by. While the template is unknown, it asks for no section."""
        found = self.best_guess(policy, template, "no section is checked")
        if not self.doubt:
            return found
        caveat = "No section is enforced: the owner's template is unknown."
        layouts = Policy.from_template("").layouts
        return replace(found, layouts=layouts, is_default=False, caveat=caveat)

    def best_guess(
        self,
        policy: str | None = None,
        template: str | None = None,
        result: str = "the default stands in",
    ) -> Policy:
        """Return the policy that the files in reach give. Its warnings say what was not."""
        given = policy_file(policy), template_file(template)
        try:
            found = resolve([self.files, *self.owner], *given, site=self)
        except DesclintError:
            if not (self.owner and (cause := self.owner[0].visit.failure)):
                raise
            self.owner, self.failure = [], cause
            found = resolve([self.files], *given, site=self)
            if not any(layout.template.origin for layout in found.layouts):
                unknown = "this clone has no template, and its owner's is unknown"
                self.doubt = f"{unknown}. {cause}"
                self._remarks.append(f"{unknown}, so {result}. {cause}")
            elif not _is_offline():
                self._remarks.append(f"whether the owner has a policy is unknown. {cause}")
        return replace(found, warnings=(*found.warnings, *dict.fromkeys(self._remarks)))

    @cached_property
    def conventions(self) -> Conventions:
        """Go by the forge that is named, or else by the one whose template is found."""
        if named := overruled(self._remote[1] if self._remote else None, self._forge):
            return refined(named, self.files)
        return stray[0] if (stray := stray_template(self.files)) else GITHUB

    @cached_property
    def owner(self) -> list["Cached"]:
        """Return the files that stand in for those that the clone lacks, if a forge has any."""
        if self._remote is None:
            return []
        (address, known), forge = self._remote, self.conventions
        # Only a command that names a project contacts a host that is not known to be a forge.
        is_known = known or self._forge or (forge is GITHUB and os.environ.get("GITHUB_API_URL"))
        if not is_known or (known and known.name != forge.name):
            return []
        has_fallback = forge is GITHUB and not address.path.endswith("/.github")
        if has_fallback or (forge is GITLAB and not templates_of(self.files, forge)):
            return [self._cached(None, None, _DAY)]
        return []

    def other(self, project: str, ref: str | None = None) -> Hosted:
        """Whoever changes a policy that this one extends wants to see that at once."""
        return self._cached(project, ref, 0)

    def _cached(self, project: str | None, ref: str | None, max_age: float) -> "Cached":
        from desclint.forges.caching import Cached, Visit  # Not for a folder with no remote.

        def connect() -> Hosted:
            from desclint.forges.choosing import beside_clone  # Not while the copy is fresh.

            # GitHub is also what an unknown host is taken for, until it is asked.
            forge = self._forge if self.conventions is GITHUB else self.conventions.name
            return beside_clone(self.files.root, project, ref, forge)

        home = self._remote[0].url if self._remote else ""
        key = [home, os.environ.get("GH_REPO"), self.conventions.name, project]
        visit = Visit(key, max_age, _is_offline(), self._remarks.append)
        return Cached(visit, self.conventions, connect, project, ref)

    @cached_property
    def _remote(self) -> tuple[Address, Conventions | None] | None:
        """Return where pull requests go, and which forge is known to be there."""
        try:  # Running git slows a check, so first see whether there can be a remote.
            settings = self.files.read(".git/config", 100_000).lower()
            if b"[remote" not in settings and b"[include" not in settings:
                return None
        except UnreadableError:  # A linked work tree keeps them elsewhere.
            if not (self.files.root / ".git").exists():
                return None
        return base_remote(self.files.root)


def _is_offline() -> bool:
    return os.environ.get("DESCLINT_OFFLINE", "") not in ("", "0")
