"""Warnings about what no player can reach, and flags that do nothing."""

from collections.abc import Iterator, Mapping
from functools import partial

from tallgrass.features.gates import MapGates
from tallgrass.model.ids import Id, bare, owner
from tallgrass.model.problems import Problem
from tallgrass.model.scripts import Instruction, Script
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.graph import Graph
from tallgrass.tools.story.graph.points import Mark
from tallgrass.tools.story.search.backward import BackwardSearch
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import Actor

_warning = partial(Problem, severity="warning")
_SILENT = ("jump", "end", "hold", "next")


def unread_flags(tracking: Tracking) -> Iterator[Problem]:
    placed = (
        each
        for people in tracking.cast.people.values()
        for actor in people.values()
        for each in actor.variants("sensor")
    )
    spare = {each.variable for each in tracking.content.written_by_records} - {
        each.sets.variable for each in placed if each.sets
    }
    for variable, place in tracking.written.items():
        if not tracking.is_read(variable) and variable not in spare:
            message = f"the flag '{tracking.name(variable)}' is set, but never read"
            yield _warning("unread-flag", place, message, "Test it somewhere, or remove this line.")


class Coverage:
    def __init__(self, graph: Graph, marks: set[Mark]) -> None:
        self._graph, self._marks, self._content = graph, marks, graph.content
        self._cast = graph.tracking.cast
        scripts = (*graph.content.scripts.values(), *graph.tracking.cast.scripts.values())
        self._steps = {id(step): step for script in scripts for step in script.walk()}
        self._telling = {id(step) for step in graph.tracking.steps if step.op not in _SILENT}
        """The lines worth a warning: those that packs wrote, and the `give item` lines generated for NPCs."""
        self._telling |= {number for number, step in self._steps.items() if step.op == "give item"}
        # These lead to no other warning either, and a pack's unused modes are the dearest to rule out.
        offered = (script for full, script in graph.content.scripts.items() if self._is_offered(full))
        self._telling -= {id(step) for script in offered for step in script.walk() if step.op in ("say", "assign")}

    def _is_offered(self, script: Id) -> bool:
        """Whether its pack does not require the game, and so offers it for any game to start, or not."""
        return self._content.game not in self._content.scope.visible[owner(script)]

    def matters(self, mark: Mark) -> bool:
        """Whether a warning may depend on the mark."""
        if mark.kind == "npc":
            return self._is_for_meeting(mark.map, self._cast.people[mark.map][str(mark.what)])
        return mark.kind != "line" or mark.what in self._telling

    def _ran(self, step: Instruction) -> bool:
        return Mark("line", what=id(step)) in self._marks

    def _is_for_meeting(self, map_id: Id, actor: Actor) -> bool:
        """Whether the player should be able to use it: it is placed, and no gate, nor silent, nor in a scene."""
        cast, script = self._cast, actor.spec.script
        if not script or [step.op for step in script.instructions] == ["end"] or actor.spawned or not actor.spec.tile:
            return False
        scenes = {each.script for each in cast.entry_triggers[map_id].values()}
        scenes |= {each.script for other in cast.people[map_id].values() for each in other.variants("sensor")}
        acts = Mark("actor", map_id, actor.name) in self._marks
        return not (
            actor.spec.noun == "gate" or acts or any(each.script in scenes - {None} for each in actor.variants("talk"))
        )

    def _missed(self, map_id: Id) -> Iterator[Actor]:
        """The entities that nobody uses. Of loads that can stand in for each other, only the first has marks."""
        puzzle = self._graph.tracking.puzzles.get(map_id)
        others = [each for load in puzzle.loads for each in load.actors[1:]] if puzzle else []
        people = (each for each in self._cast.people[map_id].values() if each.spec.script and each not in others)
        return (each for each in people if Mark("npc", map_id, each.name) not in self._marks)

    def unreached(self) -> Iterator[Problem]:
        """Warns of unreachable maps, entities, scripts and branches, omitting those that follow from another warning.

        What a prefab runs is not missed while no map has one, so a game may use just a part of a pack.
        """
        content, cast = self._content, self._cast
        used = {each.spec.prefab for people in cast.people.values() for each in people.values()}
        spare = (Actor(full, spec, None) for full, spec in content.prefabs.items() if full not in used)
        excused = [script for each in spare for script in cast.own_scripts(each)]
        for full in content.maps:
            missed = list(self._missed(full))
            excused += [cast.scripts[full, each.name] for each in missed]
            if Mark("map", full) not in self._marks:
                excused += [content.scripts[each.script] for each in cast.entry_triggers[full].values()]
                excused += [script for each in cast.people[full].values() for script in cast.own_scripts(each)]
                message = f"nobody can reach the map '{content.short(full)}'"
                yield _warning("unreachable", place_of(content, "maps", full), message, "Check the ways into it.")
                continue
            for spec in (each.spec for each in missed if self._is_for_meeting(full, each)):
                hint = "Check " + "its 'when', and " * bool(spec.when) + "that the player can get to a tile beside it."
                yield _warning("unreachable", spec.place, f"nobody can reach the {spec.noun} '{bare(spec.key)}'", hint)
        missed_calls = [
            step for step in self._graph.tracking.steps if step.op in ("then", "call") and not self._ran(step)
        ]
        excused += [Script((step,)) for step in missed_calls]
        hidden = {id(step) for script in excused for step in self._graph.tracking.reachable_steps(script)[0]}
        for full, script in content.scripts.items():
            if self._is_offered(full):
                continue
            steps = [step for step in script.instructions if step.op not in _SILENT]
            if not any(map(self._ran, script.instructions)):
                if steps and id(steps[0]) not in hidden:
                    message = f"the script '{content.short(full)}' never runs"
                    yield _warning(
                        "unreachable", script.place or steps[0].place, message, "Check what should start it, and when."
                    )
                continue
            previous = True
            for step in (each for each in script.walk() if each.op not in _SILENT):
                if previous and not self._ran(step):
                    yield _warning(
                        "unreachable", step.place, "nobody can reach this branch", "Check the conditions above it."
                    )
                previous = self._ran(step)

    def undecided(self, marks: list[Mark]) -> Iterator[Problem]:
        """Warns of the first of the marks whose search was given up."""
        for mark in marks[:1]:
            if mark.kind == "npc":
                place = self._cast.people[mark.map][str(mark.what)].spec.place
            elif isinstance(mark.what, int) and mark.what in self._steps:
                place = self._steps[mark.what].place
            else:
                place = place_of(self._content, "maps", mark.map or self._content.start.map)
            message = "the story checker ran out of its budget before it knew whether anybody can reach this"
            yield _warning("story-budget", place, message, "What it says of the ending holds all the same.")

    def shut_gates(self, within: Mapping[int, States]) -> Iterator[Problem]:
        """Warns of gates that the player can reach but never open. Raises `OverBudget` or `DDMemoryError`."""
        graph = self._graph
        for full, record in self._content.maps.items():
            free = [number for number, at in enumerate(graph.points) if at.map == full and not at.todo]
            assert isinstance(record, MapGates)
            for name, gate in record.gates.items():
                puzzle = graph.tracking.puzzles.get(full)
                if Mark("npc", full, f"{name} gate") not in self._marks or (
                    puzzle and puzzle.is_counted(gate.until.tree, None)
                ):
                    continue
                opened = {number: graph.walking.holds(gate.until, graph.points[number]).yes for number in free}
                goals = {edge: states for number, states in opened.items() for edge in graph.edges[number]}
                if not BackwardSearch(graph, goals, within=within, until={graph.start[0]: [graph.start[1]]}).start:
                    hint = "Nothing that a player can do makes its 'until' hold on this map."
                    yield _warning("unreachable", gate.until.locate(0), f"the gate '{bare(name)}' never opens", hint)

    def unsolved_puzzles(self) -> Iterator[Problem]:
        """Warns of each number that a condition asks of a sensors' count, but that nobody can bring it to."""
        wanted: dict[object, Problem] = {}
        reached = set[object]()
        for full, puzzle in self._graph.tracking.puzzles.items():
            for index, counter in enumerate(puzzle.counters if Mark("map", full) in self._marks else ()):
                numbers = (number + more for _, number in counter.tests or () for more in (0, 1) if number + more > 0)
                for value in filter(None, map(counter.typical, numbers)):
                    key = counter.variable, counter.owner, counter.variable.scope and full, value
                    name = self._graph.tracking.name(counter.variable)
                    message = f"this puzzle cannot be solved: nothing that a player can do brings '{name}' to {value}"
                    hint = "Check that enough things can be pushed onto the sensors that count it."
                    wanted.setdefault(key, _warning("unreachable", counter.sensors[0].spec.place, message, hint))
                    reached.update([key] if Mark("count", full, f"{index} {value}") in self._marks else ())
        return (problem for key, problem in wanted.items() if key not in reached)

    def missed_cues(self) -> Iterator[Problem]:
        tracking, directing = self._graph.tracking, self._graph.directing
        for step in (*tracking.supply.steps["walk"], *tracking.supply.steps["face"]):
            casts = [directing.cast_of(each.map, step) for each in tracking.contexts.of(step)]
            if casts and all(casts) and self._ran(step) and Mark("cue", what=id(step)) not in self._marks:
                names = " or ".join(f"'{bare(each.spec.key)}'" for each in casts[0])
                yield Problem("wrong-map", step.place, f"{names} is never there when this runs", "Check their 'when'.")

    def unobtainable(self) -> Iterator[Problem]:
        content, supply = self._content, self._graph.tracking.supply
        catching = Mark("catch") in self._marks
        met = (str(mark.what) for mark in self._marks if mark.kind == "wild")
        had = {full for full in met if catching and supply.can_catch(full, content.rules.max_level)}
        ran = [
            each for step in filter(self._ran, self._steps.values()) for each in self._graph.tracking.plain_steps(step)
        ]
        items = {step["item"] for step in ran if step.op == "give item"}
        items |= {item for shop in filter(None, map(supply.shop_of, ran)) for item in shop.stock}
        items |= {fact.name for fact in supply.unknown if fact.kind == "item"}
        ways: list[tuple[Id | None, Id]] = []
        for step in ran:
            catchable = (
                step.op == "battle wild" and catching and not step["no_catch"] and step["creature"] in supply.creatures
            )
            if catchable or step.op in ("give creature", "trade"):
                ways.append((step.args.get("wanted"), step["creature"]))
            ways += [(None, full) for full in step["creatures"]] if step.op == "starter" else []
        for full, species in content.creatures.items():
            for way in filter(supply.may_evolve, species.evolutions.values()):
                if (not way.item or way.item in items) and (
                    not way.when or self._graph.conditions.may_have_held(way.when.tree).satisfiable()
                ):
                    ways.append((full, way.into))
        while more := {new for needed, new in ways if new not in had and (not needed or needed in had)}:
            had |= more
        for full in (each for each in content.creatures if each not in had and not supply.may_change("species")):
            message = f"the creature '{content.short(full)}' cannot be obtained"
            hint = "Put it in an encounter table or a gift, or let something that can be obtained evolve into it."
            yield _warning("unobtainable", place_of(content, "creatures", full), message, hint)
