"""A game's record kinds, phrases, commands and systems. The framework and plugins fill it through the same calls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, get_args

from tallgrass.model.composing import composed
from tallgrass.model.entities import ComponentType, Prefab, entities_field, with_components
from tallgrass.model.events import Event
from tallgrass.model.fields import Record
from tallgrass.model.ids import CORE
from tallgrass.model.phrases import Phrase
from tallgrass.model.problems import Problem
from tallgrass.model.readings import Listing, Reading, StoryTest
from tallgrass.model.scripts import Command

ScheduleStage = Literal[
    "input",  # Buttons become the player's wish to step or talk.
    "story",  # The running script or battle goes on.
    "decide",  # Entities choose their steps.
    "move",  # Steps begin, advance and end.
    "arrive",  # Sensors, then warps, answer a step that has ended.
    "notice",  # Watchers see the player.
    "meet",  # Wild creatures are met.
    "battle",
    "update",  # Timers, time's events, and by default plugins.
    "finish",  # Entities catch up with what has changed.
    "audio",
]
STAGES: tuple[ScheduleStage, ...] = get_args(ScheduleStage)
"""The order of one tick."""


class System(NamedTuple):
    run: Callable[..., object]
    stage: ScheduleStage
    is_needed: Callable[[Any], object]
    """Called with the content."""


class SavedPart(NamedTuple):
    resource: type
    shape: Any


@dataclass(frozen=True)
class Kind:
    """A top-level key of pack files."""

    name: str
    record: type[Record]
    noun: str
    """What one such record is called in messages."""
    single: bool = False
    """Whether a game has just one such record, written without an id, whose fields may be spread over files."""


@dataclass
class Registry:
    kinds: dict[str, Kind] = field(default_factory=dict)
    phrases: dict[str, Phrase] = field(default_factory=dict)
    behaviours: dict[str, Callable[..., Any]] = field(default_factory=dict)
    """What the reducer calls for each phrase, with its context and the phrase's arguments."""
    commands: dict[str, Command] = field(default_factory=dict)
    displaced: dict[str, Command] = field(default_factory=dict)
    """The staging commands whose words a plugin has taken, by those words. The packs beneath it keep them."""
    handlers: dict[str, Callable[..., Any]] = field(default_factory=dict)
    """What the world calls for each story command."""
    readings: dict[str, Reading] = field(default_factory=dict)
    reading_sources: list[Callable[[Any], Iterable[Reading]]] = field(default_factory=list)
    """Each is called with the content, for readings that depend on its records. `content.readings` has them all."""
    tests: dict[str, StoryTest] = field(default_factory=dict)
    listings: dict[str, Listing] = field(default_factory=dict)
    extensions: dict[str, list[type[Record]]] = field(default_factory=dict)
    """The records whose fields are added to each kind."""
    components: dict[str, ComponentType] = field(default_factory=dict)
    validators: list[Callable[[Any], Iterable[Problem]]] = field(default_factory=list)
    """Each is called with the linked content, to check records against each other."""
    map_linkers: list[Callable[..., object]] = field(default_factory=list)
    player_state: dict[str, type] = field(default_factory=dict)
    """Dataclasses that the player's entity carries, by the name that they are saved under."""
    resources: dict[type, Callable[..., object]] = field(default_factory=dict)
    saved: dict[str, SavedPart] = field(default_factory=dict)
    systems: list[System] = field(default_factory=list)
    events: dict[str, Event] = field(default_factory=dict)
    listeners: dict[str, list[Callable[..., object]]] = field(default_factory=dict)
    battle_listeners: list[Callable[..., object]] = field(default_factory=list)
    """What the reducer calls with its turn and each of its events."""
    screens: dict[type, str] = field(default_factory=dict)
    """The screen that answers each type of prompt. A string names what is to be imported when it is needed."""
    menu: dict[str, str | Callable[..., Any]] = field(default_factory=dict)
    layers: list[str | Callable[..., object]] = field(default_factory=list)
    top_layers: list[str] = field(default_factory=list)
    """Those that cover the minimap, the labels and a fade too."""
    map_goals: list[str] = field(default_factory=list)

    def field_names(self, kind: str) -> set[str]:
        return {
            name for each in (self.kinds[kind].record, *self.extensions.get(kind, ())) for name in each.model_fields
        }

    def finish(self) -> None:
        """Puts together the records that depend on what has been registered. Call it once, last."""
        components = tuple((name, each.record) for name, each in self.components.items())
        self.kinds["prefabs"] = replace(self.kinds["prefabs"], record=with_components(Prefab, components))
        self.extensions.setdefault("maps", []).append(entities_field(components))
        for name, extensions in self.extensions.items():
            self.kinds[name] = replace(self.kinds[name], record=composed(self.kinds[name].record, tuple(extensions)))

    def add_kind(self, kind: Kind) -> None:
        self.kinds[kind.name] = kind

    def add_phrase(self, phrase: Phrase, behaviour: Callable[..., Any] | None = None) -> None:
        self.phrases[phrase.op] = phrase
        if behaviour:
            self.behaviours[phrase.op] = behaviour

    def add_command(self, command: Command, handler: Callable[..., Any]) -> None:
        if (old := self.commands.get(command.words)) and old.overlaps:
            self.displaced[old.words] = kept = replace(old, words=f"{CORE}:{old.words}")
            self.add_command(kept, self.handlers[old.words])
        self.commands[command.words] = command
        self.handlers[command.words] = handler

    def add_reading(self, reading: Reading) -> None:
        self.readings[reading.name] = reading

    def add_test(self, test: StoryTest) -> None:
        self.tests[test.words] = test

    def add_listing(self, listing: Listing) -> None:
        self.listings[listing.words] = listing
