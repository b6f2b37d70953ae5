"""The calls by which a feature or a plugin adds to one game."""

import re
from collections.abc import Callable, Container, Iterable
from dataclasses import is_dataclass, replace
from functools import partial
from typing import Any, Literal

from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.state.battle import Fighter
from tallgrass.lang.story import KEYWORDS
from tallgrass.model.entities import Component, ComponentType, Entity, Prefab
from tallgrass.model.events import Event, Subject
from tallgrass.model.fields import Record
from tallgrass.model.ids import CORE
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Phrase
from tallgrass.model.problems import Problem, suggest
from tallgrass.model.readings import Listing, Reading, StoryTest
from tallgrass.model.registry import STAGES, Kind, Registry, SavedPart, ScheduleStage, System
from tallgrass.model.scripts import CHANGES, Script
from tallgrass.packs.content import Content
from tallgrass.plugins.binding import bound, draw_overlay, menu_entry, read
from tallgrass.plugins.commands import add_command
from tallgrass.plugins.effects import BattleEvent, Effect
from tallgrass.plugins.scenes import Scene
from tallgrass.plugins.screens import Canvas

_SLOTS = {"{who}", "{who:whose}", "{amount}"}
_NOT_COMPONENTS = {*Entity.model_fields, *Prefab.model_fields, "states", "like"}


def _require_free(name: str, taken: Container[str], noun: str) -> None:
    if name in taken:
        raise ValueError(f"there already is a {noun} '{name}'")


def _is_used(component: str, content: Content) -> bool:
    """A plugin can give an entity any component during play."""
    return not component or component in content.components_used or any(each.manifest.plugins for each in content.packs)


class Plugin:
    """What the function at a `tallgrass.plugins` entry point is called with, as each of the framework's features is.

    A call that is made wrongly raises `ValueError` or `TypeError`, which the player sees as a problem at load.
    """

    def __init__(self, name: str, registry: Registry) -> None:
        self._name, self._registry = name, registry

    def _bound(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """A feature's function may ask for any resource. A stranger's gets a `Scene`, and resources of its own."""
        if self._name == CORE:
            return function
        return bound(self._name, function, lambda kind: kind in self._registry.resources)

    def kind(self, name: str, record: type[Record], noun: str = "") -> None:
        """A new top-level key for pack files. Its records are checked, patched and translated as any others are."""
        _require_free(name, {*self._registry.kinds, "patch", "scripts"}, "kind of record")
        self._registry.add_kind(Kind(name, record, noun or re.sub(r"(?<=.)([A-Z])", r" \1", record.__name__).lower()))

    def extend(self, kind: str, fields: type[Record]) -> None:
        """Adds the fields of a record to every record of a kind, which is then an instance of it."""
        if kind not in self._registry.kinds:
            raise ValueError(f"there is no kind of record '{kind}'")
        for name, field in fields.model_fields.items():
            _require_free(name, self._registry.field_names(kind), f"field of '{kind}' called")
            if field.is_required():
                raise TypeError(f"the field '{name}' needs a default")
        self._registry.extensions.setdefault(kind, []).append(fields)

    def action(self, wording: str, function: Callable[[Effect], object]) -> None:
        """A phrase of effect text that does something, such as `*share health with {who}`."""
        self._phrase("action", wording, function)

    def condition(self, wording: str, function: Callable[[Effect], bool]) -> None:
        """A phrase of effect text that can follow "if", such as `{who} <is|is not> at an even level`."""
        self._phrase("condition", wording, function)

    def on_battle(self, function: Callable[[BattleEvent], object]) -> None:
        """A function to call with each event of every battle, once the action that caused it is over."""
        self._registry.battle_listeners.append(lambda turn, event: function(BattleEvent(turn, event)))

    def _phrase(self, role: Literal["action", "condition"], wording: str, function: Callable[[Effect], object]) -> None:
        if unknown := set(re.findall(r"\{.*?\}", wording)) - _SLOTS:
            raise ValueError(f"'{wording}' has the slot {min(unknown)}, but only {', '.join(sorted(_SLOTS))} exist")
        _require_free(wording, {each.says for each in self._registry.phrases.values()}, "phrase")

        def behave(context: Context, who: Fighter, amount: Amount | None) -> object:
            return function(Effect(context, who, amount, can_change=role == "action"))

        phrase = Phrase(f"{self._name}: {wording}", role, wording, defaults={"who": Who.SELF})
        self._registry.add_phrase(phrase, behave)

    def command(self, words: str, function: Callable[..., object], *, changes: Iterable[str] | None = None) -> None:
        """A story command of one or two words. `function` takes a `Scene`, and then the command's arguments.

        `changes` tells the story checker all that it may change besides the flags and items that it is given: `money`,
        `level`, `species`, `places`, `party`, `creature`, or a value as `pack:name`.
        """
        stated = None if changes is None else tuple(changes)
        if unknown := [each for each in stated or () if each not in CHANGES and ":" not in each]:
            raise ValueError(f"'{unknown[0]}' is neither a value, as 'pack:name', nor one of {', '.join(CHANGES)}")
        if not re.fullmatch(r"[a-z_]+( [a-z_]+)?", words) or words.split()[0] in KEYWORDS:
            raise ValueError(f"'{words}' must be one or two lower-case words, and no keyword of the story language")
        if not (words in self._registry.commands and self._registry.commands[words].yields):
            _require_free(words, self._registry.commands, "story command")
        if spelt_out := getattr(function, "syntax", None):
            self._registry.add_command(replace(spelt_out, words=words), function)
        else:
            add_command(self._registry, self._name, words, function, stated)

    def component(
        self,
        name: str,
        component: type,
        *,
        state: type | None = None,
        story: Literal["modelled", "harmless", "unknown"] = "unknown",
        changed: Callable[..., object] | None = None,
        check: Callable[..., object] | None = None,
        interaction: Callable[..., Script | None] | None = None,
        with_item: Callable[..., Any] | None = None,
    ) -> None:
        """A `Component`, which packs can give to any entity; or a dataclass, which the player carries.

        `state` is a dataclass that each entity with the component gets, and that is saved with it. `story` is
        `harmless` if the component never changes where the player can go or what scripts read.

        The other arguments are for the framework's features; `ComponentType` describes them.
        """
        is_record = isinstance(component, type) and issubclass(component, Component)
        for part in [state] if is_record else [component]:
            if part and not is_dataclass(part):
                raise TypeError(f"the component '{name}' must be a dataclass, or a Component whose state is one")
            if part:
                part()
        if not is_record:
            _require_free(key := f"{self._name}:{name}", self._registry.player_state, "component")
            self._registry.player_state[key] = component
            return
        if required := [field for field, each in component.model_fields.items() if each.is_required()]:  # type: ignore[attr-defined]
            raise TypeError(f"the field '{required[0]}' of the component '{name}' needs a default")
        _require_free(name, {*self._registry.components, *_NOT_COMPONENTS}, "component")
        self._registry.components[name] = ComponentType(
            name, component, state, story, changed, check, interaction, with_item
        )

    def system(
        self,
        function: Callable[..., object],
        stage: ScheduleStage = "update",
        *,
        needed: Callable[[Content], object] | str = "",
    ) -> None:
        """A function to call on every tick of the world, with the resources that its parameters' types name.

        With the name of a component as `needed`, it is left out of a game in which no entity has that.
        """
        if stage not in STAGES:
            raise ValueError(f"there is no stage '{stage}'; they are {', '.join(STAGES)}")
        is_needed = needed if callable(needed) else partial(_is_used, needed)
        self._registry.systems.append(System(self._bound(function), stage, is_needed))

    def resource(self, resource: type, saved: tuple[str, Any] | None = None) -> None:
        """A class of which each world has one, made with the resources that its constructor's parameters name.

        With `saved`, a name and a type, what its `save()` returns is stored, and later given to its `restore`.
        """
        self._registry.resources[resource] = self._bound(resource)
        if saved:
            self._registry.saved[saved[0]] = SavedPart(resource, saved[1])

    def event(self, name: str, about: str, subjects: tuple[Subject, ...] = (), *, instant: bool = False) -> None:
        """An event that packs can hook."""
        _require_free(name, self._registry.events, "event")
        self._registry.events[name] = Event(name, about, subjects, instant)

    def on(self, event: str, function: Callable[..., object]) -> None:
        """A function to call when an event happens, before packs' hooks. It gets its parameters as a system does."""
        known = [name for name, each in self._registry.events.items() if each.for_packs or self._name == CORE]
        if event not in known and ":" not in event:
            raise ValueError(f"there is no event '{event}'. {suggest(event, known, most=40)} A pack's is 'pack:name'.")
        self._registry.listeners.setdefault(event, []).append(self._bound(function))

    def reading(self, name: str | Reading, function: Callable[[Scene], int] | None = None) -> None:
        """A number that scripts and conditions read as `name`, which has a dot. `function` must change nothing."""
        if isinstance(name, str):
            if not function or not re.fullmatch(r"[a-z_]+\.[a-z_]+", name):
                raise ValueError(f"'{name}' must be two lower-case words joined by a dot, with a function")
            _require_free(name, self._registry.readings, "reading")
            name = Reading(name, function.__doc__ or "", partial(read, self._name, function))
        self._registry.add_reading(name)

    def menu_entry(self, label: str | Callable[[Scene], str | None], function: Callable[[Scene], object]) -> None:
        """An entry of the pause menu, which runs `function` as a command. A `label` function can hide it with None."""
        self._registry.menu[f"{self._name}:{len(self._registry.menu)}"] = partial(
            menu_entry, self._name, label, function
        )

    def overlay(self, function: Callable[[Canvas, Scene], object]) -> None:
        """A function that draws over the map in each frame."""
        self._registry.layers.append(partial(draw_overlay, self._name, function))

    # The calls below take the framework's own classes, and so may change between releases.

    def readings_from(self, source: Callable[[Content], Iterable[Reading]]) -> None:
        """Readings that depend on the game's records."""
        self._registry.reading_sources.append(source)

    def test(self, test: StoryTest) -> None:
        self._registry.add_test(test)

    def listing(self, listing: Listing) -> None:
        self._registry.add_listing(listing)

    def validator(self, function: Callable[[Content], Iterable[Problem]]) -> None:
        """For the framework's features: a function that checks their records against the rest, at load."""
        self._registry.validators.append(function)

    def map_linker(self, function: Callable[..., object]) -> None:
        """A function of a `MapPlacer`, which makes entities from a section that `extend` added to maps."""
        self._registry.map_linkers.append(function)

    def screen(self, prompt: type, screen: str) -> None:
        """The screen that answers a type of prompt, as `module:name`, so that only a game that shows it imports it."""
        self._registry.screens[prompt] = screen

    def menu(self, name: str, entry: str) -> None:
        """An entry of the pause menu, or a list of them: a function of a `MenuHost`, as `module:name`."""
        self._registry.menu[name] = entry

    def map_goals(self, source: str) -> None:
        """Marks for the region map: a function of the story's context that returns `Goal`s, as `module:name`."""
        self._registry.map_goals.append(source)

    def layer(self, draw: str, *, on_top: bool = False) -> None:
        """Something drawn over the map: a function of the canvas and a `MapView`, as `module:name`."""
        (self._registry.top_layers if on_top else self._registry.layers).append(draw)
