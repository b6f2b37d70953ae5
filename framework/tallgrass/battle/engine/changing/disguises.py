"""A fighter that passes for a teammate. `marks["disguise"]` is that teammate's seat."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.fighters import SET_ASIDE, battle_form_key, bench
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import FALLBACK, BattleState, Choice, Fighter
from tallgrass.battle.state.bound import hooks_of
from tallgrass.battle.state.moments import PRESENCE


def take_place(turn: Turn, fighter: Fighter) -> None:
    """Starts what holds from the instant that a fighter is out: the effects that cover others, and its disguise."""
    changes.update_covers(turn)
    if turn.ask(PRESENCE, fighter, ("disguise", None)):
        team = turn.state.teams[fighter.seat.side]
        model = next((each for each in reversed(team) if each.hp and each.party == fighter.party), fighter)
        if model is not fighter:
            fighter.marks = {**fighter.marks, "disguise": model.seat, "false_form": battle_form_key(turn.rules, model)}
            turn.events.append(events.Disguised(fighter.seat, model.seat))


def _share(of: Fighter, most: int) -> int:
    return -(-of.hp * most // of.max_hp)


def _passing_for(fighter: Fighter, model: Fighter) -> Fighter:
    seen, hidden = fighter.copy(), (fighter.ability, fighter.item)
    seen.hp, seen.max_hp = _share(fighter, model.max_hp), model.max_hp
    seen.creature, seen.stats, seen.notes = model.creature, model.stats, model.notes
    seen.moves, seen.pp, seen.ability, seen.item = model.moves, model.pp, model.ability, model.item
    seen.types = model.own_types if fighter.types == fighter.own_types else fighter.types
    seen.own_types, seen.own_ability = model.own_types, model.own_ability
    seen.marks = {name: mark for name, mark in fighter.marks.items() if name not in ("disguise", SET_ASIDE)}
    seen.hooks = [
        (*(hook for hook in own if hook[1] not in hidden), *shown)
        for own, shown in zip(fighter.hooks, hooks_of(model.ability, model.item), strict=True)
    ]
    return seen


def as_seen_by(state: BattleState, side: int) -> BattleState:
    """The state as it seems to a side that disguises have fooled. For screens, forecasts and the AI's trials."""
    disguised = [each for each in state.foes(side) if "disguise" in each.marks]
    if not disguised:
        return state
    state = state.copy()
    team = state.teams[1 - side]
    for fighter in disguised:
        model = team[fighter.marks["disguise"].member]
        seen = state.active[fighter.position] = _passing_for(fighter, model)
        if model.hp and model.position < 0:
            # The two change places, so that the one in disguise seems to be on the bench.
            resting = team[fighter.seat.member] = fighter.copy()
            bench(resting)
            resting.hp, resting.status, seen.seat = _share(model, fighter.max_hp), model.status, model.seat
        team[seen.seat.member] = seen
        if state.planned:
            # The move that it has yet to make is not among those that it seems to have.
            guess = Choice("move", 0 if seen.moves else FALLBACK)
            state.planned = tuple(
                (at, guess if at == seen.position and choice.kind == "move" else choice, priority)
                for at, choice, priority in state.planned
            )
    return state
