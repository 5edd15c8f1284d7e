"""`desclint agent-hook`: each agent's protocol, and each way to submit a description."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from agent_calls import claude, outcome, reply_to
from helpers import BAD, BIN, GOOD, ROOT, TEMPLATE, git, shell, write

B, G = shlex.quote(BAD), shlex.quote(GOOD)
GITLAB_TEMPLATE = ".gitlab/merge_request_templates/Default.md"
CREATE = {"owner": "acme", "repo": "app", "title": "Retry", "head": "work", "base": "main"}


@pytest.fixture(autouse=True)
def project(repo):
    write(".github/pull_request_template.md", TEMPLATE + "<!-- How did you test it? -->\n")
    write(GITLAB_TEMPLATE, TEMPLATE)
    write("bad.md", BAD)
    git("remote", "add", "origin", "git@example.com:acme/app.git")


def nested(reason):
    decision = {"permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}


def flat(reason):
    return {"permissionDecision": "deny", "permissionDecisionReason": reason}


def gemini(reason):
    return {"decision": "deny", "reason": reason}


def cursor(reason):
    return {"permission": "deny", "agent_message": reason, "user_message": reason}


def events(body):
    command, mcp = {"command": f"gh pr create -b {shlex.quote(body)}"}, {**CREATE, "body": body}
    before, in_cursor = {"hook_event_name": "BeforeTool"}, {"cursor_version": "3.0"}
    return [
        (nested, claude(command)),
        (nested, claude(mcp, "mcp__github__create_pull_request")),
        (nested, claude(command, "run_in_terminal")),
        (gemini, {**before, "tool_name": "run_shell_command", "tool_input": command}),
        (gemini, {**before, "tool_name": "mcp_hub_create_pull_request", "tool_input": mcp}),
        (flat, {"toolName": "bash", "toolArgs": command}),
        (flat, {"toolName": "bash", "toolArgs": json.dumps(command)}),
        (flat, {"toolName": "github-create_pull_request", "toolArgs": mcp}),
        (cursor, {**in_cursor, "hook_event_name": "beforeShellExecution", **command}),
        (cursor, {**in_cursor, **claude(command, "Shell")}),
        (cursor, {**in_cursor, "hook_event_name": "beforeMCPExecution", "command": "server", "tool_name": "create_pull_request", "tool_input": json.dumps(mcp)}),
    ]  # fmt: skip


def test_each_protocol_gets_its_own_denial_and_no_approval(cli):
    reason = outcome(cli, f"gh pr create -b {B}")[1]
    for denial, event in events(BAD):
        assert reply_to(cli, event) == denial(reason)
    for _, event in events(GOOD):
        assert reply_to(cli, event) is None


def test_a_broken_policy_lets_through_and_says_so_where_it_can(cli):
    write(".desclint.yaml", "sectoins: {}")
    verdict, text = outcome(cli, f"gh pr create -b {B}")
    assert verdict == "unchecked"
    assert 'Did you mean "sections"?' in text
    remarks = {
        nested: {"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": text}},
        gemini: {"systemMessage": text},
    }
    for denial, event in events(BAD):
        assert reply_to(cli, event) == remarks.get(denial)


def test_a_denial_holds_the_findings_and_the_questions(cli):
    write(".github/pull_request_template.md", "## Test\n<!-- How did you test it? -->\n## Kind\n- [ ] Fix\n- [ ] Feature\n## Notes (optional)\n")  # fmt: skip
    write(".desclint.yaml", "sections: {Test: {min-words: 3}, Kind: {boxes: one}}")
    reason = outcome(cli, "gh pr create -b Retries.")[1]
    assert "error[missing-section]" in reason
    assert (
        "## Test  (required)\n    How did you test it?\n    Write at least 3 words.\n"
        "## Kind  (required)\n    Tick one box.\n    - [ ] Fix\n    - [ ] Feature\n"
        "## Notes (optional)\n"
    ) in reason


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (f"gh -R acme/app pr new -b {B}", "denied"),
        (f"gh pr create -R example.com/ACME/app -d -b {B}", "denied"),
        (f"gh pr create -t -h -b {B}", "denied"),
        (f"gh pr edit https://example.com/acme/app/pull/1 -b {B}", "denied"),
        (f"gh pr create -b {G}; gh pr create -b \"$X\"; gh pr create -b {B}", "denied"),
        (f"glab mr create -b main -d {B}", "denied"),
        (f"glab mr new --description={B} --draft", "denied"),
        (f"glab mr update 3 -d {B}", "denied"),
        (f"tea pulls c -l work -R origin -r acme/app -d {B}", "denied"),
        ("tea pr create -t Retry", "denied"),
        (f"gh api repos/acme/app/pulls -f head=a -f body={B}", "denied"),
        ("gh api -X PATCH 'repos/{owner}/{repo}/pulls/1' -F body=@bad.md", "denied"),
        ("gh api repos/{owner}/{repo}/pulls/1 -X PATCH -F body=@bad.md", "denied"),
        ("tea pr create -t Retry --description-file bad.md", "denied"),
        ("cat bad.md | glab mr create --description-file -", "denied"),
        (f"tea pulls edit 3 -d {B}", "denied"),
        (f"tea pr e 3 -d {B}", "denied"),
        ("glab mr create -d 'Retries an upload.' -i 12 --yes", "denied"),
        (f"printf %s {G} | tea pr create -t Retry --description-file -", "silent"),
        ("tea pulls edit 3 -t New", "silent"),
        ("gh pr edit 1 --attach shot.png", "silent"),
        ("tea pr create -t Retry --newer-flag x", "unchecked"),
        (f"glab mr create -b {B} -d {G}", "silent"),
        (f"tea pr create -b {B} -d {G}", "silent"),
        ("gh pr edit 1 --title New", "silent"),
        ("gh pr create --help", "silent"),
        (f"gh pr create --dry-run -b {B}", "silent"),
        ("gh api repos/acme/app/pulls", "silent"),
        ("gh api repos/acme/app/pulls/1/comments -f body=x", "silent"),
        (f"gh pr create --web -b {B}", "unchecked"),
        ("gh pr create -T bad.md", "unchecked"),
        ("gh pr create -t Retry", "unchecked"),
        ("glab mr create -d -", "unchecked"),
        (f"gh pr create -R acme/other -b {B}", "unchecked"),
        (f"gh pr create -R example.org/acme/app -b {B}", "unchecked"),
        (f'gh pr create -R "$WHERE" -b {B}', "unchecked"),
        (f"GH_REPO=acme/other gh pr create -b {B}", "unchecked"),
        ("export GH_REPO=acme/other; bash -c \"gh pr create -b x\"", "unchecked"),
        (f"gh pr edit https://example.com/acme/other/pull/1 -b {B}", "unchecked"),
        (f"tea pr create -r acme/other -d {B}", "unchecked"),
        (f"gh api repos/acme/other/pulls -f head=a -f body={B}", "unchecked"),
    ],
)  # fmt: skip
def test_commands(cli, command, expected):
    assert outcome(cli, command)[0] == expected


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("create_pull_request", CREATE, "denied"),
        ("create_pull_request", {**CREATE, "repo": "other"}, "unchecked"),
        ("create_pull_request", {"repositoryId": "1", "description": BAD}, "unchecked"),
        ("update_pull_request", {**CREATE, "body": ""}, "denied"),
        ("update_pull_request", CREATE, "silent"),
        ("update_pull_request_body", {"owner": "acme", "repo": "app", "body": BAD}, "denied"),
        ("create_pull_request_review", {**CREATE, "body": BAD}, "silent"),
    ],
)
def test_mcp_calls(cli, tool, arguments, expected):
    assert outcome(cli, arguments, f"mcp__github__{tool}")[0] == expected


def test_other_shells_are_let_through(cli):
    assert outcome(cli, f"gh pr create -b {B}", "PowerShell")[0] == "silent"


@pytest.mark.parametrize(
    ("policy", "denied", "passed"),
    [
        ("skip: {drafts: true}", "gh pr create --draft=false -b", "gh pr create -d -b"),
        ("skip: {drafts: true}", "glab mr create -t A -d", "glab mr create -t 'Draft: A' -d"),
        ("skip: {drafts: true}", "tea pr create -d", "tea pr create --draft -d"),
        ("skip: {drafts: true}", "glab mr create -d", "glab mr create -i 12 -d"),
        ("skip: {labels: [chore]}", "gh pr create -l a -b", "gh pr create -l a,chore -b"),
        ("skip: {labels: [chore]}", "gh pr edit -b", "gh pr edit --add-label chore -b"),
        ("skip: {labels: [chore]}", "tea pr create -l chore -d", "tea pr create -L chore -d"),
        ("sections: {Test: {unless: {labels: a}}}", "gh pr create -b", 'gh pr create -l "$L" -b'),
        ("sections: {Test: {when: {base: v1}}}", "gh pr create -B v1 -b", "gh pr create -B v2 -b"),
        ("title: conventional\nsections: {Test: optional}", "gh pr create -t Retry -b", "gh pr create -t 'fix: retry' -b"),
    ],
)  # fmt: skip
def test_the_commands_own_flags_are_facts(cli, policy, denied, passed):
    write(".desclint.yaml", policy)
    assert outcome(cli, f"{denied} {B}")[0] == "denied"
    assert outcome(cli, f"{passed} {B}")[0] == "silent"


def test_a_denial_says_what_the_whole_description_needs(cli):
    write(".desclint.yaml", "description: {contains: issue}")
    assert "In the description as a whole: Include" in outcome(cli, f"gh pr create -b {B}")[1]


@pytest.mark.parametrize(
    ("content", "command", "flag"),
    [("image", "gh pr create -b", "--attach 'my shot.png#After'"), ("issue", "glab mr create -d", "-i 12")],
)  # fmt: skip
def test_what_the_tool_appends_counts(cli, content, command, flag):
    write(".desclint.yaml", f"description: {{contains: {content}}}")
    assert outcome(cli, f"{command} {G}")[0] == "denied"
    assert outcome(cli, f"{command} {G} {flag}")[0] == "silent"


@pytest.mark.parametrize(
    "start",
    [
        "a=xxxxxxxx;" + 'a="$a$a";' * 40,
        "echo xxxxxxxx > f;" + "cat f f > g; cat g g > f;" * 20 + "a=$(cat f);",
        "a=xxxxxxxx;" + 'a="$a$a";' * 16 + 'a=$(printf "%s$a" 1 2 3);',
        "a=xxxxxxxx;" + 'a="$a$a";' * 16 + "".join(f'b{n}="x$a";' for n in range(100)),
    ],
    ids=["variable", "file", "printf", "many"],
)
def test_text_that_outgrows_the_limit_is_not_followed(cli, start):
    verdict, said = outcome(cli, f'{start} gh pr create -b "$a"')
    assert (verdict, "too long" in said or "too much text" in said) == ("unchecked", True)


def test_warnings_do_not_deny(cli):
    write(".desclint.yaml", "rules: {empty-section: warning}")
    assert outcome(cli, f"gh pr create -b {B}")[0] == "silent"


def test_the_policy_is_that_of_the_folder_that_the_command_runs_in(cli, repo):
    git("init", "../other")
    write("../other/pull_request_template.md", "## Purpose\n")
    assert outcome(cli, f"cd ../other && gh pr create -b {B}")[0] == "silent"
    assert outcome(cli, f"(cd ../other); gh pr create -b {B}")[0] == "denied"
    assert outcome(cli, f"cd .. && gh pr create -b {B}")[0] == "unchecked"
    assert outcome(cli, {"command": f"gh pr create -b {B}", "dir_path": "../other"})[0] == "silent"
    assert reply_to(cli, {**claude(f"gh pr create -b {B}"), "cwd": "../other"}) is None
    assert Path.cwd() == repo


def start_branch():
    git("commit", "--allow-empty", "-m", "Start")
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    git("switch", "-c", "work")


def commit(body):
    git("commit", "--allow-empty", "--cleanup=verbatim", "-m", f"Retry uploads\n\n{body}")


def test_the_branchs_changes_are_facts_unless_they_may_be_others(cli):
    write(".desclint.yaml", "sections: {Test: {when: {paths: bad.md}}}")
    start_branch()
    git("add", "bad.md")
    commit("")
    assert outcome(cli, f"git push && gh pr create -B main -b {B}")[0] == "denied"
    assert outcome(cli, f"git switch main && gh pr create -b {B}")[0] == "silent"
    assert outcome(cli, f"gh pr create -H other -b {B}")[0] == "silent"
    assert outcome(cli, f"gh pr edit 7 -b {B}")[0] == "silent"


@pytest.mark.parametrize(
    ("branch", "command", "expected"),
    [
        ("backport/x", "gh pr create -t x -b hi", "silent"),
        ("backport/x", "git commit -am x && git push && gh pr create -t x -b hi", "silent"),
        ("backport/x", "make test && glab mr create -t x -d hi", "silent"),
        ("backport/x", "git checkout bad.md && gh pr create -b hi", "silent"),
        ("backport/x", "gh pr edit -b hi", "silent"),
        ("backport/x", "gh pr edit 7 -b hi", "denied"),
        ("backport/x", "gh pr create -H work -b hi", "denied"),
        ("backport/x", "git switch main && gh pr create -b hi", "denied"),
        ("backport/x", "git checkout -b work && gh pr create -b hi", "denied"),
        ("work", "git commit -am x && gh pr create -b hi", "denied"),
        ("work", "(git checkout -qb x; git switch -c backport/x) && gh pr create -b hi", "silent"),
        ("work", "git branch -m backport/x && gh pr create -b hi", "silent"),
        ("work", "(cd .. && git switch -c backport/x); gh pr create -b hi", "denied"),
        ("work", "gh api repos/{owner}/{repo}/pulls -f head=backport/x -f base=main -f title=x -f body=hi", "silent"),
        ("work", "gh api repos/acme/app/pulls -f head=me:backport/x -f body=hi", "silent"),
        ("backport/x", "gh api repos/acme/app/pulls -f head=work -f body=hi", "denied"),
    ],
)  # fmt: skip
def test_a_pull_request_that_ci_skips_by_its_head_is_let_through(cli, branch, command, expected):
    write(".desclint.yaml", 'skip: {when: [{head: "backport/*"}]}')
    git("switch", "-c", branch)
    assert outcome(cli, command)[0] == expected


def test_only_a_certain_head_enforces_a_section(cli):
    write(".desclint.yaml", "sections: {Test: {when: {head: work}}}")
    start_branch()
    assert outcome(cli, f"git commit -am x && gh pr create -b {B}")[0] == "denied"
    assert outcome(cli, f"./prepare && gh pr create -b {B}")[0] == "silent"


def test_the_tool_tells_which_forges_template_applies(cli):
    write(GITLAB_TEMPLATE, "## Purpose\n## Risk\n<!-- desclint: required -->\n")
    write(".gitea/pull_request_template.md", "## Rollback\n")
    risk = shlex.quote("## Purpose\nRetries an upload.\n## Risk\nLow.")
    rollback = shlex.quote("## Rollback\nRevert it.")
    assert outcome(cli, f"glab mr create -d {risk}")[0] == "silent"
    assert outcome(cli, f"tea pr create -d {rollback}")[0] == "silent"
    assert "the merge request would fail" in outcome(cli, f"glab mr create -d {G}")[1]
    git("remote", "set-url", "origin", "https://gitlab.com/acme/app.git")
    git("remote", "add", "mirror", "https://github.com/a/b.git")
    assert outcome(cli, f"gh pr create -R a/b -b {G}")[0] == "silent"
    assert outcome(cli, f"gh pr create -R a/b -b {risk}")[0] == "denied"
    assert outcome(cli, f"gh api repos/a/b/pulls -f head=x -f body={G}")[0] == "silent"
    call = {**CREATE, "owner": "a", "repo": "b", "body": GOOD}
    assert outcome(cli, call, "mcp__github__create_pull_request")[0] == "silent"
    assert outcome(cli, call, "mcp__forge__create_pull_request")[0] == "denied"


def test_a_denial_says_that_a_template_is_another_forges(cli):
    Path(GITLAB_TEMPLATE).unlink()
    verdict, reason = outcome(cli, "glab mr create -t x -d ''")
    assert verdict == "denied"
    assert "warning: .github/pull_request_template.md " in reason
    assert f"Move it to {GITLAB_TEMPLATE}" in reason


def test_an_update_can_fill_too(cli):
    start_branch()
    commit(BAD)
    assert outcome(cli, "glab mr update --fill --yes")[0] == "denied"
    assert outcome(cli, "glab mr update 3 --fill --yes")[0] == "unchecked"


def test_fill_takes_the_commits(cli):
    start_branch()
    commit(GOOD)
    assert outcome(cli, "gh pr create --fill")[0] == "silent"
    assert outcome(cli, "glab mr create -f")[0] == "silent"
    assert outcome(cli, f"gh pr create --fill -b {B}")[0] == "denied"
    commit("")
    assert outcome(cli, "git push && gh pr create -f")[0] == "denied"
    assert outcome(cli, "gh pr create --fill-first")[0] == "silent"
    assert outcome(cli, "gh pr create --fill-verbose -B main")[0] == "silent"
    assert outcome(cli, "glab mr create -f")[0] == "unchecked"
    assert outcome(cli, "git commit --amend && gh pr create -f")[0] == "unchecked"
    assert outcome(cli, "gh pr create -f -B absent")[0] == "unchecked"
    git("update-ref", "refs/remotes/origin/develop", "HEAD~")
    assert outcome(cli, "gh pr create -f")[0] == "unchecked"


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"\xff", b"[" * 100_000, b'{"tool_name": "Bash", "tool_input": 1}'], ids=range(6))  # fmt: skip
def test_bad_input_exits_0(cli, data):
    run = cli("agent-hook", stdin=data)
    assert (run.status, run.out) == (0, "")
    assert run.err.startswith("desclint did not check")


@pytest.mark.parametrize("stray", [["--agent", "x"], ["--", "-h"]])
def test_stray_arguments_change_nothing(stray):
    event = json.dumps(claude(f"gh pr create -b {B}"))
    process = shell(BIN / "desclint", "agent-hook", *stray, input=event)
    assert (process.returncode, '"deny"' in process.stdout) == (0, True)


def test_help():
    assert "pre-tool-use" in shell(BIN / "desclint", "agent-hook", "--help", check=True).stdout


@pytest.mark.parametrize("redirect", ["<&-", ">&-", "<&- 2>&-", ">/dev/full"])
def test_unusable_streams_exit_0(redirect):
    event = json.dumps(claude(f"gh pr create -b {B}"))
    assert shell("sh", "-c", f"{BIN}/desclint agent-hook {redirect}", input=event).returncode == 0


def imported_for(event):
    command = [sys.executable, "-X", "importtime", BIN / "desclint", "agent-hook"]
    log = subprocess.run(command, input=json.dumps(event), capture_output=True, text=True).stderr
    return {line.split("|")[-1].strip() for line in log.splitlines()}


def test_only_a_forges_command_loads_the_parsers():
    slow = {"argparse", "typing", "markdown_it", "tree_sitter"}
    assert not slow & imported_for(claude("git push && gh pr view"))
    assert "tree_sitter" in imported_for(claude("gh pr create -b x"))
    assert "tree_sitter" not in imported_for(claude(CREATE, "create_pull_request"))
    assert "tree-sitter" not in (ROOT / "action/requirements.txt").read_text()
