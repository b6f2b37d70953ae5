"""A game's rules: every number and formula that the engine uses."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from tallgrass.model.creatures import Level, MoveId
from tallgrass.model.fields import Count, Key, Positive, Ratio, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.mechanics import FieldGroup, Span, StatusId
from tallgrass.model.sources import Formula, Step, Uses

Origin = Literal["move", "ability", "item", "status", "transformation", "lingering"] | FieldGroup
"""Where an effect comes from. `lingering` is what "for 5 turns" leaves on a creature."""
RULES_COUNT_AS = "room"
"""The origin of a battle's own rules, in the damage chain and at the end of a turn."""
Quantity = Literal["power", "attack", "defense", "same_type", "damage"]
AiLevel = Literal["random", "easy", "medium", "hard", "boss", "lookahead", "search"]

WHOLE_INPUTS = (
    "level", "power", "attack", "defense", "priority",
    "critical", "spread", "multi_hit", "variable_power", "same_type", "original_type", "gained_type",
)  # fmt: skip
RATIO_INPUTS = ("attack_stage", "defense_stage", "effectiveness")
"""What the damage chain can read, besides the game's modifiers and its own earlier steps."""
UNUSUAL_INPUTS = ("critical", "spread", "gained_type")
"""Those that are 0 for most hits."""
_OF_A_CREATURE = ("story", "creature")
_OF_A_FIGHTER = (*_OF_A_CREATURE, "user")
_OF_TWO = (*_OF_A_FIGHTER, "target")
_CAPTURE_USES = Uses(("hp", "max_hp", "level", "catch_rate", "bonus", "status_bonus"), reads=(*_OF_TWO, "item"))
CHAIN_USES = Uses((), reads=(*_OF_TWO, "move", "item"))


class Modifier(Record):
    """A variable of the damage chain that holds the product of some effects' multipliers."""

    of: Quantity
    """What those effects multiply."""
    origins: list[Origin]
    """Whose effects count, in the order in which they multiply. Within one, the attacker's come first."""
    precision: Positive | None = None
    """Rounds each multiplier, and the product after each, to this many parts of 1."""


class Effects(Record):
    """The effects of some particular records."""

    statuses: list[StatusId] = []
    """Those of these statuses."""
    abilities: list[Annotated[Id, Ref("abilities")]] = []
    """Those of these abilities."""
    items: list[Annotated[Id, Ref("items")]] = []
    """Those of these held items."""

    def names(self, origin: str, full: Id) -> bool:
        return full in {"status": self.statuses, "ability": self.abilities, "item": self.items}.get(origin, ())


class EndStep(Effects):
    """One step of the end of a turn. The faster creature goes first in each."""

    effects: list[Origin] = []
    """Runs the "at the end of each turn" effects of these origins, but for those that a step names."""
    delayed: bool = False
    """Runs the "after 2 turns" effects that are due."""
    count_down: list[Origin] = []
    """Takes a turn off the timers of these origins."""


class Stages(Record):
    """How stat stages work."""

    limit: Annotated[int, Field(ge=1, le=100)]
    """Stages run from minus this to plus this."""
    stat: Annotated[Formula, Uses(("stage",))]
    """A stat's multiplier."""
    accuracy: Annotated[Formula, Uses(("stage",))] | None = None
    """The multiplier of the chance to hit, for the user's accuracy stage less the target's evasion stage."""


class Capture(Record):
    """How wild creatures are caught."""

    chance: Annotated[Formula, _CAPTURE_USES]
    """The chance, from 0 to 1. `bonus` is the item's."""
    modifiers: dict[Key, Annotated[Formula, _CAPTURE_USES]] = {}
    """Each multiplies the chance, and reads what it does. Mods add their own without replacing `chance`."""
    near_miss: Ratio = Fraction(0)
    """A roll that fails by this much or less has its own line."""


class Experience(Record):
    """How creatures grow."""

    reward: Annotated[Formula, Uses(("base_exp", "level", "own_level", "trainer", "participants"), reads=_OF_TWO)]
    """What each creature that faced a foe earns when it faints. `trainer` is 1 unless the foe was wild."""
    shared: Annotated[Ratio, Field(le=1)] = Fraction(0)
    """The share of that which each other able party member earns."""
    next_level: Annotated[Formula, Uses(("level",), reads=_OF_A_CREATURE)]
    """What the next level costs."""


class Roaming(Record):
    """How visible wild creatures behave. Distances are in steps."""

    count: Span
    """The least and the most that stand on a map."""
    interval_ms: Positive
    """The time between their steps."""
    chase: Count
    """They chase a player who is this near."""
    leash: Count
    """They never go farther than this from the patch where they appeared."""
    give_up: Count
    """They go home once the player is farther than this."""


class Rules(Record):
    """The numbers and formulas of one game."""

    party_size: Annotated[int, Field(ge=1, le=24)] = 6
    """How many creatures a side can have."""
    storage_size: Count = 0
    """How many more the player can keep."""
    move_slots: Annotated[int, Field(ge=1, le=8)] = 4
    """How many moves a creature knows."""
    max_level: Level = 100
    """The highest level."""
    level_limits: dict[Key, Annotated[Formula, Uses((), reads=_OF_A_CREATURE)]] = {}
    """A creature earns no experience once it has reached the lowest of these levels."""
    simulation_level: Level = 50
    """The level of the teams that `simulate` draws."""
    turn_limit: Annotated[int, Field(ge=1, le=10_000)] = 300
    """A battle that lasts this many turns is a draw."""
    double_knockout: Literal["last_to_fall", "first_side", "second_side"] = "last_to_fall"
    """Who wins when both last creatures faint together. The player is the first side."""
    reorder: bool = False
    """Whether speed is read again after each move, to order those that are left. Otherwise once a turn."""
    prompt_faints: bool = False
    """Whether a faint is noticed after each effect at the end of a turn. Otherwise after each step."""
    late_on_entry: Effects | None = None
    """The entry effects that wait until all who came in together have had their others."""
    entry_on_gain: bool = False
    """Whether an ability's "on entry" also happens when an effect gives that ability to a creature."""
    hindrances: list[StatusId] = []
    """The statuses to try first before a move, in order. One that counts moves counts only those that get to it."""
    fallback_move: MoveId
    """Used by a creature with no usable move."""
    stages: Stages | None = None
    """How stat stages work, if the game has them."""
    critical: list[Annotated[Ratio, Field(le=1)]] = []
    """The chance of a critical hit at each critical stage, from 0."""
    hit_weights: list[Positive] = []
    """The weights of a multi-hit move's counts, when it has as many counts as this; otherwise they are equal."""
    protection: Annotated[Formula, Uses(("streak",), reads=_OF_A_FIGHTER)] | None = None
    """The chance that protection works after it worked on the last `streak` turns."""
    modifiers: dict[Key, Modifier] = {}
    """The multipliers that the damage chain can read, by these names."""
    damage: dict[Key, Step]
    """The damage chain. Each step is `name = formula`; the result is the last `damage`, rounded down."""
    end_of_turn: dict[Key, EndStep] = {}
    """The order at the end of a turn. Whatever no step names comes last."""
    flee: Annotated[Formula, Uses(("speed", "foe_speed", "level", "foe_level", "attempts"), reads=_OF_TWO)] | None = (
        None
    )
    """The chance to escape from a wild creature. `attempts` counts the failed ones."""
    capture: Capture | None = None
    """How wild creatures are caught, if they can be."""
    experience: Experience | None = None
    """How creatures grow, if they do."""
    wild_ai: AiLevel = "easy"
    """How wild creatures choose."""
    level_margins: dict[Literal["wild", "trainer", "leader"], int] = {}
    """A foe's level is at most that of the player's strongest creature plus this."""
    roll_trainers: bool = True
    """With `false`, a trainer's creature has its first ability and each attribute's default, unless its spec says."""
    roaming: Roaming | None = None
    """How visible wild creatures behave."""
    step_encounters: Annotated[Formula, Uses(("steps", "afloat", "in_wild"))] | None = None
    """For unseen wild creatures: the chance at each step in the grass. `steps` counts those since the last one.

    `afloat` is 1 on water, and `in_wild` on `wild` terrain, which a cave's plain floor is not.
    """
    resale: Annotated[Ratio, Field(le=1)] = Fraction(1, 2)
    """The share of an item's price that shops pay for it."""
