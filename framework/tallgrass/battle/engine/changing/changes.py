"""The basic changes to creatures. Each emits its event and sets off its triggers."""

from tallgrass.battle.engine.changing import history
from tallgrass.battle.engine.changing.covers import covered_hooks, is_working
from tallgrass.battle.engine.changing.interception import Change, intercepted, stage_change
from tallgrass.battle.engine.turn import Context, Turn
from tallgrass.battle.state import events, shared_events
from tallgrass.battle.state.battle import Affliction, Cover, Fighter
from tallgrass.battle.state.bound import EffectSource, Run, hooks_of
from tallgrass.battle.state.cues import Watch
from tallgrass.battle.state.moments import (
    AFFLICTED,
    BLOCKED,
    ENDED,
    ENTRY,
    EVENT,
    HURT,
    INTERCEPT,
    PRESENCE,
    RESIST,
    STAGE,
    USE,
)
from tallgrass.model.ids import Id


def note(turn: Turn, fighter: Fighter, what: events.NoteKind) -> None:
    turn.events.append(shared_events.noted(fighter.seat, what))


def fire(turn: Turn, moment: int, fighter: Fighter, subject: object = None, other: Fighter | None = None) -> None:
    if hooks := fighter.hooks[moment]:
        turn.fire(moment, hooks, fighter, other, None, subject)


def rehook(turn: Turn, fighter: Fighter) -> None:
    """Call this whenever the set of effects on a creature changes."""
    restack(turn, fighter)
    if turn.state.covers or fighter.hooks[PRESENCE]:
        update_covers(turn)
    if fighter.marks and not fighter.hooks[PRESENCE]:
        # A disguise goes with the ability or item that gave it.
        unmask(turn, fighter)


def unmask(turn: Turn, fighter: Fighter) -> None:
    if "disguise" in fighter.marks:
        fighter.marks = {name: mark for name, mark in fighter.marks.items() if name != "disguise"}
        turn.events.append(events.Unmasked(fighter.seat))


def update_covers(turn: Turn) -> None:
    """Lists anew what the creatures that are out do to the others, and restacks them all if that has changed."""
    state = turn.state
    found: list[Cover] = []
    for fighter in state.active:
        if fighter and fighter.hooks[PRESENCE]:
            turn.ask(PRESENCE, fighter, ("covers", found))
        if fighter and fighter.marks and (passes := fighter.marks.get("passes")):
            found.append(Cover(fighter.position, "others", None, passes))
    if tuple(found) == state.covers:
        return
    out = [*filter(None, state.active)]
    # Only an item that a lasting cover has switched off can have missed its moment.
    idle = []
    if state.covers and any(each.source and each.source.ignores for each in state.covers):
        by_a_move = any(each.passes for each in state.covers) != any(each.passes for each in found)
        idle = [] if by_a_move else [each for each in out if each.item and not is_working(each, each.item)]
    state.covers = tuple(found)
    for fighter in out:
        restack(turn, fighter)
    for fighter in idle:
        retry_item(turn, fighter)


def restack(turn: Turn, fighter: Fighter) -> None:
    """Gathers the fighter's hooks. It is all that `rehook` need do while its ability and item are unchanged."""
    state = turn.state
    sources: tuple[EffectSource | None, ...] = state.layout.rules[fighter.seat[0]] if state.layout.rules else ()
    if state.fields:
        side = fighter.seat[0]
        for field in state.fields:
            if field.side is None or field.side == side:
                sources += (field.source,)
    if fighter.status is not None:
        sources += (fighter.status.source,)
    if fighter.volatiles:
        for affliction in fighter.volatiles:
            sources += (affliction.source,)
    sources += (fighter.ability, fighter.item, fighter.transformation.source if fighter.transformation else None)
    fighter.hooks = hooks = covered_hooks(state, fighter, sources) if state.covers else hooks_of(*sources)
    if hooks[EVENT] and state.watch is None and not turn.dry:
        _start_watching(turn)


def _start_watching(turn: Turn) -> None:
    """In mid-battle, the battle and this turn have already started."""
    state, turn.heard = turn.state, len(turn.events)
    is_under_way = state.request.positions != ()
    opened = is_under_way and (state.request.kind == "act" or state.planned is not None)
    state.watch = Watch(started=state.turn if opened else -is_under_way)


def lose_health(turn: Turn, fighter: Fighter, amount: int) -> int:
    """Subtracts HP and returns the amount really lost. The caller emits the event, and then calls `after_loss`."""
    if amount >= fighter.hp:
        amount = fighter.hp
        if fighter.position >= 0:
            turn.fallen.append(fighter)
    fighter.hp -= amount
    return amount


def after_loss(turn: Turn, fighter: Fighter, before: int, after: int) -> None:
    if fighter.hooks[HURT] and fighter.hp and fighter.position >= 0:
        fire(turn, HURT, fighter, (before, after))


def hurt(turn: Turn, fighter: Fighter, amount: int, origin: str, source: Id, indirect: bool = True) -> int:
    """Deals damage that is not from a strike, and returns the amount. Only `indirect` damage can be resisted."""
    if indirect and fighter.hooks[RESIST] and turn.ask(RESIST, fighter, ("damage", origin)):
        return 0
    if fighter.hooks[INTERCEPT] and indirect and turn.ask(INTERCEPT, fighter, ("damage_from", source)):
        return 0
    amount = lose_health(turn, fighter, amount)
    turn.events.append(events.Hurt(fighter.seat, amount, fighter.hp, origin, source))
    if fighter.notes:
        history.record_turn(turn, fighter, history.HURT)
    if fighter.hooks[HURT]:
        after_loss(turn, fighter, fighter.hp + amount, fighter.hp)
    return amount


def drain(turn: Turn, fighter: Fighter, amount: int, victim: Fighter) -> None:
    """Heals the fighter by HP that comes from `victim`."""
    if fighter.hooks[INTERCEPT]:
        amount = intercepted(turn, fighter, "drain", Change(amount))
    if victim.hooks[INTERCEPT]:
        amount = intercepted(turn, victim, "drained", Change(amount, None, fighter))
    if fighter.hp:
        heal(turn, fighter, amount)


def heal(turn: Turn, fighter: Fighter, amount: int) -> int:
    if fighter.hooks[INTERCEPT] and fighter.hp and fighter.position >= 0:
        amount = intercepted(turn, fighter, "heal", Change(amount))
    missing = fighter.max_hp - fighter.hp
    amount = amount if amount < missing else missing
    if amount > 0:
        fighter.hp += amount
        turn.events.append(events.Healed(fighter.seat, amount, fighter.hp))
    return amount


def change_stage(
    turn: Turn, fighter: Fighter, stat: Id, change: int, cause: Fighter, source: EffectSource | None = None
) -> None:
    """A change with no `source` cannot be reflected or copied."""
    if fighter.position < 0:
        return
    if fighter.hooks[INTERCEPT]:
        change = stage_change(turn, fighter, Change(change, stat, cause, source))
    elif change < 0 and cause is not fighter and fighter.hooks[RESIST] and turn.ask(RESIST, fighter, ("drop", stat)):
        return
    limit, old = turn.rules.stage_limit, fighter.stages.get(stat, 0)
    if not -limit <= old + change <= limit:
        change = (limit if change > 0 else -limit) - old
    if change:
        fighter.stages = {**fighter.stages, stat: old + change}
        turn.events.append(shared_events.stage_changed(fighter.seat, stat, change))
        if fighter.notes:
            history.record_stage(turn, fighter, change)
        if fighter.hooks[STAGE]:
            fire(turn, STAGE, fighter, (change, cause.seat, stat, source), None if cause is fighter else cause)


def afflictions(fighter: Fighter) -> tuple[Affliction, ...]:
    return (fighter.status, *fighter.volatiles) if fighter.status else fighter.volatiles


def affliction_from(fighter: Fighter, source: EffectSource) -> Affliction | None:
    for each in afflictions(fighter):
        if each.source is source:
            return each
    return None


def facing_its_cause(run: Run) -> Run:
    """Wraps `run` so that "the foe" of a status or lingering effect is whoever is now in its causer's position."""

    def redirected(context: Context) -> None:
        affliction, usual = affliction_from(context.me, context.source), context.other
        if affliction and affliction.cause not in (context.me.position, -1):
            context.other = context.turn.state.active[affliction.cause]
        run(context)
        context.other = usual

    return redirected


def _new_affliction(
    turn: Turn, holder: Fighter, source: EffectSource, turns: tuple[int, int] | None, cause: Fighter
) -> Affliction:
    length = turn.rng.between(*turns, "duration") if turns else None
    if length and holder.hooks[INTERCEPT] and source.origin == "status":
        length = max(intercepted(turn, holder, "length", Change(length, source.id)), int(not source.counts_moves))
    return Affliction(source, length, turn.state.turn + turn.ending, cause.position, holder.last_move)


def _run_own(turn: Turn, fighter: Fighter, source: EffectSource, moment: int, subject: object = None) -> int:
    run = source.runs.get(moment)
    return turn.fire(moment, ((run, source),), fighter, None, None, subject) if run else 0


def _overrides_immunity(turn: Turn, fighter: Fighter, source: EffectSource, cause: Fighter | None) -> bool:
    """Whether `cause` can give a status to a type that is immune. The status then also acts on that creature."""
    if overrides := bool(cause and turn.ask(INTERCEPT, cause, ("override", source.id))):
        fighter.notes = {**fighter.notes, "unspared": source}
    return overrides


def can_take(turn: Turn, fighter: Fighter, status: Id, cause: Fighter | None = None) -> bool:
    """Whether the fighter lacks this status and is not immune to it."""
    source = turn.rules.statuses[status]
    return not (
        affliction_from(fighter, source)
        or turn.ask(RESIST, fighter, ("status", status))
        or (
            _run_own(turn, fighter, source, RESIST, ("start", status))
            and not _overrides_immunity(turn, fighter, source, cause)
        )
    )


def inflict(
    turn: Turn, fighter: Fighter, status: Id, turns: tuple[int, int] | None, cause: Fighter, replaces: bool = False
) -> None:
    """Gives the fighter a status, if it can take it. With `replaces`, any existing non-volatile status is replaced."""
    record, source = turn.rules.content.statuses[status], turn.rules.statuses[status]
    in_the_way = fighter.position < 0 if record.volatile else fighter.status and not replaces
    if in_the_way or not can_take(turn, fighter, status, cause):
        return
    if fighter.status and not record.volatile:
        turn.events.append(shared_events.status_ended(fighter.seat, fighter.status.source.id))
    affliction = _new_affliction(turn, fighter, source, turns or record.turns, cause)
    if record.volatile:
        fighter.volatiles += (affliction,)
    else:
        fighter.status = affliction
    restack(turn, fighter)
    if turn.state.covers or PRESENCE in source.runs:
        update_covers(turn)
    turn.events.append(shared_events.status_started(fighter.seat, status))
    _run_own(turn, fighter, source, USE)
    if fighter.position >= 0:
        fire(turn, AFFLICTED, fighter, status, None if cause is fighter else cause)


def attach(turn: Turn, fighter: Fighter, source: EffectSource, turns: tuple[int, int] | None, cause: Fighter) -> None:
    if not affliction_from(fighter, source):
        fighter.volatiles += (_new_affliction(turn, fighter, source, turns, cause),)
        restack(turn, fighter)
        # What only answers a blocked move is part of the protection, which has been told of.
        if source.runs.keys() != {BLOCKED}:
            note(turn, fighter, "affected")


def update_affliction(fighter: Fighter, old: Affliction, new: Affliction | None) -> None:
    if fighter.status is old:
        fighter.status = new
    else:
        fighter.volatiles = tuple([kept for each in fighter.volatiles if (kept := new if each is old else each)])


def end_affliction(turn: Turn, fighter: Fighter, affliction: Affliction) -> None:
    update_affliction(fighter, affliction, None)
    restack(turn, fighter)
    if PRESENCE in affliction.source.runs:
        update_covers(turn)
    if affliction.source.origin == "status":
        turn.events.append(shared_events.status_ended(fighter.seat, affliction.source.id))
    if fighter.position >= 0:
        _run_own(turn, fighter, affliction.source, ENDED)


def try_new_item(turn: Turn, fighter: Fighter) -> None:
    """Fires a newly gained single-use item at once, if its condition already holds."""
    if (item := fighter.item) and item.single_use and fighter.hp and is_working(fighter, item):
        _run_own(turn, fighter, item, ENTRY)


def retry_item(turn: Turn, fighter: Fighter) -> None:
    """Gives a single-use item the chance that it missed while it was gone or had no effect."""
    try_new_item(turn, fighter)
    item = fighter.item
    if item and item.single_use and 0 < fighter.hp < fighter.max_hp and is_working(fighter, item):
        _run_own(turn, fighter, item, HURT, (fighter.hp, fighter.hp))


def set_ability(turn: Turn, fighter: Fighter, ability: EffectSource | None) -> None:
    if ability is not fighter.ability and fighter.position >= 0:
        fighter.ability = ability
        rehook(turn, fighter)
        turn.events.append(events.AbilityChanged(fighter.seat, ability.id if ability else None))
