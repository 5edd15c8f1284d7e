"""Show each section with its role and the reason for it, or the page of one rule."""

import argparse
import sys

from desclint.cli import console, options
from desclint.errors import DesclintError
from desclint.policy.pull_request import PullRequest
from desclint.reporters.explanation import explain_as_json, explain_policy, rule_page
from desclint.rules import RULES
from desclint.tasks.facts import BranchFacts
from desclint.text.phrasing import unknown


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", nargs="?", metavar="RULE", help=f"one of {', '.join(RULES)}")
    options.add_repo(parser)
    options.add_policy(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(arguments: argparse.Namespace) -> int:
    if arguments.rule is not None:
        if arguments.format == "json":
            arguments.parser.error("a rule's page has no JSON form; leave out RULE or --format")
        if arguments.rule not in RULES:
            raise DesclintError(unknown("rule", arguments.rule, RULES))
        print(rule_page(RULES[arguments.rule]))
        return 0
    policy = options.policy_in_force(arguments)
    if arguments.format == "json":
        print(explain_as_json(policy, BranchFacts(policy, PullRequest()).known))
    else:
        print(explain_policy(policy, console.style_for(sys.stdout)))
    return 0
