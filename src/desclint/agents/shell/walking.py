"""Follows a script from start to end, to find what it would give to a forge's tool."""

import re
from collections.abc import Sequence
from pathlib import Path

from tree_sitter import Node

from desclint.agents.shell.programs import FORGE_TOOLS, Command, simulate
from desclint.agents.shell.quoting import not_run
from desclint.agents.shell.redirections import deliver, input_of
from desclint.agents.shell.state import State
from desclint.agents.shell.syntax import Script
from desclint.agents.shell.values import Value, joined, unknown
from desclint.agents.shell.words import Expander

_NOTHING = Value("")
_NO_INPUT = unknown("nothing in the command feeds its standard input")
_SUBSHELLS = ("subshell", "command_substitution", "process_substitution")
_SEQUENCES = ("program", "compound_statement", "negated_command", "variable_assignments")
_BRANCHES = ("elif_clause", "else_clause", "case_item")
_LOOPS = ("for_statement", "c_style_for_statement", "while_statement", "do_group")
_CONTROL = ("if_statement", "case_statement", *_LOOPS)
_WRAPPERS = ("command", "env", "exec", "nohup", "time", "timeout")


def forge_commands(text: str, folder: Path) -> list[Command]:
    """Return each run of gh, glab or tea, with the state that the script would be in by then."""
    walk = _Walk(Script(text), [])
    walk.run(walk.script.root, State(Value(str(folder))), _NO_INPUT)
    return walk.found


class _Walk:
    """Each method returns what its node would print, and changes the state as the node would."""

    def __init__(self, script: Script, found: list[Command]) -> None:
        self.script = script
        self.found = found
        self._functions: set[str] = set()

    def run(self, node: Node, state: State, stdin: Value, redirects: Sequence[Node] = ()) -> Value:
        children = [child for child in node.named_children if child.type != "comment"]
        if node.type == "redirected_statement":
            own = [child for child in children if child.type.endswith("_redirect")]
            if body := node.child_by_field_name("body"):
                return self.run(body, state, stdin, [*own, *redirects])
            return self._command(node, own, state, stdin)
        # The grammar hangs redirections on a whole list or pipeline, and bash on its last command.
        if node.type == "list":
            return self._list(node, children, state, stdin, redirects)
        if node.type == "pipeline":
            for child in children:
                own_state = state.copy()
                stdin = self.run(
                    child, own_state, stdin, redirects if child == children[-1] else ()
                )
                state.keep_files_of(own_state)
            return stdin
        if node.type == "command":
            return self._command(node, [*children, *redirects], state, stdin)
        expander = self._expander(state, stdin)
        output = self._compound(node, children, state, input_of(redirects, expander, stdin))
        return deliver(output, redirects, expander)

    def _compound(self, node: Node, children: list[Node], state: State, stdin: Value) -> Value:
        if node.type in (*_SEQUENCES, *_SUBSHELLS, "declaration_command"):
            own_state = state.copy() if node.type in _SUBSHELLS else state
            output = joined([self.run(child, own_state, stdin) for child in children])
            state.keep_files_of(own_state)
            return output
        if node.type == "variable_assignment":
            self._assign(node, state, stdin)
            return _NOTHING
        if node.type == "function_definition":
            self._functions.add(self.script.text(children[0]))
        elif node.type in (*_CONTROL, *_BRANCHES, "unset_command"):
            before, branch = state.copy(), state.copy()
            for child in children:
                if child.type == "variable_name":  # unset, or a loop's
                    branch.variables.pop(self.script.text(child), None)
                elif child.type in _BRANCHES:  # It starts from where its siblings did.
                    state.allow_for(branch)
                    branch = before.copy()
                self.run(child, branch, stdin)
            state.allow_for(branch)
        return not_run(self.script.text(node))

    def _list(
        self, node: Node, sides: list[Node], state: State, stdin: Value, redirects: Sequence[Node]
    ) -> Value:
        """Commands are taken to succeed, but for those whose purpose is to ask."""
        left, right = sides
        output = self.run(left, state, stdin)
        asks = re.match(r"(\[+|test|grep|!)\s", self.script.text(left))
        if not asks and any(child.type == "&&" for child in node.children):
            return joined([output, self.run(right, state, stdin, redirects)])
        branch = state.copy()
        self.run(right, branch, stdin, redirects)
        state.allow_for(branch)
        return not_run(self.script.text(node))

    def _assign(self, node: Node, state: State, stdin: Value) -> None:
        name, operator, *given = node.children
        value = self._expander(state, stdin).value(given[0]) if given else _NOTHING
        variable, is_element, _ = self.script.text(name).partition("[")
        if operator.type == "+=":
            value = joined([state.variable(variable), value])
        state.variables[variable] = not_run(self.script.text(node)) if is_element else value

    def _command(self, node: Node, parts: list[Node], state: State, stdin: Value) -> Value:
        expander = self._expander(state, stdin)
        redirects = [part for part in parts if part.type.endswith("_redirect")]
        strays = [
            word for one in redirects for word in one.children_by_field_name("destination")[1:]
        ]
        words = expander.words(sorted([*parts, *strays], key=lambda part: part.start_byte))
        stdin = input_of(redirects, expander, stdin)
        own_state = state.copy()
        for part in parts:
            if part.type == "variable_assignment":
                self._assign(part, own_state, stdin)
        words = _unwrapped(words, own_state)
        program = Path(words[0].text).name.removesuffix(".exe") if words else "true"
        command = Command("a program" if "\0" in program else program, words[1:], stdin, state)
        output = self._effects(command, own_state) or not_run(self.script.text(node), node.id)
        return deliver(state.budget.spend_on(output), redirects, expander)

    def _effects(self, command: Command, own_state: State) -> Value | None:
        program, arguments, stdin, state = command
        flags = arguments[0].text if len(arguments) > 1 else ""
        is_shell = program in ("bash", "sh", "zsh") and re.fullmatch("-[eilux]*c", flags)
        if program in self._functions:
            state.variables.clear()
            state.folder = unknown(f"the function {program} runs first, and may change the folder")
        elif program in FORGE_TOOLS:
            self.found.append(command._replace(state=own_state))
        elif is_shell and (inner := arguments[1].known):
            # Which variables are exported is not followed, but a named repository must be.
            own_state.variables = {k: v for k, v in own_state.variables.items() if "_REPO" in k}
            walk = _Walk(Script(inner), self.found)
            output = walk.run(walk.script.root, own_state, stdin)
            state.keep_files_of(own_state)
            return output
        return simulate(command)

    def _expander(self, state: State, stdin: Value) -> Expander:
        def output_of(node: Node) -> Value:
            inside = node.named_children
            if [child.type for child in inside] == ["file_redirect"]:  # $(<file)
                return input_of(inside, self._expander(state, stdin), _NOTHING)
            return self.run(node, state, stdin)

        return Expander(self.script, state, output_of)


def _unwrapped(words: list[Value], state: State) -> list[Value]:
    """Drop `env A=1`, `timeout 60` and the like from the start of a command."""
    while len(words) > 1 and words[0].text in _WRAPPERS:
        words = words[2:] if words[0].text == "timeout" else words[1:]
        while len(words) > 1 and words[0].text == "-u":
            words = words[2:]
        while words and (setting := re.fullmatch(r"(?s)(\w+)=(.*)", words[0].text)):
            state.variables[setting[1]] = words.pop(0).part(setting[2])
    return words
