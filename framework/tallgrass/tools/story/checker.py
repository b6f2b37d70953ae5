"""Can the game be finished, whatever the player does?"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from oxidd.util import DDMemoryError

from tallgrass.model.ids import ONLY
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.tools.story.findings.blockers import blocker
from tallgrass.tools.story.findings.coverage import Coverage, unread_flags
from tallgrass.tools.story.findings.dead_ends import DeadEnd, dead_ends, fatal_edges
from tallgrass.tools.story.findings.endless import Loops
from tallgrass.tools.story.findings.needed_assumptions import NeededAssumptions
from tallgrass.tools.story.findings.unmodelled import unmodelled
from tallgrass.tools.story.graph.budget import Budget, OverBudget
from tallgrass.tools.story.graph.graph import Edge, Graph, graph_of
from tallgrass.tools.story.puzzles.refining import Refiner, is_about_puzzle
from tallgrass.tools.story.puzzles.replay import replay
from tallgrass.tools.story.search.backward import BackwardSearch, Goals, is_reached, winnable_states
from tallgrass.tools.story.search.bounds import bounds
from tallgrass.tools.story.search.reached import ReachedMarks
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.facts import FINISHED, LUCK, PARTY, Fact, describe
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.logic import States
from tallgrass.tools.story.states.tracking import SAVES_TRIED, Tracking
from tallgrass.tools.story.static.usage import stated_changes


class Solution(NamedTuple):
    graph: Graph
    winnable: BackwardSearch
    bounds: dict[int, States]
    assumptions: list[Assumption]
    dead_ends: list[DeadEnd]

    def worth_tracking(self) -> frozenset[Fact]:
        # A path that loses to an untracked trainer is real only if that trainer was still unbeaten, so track them.
        acts = (edge.transition.act for each in self.dead_ends for edge in each.path)
        trainers = {Fact("beat", act.what) for act in acts if act and act.verb == "lost" and act.what}
        guesses = [guess for each in self.dead_ends for guess in each.guesses]
        fails = self.dead_ends or not self.winnable.has(*self.graph.start)
        found = (trainers - self.graph.tracking.limits.keys()) | (
            {PARTY} if fails and self.graph.hooks.skips_gifts else set()
        )
        return frozenset(found).union(*(each.facts for each in (*self.assumptions, *guesses)))


class Findings(NamedTuple):
    problems: list[Problem]
    assumptions: list[Assumption]
    """The unproved assumptions on which the ending depends."""
    notes: tuple[str, ...] = ()
    """What loading a save did to it, and whether it is past the credits."""


def _are_ruled_out(graph: Graph, goals: list[Goals], within: dict[int, States]) -> bool:
    """A search that finds nothing goes over the whole world, so a large world tries one for all its goals first."""
    if not graph.tracking.is_large:
        return False
    budget, graph.budget = graph.budget, Budget().part(graph.budget.spent)
    try:
        return not is_reached(graph, goals, within)
    except OverBudget:
        return False
    finally:
        graph.budget = budget


def solve(content: Content, exact: frozenset[Fact], saved: GameState | None, budget: Budget | None = None) -> Solution:
    graph = graph_of(content, exact, assuming=True, saved=saved, budget=budget)
    winnable = winnable_states(graph)
    refiner = Refiner(graph, winnable.states)
    assumptions = NeededAssumptions(graph, winnable)
    within = bounds(graph, winnable)
    if not winnable.has(*graph.start):
        return Solution(graph, winnable, within, [], [])
    fatal = fatal_edges(graph, winnable)
    made, found = assumptions.from_start, list[DeadEnd]()
    if not _are_ruled_out(graph, [fatal, *assumptions.goals()], within):
        made, found = list(assumptions.made(within)), list(dead_ends(graph, fatal, within))
    if any(not each.guesses and any(edge.transition.passage for edge in each.path) for each in found):
        # Finding every way to go wrong in a puzzle costs far more than finding one.
        made = [each for each in made if each in assumptions.from_start or not is_about_puzzle(each)]
        found = [each for each in found if not any(map(is_about_puzzle, each.guesses))]
    return Solution(graph, winnable, within, refiner.refined(made, within), found)


def solutions(content: Content, saved: GameState | None = None) -> list[Solution]:
    """Solves repeatedly, each time tracking more of what the last solution assumed, while the budget allows.

    Raises `OverBudget` or `DDMemoryError` if even the first solution is too costly.
    """
    found, too_costly = [solve(content, frozenset(), saved)], frozenset[Fact]()
    budget, stepped = found[0].graph.budget.for_closer_looks(), found[0].graph.tracking.changed_by_steps
    while more := found[-1].worth_tracking() - (exact := found[-1].graph.tracking.exact) - too_costly:
        if more & stepped and (long := more & Tracking(content, exact | more, saved).long_step_counters):
            too_costly |= long
            continue
        try:
            found.append(solve(content, exact | more, saved, budget.part()))
        except OverBudget as error:
            too_costly |= error.counters & more or more
        except DDMemoryError:
            too_costly |= more
    return found


def _steps(graph: Graph, path: list[Edge]) -> str:
    pushes = replay(graph, path).pushes
    told = (each for index, edge in enumerate(path) for each in (*pushes.get(index, ()), edge.transition.description))
    runs = [(description, len(list(same))) for description, same in groupby(filter(None, told))]
    listed = "; ".join(description if count == 1 else f"{description} ({count} times)" for description, count in runs)
    if graph.saved:
        return f"Steps: {'; '.join(filter(None, ['load the save', listed]))}."
    return f"Steps: {listed or 'start a new game'}."


def _fault(graph: Graph, code: str, place: Place, message: str, path: list[Edge], guesses: list[Assumption]) -> Problem:
    """An error, or a warning if the steps that lead to it may be impossible."""
    if not guesses:
        return Problem(code, place, message, _steps(graph, path))
    hint = f"{_steps(graph, path)} That takes it that {guesses[-1].wording}: {guesses[-1].place}."
    return Problem(code, place, message, hint, "warning")


def _errors(solution: Solution, luck: Place | None) -> Iterator[Problem]:
    """`luck` is the draw for whose sake several playthroughs were tried."""
    graph, winnable, within, _, found = solution
    graph.budget = Budget()
    start, loops = place_of(graph.content, "game", ONLY, "start"), Loops(graph)
    if not winnable.has(*graph.start):
        endings = [step.place for step in graph.tracking.steps if step.op == "credits"]
        hint = "The warnings say where the way stops." if endings else "The ending is a script's 'credits' line."
        if graph.saved and endings:
            yield blocker(graph, winnable, endings[0])
        else:
            yield Problem("no-ending", endings[0] if endings else start, "the ending cannot be reached", hint)
    for place, path in loops.endless(within):
        message = "this goes round for ever, with no way out"
        yield _fault(graph, "endless-script", place or start, message, path, graph.guesses_on(path))
    for place, path, guesses in found:
        if not loops.traps(path):
            message = "after this, the ending can no longer be reached"
            yield _fault(graph, "dead-end", place or luck or start, message, path, guesses)


def _coverage(solution: Solution) -> list[Problem]:
    reached = ReachedMarks(solution.graph, solution.winnable)
    coverage = Coverage(solution.graph, reached.seen)
    reached.seen |= solution.graph.hooks.skipped_marks() | solution.graph.battle_scripts.skipped_marks()
    reached.finish(solution.bounds, coverage.matters)
    return [
        *coverage.unreached(),
        # A game that can be finished may keep a gate shut on purpose.
        *(() if solution.winnable.has(*solution.graph.start) else coverage.shut_gates(solution.bounds)),
        *coverage.unsolved_puzzles(),
        *coverage.missed_cues(),
        *unread_flags(solution.graph.tracking),
        *coverage.unobtainable(),
        *coverage.undecided(reached.given_up),
    ]


def _unmodelled(graph: Graph) -> list[Assumption]:
    """An assumption for each command and reading that scripts use and that does not state what it changes."""
    found: dict[str, Assumption] = {}
    for step in (each for each in graph.tracking.steps if stated_changes(graph.content, each) is None):
        what = f"the command '{step.op}'" if step.registered else f"a change to '{step['into']}'"
        wording = f"{what}, which is not modelled, changes no more than what it is given"
        found.setdefault(what, Assumption(step.place, wording))
    return list(found.values())


def _notes(graph: Graph) -> tuple[str, ...]:
    notes = [f"on loading, the game says: {each}" for each in graph.saved.messages] if graph.saved else []
    if (fact := graph.credits_evidence) == FINISHED:
        notes.append("this save has seen the credits")
    elif fact:
        notes.append(f"this save has seen the credits: it has {describe(graph.content, fact)}, which comes with them")
    return tuple(notes)


def _findings(content: Content, saved: GameState | None) -> Findings:
    found = solutions(content, saved)
    try:
        unused = [] if saved else _coverage(found[-1])
    except (OverBudget, DDMemoryError):
        if not found[1:]:
            raise
        unused = _coverage(found[0])
    last = found[-1]
    luck = [each for one in found for each in one.assumptions if LUCK in each.facts]
    assumptions = [
        *last.assumptions,
        *unmodelled(last.graph),
        *_unmodelled(last.graph),
        *(last.graph.hooks.timing_assumptions(last.assumptions) if not last.graph.credits_evidence else ()),
    ]
    if luck and LUCK in last.graph.tracking.exact:
        assumptions.append(
            Assumption(luck[0].place, f"every save's luck is like that of the {SAVES_TRIED} that were tried")
        )
    problems = sorted(
        dict.fromkeys([*_errors(last, luck[0].place if luck else None), *unused]),
        key=lambda each: (each.severity, each.place),
    )
    return Findings(problems, sorted({each[:2]: each for each in assumptions}.values()), _notes(last.graph))


def check_story(content: Content, saved: GameState | None = None) -> Findings:
    """Checks from a new game, or from `saved`. A game with no maps has no story, and so no faults in it."""
    if not content.maps or ONLY not in content.records["game"] or not content.setup.start:
        return Findings([], [])
    try:
        return _findings(content, saved)
    except (OverBudget, DDMemoryError):
        message = "the story checker ran out of its budget, so nothing is known of whether this game can be finished"
        hint = "Many flags or counters that all depend on each other cost the most."
        return Findings([Problem("story-budget", place_of(content, "game", ONLY, "start"), message, hint)], [])
