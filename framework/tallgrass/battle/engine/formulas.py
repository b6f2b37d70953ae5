"""The numbers that formulas read of a battle."""

from collections.abc import Callable

from tallgrass.battle.engine.changing.values import value_of, value_of_record
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id
from tallgrass.model.sources import Input
from tallgrass.state.formulas import creature_input

_FACTS: dict[str, Callable[[Turn, Fighter], int]] = {
    "hp": lambda turn, fighter: fighter.hp,
    "max_hp": lambda turn, fighter: fighter.max_hp,
    "own": lambda turn, fighter: turn.state.party(fighter).player,
    "wild": lambda turn, fighter: turn.state.party(fighter).wild,
}


def battle_reader(
    turn: Turn,
    user: Fighter,
    target: Fighter | None = None,
    *,
    creature: Fighter | None = None,
    move: Id | None = None,
    item: Id | None = None,
) -> Callable[[Input], int]:
    """Reads a formula's inputs. `creature` is by default the user, and `item` the one that it holds."""
    content, state = turn.rules.content, turn.state
    fighters = {"target": target or user, "creature": creature or user}

    def read(wanted: Input) -> int:
        fighter = fighters.get(wanted.subject, user)
        if wanted.subject == "move" or (wanted.subject == "item" and item):
            return wanted.number(value_of_record(content, move if wanted.subject == "move" else item, wanted.key))
        if wanted.source == "value":
            return wanted.number(value_of(content, state, fighter, wanted.key))
        if wanted.source == "fact" and wanted.key in _FACTS:
            return int(_FACTS[wanted.key](turn, fighter))
        return creature_input(content, state.setup.story, fighter.creature, wanted)

    return read
