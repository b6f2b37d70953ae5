"""Writes a page as scripts: conditions, choices, loops, labels and common events."""

import re
from collections.abc import Sequence

from tallgrass.tools.importing.draft import DraftScript
from tallgrass.tools.importing.essentials.events import expressions, pictures, ruby, texts
from tallgrass.tools.importing.essentials.events.blocks import Code, Step, acting, continuations, walk
from tallgrass.tools.importing.essentials.events.calls import described, forget_what_it_sets, perform
from tallgrass.tools.importing.essentials.events.commands import run_command
from tallgrass.tools.importing.essentials.events.guessing import safest_answer
from tallgrass.tools.importing.essentials.events.ruby import Unknown
from tallgrass.tools.importing.essentials.events.story import Story
from tallgrass.tools.importing.essentials.events.writer import (
    LOST,
    PLAYER,
    SELF,
    Expression,
    Writer,
    has_commands,
    negated,
)
from tallgrass.tools.importing.essentials.maps.names import map_id, slug
from tallgrass.tools.importing.essentials.rpg_maker.data import DIRECTIONS
from tallgrass.tools.importing.essentials.rpg_maker.files import COMMON_EVENTS
from tallgrass.tools.importing.notes import Loss, Source

COMMON_FILE = "story/common_events.story"
MAX_LABELS, MAX_CALLS = 200, 4
_NAMES = {each.value: each.name.lower().replace("_", " ") for each in Code}


def _condition(writer: Writer, step: Step) -> str:
    """Raises `Unknown`."""
    match step.parameters:
        case 0, int(index), int(is_off), *_:
            test = expressions.switch(writer, index)
        case 1, int(index), int(is_variable), int(other), int(sign), *_ if 0 <= sign < 6:
            right = expressions.variable(writer, other) if is_variable else other
            return expressions.compared(
                writer, expressions.variable(writer, index), expressions.COMPARISONS[sign], right
            )
        case 2, str(letter), int(is_off), *_:
            test = writer.test(writer.story.own_flag(writer.event_meant(SELF), letter))
        case 6, who, int(direction), *_ if who == PLAYER and direction in DIRECTIONS:
            return f"player.facing is {DIRECTIONS[direction]}"
        case 7, int(amount), int(is_most), *_:
            return f"money {'<=' if is_most else '>='} {expressions.number(amount)}"
        case 12, str(code), *_:
            with writer.apart() as lines:
                test = perform(writer, ruby.parse(code))
            writer.add(*lines)
            return test
        case _:
            raise Unknown("it tests a timer, a button or an event's facing")
    return negated(test) if is_off else test


class Flow:
    def __init__(self, writer: Writer, is_called: bool = False) -> None:
        """`then` never returns, so a script that `is_called` goes to its labels by `call`."""
        self.writer, self._is_called = writer, is_called
        targets = {each.text for each in walk(writer.steps) if each.code == Code.JUMP}
        self._labels: dict[str, tuple[Step, str, list[Step]]] = {}
        self._loops = 0
        self._known_at: dict[str, tuple[dict[int, Expression], dict[object, object], int | None]] = {}
        """By label, what was known at the first jump to it."""
        for label, rest in continuations(writer.steps):
            if label.text in targets and label.text not in self._labels and len(self._labels) < MAX_LABELS:
                name = f"{writer.name}_{slug(label.text.partition(chr(10))[0], 'label')}"
                name += f"_{len(self._labels)}" * any(name == each[1] for each in self._labels.values())
                is_first = [label] == acting(writer.steps)[:1]
                self._labels[label.text] = (label, writer.name if is_first else name, rest)

    def _go_to(self, label: str) -> None:
        writer, name = self.writer, self._labels[label][1]
        self._known_at.setdefault(label, (dict(writer.held), dict(writer.pending), writer.map))
        writer.add(*([f"call {name}", "end"] if self._is_called else [f"then {name}"]))

    def _branches(self, step: Step, rest: Sequence[Step]) -> list[list[str]]:
        """Each starts from what was known before. What any of them loses is lost afterwards."""
        writer, written, ends = self.writer, [], []
        held, pending, place = writer.held, writer.pending, writer.map
        for branch in step.branches:
            writer.held, writer.pending, writer.map = dict(held), dict(pending), place
            with writer.apart() as lines:
                if self.write(branch, rest):
                    ends.append((writer.held, writer.pending, writer.map))
            written.append(lines)
        ends = ends or [(held, pending, place)]
        writer.held = {index: value for each, _, _ in ends for index, value in each.items()}
        writer.held |= {index: LOST for each, _, _ in ends for index, value in each.items() if value == LOST}
        writer.pending = {key: value for _, each, _ in ends for key, value in each.items()}
        writer.map, writer.step = place if any(each[2] == place for each in ends) else None, step
        pictures.rejoin(writer, [each[1] for each in ends])
        return written

    def _if(self, step: Step, rest: Sequence[Step]) -> None:
        writer, is_guess = self.writer, False
        try:
            test = _condition(writer, step)
        except Unknown as error:
            is_guess, writer.guesses = True, writer.guesses + 1
            answer = safest_answer(writer, step, rest)
            detail = described(step.ruby, error) if step.ruby else str(error)
            if answer is None:
                writer.note(
                    Loss.DROPPED, "a condition is unknown and either way could harm, so the script ends", detail
                )
                writer.block("if 1", ["end"])
            else:
                writer.note(Loss.DROPPED, f"a condition is unknown, and counts as {str(answer).lower()}", detail)
            forget_what_it_sets(writer, step.ruby)
            test = str(bool(answer)).lower()
        place = writer.map
        if "map is " in test and f"map is {map_id(writer.story.job, place or 0)}" != test:
            writer.map = None
        yes, no = self._branches(step, rest)
        if "map is " in test:
            writer.map = place
            self._forget_map_after([step])
        if test in ("true", "false") and not is_guess:
            taken, other = (yes, no) if test == "true" else (no, yes)
            writer.add(*taken, *(each.strip() for each in other if each.lstrip().startswith("# IMPORT")))
            return
        if not has_commands(yes):
            test, yes, no = negated(test), no, yes
        if not has_commands(yes):
            writer.add(*no, *yes)
            return
        writer.block(f"if {({'true': '1', 'false': '0'}).get(test, test)}", yes)
        outer = [each for each in no if not each.startswith(" ")]
        if not has_commands(no):
            writer.add(*no)
        elif outer[0].startswith("if ") and all(each.startswith(("elif ", "else:")) for each in outer[1:]):
            writer.add(f"el{no[0]}", *no[1:])
        else:
            writer.block("else", no)

    def _choices(self, step: Step, rest: Sequence[Step]) -> None:
        writer = self.writer
        labels = [texts.label(writer, "Cancel" if each is None else each) for each in step.options]
        shown = [negated(writer.pending.pop(("hidden", index), "false")) for index in range(len(labels))]
        with writer.apart() as options:
            for label, test, lines in zip(labels, shown, self._branches(step, rest), strict=True):
                if test != "false":
                    writer.block(label if test == "true" else f"{label} if {test}", lines)
        if options:
            writer.block("choose", options)

    def _common_event(self, number: int) -> None:
        """One that has to do with the event that calls it is written again for that event."""
        writer, story = self.writer, self.writer.story
        if number not in story.common:
            raise Unknown(f"there is no common event {number}")
        name = common_name(story, number)
        if not acting(steps := story.common[number]):
            return
        if any(map(is_about_caller, story.with_called(steps))):
            if not writer.event:
                raise Unknown("that common event needs an event of a map")
            name = f"{map_id(story.job, writer.event.map)}_{writer.event.name}_{name}"
            if name not in story.draft.scripts:
                if writer.depth >= MAX_CALLS:
                    raise Unknown("common events call each other too deeply")
                # It may call itself.
                story.draft.scripts[name] = DraftScript(name, writer.file, writer.source, [])
                own = Writer(story, writer.source, name, writer.file, writer.event, steps, writer.map)
                own.depth = writer.depth + 1
                add_scripts(own, is_called=True)
        writer.add(f"call {name}")
        writer.held = {}
        self._forget_map_after(steps)

    def _forget_map_after(self, steps: list[Step]) -> None:
        if any(each.code == Code.TRANSFER for each in self.writer.story.with_called(steps)):
            self.writer.map = None

    def _step(self, step: Step, rest: Sequence[Step]) -> bool:
        """False if what follows cannot be reached. Raises `Unknown`."""
        writer = self.writer
        match step.code, *step.parameters:
            case Code.IF, *_:
                self._if(step, rest)
            case Code.CHOICES, *_:
                self._choices(step, rest)
            case Code.LOOP, *_:
                self._loops, guesses = self._loops + 1, writer.guesses
                self._forget_map_after(step.branches[0])
                (body,) = self._branches(step, rest)
                self._loops, start = self._loops - 1, len(writer.lines)
                if writer.guesses > guesses:
                    writer.approximate("a loop with an unknown condition in it runs once")
                writer.block(
                    "repeat 1" if writer.guesses > guesses else "while 1", body + ["break"] * (not has_commands(body))
                )
                return writer.guesses > guesses or any(each.strip() == "break" for each in writer.lines[start:])
            case Code.BREAK | Code.EXIT, *_:
                writer.add("break" if step.code == Code.BREAK and self._loops else "end")
                return False
            case Code.LABEL | Code.JUMP, *_:
                label, name, _ = self._labels.get(step.text, (None, "", []))
                if label and (step.code == Code.JUMP or (step is label and name != writer.name)):
                    self._go_to(step.text)
                    return False
            case Code.COMMON_EVENT, int(number):
                self._common_event(number)
            case _:
                run_command(writer, step)
        return True

    def write(self, steps: Sequence[Step], afterwards: Sequence[Step] = ()) -> bool:
        """False if their end cannot be reached."""
        writer, walks = self.writer, len(self.writer.lines)
        for index, step in enumerate(steps):
            writer.step = step
            try:
                if not self._step(step, [*steps[index + 1 :], *afterwards] if step.branches else ()):
                    return False
            except Unknown as error:
                name = _NAMES.get(step.code, f"code {step.code}")
                writer.note(Loss.DROPPED, "a command is not converted", described(name, error))
            if step.code != Code.ROUTE:
                walks = len(writer.lines)
            elif not any(each.code == Code.ROUTE for each in steps[index + 1 : index + 2]):
                self._at_once(walks, steps[index + 1 : index + 2])
        return True

    def _at_once(self, start: int, following: Sequence[Step]) -> None:
        """Routes that are ordered one after another are walked together."""
        writer = self.writer
        lines = [each for each in writer.lines[start:] if not each.startswith("#")]
        walkers = {found and found[1] for each in lines for found in [re.match(r"(?:walk|face) (\w+)", each)]}
        if len(walkers) > 1 and None not in walkers:
            writer.lines[start:] = [each for each in writer.lines[start:] if each.startswith("#")]
            writer.block("together", lines)
        elif len(walkers - {None}) > 1:
            writer.approximate("routes with waits or sounds in them are walked one after another")
        if any(each.code != Code.AWAIT_ROUTES for each in following) and any(each[:4] == "walk" for each in lines):
            writer.approximate("a script waits for a route that it would have gone on beside")

    def scripts(self) -> list[DraftScript]:
        """The page's own, and one for each label that is jumped to."""
        writer = self.writer
        made = {writer.name: self._script(writer.name, writer.steps)}
        while waiting := [each for each in self._known_at if self._labels[each][1] not in made]:
            _, name, steps = self._labels[waiting[0]]
            (writer.held, writer.pending, writer.map), writer.locals = self._known_at[waiting[0]], {}
            made[name] = self._script(name, steps)
        writer.step = None
        return list(made.values())

    def _script(self, name: str, steps: Sequence[Step]) -> DraftScript:
        with self.writer.apart() as lines:
            self.write(steps)
        return DraftScript(name, self.writer.file, self.writer.source, lines + ["end"] * (not has_commands(lines)))


def is_about_caller(step: Step) -> bool:
    is_own = step.code in (Code.SELF_SWITCH, Code.ERASE)
    is_own |= step.code in (Code.ROUTE, Code.PLACE, Code.ANIMATION) and step.parameters[:1] != [PLAYER]
    return is_own or (step.code == Code.IF and step.parameters[:1] == [2]) or "Switch" in step.ruby


def common_name(story: Story, number: int) -> str:
    return f"common_{number}_{slug(story.job.data.common_events[number].name, 'event')}"


def common_writer(story: Story, number: int) -> Writer:
    source = Source(COMMON_EVENTS, within=f"event {number}")
    return Writer(story, source, common_name(story, number), COMMON_FILE, None, story.common[number])


def add_scripts(writer: Writer, is_called: bool = False) -> str | None:
    """Returns the name of the first, unless there are no steps."""
    if not acting(writer.steps):
        return None
    writer.scripts = Flow(writer, is_called).scripts()
    writer.story.draft.scripts |= {each.name: each for each in writer.scripts}
    return writer.name


def may_run_unasked(writer: Writer) -> bool:
    """Whether its scripts can be run over and over: whatever takes time in them has a condition that is understood."""
    lines = [line for script in writer.scripts for line in script.lines]
    is_silent = all(re.match(r" |#|(set|clear|add|if|elif|else|end)\b", each) for each in lines)
    return is_silent and not writer.guesses
