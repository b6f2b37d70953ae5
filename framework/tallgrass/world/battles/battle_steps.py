"""Feeds the reducer its choices, and publishes its events."""

from typing import cast

import esper

from tallgrass.battle.ai import Player, decide
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.reducer import forfeit, step
from tallgrass.battle.state.battle import Choice
from tallgrass.world.components import Battle


def _next_choices(rules: Ruleset, battle: Battle) -> list[Choice] | None:
    """None while a player has yet to choose or to answer."""
    if scripts := battle.scripts:
        scripts.dice = battle.dice
        if (choices := scripts.next_step(battle.state)) is not None or scripts.question:
            return choices
        battle.choices = scripts.orders | battle.choices
    if battle.asking:
        return None
    # No player at the screen is asked, since all their choices are made.
    return decide(rules, battle.state, cast(list[Player], battle.commanders), battle.ai_rng, battle.choices)


def step_battles(rules: Ruleset) -> None:
    for _, battle in esper.get_component(Battle):
        if battle.forfeited is not None and not battle.state.outcome:
            battle.advance(*forfeit(rules, battle.state, battle.forfeited))
        # Wait for the screen to play all events, so that the player chooses in the state that they see.
        if not (battle.state.outcome or battle.events) and (choices := _next_choices(rules, battle)) is not None:
            battle.advance(*step(rules, battle.state, choices, battle.dice))
            battle.choices = {}
            battle.history.append(choices)
