"""What a script can read and write."""

from dataclasses import dataclass, replace

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import bare
from tallgrass.model.scripts import BATTLE_RESULTS, CREATURE_READINGS, Variable
from tallgrass.packs.content import Content
from tallgrass.state import clock
from tallgrass.state.creature import Creature, health_of, name_of
from tallgrass.state.progress import Progress
from tallgrass.text.placeholders import fill, placeholders


@dataclass
class ScriptContext:
    content: Content
    progress: Progress
    subject: int | None = None
    """The `number` of the player's creature that the script is about."""
    stranger: Creature | None = None
    """The creature that the script is about, if the player does not own it."""
    traded: bool = False

    @property
    def creature(self) -> Creature | None:
        owned = (*self.progress.party, *self.progress.storage) if self.subject is not None else ()
        return next((each for each in owned if each.number == self.subject), self.stranger)

    def change_creature(self, changed: Creature) -> None:
        for team in (self.progress.party, self.progress.storage):
            team[:] = [changed if each.number == self.subject else each for each in team]

    def value(self, operand: int | str | Variable) -> int:
        if isinstance(operand, int):
            return operand
        if isinstance(operand, str):
            return self._reading(operand)
        if operand.scope == "creature":
            return self._creature_value(operand)
        progress = self.progress
        return (progress.map_flags.get(progress.location.map, {}) if operand.scope else progress.flags).get(
            operand.name, 0
        )

    def _creature_value(self, variable: Variable) -> int:
        if not (creature := self.creature):
            return 0
        if (name := bare(variable.name)) in CREATURE_READINGS and variable not in self.content.variables:
            return health_of(self.content, creature)[CREATURE_READINGS.index(name)]
        return creature.flags.get(variable.name, 0)

    def assign(self, variable: Variable, value: int) -> None:
        progress, creature = self.progress, self.creature
        if variable.scope == "creature":
            flags = dict(creature.flags) if creature else {}
        else:
            flags = progress.map_flags.setdefault(progress.location.map, {}) if variable.scope else progress.flags
        flags[variable.name] = max(0, min(value, MOST_COUNT))
        if not flags[variable.name]:
            del flags[variable.name]
        if variable.scope == "creature" and creature:
            self.change_creature(replace(creature, flags=flags))

    def _reading(self, name: str) -> int:
        content, progress, creature = self.content, self.progress, self.creature
        if name in BATTLE_RESULTS:
            return progress.last_battle == name
        night = clock.is_night(content, progress)
        return {
            "money": progress.money,
            "badges": len(progress.badges & content.badges.keys()),
            "hour": int(clock.hour(content, progress)),
            "day": not night,
            "night": night,
            "party.size": len(progress.party),
            "party.able": sum(not each.fainted for each in progress.party),
            "party.level": max((each.level for each in progress.party), default=0),
            "index.seen": len(progress.seen & content.creatures.keys()),
            "index.caught": len(progress.caught & content.creatures.keys()),
            "battle.wild": progress.last_battle_wild,
            "creature.picked": creature is not None,
            "creature.gone": creature is not None and creature is self.stranger,
            "creature.level": creature.level if creature else 0,
            "trade.done": self.traded,
        }[name]

    def words(self, text: str) -> str:
        """A pack's text, with its placeholders filled."""
        if "{" not in text and "}" not in text:
            return text
        content, progress = self.content, self.progress
        creature, lead = self.creature, next(iter(progress.party), None)
        values: dict[str, object] = {
            "player": progress.name,
            "creature": name_of(content, creature) if creature else "",
            "lead": name_of(content, lead) if lead else "",
            "map": content.maps[progress.location.map].name,
            "money": content.message("money", amount=progress.money),
        }
        for name in placeholders(text):
            if name.startswith("#"):
                values[name] = self.value(Variable.parse(name[1:]) if ":" in name else name[1:])
        return fill(text, values)
