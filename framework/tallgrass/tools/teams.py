"""Random teams of a game's creatures."""

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.model.rng import Rng
from tallgrass.state.creature import Creature, known_moves, new_creature
from tallgrass.state.teams.team import form_items, held_items


class TeamDrawer:
    def __init__(self, rules: Ruleset, level: int | None = None) -> None:
        self._content = content = rules.content
        self._level = level or content.rules.simulation_level
        self._species = list(content.creatures)
        self._moves = {full: known_moves(content, full, self._level) for full in self._species}
        self._stones = {full: form_items(content, full) for full in self._species}
        self._held = held_items(content)

    def draw(self, size: int, rng: Rng) -> tuple[Creature, ...]:
        """Species repeat only if the game has too few."""
        species: list[str] = []
        while len(species) < size:
            species += rng.sample(self._species, size - len(species))
        return tuple(self.creature(each, rng) for each in species)

    def creature(self, species: str, rng: Rng) -> Creature:
        """A creature with a random set of the moves that it has learnt, and a random held item."""
        content, level = self._content, self._level
        moves = rng.sample(self._moves[species], content.rules.move_slots)
        items = self._stones[species] if self._stones[species] and rng.odds(1, 2) else self._held
        return new_creature(content, species, level, rng, moves=moves, item=rng.pick(items) if items else None)
