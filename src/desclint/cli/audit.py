"""Replay the policy over past pull requests, to see what it would have blocked.

They come from this git history, unless you name another source. --repo may be repeated.
"""

import argparse
import sys
from functools import partial

from desclint.audit.tally import Audit
from desclint.cli import console, history, options
from desclint.config.local import policy_file
from desclint.errors import DesclintError
from desclint.forges.choosing import projects_of
from desclint.reporters import audit_html, audit_json, audit_text
from desclint.tasks.audit import meets, replay, replay_many, replay_one
from desclint.tasks.live import policy_of
from desclint.text.phrasing import percent


def configure(parser: argparse.ArgumentParser) -> None:
    history.add_options(parser).add_argument(
        "--org",
        action="append",
        metavar="NAME|URL",
        help="every active repository of an owner or a group; may be repeated",
    )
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
        help="exit 1 if fewer than this share would pass, in any repository",
    )


def run(arguments: argparse.Namespace) -> int:
    is_many = arguments.org or len(arguments.repo or ()) > 1
    if arguments.show is None:
        return _audit_many(arguments) if is_many else _audit(arguments)
    if arguments.format == "html" or arguments.fail_under is not None:
        arguments.parser.error("--show goes with neither --format html nor --fail-under")
    if is_many:
        arguments.parser.error("--show needs a single --repo")
    source = history.selected(arguments)
    policy = history.policy_for(arguments, source.forge)
    record, report = replay_one(source, arguments.show, policy)
    if arguments.format == "json":
        history.show(audit_json.render_one(record, report))
    else:
        history.show(audit_text.render_one(record, report, policy, console.style_for(sys.stdout)))
    return 0


def _audit(arguments: argparse.Namespace) -> int:
    source = history.selected(arguments)
    audit = replay(source, history.policy_for(arguments, source.forge))
    if arguments.format == "text":
        history.show(audit_text.render(audit, console.style_for(sys.stdout), arguments.list))
    else:
        history.show((audit_json if arguments.format == "json" else audit_html).render(audit))
    return _status(audit, arguments.fail_under)


def _audit_many(arguments: argparse.Namespace) -> int:
    policy_file(arguments.policy)  # A wrong name is one error, and not one for each repository.
    listed = (name for owner in arguments.org or () for name in projects_of(owner, arguments.forge))
    names = list(dict.fromkeys(arguments.repo or listed))
    policy = partial(policy_of, policy=arguments.policy, template=arguments.template)
    replayed = replay_many(names, arguments.forge, history.selection(arguments), policy)
    outcomes = dict(history.with_progress(replayed, len(names), "repositories"))
    audits = {name: each for name, each in outcomes.items() if isinstance(each, Audit)}
    errors = {name: each for name, each in outcomes.items() if isinstance(each, str)}
    if not errors and not any(audit.total for audit in audits.values()):
        period = " in that period" if arguments.since or arguments.until else ""
        raise DesclintError(f"found nothing merged{period}, in {len(names):,} active repositories.")
    console.warn(dict.fromkeys(text for each in audits.values() for text in each.policy.warnings))
    if arguments.format == "text":
        style = console.style_for(sys.stdout)
        history.show(audit_text.render_many(audits, errors, style, arguments.list))
    else:
        reporter = audit_json if arguments.format == "json" else audit_html
        history.show(reporter.render_many(audits, errors))
    due = {name: audit for name, audit in audits.items() if audit.judged or audit.partial}
    statuses = [_status(audit, arguments.fail_under, f"{name}: ") for name, audit in due.items()]
    if errors:
        raise DesclintError(f"{len(errors):,} of {len(names):,} repositories could not be audited.")
    if not due and arguments.fail_under is not None:
        raise DesclintError("--fail-under has nothing to measure: nothing was judged.")
    return max(statuses, default=0)


def _status(audit: Audit, least: float | None, prefix: str = "") -> int:
    try:
        if meets(audit, least):
            return 0
    except DesclintError as error:
        console.error(f"{prefix}{error}")
        return 2
    rate = percent(audit.passed, audit.judged)
    console.error(f"{prefix}{rate} would pass, and --fail-under asks for {least:g}%.")
    return 1


def _number(text: str) -> int:
    if not (digits := text.lstrip("#!")).isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a pull request's number")
    return int(digits)
