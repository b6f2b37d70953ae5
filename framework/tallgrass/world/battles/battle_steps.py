"""Feeds the reducer its choices, and publishes its events."""

from typing import cast

import esper

from tallgrass.battle.ai import Player, decide
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.reducer import forfeit, step
from tallgrass.world.components import Battle


def step_battles(rules: Ruleset) -> None:
    for _, battle in esper.get_component(Battle):
        if battle.forfeited is not None and not battle.state.outcome:
            battle.state, events = forfeit(rules, battle.state, battle.forfeited)
            battle.events.extend(events)
        # Wait for the screen to play all events, so that the player chooses in the state that they see.
        if not (battle.state.outcome or battle.events or battle.asking):
            # No player at the screen is asked, since all their choices are made.
            players = cast(list[Player], battle.commanders)
            choices = decide(rules, battle.state, players, battle.ai_rng, battle.choices)
            battle.state, events = step(rules, battle.state, choices, battle.dice)
            battle.choices = {}
            battle.history.append(choices)
            battle.events.extend(events)
