"""A battle as one side knows it. The inspector's pages read nothing else, so they cannot give a secret away."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tallgrass.battle.engine.changing.disguises import as_seen_by
from tallgrass.battle.engine.fighters import battle_form
from tallgrass.battle.replay.rerun import Stepped
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.model.creatures import Form
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.looks import CreatureLook, look_of
from tallgrass.state.values import read_value
from tallgrass.ui.battle.inspector.sightings import Sighting, sightings
from tallgrass.ui.battle.inspector.topics import Topic
from tallgrass.ui.battle.text.commanders import commander_name
from tallgrass.ui.battle.text.log import battle_log, health_percent
from tallgrass.ui.battle.text.roster import Roster, lettered
from tallgrass.ui.toolkit.reader import Line
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.ui.toolkit.values import Shown, shown_values


class Profile(NamedTuple):
    """What is known of one creature."""

    name: str
    level: int
    look: CreatureLook
    form: Form | None
    position: int
    commander: str
    """Empty unless its side has several."""
    health: float
    """A share of its most."""
    health_label: str
    types: tuple[Id, ...]
    stages: Mapping[Id, int]
    states: list[Topic]
    """Its transformation, its statuses, and the moves whose effects linger on it."""
    values: list[Shown]
    moves: list[Id]
    traits: dict[str, Id | None]
    """Under `abilities` and `items`, what it has. One that is not known is left out."""
    exact: tuple[Creature, Mapping[Id, int]] | None
    """The creature and its present stats, if nothing about it is hidden."""

    @property
    def topics(self) -> list[Topic]:
        traits = [Topic(kind, full) for kind, full in self.traits.items() if full]
        return list(dict.fromkeys([*self.states, *traits, *(Topic("moves", each) for each in self.moves)]))


class Knowledge:
    def __init__(self, ui: Ui, state: BattleState, steps: Sequence[Stepped], side: int, open_teams: bool) -> None:
        """`steps` led to `state`. With `open_teams`, only a disguise hides anything."""
        self._ui, self._content, self._steps, self._real = ui, ui.content, steps, state
        self._events = [event for _, happened in steps for event in happened]
        self._seen = as_seen_by(state, side)
        self._hidden = None if open_teams else 1 - side
        self._veiled = None if ui.content.setup.damage_ranges else self._hidden
        is_held = (source.runs.keys() - {Moment.USE} for source in map(ui.rules.items.__getitem__, ui.content.items))
        self._exist = {"abilities": bool(ui.content.abilities), "items": any(is_held)}
        """In a game that has none of a kind, it is no secret that a foe has none."""
        self._sightings = sightings(self._events)
        self._roster = Roster(ui.content, state.setup, self._events)
        self.side, self.setup, self.turn, self.fields = side, state.setup, state.turn, state.fields
        self.values = state.values
        self.teams = self._team(0), self._team(1)
        """A creature that has not been seen is None, and comes after those that have."""

    def log(self) -> list[Line]:
        told = battle_log(self._content, self._steps, self._ui.story, self._veiled)
        return [Line(line.text, line.kind) for lines in told for line in lines]

    def topics(self) -> set[Topic]:
        """All that has come up in the battle, and every status and field of the game."""
        content = self._content
        found = {topic for team in self.teams for each in team if each for topic in each.topics}
        found |= {Topic(kind, full) for kind in ("statuses", "fields") for full in content.records[kind]}
        return found | {each for each in self._named() if each.id in content.records[each.kind]}

    def _named(self) -> Iterator[Topic]:
        for event in self._events:
            match event:
                case events.MoveUsed(move=move):
                    yield Topic("moves", move)
                case events.ItemUsed(item=full) | events.ItemChanged(item=full):
                    yield Topic("items", full)
                case events.Activated(origin="item" | "ability"):
                    yield Topic("items" if event.origin == "item" else "abilities", event.source)
                case events.Transformed(transformation=full):
                    yield Topic("transformations", full)

    def _team(self, side: int) -> list[Profile | None]:
        fighters = self._seen.teams[side]
        if side != self._hidden:
            return [self._profile(each, None) for each in fighters]
        met = [(sighting, each) for each in fighters if (sighting := self._sighting_of(each))]
        met.sort(key=lambda pair: pair[0].first)
        return [*(self._profile(each, sighting) for sighting, each in met), *[None] * (len(fighters) - len(met))]

    def _standing_for(self, fighter: Fighter) -> Fighter:
        """The real fighter in the place of one that the side sees."""
        return (self._real.active[fighter.position] if fighter.position >= 0 else None) or fighter

    def _sighting_of(self, fighter: Fighter) -> Sighting | None:
        return self._sightings.get(self._standing_for(fighter).marks.get("disguise", fighter.seat))

    def _states(self, fighter: Fighter, is_hidden: bool) -> list[Topic]:
        content = self._content
        states = [Topic("transformations", fighter.transformation.source.id)] if fighter.transformation else []
        for source in (each.source for each in (fighter.status, *fighter.volatiles) if each and fighter.hp):
            if source.origin != "status":
                states += [Topic("moves", source.id)] if source.id in content.moves else []
            elif not (is_hidden and content.statuses[source.id].lines.start == ""):
                states.append(Topic("statuses", source.id))
        return list(dict.fromkeys(states))

    def _health_label(self, fighter: Fighter, hp: int) -> str:
        message = self._content.message
        if not hp:
            return message("fainted_label")
        if fighter.seat.side == self._veiled:
            return message("percent", amount=health_percent(hp, fighter.max_hp))
        return message("amount_of", amount=hp, most=fighter.max_hp)

    def _profile(self, fighter: Fighter, sighting: Sighting | None) -> Profile:
        """With a `sighting`, only what that has shown."""
        content, creature, side, hp = self._content, fighter.creature, fighter.seat.side, fighter.hp
        seat, states = self._standing_for(fighter).seat, self._states(fighter, bool(sighting))
        ability, item = (each.id if each else None for each in (fighter.ability, fighter.item))
        traits, moves = {"abilities": ability, "items": item}, [move.id for move in fighter.moves]
        if sighting:
            known = {"abilities": sighting.abilities, "items": sighting.items}
            traits = {kind: has for kind, has in traits.items() if has in known[kind] or not (has or self._exist[kind])}
            moves = [each for each in sighting.moves if each != content.rules.fallback_move]
            if fighter.position < 0 and hp and sighting.played_by != fighter.seat:
                # It seems to have left the field as the one in disguise did.
                actor = self._real.teams[side][sighting.played_by.member]
                hp, states = -(-actor.hp * fighter.max_hp // actor.max_hp), self._states(actor, True)
        table = self._real.values.get(seat, {})
        return Profile(
            name=lettered(content, self._roster.letters, seat, name_of(content, creature)),
            level=creature.level,
            look=look_of(content, creature),
            form=battle_form(self._ui.rules, fighter),
            position=fighter.position,
            commander=commander_name(content, self.setup, fighter.owner) if self.setup.on_side(side)[1:] else "",
            health=hp / fighter.max_hp,
            health_label=self._health_label(fighter, hp),
            types=fighter.types,
            stages=fighter.stages,
            states=states,
            values=shown_values(content, self._ui.story, ("fighter",), lambda full: read_value(content, table, full)),
            moves=moves,
            traits=traits,
            exact=None if sighting else (creature, fighter.stats),
        )
