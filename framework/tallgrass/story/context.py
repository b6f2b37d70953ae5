"""What a script can read and write."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.places import Location
from tallgrass.model.rng import Rng
from tallgrass.model.scripts import Variable
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.party import numbered
from tallgrass.state.progress import Progress
from tallgrass.state.values import declaration, number_of, read_value, record_value, write_value
from tallgrass.story.expressions import stored
from tallgrass.story.showing import name_for
from tallgrass.story.view import View
from tallgrass.text.placeholders import fill, placeholders


class WildGroup(NamedTuple):
    """The creatures that fight beside a wild one, and their battle's format."""

    others: tuple[Creature, ...]
    format: Id | None


@dataclass
class ScriptContext:
    content: Content
    progress: Progress
    subject: int | None = None
    """The `number` of the creature that the script is about: one of the player's, or of `numbered`."""
    stranger: Creature | None = None
    """The creature that the script is about, if the player does not own it and it has no number."""
    entity: Id | None = None
    """The name on the current map of the entity that the script is about."""
    entity_map: Id | None = None
    """That entity's map, if the script may have left it since."""
    visitor: Id | None = None
    """The entity that set a sensor off."""
    item: Id | None = None
    rng: Rng | None = None
    """The world's stream. Without it, random choices follow from the time played."""
    view: View | None = None
    locals: dict[str, Stored] = field(default_factory=dict)
    """Those of the script that is running. The machine keeps this current."""
    searched: int = 0
    """How many members of lists have been tested, which the machine counts toward its limit."""
    traded: bool = False
    purpose: str = ""
    """What the `stranger` of a hook was made for."""
    instant: bool = False
    """Whether the script runs in the middle of other work, and so must not wait."""
    numbered: dict[int, Creature] = field(default_factory=dict)
    """The strangers that names may hold. A script shares this table with the hooks that are about its creature."""
    groups: dict[int, WildGroup] = field(default_factory=dict)
    """Who came along with the wild creatures that the script has drawn, by their numbers."""
    reserved: int | None = None
    """The number of a creature that is still being made. Its maker will place it, so the script may not."""

    def owned(self, number: int | None) -> Creature | None:
        """The player's creature with that number, wherever it is."""
        if number is None:
            return None
        return next((each for team in self.progress.teams for each in team if each.number == number), None)

    def find(self, number: int | None) -> Creature | None:
        """The creature with that number, whether or not it is the player's."""
        return self.owned(number) or self.numbered.get(number or 0)

    @property
    def creature(self) -> Creature | None:
        return self.find(self.subject) or self.stranger

    @property
    def unowned(self) -> Creature | None:
        """The script's creature, if it is not the player's."""
        return None if self.owned(self.subject) else self.creature

    def number_stranger(self) -> None:
        """Numbers the `stranger`, so that it can be followed through changes, a battle and becoming the player's."""
        if self.stranger and not self.find(self.subject):
            creature = numbered(self.progress, self.stranger)
            self.numbered[creature.number] = creature
            self.subject, self.stranger = creature.number, None

    def follow_kept(self, creature: Creature) -> None:
        """Makes the script's a creature that is now kept somewhere, and drops the copy from when it was a stranger."""
        self.numbered.pop(creature.number, None)
        self.subject, self.stranger = creature.number, None

    @property
    def location(self) -> Location:
        return self.view.player() if self.view else self.progress.location

    def change_creature(self, changed: Creature) -> None:
        """Replaces the script's creature, whether it is the player's or a stranger."""
        if self.owned(self.subject):
            for team in self.progress.teams:
                team[:] = [changed if each.number == self.subject else each for each in team]
        elif self.subject in self.numbered:
            self.numbered[self.subject] = changed
        else:
            self.stranger = self.stranger and changed

    def value(self, operand: int | str | Variable) -> int:
        """A number, a reading or a variable, as a number."""
        if isinstance(operand, int):
            return operand
        if isinstance(result := stored(operand, self), int):
            return result
        if isinstance(operand, Variable):
            return number_of(self.content, operand.name, result)
        return dict(self.content.readings[operand].type.options).get(result, int(bool(result)))

    def read(self, variable: Variable) -> Stored:
        """A variable as it is stored. With no creature, entity or item to have it, it is its start."""
        content, progress, (scope, full) = self.content, self.progress, variable
        if not scope:
            return read_value(content, progress.flags, full)
        if scope == "map":
            return self.read_on(progress.location.map, full)
        if scope == "setting":
            return read_value(content, progress.settings, full)
        if scope == "entity":
            table = progress.entity_flags.get(self._entity_home, {}).get(self.entity or "", {})
            return read_value(content, table, full, self._entity_starts().get(full))
        if scope == "item":
            return record_value(content, content.items[self.item].values if self.item else {}, full)
        creature = self.creature
        if creature and declaration(content, full).of == "species":
            species = content.creatures[creature.species]
            return record_value(content, species.values_in(species.forms.get(creature.form or "")), full)
        return read_value(content, creature.flags if creature else {}, full)

    def read_on(self, map_id: Id, full: Id) -> Stored:
        """A map's flag or value."""
        return read_value(self.content, self.progress.map_flags.get(map_id, {}), full, self._map_start(map_id, full))

    def assign(self, variable: Variable, value: Stored) -> None:
        """Changes a variable, within its range. With no creature or entity to have it, nothing changes."""
        content, progress, (scope, full) = self.content, self.progress, variable
        if scope in ("", "setting"):
            write_value(content, progress.settings if scope else progress.flags, full, value)
        elif scope == "map":
            table = progress.map_flags.setdefault(progress.location.map, {})
            write_value(content, table, full, value, self._map_start(progress.location.map, full))
        elif scope == "entity" and self.entity:
            entities = progress.entity_flags.setdefault(self._entity_home, {})
            write_value(content, entities.setdefault(self.entity, {}), full, value, self._entity_starts().get(full))
            if not entities[self.entity]:
                del entities[self.entity]
            if not entities:
                del progress.entity_flags[self._entity_home]
        elif scope == "creature" and (creature := self.creature):
            flags = dict(creature.flags)
            write_value(content, flags, full, value)
            self.change_creature(replace(creature, flags=flags))

    @property
    def _entity_home(self) -> Id:
        """The map under which the entity's values are kept; none for the player and what comes along to every map."""
        return "" if self.entity in self.content.travellers else self.entity_map or self.progress.location.map

    def _map_start(self, map_id: Id, full: Id) -> Stored | None:
        record = self.content.maps.get(map_id)
        return record.values[full].stored if record and full in record.values else None

    def _entity_starts(self) -> Mapping[Id, Stored]:
        content, home, name = self.content, self._entity_home, self.entity or ""
        kept = self.progress.entities.get(home, {}).get(name)
        spec = content.prefabs.get(kept.prefab) if kept and kept.prefab else content.entities.get(home, {}).get(name)
        return spec.values if (spec := spec or content.travellers.get(name)) else {}

    def shown(self, variable: Variable) -> str:
        """A variable as players see it."""
        return name_for(self, self.read(variable), declaration(self.content, variable.name).type(variable.name))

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
            "map": content.maps[progress.location.map].name if progress.location.map else "",
            "money": content.message("money", amount=progress.money),
        }
        for name in placeholders(text):
            if name.startswith("#"):
                values[name] = self.value(Variable.parse(name[1:]) if ":" in name else name[1:])
            elif name.startswith("@"):
                expression, type_ = content.placeholders[name]
                values[name] = name_for(self, stored(expression, self), type_)
        return fill(text, values)
