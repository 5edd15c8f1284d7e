"""Check policy files and templates, and that the two together can be met."""

import argparse
import sys

from desclint.cli import console
from desclint.errors import PolicyError
from desclint.feasibility import Flaw, flaws
from desclint.policy.discovery import bundled, find_templates
from desclint.policy.loading import resolve
from desclint.policy.local import discover, load_file, template_file
from desclint.policy.model import Policy
from desclint.reporters.style import Colour


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="a policy or a template; by default, those in force",
    )


def run(arguments: argparse.Namespace) -> int:
    style = console.style_for(sys.stdout)
    seen: set[Flaw] = set()
    errors: list[str] = []
    valid: list[str] = []
    for name in arguments.files or [None]:
        try:
            policy = _load(name)
        except PolicyError as error:
            errors.append(str(error))
            continue
        found = list(flaws(policy))
        for flaw in dict.fromkeys(flaw for flaw in found if flaw not in seen):
            colour: Colour = "red" if flaw.severity == "error" else "yellow"
            print(style(f"{flaw.severity}:", colour), style(flaw.message))
        seen.update(found)
        if all(flaw.severity != "error" for flaw in found):
            valid.append(_contents(policy))
    for contents in dict.fromkeys(valid):
        print(style("valid:", "green"), style(contents))
    if errors:
        raise PolicyError("\n".join(dict.fromkeys(errors)))
    return 1 if any(flaw.severity == "error" for flaw in seen) else 0


def _load(name: str | None) -> Policy:
    if name and (name.lower().endswith((".yaml", ".yml")) or bundled(name)):
        return load_file(name)
    template = template_file(name)
    if template is None:
        return discover()
    # One of several templates is judged with the others, since a policy's section may be in any.
    in_force = template in find_templates(template.repository)
    return resolve([template.repository]) if in_force else discover(template=name)


def _contents(policy: Policy) -> str:
    names = [*policy.files[-1:], *(layout.template.name for layout in policy.layouts)]
    return ", ".join(filter(None, names)) or "no template and no policy, so the default applies"
