"""Notes on what entities do that the checker does not follow."""

from collections.abc import Iterator

from tallgrass.model.ids import Id, bare
from tallgrass.tools.story.graph.graph import Graph
from tallgrass.tools.story.puzzles.pieces import MOST_FLOOR
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.static.cast import Actor, written_tile


def _not_modelled(actor: Actor, what: str) -> Assumption:
    return Assumption(actor.spec.place, f"{what}, which is not modelled, changes nothing that matters")


def _on_map(graph: Graph, map_id: Id) -> Iterator[Assumption]:
    cast = graph.tracking.cast
    people = cast.people[map_id].values()

    def acts(actor: Actor) -> bool:
        scripts = cast.own_scripts(actor, "sensor")
        counts = any(each.sets for each in actor.variants("sensor"))
        return counts or any(graph.hooks.traits(each, map_id).eventful for each in scripts)

    for actor in people:
        name = bare(actor.spec.key)
        if any(graph.hooks.traits(each, map_id).eventful for each in cast.own_scripts(actor, "timer")):
            prefab = graph.content.prefabs.get(actor.spec.prefab or "")
            owner = prefab if prefab and "timer" in prefab.components else actor.spec
            yield Assumption(
                owner.place, f"the timer of '{bare(owner.key)}' goes off no sooner than the player can afford"
            )
        for part in sorted(actor.components & {"sight", "sensor", "carry"}) if actor.is_load else ():
            yield _not_modelled(actor, f"the '{part}' of '{name}', while it can also be pushed")
        lines = cast.directions(map_id)[actor.name] if actor.is_load else []
        moves = (each for each in lines if each.op == "move" or (each.op == "walk" and each["person"]))
        if any(not written_tile(graph.content, map_id, each) and not each["spot"] for each in moves):
            yield _not_modelled(actor, f"moving '{name}' to a tile that is worked out in play")
        if actor.is_load and actor.spawned and not actor.called:
            yield _not_modelled(actor, f"spawning more than one '{name}' on a spot")
    for actor in (each for each in (*people, cast.player) if "sensor" in each.components and acts(each)):
        has_script, is_loose = cast.own_scripts(actor, "sensor"), actor.roams or not actor.post
        for other in filter(actor.notices, people):
            walks = has_script and any(step.op == "walk" for step in cast.directions(map_id)[other.name])
            if other.roams or not other.post or walks or is_loose:
                yield _not_modelled(actor, f"this sensor's noticing '{bare(other.spec.key)}' as it moves about")
                break


def unmodelled(graph: Graph) -> Iterator[Assumption]:
    tracking, content = graph.tracking, graph.content
    unknown = {name for name, kind in content.registry.components.items() if kind.story == "unknown"}
    for actor in (
        each for people in (*tracking.cast.people.values(), {"": tracking.cast.player}) for each in people.values()
    ):
        for name in sorted(actor.components & unknown):
            unknown.remove(name)
            yield _not_modelled(actor, f"the component '{name}'")
    for map_id in content.maps:
        yield from _on_map(graph, map_id)
    for step in tracking.steps:
        if step.op == "spawn" and not isinstance(step["prefab"], str):
            yield Assumption(step.place, "what this spawns, which is not modelled, changes nothing that matters")
        if step.op == "select ahead":
            wording = (
                "what is done to the entity that this selects, which is not modelled, changes nothing that matters"
            )
            yield Assumption(step.place, wording)
    for puzzle in tracking.skipped_puzzles:
        size = (
            f"things can be pushed to over {MOST_FLOOR} tiles"
            if len(puzzle.floor) > MOST_FLOOR
            else "the search ran out of its budget"
        )
        wording = f"the puzzle on '{content.short(puzzle.map)}' can always be solved. It was not checked: {size}"
        yield Assumption(puzzle.place, wording)
    yield from graph.walking.unmodelled
