"""A battle with no map around it."""

from collections import deque
from collections.abc import Iterable

import esper

from tallgrass.battle.ai import Player
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.reducer import start
from tallgrass.battle.state.battle import BattleState
from tallgrass.battle.state.events import Event
from tallgrass.battle.state.setup import Setup
from tallgrass.model.rng import stream
from tallgrass.world.battles.battle_steps import step_battles
from tallgrass.world.battles.scripts import ScriptRunner
from tallgrass.world.components import Battle
from tallgrass.world.entities import Entities


def bare_battle(
    rules: Ruleset, state: BattleState, commanders: Iterable[Player | None], events: Iterable[Event] = ()
) -> Battle:
    backdrop, rng = rules.content.setup.theme.backdrop, stream(state.setup.seed, "foe")
    return Battle(state, list(commanders), rng, None, backdrop, "", None, 0, deque(events))


class Match:
    def __init__(self, rules: Ruleset, setup: Setup, commanders: Iterable[Player | None]) -> None:
        state, events = start(rules, setup)
        self.battle = bare_battle(rules, state, commanders, events)
        self.battle.scripts = ScriptRunner.of(rules, state)
        self._rules = rules
        self._entities = Entities()
        with self._entities:
            esper.create_entity(self.battle)

    def tick(self) -> None:
        with self._entities:
            step_battles(self._rules)
