"""Moves that strike a creature before it can switch out."""

from tallgrass.battle.engine.acting.moves import chosen_move, take_turn
from tallgrass.battle.engine.changing.history import PURSUIT
from tallgrass.battle.engine.order import put_in_order
from tallgrass.battle.engine.switching import settle
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import Choice, Fighter

LEAVING = "leaving"
"""In a fighter's marks: whether it is being struck on its way out."""


def pursue(turn: Turn, leaver: Fighter, waiting: list[tuple[float, Fighter, Choice]]) -> list[Fighter]:
    """Of the moves that are `waiting` to be made, makes those that pursue `leaver`. Returns who made them."""
    pursuers = [
        (0, fighter, choice)
        for _, fighter, choice in waiting
        if choice.kind == "move"
        and fighter.seat.side != leaver.seat.side
        and chosen_move(turn, fighter, False, choice.slot).pursues
    ]
    put_in_order(turn, pursuers)
    moved = []
    for _, fighter, choice in pursuers:
        if leaver.position >= 0 and fighter.position >= 0 and not turn.state.outcome:
            leaver.marks = {**leaver.marks, LEAVING: True}
            take_turn(turn, fighter, choice._replace(target=leaver.position), None)
            leaver.marks = {name: value for name, value in leaver.marks.items() if name != LEAVING}
            moved.append(fighter)
            if turn.fallen or turn.fleeing:
                settle(turn)
    return moved


def pursue_leavers(turn: Turn) -> bool:
    """Pursues those that are switching themselves out in the middle of a turn. True if any move was made."""
    state = turn.state
    for position in state.leaving:
        if (leaver := state.active[position]) and PURSUIT in leaver.notes and state.planned:
            waiting = [(0.0, fighter, choice) for at, choice, _ in state.planned if (fighter := state.active[at])]
            if moved := pursue(turn, leaver, waiting):
                state.planned = tuple(each for each in state.planned if state.active[each[0]] not in moved)
                return True
    return False
