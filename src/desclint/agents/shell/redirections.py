"""Where a command's input comes from, and where its output goes."""

import re
from collections.abc import Sequence

from tree_sitter import Node

from desclint.agents.shell.values import Value, joined
from desclint.agents.shell.words import Expander


def _parts(redirect: Node, expander: Expander) -> tuple[str, Node]:
    """Return the operator, with its descriptor unless that is the usual one, and the target."""
    target = redirect.child_by_field_name("destination") or redirect.children[-1]
    operator = expander.script.between(redirect.start_byte, target.start_byte)
    return re.sub(r"^(0(?=<)|[1&](?=>))", "", operator.strip(" \t\\\n")), target


def input_of(redirects: Sequence[Node], expander: Expander, stdin: Value) -> Value:
    for redirect in redirects:
        operator, target = _parts(redirect, expander)
        if operator == "<<<":
            stdin = joined([expander.value(target), Value("\n")])
        elif operator == "<" and (name := expander.script.text(target)) in expander.script.heredocs:
            stdin = expander.heredoc(name)
        elif operator == "<":
            stdin = expander.state.read(expander.value(target))
    return stdin


def deliver(output: Value, redirects: Sequence[Node], expander: Expander) -> Value:
    """Write the output where it is redirected, and return what is left for the next in line."""
    for redirect in redirects:
        operator, target = _parts(redirect, expander)
        if operator in (">", ">|", ">>"):
            expander.state.write(expander.value(target), output, appends=operator == ">>")
            output = Value("")
        elif operator == ">&":
            output = Value("")
    return output
