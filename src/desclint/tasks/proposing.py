"""Composes the policy that `init` writes, and tries it out while nothing is written yet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import yaml

from desclint.audit.comparison import Comparison
from desclint.audit.fitting import SAMPLE, as_it_stands, fit, truer_summary
from desclint.audit.tally import Audit
from desclint.config import yaml_reader
from desclint.config.extending import read_layers
from desclint.config.forms import as_markdown
from desclint.config.loading import resolve
from desclint.config.template_files import stray_template, templates_of
from desclint.config.writing import Proposal, policy_text
from desclint.errors import DesclintError, PolicyError
from desclint.forges.clone import Clone
from desclint.policy.model import Policy, is_form
from desclint.sources.edited import Edited
from desclint.sources.files import Folder
from desclint.sources.repository import File, Hosted, Repository
from desclint.sources.spool import Spool
from desclint.tasks.audit import replay
from desclint.tasks.history import History
from desclint.text.phrasing import plural

_FIRST_TEMPLATE = """\
## Purpose

<!-- What problem does this solve? -->

## Modifications

<!-- What did you change? -->

## Test

<!-- How did you check that it works? -->
"""


class Proposer:
    def __init__(
        self, repository: Folder, remote: Sequence[Repository], path: str, forge: str | None
    ) -> None:
        """`path` is where the policy goes."""
        self._repository, self._remote, self._path, self._forge = repository, remote, path, forge
        places, file = [repository, *remote], File(repository, path)
        clone = Clone(repository, forge)
        self.conventions = clone.conventions
        try:
            self.current = resolve(places, site=clone)
        except PolicyError as error:
            # What a broken policy sets is not known, so nothing could be carried over.
            raise PolicyError(
                f"{error}\nNothing was written. Correct or delete that file."
            ) from None
        old = yaml_reader.parse(file.text()).value if file.exists() else None
        old = old if isinstance(old, dict) else {}
        # Without the setting that names it, the new policy would be about another template.
        layers = read_layers(file, clone) if "extends" in old else []
        is_inherited = any(layer.content.template is not None for layer in layers)
        key = "extends" if is_inherited and "template" not in old else "template"
        kept = {key: old[key]} if key in old else {}
        self.dropped_settings = [name for name in old if name not in kept]
        names_template = bool(kept)
        for owners in (each for each in self.current.origins[-1:] if each.project):
            # A policy of its own would otherwise switch the owner's off.
            kept["extends"] = {"repository": owners.project, "path": owners.path}
        self._carried = yaml.safe_dump(kept, allow_unicode=True, sort_keys=False) if kept else ""
        self.needs_template = not names_template and not any(
            templates_of(at, at.conventions if isinstance(at, Hosted) else self.conventions)
            for at in places
        )
        # What a project wrote for another forge is a better first template than ours.
        stray = stray_template(repository) if self.needs_template else None
        self.stray = stray[1] if stray else None
        self.first_template = self.stray.text() if self.stray else _FIRST_TEMPLATE
        if self.stray and is_form(self.stray.origin):
            self.first_template = as_markdown(self.first_template, self.stray.label)
        self._implied = self._trial(self._carried)

    @property
    def has_own_sections(self) -> bool:
        """Would a first template change what the policy in force asks?"""
        origins = [layout.template.origin for layout in self.current.layouts]
        return not (self.current.is_default or (self.stray and self.stray.origin in origins))

    def plain(self) -> str:
        return policy_text(as_it_stands(self._implied), self._carried)

    def fitted(self, history: History, threshold: float) -> tuple[str, Comparison]:
        records = Spool(history.read(self.current))
        before = replay(history, self.current, islice(records, SAMPLE))
        implied, summary = self._implied, truer_summary(self._implied, records)
        if summary:
            implied = self._trial(policy_text(Proposal([summary]), self._carried))
        proposal = fit(implied, records, threshold)
        entries = [
            summary._replace(aliases=entry.aliases)
            if summary and summary.title == entry.title
            # With no template, a section that is not set is dropped.
            else entry._replace(is_set=entry.is_set or implied.is_default)
            for entry in proposal.entries
        ]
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
        preview = Edited(self._repository, files)
        places = [preview, *self._remote]
        return resolve(places, site=Clone(preview, self._forge))
