"""Records that act in battle. All of them do so through effect text."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from tallgrass.model.costs import CostId
from tallgrass.model.creatures import AttributeId, MoveId, Noun, StatId, TypeId
from tallgrass.model.fields import Colour, Count, Key, Name, Picture, Positive, Prose, Ratio, Record, Ref, Says
from tallgrass.model.ids import Id
from tallgrass.model.media.animations import AnimationId
from tallgrass.model.sources import BattleCondition, EffectOf, EffectText, StoryCondition
from tallgrass.model.values import ItemValues, MoveValues, ValueId

FieldGroup = Literal["weather", "terrain", "room", "screen", "aura", "hazard"]
FIELD_GROUPS: tuple[FieldGroup, ...] = get_args(FieldGroup)
SIDE_GROUPS = frozenset({"screen", "aura", "hazard"})
"""Fields of these groups cover one side; the others cover everyone."""

StatusId = Annotated[Id, Ref("statuses")]
CategoryId = Annotated[Id, Ref("categories")]
AboutCreature = Annotated[str, Says(("creature",))]


def ascending(pair: tuple[int, int]) -> tuple[int, int]:
    if pair[0] > pair[1]:
        raise ValueError(f"the lower number comes first: [{pair[1]}, {pair[0]}]")
    return pair


Span = Annotated[tuple[Positive, Positive], AfterValidator(ascending)]


class Category(Noun):
    """A class of moves, which decides the stats that they use."""

    attack: StatId | None = None
    """The user's stat. Moves of a category without one deal no damage."""
    defense: StatId | None = None
    """The target's stat."""
    animation: AnimationId | None = None
    """That of its moves; by default the game's `move`."""


class Tag(Noun):
    """A label on moves that effects can test, such as making contact."""


class Move(Record):
    """Something that a creature does on its turn."""

    name: Name
    """What players see."""
    type: TypeId | None = None
    """Its type."""
    category: CategoryId | None = None
    """Its category, which a game with only one may leave out."""
    power: Count = 0
    """`power` in the damage chain."""
    accuracy: Annotated[int, Field(ge=1, le=100)] | None = None
    """Its chance to hit, in percent. Without one it needs no roll."""
    pp: Positive | None = None
    """How often it can be used between rests. Without this there is no limit."""
    costs: dict[CostId, Count] = {}
    """What it spends of each [cost](rules.md#costs), in place of that cost's `amount`."""
    priority: Annotated[int, Field(ge=-20, le=20)] = 0
    """Higher goes first, whatever the speed."""
    tags: list[Annotated[Id, Ref("tags")]] = []
    """Its labels."""
    effect: Annotated[EffectText, EffectOf("move")] | None = None
    """What it does besides damage."""
    animation: AnimationId | None = None
    """In place of that of its type and category."""
    values: MoveValues = {}
    """Its [values](values.md)."""


class Ability(Noun):
    """An effect that a creature always has."""

    effect: Annotated[EffectText, EffectOf("ability")]
    """What it does."""


class ItemCategory(Record):
    """A pocket of the bag."""

    __shorthand__ = "name"

    name: Name
    """What players see."""
    last: bool = False
    """Whether it comes after the other pockets, even those of packs that load later."""


class Item(Noun):
    """Something to use from the bag, or to hold."""

    category: Annotated[Id, Ref("item_categories")] | None = None
    """Its pocket."""
    description: Prose = ""
    """Shown before the description that its effect gives."""
    price: Count = 0
    """What it costs. Shops don't buy an item with no price."""
    sell_price: Count | None = None
    """What shops pay for it in money, in place of a share of its price."""
    sellable: bool = True
    """Whether any shop buys it."""
    effect: Annotated[EffectText, EffectOf("item")] | None = None
    """Plain actions happen when it is used; triggers and modifiers work while it is held."""
    script: Annotated[Id, Ref("scripts")] | None = None
    """Runs when it is used outside battle. That does not use it up."""
    use_on: StoryCondition | None = None
    """With a `script`: the player first picks one of the party for whom this holds, as the script's `creature`."""
    icon: Picture | None = None
    """Its picture in the bag."""
    values: ItemValues = {}
    """Its [values](values.md)."""


class StatusLines(Record):
    """What the battle says about a status, in place of the general lines."""

    start: AboutCreature | None = None
    """When it is inflicted."""
    end: AboutCreature | None = None
    """When it ends."""
    hurt: AboutCreature | None = None
    """When it takes health."""
    stop: AboutCreature | None = None
    """When it stops a move."""


class Status(Noun):
    """A condition that a creature is in."""

    verb: Annotated[str, Says(("target",))] | None = None
    """How descriptions say that it is inflicted, such as `put {target} to sleep`."""
    adjective: Name | None = None
    """How descriptions say that a creature has it, such as `asleep`."""
    volatile: bool = False
    """A volatile status ends when its holder leaves the field. A creature has any number of those, and one other."""
    ends_with_cause: bool = False
    """Whether a volatile status also ends when the creature that caused it leaves the field, as a trap always does."""
    turns: Span | None = None
    """The least and the most turns that it lasts."""
    counts: Literal["turns", "moves"] = "turns"
    """Whether `turns` counts down at the end of each turn, or each time the holder tries to move."""
    counts_as: list[StatusId] = []
    """Statuses that include this one, when effects test for them or cure them."""
    catch_bonus: Ratio = Fraction(1)
    """`status_bonus` in the game's capture formula."""
    colour: Colour = (200, 196, 208)
    """Tints its label."""
    effect: Annotated[EffectText, EffectOf("status")] | None = None
    """What it does."""
    animation: AnimationId | None = None
    """Loops on a creature that has it."""
    lines: StatusLines = StatusLines()
    """What the battle says about it."""


class BattleField(Noun):
    """Weather, terrain, a room, a screen, an aura or a hazard."""

    group: FieldGroup
    """A new weather or terrain replaces the last. Screens and auras cover the user's side, hazards the foe's."""
    turns: Positive | None = None
    """How long it lasts, unless the effect that starts it says otherwise."""
    firm: bool = False
    """Whether, as a weather or a terrain, it gives way only to another that is firm."""
    counts_as: list[Annotated[Id, Ref("fields")]] = []
    """Fields that conditions also find active while this one is."""
    layers: Annotated[int, Field(ge=1, le=20)] = 1
    """How often it can be laid on top of itself."""
    effect: Annotated[EffectText, EffectOf("field")] | None = None
    """What it does; "the holder" is each creature that it covers."""
    favours: ValueId | None = None
    """A side's flag, turned off as the field starts. A side that then turns it on is shown as the field's owner."""
    animation: AnimationId | None = None
    """Loops while it lasts. For a field of one side, the `target` is that side."""
    start_line: Prose = ""
    """Said when it starts, in place of the general line."""
    end_line: Prose = ""
    """Said when it ends."""
    hurt_line: AboutCreature | None = None
    """Said when it hurts `{creature}`."""
    stop_line: AboutCreature | None = None
    """Said when it keeps `{creature}` from moving."""


class Trait(Noun):
    """A named condition, so that effect text can say "if the holder is grounded"."""

    when: BattleCondition
    """When "the holder" has it. This cannot name other traits."""


class PowerTable(Record):
    """The power that attacks take under a transformation."""

    types: list[TypeId] = []
    """The move types that it covers; none means all."""
    power: Annotated[dict[Count, Positive], Field(min_length=1)]
    """The new power, for written powers from each key upward."""


class Transformation(Noun):
    """A change chosen together with a move, once a side a battle. `words` serve in "if the user is …"."""

    line: AboutCreature | None = None
    """Said when it happens, in place of the general line."""
    animation: AnimationId | None = None
    """Played when it happens; by default the game's `transform`."""
    aura: AnimationId | None = None
    """Loops on the creature while it lasts."""
    form: bool = False
    """Whether the creature takes the form whose item it holds. It cannot transform without one."""
    type_from: AttributeId | None = None
    """The `type` attribute that becomes the creature's only type."""
    turns: Positive | None = None
    """How long it lasts, or until the creature leaves. Without this it lasts the battle."""
    health: Annotated[Ratio, Field(ge=1, le=100)] = Fraction(1)
    """Multiplies current and maximum health, which scale back rounding up."""
    status_move: MoveId | None = None
    """The move that replaces those which deal no damage."""
    attacks: dict[Key, PowerTable] = {}
    """Attacks take their power from the first table that covers their type, never miss, and lose their effects."""
    attack_effects: dict[TypeId, Annotated[EffectText, EffectOf("move")]] = {}
    """The effect that those attacks gain, by type."""
    through_protection: Ratio = Fraction(0)
    """The share of their damage that gets through protection."""
    effect: Annotated[EffectText, EffectOf("ability")] | None = None
    """Works like an ability while it lasts."""
