"""Show each section with its role and the reason for it, or the page of one rule."""

import argparse
import sys

from desclint.cli import console, options
from desclint.reporters.explanation import explain_policy, rule_page
from desclint.rules import RULES
from desclint.tasks.explain import rule_named


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", nargs="?", metavar="RULE", help=f"one of {', '.join(RULES)}")
    options.add_policy(parser)


def run(arguments: argparse.Namespace) -> int:
    name = arguments.rule
    if name is None:
        print(explain_policy(options.local_policy(arguments), console.style_for(sys.stdout)))
    else:
        print(rule_page(rule_named(name)))
    return 0
