"""Reads the description, and the facts about it, from a run of gh, glab or tea."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from desclint.agents import flags
from desclint.agents.filling import commits_to_submit, filled_body
from desclint.agents.flags import Arguments
from desclint.agents.shell.programs import Command
from desclint.agents.shell.values import Value
from desclint.agents.submission import Submission
from desclint.errors import UnreadableError
from desclint.policy.conventions import FORGES, Conventions
from desclint.policy.pull_request import PullRequest


class _Tool(NamedTuple):
    forge: str
    syntax: flags.Syntax
    nouns: tuple[str, ...]  # its words for a pull request
    creating: tuple[str, ...]
    editing: tuple[str, ...]
    repository_variable: str = ""


_TOOLS = {
    "gh": _Tool("github", flags.GH, ("pr",), ("create", "new"), ("edit",), "GH_REPO"),
    "glab": _Tool("gitlab", flags.GLAB, ("mr",), ("create", "new"), ("update",), "GITLAB_REPO"),
    "tea": _Tool("gitea", flags.TEA, ("pr", "pull", "pulls"), ("create", "c"), ("edit", "e")),
}
_FILLS = ("fill-first", "fill-verbose", "fill")


def read_command(command: Command) -> Submission | None:
    """Return None if it submits no description. Raises UnreadableError if that can't be read."""
    if command.program == "gh" and command.arguments[:1] == [Value("api")]:
        return _read_api_request(command)
    tool, state = _TOOLS[command.program], command.state
    given = Arguments(command.arguments, tool.syntax)
    noun, verb, *_ = *(operand.text for operand in given.operands), "", ""
    creates = verb in tool.creating
    edits = verb in tool.editing and any(map(given.last, ("body", "file", "fill")))
    if noun not in tool.nouns or not (creates or edits) or given.is_on("nothing"):
        return None
    # An operand that is not known may hold more flags, or the address of another repository.
    targets = [operand.certain() for operand in given.operands[2:]]
    urls = (re.match(r"(https?://.+?)/(?:pull|-/merge_requests)/\d", target) for target in targets)
    labels = given.all("labels")
    named = tuple(n.strip() for label in labels for n in (label.known or "").split(",") if n)
    has_all_labels = creates and not (given.is_on("more-labels") or any(v.doubt for v in labels))
    # An edit may name another branch's pull request, and for an issue glab makes a new branch.
    is_other = bool(given.last("issue") if creates else targets)
    is_implied = not (given.last("head") or is_other)
    switched_to = state.branches.get(state.root or "") if is_implied else None
    facts = _facts(FORGES[tool.forge], given, creates, switched_to or given.last("head"))
    return Submission(
        _with_additions(_body(command, given, is_other), given),
        replace(facts, labels=named if has_all_labels else None),
        Path(state.folder.certain()),
        next((url[1] for url in urls if url), None) or _repository(command, given),
        is_checked_out=creates
        and not (is_other or state.has_new_commits)
        and _knows_branches(given),
        some_labels=named,
        forge=tool.forge,
        is_from_current_branch=is_implied and not switched_to,
        is_head_certain=not (is_implied and state.disturbed_by),
    )


def _facts(forge: Conventions, given: Arguments, creates: bool, head: Value | None) -> PullRequest:
    title = given.known("title")
    has_prefix = title is not None and forge.without_draft_prefix(title) != title
    # glab makes a draft of a merge request for an issue.
    is_draft = given.is_on("draft") or has_prefix or bool(given.last("issue"))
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
    variable = _TOOLS[command.program].repository_variable
    named = given.last("repository") or command.state.variables.get(variable)
    return (named.certain() if named else os.environ.get(variable)) or None


def _body(command: Command, given: Arguments, is_of_other_branch: bool) -> str:
    body = given.last("body")
    if given.is_on("elsewhere") or (command.program == "glab" and body == Value("-")):
        raise UnreadableError("it is finished outside the command, as in a browser or an editor.")
    if file := given.last("file"):
        return command.read(file).certain()
    fill = next(filter(given.is_on, _FILLS), None)
    if body and (body.text or not fill or command.program == "gh"):
        return body.certain()
    if fill and is_of_other_branch:
        raise UnreadableError("it comes from another branch than the one that is checked out.")
    if fill:
        return _from_commits(command, given, fill)
    # The others would ask, or refuse. A flag that is newer than desclint may give a description.
    if command.program == "tea" and given.last("title") and not given.has_unknown_flag:
        return ""
    raise UnreadableError("the command gives none.")


def _with_additions(body: str, given: Arguments) -> str:
    """Append what glab does for an issue, and gh for a file that the text does not show yet."""
    for attachment in given.all("attachment"):
        path = attachment.certain().partition("#")[0]
        if f"]({path})" not in body:
            body += f"\n\n![{Path(path).stem}]({quote(path)})"
    if issue := given.last("issue"):
        body += f"\n\nCloses #{issue.certain().rpartition('/')[2].lstrip('#')}"
    return body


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
        forge="github",
    )
