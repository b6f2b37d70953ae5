"""The entries that packs add to the battle menu."""

from dataclasses import replace

from tallgrass.battle.engine.scripting.orders import apply_effect
from tallgrass.battle.engine.scripting.safe_points import watch_of
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.cues import Fired
from tallgrass.model.ids import Id


def use_entry(turn: Turn, fighter: Fighter, full: Id) -> None:
    """Runs the entry's effect, and makes its script due."""
    state, record, key = turn.state, turn.rules.content.battle_entries[full], (fighter.party, full)
    foe, watch = state.facing(fighter), watch_of(state)
    scripts = [index for index, each in enumerate(state.layout.cues) if not each.parties and each.source.id == full]
    due = [Fired(index, fighter.seat, foe.seat if foe else None, state.turn) for index in scripts]
    state.watch = replace(watch, due=(*watch.due, *due), counts={**watch.counts, key: watch.counts.get(key, 0) + 1})
    turn.events.append(events.EntryUsed(fighter.seat, full))
    if record.effect:
        apply_effect(turn, fighter, full, record.effect)
