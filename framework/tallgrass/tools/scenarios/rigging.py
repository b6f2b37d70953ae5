"""Decides what a battle would leave to its AI or to chance."""

from collections import deque
from dataclasses import dataclass, field

from tallgrass.battle.ai import Player
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import can_use
from tallgrass.battle.state.battle import BattleState, Choice, Made
from tallgrass.model.ids import Id, bare
from tallgrass.model.rng import SPAN, Rng
from tallgrass.tools.input_driver import Stuck
from tallgrass.tools.scenarios.records import Rolls
from tallgrass.world.components import Battle

_PURPOSES = {"critical": "crit"}
"""What the engine calls a roll, where that differs."""
_DRAWS = {"always": 0, "least": 0, "never": SPAN - 1, "most": SPAN - 1}


class _PinnedRng(Rng):
    def __init__(self, seed: int, pinned: dict[str, int]) -> None:
        super().__init__(seed)
        self._pinned = pinned

    def draw(self, purpose: str = "") -> int:
        # The stream moves on either way, so that pinning one kind of roll leaves the others as they were.
        return self._pinned.get(purpose, super().draw(purpose))


@dataclass
class Rig:
    """The current step's dictated moves and pinned rolls."""

    foe_moves: deque[Id] = field(default_factory=deque)
    rolls: Rolls = field(default_factory=dict)

    def attach(self, battle: Battle) -> None:
        setup, battle.dice = battle.state.setup, self._dice
        for index, (party, commander) in enumerate(zip(setup.parties, battle.commanders, strict=True)):
            if commander and party.side != setup.viewer and not isinstance(commander, _DictatedFoe):
                battle.commanders[index] = _DictatedFoe(self, commander)

    def _dice(self, seed: int) -> Rng:
        return _PinnedRng(seed, {_PURPOSES.get(roll, roll): _DRAWS[way] for roll, way in self.rolls.items()})


@dataclass
class _DictatedFoe:
    """Makes the rig's moves while there are any, and otherwise the choices of the foe's own AI."""

    rig: Rig
    usual: Player

    def __call__(self, rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made) -> Choice:
        fighter = state.active[position]
        if not self.rig.foe_moves or state.request.kind != "act" or not fighter or fighter.lock:
            return self.usual(rules, state, position, rng, made)
        move, known = self.rig.foe_moves.popleft(), [each.id for each in fighter.moves]
        if move not in known:
            raise Stuck(f"the foe does not know '{bare(move)}', only {', '.join(map(bare, known))}")
        if not can_use(rules, state, fighter, known.index(move)):
            raise Stuck(f"the foe cannot use '{bare(move)}' now")
        return Choice("move", known.index(move))
