"""A game's record kinds, phrases, commands and systems. The framework and plugins fill it through the same calls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from tallgrass.model.fields import Record
from tallgrass.model.phrases import Phrase
from tallgrass.model.readings import Listing, Reading, StoryTest
from tallgrass.model.scripts import Command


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
    handlers: dict[str, Callable[..., Any]] = field(default_factory=dict)
    """What the world calls for each story command."""
    readings: dict[str, Reading] = field(default_factory=dict)
    reading_sources: list[Callable[[Any], Iterable[Reading]]] = field(default_factory=list)
    """Each is called with the content, for readings that depend on its records. `content.readings` has them all."""
    tests: dict[str, StoryTest] = field(default_factory=dict)
    listings: dict[str, Listing] = field(default_factory=dict)
    screens: dict[type, Callable[..., Any]] = field(default_factory=dict)
    """The screen that answers each type of prompt that plugins add."""
    components: dict[str, type] = field(default_factory=dict)
    """Dataclasses that the player's entity carries, by the name that they are saved under."""
    systems: list[Callable[..., object]] = field(default_factory=list)
    """Each is called with the stage, every tick."""

    def add_kind(self, kind: Kind) -> None:
        self.kinds[kind.name] = kind

    def add_phrase(self, phrase: Phrase, behaviour: Callable[..., Any] | None = None) -> None:
        self.phrases[phrase.op] = phrase
        if behaviour:
            self.behaviours[phrase.op] = behaviour

    def add_command(self, command: Command, handler: Callable[..., Any]) -> None:
        self.commands[command.words] = command
        self.handlers[command.words] = handler

    def add_reading(self, reading: Reading) -> None:
        self.readings[reading.name] = reading

    def add_test(self, test: StoryTest) -> None:
        self.tests[test.words] = test

    def add_listing(self, listing: Listing) -> None:
        self.listings[listing.words] = listing

    def add_screen(self, prompt: type, screen: Callable[..., Any]) -> None:
        self.screens[prompt] = screen
