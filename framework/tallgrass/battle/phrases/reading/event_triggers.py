"""Triggers that answer an event once the action that caused it is over, and those of a battle's start and end."""

from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import HOLDER, Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_WHEN = "(when|whenever|after|each time|once)"
_ITS = "(holder|its)"
_SIDE = f"(when|whenever) ({_ITS} side|{HOLDER}) is about to"


def _on_event(op: str, kind: type[events.Event], says: str, *also: str, **fields: object) -> None:
    """Declares a trigger for the events of a kind that have these fields."""

    def happened(context: Context) -> bool:
        event = context.subject
        return isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items())

    phrases.entries.append((Phrase(op, "trigger", says, also, moment=Moment.EVENT), happened))


@phrases.trigger(
    Moment.EVENT, "at the start of the battle", "(at (battle start|beginning of battle)|when battle (starts|begins))"
)
def battle_start(context: Context) -> bool:
    return bool(context.subject == "battle_start")


@phrases.trigger(
    Moment.EVENT, "at the start of each turn", "(at (start|beginning) of [each] turn|at turn start|when turn starts)"
)
def turn_start(context: Context) -> bool:
    return bool(context.subject == "turn_start")


@phrases.trigger(Moment.EVENT, "when the battle is about to end", "(at end of battle|when battle ends)")
def battle_ending(context: Context) -> bool:
    return isinstance(context.subject, events.Outcome)


@phrases.trigger(Moment.EVENT, "when its side is about to lose", f"{_SIDE} lose [battle]")
def about_to_lose(context: Context) -> bool:
    return isinstance(context.subject, events.Outcome) and context.subject.winner == 1 - context.me.seat.side


@phrases.trigger(Moment.EVENT, "when its side is about to win", f"{_SIDE} win [battle]")
def about_to_win(context: Context) -> bool:
    return isinstance(context.subject, events.Outcome) and context.subject.winner == context.me.seat.side


@phrases.trigger(Moment.EVENT, "when its trainer uses {item}", f"{_WHEN} {_ITS} trainer (uses|throws) {{item}}")
def trainer_uses(context: Context, item: Id) -> bool:
    return isinstance(context.subject, events.ItemUsed) and context.subject.item == item


@phrases.trigger(
    Moment.EVENT, "when it stops being {statuses:afflictions}", f"{_WHEN} {HOLDER} is no longer {{statuses}}"
)
def recovered(context: Context, statuses: tuple[Id, ...]) -> bool:
    event = context.subject
    return isinstance(event, events.StatusEnded) and not context.turn.rules.includes[event.status].isdisjoint(statuses)


_on_event("trainer_uses_item", events.ItemUsed, "when its trainer uses an item", f"{_WHEN} item is used [on {HOLDER}]")
_on_event("thrown_at", events.Thrown, "when a trainer tries to catch it", f"(on|upon) throw [at {HOLDER}]")
_on_event("was_caught", events.Thrown, "when it is caught", f"{_WHEN} {HOLDER} is caught", result="caught")
_on_event("was_healed", events.Healed, "after regaining HP", f"{_WHEN} {HOLDER} (regains hp|is healed)")
_on_event("was_stopped", events.Stopped, "when it is kept from moving")
_on_event("transforms", events.Transformed, "when it transforms", f"{_WHEN} {HOLDER} transforms", active=True)
_on_event("reverts", events.Transformed, "when its transformation ends", active=False)
_on_event("types_change", events.TypesChanged, "when its types change")
_on_event("ability_changes", events.AbilityChanged, "when its ability changes")
_on_event("ability_acts", events.Activated, "when its ability acts", origin="ability")
_on_event("item_changes", events.ItemChanged, "when its held item changes")
_on_event("values_change", events.ValueChanged, "when its values change")
_on_event("gains_experience", events.ExperienceGained, "when it gains experience")
_on_event("gains_level", events.LevelReached, "when it gains a level", f"{_WHEN} {HOLDER} levels up")
_on_event("dodges", events.Note, "when a move misses it", what="missed")
_on_event("shrugs_off", events.Note, "when a move has no effect on it", what="immune")
_on_event("blocks", events.Note, "when its protection blocks a move", what="protected")
_on_event("endures", events.Note, "when it endures a hit", what="endured")
_on_event("starts_charging", events.Note, "when it starts charging", what="charging")
_on_event("fails_to_flee", events.Note, "when it fails to flee", what="flee_failed")


@phrases.condition(
    "{who} <is|is not> the last of its party", "{who} {is} last (of|in) its (party|team)", "{who} {is} last 1 standing"
)
def is_last_standing(context: Context, who: Fighter) -> bool:
    team = context.turn.state.teams[who.seat.side]
    return not any(each.hp and each.party == who.party and each.seat != who.seat for each in team)
