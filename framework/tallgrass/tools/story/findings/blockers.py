"""Explains why a save cannot reach the ending, by the smallest change to it that would let it."""

from collections.abc import Iterator

from tallgrass.model.ids import bare
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.tools.story.graph.graph import NEW_GAME, Edge, Graph
from tallgrass.tools.story.search.backward import BackwardSearch
from tallgrass.tools.story.search.probe import probe
from tallgrass.tools.story.states.facts import Fact, describe, facts_in
from tallgrass.tools.story.states.logic import State
from tallgrass.tools.story.states.values import is_known
from tallgrass.tools.story.static.usage import conditions_in

_MOST_NAMED = 6
_MESSAGE = "this save cannot reach the ending"


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _need(graph: Graph, fact: Fact, has: int, needs: int) -> str:
    name = describe(graph.content, fact)
    if domain := graph.tracking.domains.get(fact._replace(map="")):
        value = domain.cells[min(needs, len(domain.cells) - 1)]
        return f"{name} to be {graph.content.short(str(value)) or 'none'}" if is_known(value) else f"{name} to change"
    if fact.kind == "moved":
        return f"'{bare(fact.name)}' to stand elsewhere"
    if fact.kind == "ground":
        return "the ground to be otherwise"
    if fact.kind == "layout":
        return f"what can be pushed on '{graph.content.short(fact.map)}' to stand elsewhere"
    if fact.kind in ("spawned", "removed"):
        key = bare(graph.tracking.cast.actor(fact.map, fact.name).spec.key)
        return f"'{key}' to be {'there' if needs == (fact.kind == 'spawned') else 'gone'}"
    if fact.kind in ("flag", "map flag") and max(has, needs) == 1:
        return f"{name} to be {'set' if needs else 'clear'}"
    if fact.kind not in ("flag", "map flag", "money") and has == 0:
        return name
    return f"{name} to be {'more' if needs > has else 'less'} than {has}"


def _first_refusal(path: Iterator[Edge], state: State) -> Edge | None:
    for edge in path:
        if edge.test and not edge.test(state):
            return edge
        state = edge.after(state)
    return None


def _place_asking(graph: Graph, edge: Edge | None, facts: list[Fact]) -> Place | None:
    """The condition that asks for one of the facts: the edge's own, one on its map, or any."""
    content, wanted = graph.content, {fact._replace(map="") for fact in facts}
    asking = [place for tree, place in graph.tracking.conditions if not wanted.isdisjoint(facts_in(tree))]
    record = content.maps.get(graph.points[edge.source].map) if edge else None
    near = [edge and edge.transition.place, *(each.locate(0) for each in conditions_in(record))]
    for fact in facts:
        asking += [place_of(content, "items", fact.name)] if fact.kind == "item" else []
        asking += [graph.tracking.puzzles[fact.map].place] if fact.kind == "layout" else []
        if fact.kind in ("moved", "spawned", "removed"):
            asking.append(graph.tracking.cast.actor(fact.map, fact.name).spec.place)
    return next((place for place in (*near, *asking) if place in asking), None)


def blocker(graph: Graph, winnable: BackwardSearch, ending: Place) -> Problem:
    """The error for a graph whose save is not winnable."""
    logic, content, (resume,) = graph.logic, graph.content, graph.edges[graph.start[0]]
    point, state = resume.target, resume.after(graph.start[1])
    also = "" if winnable.has(*NEW_GAME) else " A new game cannot reach it either: check without '--from'."
    mended = logic.nearest(winnable.states[point] & ~graph.finished, state)
    if mended is None:
        trails = probe(graph, point, state, lambda _: True, lambda edge, _: not edge.transition.blackout)
        maps = dict.fromkeys(graph.points[each].map for each in (point, *(trail.edge.target for trail in trails)))
        here, names = graph.points[point], [f"'{content.short(each)}'" for each in maps if each]
        hint = f"No way leads there from where it stands, whatever it has. It can walk to {_listed(names)}."
        return Problem("no-ending", place_of(content, "maps", here.map), _MESSAGE, hint + also)
    values = {fact: (logic.value(state, fact), logic.value(mended, fact)) for fact in logic.bits}
    differing = {fact: each for fact, each in values.items() if each[0] != each[1]}
    needs = _listed([_need(graph, fact, *each) for fact, each in differing.items()])
    place = _place_asking(graph, _first_refusal(winnable.steps(point, mended), state), list(differing))
    hint = f"It needs {needs}, and nothing that its player can still do brings that about."
    return Problem("no-ending", place or ending, _MESSAGE, hint + also)
