"""Records of creatures and what they are made of."""

from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tallgrass.model.fields import Colour, Count, Key, Label, Name, Picture, Positive, Prose, Ratio, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.media.animations import AnimationId
from tallgrass.model.media.battlers import Battler
from tallgrass.model.media.creature_pictures import Recolour, Variant
from tallgrass.model.sources import Formula, StoryCondition, Uses
from tallgrass.model.values import SpeciesValues

StatId = Annotated[Id, Ref("stats")]
TypeId = Annotated[Id, Ref("types")]
MoveId = Annotated[Id, Ref("moves")]
ItemId = Annotated[Id, Ref("items")]
AbilityId = Annotated[Id, Ref("abilities")]
CreatureId = Annotated[Id, Ref("creatures")]
AttributeId = Annotated[Id, Ref("attributes")]
DormancyId = Annotated[Id, Ref("dormancies")]
MoveListId = Annotated[Id, Ref("move_lists")]
Weight = Annotated[int, Field(ge=0, le=1_000_000)]
Variants = dict[AttributeId, dict[Label, Variant]]
Level = Annotated[int, Field(ge=1, le=1000)]


def _distinct(types: list[Id]) -> list[Id]:
    if len(set(types)) < len(types):
        raise ValueError("a type is listed twice")
    return types


Types = Annotated[list[TypeId], AfterValidator(_distinct)]


def _one_at_most(chances: dict[Id, Fraction]) -> dict[Id, Fraction]:
    if sum(chances.values()) > 1:
        raise ValueError("these chances add up to more than 100%; write each as in 5% or 1/20")
    return chances


ItemChances = Annotated[dict[ItemId, Ratio], AfterValidator(_one_at_most)]


class Noun(Record):
    """Something that effect text can name."""

    name: Name
    """What players see. Effect text knows it by this too."""
    words: list[Annotated[str, Field(min_length=1, max_length=200)]] = []
    """Other words that effect text knows it by."""


class Stat(Noun):
    """A number that creatures have, or that only has stages."""

    label: Name | None = None
    """Its short name, as in team text."""
    role: Literal["health", "speed", "accuracy", "evasion"] | None = None
    """What the engine uses it for. A game needs one `health` stat; the other roles are optional."""
    formula: Annotated[Formula, Uses(("base", "level", "gained"), attributes=True, reads=("creature",))] | None = None
    """Its value, rounded down. A stat with no formula only has stages."""
    gain: Annotated[Formula, Uses(("base", "level"), rolls=True, reads=("species",))] | None = None
    """Rolled at each new level and kept by that creature; `gained` is the sum."""


class Type(Noun):
    """An element of creatures and moves."""

    colour: Colour = (200, 196, 208)
    """Tints its labels and buttons."""
    icon: Picture | None = None
    """A mark of 9×9 pixels, shown on its labels."""
    particle: Picture | None = None
    """What its moves' animations throw about: square frames, side by side."""
    sound: Annotated[Id, Ref("sounds")] | None = None
    """The sound of its attacks."""
    animations: dict[Annotated[Id, Ref("categories")], AnimationId] = {}
    """Its moves' animation in each category, in place of the category's own."""
    against: dict[TypeId, Ratio] = {}
    """Its moves' effectiveness on each defending type. Types left out are 1."""


class AttributeOption(Record):
    """One value of a `choice` attribute."""

    name: Name
    """What players see."""
    stats: dict[StatId, Ratio] = {}
    """The attribute's value in each stat's formula. Stats left out are 1."""
    weight: Weight = 1
    """How common it is against the other options. With 0 it is never rolled, unless a species' `odds` say so."""
    hidden: bool = False
    """Whether a creature's details leave it out, as they might the usual case."""
    mark: Picture | None = None
    """A mark of 9×9 pixels, shown beside the creature's name."""
    recolour: Recolour | None = None
    """How it changes the pictures of any species that has no `variants` entry for it."""


class Attribute(Record):
    """Something that each creature of a game carries, such as a nature."""

    name: Name
    """What players see."""
    label: Name | None = None
    """What team text calls it, if not its name."""
    kind: Literal["choice", "per_stat", "type"]
    """One of `options`, a number for each stat, or a type."""
    options: dict[Key, AttributeOption] = {}
    """The values of a `choice`."""
    most: Count = 0
    """The highest number of a `per_stat` attribute."""
    total: Count | None = None
    """The highest sum of those numbers."""
    backfill: bool = False
    """Whether creatures in a save that was made without it get a roll when that is loaded."""

    @cached_property
    def uneven_odds(self) -> dict[Id, int] | None:
        """The options' weights, or None if all are 1."""
        weights = {full: option.weight for full, option in self.options.items()}
        return weights if set(weights.values()) - {1} else None


class GrowthCurve(Record):
    """How quickly the species that name it gain levels."""

    next_level: Annotated[Formula, Uses(("level",), reads=("story", "creature"))]
    """What the next level costs, in place of the rules' formula."""


class MoveList(Record):
    """Moves that can be taught in one way. Each species adds its own under `teachable`."""

    everyone: list[MoveId] = []
    """The moves that are on it for every species."""
    by_type: list[MoveId] = []
    """The moves that are on it for each species that shares their type."""


class Dormancy(Record):
    """A state that keeps one of the player's creatures out of battle, until a script ends it."""

    name: Name
    """Shown in place of its health."""
    hides: bool = False
    """Whether its species, details and nickname are hidden behind this name, description and these pictures.
    It then neither grows, evolves, takes items nor counts in the index."""
    description: Prose = ""
    """What its details say."""
    sprite: Battler | None = None
    """Its picture. `NAME_icon` and `NAME_walk` beside that file are the next two."""
    icon: Battler | None = None
    """Its small picture."""
    walk: Picture | None = None
    """Its pictures on the map."""


class Stash(Record):
    """A place outside the party and storage, where scripts keep creatures."""

    size: Annotated[int, Field(ge=1, le=1000)] = 1000
    """How many it holds."""
    wild: bool = False
    """Whether its creatures are nobody's: they enter the index, and raise `creature_joined`, only as they leave."""


class Evolution(Record):
    """One way in which a creature becomes another."""

    into: CreatureId
    """What it becomes."""
    level: Level | None = None
    """The least level at which it does."""
    item: ItemId | None = None
    """The item that makes it evolve when used on it. Without one, it evolves on gaining a level."""
    when: StoryCondition | None = None
    """What else must hold; `creature` is the one that evolves."""
    form: Label | None = None
    """The form that it takes; by default the one that it had, if the new species has one of that name."""
    moves: list[MoveId] = []
    """The moves that it is offered on evolving, whatever its level."""


class Form(Record):
    """Another shape of a species: a lasting one, or one that a transformation or an effect gives it in battle."""

    name: Name
    """What players see."""
    item: ItemId | None = None
    """The item that it must hold for a transformation to give it this form."""
    battle_only: bool = False
    """Whether only an effect gives it, so that a team for matches cannot start in it."""
    stats: dict[StatId, Positive] = {}
    """The base stats that differ."""
    types: Types | None = None
    """Its types, if they differ."""
    ability: AbilityId | None = None
    """Its ability, if that differs."""
    abilities: dict[AbilityId, Weight] = {}
    """For a lasting form: the abilities that one may have, in place of all of its species'."""
    learnset: dict[Level, list[MoveId]] = {}
    """For a lasting form: the moves that it learns at each level, in place of its species'."""
    teachable: dict[MoveListId, list[MoveId]] = {}
    """For a lasting form: its moves on the lists where they differ."""
    description: Prose = ""
    """What a creature's details say, if that differs."""
    values: SpeciesValues = {}
    """The [values](values.md) of its species that differ."""
    sprite: Battler | None = None
    """Its front view, if that differs."""
    back: Battler | None = None
    """Its back view; by default `NAME_back` beside that."""
    icon: Battler | None = None
    """Its small picture; by default `NAME_icon`."""
    walk: Picture | None = None
    """Its pictures on the map; by default `NAME_walk`."""
    variants: Variants = {}
    """As for a species, if it has its own `sprite`."""


class Species(Record):
    """A kind of creature."""

    name: Name
    """What players see."""
    description: Prose = ""
    """Its index entry."""
    types: Types = []
    """Its types, whose effectiveness multiplies."""
    stats: dict[StatId, Positive]
    """A base value for each of the game's stats."""
    ability: AbilityId | None = None
    """Its ability."""
    abilities: dict[AbilityId, Weight] = {}
    """The abilities that one may have, with how common each is. `ability` is the first, and weighs 1 unless listed.
    A creature keeps its place in this order when it evolves."""
    odds: dict[AttributeId, dict[Label, Weight]] = {}
    """Its own weights for an attribute's options. It never gets those that are left out."""
    wild_items: ItemChances = {}
    """The chance that a wild one holds each item."""
    growth: Annotated[Id, Ref("growth_curves")] | None = None
    """Its growth curve; by default the rules'."""
    catch_rate: Count = 100
    """`catch_rate` in the game's capture formula."""
    base_exp: Count = 50
    """`base_exp` in the game's experience formula."""
    yields: dict[AttributeId, dict[StatId, Count]] = {}
    """What those who earn experience for beating it add to their `per_stat` attributes."""
    learnset: dict[Level, list[MoveId]]
    """The moves that it learns at each level."""
    teachable: dict[MoveListId, list[MoveId]] = {}
    """The moves that it can be taught, on each list."""
    evolutions: dict[Key, Evolution] = {}
    """How it evolves. The first that applies is taken."""
    forms: dict[Key, Form] = {}
    """Its other forms."""
    sprite: Battler | None = None
    """Its front view, facing left. `NAME_back`, `NAME_icon` and `NAME_walk` beside that file are the next three."""
    back: Battler | None = None
    """Its back view. Without one, the front view is mirrored."""
    icon: Battler | None = None
    """Its small picture, for lists. Without one, the front view is shrunk."""
    walk: Picture | None = None
    """Its pictures on the map, one above another: going down, left, right and up. Without them, its icon."""
    variants: Variants = {}
    """For an attribute's options: its own pictures or recolouring."""
    cry: Annotated[Id, Ref("sounds")] | None = None
    """Its voice. Without one, a cry is made up from its id, its types and its size."""
    values: SpeciesValues = {}
    """Its [values](values.md)."""

    @cached_property
    def ability_slots(self) -> tuple[Id, ...]:
        return tuple(dict.fromkeys(filter(None, (self.ability, *self.abilities))))

    def abilities_in(self, form: Id | None) -> dict[Id, int]:
        """The weight of each ability slot, in order, for one in that lasting form."""
        own = self.forms[form].abilities if form in self.forms else None
        return own or {full: self.abilities.get(full, 1) for full in self.ability_slots}

    def slots_in(self, form: Id | None) -> tuple[Id, ...]:
        return tuple(self.abilities_in(form)) if form else self.ability_slots

    def learnset_in(self, form: Id | None) -> dict[int, list[Id]]:
        return (self.forms[form].learnset if form in self.forms else None) or self.learnset

    def values_in(self, form: Form | None) -> SpeciesValues:
        return self.values | form.values if form and form.values else self.values
