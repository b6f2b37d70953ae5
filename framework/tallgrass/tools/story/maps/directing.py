"""What the commands that walk, turn, move, spawn, remove and restore entities do to the story's state."""

from collections.abc import Iterator
from dataclasses import replace

from tallgrass.grid.paths import STEPS, ahead, route, way_toward
from tallgrass.model.entities import area
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import PLAYER, Instruction
from tallgrass.tools.story.graph.points import Mark, Point, Run, Task, Transition
from tallgrass.tools.story.maps.approaches import approaches
from tallgrass.tools.story.maps.people import existence
from tallgrass.tools.story.maps.scenery import Moment
from tallgrass.tools.story.maps.stations import Station, station_of
from tallgrass.tools.story.maps.walking import Walking
from tallgrass.tools.story.maps.zones import SOMEWHERE
from tallgrass.tools.story.puzzles.orders import Order
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.facts import Fact, entity_owner
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.static.cast import Actor, written_tile


class Directing:
    def __init__(self, walking: Walking, assumptions: AssumptionVariables) -> None:
        self._walking, self._people, self._assumptions = walking, walking.people, assumptions
        self._tracking, self._logic, self._content = walking.tracking, walking.logic, walking.content
        self._cast, self._stations = walking.tracking.cast, walking.tracking.stations

    def meant(self, map_id: Id, run: Run, name: Id) -> list[Actor]:
        """Those that a running script may mean by a name, of which one at most exists."""
        if name == PLAYER:
            return [self._cast.player]
        is_here = run.entity and (run.entity.map == map_id or run.entity.name in self._content.travellers)
        roles = {"entity": run.entity and run.entity.name, "visitor": run.visitor and run.visitor[0]} if is_here else {}
        role, people = roles.get(bare(name)), self._cast.people[map_id]
        return (
            self._cast.named(map_id, name)
            or [self._cast.player] * (role == PLAYER)
            or [people[each] for each in people if each == role]
        )

    def cast_of(self, map_id: Id, step: Instruction) -> list[Actor]:
        """Those whom a `walk` or `face` line names and who have a `when`, and so may be absent."""
        named = (self._cast.named(map_id, step.args.get(key) or "") for key in ("who", "person"))
        return [each[0] for each in named if len(each) == 1 and each[0].spec.when]

    def command(self, at: Point, run: Run, step: Instruction) -> Iterator[Transition]:
        """The transitions of a `DIRECTING` line; none if it makes no difference."""
        actors = self.meant(at.map, run, step["who"])
        if actors == [self._cast.player]:
            is_approach = step.op == "walk" and step["person"]
            yield from self._approach(at, run, step) if is_approach else self._walking.moves.direct_player(at, step)
            return
        transitions, cast = list(self._on_any(at, run, actors, step)), self.cast_of(at.map, step)
        if not cast or step.op not in ("walk", "face"):
            yield from transitions
            return
        scenery = self._people.scenery(at)
        there = scenery.all_of(map(scenery.present, cast)).yes
        for transition in transitions or [Transition(at)]:
            guard = self._logic.all if transition.guard is None else transition.guard
            yield replace(transition, guard=guard & there, marks=(Mark("cue", what=id(step)),))
            yield replace(transition, guard=guard & ~there)

    def _approaches(
        self, at: Point, run: Run, actor: Actor, start: Tile, person: Id
    ) -> Iterator[tuple[Tile, Facing, States]]:
        for other in (each for each in self.meant(at.map, run, person) if each is not actor):
            yield from approaches(self._people.scenery(at), actor, start, other, at.tile)

    def _approach(self, at: Point, run: Run, step: Instruction) -> Iterator[Transition]:
        """The player walks up to someone."""
        moves, left, cue = self._walking.moves, self._logic.all, (Mark("cue", what=id(step)),)
        at = moves.without_slides(at)
        for goal, _, states in self._approaches(at, run, self._cast.player, at.tile or SOMEWHERE, step["person"]):
            if goal == SOMEWHERE:
                wording = "where this walk takes the player, which is not modelled, changes nothing that matters"
                self._walking.unmodelled.add(Assumption(step.place, wording))
            stays, left = goal in (SOMEWHERE, at.tile), left & ~states
            for each in [Transition(at, states)] if stays else moves.put(at, goal, states):
                yield replace(each, marks=cue)
        yield Transition(at, left)

    def _on_any(self, at: Point, run: Run, actors: list[Actor], step: Instruction) -> Iterator[Transition]:
        loads = [each for each in actors if each.is_load and self._walking.zones(at.map).puzzle]
        orders = [order for each in loads for order in self._orders(at, run, each, step)]
        at, others = (
            at.first(*self._walking.puzzle_actions.tasks(at, orders)),
            [each for each in actors if not each.is_load],
        )
        if step.op in ("remove", "restore"):
            sets = {fact: value for each in others for fact, value in self._put_away(at.map, each, step.op).items()}
            yield from [Transition(at, sets=sets)] if sets or orders else ()
            return
        moves = [each for actor in others for each in self._moved(at, run, actor, step)]
        if moves or orders:
            scenery = self._people.scenery(at)
            yield from (Transition(at, there & guard, sets) for there, guard, sets in moves)
            absent = scenery.all_of(map(scenery.present, others[:1])).no if len(others) == 1 else self._logic.none
            moving = self._logic.any(guard if len(others) == 1 else there & guard for there, guard, _ in moves)
            yield Transition(at, absent | ~moving)

    def _orders(self, at: Point, run: Run, load: Actor, step: Instruction) -> list[Order]:
        puzzle = self._tracking.puzzles[at.map]
        group = puzzle.loads[puzzle.load_of(load.name)]
        is_visitor = run.visitor and bare(step["who"]) == "visitor" and group.actors[1:]
        order = Order(
            "remove",
            at.tile or SOMEWHERE,
            group.first.name,
            tile=run.visitor[1] if is_visitor and run.visitor else None,
        )
        if step.op in ("remove", "restore"):
            return [order._replace(verb="remove" if step.op == "remove" else "restore")]
        if step.op == "walk" and step["direction"]:
            return [order._replace(verb="walk", way=step["direction"])] * step["steps"]
        if step.op == "face":
            return []
        goal = written_tile(self._content, at.map, step)
        return [order._replace(verb="put", to=goal)] if goal else []

    def _put_away(self, map_id: Id, actor: Actor, op: str) -> dict[Fact, int]:
        sets = self._people.put_back(map_id, actor)
        if actor.name in self._tracking.passing[map_id] and (op == "remove" or not actor.spawned):
            sets[existence(map_id, actor)] = int(op == "remove" and not actor.spawned)
        return sets

    def spawn(self, at: Point, step: Instruction) -> Iterator[tuple[Actor | None, Transition]]:
        """Each outcome of a `spawn` line, with what it makes."""
        if not (actor := self._cast.spawns.get((at.map, id(step)))) or actor.is_inert:
            yield actor, Transition(at)
            return
        zones, scenery = self._walking.zones(at.map), self._walking.scenery(at)
        others = [each for each in self._cast.named(at.map, actor.called) if each is not actor] if actor.called else []
        sets = {fact: value for each in others for fact, value in self._put_away(at.map, each, "remove").items()}
        orders = [Order("remove", at.tile or SOMEWHERE, each.name) for each in others if each.is_load and zones.puzzle]
        values = (fact for fact in self._tracking.limits if fact.kind == "entity flag")
        sets |= {fact._replace(map=entity_owner(at.map, actor.name)): 0 for fact in values}
        if actor.is_load and zones.puzzle:
            orders.append(Order("spawn", at.tile or SOMEWHERE, actor.name))
            yield actor, Transition(at.first(*self._walking.puzzle_actions.tasks(at, orders)), sets=sets)
            return
        sets |= self._people.put_back(at.map, actor) | ({existence(at.map, actor): 1} if not actor.is_load else {})
        post, is_solid = actor.spec.tile, "body" in actor.spec.components

        def is_replaced(tile: Tile) -> bool:
            return bool(actor.called) and any(each.called == actor.called for each, _ in zones.bodies.get(tile, ()))

        def is_open(moment: Moment) -> bool:
            if not (post and is_solid):
                return True
            tiles = area(post, actor.spec.size)
            return not any(
                moment.board(tile).solid(tile)
                or (tile in moment.bodies and not is_replaced(tile))
                or (tiles[1:] and moment.board(tile).is_exit(tile))
                for tile in tiles
            )

        for made, guard in scenery.outcomes(is_open).items():
            guard &= self._assume_out_of_way(at.map, actor, step) if is_solid and not (post or actor.roams) else guard
            done = Transition(at.first(*self._walking.puzzle_actions.tasks(at, orders)), guard, sets)
            yield (actor, done) if made else (None, Transition(at, guard))

    def go_back(self, at: Point, walk: tuple[Id, Tile, int]) -> Iterator[Transition]:
        """Sends a watcher that walked up to the player back again, unless its script has moved it elsewhere."""
        name, met_at, origin = walk
        actor, truth = self._cast.people[at.map][name], self._people.scenery(at)
        numbers = (number for station, number in self._stations[at.map][name].items() if station.tile == met_at)
        stayed = self._logic.any(truth.placed(actor, each).yes for each in numbers)
        yield from (Transition(at, stayed, {Fact("moved", name, at.map): origin}), Transition(at, ~stayed))

    def _moved(
        self, at: Point, run: Run, actor: Actor, step: Instruction
    ) -> Iterator[tuple[States, States, dict[Fact, int]]]:
        """For each station that a line may take someone to: when they are present, when it does, and the change."""
        if not (stations := self._stations[at.map].get(actor.name)):
            return
        truth, guards = self._people.scenery(at), dict[int, States]()
        there = truth.present(actor).yes
        for start, number in stations.items():
            for tile, facing, guard in self._outcomes(at, run, actor, start, step):
                end = stations.get(station_of(actor, tile, facing), len(stations))
                if end != number:
                    guards[end] = guards.get(end, self._logic.none) | guard & truth.placed(actor, number).yes
        for end, guard in guards.items():
            assumed = self._assume_out_of_way(at.map, actor, step) if end == len(stations) else self._logic.all
            yield there & assumed, guard, {Fact("moved", actor.name, at.map): end}

    def _assume_out_of_way(self, map_id: Id, actor: Actor, step: Instruction) -> States:
        facts = frozenset({Fact("moved", actor.name, map_id)})
        assumption = Assumption(step.place, f"'{bare(actor.spec.key)}' is in nobody's way after this", facts)
        return self._assumptions.verdict(facts, lambda: assumption).yes

    def _outcomes(
        self, at: Point, run: Run, actor: Actor, start: Station, step: Instruction
    ) -> Iterator[tuple[Tile, Facing, States]]:
        way, scenery = step.args.get("direction"), self._walking.scenery(at)

        def walked(moment: Moment) -> Tile:
            tile = start.tile
            moment.move_as(actor, at.tile)
            for _ in range(step["steps"]):
                tile = found.goal if (found := moment.step(tile, step["direction"], "person")) else tile
            return tile

        def put(moment: Moment) -> Tile:
            if not (goal := written_tile(self._content, at.map, step)):
                return SOMEWHERE
            is_solid = moment.move_as(actor, at.tile)
            is_barred = not scenery.zones.board.contains(goal) or (is_solid and moment.board(goal).solid(goal))
            return start.tile if is_barred or goal in moment.bodies else goal

        if step.op == "face":
            yield start.tile, way or self._toward(at, run, start, step["person"]), self._logic.all
        elif way or step.op == "move":
            found = scenery.outcomes(walked if way else put)
            yield from ((tile, way or start.facing, states) for tile, states in found.items())
        elif step["person"]:
            yield from self._approaches(at, run, actor, start.tile, step["person"])
        elif (spot := written_tile(self._content, at.map, step)) and spot != start.tile:
            yield spot, *self._walk_to(at, actor, start, spot)

    def _toward(self, at: Point, run: Run, start: Station, person: Id) -> Facing:
        other = next(iter(self.meant(at.map, run, person)), None)
        goal = at.tile if other is self._cast.player else other and other.post
        return way_toward(start.tile, goal) if goal else start.facing

    def _walk_to(self, at: Point, actor: Actor, start: Station, goal: Tile) -> tuple[Facing, States]:
        """The entity's final facing, and the states in which it reaches `goal`."""
        logic, scenery, known = self._logic, self._walking.scenery(at), dict[Tile, States]()

        def is_free(tile: Tile, moment: Moment) -> bool:
            return not moment.board(tile).solid(tile) and tile != at.tile

        def free(tile: Tile) -> States:
            if (is_open := scenery.zones.ground.is_open(tile)) is not None and tile not in scenery.zones.bodies:
                return logic.all if is_open and tile != at.tile else logic.none
            if tile not in known:
                known[tile] = scenery.outcomes(lambda moment: is_free(tile, moment)).get(True, logic.none)
                known[tile] &= scenery.vacant(tile, but=actor.name).yes if known[tile].satisfiable() else logic.none
            return known[tile]

        if not (arrives := free(goal)).satisfiable():
            return start.facing, logic.none
        walled = scenery.zones.ground.is_walled
        if ways := route(start.tile, goal, lambda tile: tile == goal or free(tile).valid(), walled=walled):
            return ways[-1], arrives
        if not (ways := route(start.tile, goal, lambda tile: free(tile).satisfiable(), walled=walled)):
            return start.facing, logic.none
        reached, pending = {start.tile: logic.all}, [start.tile]
        for tile in pending:
            for beside in (ahead(tile, way) for way in STEPS):
                old = reached.get(beside, logic.none)
                if (new := old | reached[tile] & free(beside)) != old:
                    reached[beside] = new
                    pending.append(beside)
        return ways[-1], reached.get(goal, logic.none)

    def dismiss(self, at: Point, name: Id) -> Iterator[Transition]:
        actor = self._cast.people[at.map][name]
        if actor.is_load and self._walking.zones(at.map).puzzle and not actor.spec.stays:
            at = at.first(Task("order", Order("settle", at.tile or SOMEWHERE, name)))
        yield from self._people.dismiss(at, actor)
