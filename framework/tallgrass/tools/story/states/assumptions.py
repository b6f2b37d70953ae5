"""Conditions that the model cannot decide, encoded so that one search shows which the ending needs.

Each has two variables that no transition changes. While the first is off, as it is in a new game, the condition goes
whichever way the player needs. While it is on, the second says which way it goes.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.logic import Logic, State, States, Verdict


class Assumption(NamedTuple):
    place: Place
    wording: str
    """Completes the `message`."""
    facts: frozenset[Fact] = frozenset()
    """Tracking these facts exactly may settle the assumption."""
    is_guess: bool = False
    """Whether it may be that no player can make it go one of its ways, so that a path through it proves nothing."""

    @property
    def message(self) -> str:
        return f"the ending rests on the assumption that {self.wording}"


class AssumptionVariables:
    def __init__(self, logic: Logic, kept: bool) -> None:
        self._logic, self._kept = logic, kept
        self._verdicts: dict[Hashable, Verdict] = {}
        self.switches: dict[States, Assumption] = {}
        """Each assumption, keyed by its first variable."""
        self.mask: State = 0
        """The bits of all the assumptions' variables."""

    def verdict(self, key: Hashable, describe: Callable[[], Assumption]) -> Verdict:
        if not self._kept:
            return self._logic.either
        if key not in self._verdicts:
            fixed, holds = self._logic.new_variable(), self._logic.new_variable()
            self._verdicts[key] = Verdict(fixed.imp(holds), fixed.imp(~holds))
            self.switches[fixed] = describe()
            self.mask |= self._logic.named_in([fixed, holds])
        return self._verdicts[key]

    def drop(self) -> Callable[[States], States]:
        """Stops recording. Returns a function that removes the variables from a set, as if all were off."""
        self._kept, variables = False, self._logic.variables(self.mask)
        # Fixing an assumption never enlarges a set, so `exists` gives the set in which none is fixed.
        return cache(lambda states: states.exists(variables))
