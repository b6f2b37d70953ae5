"""Disguises, and finding out what a creature has."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment

phrases = Table()
_OWN = {"who": Who.SELF}


@phrases.rule(
    Moment.PRESENCE,
    "{who} enters disguised as its last teammate",
    "{who?} (enters|is) disguised as [its] last (teammate|party member)",
    defaults=_OWN,
    kinds=("ability", "item"),
)
def disguise(context: Context) -> None:
    context.answer |= context.subject[0] == "disguise"


@phrases.action("{who:whose} disguise ends", "(end|break|remove) {who:whose} disguise", "unmask {who}", on_fainted=True)
def unmask(context: Context, who: Fighter) -> None:
    changes.unmask(context.turn, who)


@phrases.condition("{who} <is|is not> in disguise", "{who} {is} (in disguise|disguised)")
def is_disguised(context: Context, who: Fighter) -> bool:
    return "disguise" in who.marks


@phrases.action("*reveal {who:whose} {secret}", "(reveal|identify) {who:whose} {secret}")
def reveal(context: Context, who: Fighter, secret: str) -> None:
    # A disguise holds: what is found out is true of the creature that it passes for.
    model = who.marks.get("disguise")
    seen = context.turn.state.teams[model.side][model.member] if model else who
    found = events.Revealed(who.seat)
    if secret == "item":
        found.item = seen.item.id if seen.item else None
    elif secret == "ability":
        found.ability = seen.ability.id if seen.ability else None
    else:
        moves = seen.moves if secret == "moves" else sorted(seen.moves, key=lambda move: -move.power)[:1]
        found.moves = tuple(move.id for move in moves)
    if found.item or found.ability or found.moves:
        context.turn.events.append(found)
