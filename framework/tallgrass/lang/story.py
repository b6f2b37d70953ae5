"""Compiles `.story` files to flat instructions."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from lark import Token, Tree

from tallgrass.lang.story_conditions import read_condition
from tallgrass.lang.story_lines import Names, parse_line, read_command, read_text
from tallgrass.model.problems import Place, Problem, TextError
from tallgrass.model.scripts import Command, Instruction, Parameter, Script

MAX_DEPTH = 30
_AMOUNT = Parameter("amount", "number", optional=True, default=1)
FLOW_COMMANDS = {
    command.words: command
    for command in (
        Command(
            "set", (Parameter("flag", "flag"), Parameter("value", "whole", optional=True, default=1)), "set met_rival"
        ),
        Command("add", (Parameter("flag", "flag"), _AMOUNT), "add visits 1"),
        Command("subtract", (Parameter("flag", "flag"), _AMOUNT), "subtract visits 1"),
        Command("clear", (Parameter("flag", "flag"),), "clear met_rival"),
        Command("then", (Parameter("script", "id", "scripts"),), "then next_scene"),
        Command("call", (Parameter("script", "id", "scripts"),), "call shared_part"),
        Command("end", (), "end"),
    )
}
"""The commands that the script machine carries out itself."""
_HEADER = re.compile(r"script\s+([^\W\d]\w*)", re.IGNORECASE)
_SETTING = re.compile(r"^[ \t]+(?:set|add|subtract|clear)[ \t]+([\w.]+)", re.IGNORECASE | re.MULTILINE)


@dataclass
class _Line:
    number: int
    text: str
    indent: int
    children: list["_Line"] = field(default_factory=list)

    def block(self) -> Iterator["_Line"]:
        yield self
        for child in self.children:
            yield from child.block()


class StoryFile:
    """Scripts are listed first and compiled later, because they may name scripts of other files."""

    def __init__(self, file: str, text: str, report: Callable[[Problem], None]) -> None:
        self._file = file
        self._report = report
        self.set_flags = set(_SETTING.findall(text))
        """The flags that the file's scripts change, as spelt there."""
        self._headers: list[tuple[str, _Line]] = []
        for line in self._outline(text):
            if header := _HEADER.match(line.text.lstrip()):
                self._headers.append((header[1], line))
            else:
                self._fault(
                    line,
                    TextError(
                        "this line is outside any script",
                        self._start(line),
                        "Start with 'script NAME:', and indent what follows.",
                    ),
                )

    def names(self) -> list[tuple[str, Place]]:
        return [(name, self._place(line, line.text.index(name, 6))) for name, line in self._headers]

    def written(self, commands: Mapping[str, Command]) -> Iterator[str]:
        """The words that may name a flag which the file changes, by its own commands or by a plugin's."""
        writing = {
            words.split()[0] for words, each in commands.items() if any(one.form == "flag" for one in each.parameters)
        }
        for line in (line for _, header in self._headers for line in header.block()):
            first, *rest = re.findall(r"[\w.:]+", re.split('["“#]', line.text)[0]) or [""]
            yield from (
                rest[:1] if first.lower() in ("set", "add", "subtract", "clear") else rest * (first.lower() in writing)
            )

    def compile(self, commands: Mapping[str, Command], names: Names) -> dict[str, Script]:
        self._commands = {**commands, **FLOW_COMMANDS}
        self._names = names
        scripts = {}
        for name, line in self._headers:
            self._code: list[Instruction] = []
            self._read(line)
            self._block(line)
            scripts[name] = Script(tuple(self._code), "\n".join(each.text for each in line.block()))
        return scripts

    def _outline(self, text: str) -> list[_Line]:
        root = _Line(0, "", -1)
        open_lines = [root]
        for number, raw in enumerate(text.split("\n"), 1):
            if not raw.strip() or raw.lstrip().startswith("#"):
                continue
            spaced = raw.expandtabs(4)
            line = _Line(number, raw.rstrip(), len(spaced) - len(spaced.lstrip()))
            while open_lines[-1].indent >= line.indent:
                open_lines.pop()
            if len(open_lines) > MAX_DEPTH:
                self._fault(line, TextError(f"blocks may nest {MAX_DEPTH} deep at most", self._start(line)))
                break
            siblings = open_lines[-1].children
            if siblings and siblings[0].indent != line.indent and siblings[-1].indent != line.indent:
                hint = f"Indent it as far as line {siblings[0].number}, or as an outer block. A tab counts to 4."
                self._fault(line, TextError("this line's indentation matches no block", self._start(line), hint))
            siblings.append(line)
            open_lines.append(line)
        return root.children

    def _start(self, line: _Line) -> int:
        return len(line.text) - len(line.text.lstrip())

    def _place(self, line: _Line, at: int) -> Place:
        return Place(self._file, line.number, at + 1)

    def _fault(self, line: _Line, error: TextError) -> None:
        self._report(Problem(error.code or "bad-script", self._place(line, error.offset), error.message, error.hint))

    def _read(self, line: _Line) -> Tree[Token] | None:
        try:
            return parse_line(line.text)
        except TextError as error:
            self._fault(line, error)
            return None

    def _emit(self, op: str, line: _Line, **args: Any) -> dict[str, Any]:
        """Returns the arguments, so that a jump's target can be filled in later."""
        self._code.append(Instruction(op, args, self._place(line, self._start(line))))
        return args

    def _block(self, parent: _Line) -> None:
        if not parent.children:
            self._fault(
                parent,
                TextError("nothing is indented under this line", self._start(parent), "Add a line, such as 'end'."),
            )
        exits: list[dict[str, Any]] = []
        previous = ""
        for line in parent.children:
            tree = self._read(line)
            shape = str(tree.data) if tree else "broken"
            if shape not in ("elif", "else"):
                self._land(exits)
            try:
                if tree:
                    self._statement(line, tree, previous, exits)
                else:
                    self._salvage(line)
            except TextError as error:
                if re.match(r'[^"“]*\s#\S', line.text):
                    error.hint = f"Outside double quotes, # starts a comment. {error.hint}".strip()
                self._fault(line, error)
                shape = "broken"
                self._salvage(line)
            previous = shape if shape != "command" else self._code[-1].op
        self._land(exits)

    def _salvage(self, line: _Line) -> None:
        """Checks the block under a bad line, so that its mistakes are reported too."""
        if line.children and line.children[0].text.lstrip()[0] in '"“':
            self._choice(line, {})
        elif line.children:
            self._block(line)

    def _land(self, jumps: list[dict[str, Any]]) -> None:
        while jumps:
            jumps.pop()["target"] = len(self._code)

    def _statement(self, line: _Line, tree: Tree[Token], previous: str, exits: list[dict[str, Any]]) -> None:
        start = self._start(line)
        children: list[Any] = tree.children
        if previous in ("then", "end"):
            hint = "'then' hands over and never returns; 'call' does." if previous == "then" else ""
            self._report(
                Problem("unreachable", self._place(line, start), f"nothing runs after '{previous}'", hint, "warning")
            )
        if tree.data in ("elif", "else") and previous not in ("if", "elif", "broken"):
            raise TextError(f"this '{tree.data}' has no 'if' before it", start, "Indent it exactly as far as its 'if'.")
        match tree.data:
            case "command":
                words, arguments = read_command(children, self._commands, self._names)
                if line.children:
                    self._fault(
                        line.children[0],
                        TextError(
                            "this line is indented too far",
                            self._start(line.children[0]),
                            "Only a line that ends in ':' opens a block.",
                        ),
                    )
                self._emit(words, line, **arguments)
            case "if" | "elif":
                skip = self._emit("unless", line, condition=read_condition(children[0], self._names))
                self._block(line)
                exits.append(self._emit("jump", line))
                skip["target"] = len(self._code)
            case "else":
                self._block(line)
            case "choose":
                # The line just before a choice is its question, and stays on screen.
                self._choice(line, self._code.pop().args if previous == "say" else {"speaker": "", "text": ""})
            case "option":
                raise TextError("an option belongs under 'choose:'", start, 'To show text, write: say "…"')
            case _:
                raise TextError("a script cannot start inside another", start, "Write 'script' at the left edge.")

    def _choice(self, parent: _Line, question: Mapping[str, Any]) -> None:
        options: list[tuple[str, int]] = []
        exits = []
        self._emit("choose", parent, options=options, **question)
        if not parent.children:
            raise TextError("this choice has no options", self._start(parent), 'Indent lines such as "Yes": under it.')
        for line in parent.children:
            if not (tree := self._read(line)):
                continue
            try:
                if tree.data != "option":
                    raise TextError("expected an option", self._start(line), 'Write it like: "Yes, please":')
                label: Any = tree.children[0]
                options.append((read_text(label, self._names), len(self._code)))
            except TextError as error:
                self._fault(line, error)
            if line.children:
                self._block(line)
            exits.append(self._emit("jump", line))
        self._land(exits)
