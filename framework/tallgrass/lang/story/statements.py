"""Compiles a script's lines and blocks to flat instructions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lark import Token, Tree

from tallgrass.lang.story.arguments import find_command, read_arguments, with_other_forms
from tallgrass.lang.story.expressions import Expressions
from tallgrass.lang.story.files import Line, StoryFile
from tallgrass.lang.story.flow import FLOW_COMMANDS, READERS, YIELDING_COMMANDS, counter, read_selection
from tallgrass.lang.story.names import Names, Vocabulary
from tallgrass.lang.story.parsing import KEYWORDS, grouped, offset, parse_line, split_at
from tallgrass.lang.story.texts import read_text
from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.scripts import Expression, Instruction, Local, Script
from tallgrass.model.values import BASIC_TYPES, NUMBER, ValueType

BLOCKS = {
    "for": "for creature in party:", "repeat": "repeat 3:", "while": "while visits < 3:", "random": "random:",
    "together": "together:",
}  # fmt: skip
_NO_QUESTION = {"speaker": "", "text": ""}
_Jump = dict[str, Any]
"""The arguments of an instruction whose `target` is filled in later."""


def read_signature(header: Line, names: Names) -> dict[str, ValueType]:
    """The parameters in `script NAME(count, prize as items):`. Raises `TextError`."""
    _, *words = (each for each in parse_line(header.text).children if isinstance(each, Token))
    hint = "Write it like: script reward(count, prize as items):"
    if words and (words[0].type, words[-1].type) != ("LPAR", "RPAR"):
        raise TextError(
            f"'{words[0]}' cannot stand here", offset(words[0]), f"Expected ':'. With parameters: {hint[15:]}"
        )
    vocabulary, rest = Vocabulary(names), words[1:-1]
    while rest:
        length = next((place for place, word in enumerate(rest) if word == ","), len(rest))
        name, *typing = rest[: length or 1]
        if name.lower() in vocabulary.locals:
            raise TextError(f"'{name}' is written twice", offset(name))
        if typing and (len(typing) != 2 or typing[0].lower() != "as"):
            raise TextError(f"'{typing[0]}' cannot stand here", offset(typing[0]), hint)
        vocabulary.define(name, offset(name), _named_type(typing[1], names) if typing else NUMBER)
        del rest[: length + 1]
    return vocabulary.locals


def _named_type(word: Token, names: Names) -> ValueType:
    """A basic type, a kind of record, or the type of a value or a reading, such as one with options."""
    known = [*BASIC_TYPES, *(name for name, kind in names.registry.kinds.items() if not kind.single)]
    if word.lower() in known:
        return ValueType(word.lower())
    if word.type == "NAME" and Vocabulary(names).knows(word):
        return Vocabulary(names).resolve(word, offset(word)).type
    raise TextError(f"a parameter cannot hold '{word}'", offset(word), suggest(word, known))


def compile_scripts(story: StoryFile, names: Names) -> dict[str, Script]:
    """Reports what is wrong through `story`, and compiles the rest."""
    return {name: _Compiler(story, names).script(line) for name, line in story.headers}


class _Compiler:
    def __init__(self, story: StoryFile, names: Names) -> None:
        self._story, self._vocabulary = story, Vocabulary(names)
        self._commands = YIELDING_COMMANDS | dict(names.commands) | FLOW_COMMANDS
        self._code: list[Instruction] = []
        self._breaks: list[list[_Jump]] = []
        """The jumps out of each open loop."""

    def script(self, header: Line) -> Script:
        try:
            self._vocabulary.locals = read_signature(header, self._vocabulary.names)
        except TextError as error:
            self._story.fault(header, error)
        parameters = tuple((name, each.source or each.holds) for name, each in self._vocabulary.locals.items())
        self._block(header)
        text = "\n".join(each.text for each in header.block())
        return Script(tuple(self._code), text, parameters, self._story.place(header, header.start))

    def _read(self, line: Line) -> Tree[Token] | None:
        try:
            return parse_line(line.text)
        except TextError as error:
            self._story.fault(line, error)
            return None

    def _emit(self, op: str, line: Line, /, **args: Any) -> _Jump:
        self._code.append(Instruction(op, args, self._story.place(line, line.start)))
        return args

    def _land(self, jumps: list[_Jump]) -> None:
        while jumps:
            jumps.pop()["target"] = len(self._code)

    def _block(self, parent: Line) -> None:
        if not parent.children:
            error = TextError("nothing is indented under this line", parent.start, "Add a line, such as 'end'.")
            self._story.fault(parent, error)
        exits: list[_Jump] = []
        previous = ""
        for line in parent.children:
            tree = self._read(line)
            if not tree or tree.data not in ("elif", "else"):
                self._land(exits)
            try:
                previous = self._statement(line, tree, previous, exits) if tree else "broken"
            except TextError as error:
                if re.match(r'[^"“]*\s#\S', line.text):
                    error.hint = f"Outside double quotes, # starts a comment. {error.hint}".strip()
                self._story.fault(line, error)
                previous = "broken"
            if previous == "broken":
                self._salvage(line)
        self._land(exits)

    def _salvage(self, line: Line) -> None:
        """Checks the block under a bad line, so that its mistakes are reported too."""
        first = line.children[0].text.lstrip()[0] if line.children else ""
        self._breaks.append([])
        if first and first in '"“':
            self._choice(line, {})
        elif first.isdigit():
            self._random(line)
        elif first:
            self._block(line)
        self._breaks.pop()

    def _statement(self, line: Line, tree: Tree[Token], previous: str, exits: list[_Jump]) -> str:
        """Returns the line's command or shape."""
        children: list[Any] = tree.children
        self._vocabulary.amounts = {}
        expressions = Expressions(self._vocabulary, line.text)
        if previous in ("then", "end", "break"):
            hint = "'then' hands over and never returns; 'call' does." if previous == "then" else ""
            place = self._story.place(line, line.start)
            self._story.report(Problem("unreachable", place, f"nothing runs after '{previous}'", hint, "warning"))
        if tree.data in ("elif", "else") and previous not in ("if", "elif", "broken"):
            raise TextError(
                f"this '{tree.data}' has no 'if' before it", line.start, "Indent it exactly as far as its 'if'."
            )
        match tree.data:
            case "command":
                return self._command(line, grouped(line.text, children), previous, expressions)
            case "block":
                self._loop_or_random(line, grouped(line.text, children), expressions)
            case "if" | "elif":
                skip = self._emit("unless", line, condition=expressions.condition(children[0]))
                self._block(line)
                exits.append(self._emit("jump", line))
                skip["target"] = len(self._code)
            case "else":
                self._block(line)
            case "choose":
                self._choice(line, self._question(previous))
            case "option":
                raise TextError("an option belongs under 'choose:'", line.start, 'To show text, write: say "…"')
            case _:
                raise TextError("a script cannot start inside another", line.start, "Write 'script' at the left edge.")
        return str(tree.data)

    def _question(self, previous: str) -> Mapping[str, Any]:
        """The line just before a choice is its question, and stays on screen."""
        return self._code.pop().args if previous == "say" else _NO_QUESTION

    def _command(self, line: Line, words: list[Token], previous: str, expressions: Expressions) -> str:
        if line.children and words[0].lower() in BLOCKS and words[0].lower() not in self._commands:
            raise TextError("the line ends too soon", words[-1].end_pos or 0, "Expected ':'.")
        command = find_command(words, self._commands)
        built_in = command is (FLOW_COMMANDS.get(command.words) or YIELDING_COMMANDS.get(command.words))
        if built_in and command.words in READERS:
            op, arguments = READERS[command.words](command, words, expressions)
        else:
            op, rest = command.words, words[len(command.words.split()) :]
            try:
                arguments = read_arguments(command, rest, words[-1], expressions)
            except TextError as fault:
                raise with_other_forms(fault, command, rest[0] if rest else "", self._commands) from None
            if any(each.form == "mood" for each in command.parameters):
                arguments |= self._portrait(arguments["speaker"], arguments["mood"])
        if line.children:
            error = TextError(
                "this line is indented too far", line.children[0].start, "Only a line that ends in ':' opens a block."
            )
            self._story.fault(line.children[0], error)
        if built_in and op == "break":
            if not self._breaks:
                raise TextError("this 'break' is in no loop", line.start, "To leave the script, write 'end'.")
            self._breaks[-1].append(self._emit("jump", line))
        elif built_in:
            amount = arguments.pop("amount", None) if op in ("draw", "menu") else None
            self._emit(op, line, **arguments, **(self._question(previous) if op == "menu" else {}))
            if amount:
                self._emit("assign", line, **amount)
                self._vocabulary.amounts = {}
        else:
            self._code.append(Instruction(op, arguments, self._story.place(line, line.start), registered=True))
        return op

    def _portrait(self, speaker: str, mood: Token | None) -> dict[str, Any]:
        look = self._vocabulary.names.portrait(speaker, str(mood or ""), offset(mood) if mood else 0)
        return {"look": look, "mood": (mood or "").lower()}

    def _together(self, parent: Line) -> None:
        """The lines stay in their order, which is all that tools need to know. The world starts them at once."""
        first, allowed = len(self._code), [each.words for each in self._commands.values() if each.overlaps]
        self._block(parent)
        lines = {line.number: line for line in parent.children}
        for index, step in enumerate(self._code[first:], first):
            if step.registered and step.op in allowed:
                self._code[index] = replace(step, together=True)
            elif line := lines.pop(step.place.line, None):
                hint = f"It takes: {', '.join(allowed)}."
                self._story.fault(line, TextError("this line cannot be part of 'together'", line.start, hint))
        self._code.append(Instruction("wait", {"seconds": 0}, self._story.place(parent, parent.start), registered=True))

    def _loop_or_random(self, line: Line, words: list[Token], expressions: Expressions) -> None:
        if (first := words[0].lower()) not in BLOCKS:
            hint = (
                suggest(first, [*KEYWORDS, *BLOCKS]) if words[0].type == "NAME" else "A weight belongs under 'random:'."
            )
            raise TextError(f"no block starts with '{words[0]}'", line.start, hint)
        if bool(words[1:]) == (first in ("random", "together")):
            raise TextError(
                f"this is not how '{first}' is written", words[0].end_pos or 0, f"Write it like: {BLOCKS[first]}"
            )
        if first == "random":
            self._random(line)
        elif first == "together":
            self._together(line)
        elif first == "while":
            self._repeat(line, self._emit("unless", line, condition=expressions.condition(expressions.tree(words[1:]))))
        elif first == "repeat":
            times = words[1:-1] if words[2:] and words[-1].lower() == "times" else words[1:]
            self._count(line, None, 1, expressions.number(expressions.tree(times)))
        elif words[4:] and words[2].lower() == "in" and words[4].lower() == "to" and words[5:]:
            low, high = (expressions.number(expressions.tree(part)) for part in (words[3:4], words[5:]))
            self._count(line, self._vocabulary.define(words[1], offset(words[1]), NUMBER), low, high)
        else:
            self._each(line, read_selection(words, BLOCKS["for"], expressions, "where"))

    def _each(self, line: Line, selection: Mapping[str, Any]) -> None:
        members, amount = counter(str(line.number)), selection.get("amount")
        # The body may change the name that holds the table's record.
        record = Local(f"#{line.number} of", "")
        if amount:
            self._emit("assign", line, into=record, value=amount["value"]["of"])
        self._emit(
            "gather", line, list=selection["list"], into=members, each=selection["into"], where=selection["where"]
        )
        start, leave = len(self._code), self._emit("next", line, list=members, into=selection["into"])
        if amount:
            self._emit("assign", line, into=amount["into"], value=amount["value"].but(of=record))
        self._repeat(line, leave, start)

    def _count(self, line: Line, shown: Local | None, low: Expression, high: Expression) -> None:
        """A loop from `low` to `high`, which are worked out once. The body cannot change how often it runs."""
        at, last = counter(f"{line.number} at"), counter(f"{line.number} last")
        self._emit("assign", line, into=at, value=low)
        self._emit("assign", line, into=last, value=high)
        start, leave = (
            len(self._code),
            self._emit("unless", line, condition=node("compare", left=at, sign="<=", right=last)),
        )
        if shown:
            self._emit("assign", line, into=shown, value=at)
        self._emit("assign", line, into=at, value=node("binary", sign="+", left=at, right=1))
        self._repeat(line, leave, start)

    def _repeat(self, line: Line, leave: _Jump, start: int | None = None) -> None:
        """Compiles a loop's body, and a jump back to `start`: by default the last instruction so far."""
        start = len(self._code) - 1 if start is None else start
        self._breaks.append([leave])
        self._block(line)
        self._emit("jump", line, target=start)
        self._land(self._breaks.pop())

    def _choice(self, parent: Line, question: Mapping[str, Any]) -> None:
        options: list[tuple[str, int]] = []
        conditions: list[Node | None] = []
        choice, exits = self._emit("choose", parent, options=options, **question), []
        if not parent.children:
            raise TextError("this choice has no options", parent.start, 'Indent lines such as "Yes": under it.')
        for line in parent.children:
            if not (tree := self._read(line)):
                continue
            try:
                if tree.data != "option":
                    raise TextError("expected an option", line.start, 'Write it like: "Yes, please":')
                label: Any
                label, *test = tree.children
                options.append((read_text(label, self._vocabulary), len(self._code)))
                conditions += [
                    Expressions(self._vocabulary, line.text).condition(each) for each in test if isinstance(each, Tree)
                ] or [None]
            except TextError as error:
                self._story.fault(line, error)
            if line.children:
                self._block(line)
            exits.append(self._emit("jump", line))
        if any(conditions):
            choice["conditions"] = conditions
            exits.append(choice)
        self._land(exits)

    def _random(self, parent: Line) -> None:
        branches: list[tuple[Expression, Node | None, int]] = []
        exits = [self._emit("random", parent, branches=branches)]
        if not parent.children:
            raise TextError("this has no branches", parent.start, "Indent weights such as 3: under it.")
        for line in parent.children:
            if not (tree := self._read(line)):
                continue
            try:
                branches.append((*self._branch(line, tree), len(self._code)))
            except TextError as error:
                self._story.fault(line, error)
            if line.children:
                self._block(line)
            exits.append(self._emit("jump", line))
        self._land(exits)

    def _branch(self, line: Line, tree: Tree[Token]) -> tuple[Expression, Node | None]:
        children: list[Any] = tree.children
        if tree.data != "block":
            raise TextError("expected a weight", line.start, "Write it like '3:' or '1 if night:'.")
        expressions, (weight, clauses) = (
            Expressions(self._vocabulary, line.text),
            split_at(grouped(line.text, children), "if"),
        )
        condition = expressions.condition(expressions.tree(clauses["if"])) if clauses else None
        return expressions.number(expressions.tree(weight)), condition
