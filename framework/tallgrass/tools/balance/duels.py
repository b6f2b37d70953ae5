"""One creature against another. A duel's result depends on the plan and its number alone."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.state.events import MoveUsed
from tallgrass.battle.state.setup import Setup
from tallgrass.model.ids import Id, owner
from tallgrass.model.rng import Rng, stream
from tallgrass.model.rules import AiLevel
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, new_creature
from tallgrass.tools.simulation import play_battle
from tallgrass.tools.teams import TeamDrawer


class Entrants(StrEnum):
    EVOLVED = "evolved"
    ALL = "all"


class MoveSets(StrEnum):
    DRAWN = "drawn"
    LATEST = "latest"


@dataclass(frozen=True)
class Plan:
    roster: tuple[Id, ...]
    level: int
    seed: int
    ai: AiLevel
    move_sets: MoveSets


class Duellist(NamedTuple):
    species: Id
    moves: tuple[Id, ...]
    used: frozenset[Id]


class Duel(NamedTuple):
    sides: tuple[Duellist, ...]
    winner: int | None
    turns: int


def is_fully_evolved(content: Content, species: Id) -> bool:
    return not content.creatures[species].evolutions


def roster_of(content: Content, entrants: Entrants) -> tuple[Id, ...]:
    """The species that take part. Those that another pack adds are always included."""
    return tuple(
        full
        for full in content.creatures
        if entrants is Entrants.ALL or is_fully_evolved(content, full) or owner(full) != content.game
    )


class Referee:
    """Plays a plan's duels by number.

    In a round, each creature plays once on each side. After N - 1 rounds, each of N creatures has met every other from
    both sides.
    """

    def __init__(self, content: Content, plan: Plan) -> None:
        self._rules, self._plan = Ruleset(content), plan
        self._drawer = TeamDrawer(self._rules, plan.level)
        size = len(plan.roster)
        self._strides = stream(plan.seed, "rounds").sample(range(1, size), size)

    def play(self, numbers: range) -> list[Duel]:
        return [self._duel(number) for number in numbers]

    def _creature(self, species: Id, rng: Rng) -> Creature:
        if self._plan.move_sets is MoveSets.DRAWN:
            return self._drawer.creature(species, rng)
        return new_creature(self._rules.content, species, self._plan.level, rng)

    def _duel(self, number: int) -> Duel:
        # Each duel has creatures of its own, since the intervals take duels to be independent.
        roster, rng = self._plan.roster, stream(self._plan.seed, f"duel {number}")
        rounds, first = divmod(number, len(roster))
        second = (first + self._strides[rounds % len(self._strides)]) % len(roster)
        pair = self._creature(roster[first], rng), self._creature(roster[second], rng)
        setup = Setup(((pair[0],), (pair[1],)), rng.draw())
        state, events, _ = play_battle(self._rules, setup, [LEVELS[self._plan.ai]] * 2, rng)
        uses = [each for each in events if isinstance(each, MoveUsed)]
        sides = tuple(
            Duellist(each.species, each.moves, frozenset(use.move for use in uses if use.who.side == side))
            for side, each in enumerate(pair)
        )
        return Duel(sides, state.outcome.winner if state.outcome else None, state.turn)
