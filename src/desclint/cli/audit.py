"""Replay the policy over past pull requests, to see what it would have blocked."""

import argparse
import sys
from collections.abc import Iterable

from desclint.cli import console, history, options
from desclint.reporters import audit_html, audit_json, audit_text
from desclint.tasks.audit import meets, policy_to_replay, replay_one
from desclint.text.phrasing import percent


def configure(parser: argparse.ArgumentParser) -> None:
    history.add_options(parser)
    options.add_policy(parser)
    parser.add_argument(
        "--format", choices=("text", "json", "html"), default="text", help="text by default"
    )
    detail = parser.add_mutually_exclusive_group()
    detail.add_argument(
        "--list", action="store_true", help="list all that would fail or get a warning, and why"
    )
    detail.add_argument(
        "--show", type=_number, metavar="NUMBER", help="show one description, with its findings"
    )
    parser.add_argument(
        "--fail-under",
        type=history.percentage,
        metavar="PERCENT",
        help="exit 1 if fewer than this share would pass",
    )


def run(arguments: argparse.Namespace) -> int:
    is_one = arguments.show is not None
    if is_one and (arguments.format == "html" or arguments.fail_under is not None):
        arguments.parser.error("--show goes with neither --format html nor --fail-under")
    source = history.selected(arguments)
    policy = policy_to_replay(source, arguments.policy, arguments.template)
    console.warn(policy.warnings)
    style = console.style_for(sys.stdout)
    if is_one:
        record, report = replay_one(source, arguments.show, policy)
        if arguments.format == "json":
            print(audit_json.render_one(record, report))
        else:
            _print(audit_text.render_one(record, report, policy, style))
        return 0
    audit = source.audit(policy)
    if arguments.format == "text":
        _print(audit_text.render(audit, style, arguments.list))
    else:
        _print((audit_json if arguments.format == "json" else audit_html).render(audit))
    if meets(audit, arguments.fail_under):
        return 0
    rate = percent(audit.passed, audit.judged)
    console.error(f"{rate} would pass, and --fail-under asks for {arguments.fail_under:g}%.")
    return 1


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
    sys.stdout.flush()  # An error that follows should come last in a log too.


def _number(text: str) -> int:
    if not (digits := text.lstrip("#!")).isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a pull request's number")
    return int(digits)
