"""Finds a battle's cues, its script commanders and the entries of its menu."""

from collections.abc import Iterator

from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.state.bound import EffectSource
from tallgrass.battle.state.cues import BoundCue
from tallgrass.battle.state.moments import FIELD
from tallgrass.battle.state.setup import Setup
from tallgrass.model.cues import Cue
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content

_IMPERSONAL = ("turn_end", "battle_start", "turn_start", "battle_ending", "about_to_lose", "about_to_win")
"""Besides those of fields, the triggers that fire for several creatures at once."""


def _written(content: Content, setup: Setup) -> Iterator[tuple[Id, Cue, set[int]]]:
    """Each cue, with the record that has it and the parties that are its own."""
    parties = setup.parties
    if setup.format:
        format = content.formats[setup.format]
        yield from ((setup.format, cue, set(range(len(parties)))) for cue in format.cues.values())
        for side in (0, 1):
            own = {index for index, each in enumerate(parties) if each.side == side}
            yield from ((setup.format, cue, own) for cue in format.side(side).cues.values())
    for index, party in enumerate(parties):
        if party.trainer:
            yield from ((party.trainer, cue, {index}) for cue in content.trainers[party.trainer].cues.values())


def cues_of(rules: RuleTables, setup: Setup) -> tuple[BoundCue, ...]:
    """The script of a menu entry is a cue that watches nobody."""
    content, found = rules.content, []
    for full, cue, own in _written(content, setup):
        sides = {setup.parties[each].side for each in own}
        foes = {index for index, each in enumerate(setup.parties) if 1 - each.side in sides}
        watched = {"own": own, "foes": foes, "all": range(len(setup.parties))}[cue.watch]
        personal = not any(part.op in _IMPERSONAL for each in cue.when.sentences for part in each.walk())
        source = rules.rule(full, cue.when)
        personal = personal and FIELD not in source.runs
        found.append(BoundCue(source, frozenset(watched), cue.times, cue.script, personal))
    for full in entries_of(content, setup):
        if script := content.battle_entries[full].script:
            found.append(BoundCue(EffectSource(full, "rule", {}), frozenset(), 0, script, True))
    return tuple(found)


def has_entry(content: Content, setup: Setup, party: int, full: Id) -> bool:
    """Whether a party is offered an entry, in a battle of the entry's kind."""
    entry, commander = content.battle_entries[full], setup.parties[party]
    is_open = not entry.when or full in setup.entries
    return commander.trainer in entry.trainers or (is_open and (entry.anyone or commander.player))


def entries_of(content: Content, setup: Setup) -> tuple[Id, ...]:
    """The entries of a battle. `has_entry` says whose each is."""
    return tuple(
        full
        for full, entry in content.battle_entries.items()
        if entry.is_in(setup.wild, setup.format)
        and (not entry.when or full in setup.entries or any(each.trainer in entry.trainers for each in setup.parties))
    )


def commanders_of(content: Content, setup: Setup) -> tuple[Id | None, ...]:
    """The script that commands each party, if any does. A side's script gives way to a trainer's own."""
    format = content.formats[setup.format] if setup.format else None
    scripts = tuple(
        (each.trainer and content.trainers[each.trainer].commander) or (format and format.side(each.side).commander)
        for each in setup.parties
    )
    return tuple(each or None for each in scripts) if any(scripts) else ()
