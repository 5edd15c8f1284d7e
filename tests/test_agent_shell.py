"""desclint reads from a command the very text that bash would give to gh, or says it can't."""

import os
import shlex
from pathlib import Path

import pytest
from agent_calls import outcome
from helpers import BAD, GOOD, TEMPLATE, shell, tool, write
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from desclint.agents.commands import read_command
from desclint.agents.shell.walking import forge_commands

STUB = """#!/bin/sh
while [ $# -gt 0 ]; do
  case $1 in
    -b|--body) printf %s "$2" > "$SENT"; shift;;
    --body=*) printf %s "${1#*=}" > "$SENT";;
    -F|--body-file|-dF) cat "$2" > "$SENT"; shift;;
    -F=*|--body-file=*) cat "${1#*=}" > "$SENT";;
    -F*) cat "${1#-F}" > "$SENT";;
  esac
  shift
done
"""
AWKWARD = '  indented "quote" it\'s (a) `code` $HOME \\n \\\nEOFX é 🎉\n\ngh pr create -b x <<EOF\n'

# TEXT stands for a heredoc's lines. The files body.md and "sub/my body.md" hold them too.
HEREDOCS = [
    "gh pr create -t x --body \"$(cat <<'EOF'\nTEXTEOF\n)\"",
    'git status && gh pr new --body "$(cat <<\'EOF\'\nTEXTEOF\n)" \\\n  --title "a b" 2>&1 | tail -1',
    'gh pr create --title "$(cat <<\'A\'\nx\nA\n)" --body="$(cat <<"EOF"\nTEXTEOF\n)"',
    'url=$(gh pr create -b "$(cat <<\\EOF\nTEXTEOF\n)"); echo $url',
    "cat > new.md <<'EOF'\nTEXTEOF\ngh pr create -F new.md",
    "cat <<'EOF' > stale.md && gh pr create -F ./stale.md\nTEXTEOF",
    "cd sub && cat > x.md << 'EOF'\nTEXTEOF\ncd .. ; sort /dev/null; gh pr create -F sub/x.md; rm sub/x.md",
    "tee new.md >/dev/null <<'EOF'\nTEXTEOF\ngh pr create -b \"$(cat new.md)\"",
    "echo Start > new.md; cat >> new.md <<'EOF'\nTEXTEOF\ngh pr create -F new.md",
    'f=$(mktemp -p .)\ncat > "$f" <<\'EOF\'\nTEXTEOF\ngh pr create --body-file "$f"',
    'cat > "$SCRATCH/x.md" <<\'EOF\'\nTEXTEOF\ngh pr create -F "${SCRATCH}/x.md"',
    "gh pr create -F - <<'EOF'\nTEXTEOF",
    "gh pr create -F /dev/stdin <<'EOF' --title x\nTEXTEOF\n",
    "gh pr create -F - <<'EOF' 2>&1 | tail -1\nTEXTEOF",
    "gh pr create -F - <<'EOF'; echo done\nTEXTEOF",
    "cat <<'EOF' | gh pr create -F - 2>&1\nTEXTEOF",
    "gh pr create -F <(cat <<'EOF'\nTEXTEOF\n)",
    "BODY=$(cat <<'EOF'\nTEXTEOF\n)\ngh pr edit 12 --body \"$BODY\"",
    "read -r -d '' BODY <<'EOF'\nTEXTEOF\ngh pr create --body \"${BODY}\"",
    "if true; then\ngh pr create -F - <<'EOF'\nTEXTEOF\nfi",
    "gh pr create -F body.md",
    "gh pr create -Fbody.md",
    "gh pr create -F=body.md",
    "gh pr create -dF body.md",
    "gh pr create --body-file='sub/my body.md'",
    "gh pr create -b ignored -F body.md",
    "cd sub || exit 1; gh pr create -F my\\ body.md",
    '(cd sub) && gh pr create -F "$PWD/body.md"',
    'cd sub; cd "$(git rev-parse --show-toplevel)" && gh pr create -F body.md',
    "gh pr create -F - < body.md",
    "gh pr create 2>/dev/null -F bo\\\ndy.md",
    'gh pr create --body "$(cat body.md)"',
    'gh pr create --body "$(<body.md)"',
    'gh pr create --body "`cat body.md`"',
    'export B="$(cat body.md)"; gh pr create -F - <<< "$B"',
    "false || A=1 env B=2 timeout 9 gh pr create -F body.md # gh pr create -b x",
    "bash -c 'cd sub && gh pr create -F \"my body.md\"'",
    "{ cat body.md; echo; } > new.md; gh pr create -F new.md",
]
ESCAPES = [
    "gh pr create -b $'a\\n\\tb \\'c\\' \\u00e9 \\xc3\\xa9 \\101 é \\q'",
    'A=1; gh pr create -b "a \\" \\$x \\`b\\` \\n $ $A ${A}x \\\nc\n\n  d $(echo e) $(echo f)\n$(echo g) "',
    "gh pr create -b 'it'\\''s '\"so\"",
    "gh pr create -b ''",
    'A=x; A+=y; gh pr create -F - <<EOF\n\\`a\\` $A \\$A "q" \\n \\\nb $ c\nEOF',
    "gh pr create -F - <<-EOF\n\t# a\n\t\tb\n\tEOF",
    "printf '%s\\n' a 'b\\n' > new.md; printf '100%%\\n' >> new.md; gh pr create -F new.md",
    "echo -e 'a\\nb' c | gh pr create -F -",
    "echo $((1 << 2)); gh pr create -b a",
]


@pytest.fixture(autouse=True)
def project(repo, tmp_path, monkeypatch):
    write(".github/pull_request_template.md", TEMPLATE)
    write("stale.md", "An older text.")
    write(tmp_path / "bin/gh", STUB).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("SENT", str(tmp_path / "sent"))
    monkeypatch.setenv("SCRATCH", str(tmp_path))


def with_text(shape, text):
    write("body.md", text)
    write("sub/my body.md", text)
    return shape.replace("TEXT", text)


def assert_read_as_bash_does(script):
    [command] = forge_commands(script, Path.cwd())
    read = read_command(command).body
    shell(tool("bash"), "-c", script, env={"LC_ALL": "C.UTF-8"}, check=True)
    assert read == Path(os.environ["SENT"]).read_bytes().decode()


@pytest.mark.parametrize("shape", HEREDOCS + ESCAPES)
def test_the_text_is_the_one_that_bash_sends(shape):
    assert_read_as_bash_does(with_text(shape, AWKWARD))


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("ab \n\t'\"\\$`#<>|&;(){}*~-=é"))
def test_any_text_in_any_quoting(text):
    escaped = "".join(f"\\{letter}" if letter in '"\\$`' else letter for letter in text)
    # The space makes shlex quote a lone == too, which the grammar cannot parse bare.
    assert_read_as_bash_does(f"gh pr create -b {shlex.quote(f'{text} ')}")
    assert_read_as_bash_does(f'gh pr create -b "{escaped}"')
    assert_read_as_bash_does(f"gh pr create -F - <<'EOF'\n{text}\nEOF")


@pytest.mark.parametrize("shape", HEREDOCS)
def test_each_shape_gets_both_verdicts(cli, shape):
    assert outcome(cli, with_text(shape, GOOD))[0] == "silent"
    assert outcome(cli, with_text(shape, BAD))[0] == "denied"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ('gh pr create -b "$BODY"', "$BODY is not set"),
        ('gh pr create -b "${BODY:-x}"', "only running"),
        ('gh pr create -b "Made $(touch ran)"', '"touch ran"'),
        ("gh pr create -F - <<EOF\n`touch ran`\nEOF", "touch ran"),
        ("gh pr create -b x $FLAGS", "$FLAGS is not set"),
        ("B='a b'; gh pr create -b $B", "not quoted"),
        ("gh pr create -F absent.md", "there is no file"),
        ("gh pr create -F /dev/zero", "there is no file"),
        ("gh pr create -F -", "standard input"),
        ("gh pr create -F *.md", "only running"),
        ("./write.sh && gh pr create -F stale.md", "write.sh runs first"),
        ("./write.sh > stale.md; gh pr create -F stale.md", "only running"),
        ("git checkout other; gh pr create -F stale.md", "git runs first"),
        ("echo x > a.md; sed -i s/x/y/ a.md; gh pr create -F a.md", "sed runs first"),
        ("echo x > a.md; python - <<E\nopen('a.md')\nE\ngh pr create -F a.md", "python runs first"),
        ('B=x; if a; then B=y; fi; gh pr create -b "$B"', "which branch"),
        ('B=x; [ -f a ] && B=y; gh pr create -b "$B"', "which branch"),
        ('B=x; for B in a b; do gh pr create -b "$B"; done', "$B is not set"),
        ('B=x; source more.sh; gh pr create -b "$B"', "$B is not set"),
        ('B=x; f() { B=y; }; f; gh pr create -b "$B"', "$B is not set"),
        ('B=x gh pr create -b "$B"', "$B is not set"),
        ('cd "$WORK" && gh pr create -b x', "$WORK is not set"),
        ("cd absent; gh pr create -b x", "there is no folder"),
        ("gh pr create -b 'x", "parsed as bash"),
        ("gh pr create -F - <<EOF\nx", "no line closes"),
        ("gh pr create --body @'\nx\n'@", "PowerShell"),
    ],
)
def test_what_cannot_be_read_is_let_through_and_never_run(cli, script, cause):
    verdict, text = outcome(cli, script)
    assert verdict == "unchecked"
    assert cause in text
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    "script",
    [
        "gh issue create --body 'Run gh pr create -b x'",
        "git commit -F - <<'EOF'\ngh pr create -b x\nEOF",
        "echo gh pr create -b x",
        "# gh pr create -b x",
        "submit() { gh pr create -b x; }",
        "gh pr comment 1 --body create",
    ],
)
def test_a_mention_is_no_command(cli, script):
    assert outcome(cli, script)[0] == "silent"
