"""What a scenario file holds."""

from typing import Annotated

from pydantic import Field, field_validator

from tallgrass.model.creatures import CreatureId, ItemId, Level, MoveId
from tallgrass.model.fields import Count, Facing, Key, Positive, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.mechanics import StatusId
from tallgrass.model.places import At, MapId, ScriptId
from tallgrass.model.sources import StoryCondition
from tallgrass.ui.toolkit.buttons import Button


class GivenCreature(Record):
    """One of the player's creatures."""

    creature: CreatureId
    level: Level = 5
    moves: list[MoveId] = []
    item: ItemId | None = None
    hp: Count | None = None


class Given(Record):
    """How things stand at the start. The game's own first script does not run."""

    party: list[GivenCreature] = []
    map: MapId | None = None
    at: At | None = None
    facing: Facing = "down"
    flags: dict[Key, Count] = {}
    bag: dict[ItemId, Positive] = {}
    money: Count | None = None
    badges: list[Annotated[Id, Ref("badges")]] = []
    hour: Annotated[int, Field(ge=0, le=23)] = 12
    seed: Count = 0

    @field_validator("party")
    @classmethod
    def _is_led(cls, party: list[GivenCreature]) -> list[GivenCreature]:
        if party and party[0].hp == 0:
            raise ValueError("the first creature must be able to fight; put a fainted one later")
        return party


class Wild(Record):
    """A wild creature to battle."""

    creature: CreatureId
    level: Level = 5


class Action(Record):
    """One step. Its fields are done in this order, and the game runs on until it needs the player."""

    run: ScriptId | None = None
    meet: Wild | None = None
    talk: Key | None = None
    press: list[Button] = []
    type: str | None = None
    choose: str | None = None
    move: MoveId | None = None
    item: ItemId | None = None
    fight: bool = False
    wait: Annotated[float, Field(ge=0, le=3600)] = 0
    says: list[str] = []
    never_says: list[str] = []
    expect: StoryCondition | None = None
    in_battle: bool | None = None
    foe_status: StatusId | None = None
    screenshot: Annotated[str, Field(pattern=r"^[\w-]+\.png$")] | None = None

    @property
    def acts(self) -> bool:
        """Whether it does anything, and does not only check."""
        return bool(
            self.model_fields_set & {"run", "meet", "talk", "press", "type", "choose", "move", "item", "fight", "wait"}
        )


class Plot(Record):
    """One scenario."""

    given: Given = Given()
    steps: Annotated[list[Action], Field(min_length=1)]
