"""What a script can read of the battle that it runs in. Outside one, each is 0 or `none`."""

from collections.abc import Callable
from functools import partial

from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.model.readings import Reading
from tallgrass.story.context import ScriptContext
from tallgrass.world.battles.script_context import BattleContext, number_of

_Read = Callable[[BattleContext, BattleState, Fighter], Fighter | int | None]


def _read(read: _Read, context: ScriptContext) -> int:
    if not (isinstance(context, BattleContext) and context.state and context.cause):
        return 0
    fighter = context.fighter(context.subject) or context.fighter(number_of(context.cause[0]))
    assert fighter
    found = read(context, context.state, fighter)
    return number_of(found.seat) if isinstance(found, Fighter) else int(found or 0)


def _reading(name: str, about: str, holds: str, read: _Read) -> Reading:
    return Reading(f"battle.{name}", about, partial(_read, read), holds)


def _foe(context: BattleContext, state: BattleState, fighter: Fighter) -> Fighter | None:
    """The foe that set the cue off, as by hitting the creature, or else the one that it faces."""
    involved = [each for each in context.cause or () if each and each.side != fighter.seat.side]
    was = context.fighter(number_of(involved[0])) if involved else None
    return was if was and was.position >= 0 else state.facing(fighter) or was


def _foe_in(slot: int, context: BattleContext, state: BattleState, fighter: Fighter) -> Fighter | None:
    return next(iter(state.active[2 * slot + 1 - fighter.seat.side :]), None)


def _foe_reserves(context: BattleContext, state: BattleState, fighter: Fighter) -> int:
    return sum(state.reserves(at) for at, each in enumerate(state.setup.parties) if each.side != fighter.seat.side)


READINGS = (
    _reading("turn", "the number of the turn", "number", lambda context, state, fighter: context.turn),
    _reading("foe", "the foe of the script's creature", "creature", _foe),
    *(
        _reading(f"{place}_foe", f"the foe in the {place} slot", "creature", partial(_foe_in, slot))
        for slot, place in enumerate(("first", "second", "third"))
    ),
    _reading("ally", "its first ally", "creature", lambda _, state, fighter: next(iter(state.allies(fighter)), None)),
    _reading(
        "reserves",
        "how many of its party could still come out",
        "number",
        lambda _, state, fighter: fighter.party >= 0 and state.reserves(fighter.party),
    ),
    _reading("foe_reserves", "how many foes could still come out", "number", _foe_reserves),
    _reading(
        "replacing",
        "whether a commander is asked who comes out next",
        "flag",
        lambda _, state, fighter: state.request.kind == "replace",
    ),
    _reading(
        "player_side",
        "whether the script's creature is on the player's side",
        "flag",
        lambda _, state, fighter: fighter.seat.side == state.setup.viewer,
    ),
)
