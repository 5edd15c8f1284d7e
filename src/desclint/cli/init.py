"""Write a commented policy, a CI job and, if there is none, a template."""

import argparse
import sys

from desclint.agents.settings import AGENTS
from desclint.audit.fitting import BLOCKS_FROM, WARNS_FROM
from desclint.cli import console, history, options
from desclint.reporters import audit_fit
from desclint.tasks.agent_setup import add_agent_hook
from desclint.tasks.init import set_up


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--force",
        action="store_true",
        help="replace the policy and the CI job, keeping each old file as NAME.bak; with "
        "--from-history, only the policy",
    )
    parser.add_argument(
        "--from-history", action="store_true", help="fit the policy to past pull requests"
    )
    parser.add_argument(
        "--threshold",
        type=history.percentage,
        metavar="PERCENT",
        help=f"a section blocks if this share of past pull requests answered it (default "
        f"{BLOCKS_FROM}); below that, it warns from {WARNS_FROM}",
    )
    options.add_forge(parser)
    parser.add_argument("--agent", choices=AGENTS, help="only add this coding agent's hook")
    history.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    is_selective = history.is_selective(arguments) or arguments.threshold is not None
    if is_selective and not arguments.from_history:
        arguments.parser.error(
            "--git, --repo, --input, --limit, --since, --until and --threshold need --from-history"
        )
    if arguments.agent:
        if arguments.force or arguments.from_history or arguments.forge:
            arguments.parser.error("--agent only adds a hook, so give it alone")
        return _add_hook(arguments.agent)
    setup = set_up(
        history.selected(arguments) if arguments.from_history else None,
        arguments.force,
        BLOCKS_FROM if arguments.threshold is None else arguments.threshold,
        arguments.forge,
    )
    style = console.style_for(sys.stdout)
    for name, is_written in setup.files.items():
        print(style(f"Wrote {name}" if is_written else f"Kept {name}, which exists already"))
    if setup.why_only_job:
        print(style(f"Wrote no policy and no template: {setup.why_only_job}"))
    if setup.comparison:
        print(f"\n{audit_fit.render(setup.comparison, style)}")
    print(f"\n{style('Next', 'bold')}")
    forge = setup.conventions
    flag = f" --forge {forge.name}" if setup.needs_forge_flag else ""
    last = f"Run `desclint audit --list{flag}` to see which past {forge.noun}s would fail."
    for number, step in enumerate([*setup.to_do, last], 1):
        print(style(f"  {number}. {step}"))
    sys.stdout.flush()
    console.warn([*setup.warnings, *(setup.comparison.warnings if setup.comparison else ())])
    console.note(setup.comparison.before.notes if setup.comparison else ())
    return 0


def _add_hook(agent: str) -> int:
    file, is_written, notes = add_agent_hook(agent)
    print(f"Added the hook to {file}" if is_written else f"{file} has the hook already.")
    console.note(notes)
    return 0
