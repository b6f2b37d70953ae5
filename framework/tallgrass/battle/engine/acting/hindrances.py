"""Whether a creature can move, in a game whose rules give an order to the statuses that might stop it."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.choices import STOPS
from tallgrass.battle.engine.turn import Hit, Turn, new_context
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove
from tallgrass.battle.state.moments import BEFORE_MOVE, RESTRICT


def is_hindered(turn: Turn, user: Fighter, move: BoundMove) -> bool:
    """Tries each of `rules.hindrances` and then all else, until something stops the move."""
    listed, foe = turn.rules.rules.hindrances, turn.state.facing(user)
    asked = Hit(user, foe or user, move)
    sources = [each.source for each in changes.afflictions(user)] + [source for _, source in user.hooks[BEFORE_MOVE]]
    for source in sorted(
        dict.fromkeys(sources), key=lambda each: listed.index(each.id) if each.id in listed else len(listed)
    ):
        if source.counts_moves and (affliction := changes.affliction_from(user, source)):
            if affliction.turns == 0:
                changes.end_affliction(turn, user, affliction)
            elif affliction.turns:
                changes.update_affliction(user, affliction, affliction.shortened())
        bans = tuple(hook for hook in user.hooks[RESTRICT] if hook[1] is source and move is not turn.rules.fallback)
        if bans and new_context(turn, RESTRICT, user, foe, asked).run(bans) & STOPS:
            turn.events.append(events.Stopped(user.seat, "move", move.id))
            return True
        hooks = tuple(hook for hook in user.hooks[BEFORE_MOVE] if hook[1] is source)
        stopped = hooks and turn.fire(BEFORE_MOVE, hooks, user, foe, asked)
        if stopped or turn.fleeing or not user.hp or user.position < 0:
            return True
    return False
