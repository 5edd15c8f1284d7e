"""Installs the coding agents from npm, and tries desclint's hook in each with a scripted model.

Needs Linux, npm, unshare and ip. No agent gets an account, your environment, or a network.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from programs import PROGRAMS

# Its own process namespace ends whatever an agent leaves running.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--mount-proc"]
WITH_LOOPBACK = ["sh", "-c", 'ip link set lo up && exec "$@"', "-"]


def passes(executable, presence):
    with tempfile.TemporaryDirectory() as scratch:
        home, temporary = Path(scratch, "home"), Path(scratch, "tmp")
        home.mkdir()
        temporary.mkdir()
        path = f"{Path(shutil.which('node')).parent}:/usr/bin:/bin:/usr/sbin:/sbin"
        environment = {"HOME": str(home), "TMPDIR": str(temporary), "PATH": path}
        trial = [sys.executable, Path(__file__).resolve().with_name("trial.py")]
        command = [*ISOLATED, *WITH_LOOPBACK, *trial, executable, presence]
        return subprocess.run(command, cwd=scratch, env=environment).returncode == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent", action="append", choices=PROGRAMS, help="default: all")
    parser.add_argument("--prefix", metavar="FOLDER", help="install there, and keep the programs")
    arguments = parser.parse_args()
    names = arguments.agent or list(PROGRAMS)
    if missing := [tool for tool in ("node", "npm", "unshare") if not shutil.which(tool)]:
        parser.error(f"{missing[0]} is not installed")
    with tempfile.TemporaryDirectory() as folder:
        prefix = Path(arguments.prefix or folder).resolve()
        install = ["npm", "install", "--no-audit", "--no-fund", "--loglevel=error"]
        packages = (PROGRAMS[name].package for name in names)
        subprocess.run([*install, f"--prefix={prefix}", *packages], check=True)
        results = [
            passes(prefix / "node_modules/.bin" / name, presence)
            for name in names
            for presence in ("with", "without")
        ]
    return int(not all(results))


if __name__ == "__main__":
    raise SystemExit(main())
