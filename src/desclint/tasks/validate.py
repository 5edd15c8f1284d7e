"""Checks that policy files and templates load, and that they can be met."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from desclint.config.forms import has_fields
from desclint.config.local import template_file
from desclint.config.policy_files import bundled
from desclint.config.template_files import is_template_name, templates_of
from desclint.engine.feasibility import Flaw, flaws
from desclint.errors import DesclintError, LimitError, PolicyError
from desclint.forges.clone import Clone
from desclint.policy.model import Policy


class Validation(NamedTuple):
    flaws: list[Flaw]
    valid: list[str]  # names the files of each policy that has no error
    failures: list[str]  # why files did not load

    @property
    def ok(self) -> bool:
        return not self.failures and all(flaw.severity != "error" for flaw in self.flaws)


def validate(names: Sequence[str], forge: str | None = None) -> Validation:
    """With no names, validate the policy and the templates in force."""
    found: list[Flaw] = []
    valid, failures = [], []
    targets: Sequence[str | None] = names
    for name in targets or [None]:
        try:
            policy = _load(name, forge)
            own = _flaws(policy)
        except PolicyError as error:
            failures.append(str(error))
            continue
        found += own
        if all(flaw.severity != "error" for flaw in own):
            valid.append(_contents(policy))
    return Validation([*dict.fromkeys(found)], [*dict.fromkeys(valid)], [*dict.fromkeys(failures)])


def _flaws(policy: Policy) -> list[Flaw]:
    try:
        return list(flaws(policy))
    except LimitError as error:
        raise PolicyError(str(error.about(_contents(policy)))) from None


def _load(name: str | None, forge: str | None) -> Policy:
    if name and _is_policy(name):
        return Clone.holding(name, forge).best_guess(name)
    in_force = Clone(".", forge).best_guess
    template = template_file(name)
    if name is None or template is None:
        return in_force()
    # One of several templates is judged with the others, since a policy's section may be in any.
    home = Clone(Path(name).parent, forge)
    if template.path in (file.path for file in templates_of(home.files, home.conventions)):
        return home.best_guess()
    alone = in_force(template=name)
    if alone.files:
        policy = in_force()
        if any(layout.template.origin == template.origin for layout in policy.layouts):
            return policy
    return alone


def _is_policy(name: str) -> bool:
    is_yaml = name.lower().endswith((".yaml", ".yml"))
    return bool(bundled(name)) or (is_yaml and not _is_form(name))


def _is_form(name: str) -> bool:
    if is_template_name(Path(name).name):
        return True
    try:
        return bool((file := template_file(name)) and has_fields(file.text()))
    except DesclintError:  # Loading it as a policy names the cause.
        return False


def _contents(policy: Policy) -> str:
    names = [*policy.files[-1:], *(layout.template.name for layout in policy.layouts)]
    return ", ".join(filter(None, names)) or "no template and no policy, so the default applies"
