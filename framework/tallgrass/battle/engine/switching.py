"""Creatures entering and leaving the field, and fainting."""

from tallgrass.battle.engine.changing import changes, disguises, forms, handover, history
from tallgrass.battle.engine.changing.transformations import revert
from tallgrass.battle.engine.experience import award_experience
from tallgrass.battle.engine.fighters import bench
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events, shared_events
from tallgrass.battle.state.battle import BENCH, Affliction, Fighter
from tallgrass.battle.state.bound import EffectSource
from tallgrass.battle.state.moments import ENTRY, EXIT, FAINTED, PRESENCE, TRAP
from tallgrass.battle.state.setup import NOBODY


def send_out(turn: Turn, position: int, member: int) -> Fighter:
    """Puts a creature on the field. Its entry effects wait for `arrive`."""
    state = turn.state
    team = state.teams[position & 1]
    fighter = team[member]
    # Also copy a fighter that returns in the turn that it left, so that moves aimed at the old object miss it.
    if not turn.owns_bench or fighter.left_turn == state.turn:
        fighter = team[member] = fighter.copy()
    state.active[position] = fighter
    fighter.position = position
    if fighter.notes and state.planned is not None:
        history.record_turn(turn, fighter, history.CAME_LATE)
    if fighter.status is not None:
        fighter.status = Affliction(fighter.status.source, fighter.status.turns, state.turn + turn.ending, BENCH)
    changes.restack(turn, fighter)
    if fighter.hooks[PRESENCE]:
        disguises.take_place(turn, fighter)
    turn.events.append(shared_events.entered(fighter.seat, position))
    if state.layout.experience:
        for own in state.active:
            if own and own.hp and state.party(own).experience:
                own.faced |= {foe.seat.member for foe in state.foes(own.seat.side)}
    return fighter


def arrive(turn: Turn, fighter: Fighter) -> None:
    if turn.state.delayed:
        handover.welcome(turn, fighter)
    if (hooks := fighter.hooks[ENTRY]) and fighter.hp and fighter.position >= 0:
        turn.fire(ENTRY, hooks, fighter)


def _ends_with_cause(turn: Turn, source: EffectSource) -> bool:
    is_trap = TRAP in source.runs and not source.self_imposed
    return is_trap or (source.origin == "status" and turn.rules.content.statuses[source.id].ends_with_cause)


def _take_off(turn: Turn, fighter: Fighter) -> None:
    state, position = turn.state, fighter.position
    if fighter.transformation and fighter.transformation.turns:
        revert(turn, fighter)
    state.active[position] = None
    fighter.left_turn = state.turn
    if state.leaving:
        state.leaving = tuple(each for each in state.leaving if each != position)
    if state.planned:
        state.planned = tuple([each for each in state.planned if each[0] != position])
    is_rearranged = forms.REARRANGED in fighter.marks
    bench(fighter)
    if is_rearranged:
        forms.fit_to_form(turn.rules, fighter)
    if state.covers and position in [each.position for each in state.covers]:
        changes.update_covers(turn)
    for other in state.active:
        if other is not None and other.volatiles:
            for affliction in other.volatiles:
                if affliction.cause == position and _ends_with_cause(turn, affliction.source):
                    changes.end_affliction(turn, other, affliction)


def withdraw(turn: Turn, fighter: Fighter, forced: bool = False) -> None:
    if hooks := fighter.hooks[EXIT]:
        turn.fire(EXIT, hooks, fighter)
    # Its own exit effect may have knocked it out or forced it out.
    if fighter.position >= 0:
        turn.events.append(shared_events.left(fighter.seat, forced))
        _take_off(turn, fighter)


def switch(turn: Turn, fighter: Fighter, member: int, forced: bool = False) -> None:
    position = fighter.position
    withdraw(turn, fighter, forced)
    arriving = turn.state.teams[position & 1][member]
    if arriving.position < 0 and arriving.hp and not turn.state.active[position]:
        arriving = send_out(turn, position, member)
        if arriving.hooks[ENTRY] or turn.state.delayed:
            arrive(turn, arriving)


def end_battle(turn: Turn, outcome: events.Outcome) -> None:
    if not turn.state.outcome:
        turn.state.outcome = outcome
        turn.events.append(events.Ended(outcome))


def stands(team: list[Fighter]) -> bool:
    for fighter in team:  # noqa: SIM110 - A generator would cost four times as much.
        if fighter.hp and fighter.party != NOBODY:
            return True
    return False


def is_decided(turn: Turn) -> bool:
    """Whether a side has nobody left, in a game that notices a faint after each creature's entry."""
    return turn.rules.rules.prompt_faints and not all(map(stands, turn.state.teams))


def settle(turn: Turn) -> None:
    """Removes fainted creatures from the field, and ends the battle if a side has none left or one has fled."""
    state, last = turn.state, 0
    while turn.fallen:
        fighter = turn.fallen.pop(0)
        if fighter.hp:
            continue
        last = fighter.seat.side
        if fighter.position >= 0:
            if fighter.marks:
                changes.unmask(turn, fighter)
            changes.note(turn, fighter, "fainted")
            changes.fire(turn, FAINTED, fighter)
        if fighter.position >= 0:
            _take_off(turn, fighter)
        fighter.status = None
        if state.layout.experience:
            award_experience(turn, fighter)
    first, second = stands(state.teams[0]), stands(state.teams[1])
    if not (first and second):
        tie_winner = {"last_to_fall": last, "first_side": 0, "second_side": 1}[turn.rules.rules.double_knockout]
        end_battle(turn, events.Outcome("knockout", 0 if first else 1 if second else tie_winner))
    elif turn.fleeing:
        _let_flee(turn, turn.fleeing)


def _let_flee(turn: Turn, runner: Fighter) -> None:
    """One of a wild group leaves alone. Any other flight ends the battle."""
    state = turn.state
    is_wild, runner = state.party(runner).wild, state.teams[runner.seat.side][runner.seat.member]
    if not (is_wild and stands([each for each in state.teams[runner.seat.side] if each is not runner])):
        end_battle(turn, events.Outcome("foe_fled" if is_wild else "fled"))
        return
    turn.fleeing = None
    if runner.position >= 0:
        _take_off(turn, runner)
    turn.edit(runner).party = NOBODY
