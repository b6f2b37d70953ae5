"""What a scenario file holds."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from tallgrass.model.creatures import ItemId, MoveId
from tallgrass.model.fields import Count, Facing, Key, Label, Positive, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.mechanics import StatusId
from tallgrass.model.places import At, MapId, ScriptId
from tallgrass.model.sources import StoryCondition
from tallgrass.model.specs import CreatureSpec
from tallgrass.model.values import EntityValues, MapValues, Scoped, ValueId, ValueLiteral
from tallgrass.tools.scenarios.expected import (
    Amount,
    ExpectedCreature,
    ExpectedEntity,
    ExpectedFighter,
    ExpectedPlayer,
    ExpectedTile,
)
from tallgrass.ui.toolkit.buttons import Button

StashId = Annotated[Id, Ref("stashes")]
Target = Literal["own", "foe", "second_own", "second_foe", "third_own", "third_foe"]
"""The positions of a battle, in order."""
TrainerId = Annotated[Id, Ref("trainers")]
Roll = Literal["accuracy", "critical", "variance", "chance", "hits", "duration", "protection", "capture", "flee"]
Rolls = dict[Roll, Literal["always", "never", "least", "most"]]


class PackChanges(Record):
    """Packs to load, and packs to leave out."""

    add: list[Label] = []
    """Ids, or paths from the scenario's folder. One takes the place of a loaded pack of its id."""
    remove: list[Label] = []
    """Ids. The packs that require one go with it, until it is back."""


class GivenMap(Record):
    """What the player has changed on a map."""

    values: MapValues = {}
    """Its declared values."""
    entities: dict[Key, EntityValues] = {}
    """The declared values of its entities, by their names."""


class Given(Record):
    """How things stand at the start. The game's own first script does not run."""

    party: list[CreatureSpec] = []
    """The party."""
    storage: list[CreatureSpec] = []
    """The creatures in storage."""
    stashes: dict[StashId, list[CreatureSpec]] = {}
    """The creatures in each stash."""
    map: MapId | None = None
    """By default the game's first."""
    at: At | None = None
    """A tile or a spot."""
    facing: Facing = "down"
    """The way that the player faces."""
    flags: dict[Key, Count] = {}
    """Flags and counters that have no declaration."""
    values: dict[ValueId, Annotated[ValueLiteral, Scoped(("game", "setting", "map"))]] = {}
    """Declared values of the game and of this map, and settings."""
    entities: dict[Key, EntityValues] = {}
    """The declared values of this map's entities, by their names."""
    maps: dict[MapId, GivenMap] = {}
    """The values of other maps."""
    bag: dict[ItemId, Positive] = {}
    """Items, and how many."""
    money: Count | None = None
    """By default a new game's."""
    badges: list[Annotated[Id, Ref("badges")]] = []
    """The player's badges."""
    beaten: list[TrainerId] = []
    """The trainers that the player has won against."""
    hour: Annotated[int, Field(ge=0, le=23)] = 12
    """The time of day."""
    seed: Count = 0
    """Decides every roll, and whatever a script decides by the save."""
    rolls: Rolls = {}
    """The rolls of battles to pin, in every step."""
    packs: PackChanges = PackChanges()
    """How the packs differ at the start."""

    @field_validator("party")
    @classmethod
    def _is_led(cls, party: list[CreatureSpec]) -> list[CreatureSpec]:
        if party and party[0].hp == 0:
            raise ValueError("the first creature must be able to fight; put a fainted one later")
        return party


class Doing(Record):
    """What a step does. Its fields are done in this order, and the game runs on until it needs the player."""

    set: dict[ValueId, Annotated[ValueLiteral, Scoped(("game", "setting", "map", "entity", "creature"))]] = {}
    """Changes settings and declared values."""
    run: ScriptId | None = None
    """Starts a script."""
    meet: CreatureSpec | None = None
    """Starts a wild battle."""
    trainer: TrainerId | None = None
    """Starts a trainer's battle."""
    walk: list[Annotated[Label, Field(pattern=r"^(?i:up|down|left|right)( +[1-9][0-9]{0,3})?$")]] = []
    """Tries a step each way, such as `up` or `left 3`. A blocked one only turns the player."""
    walk_to: At | None = None
    """Walks to a tile or a spot of this map."""
    face: Facing | None = None
    """Turns the player."""
    talk: Key | None = None
    """Walks up to an entity of this map, and talks to it or uses it."""
    use: ItemId | None = None
    """Uses an item of the bag outside battle."""
    press: list[Button] = []
    """Presses buttons."""
    type: str | None = None
    """Types text."""
    choose: str | None = None
    """Picks what is called so on screen."""
    move: MoveId | None = None
    """Takes a turn of a battle with this move."""
    item: ItemId | None = None
    """Takes a turn of a battle with this item."""
    fight: bool = False
    """Plays the battle out with the strongest moves."""
    wait: Annotated[float, Field(ge=0, le=3600)] = 0
    """Lets seconds of play pass."""
    hours: Annotated[float, Field(ge=0, le=2400)] = 0
    """Lets hours of the game's clock pass."""
    reload: bool = False
    """Saves, quits and continues."""
    reload_with: PackChanges | None = None
    """Saves, quits, and continues with other packs."""


class Action(Doing):
    """One step: what it does, and then what it expects."""

    arguments: list[Label] = []
    """For the script of `run`, as a `call` line would write them."""
    member: Annotated[int, Field(ge=1, le=24)] | None = None
    """The creature that `set`, `run`, `use`, `item` and `expect` are about, by its place in the party."""
    entity: Key | None = None
    """The entity that `set`, `run` and `expect` are about."""
    target: Target | None = None
    """Whom `move` is aimed at, if there is a choice; by default the first foe."""
    foe_move: list[MoveId] = []
    """The moves that the foe chooses in this step, in order."""
    rolls: Rolls = {}
    """The rolls of battles to pin in this step."""
    says: list[str] = []
    """Words that were said since the last step that did something, or are on screen."""
    never_says: list[str] = []
    """Words that were not."""
    expect: list[StoryCondition] = []
    """Story conditions that hold."""
    player: ExpectedPlayer | None = None
    """Where the player is."""
    entities: dict[Key, ExpectedEntity] = {}
    """Entities of this map, by their names."""
    tiles: list[ExpectedTile] = []
    """Tiles of this map."""
    bag: dict[ItemId, Amount] = {}
    """How many the player has of these items."""
    lead: ExpectedCreature | None = None
    """The first of the party."""
    party: list[ExpectedCreature] = []
    """The whole party, in order."""
    storage: list[ExpectedCreature] = []
    """All the creatures in storage."""
    stashes: dict[StashId, list[ExpectedCreature]] = {}
    """All the creatures in these stashes."""
    in_battle: bool | None = None
    """Whether there is a battle."""
    own: ExpectedFighter | None = None
    """The player's creature on the field."""
    foe: ExpectedFighter | None = None
    """The foe's creature on the field."""
    second_own: ExpectedFighter | None = None
    """The creature in the second slot of the player's side, which may be a partner's."""
    second_foe: ExpectedFighter | None = None
    """The creature in the foe's second slot."""
    third_own: ExpectedFighter | None = None
    """The creature in the third slot of the player's side."""
    third_foe: ExpectedFighter | None = None
    """The creature in the foe's third slot."""
    foe_status: StatusId | None = None
    """A status that a foe has."""
    fields: list[Annotated[Id, Ref("fields")]] = []
    """All the weather and other fields that are in effect."""
    screenshot: Annotated[str, Field(pattern=r"^[\w-]+\.png$")] | None = None
    """Saves the screen in screenshots/, also when the step fails."""

    @property
    def acts(self) -> bool:
        """Whether it does anything, and does not only check."""
        return not self.model_fields_set.isdisjoint(Doing.model_fields)


class Plot(Record):
    """One scenario."""

    given: Given = Given()
    steps: Annotated[list[Action], Field(min_length=1)]
