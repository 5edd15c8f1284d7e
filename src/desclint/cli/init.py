"""Write a commented policy, a workflow and, if there is none, a template."""

import argparse
import sys

from desclint.audit.tally import Audit
from desclint.cli import console, history
from desclint.tasks.history import Selection
from desclint.tasks.init import set_up
from desclint.text.phrasing import percent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace the policy and the workflow")
    parser.add_argument(
        "--from-history", action="store_true", help="fit the policy to past pull requests"
    )
    history.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.from_history and history.selection(arguments) != Selection():
        arguments.parser.error("--git, --repo, --input, --limit and --since need --from-history")
    setup = set_up(history.selected(arguments) if arguments.from_history else None, arguments.force)
    style = console.style_for(sys.stdout)
    for name, is_written in setup.files.items():
        kept = f"Kept {name}, which exists already (--force replaces it)."
        print(style(f"Wrote {name}" if is_written else kept))
    if setup.audits:
        _compare(*setup.audits)
    print("\nNext: correct the roles in the policy, and in the workflow replace OWNER and v1 with")
    print("the owner of your copy of desclint and a commit. `desclint audit` shows the effect.")
    return 0


def _compare(before: Audit, after: Audit) -> None:
    print("\nPast pull requests that would pass:")
    for name, audit in (("before", before), ("after", after)):
        rate = percent(audit.passed, audit.judged)
        print(f"  {name:7}{rate:>4}  ({audit.passed} of {audit.judged})")
    sys.stdout.flush()
    if before.partial:
        console.warn([f"The history is partial. {before.partial}"])
    console.note(before.notes)
    if not any(tally.required for tally in after.sections.values()):
        console.note(["No section is nearly always answered, so only an empty description fails."])
