"""The basic changes to creatures and the field. Each emits its event and sets off its triggers."""

from tallgrass.battle import events
from tallgrass.battle.bound import Run, Source
from tallgrass.battle.state import ActiveField, Affliction, Fighter
from tallgrass.battle.turn import Context, Turn
from tallgrass.model.ids import Id
from tallgrass.model.mechanics import SIDE_GROUPS
from tallgrass.model.phrases import Moment

# Looking an enum member up costs more than the test that it serves.
_HURT, _RESIST, _STAGE, _FIELD = Moment.HURT, Moment.RESIST, Moment.STAGE, Moment.FIELD


def note(turn: Turn, fighter: Fighter, what: events.NoteKind) -> None:
    turn.events.append(events.Note(fighter.seat, what))


def fire(turn: Turn, moment: Moment, fighter: Fighter, subject: object = None, other: Fighter | None = None) -> None:
    if hooks := fighter.hooks[moment]:
        turn.fire(moment, hooks, fighter, other, None, subject)


def rehook(turn: Turn, fighter: Fighter) -> None:
    """Call this whenever the set of effects on a creature changes."""
    sources: list[Source | None] = []
    away = 1 - fighter.seat[0]
    for field in turn.state.fields:
        if field.side != away:
            sources.append(field.source)
    if fighter.status:
        sources.append(fighter.status.source)
    for affliction in fighter.volatiles:
        sources.append(affliction.source)
    changed = fighter.transformation
    fighter.hooks = turn.rules.hooks((*sources, fighter.ability, fighter.item, changed and changed.source))


def lose_health(turn: Turn, fighter: Fighter, amount: int) -> int:
    """Returns what it really lost. The caller emits the event, and then calls `after_loss`."""
    if amount >= fighter.hp:
        amount = fighter.hp
        if fighter.position >= 0:
            turn.fallen.append(fighter)
    fighter.hp -= amount
    return amount


def after_loss(turn: Turn, fighter: Fighter, amount: int) -> None:
    if fighter.hooks[_HURT] and fighter.hp and fighter.position >= 0:
        fire(turn, _HURT, fighter, fighter.hp + amount)


def hurt(turn: Turn, fighter: Fighter, amount: int, origin: str, source: Id) -> int:
    """Damage that does not come from being struck."""
    if fighter.hooks[_RESIST] and turn.ask(_RESIST, fighter, ("damage", origin)):
        return 0
    amount = lose_health(turn, fighter, amount)
    turn.events.append(events.Hurt(fighter.seat, amount, fighter.hp, origin, source))
    after_loss(turn, fighter, amount)
    return amount


def heal(turn: Turn, fighter: Fighter, amount: int) -> int:
    amount = min(amount, fighter.max_hp - fighter.hp)
    if amount > 0:
        fighter.hp += amount
        turn.events.append(events.Healed(fighter.seat, amount, fighter.hp))
    return amount


def change_stage(turn: Turn, fighter: Fighter, stat: Id, change: int, cause: Fighter) -> None:
    if fighter.position < 0 or (change < 0 and cause is not fighter and turn.ask(_RESIST, fighter, ("drop", stat))):
        return
    limit, old = turn.rules.stage_limit, fighter.stages.get(stat, 0)
    if change := max(-limit, min(limit, old + change)) - old:
        fighter.stages = {**fighter.stages, stat: old + change}
        turn.events.append(events.StageChanged(fighter.seat, stat, change))
        fire(turn, _STAGE, fighter, (change, cause is not fighter), None if cause is fighter else cause)


def afflictions(fighter: Fighter) -> tuple[Affliction, ...]:
    return (fighter.status, *fighter.volatiles) if fighter.status else fighter.volatiles


def affliction_from(fighter: Fighter, source: Source) -> Affliction | None:
    for each in afflictions(fighter):
        if each.source is source:
            return each
    return None


def field_from(turn: Turn, fighter: Fighter, source: Source) -> ActiveField | None:
    away = 1 - fighter.seat.side
    return next((each for each in turn.state.fields if each.source is source and each.side != away), None)


def facing_its_cause(run: Run) -> Run:
    """Makes "the foe" of a status or a lingering effect whoever stands where its cause stood."""

    def redirected(context: Context) -> None:
        affliction, usual = affliction_from(context.me, context.source), context.other
        if affliction and affliction.cause not in (context.me.position, -1):
            context.other = context.turn.state.active[affliction.cause]
        run(context)
        context.other = usual

    return redirected


def _new_affliction(turn: Turn, source: Source, turns: tuple[int, int] | None, cause: Fighter) -> Affliction:
    return Affliction(source, turn.rng.between(*turns, "duration") if turns else None, turn.state.turn, cause.position)


def _run_own(turn: Turn, fighter: Fighter, source: Source, moment: Moment, subject: object = None) -> int:
    run = source.runs.get(moment)
    return turn.fire(moment, ((run, source),), fighter, None, None, subject) if run else 0


def inflict(turn: Turn, fighter: Fighter, status: Id, turns: tuple[int, int] | None, cause: Fighter) -> None:
    record, source = turn.rules.content.statuses[status], turn.rules.statuses[status]
    if (fighter.position < 0 or affliction_from(fighter, source)) if record.volatile else fighter.status:
        return
    if turn.ask(_RESIST, fighter, ("status", status)) or _run_own(turn, fighter, source, _RESIST, ("start", status)):
        return
    affliction = _new_affliction(turn, source, turns or record.turns, cause)
    if record.volatile:
        fighter.volatiles += (affliction,)
    else:
        fighter.status = affliction
    rehook(turn, fighter)
    turn.events.append(events.StatusStarted(fighter.seat, status))
    _run_own(turn, fighter, source, Moment.USE)
    if fighter.position >= 0:
        fire(turn, Moment.AFFLICTED, fighter, status, None if cause is fighter else cause)


def attach(turn: Turn, fighter: Fighter, source: Source, turns: tuple[int, int] | None, cause: Fighter) -> None:
    if not affliction_from(fighter, source):
        fighter.volatiles += (_new_affliction(turn, source, turns, cause),)
        rehook(turn, fighter)
        note(turn, fighter, "affected")


def update_affliction(fighter: Fighter, old: Affliction, new: Affliction | None) -> None:
    if fighter.status is old:
        fighter.status = new
    else:
        fighter.volatiles = tuple(kept for each in fighter.volatiles if (kept := new if each is old else each))


def end_affliction(turn: Turn, fighter: Fighter, affliction: Affliction) -> None:
    update_affliction(fighter, affliction, None)
    rehook(turn, fighter)
    if affliction.source.origin == "status":
        turn.events.append(events.StatusEnded(fighter.seat, affliction.source.id))
    if fighter.position >= 0:
        _run_own(turn, fighter, affliction.source, Moment.ENDED)


def set_item(turn: Turn, fighter: Fighter, item: Source | None, consumed: bool = False) -> None:
    old, fighter.item = fighter.item, item
    rehook(turn, fighter)
    if item:
        turn.events.append(events.ItemChanged(fighter.seat, item.id, "gained"))
    elif old:
        turn.events.append(events.ItemChanged(fighter.seat, old.id, "consumed" if consumed else "lost"))


def set_ability(turn: Turn, fighter: Fighter, ability: Source | None) -> None:
    if ability is not fighter.ability and fighter.position >= 0:
        fighter.ability = ability
        rehook(turn, fighter)
        turn.events.append(events.AbilityChanged(fighter.seat, ability.id if ability else None))


def start_field(turn: Turn, field: Id, turns: int | None, starter: Fighter) -> None:
    record, source, state = turn.rules.content.fields[field], turn.rules.fields[field], turn.state
    side = starter.seat.side ^ (record.group == "hazard") if record.group in SIDE_GROUPS else None
    present = None
    for each in state.fields:
        if each.source is source and each.side == side:
            present = each
    if present and record.group == "room":
        end_field(turn, present)
        return
    if present and present.layers >= record.layers:
        return
    turns = turns or record.turns
    last_turn = state.turn + turns + turn.ask(Moment.EXTEND, starter, source) - 1 if turns else None
    exclusive = record.group in ("weather", "terrain")
    kept = [
        each for each in state.fields if each is not present and not (exclusive and each.source.origin == record.group)
    ]
    state.fields = (*kept, ActiveField(source, side, last_turn, state.turn, present.layers + 1 if present else 1))
    turn.events.append(events.FieldStarted(field, side))
    _fields_changed(turn, source, side)


def end_field(turn: Turn, field: ActiveField) -> None:
    if field in turn.state.fields:
        turn.state.fields = tuple(each for each in turn.state.fields if each != field)
        turn.events.append(events.FieldEnded(field.source.id, field.side))
        _fields_changed(turn, None, field.side)


def _fields_changed(turn: Turn, started: Source | None, side: int | None) -> None:
    present = [fighter for fighter in turn.state.active if fighter]
    for fighter in present:
        if side in (None, fighter.seat[0]):
            rehook(turn, fighter)
    for fighter in present if started else ():
        if fighter.hp and fighter.position >= 0:
            fire(turn, _FIELD, fighter, started)
