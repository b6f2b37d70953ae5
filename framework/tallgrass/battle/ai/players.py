"""The `Player` type, and `decide`, which collects the players' choices for a request."""

from collections.abc import Callable, Sequence

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.changing.disguises import as_seen_by
from tallgrass.battle.engine.choices import allied, is_legal
from tallgrass.battle.state.battle import NOTHING, SINGLES, BattleState, Choice, Made
from tallgrass.model.rng import Rng

Player = Callable[[Ruleset, BattleState, int, Rng, Made], Choice]
"""Chooses for one position, given what the rest of its side has chosen."""


def fooled_by_disguises(player: Player) -> Player:
    """The player, shown each disguised foe as the teammate that it passes for."""

    def choose(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
        if (seen := as_seen_by(state, position & 1)) is not state:
            choice = player(rules, seen, position, rng, made)
            # What may be chosen can depend on who the foe really is.
            if is_legal(rules, state, position, choice, made):
                return choice
        return player(rules, state, position, rng, made)

    return choose


def decide(
    rules: Ruleset, state: BattleState, players: Sequence[Player], rng: Rng, made: Made = NOTHING
) -> list[Choice]:
    """A choice for each position of the request, by its party's player unless it is among those already `made`."""
    if state.request is SINGLES and not made:
        # Fast path for singles, which is nine requests in ten.
        return [players[0](rules, state, 0, rng, NOTHING), players[1](rules, state, 1, rng, NOTHING)]
    owners, so_far, choices = state.layout.owners, {**made}, []
    for position in state.request.positions:
        if position not in so_far:
            known = allied(so_far, position) if so_far and len(owners) > 2 else NOTHING
            so_far[position] = players[owners[position]](rules, state, position, rng, known)
        choices.append(so_far[position])
    return choices
