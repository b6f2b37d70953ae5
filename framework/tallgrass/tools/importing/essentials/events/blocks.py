"""A page's flat list of commands as a tree."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from tallgrass.tools.importing.essentials.rpg_maker.data import Command

MAX_DEPTH = 24
"""Leaves room within the story language's own limit for the blocks that conversion adds."""


class Code(IntEnum):
    TEXT, CHOICES, NUMBER, TEXT_OPTIONS, BUTTON, WAIT, COMMENT = 101, 102, 103, 104, 105, 106, 108
    IF, LOOP, BREAK, EXIT, ERASE, COMMON_EVENT, LABEL, JUMP = 111, 112, 113, 115, 116, 117, 118, 119
    SWITCHES, VARIABLES, SELF_SWITCH, MONEY = 121, 122, 123, 125
    TRANSFER, PLACE, SCROLL, ANIMATION, TRANSPARENCY, ROUTE, AWAIT_ROUTES = 201, 202, 203, 207, 208, 209, 210
    FREEZE, TRANSITION, TONE, FLASH, SHAKE = 221, 222, 223, 224, 225
    SHOW_PICTURE, MOVE_PICTURE, ERASE_PICTURE, WEATHER = 231, 232, 235, 236
    MUSIC, FADE_MUSIC, REMEMBER_MUSIC, RESTORE_MUSIC, JINGLE, SOUND = 241, 242, 247, 248, 249, 250
    HEAL, SAVE, GAME_OVER, TITLE, RUBY = 314, 352, 353, 354, 355


_OPTION, _CANCEL, _ELSE = 402, 403, 411
_CONTINUATIONS = {401: Code.TEXT, 408: Code.COMMENT, 655: Code.RUBY, Code.RUBY: Code.RUBY}
_MARKERS = (0, 404, 412, 413, 509)


@dataclass(eq=False)
class Step:
    """One command, with its further lines and its branches."""

    code: int
    parameters: list[Any] = field(default_factory=list)
    branches: list[list["Step"]] = field(default_factory=list)
    """Of a condition: then and else. Of a loop: its body. Of choices: one for each of `options`."""
    options: list[str | None] = field(default_factory=list)
    """None stands for backing out."""

    @property
    def text(self) -> str:
        return str(self.parameters[0]) if self.parameters else ""

    @property
    def ruby(self) -> str:
        if self.code == Code.IF and self.parameters[:1] == [12]:
            return str(self.parameters[-1])
        return self.text if self.code == Code.RUBY else ""


class TooDeep(Exception):
    pass


def steps_of(commands: Sequence[Command]) -> list[Step]:
    """Raises `TooDeep`."""
    open_blocks: list[list[Step]] = [[]]
    for command in (each for each in commands if each.code not in _MARKERS):
        del open_blocks[max(command.indent, 0) + 1 :]
        block, step = open_blocks[-1], Step(command.code, list(command.parameters))
        last = block[-1] if block else Step(0)
        if _CONTINUATIONS.get(step.code) == last.code:
            joiner = "\n" if last.code != Code.TEXT else " " * (step.text != "" and not last.text.endswith(" "))
            last.parameters = [last.text + joiner + step.text]
        elif step.code == _ELSE and last.code == Code.IF:
            open_blocks.append(last.branches[1])
        elif step.code in (_OPTION, _CANCEL) and last.code == Code.CHOICES:
            last.options.append("".join(map(str, step.parameters[1:])) if step.code == _OPTION else None)
            last.branches.append([])
            open_blocks.append(last.branches[-1])
        elif not step.code == last.code == Code.CHOICES:  # Essentials makes one menu of choices that adjoin.
            block.append(step)
            if step.code in (Code.IF, Code.LOOP):
                step.branches = [[], []] if step.code == Code.IF else [[]]
                open_blocks.append(step.branches[0])
        if len(open_blocks) > MAX_DEPTH:
            raise TooDeep
    return open_blocks[0]


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for branch in step.branches:
            yield from walk(branch)


def acting(steps: Iterable[Step]) -> list[Step]:
    return [each for each in steps if each.code != Code.COMMENT]


def without_labelled_loops(steps: list[Step], exit_label: str = "") -> list[Step]:
    """Turns each loop that has a label in it into jumps, as a script cannot be entered in the middle of a loop."""
    result = []
    for step in steps:
        if step.code == Code.BREAK and exit_label:
            result.append(Step(Code.JUMP, [exit_label]))
        elif step.code == Code.LOOP and any(each.code == Code.LABEL for each in walk(step.branches[0])):
            top, after = (f"{word}\n{id(step)}" for word in ("loop", "after loop"))
            body = without_labelled_loops(step.branches[0], after)
            result += [Step(Code.LABEL, [top]), *body, Step(Code.JUMP, [top]), Step(Code.LABEL, [after])]
        else:
            inner = "" if step.code == Code.LOOP else exit_label
            step.branches = [without_labelled_loops(each, inner) for each in step.branches]
            result.append(step)
    return result


def continuations(steps: list[Step], afterwards: Sequence[Step] = ()) -> Iterator[tuple[Step, list[Step]]]:
    """Each label, with all that runs from there on."""
    for index, step in enumerate(steps):
        if step.code == Code.LABEL:
            yield step, [*steps[index + 1 :], *afterwards]
        for branch in step.branches:
            if any(each.code == Code.LABEL for each in walk(branch)):
                yield from continuations(branch, [*steps[index + 1 :], *afterwards])
