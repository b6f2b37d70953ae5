"""Entry effects that a game's rules hold back until all who came in together have had their others."""

from tallgrass.battle.engine.changing import handover
from tallgrass.battle.engine.switching import is_decided
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.moments import ENTRY
from tallgrass.model.rules import Effects


def arrive_together(turn: Turn, fighters: list[Fighter], late: Effects) -> None:
    for is_late in (False, True):
        for fighter in fighters:
            if turn.state.delayed and not is_late:
                handover.welcome(turn, fighter)
            hooks = tuple(each for each in fighter.hooks[ENTRY] if late.names(each[1].origin, each[1].id) == is_late)
            if hooks and fighter.hp and fighter.position >= 0:
                turn.fire(ENTRY, hooks, fighter)
                if is_decided(turn):
                    return
