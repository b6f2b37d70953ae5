"""Counts duels. Whole numbers only, so that the order in which they finish cannot matter."""

from collections import Counter, defaultdict

from tallgrass.model.ids import Id, owner
from tallgrass.packs.content import Content
from tallgrass.tools.balance.duels import Duel, Duellist, is_fully_evolved
from tallgrass.tools.balance.rates import Score


class Tally:
    def __init__(self, content: Content) -> None:
        self._content = content
        self.battles = self.turns = self.draws = 0
        self.against_all: dict[Id, Score] = defaultdict(Score)
        self.against_evolved: dict[Id, Score] = defaultdict(Score)
        self.against_game: dict[Id, Score] = defaultdict(Score)
        """A pack's creatures, against the game's own fully evolved ones."""
        self.packs: dict[str, Score] = defaultdict(Score)
        self.types: dict[Id, Score] = defaultdict(Score)
        self.moves: dict[Id, Score] = defaultdict(Score)
        self.uses: Counter[Id] = Counter()

    def add(self, duel: Duel) -> None:
        self.battles += 1
        self.turns += duel.turns
        self.draws += duel.winner is None
        for side, own in enumerate(duel.sides):
            for score in self._scores(own, duel.sides[1 - side]):
                score.add(duel.winner == side, duel.winner is None)

    def _scores(self, own: Duellist, foe: Duellist) -> list[Score]:
        content = self._content
        foe_evolved = is_fully_evolved(content, foe.species)
        scores = [self.against_all[own.species]]
        if foe_evolved:
            scores.append(self.against_evolved[own.species])
        if owner(own.species) != owner(foe.species) == content.game and foe_evolved:
            scores += self.against_game[own.species], self.packs[owner(own.species)]
        # Only duels at the same stage count, or a type or move would get the credit for evolving. Types and moves that
        # both sides have are skipped.
        if is_fully_evolved(content, own.species) == foe_evolved:
            foe_types = content.creatures[foe.species].types
            scores += [self.types[each] for each in content.creatures[own.species].types if each not in foe_types]
            moves = [each for each in own.moves if each not in foe.moves]
            scores += [self.moves[each] for each in moves]
            self.uses.update(own.used.intersection(moves))
        return scores
