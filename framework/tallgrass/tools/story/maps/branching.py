"""Runs a function once for every set of answers that its questions can get.

This lets the game's own traversal rules, which ask about one moment, decide a step for whole sets of states.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from tallgrass.tools.story.states.logic import States, Verdict

T = TypeVar("T", bound=Hashable)
MOST_BRANCHES = 4096


class TooManyBranches(Exception):
    pass


class Branch:
    """One run of the function. The same question always gets the same answer."""

    def __init__(self, answers: dict[Hashable, Any], guard: States, others: list["Branch"]) -> None:
        self._answers, self.guard, self._others = answers, guard, others

    def ask(self, question: Hashable, options: Callable[[], Iterable[tuple[T, States]]]) -> T:
        """`options` gives each answer with the states in which it may be true. Together they must cover all states."""
        if question not in self._answers:
            possible = [(answer, guard) for answer, states in options() if (guard := self.guard & states).satisfiable()]
            self._others += [Branch(self._answers | {question: each}, to, self._others) for each, to in possible[1:]]
            self._answers[question], self.guard = possible[0]
        answer: T = self._answers[question]
        return answer

    def holds(self, question: Hashable, verdict: Callable[[], Verdict]) -> bool:
        return self.ask(question, lambda: zip((True, False), verdict(), strict=True))


def branches(everything: States, run: Callable[[Branch], T], most: int = MOST_BRANCHES) -> dict[T, States]:
    """Each result of `run`, with the states in which it is that. Raises `TooManyBranches`."""
    pending: list[Branch] = []
    pending.append(Branch({}, everything, pending))
    found: dict[T, States] = {}
    for branch in pending:
        if len(pending) > most:
            raise TooManyBranches
        result = run(branch)
        found[result] = found[result] | branch.guard if result in found else branch.guard
    return found
