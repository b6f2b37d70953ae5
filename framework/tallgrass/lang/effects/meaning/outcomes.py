"""A choice among outcomes. It compiles to chances, each the `otherwise` of the last and marked `among`."""

from collections.abc import Sequence
from fractions import Fraction

from tallgrass.model.nodes import Node, node
from tallgrass.model.problems import TextError

Outcome = tuple[Node, Fraction | None]
"""What happens, and its share of the odds if that is stated."""


def one_of(outcomes: Sequence[Outcome], offset: int) -> Node:
    """Raises `TextError` unless no outcome has a share, or all do and they come to 100%."""
    stated = [share for _, share in outcomes if share is not None]
    if stated and (len(stated) < len(outcomes) or sum(stated) != 1 or min(stated) <= 0):
        hint = "Give each its share, as in 'either burns the target (70%), or freezes it (30%)'."
        raise TextError("the odds of these outcomes do not come to 100%", offset, hint)
    shares = stated or [Fraction(1, len(outcomes))] * len(outcomes)
    built, left = outcomes[-1][0], shares[-1]
    for index in reversed(range(len(outcomes) - 1)):
        left += shares[index]
        among = len(outcomes) - index
        built = node("chance", offset, odds=shares[index] / left, body=outcomes[index][0], otherwise=built, among=among)
    return built


def outcomes_of(choice: Node) -> list[tuple[Node, Fraction]]:
    found, left = [], Fraction(1)
    for _ in range(choice["among"] - 1):
        found.append((choice["body"], left * choice["odds"]))
        choice, left = choice["otherwise"], left * (1 - choice["odds"])
    return [*found, (choice, left)]
