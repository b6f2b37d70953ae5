"""Converts between battle states and stored steps. Restoring follows renames, and omits what the packs now lack."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from typing import Literal, cast

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.changing.decoys import DECOY, decoy_hp
from tallgrass.battle.engine.changing.values import store
from tallgrass.battle.engine.fighters import Copy, line_up
from tallgrass.battle.replay.rerun import Stepped
from tallgrass.battle.replay.stored import Replay, StoredField, StoredFighter, StoredLine, StoredStep
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BENCH, ActiveField, Affliction, BattleState, Fighter, Layout, Request
from tallgrass.battle.state.bound import EffectSource
from tallgrass.battle.state.setup import owners_of
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.teams.team import Team, after_renames, salvaged

_KINDS = {
    "move": "moves", "learned": "moves", "offered": "moves", "stat": "stats", "status": "statuses", "types": "types",
    "ability": "abilities", "item": "items", "transformation": "transformations", "field": "fields",
    "value": "values", "entry": "battle_entries", "backdrop": "backdrops", "track": "tracks", "sound": "sounds",
 "moves": "moves",
}  # fmt: skip
"""The kind of record that each field of an event names."""
_SOURCE_KINDS = ("moves", "abilities", "items", "statuses", "transformations", "fields", "battle_entries", "trainers")


def _stored_fighter(fighter: Fighter) -> StoredFighter:
    status, change = fighter.status, fighter.transformation
    return StoredFighter(
        fighter.seat, fighter.position, fighter.hp, fighter.max_hp,
        {stat: max(0, value) for stat, value in fighter.stats.items()}, dict(fighter.stages),
        fighter.types, fighter.gained_type,
        fighter.ability.id if fighter.ability else None,
        fighter.item.id if fighter.item else None,
        status.source.id if status else None,
        tuple(each.source.id for each in fighter.volatiles if each.source.origin == "status"),
        change.source.id if change else None,
        fighter.notes.get("form"),
        fighter.marks["copy"].model if "copy" in fighter.marks else None,
        fighter.marks.get("disguise"),
        fighter.marks.get("false_form"),
        decoy_hp(fighter),
    )  # fmt: skip


def store_steps(steps: Iterable[Stepped], lines: Iterable[Sequence[StoredLine]]) -> Iterator[StoredStep]:
    before: list[StoredFighter] = []
    for (state, happened), said in zip(steps, lines, strict=True):
        now = [_stored_fighter(each) for team in state.teams for each in team]
        changed = [each for each in now if each not in before]
        active = [
            StoredField(each.source.id, cast(Literal[0, 1] | None, each.side), each.last_turn, each.layers)
            for each in state.fields
        ]
        yield StoredStep(happened, list(said), state.turn, state.request.kind, changed, active)
        before = now


def _known(content: Content, kind: str, ids: Iterable[Id | None]) -> tuple[Id, ...]:
    renamed = (content.renamed(kind, full) for full in ids if full is not None)
    return tuple(full for full in renamed if full in content.records[kind])


def current_event(content: Content, event: events.Event) -> events.Event | None:
    """The event with its ids as they are now. None if it names a record that is gone."""
    if isinstance(event, events.Joined):
        members = salvaged(content, after_renames(content, Team("", (event.creature,)))).members
        return replace(event, creature=members[0]) if members else None
    changes: dict[str, object] = {}
    for name in (each.name for each in fields(event)):
        value = getattr(event, name)
        if name == "source":
            kinds = ("statuses",) if getattr(event, "origin", "") == "status" else _SOURCE_KINDS
            found = [full for kind in kinds for full in _known(content, kind, [value])][:1]
        elif name in _KINDS and value is not None:
            found = list(_known(content, _KINDS[name], value if isinstance(value, tuple) else [value]))
        else:
            continue
        if len(found) < (len(value) if isinstance(value, tuple) else 1):
            return None
        changes[name] = tuple(found) if isinstance(value, tuple) else found[0]
    return replace(event, **changes)


def _restored_fighter(rules: Ruleset, before: Fighter, stored: StoredFighter) -> Fighter:
    content, fighter = rules.content, before.copy()

    def sources(kind: str, bound: Mapping[Id, EffectSource], *ids: Id | None) -> list[EffectSource]:
        return [bound[full] for full in _known(content, kind, ids)]

    def afflictions(kind: str, bound: Mapping[Id, EffectSource], *ids: Id | None) -> Iterator[Affliction]:
        return (Affliction(source, None, 1, BENCH) for source in sources(kind, bound, *ids))

    fighter.position, fighter.hp, fighter.max_hp = stored.position, stored.hp, stored.max_hp
    fighter.stats = {**before.stats} | {
        full: value for stat, value in stored.stats.items() for full in _known(content, "stats", [stat])
    }
    fighter.stages = {full: stage for stat, stage in stored.stages.items() for full in _known(content, "stats", [stat])}
    fighter.types = _known(content, "types", stored.types)
    fighter.gained_type = next(iter(_known(content, "types", [stored.gained_type])), None)
    fighter.ability = next(iter(sources("abilities", rules.abilities, stored.ability)), None)
    fighter.item = next(iter(sources("items", rules.items, stored.item)), None)
    fighter.status = next(afflictions("statuses", rules.statuses, stored.status), None)
    fighter.volatiles = tuple(afflictions("statuses", rules.statuses, *stored.volatiles))
    fighter.transformation = next(afflictions("transformations", rules.transformations, stored.transformation), None)
    fighter.notes = {"form": stored.form}
    copy = stored.copy_of and Copy(stored.copy_of, fighter.stats, fighter.moves, fighter.pp)
    marks = (("copy", copy), ("disguise", stored.disguise), ("false_form", stored.false_form), (DECOY, stored.decoy))
    fighter.marks = {name: mark for name, mark in marks if mark}
    return fighter


def restore_states(rules: Ruleset, replay: Replay) -> list[BattleState]:
    """The state after each step, for display only. Empty if a species in the replay no longer exists."""
    content, states = rules.content, []
    first, second = (salvaged(content, after_renames(content, Team("", team))).members for team in replay.teams)
    if len(first) + len(second) < sum(map(len, replay.teams)):
        return []
    format = next(iter(_known(content, "formats", [replay.setup.format])), None)
    everyone, sizes = line_up(rules, (first, second)), [len(team) for team in replay.setup.teams]
    setup = replace(replay.setup, teams=(first[: sizes[0]], second[: sizes[1]]), format=format)
    teams = everyone[0][: sizes[0]], everyone[1][: sizes[1]]
    values, layout = BattleState.empty(), Layout(owners_of(setup.parties))
    for fighter in (*teams[0], *teams[1]):
        fighter.party = setup.party_of(*fighter.seat)
    for step in replay.steps:
        for event in (current_event(content, each) for each in step.events if isinstance(each, events.ValueChanged)):
            if isinstance(event, events.ValueChanged) and (scope := content.values[event.value].of) != "creature":
                store(content, values, event.who.side if scope == "side" else event.who, event.value, event.new)
        teams = (teams[0].copy(), teams[1].copy())
        for joined in (each for each in step.events if isinstance(each, events.Joined)):
            teams[joined.who.side].append(newcomer := everyone[joined.who.side][joined.who.member])
            newcomer.party = joined.party
        for stored in step.fighters:
            side, member = stored.seat
            teams[side][member] = _restored_fighter(rules, teams[side][member], stored)
        standing = {each.position: each for team in teams for each in team}
        active = [standing.get(at) for at in range(len(layout.owners))]
        state = BattleState(setup, layout, teams, active, 0, tuple(each.bag for each in setup.parties))
        state.turn, state.request, state.values = step.turn, Request(step.request, ()), values.values
        state.outcome = next((each.outcome for each in step.events if isinstance(each, events.Ended)), None)
        state.fields = tuple(
            ActiveField(rules.fields[full], each.side, each.last_turn, 1, each.layers)
            for each in step.fields
            for full in _known(content, "fields", [each.field])
        )
        states.append(state)
    return states
