"""What a creature leaves for the one that takes its place."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.decoys import decoy_hp, set_decoy
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.moments import USE

PASSING = "passing"
"""In a fighter's marks: the turn on which it is passing things on, and which."""
ON_ARRIVAL = 10**9
"""The `due` turn of a delayed effect that waits for a creature to come in."""


def pass_on(turn: Turn, leaver: Fighter, heir: Fighter) -> None:
    """`leaver` is a copy from before it left the field."""
    when, what = leaver.marks.get(PASSING, (0, ()))
    if when != turn.state.turn:
        return
    if "stages" in what and any(leaver.stages.values()):
        heir.stages = leaver.stages
        changes.note(turn, heir, "stages_passed")
    if "decoy" in what and (hp := decoy_hp(leaver)):
        set_decoy(turn, heir, hp)
    if "effects" in what and leaver.volatiles:
        heir.volatiles = leaver.volatiles
        changes.rehook(turn, heir)
        sources = (each.source for each in heir.volatiles)
        turn.events += [events.StatusStarted(heir.seat, each.id) for each in sources if each.origin == "status"]


def welcome(turn: Turn, fighter: Fighter) -> None:
    """Runs the effects that wait at the fighter's position. Those of one source wait on until one of them acts."""
    state = turn.state
    for each in state.delayed:
        if each.for_arrivals and each.position == fighter.position:
            turn.fire(USE, ((each.run, each.source),), fighter)
    waiting = [each for each in state.delayed if each.due == ON_ARRIVAL and each.position == fighter.position]
    for source in dict.fromkeys(each.source for each in waiting):
        own, mark = [each for each in waiting if each.source is source], len(turn.events)
        for each in own:
            if fighter.hp and fighter.position >= 0:
                turn.fire(USE, ((each.run, source),), fighter, None, None, each.caster)
        if len(turn.events) > mark:
            turn.events.insert(mark, events.Activated(fighter.seat, source.origin, source.id))
            state.delayed = tuple(each for each in state.delayed if not any(each is done for done in own))
