"""Limits the work of the story checker. Work is counted rather than timed, so the result is the same on any machine."""

from tallgrass.tools.story.states.facts import Fact

MOST_WORK = 2_000_000_000
"""The unit is one node of a diagram in one operation."""
_SPARE_WORK, _CLOSER_LOOKS = 600_000_000, 16
A_STEP, AN_OPERATION, AN_EDGE = 10, 80, 2500
"""The cost of following an edge in one state, of an operation on the smallest diagram, and of making an edge."""


class OverBudget(Exception):
    """The story is too large or too complex to analyse within the search limits."""

    def __init__(self, *counters: Fact) -> None:
        super().__init__()
        self.counters = frozenset(counters)
        """The counters that grew too large, if that is the cause."""


class Budget:
    def __init__(self, most: int | None = None, within: "Budget | None" = None) -> None:
        """What it spends counts against `within` too."""
        self.spent, self._most, self._within = 0, MOST_WORK if most is None else most, within

    def part(self, most: int = MOST_WORK) -> "Budget":
        """A share for one of several tasks. It leaves at least half of what is left for the later ones."""
        return Budget(min(most, (self._most - self.spent) // 2), self)

    def for_closer_looks(self) -> "Budget":
        """A new budget in proportion to what this one has spent, so that a small story is never slow to give up."""
        return Budget(min(MOST_WORK, _SPARE_WORK + _CLOSER_LOOKS * self.spent))

    def spend(self, work: int) -> None:
        """Raises `OverBudget`."""
        self.spent += work
        if self._within:
            self._within.spend(work)
        if self.spent > self._most:
            raise OverBudget
