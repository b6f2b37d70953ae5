"""The `Player` type, and `decide`, which collects the players' choices for a request."""

from collections.abc import Callable, Mapping, Sequence

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import ally_choice
from tallgrass.battle.state.battle import SINGLES, BattleState, Choice
from tallgrass.model.rng import Rng

Player = Callable[[Ruleset, BattleState, int, Rng, Choice | None], Choice]
"""Chooses for one position, given what its ally has chosen."""


def decide(
    rules: Ruleset, state: BattleState, players: Sequence[Player], rng: Rng, made: Mapping[int, Choice] | None = None
) -> list[Choice]:
    """A choice for each position of the request, by its side's player unless it is among those already `made`."""
    positions = state.request.positions
    if made is None and state.request is SINGLES:
        # Fast path for singles, which is nine requests in ten.
        return [players[0](rules, state, 0, rng, None), players[1](rules, state, 1, rng, None)]
    choices: list[Choice] = []
    for position in positions:
        if made and position in made:
            choices.append(made[position])
        elif len(state.active) == 2:
            choices.append(players[position](rules, state, position, rng, None))
        else:
            ally = ally_choice(positions, choices, position) or (made.get(position ^ 2) if made else None)
            choices.append(players[position & 1](rules, state, position, rng, ally))
    return choices
