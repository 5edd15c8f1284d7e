"""Check the pull request of a GitHub Actions run. Reads GITHUB_TOKEN and the runner's variables."""

import argparse

from desclint.cli import ci


def configure(parser: argparse.ArgumentParser) -> None:
    ci.add_inputs(parser)
    parser.set_defaults(forge=None, junit=None)


run = ci.run
