"""Runs a battle's scripts, and turns what they do into steps of the reducer. It needs no map and no screen."""

from collections.abc import Generator, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from tallgrass.battle.ai import Player, decide
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.reducer import Dice, step
from tallgrass.battle.engine.scripting.orders import as_choices
from tallgrass.battle.engine.scripting.safe_points import last_out, watch_of
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.battle.state.cues import Order, Staging
from tallgrass.battle.state.events import Seat
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.story.context import ScriptContext
from tallgrass.story.machine import Machine, ScriptLoops
from tallgrass.world.battles.script_context import BattleContext, no_story, number_of
from tallgrass.world.battles.script_orders import choice_for, order_for, speech

MOST_COMMANDS = 100
"""How many commands one run of a script may give, lines of speech among them."""
Stepped = tuple[list[Choice], BattleState, list[events.Event]]
"""A step's choices, and the state and the events that they led to."""
_Work = Generator[list[Choice] | tuple[events.Said, tuple[str, ...]], Any, None]


class ScriptRunner:
    """Whoever steps the battle asks `next_step` first, and asks the commanders only once it is no longer `busy`."""

    def __init__(self, rules: Ruleset, context: ScriptContext, dice: Dice = Rng) -> None:
        self._rules, self._context, self.dice = rules, BattleContext.within(context), dice
        self.question: tuple[events.Said, tuple[str, ...]] | None = None
        """What a script is waiting for the player to `answer`, and the options."""
        self.orders: dict[int, Choice] = {}
        """What script commanders have chosen for the request, by position."""
        self._work: _Work | None = None
        self._answer: int | None = None
        self._done: BattleState | None = None
        """The state for which all scripts have run."""

    @classmethod
    def of(cls, rules: Ruleset, state: BattleState, context: ScriptContext | None = None) -> "ScriptRunner | None":
        """None if the battle has no scripts."""
        if not state.layout.has_scripts:
            return None
        return cls(rules, context or no_story(rules.content, state.setup.seed))

    def copy(self) -> "ScriptRunner":
        """One with flags of its own. No script may be under way."""
        context = replace(self._context, progress=deepcopy(self._context.progress), rng=deepcopy(self._context.rng))
        return ScriptRunner(self._rules, context, self.dice)

    def busy(self, state: BattleState) -> bool:
        return state is not self._done and not state.outcome

    def answer(self, option: int) -> None:
        self.question, self._answer = None, option

    def next_step(self, state: BattleState) -> list[Choice] | None:
        """The choices of the scripts' next step. None if they wait for an answer, or have nothing more to do."""
        if self.question or not self.busy(state):
            return None
        try:
            if self._work:
                wanted = self._work.send(state if self._answer is None else self._answer)
            else:
                self.orders, self._work = {}, self._run_all(state)
                wanted = next(self._work)
        except StopIteration:
            self._work, self._answer, self._done = None, None, state
            return None
        self._answer = None
        if isinstance(wanted, tuple):
            self.question = wanted
        return wanted if isinstance(wanted, list) else None

    def play_on(self, state: BattleState) -> Iterator[Stepped]:
        """Makes the scripts' steps with nobody watching, so that each question gets its first option."""
        while self.busy(state):
            if (choices := self.next_step(state)) is not None:
                state, happened = step(self._rules, state, choices, self.dice)
                yield choices, state, happened
            elif self.question:
                self.answer(0)

    def _run_all(self, state: BattleState) -> _Work:
        while state.request.kind == "cue":
            fired = watch_of(state).due[0]
            cue = state.layout.cues[fired.cue]
            state = yield from self._run(state, cue.script, (fired.who, fired.other), fired.turn, cue.source.id)
        for position in state.request.positions if state.layout.commanders else ():
            party, fighter = state.layout.owners[position], state.active[position]
            is_locked = fighter and fighter.lock and state.request.kind == "act"
            if (script := state.layout.commanders[party]) and not is_locked:
                cause = (fighter or last_out(state, party)).seat, None
                state = yield from self._run(state, script, cause, state.turn, "", position)

    def _run(
        self,
        state: BattleState,
        script: Id,
        cause: tuple[Seat, Seat | None],
        turn: int,
        source: Id,
        position: int | None = None,
    ) -> Generator[Any, Any, BattleState]:
        """Runs a cue's script, or with a `position` a commander's. Its orders wait for a question or its end."""
        rules, content = self._rules, self._rules.content
        context, machine = self._context, Machine(content.scripts, content.scripts[script])
        context.subject, context.cause, context.turn = number_of(cause[0]), cause, turn
        context.see(rules, state)
        orders: list[Order] = []
        try:
            for count, command in enumerate(iter(lambda: machine.advance(context), None)):
                if count >= MOST_COMMANDS:
                    raise ScriptLoops(command.place)
                if command.op == "choose" and not command.registered:
                    if orders:
                        state, orders = (yield as_choices(orders, False)), []
                    said = speech(context, command)
                    labels = tuple(context.words(each) or content.message("cancel") for each, _ in command["options"])
                    option = yield said, labels
                    machine.choose(command, option)
                    orders.append(replace(said, answer=labels[option]))
                elif order := order_for(context, command, source):
                    orders.append(order)
                    if not isinstance(order, Staging):
                        # The script reads the battle as its orders will leave it.
                        context.see(rules, step(rules, state, as_choices(orders, False), self.dice)[0])
                elif position is not None and (choice := choice_for(rules, context, command, position, self.orders)):
                    self.orders.setdefault(position, choice)
        except ScriptLoops as error:
            place = error.place._replace(file=PurePath(error.place.file).name)
            orders.append(events.Said(content.message("script_loops", place=place, player=context.progress.name)))
        if orders or position is None:
            state = yield as_choices(orders, position is None)
        return state


def play_to_end(rules: Ruleset, state: BattleState, players: Sequence[Player], rng: Rng) -> Iterator[Stepped]:
    """Each step of a battle that nobody watches, those of its scripts among them. `rng` is the players'."""
    scripts = ScriptRunner.of(rules, state)
    while not state.outcome:
        if scripts and scripts.busy(state):
            for stepped in scripts.play_on(state):
                state = stepped[1]
                yield stepped
        else:
            choices = decide(rules, state, players, rng, scripts.orders if scripts else {})
            state, happened = step(rules, state, choices)
            yield choices, state, happened
