"""Converts a stage at rest to plain data and back. Only what play changed is kept, so that pack updates apply."""

from dataclasses import replace

import esper

from tallgrass.grid.paths import distance
from tallgrass.grid.searching import finish, search
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Tile
from tallgrass.state.snapshot import PersonSnapshot, RoamerSnapshot, Snapshot
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Person, Position, Roamer
from tallgrass.world.npcs import bodies, make_way, own_place, strolls, sync_npcs
from tallgrass.world.patrols import LONGEST_DETOUR
from tallgrass.world.plugin_components import stored_components
from tallgrass.world.stage import Stage
from tallgrass.world.systems.sight import restore_sight

_UNCHANGED = PersonSnapshot(None, None, 0, 0, False)


def _changes(position: Position, person: Person) -> PersonSnapshot:
    tile = None if (place := own_place(position, person)) == person.post else place
    facing = None if position.facing == person.record.facing else position.facing
    return PersonSnapshot(tile, facing, person.wait, person.stop, person.walked and tile is not None)


def take_snapshot(stage: Stage) -> Snapshot:
    roamers = [
        RoamerSnapshot(roamer.species, roamer.level, roamer.home, at.tile, at.facing, roamer.wait, roamer.mode)
        for _, (at, roamer) in sorted(esper.get_components(Position, Roamer), key=lambda each: each[0])
    ]
    people = {
        person.name: changes
        for _, (at, person) in esper.get_components(Position, Person)
        if (changes := _changes(at, person)) != _UNCHANGED
    }
    music = None if stage.music.track == stage.usual_track else stage.music.track or ""
    progress = replace(stage.progress, location=stage.here, components=stored_components(stage))
    return Snapshot(progress, stage.rng.state, roamers, people, music)


def _some_script_walks(stage: Stage, name: Id) -> bool:
    steps = (step for script in stage.content.scripts.values() for step in script.walk())
    return any(step.op == "walk" and bare(step["who"]) == bare(name) for step in steps)


def _could_stroll_to(stage: Stage, person: Person, tile: Tile, stop: int) -> bool:
    """Whether the NPC could wander or patrol to `tile`, by its current record."""
    board = stage.board
    if person.record.moves != "patrol":
        return person.record.moves == "wander" and distance(tile, person.post) <= person.record.range
    stops = board.routes[person.name]
    if all(min(each) <= at <= max(each) for at, *each in zip(tile, person.post, *stops, strict=True)):
        return True
    # Walls may lead a patrol outside the rectangle of its stops.
    size, goal = (board.width, board.height), stops[stop % len(stops)]
    starts = (stops[(stop - 1) % len(stops)], person.post)
    return any(tile in (finish(search(board.open_row, size, each, goal, (), LONGEST_DETOUR)) or ()) for each in starts)


def _restore_person(stage: Stage, position: Position, person: Person, saved: PersonSnapshot) -> None:
    if saved.tile:
        walked = _some_script_walks(stage, person.name) if saved.walked is None else saved.walked
        if not stage.board.solid(saved.tile) and (walked or _could_stroll_to(stage, person, saved.tile, saved.stop)):
            position.tile, person.walked = saved.tile, walked
        elif strolls(person.record):
            return
    if person.record.moves != "stand":
        person.wait, person.stop = saved.wait, saved.stop
    # A saved `wait` means that the NPC used to turn or wander, so its facing came from no script: drop it.
    if saved.facing and (person.record.moves != "stand" or not saved.wait):
        position.facing = saved.facing


def _restore_roamer(stage: Stage, saved: RoamerSnapshot) -> None:
    species = stage.content.renamed("creatures", saved.species)
    if (encounter := stage.record.encounters.get(species)) and saved.tile != stage.position.tile:
        level = max(encounter.levels[0], min(saved.level, encounter.levels[1]))
        if roamer := stage.wildlife.add(species, level, saved.home, Position(saved.tile, saved.facing), saved.wait):
            roamer.mode = saved.mode


def restore(stage: Stage, snapshot: Snapshot) -> None:
    """Restores a snapshot. The packs may have changed, so anyone whose saved tile is no longer valid is reset."""
    board, tile, bag = stage.board, stage.progress.location.tile, stage.progress.bag
    for entity in [entity for entity, _ in esper.get_component(Position) if entity != stage.player]:
        esper.delete_entity(entity, immediate=True)
    sync_npcs(ScriptContext(stage.content, stage.progress))
    for _, (position, person) in esper.get_components(Position, Person):
        _restore_person(stage, position, person, snapshot.people.get(person.name, _UNCHANGED))
    # NPCs make way for the player, since moving the player aside might put them past a gate.
    stage.position.tile = tile if board.walkable(tile, bag) else board.free_tile_near(tile, bodies(stage.player), bag)
    stage.someone_waits = make_way(board, stage.player)
    for each in snapshot.roamers:
        _restore_roamer(stage, each)
    if snapshot.music == "" or snapshot.music in stage.content.tracks:
        stage.music.track = snapshot.music or None
    stage.rng.state = snapshot.rng
    restore_sight(stage)
