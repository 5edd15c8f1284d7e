"""Composes the policy that `init` writes, and tries it out while nothing is written yet."""

import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import yaml

from desclint.audit.comparison import Comparison
from desclint.audit.fitting import SAMPLE, as_it_stands, fit
from desclint.audit.tally import Audit
from desclint.config import scaffolding
from desclint.config.discovery import find_templates, stray_template, template_text
from desclint.config.loading import names_template, resolve, without_policy_file
from desclint.config.writing import policy_text
from desclint.errors import DesclintError, PolicyError, UnreadableError
from desclint.forges.choosing import beside_clone
from desclint.policy.model import Policy
from desclint.sources.files import Folder
from desclint.sources.repository import File, Repository
from desclint.sources.spool import Spool
from desclint.tasks.history import History
from desclint.text.phrasing import join, plural


class _Preview(Folder):
    """A repository as it will be, once some files are written."""

    def __init__(self, folder: Folder, files: dict[str, str]) -> None:
        super().__init__(folder.root)
        self._files = files

    def entries(self, folder: str) -> Mapping[str, bool]:
        places = map(posixpath.split, self._files)
        return {**super().entries(folder), **{name: False for at, name in places if at == folder}}

    def kind(self, path: str) -> bool | None:
        return False if path in self._files else super().kind(path)

    def read(self, path: str, limit: int) -> bytes:
        if path in self._files:
            return self._files[path].encode()[:limit]
        return super().read(path, limit)


class Proposer:
    def __init__(
        self, repository: Folder, remote: Sequence[Repository], path: str, forge: str | None
    ) -> None:
        """`path` is where the policy goes."""
        self._repository, self._remote, self._path, self._forge = repository, remote, path, forge
        places, file = [repository, *remote], File(repository, path)
        bare = without_policy_file(places, forge=forge)
        self.conventions = bare.conventions
        self._old: dict[str, Any] = {}
        # Without the setting that names it, the new policy would be about another template.
        self._kept_key = None
        try:
            self.current = resolve(places, forge=forge, reach=beside_clone)
            if file.exists():
                self._old = yaml.safe_load(file.text()) or {}
            if "template" in self._old:
                self._kept_key = "template"
            elif "extends" in self._old and names_template(places, file, forge, beside_clone):
                self._kept_key = "extends"
        except (PolicyError, UnreadableError, yaml.YAMLError):
            # Replacing a broken policy is a reason to run this command.
            self.current = bare
        kept = {key: value for key, value in self._old.items() if key == self._kept_key}
        self._carried = yaml.safe_dump(kept, allow_unicode=True, sort_keys=False) if kept else ""
        self.needs_template = not kept and not any(find_templates(at, forge) for at in places)
        # What a project wrote for another forge is a better first template than ours.
        stray = stray_template(repository) if self.needs_template else None
        self.stray = stray[1] if stray else None
        self.first_template = template_text(self.stray) if self.stray else scaffolding.TEMPLATE
        self._implied = self._trial(self._carried)

    @property
    def losses(self) -> list[str]:
        """Warn of the old policy's settings that the new one does not take over."""
        lost = [f"`{key}`" for key in self._old if key != self._kept_key]
        return [f"The old policy's {join(lost)} settings were replaced."] if lost else []

    @property
    def has_own_sections(self) -> bool:
        """Would a first template change what the policy in force asks?"""
        origins = [layout.template.origin for layout in self.current.layouts]
        return not (self.current.is_default or (self.stray and self.stray.origin in origins))

    def plain(self) -> str:
        return policy_text(as_it_stands(self._implied), self._carried)

    def fitted(self, history: History, threshold: float) -> tuple[str, Comparison]:
        records = Spool(history.read(self.current))
        before = history.audit(self.current, islice(records, SAMPLE))
        proposal = fit(self._implied, records, threshold)
        if self._implied.is_default:  # With no template, a section that is not set is dropped.
            entries = [entry._replace(is_set=True) for entry in proposal.entries]
            proposal = proposal._replace(entries=entries)
        text = policy_text(proposal, self._carried)
        after = Audit(self._trial(text)).extend(islice(records, SAMPLE))
        # Bots say nothing of whether people follow the template.
        unfitted = replace(self._implied, skip=after.policy.skip)
        self._check_fittable(Audit(unfitted).extend(islice(records, SAMPLE)))
        return text, Comparison(proposal, before, after, len(records))

    def _check_fittable(self, audit: Audit) -> None:
        if not audit.judged:
            raise DesclintError(
                f"every {audit.forge.noun} is skipped, so there is nothing to fit to."
            )
        if not audit.ignores_template:
            return
        share = f"{audit.with_heading:,} of {plural(audit.judged, 'description')}"
        if self.needs_template and not self.stray:
            raise DesclintError(
                f"there is no template to fit to, and {share} had any of desclint's default "
                "headings. Nothing was written. `desclint init` alone writes a template."
            )
        raise DesclintError(
            f"this history does not follow the template: {share} had any of its headings. Nothing "
            "was fitted or written. Run `desclint init` alone to enforce the template as it is, or "
            "add --since with the day that it came into use."
        )

    def _trial(self, text: str) -> Policy:
        """Return the policy that will be in force, if `text` is written."""
        files = {self._path: text}
        if self.needs_template:
            files[self.conventions.new_template] = self.first_template
        places = [_Preview(self._repository, files), *self._remote]
        return resolve(places, forge=self._forge, reach=beside_clone)
