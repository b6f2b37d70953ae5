"""Fields written in one of the pack languages. The link stage fills in what they compile to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from math import floor
from typing import TYPE_CHECKING, Literal, NamedTuple

from tallgrass.model.fields import MOST_COUNT, Loaded
from tallgrass.model.nodes import Node
from tallgrass.model.problems import Place
from tallgrass.model.rng import Rng
from tallgrass.model.scripts import Expression, Variable

if TYPE_CHECKING:
    from tallgrass.model.values import Stored, ValueType

EffectKind = Literal["move", "ability", "item", "status", "field"]


@dataclass(eq=False)
class SourceText(Loaded):
    """Text to compile, with the pack whose words it may use."""

    text: str
    pack: str
    locate: Callable[[int], Place] = field(repr=False)
    """Maps an offset in the text to its place in the file."""


@dataclass(frozen=True)
class EffectOf:
    """Marks which kind of effect a field's text is: move, ability, item, status or field."""

    kind: EffectKind


@dataclass(eq=False)
class EffectText(SourceText):
    """Effect text, compiled to one node per sentence."""

    sentences: tuple[Node, ...] = ()


@dataclass(eq=False)
class BattleTrigger(EffectText):
    """A trigger in the words of effect text, compiled to a sentence that fires a cue."""


@dataclass(eq=False)
class InstantEffect(EffectText):
    """Effect text that happens at once."""


@dataclass(eq=False)
class BattleCondition(SourceText):
    """A condition in the words of effect text."""

    tree: Node = field(init=False)


@dataclass(eq=False)
class StoryCondition(SourceText):
    """A condition in the words of story scripts."""

    tree: Node = field(init=False)


@dataclass(eq=False)
class StoryListing(SourceText):
    """A list of creatures in the words of story scripts, such as `party`."""

    tree: Expression = field(init=False)


@dataclass(frozen=True)
class MayRoll:
    """Marks a story condition that is tested once for each occasion, so that it may use luck."""


@dataclass(eq=False)
class StoryPlaceholder(SourceText):
    """A placeholder in a record's line that names a value or a reading."""


@dataclass(eq=False)
class StoryVariable(SourceText):
    """The name of a flag or a number that a record makes the game write, as in `map.plate_down`."""

    variable: Variable = field(init=False)


def at_place(place: Place, _offset: int) -> Place:
    return place


def compiled_condition(tree: Node, place: Place) -> StoryCondition:
    """A condition that no pack wrote as text."""
    condition = StoryCondition("", "", partial(at_place, place))
    condition.tree = tree
    return condition


@dataclass(frozen=True)
class Uses:
    """Marks a formula, and names the variables that it may read."""

    variables: tuple[str, ...]
    attributes: bool = False
    """Whether the formula may also read the game's attributes by name."""
    rolls: bool = False
    """Whether the formula may draw random numbers."""
    reads: tuple[str, ...] = ("story",)
    """Whose values it may name: `story`, `species`, `creature`, and in a battle `user`, `target`, `move` or `item`."""


class Input(NamedTuple):
    """A number that a formula reads besides its own variables."""

    subject: str
    """One of `Uses.reads`."""
    source: Literal["value", "flag", "reading", "attribute", "fact"]
    """A declared value, an undeclared flag, a reading of the story, or an attribute or a fact of a creature."""
    key: str
    type: "ValueType"
    equals: str | None = None
    """If given, the number is whether it is this option or record."""

    def number(self, stored: "Stored") -> int:
        if self.equals is not None:
            return int(stored == self.equals)
        return stored if isinstance(stored, int) else dict(self.type.options).get(stored, int(bool(stored)))


Reader = Callable[[Input], int]


@dataclass(eq=False)
class Formula(SourceText):
    """A compiled formula, evaluated with exact fractions."""

    variables: tuple[str, ...] = field(init=False)
    function: Callable[..., tuple[int, int]] = field(init=False, repr=False)
    """Takes an RNG, and then the numerator and denominator of each variable and each input."""
    inputs: tuple[Input, ...] = field(default=(), init=False)

    def exact(self, rng: Rng | None = None, read: Reader | None = None, /, **values: int | Fraction) -> Fraction:
        """The result as a fraction, clamped to ±`MOST_COUNT`. A formula that has `inputs` needs `read`."""
        numbers = [part for name in self.variables for part in values[name].as_integer_ratio()]
        for wanted in self.inputs:
            assert read
            numbers += read(wanted), 1
        top, bottom = self.function(rng, *numbers)
        return Fraction(max(-MOST_COUNT * bottom, min(top, MOST_COUNT * bottom)), bottom)

    def whole(self, rng: Rng | None = None, read: Reader | None = None, /, **values: int | Fraction) -> int:
        """The result, rounded down."""
        return floor(self.exact(rng, read, **values))


@dataclass(eq=False)
class Step(SourceText):
    """One line of the damage chain: `name = formula`."""

    name: str = field(init=False)
    tree: Node = field(init=False)
