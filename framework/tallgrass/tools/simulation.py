"""AI against AI, with results that depend on the seed alone."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from tallgrass.battle.ai import LEVELS, Player, decide
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.fighters import LineUp, line_up
from tallgrass.battle.engine.reducer import play, start_with
from tallgrass.battle.engine.seating import match_setup
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.battle.state.events import Event
from tallgrass.battle.state.setup import Setup, one_a_side
from tallgrass.game.loading import load
from tallgrass.model.gc_tuning import rare_collections
from tallgrass.model.ids import Id
from tallgrass.model.problems import UserError
from tallgrass.model.rng import Rng, stream
from tallgrass.model.rules import AiLevel
from tallgrass.packs.marks import JSON
from tallgrass.state.creature import Creature
from tallgrass.state.teams.clauses import drawn_entrants
from tallgrass.storage.outputs import Output
from tallgrass.storage.replays import REPLAYS
from tallgrass.tools.bulk_rng import in_bulk
from tallgrass.tools.digests import digest_of
from tallgrass.tools.teams import TeamDrawer
from tallgrass.ui.matches.recording import record
from tallgrass.world.battles.scripts import play_to_end

BATCH = 50


class Played(NamedTuple):
    state: BattleState
    events: list[Event]
    choices: list[list[Choice]]


def play_battle(
    rules: Ruleset,
    setup: Setup,
    players: Sequence[Player],
    rng: Rng,
    fighters: LineUp | None = None,
    dice: Rng | None = None,
) -> Played:
    """`rng` is the players'. `dice`, if given, is a quicker equal of `Rng(setup.seed)`."""
    rolls = dice or Rng(setup.seed)
    state, events = start_with(rules, setup, fighters or line_up(rules, setup.teams), lambda _: rolls)
    if state.watch is not None and state.layout.has_scripts and not state.outcome:
        given, states, happened = zip(*play_to_end(rules, state, players, rng), strict=True)
        return Played(states[-1], [*chain(events, *happened)], [*given])
    choices, turn = [], Turn(rules, state, rolls)
    for team in state.teams:
        # Copying the benched fighters once here saves a copy at every switch.
        team[:] = [each if each.position >= 0 else each.copy() for each in team]
    turn.owns_bench = True
    while not state.outcome:
        choices.append(made := decide(rules, state, players, rng))
        play(turn, made)
    state.rng = rolls.state
    return Played(state, events + turn.events, choices)


@dataclass(frozen=True)
class Plan:
    game: str
    mods: tuple[str, ...]
    seed: int
    team_size: int
    levels: tuple[AiLevel, AiLevel]
    slots: Literal[1, 2] = 1
    mirror: bool = False
    """Whether both sides get the same team."""
    replays: Path | None = None
    format: Id | None = None
    """It takes the place of `slots`."""


def _replay_output(folder: Path, number: int) -> Output:
    return Output(folder / f"battle_{number + 1}.json", JSON)


def check_replays(plan: Plan, battles: int) -> None:
    """Raises `UserError` if a replay file could not be written."""
    if plan.replays:
        # Only existing files can conflict, so check those rather than every battle's.
        there = (each.stem.removeprefix("battle_") for each in plan.replays.glob("battle_*.json"))
        for number in sorted({0, *(int(each) - 1 for each in there if each.isdecimal() and 0 < int(each) <= battles)}):
            _replay_output(plan.replays, number).check()


class Result(NamedTuple):
    winner: int | None
    """The index in `Plan.levels` of the AI that won; None for a draw."""
    side: int | None
    """The side that won."""
    turns: int
    digest: bytes


@dataclass
class Tally:
    battles: int
    turns: int
    wins: list[int]
    draws: int
    digest: str
    side_wins: list[int] = field(default_factory=lambda: [0, 0])


def _drawer(rules: Ruleset, plan: Plan) -> TeamDrawer:
    """Creatures are drawn at the format's level, so that they know the moves of that level."""
    if not plan.format:
        return TeamDrawer(rules)
    format = rules.content.formats[plan.format]
    level = format.level or rules.content.rules.simulation_level
    return TeamDrawer(rules, min(level, format.clauses.max_level or level))


def _format_setup(rules: Ruleset, drawer: TeamDrawer, plan: Plan, full: Id, rng: Rng) -> Setup:
    """A team for each commander. Raises `UserError` if the clauses leave one empty."""
    format = rules.content.formats[full]
    sides: list[list[tuple[Creature, ...]]] = [[], []]
    # The side that brings more is drawn first, so that a mirror of it is never short.
    for side in sorted((0, 1), key=lambda side: -(format.bring_of(side) or plan.team_size)):
        for rank in range(len(format.shares_of(side))):
            if plan.mirror and rank < len(sides[1 - side]):
                team = sides[1 - side][rank]
            else:
                team = drawn_entrants(
                    rules.content, format, side, plan.team_size, lambda: drawer.draw(plan.team_size, rng)
                )
            if not team:
                raise UserError(f"No random creature passes the clauses of '{rules.content.short(full)}'.")
            sides[side].append(team)
    return match_setup(format, full, sides, 0)


def _teams(rules: Ruleset, drawer: TeamDrawer, plan: Plan, rng: Rng) -> tuple[Setup, LineUp]:
    """The setup of a pair of battles, but for their seeds."""
    if plan.format:
        setup = _format_setup(rules, drawer, plan, plan.format, rng)
    else:
        first = drawer.draw(plan.team_size, rng)
        setup = Setup((first, first if plan.mirror else drawer.draw(plan.team_size, rng)), 0, one_a_side(plan.slots))
    return setup, line_up(rules, setup.teams)


def _results(rules: Ruleset, drawer: TeamDrawer, plan: Plan, numbers: range) -> list[Result]:
    """Battles 2n and 2n + 1 have the same teams; the players change sides. `numbers` starts at an even one."""
    seeds, results = [stream(plan.seed, f"battle {number}").draw() for number in numbers], []
    for_teams = iter(in_bulk([stream(plan.seed, f"teams {number // 2}").state for number in numbers[::2]], 2))
    for_players = in_bulk([stream(plan.seed, f"ai {number}").state for number in numbers], 2)
    for number, seed, dice, luck in zip(numbers, seeds, in_bulk(seeds), for_players, strict=True):
        if not (swapped := number % 2):
            first, fighters = _teams(rules, drawer, plan, next(for_teams))
        setup = Setup(first.teams, seed, first.parties, first.format)
        players = [LEVELS[plan.levels[party.side ^ swapped]] for party in setup.parties]
        state, events, choices = play_battle(rules, setup, players, luck, fighters, dice)
        if plan.replays:
            replay = record(rules, setup, choices)
            _replay_output(plan.replays, number).write(REPLAYS.encode(replay))
        winner = state.outcome and state.outcome.winner
        digest = digest_of(events)
        results.append(Result(None if winner is None else winner ^ swapped, winner, state.turn, digest))
    return results


@lru_cache(maxsize=1)
def _worker_game(plan: Plan) -> tuple[Ruleset, TeamDrawer]:
    rules = Ruleset(load(plan.game, plan.mods))
    return rules, _drawer(rules, plan)


@rare_collections()
def _worker_results(plan: Plan, numbers: range) -> list[Result]:
    return _results(*_worker_game(plan), plan, numbers)


def _batches(rules: Ruleset, plan: Plan, battles: int, jobs: int) -> Iterator[list[Result]]:
    size = 2 * max(1, min(BATCH // 2, battles // (8 * jobs)))
    spans = (range(first, min(first + size, battles)) for first in range(0, battles, size))
    if jobs == 1:
        drawer = _drawer(rules, plan)
        yield from (_results(rules, drawer, plan, numbers) for numbers in spans)
        return
    from joblib import Parallel, delayed  # Only a parallel run pays for importing it.

    yield from Parallel(n_jobs=jobs, return_as="generator")(delayed(_worker_results)(plan, each) for each in spans)


def simulate(rules: Ruleset, plan: Plan, battles: int, jobs: int = 1, advance: Callable[[int], object] = int) -> Tally:
    """`advance` is called with the size of each finished batch."""
    tally, digest = Tally(battles, 0, [0, 0], 0, ""), hashlib.sha256()
    for batch in _batches(rules, plan, battles, jobs):
        for result in batch:
            tally.turns += result.turns
            digest.update(result.digest)
            if result.winner is None or result.side is None:
                tally.draws += 1
            else:
                tally.wins[result.winner] += 1
                tally.side_wins[result.side] += 1
        advance(len(batch))
    tally.digest = digest.hexdigest()
    return tally
