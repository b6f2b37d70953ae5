"""A stage at rest to plain data, and back."""

from dataclasses import replace

import esper

from tallgrass.state.snapshot import PersonSnapshot, RoamerSnapshot, Snapshot
from tallgrass.world.components import Person, Position, Roamer
from tallgrass.world.extras import stored_components
from tallgrass.world.people import make_way
from tallgrass.world.stage import Stage
from tallgrass.world.systems.sight import overlook_player


def take_snapshot(stage: Stage) -> Snapshot:
    roamers = [
        RoamerSnapshot(roamer.species, roamer.level, roamer.home, at.tile, at.facing, roamer.wait, roamer.mode)
        for _, (at, roamer) in sorted(esper.get_components(Position, Roamer), key=lambda each: each[0])
    ]
    people = {
        person.name: PersonSnapshot(at.tile, at.facing, person.wait, person.stop)
        for _, (at, person) in esper.get_components(Position, Person)
        if person.record.moves != "stand" or (at.tile, at.facing) != (person.post, person.record.facing)
    }
    music = None if stage.music.track == stage.usual_track else stage.music.track or ""
    progress = replace(stage.progress, location=stage.here, components=stored_components(stage))
    return Snapshot(progress, stage.rng.state, roamers, people, music)


def restore(stage: Stage, snapshot: Snapshot) -> None:
    """The packs may have changed since, so whoever could no longer stand where they stood starts afresh."""
    board, location = stage.board, stage.progress.location
    for entity in [entity for entity, _ in esper.get_component(Roamer)]:
        esper.delete_entity(entity, immediate=True)
    for _, (position, person) in esper.get_components(Position, Person):
        if (saved := snapshot.people.get(person.name)) and not board.solid(saved.tile):
            position.tile, position.facing, person.wait, person.stop = saved.tile, saved.facing, saved.wait, saved.stop
    stage.position.tile = board.free_tile_near(location.tile, (), stage.progress.bag)
    stage.someone_waits = make_way(board, stage.player)
    for each in snapshot.roamers:
        if each.species in stage.record.encounters and each.tile != stage.position.tile:
            roamer = stage.wildlife.add(
                each.species, each.level, each.home, Position(each.tile, each.facing), each.wait
            )
            if roamer:
                roamer.mode = each.mode
    if snapshot.music == "" or snapshot.music in stage.content.tracks:
        stage.music.track = snapshot.music or None
    stage.rng.state = snapshot.rng
    overlook_player(stage)
