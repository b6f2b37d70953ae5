"""Records that tie a story together."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, create_model

from tallgrass.model.fields import Name, Picture, Prose, Record, Ref
from tallgrass.model.formats import FormatId, RuleText
from tallgrass.model.ids import Id
from tallgrass.model.places import Line
from tallgrass.model.sources import StoryCondition

BattleCommand = Literal["fight", "switch", "bag", "flee"]


class Badge(Record):
    """A mark of progress, shown in the pause menu."""

    name: Name
    """What players see."""
    description: Prose = ""
    """What it was given for."""
    icon: Picture | None = None
    """Its picture."""


class CatchRule(Record):
    """Forbids a capture."""

    forbidden_when: StoryCondition
    """Tested as a wild battle starts; `creature` is the wild one, and `item` what would be thrown."""
    message: Line
    """Said when the player tries."""


if TYPE_CHECKING:
    _InBattles = Record
else:
    # A class statement cannot declare a field that is named like a Python keyword.
    _in = Field(["wild"], min_length=1, description="The battles that it applies to; by default wild ones.")
    _InBattles = create_model("_InBattles", __base__=Record, **{"in": (list[Literal["wild", "trainer"]], _in)})


class BattleRule(_InBattles):
    """A rule of every battle that it covers: an effect on all creatures, a format, a partner, or forbidden entries."""

    name: Name | None = None
    """What the battle calls it when its effect acts."""
    when: StoryCondition | None = None
    """Tested as a battle starts; `creature` is the first foe. By default it always holds."""
    effect: RuleText | None = None
    """Works like an ability on every creature. With no `when`, it holds in matches and simulations too."""
    format: FormatId | None = None
    """The format of a story's battles that name none."""
    partner: Annotated[Id, Ref("trainers")] | None = None
    """A trainer who fights beside the player, unless the battle names another or its format leaves no slot."""
    forbid: list[BattleCommand] = []
    """The entries that are greyed out. Fight is allowed all the same whenever nothing else can be done."""
    message: Line = ""
    """Said when the player picks one."""

    def covers(self, wild: bool) -> bool:
        return ("wild" if wild else "trainer") in getattr(self, "in")
