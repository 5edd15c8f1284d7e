"""Check the pull request of a GitHub Actions run. Reads GITHUB_TOKEN and the runner's variables."""

from desclint.cli import ci

configure, run = ci.configure, ci.run
