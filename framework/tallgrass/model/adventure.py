"""Records that tie a story together."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, create_model

from tallgrass.model.fields import Colour, Name, Picture, Positive, Prose, Record, Ref, Says
from tallgrass.model.formats import FormatId, RuleText
from tallgrass.model.ids import Id
from tallgrass.model.places import Line, ScriptId
from tallgrass.model.sources import BattleCondition, InstantEffect, StoryCondition
from tallgrass.model.values import ValueId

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
    _RuleIn = Record
    _EntryIn = Record
else:

    def _with_in(name: str, default: list[str], usually: str) -> type[Record]:
        """A class statement cannot declare a field that is named like a Python keyword."""
        about = f"The battles that it applies to, where a match counts as `trainer`; by default {usually}."
        field = Field(default, min_length=1, description=about)
        return create_model(name, __base__=Record, **{"in": (list[Literal["wild", "trainer"]], field)})

    _RuleIn = _with_in("_RuleIn", [], "all, or wild ones if it has `forbid`")
    _EntryIn = _with_in("_EntryIn", ["wild"], "wild ones")


class BattleRule(_RuleIn):
    """A rule of every battle that it covers: an effect on all creatures, a format, a partner, or forbidden entries."""

    name: Name | None = None
    """What the battle calls it when its effect acts."""
    description: Line = ""
    """What the battle's Rules page says of its effect. By default the effect is put into words."""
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
        if named := getattr(self, "in"):
            return ("wild" if wild else "trainer") in named
        return wild or not self.forbid


class BattleSubmenu(Record):
    """A button of the battle menu that opens a list of entries. It is there whenever one of them is."""

    name: Name
    """What the menu calls it."""
    description: Prose = ""
    """Shown while the cursor is on it, and beside its entries."""
    shows: ValueId | None = None
    """A value to show beside its entries, such as what they use up: one of the side or of the fighter."""


class BattleEntry(_EntryIn):
    """An entry of the battle menu. Give it an effect, a script or both."""

    name: Name
    """What the menu calls it."""
    description: Prose = ""
    """Shown while the cursor is on it."""
    submenu: Annotated[Id, Ref("battle_submenus")] | None = None
    """The submenu that lists it, in place of a button of its own."""
    colour: Colour = (216, 184, 255)
    """Tints its button."""
    when: StoryCondition | None = None
    """Whether a battle has it, tested as that starts; `creature` is the first foe. By default it always holds."""
    formats: list[FormatId] = []
    """If given, it is in the battles of these formats, whoever the foe is, and in no others."""
    anyone: bool = False
    """Whether it is not only for players. The AI picks it for what its `effect` gives back of what moves cost."""
    trainers: list[Annotated[Id, Ref("trainers")]] = []
    """Trainers who have it, whatever `when` and `anyone` say."""
    advised: BattleCondition | None = None
    """When it is worth the turn: AI levels from `medium` up then choose it, and `search` weighs it."""
    usable: BattleCondition | None = None
    """It is greyed out unless this holds; "the user" is the creature that would use it."""
    uses: Positive | None = None
    """How often a commander can choose it in one battle; by default any number of times."""
    takes_turn: bool = True
    """With `false`, it happens at once, and everyone then chooses again."""
    line: Annotated[str, Says(("creature",)), Field(max_length=2000)] | None = None
    """Said when it is used, in place of the usual line. With "", nothing is."""
    effect: InstantEffect | None = None
    """Happens before any move, with the creature whose turn it takes as the user."""
    script: ScriptId | None = None
    """Runs after the effect. Its creature is the user."""

    def is_in(self, wild: bool, format: Id | None) -> bool:
        return format in self.formats if self.formats else ("wild" if wild else "trainer") in getattr(self, "in")
