"""Replay the policy over past pull requests, to see what it would have blocked."""

import argparse
import math
import sys

from desclint.cli import console, history, options
from desclint.errors import DesclintError
from desclint.policy.loading import resolve
from desclint.policy.local import policy_file, template_file
from desclint.reporters import audit_html, audit_json, audit_text
from desclint.sources.github.contents import homes
from desclint.wording import percent


def configure(parser: argparse.ArgumentParser) -> None:
    history.add_options(parser)
    options.add_policy(parser)
    parser.add_argument("--format", choices=("text", "json", "html"), default="text")
    parser.add_argument(
        "--fail-under", type=_percentage, metavar="PERCENT", help="exit 1 if fewer would pass"
    )


def run(arguments: argparse.Namespace) -> int:
    source = history.History(arguments)
    if source.remote:
        places = homes(*source.remote)
        policy = resolve(places, policy_file(arguments.policy), template_file(arguments.template))
        console.warn(policy.warnings)
    else:
        policy = options.local_policy(arguments)
    audit = source.audit(policy)
    if arguments.format == "text":
        print(audit_text.render(audit, console.style_for(sys.stdout)))
    else:
        print((audit_json if arguments.format == "json" else audit_html).render(audit))
    if audit.partial:
        raise DesclintError(f"the audit is partial. {audit.partial}")
    if arguments.fail_under is None:
        return 0
    if audit.pass_rate is None:
        raise DesclintError("--fail-under has nothing to measure: no pull request was judged.")
    if audit.pass_rate < arguments.fail_under:
        rate = percent(audit.passed, audit.judged)
        console.error(f"{rate} would pass, which is under {arguments.fail_under:g}%.")
        return 1
    return 0


def _percentage(text: str) -> float:
    try:
        value = float(text.removesuffix("%"))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 100:
        raise argparse.ArgumentTypeError(f"{text!r} is not a percentage from 0 to 100")
    return value
