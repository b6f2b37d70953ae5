"""A real game at rest, and the values that it gives the model's facts."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.features.sight.watching import Watching
from tallgrass.features.time.timers import Countdown
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Location, Tile
from tallgrass.model.problems import UserError
from tallgrass.model.scripts import PLAYER, Variable
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.state.progress import Progress
from tallgrass.state.values import read_number
from tallgrass.storage.saves import read_save
from tallgrass.story.context import ScriptContext
from tallgrass.tools.story.states.facts import Fact, entity_owner
from tallgrass.tools.story.static.cast import Actor, Spawned
from tallgrass.world.prompts import Say
from tallgrass.world.world import Bystander, World


@dataclass(frozen=True)
class GameState:
    content: Content
    progress: Progress
    here: Location
    people: Mapping[Id, Bystander]
    moved: Mapping[Id, tuple[Tile | None, Facing | None]]
    """The tile and facing of each NPC of the map, where play has changed them."""
    watchers: frozenset[Id]
    """Who has the player in view."""
    rung: frozenset[Id]
    """Whose timer has gone off, and does not repeat."""
    messages: tuple[str, ...] = ()
    """What the game told the player on loading, because the packs have changed."""

    @classmethod
    def of(cls, world: World, messages: tuple[str, ...] = ()) -> "GameState":
        moved = {name: (each.tile, each.facing) for name, each in world.snapshot().entities.items()}
        people = world.bystanders()
        watchers = frozenset(
            name for name, each in people.items() if (world.part(each.entity, Watching) or Watching()).seeing
        )
        everyone = {PLAYER: world.stage.player} | {name: each.entity for name, each in people.items()}
        rung = frozenset(name for name, each in everyone.items() if (world.part(each, Countdown) or Countdown()).done)
        return cls(world.stage.content, world.progress, world.stage.here, people, moved, watchers, rung, messages)

    @classmethod
    def load(cls, content: Content, path: Path) -> "GameState":
        """Loads a save file as the game does, and writes nothing. Raises `UserError`."""
        snapshot = read_save(content, path)
        if not content.setup.start:
            raise UserError(f"This game has no maps, so {path} cannot be played.")
        world = World.resume(Ruleset(content), snapshot, deque())
        with world.entities:
            world.stage.refresh()
            said = [each for activity in world.stage.activities.waiting for each in activity]
        world.stage.activities.waiting.clear()
        return cls.of(world, tuple(each.text for each in said if isinstance(each, Say)))

    @property
    def creatures(self) -> list[Creature]:
        return [each for team in self.progress.teams for each in team]

    @property
    def items(self) -> set[Id]:
        progress = self.progress
        return {*progress.bag, *progress.owed.items, *(each.item for each in self.creatures if each.item)}

    @property
    def spawned(self) -> tuple[Spawned, ...]:
        return tuple(
            Spawned(map_id, name, kept.prefab, kept.post)
            for map_id, table in self.progress.entities.items()
            for name, kept in table.items()
            if map_id in self.content.maps and kept.prefab in self.content.prefabs and kept.prefab and kept.post
        )

    def name_of(self, map_id: Id, actor: Actor) -> Id | None:
        """An entity's name in the game; None if it has been removed, or has not been spawned."""
        table = self.progress.entities.get("" if actor.travels else map_id, {})
        if not actor.spawned:
            return None if (kept := table.get(actor.name)) and (kept.removed or kept.prefab) else actor.name
        alike = (
            name
            for name, each in table.items()
            if each.prefab == actor.spec.prefab and actor.spec.tile in (None, each.post)
        )
        return next((name for name in alike if (name == actor.called if actor.called else " " in name)), None)

    def place_of(self, map_id: Id, actor: Actor) -> tuple[Tile | None, Facing | None]:
        """An entity's tile and facing, where play has changed them."""
        name = self.name_of(map_id, actor) or ""
        if map_id == self.here.map and name in self.people:
            return self.moved.get(name, (None, None))
        kept = self.progress.entities.get(map_id, {}).get(name)
        return (kept.tile, kept.facing) if kept and actor.spec.stays else (None, None)

    def stored(self, variable: Variable, owner: str = "") -> Stored:
        """A variable as the game reads it, on the map or the entity that a `Fact.map` names."""
        map_id, _, entity = owner.partition(" ")
        progress = replace(self.progress, location=replace(self.here, map=map_id))
        return ScriptContext(self.content, progress, entity=entity or None).read(variable)

    def has_changed(self, variable: Variable) -> bool:
        """Whether play has stored anything under the variable's id, in any scope."""
        progress = self.progress
        entities = (table for each in progress.entity_flags.values() for table in each.values())
        return any(variable.name in table for table in (progress.flags, *progress.map_flags.values(), *entities))

    def all_values(self, variable: Variable) -> list[Stored]:
        """What the variable is on each map or entity that play has changed."""
        progress = self.progress
        entities = [entity_owner(full, name) for full, table in progress.entity_flags.items() for name in table]
        owners = {"map": [*progress.map_flags], "entity": entities}.get(variable.scope, [""])
        return [self.stored(variable, each) for each in owners]

    def value(self, fact: Fact) -> int:
        """The fact's value, with no upper limit. A map flag with no map is its highest on any."""
        content, progress, name = self.content, self.progress, fact.name
        match fact.kind:
            case "flag":
                return read_number(content, progress.flags, name)
            case "map flag" if fact.map:
                return read_number(content, progress.map_flags.get(fact.map, {}), name)
            case "map flag":
                return max((read_number(content, each, name) for each in progress.map_flags.values()), default=0)
            case "creature flag":
                return max((read_number(content, each.flags, name) for each in self.creatures), default=0)
            case "item" | "had":
                held = sum(each.item == name for each in self.creatures)
                return progress.bag.get(name, 0) + progress.owed.items.get(name, 0) + held
            case "money":
                return progress.money + progress.owed.money
            case "party":
                return len(self.creatures) if progress.party else 0
            case "creature":
                return sum(each.species == name for each in self.creatures)
            case "level":
                return any(each.level >= int(name) for each in self.creatures)
            case "seen by":
                return fact.map == self.here.map and name in self.watchers
        sets = {"badge": progress.badges, "beat": progress.beaten, "visited": progress.visited, "seen": progress.seen}
        return name in sets.get(fact.kind, ())
