"""Replay the policy over past pull requests, to see what it would have blocked."""

import argparse
import math
import sys

from desclint.cli import console, history, options
from desclint.reporters import audit_html, audit_json, audit_text
from desclint.tasks.audit import meets, policy_to_replay
from desclint.text.phrasing import percent


def configure(parser: argparse.ArgumentParser) -> None:
    history.add_options(parser)
    options.add_policy(parser)
    parser.add_argument("--format", choices=("text", "json", "html"), default="text")
    parser.add_argument(
        "--fail-under", type=_percentage, metavar="PERCENT", help="exit 1 if fewer would pass"
    )


def run(arguments: argparse.Namespace) -> int:
    source = history.selected(arguments)
    policy = policy_to_replay(source, arguments.policy, arguments.template)
    console.warn(policy.warnings)
    audit = source.audit(policy)
    if arguments.format == "text":
        print(audit_text.render(audit, console.style_for(sys.stdout)))
    else:
        print((audit_json if arguments.format == "json" else audit_html).render(audit))
    if meets(audit, arguments.fail_under):
        return 0
    rate = percent(audit.passed, audit.judged)
    console.error(f"{rate} would pass, which is under {arguments.fail_under:g}%.")
    return 1


def _percentage(text: str) -> float:
    try:
        value = float(text.removesuffix("%"))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 100:
        raise argparse.ArgumentTypeError(f"{text!r} is not a percentage from 0 to 100")
    return value
