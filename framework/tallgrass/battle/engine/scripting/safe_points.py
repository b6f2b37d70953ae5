"""The safe points between a battle's actions, at which events are told and cues stop the reducer."""

from dataclasses import replace

from tallgrass.battle.engine.formats import winner_at_limit
from tallgrass.battle.engine.switching import end_battle, settle, stands
from tallgrass.battle.engine.turn import Context, Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.battle.state.cues import Fired, Watch
from tallgrass.battle.state.moments import EVENT

MOST_CUES_A_TURN = 24
"""Cues whose scripts set each other off stop here."""
_MOST_ROUNDS = 50
"""How often triggers may knock a creature out, and so give rise to more events, at one safe point."""


def watch_of(state: BattleState) -> Watch:
    return state.watch or Watch()


def raise_cue(context: Context) -> None:
    """The action of every cue's rule."""
    state, me = context.turn.state, context.me
    for index, cue in enumerate(state.layout.cues):
        watch = watch_of(state)
        count = watch.counts.get(index, 0)
        if cue.source is not context.source or me.party not in cue.parties or context.turn.dry:
            continue
        is_due = any(each.cue == index and (each.who == me.seat or not cue.personal) for each in watch.due)
        if not (is_due or 0 < cue.times <= count or watch.fired >= MOST_CUES_A_TURN):
            fired = Fired(index, me.seat, context.other.seat if context.other else None, state.turn)
            counts = {**watch.counts, index: count + 1}
            state.watch = replace(watch, due=(*watch.due, fired), counts=counts, fired=watch.fired + 1)


def _tell(turn: Turn, fighter: Fighter, subject: object) -> None:
    """Off the field, only the battle's own rules still hear of a creature."""
    hooks, rules = fighter.hooks[EVENT], turn.state.layout.rules
    if fighter.position < 0:
        hooks = tuple(
            (run, each) for each in (rules[fighter.seat.side] if rules else ()) if (run := each.runs.get(EVENT))
        )
    for hook in hooks:
        fighter = turn.edit(turn.state.teams[fighter.seat.side][fighter.seat.member])
        turn.fire(EVENT, (hook,), fighter, None, None, subject)


def _tell_all(turn: Turn, subject: object) -> None:
    for fighter in turn.state.active.copy():
        if fighter and fighter.hp and fighter.position >= 0:
            _tell(turn, fighter, subject)


def tell_listeners(turn: Turn) -> None:
    """The events that listeners cause are not told, so that they cannot set each other off for ever."""
    for event in turn.events[turn.heard :] if turn.rules.listeners else ():
        for listener in turn.rules.listeners:
            listener(turn, event)
    turn.heard = len(turn.events)


def _hold_outcome(turn: Turn) -> bool:
    """Takes back an outcome, to be confirmed when all have had their say. Returns whether it is the first."""
    state, watch = turn.state, watch_of(turn.state)
    outcome, state.outcome, turn.fleeing = state.outcome, None, None
    assert outcome
    ended = next(at for at in reversed(range(len(turn.events))) if isinstance(turn.events[at], events.Ended))
    del turn.events[ended]
    turn.heard -= turn.heard > ended
    if not watch.held or outcome.how != "knockout":
        state.watch = replace(watch, held=outcome)
    return not watch.held


def last_out(state: BattleState, party: int) -> Fighter:
    """The member that left the field last, or the party's first."""
    team = state.teams[state.setup.parties[party].side]
    members = [each for each in team if each.party == party] or team
    return max(members, key=lambda each: (each.left_turn, not each.hp))


def _announce_end(turn: Turn) -> None:
    state, ending = turn.state, watch_of(turn.state).held
    for party in range(len(state.bags)):
        out = [each for each in state.active if each and each.party == party]
        for fighter in out or [last_out(state, party)]:
            _tell(turn, fighter, ending)


def hear(turn: Turn) -> None:
    """Runs the triggers of the events so far, and of what follows from the knockouts that those cause."""
    state = turn.state
    for _ in range(_MOST_ROUNDS):
        for event in turn.events[turn.heard :]:
            if isinstance(event, events.CreatureEvent):
                _tell(turn, state.teams[event.who.side][event.who.member], event)
        if state.outcome and _hold_outcome(turn):
            _announce_end(turn)
        tell_listeners(turn)
        if not (turn.fallen or turn.fleeing or state.outcome):
            return
        settle(turn)
    if state.outcome:
        _hold_outcome(turn)


def _confirm_outcome(turn: Turn) -> bool:
    """Ends the battle as it was about to, unless the beaten side has got up again. Returns whether that is final."""
    state, watch = turn.state, watch_of(turn.state)
    outcome, state.watch = watch.held, replace(watch, held=None)
    assert outcome
    standing = [side for side, team in enumerate(state.teams) if stands(team)]
    if outcome.how != "knockout" or standing in ([], [outcome.winner]):
        end_battle(turn, outcome)
        return True
    if len(standing) == 1:
        end_battle(turn, outcome._replace(winner=standing[0]))
    elif state.planned is None and watch.opened == state.turn:
        # The knockout came at the end of the turn, which was therefore not counted.
        if state.turn >= state.layout.turn_limit:
            end_battle(turn, events.Outcome("turn_limit", winner_at_limit(state)))
        else:
            state.turn += 1
    # Another ending is announced in its turn. That counts as a cue, so that two sides cannot swap endings for ever.
    state.watch = replace(watch_of(state), fired=watch.fired + 1)
    return bool(state.outcome) and watch.fired >= MOST_CUES_A_TURN


def _is_turn_starting(state: BattleState) -> bool:
    if state.planned is not None or state.leaving or watch_of(state).started == state.turn:
        return False
    owners = enumerate(state.layout.owners)
    return not any(party >= 0 and not state.active[position] and state.reserves(party) for position, party in owners)


def must_pause(turn: Turn) -> bool:
    """Brings a watched battle to rest after an action. Returns whether a cue's script has to run before it goes on."""
    state = turn.state
    if state.planned is not None and watch_of(state).opened != state.turn:
        state.watch = replace(watch_of(state), opened=state.turn)
    while True:
        hear(turn)
        watch = watch_of(state)
        if watch.due:
            return True
        if watch.held:
            if _confirm_outcome(turn):
                tell_listeners(turn)
                return False
        elif _is_turn_starting(state):
            # The battle's start comes first, and its scripts have run by the time that the first turn starts.
            is_first = watch.started == 0
            state.watch = replace(watch, started=-1 if is_first else state.turn, fired=0)
            _tell_all(turn, "battle_start" if is_first else "turn_start")
        else:
            return False
