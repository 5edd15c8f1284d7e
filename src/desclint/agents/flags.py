"""The flags of gh, glab and tea. The same letter means different things in each."""

from collections.abc import Mapping
from typing import NamedTuple

from desclint.agents.shell.values import Value


class Syntax(NamedTuple):
    """Each maps a meaning to its flags. "other" is for those that are only stepped over."""

    with_value: Mapping[str, str]
    switches: Mapping[str, str]


GH = Syntax(
    {
        "body": "-b --body",
        "file": "-F --body-file",
        "title": "-t --title",
        "base": "-B --base",
        "head": "-H --head",
        "labels": "-l --label --add-label",
        "repository": "-R --repo",
        "attachment": "--attach",
        "elsewhere": "-T --template --recover",
        "other": "-a --assignee -m --milestone -p --project -r --reviewer --remove-label "
        "--add-assignee --add-project --add-reviewer --remove-assignee --remove-project "
        "--remove-reviewer",
    },
    {
        "draft": "-d --draft",
        "fill": "-f --fill",
        "fill-first": "--fill-first",
        "fill-verbose": "--fill-verbose",
        "elsewhere": "-w --web -e --editor",
        "nothing": "-h --help --dry-run",
    },
)
GH_API = Syntax(
    {
        "method": "-X --method",
        "field": "-f --raw-field",
        "typed-field": "-F --field",
        "input": "--input",
        "other": "-H --header -q --jq -t --template -p --preview --cache --hostname",
    },
    {"nothing": "-h --help"},
)
GLAB = Syntax(
    {
        "body": "-d --description",
        "file": "--description-file",
        "title": "-t --title",
        "base": "-b --target-branch",
        "head": "-s --source-branch",
        "labels": "-l --label",
        "repository": "-R --repo",
        "issue": "-i --related-issue",
        "elsewhere": "--template",
        "other": "-a --assignee -H --head -m --milestone --reviewer -u --unlabel",
    },
    {
        "draft": "--draft --wip",
        "fill": "-f --fill --fill-commit-body",
        "more-labels": "--copy-issue-labels",
        "elsewhere": "-w --web --recover",
        "nothing": "-h --help",
    },
)
TEA = Syntax(
    {
        "body": "-d --description",
        "file": "--description-file",
        "title": "-t --title",
        "base": "-b --base",
        "head": "--head",
        "labels": "-L --labels --add-labels",
        "repository": "-r --repo",
        "other": "-l --login -R --remote -a --assignees -D --deadline -m --milestone "
        "-v --referenced-version -o --output --add-assignees --add-reviewers "
        "--remove-labels --remove-reviewers",
    },
    {"draft": "--draft", "nothing": "-h --help", "other": "--allow-maintainer-edits --edits"},
)


class Arguments:
    def __init__(self, words: list[Value], syntax: Syntax) -> None:
        self.operands: list[Value] = []
        self.has_unknown_flag = False
        self._values: dict[str, list[Value]] = {}
        self._with_value, self._switches = (
            {flag: meaning for meaning, flags in table.items() for flag in flags.split()}
            for table in syntax
        )
        pending = list(words)
        while pending:
            word = pending.pop(0)
            if word.text.startswith("--"):
                flag, equals, attached = word.text.partition("=")
                self._take(flag, word.part(attached) if equals else None, pending)
            elif word.text.startswith("-"):
                self._take_letters(word, pending)
            else:
                self.operands.append(word)

    def all(self, meaning: str) -> list[Value]:
        return self._values.get(meaning, [])

    def last(self, meaning: str) -> Value | None:
        return next(reversed(self.all(meaning)), None)

    def known(self, meaning: str) -> str | None:
        return value.known if (value := self.last(meaning)) else None

    def is_on(self, meaning: str) -> bool:
        value = self.last(meaning)
        return value is not None and value.certain().lower() not in ("false", "f", "0")

    def _take_letters(self, word: Value, pending: list[Value]) -> None:
        """Read `-d`, `-dF x`, `-Fx` and `-F=x`."""
        for index, letter in enumerate(word.text[1:], 2):
            flag, rest = f"-{letter}", word.text[index:]
            if flag in self._with_value or rest.startswith("="):
                self._take(flag, word.part(rest.removeprefix("=")) if rest else None, pending)
                return
            self._take(flag, None, pending)

    def _take(self, flag: str, attached: Value | None, pending: list[Value]) -> None:
        if flag in self._switches:
            self._values.setdefault(self._switches[flag], []).append(attached or Value("true"))
        elif flag in self._with_value and (attached or pending):
            self._values.setdefault(self._with_value[flag], []).append(attached or pending.pop(0))
        else:
            self.has_unknown_flag = True
