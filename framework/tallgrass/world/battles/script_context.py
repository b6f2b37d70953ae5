"""What a script can read of the battle that it runs in."""

from dataclasses import dataclass, fields, replace

from tallgrass.battle.engine.changing.values import value_of
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.battle.state.events import Seat
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.places import Location, Tile
from tallgrass.model.rng import stream
from tallgrass.model.scripts import Variable
from tallgrass.model.values import BATTLE_SCOPES, Stored
from tallgrass.packs.content import Content
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext


def number_of(seat: Seat) -> int:
    """The number by which a script holds a creature in battle. No player has owned that many."""
    return MOST_COUNT - 2 * seat.member - seat.side


@dataclass
class BattleContext(ScriptContext):
    """Its creatures are copies of those in the battle, so only an order can change one."""

    state: BattleState | None = None
    turn: int = 0
    """The turn in which the script was set off."""
    cause: tuple[Seat, Seat | None] | None = None
    """The creature that set it off, and the other one involved."""

    @classmethod
    def within(cls, outer: ScriptContext) -> "BattleContext":
        kept = {each.name: getattr(outer, each.name) for each in fields(ScriptContext)}
        return replace(cls(**kept), subject=None, stranger=None, locals={}, numbered={})

    def see(self, rules: RuleTables, state: BattleState) -> None:
        """Reads a state. States share their benches, so most creatures are as they were in the last."""
        known = {id(each) for team in (self.state.teams if self.state else ()) for each in team}
        self.state = state
        for fighter in (each for team in state.teams for each in team if id(each) not in known):
            number, item = number_of(fighter.seat), fighter.item.id if fighter.item else None
            self.numbered[number] = creature_of(rules, fighter, item=item, number=number)

    def read(self, variable: Variable) -> Stored:
        declared = self.content.values.get(variable.name) if variable.scope == "creature" else None
        if self.state and declared and declared.of in BATTLE_SCOPES and (fighter := self.fighter(self.subject)):
            return value_of(self.content, self.state, fighter, variable.name)
        return super().read(variable)

    def fighter(self, number: int | None) -> Fighter | None:
        teams = self.state.teams if self.state else ()
        return next((each for team in teams for each in team if number_of(each.seat) == number), None)


def no_story(content: Content, seed: int) -> ScriptContext:
    """The context of a battle outside any story. Its flags start clear, and last as long as the battle."""
    progress = Progress(content.message("battle_player"), Location("", Tile(0, 0)), adventure=str(seed))
    return ScriptContext(content, progress, rng=stream(seed, "scripts"))
