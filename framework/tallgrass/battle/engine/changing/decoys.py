"""Decoys, which stand in front of a creature and take the moves aimed at it."""

from tallgrass.battle.engine.turn import Context, Hit, Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.moments import BLOCKED

DECOY = "decoy"
"""In a fighter's marks, its decoy's HP, which stays at 0 once it breaks. In a hit's extras, whether it took that."""
BYPASSES = "bypasses_decoy"


def decoy_hp(fighter: Fighter) -> int:
    hp: int = fighter.marks.get(DECOY, 0)
    return hp


def set_decoy(turn: Turn, fighter: Fighter, hp: int) -> None:
    fighter.marks = {**fighter.marks, DECOY: hp}
    turn.events.append(events.DecoyChanged(fighter.seat, hp))


def stops(hit: Hit) -> bool:
    """Puts the target's decoy in the hit's way. True if that ends the move, because it has no damage to deal."""
    move = hit.move
    if not decoy_hp(hit.target) or hit.get(BYPASSES) or move.aim == "ally" or (move.delayed and not move.attack):
        return False
    hit.set(DECOY, True)
    return not move.attack


def absorbs(turn: Turn, hit: Hit) -> bool:
    """Deals a strike to the decoy in its way. False if there is none, as when an earlier strike broke it."""
    target = hit.target
    if not (hit.get(DECOY) and (hp := decoy_hp(target))):
        hit.set(DECOY, False)
        return False
    hit.amount = amount = min(hit.amount, hp)
    hit.dealt += amount
    top, bottom = hit.effectiveness if hit.fixed_damage is None else (1, 1)
    turn.events.append(events.DecoyStruck(target.seat, amount, hit.critical, (top > bottom) - (top < bottom)))
    if amount < hp:
        target.marks = {**target.marks, DECOY: hp - amount}
    else:
        set_decoy(turn, target, 0)
    if hooks := target.hooks[BLOCKED]:
        turn.fire(BLOCKED, hooks, target, hit.user, hit, DECOY)
    return True


def shelters(context: Context, fighter: Fighter) -> bool:
    """Whether the fighter's decoy took the move whose user's effect is running."""
    hit = context.hit
    return bool(hit and hit.target is fighter and hit.user is context.me and hit.get(DECOY))
