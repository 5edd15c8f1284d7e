"""Starts the Action: installs the pinned wheels in a private folder and runs `desclint ci`.

desclint itself is imported from this checkout, so there is nothing to build.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

HERE = Path(__file__).resolve().parent


def main() -> int:
    arguments = ["ci", *flags()]
    parent = os.environ.get("RUNNER_TEMP") or None
    # Windows cannot delete an extension module that is loaded; the runner clears up after the job.
    with tempfile.TemporaryDirectory("-desclint", dir=parent, ignore_cleanup_errors=True) as folder:
        install(folder)
        sys.path[:0] = [str(HERE.parent / "src"), folder]
        from desclint.cli.main import main as desclint

        return desclint(arguments)


def flags() -> list[str]:
    found = [
        f"--{name}={read_input(name)}"
        for name in ("policy", "template", "config-ref", "fail-label")
        if read_input(name)
    ]
    for name in ("strict", "comment"):
        value = read_input(name).lower()
        if value not in ("true", "false", ""):
            stop(f"The input `{name}` must be true or false.")
        if value == "true":
            found.append(f"--{name}")
    return found


def read_input(name: str) -> str:
    return os.environ.get(f"DESCLINT_{name.upper().replace('-', '_')}", "").strip()


def install(folder: str) -> None:
    command = [
        *(sys.executable, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--require-hashes", "--only-binary=:all:", "--no-deps", "--no-compile", "--no-input"),
        *("--target", folder, "--requirement", str(HERE / "requirements.txt")),
    ]
    environment = {name: value for name, value in os.environ.items() if name != "GITHUB_TOKEN"}
    # A runner's own pip settings may forbid --target.
    environment |= {"PIP_REQUIRE_VIRTUALENV": "0", "PIP_USER": "0"}
    pip = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    if pip.returncode:
        sys.stderr.buffer.write(pip.stderr)
        if b"No module named pip" in pip.stderr:
            stop(
                "The runner's Python has no pip. Add an actions/setup-python step before this one."
            )
        stop("pip could not install desclint's dependencies. Its output is in the log.")


def stop(message: str) -> NoReturn:
    print(f"::error title=desclint::{message}")
    raise SystemExit(2)


if __name__ == "__main__":
    raise SystemExit(main())
