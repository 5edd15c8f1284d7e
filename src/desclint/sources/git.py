"""Runs git, so that no setting of the user's changes what it answers."""

import os

from desclint.sources.programs import output_of

# The command line goes before every file of settings, and before GIT_CONFIG_*.
_SETTINGS = (
    "color.ui=never",
    "color.diff=never",
    "core.attributesFile=/dev/null",
    "core.bigFileThreshold=512m",
    "core.quotePath=false",
    "core.useReplaceRefs=false",
    "diff.algorithm=myers",
    "diff.orderFile=/dev/null",
    "diff.relative=false",
    "diff.renameLimit=1000",
    "i18n.logOutputEncoding=UTF-8",
    "log.diffMerges=separate",
    "log.follow=false",
    "log.showRoot=true",
    "log.showSignature=false",
)
COMMAND = ("git", *(word for setting in _SETTINGS for word in ("-c", setting)))
_UNWANTED_VARIABLES = ("_PATHSPECS", "GIT_ATTR_SOURCE")
# These overrule settings whose names hold a driver's or a submodule's.
DIFF_OPTIONS = ("--no-ext-diff", "--no-textconv", "--ignore-submodules=none")


def ask(*arguments: str, folder: str | os.PathLike[str] = ".") -> str | None:
    """Return git's output, or None if it has no answer: no such setting, no repository, no git."""
    return output_of(*COMMAND, *arguments, folder=folder, environment=environment(), timeout=None)


def environment() -> dict[str, str]:
    """GIT_DIR and GIT_INDEX_FILE stay, since they tell a hook which commit is being made."""
    kept = {k: v for k, v in os.environ.items() if not k.endswith(_UNWANTED_VARIABLES)}
    return {**kept, "LC_ALL": "C", "GIT_ATTR_NOSYSTEM": "1"}
