"""Check policy files and templates, and that the two together can be met."""

import argparse
import sys

from desclint.cli import console, options
from desclint.errors import PolicyError
from desclint.reporters.style import Colour
from desclint.tasks.validate import validate


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="a policy or a template; by default, those in force",
    )
    options.add_forge(parser)


def run(arguments: argparse.Namespace) -> int:
    style = console.style_for(sys.stdout)
    validation = validate(arguments.files, arguments.forge)
    for flaw in validation.flaws:
        colour: Colour = "red" if flaw.severity == "error" else "yellow"
        print(style(f"{flaw.severity}:", colour), style(flaw.message))
    for contents in validation.valid:
        print(style("valid:", "green"), style(contents))
    if validation.failures:
        raise PolicyError("\n".join(validation.failures))
    return 0 if validation.ok else 1
