"""Reads the description, and the facts about it, from a run of gh, glab or tea."""

import os
import re
from dataclasses import replace
from pathlib import Path

from desclint.agents import flags
from desclint.agents.filling import commits_to_submit, filled_body
from desclint.agents.flags import Arguments
from desclint.agents.shell.programs import Command
from desclint.agents.shell.values import Value
from desclint.agents.submission import Submission
from desclint.errors import UnreadableError
from desclint.policy.pull_request import PullRequest

# For each tool: its flags, its words for a pull request, and its verbs to create and to edit one.
_TOOLS = {
    "gh": (flags.GH, ("pr",), ("create", "new"), ("edit",)),
    "glab": (flags.GLAB, ("mr",), ("create", "new"), ("update",)),
    "tea": (flags.TEA, ("pr", "pull", "pulls"), ("create", "c"), ()),
}
_FORGES = {"gh": "github", "glab": "gitlab", "tea": "gitea"}
_REPOSITORY_VARIABLES = {"gh": "GH_REPO", "glab": "GITLAB_REPO"}
_DRAFT_TITLES = {"glab": r"(?i)draft:|\[draft\]|\(draft\)", "tea": r"(?i)wip:|\[wip\]"}
_FILLS = ("fill-first", "fill-verbose", "fill")


def read_command(command: Command) -> Submission | None:
    """Return None if it submits no description. Raises UnreadableError if that can't be read."""
    if command.program == "gh" and command.arguments[:1] == [Value("api")]:
        return _read_api_request(command)
    syntax, nouns, creating, editing = _TOOLS[command.program]
    given = Arguments(command.arguments, syntax)
    noun, verb, *_ = *(operand.text for operand in given.operands), "", ""
    creates = verb in creating
    if noun not in nouns or verb not in (*creating, *editing) or given.is_on("nothing"):
        return None
    if not (creates or given.last("body") or given.last("file")):
        return None
    # An operand that is not known may hold more flags, or the address of another repository.
    targets = [operand.certain() for operand in given.operands[2:]]
    urls = (re.match(r"(https?://.+?)/(?:pull|-/merge_requests)/\d", target) for target in targets)
    labels = given.all("labels")
    named = tuple(n.strip() for label in labels for n in (label.known or "").split(",") if n)
    # An edit is of the current branch's pull request too, unless it names one.
    is_implied = not given.last("head") and (creates or not targets)
    switched_to = command.state.branches.get(command.state.root or "") if is_implied else None
    facts = _facts(command.program, given, creates, switched_to or given.last("head"))
    return Submission(
        _body(command, given),
        replace(facts, labels=named if creates and not any(v.doubt for v in labels) else None),
        Path(command.state.folder.certain()),
        next((url[1] for url in urls if url), None) or _repository(command, given),
        is_checked_out=creates and not command.state.has_new_commits and _knows_branches(given),
        some_labels=named,
        forge=_FORGES[command.program],
        is_from_current_branch=is_implied and not switched_to,
        is_head_certain=not (is_implied and command.state.disturbed_by),
    )


def _facts(program: str, given: Arguments, creates: bool, head: Value | None) -> PullRequest:
    title, prefix = given.known("title"), _DRAFT_TITLES.get(program)
    is_draft = given.is_on("draft") or bool(title and prefix and re.match(prefix, title))
    return PullRequest(
        title=title,
        base=given.known("base"),
        draft=is_draft or (False if creates else None),
        head=_branch(head),
    )


def _branch(head: Value | None) -> str | None:
    """A fork's branch is given as OWNER:BRANCH."""
    return (head.part(head.text.rpartition(":")[2]).known or None) if head else None


def _knows_branches(given: Arguments) -> bool:
    return not any(branch.doubt for branch in (*given.all("base"), *given.all("head")))


def _repository(command: Command, given: Arguments) -> str | None:
    variable = _REPOSITORY_VARIABLES.get(command.program, "")
    named = given.last("repository") or command.state.variables.get(variable)
    return (named.certain() if named else os.environ.get(variable)) or None


def _body(command: Command, given: Arguments) -> str:
    body = given.last("body")
    if given.is_on("elsewhere") or (command.program == "glab" and body == Value("-")):
        raise UnreadableError("it is finished outside the command, as in a browser or an editor.")
    if file := given.last("file"):
        return command.read(file).certain()
    fill = next(filter(given.is_on, _FILLS), None)
    if body and (body.text or not fill or command.program == "gh"):
        return body.certain()
    if fill:
        return _from_commits(command, given, fill)
    if command.program == "tea" and given.last("title"):  # The others would ask, or refuse.
        return ""
    raise UnreadableError("the command gives none.")


def _from_commits(command: Command, given: Arguments, fill: str) -> str:
    if command.state.has_new_commits:
        raise UnreadableError("it comes from commits, which this same command may change.")
    base, head = (value and value.certain() for value in map(given.last, ("base", "head")))
    commits = commits_to_submit(command.state.folder.certain(), base, head)
    if command.program == "glab" and len(commits) > 1:
        raise UnreadableError("glab composes it from several commits.")
    return filled_body(commits[:1] if fill == "fill-first" else commits, fill == "fill-verbose")


def _read_api_request(command: Command) -> Submission | None:
    given = Arguments(command.arguments[1:], flags.GH_API)
    path = given.operands[0] if given.operands else Value("")
    endpoint = re.fullmatch(r"/?repos/(.+)/pulls(/[^/]+)?", path.text)
    method = (given.known("method") or "POST").upper()
    if not endpoint or method not in ("POST", "PATCH") or given.is_on("nothing"):
        return None
    if given.last("input"):
        raise UnreadableError("it is inside the JSON that --input names.")
    fields = {}
    for meaning in ("field", "typed-field"):
        for field in given.all(meaning):
            name, _, text = field.text.partition("=")
            is_file = meaning == "typed-field" and text.startswith("@")
            fields[name] = command.read(field.part(text[1:])) if is_file else field.part(text)
    creates = not endpoint[2] and "head" in fields
    if "body" not in fields and not creates:
        return None
    known = {name: value.known for name, value in fields.items()}
    draft = known.get("draft") == "true" if creates else None
    head = _branch(fields.get("head"))
    repository = path.part(endpoint[1]).certain()
    return Submission(
        fields.get("body", Value("")).certain(),
        PullRequest(title=known.get("title"), base=known.get("base"), draft=draft, head=head),
        Path(command.state.folder.certain()),
        _repository(command, given) if repository == "{owner}/{repo}" else repository,
        is_checked_out=bool(head and known.get("base")) and not command.state.has_new_commits,
        forge=_FORGES["gh"],
    )
