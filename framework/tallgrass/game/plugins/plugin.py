"""Adds a plugin's features to one game's registry."""

import re
from collections.abc import Callable, Container
from dataclasses import is_dataclass
from typing import Literal

from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.state.battle import Fighter
from tallgrass.game.plugins.commands import add_command
from tallgrass.game.plugins.effects import Effect
from tallgrass.game.plugins.scenes import Scene
from tallgrass.game.plugins.screens import Host, ShowScreen
from tallgrass.lang.story import KEYWORDS
from tallgrass.model.fields import Record
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Phrase
from tallgrass.model.registry import Kind, Registry

_SLOTS = {"{who}", "{who:whose}", "{amount}"}


def _require_free(name: str, taken: Container[str], noun: str) -> None:
    if name in taken:
        raise ValueError(f"there already is a {noun} '{name}'")


class Plugin:
    """What the function at a `tallgrass.plugins` entry point is called with.

    A call that is made wrongly raises `ValueError` or `TypeError`, which the player sees as a problem at load.
    """

    def __init__(self, name: str, registry: Registry) -> None:
        self._name, self._registry = name, registry
        registry.add_screen(ShowScreen, Host)

    def kind(self, name: str, record: type[Record]) -> None:
        """A new top-level key for pack files. Its records are checked, patched and translated as any others are."""
        _require_free(name, {*self._registry.kinds, "patch", "scripts"}, "kind of record")
        self._registry.add_kind(Kind(name, record, re.sub(r"(?<=.)([A-Z])", r" \1", record.__name__).lower()))

    def action(self, wording: str, function: Callable[[Effect], object]) -> None:
        """A phrase of effect text that does something, such as `*share health with {who}`."""
        self._phrase("action", wording, function)

    def condition(self, wording: str, function: Callable[[Effect], bool]) -> None:
        """A phrase of effect text that can follow "if", such as `{who} <is|is not> at an even level`."""
        self._phrase("condition", wording, function)

    def _phrase(self, role: Literal["action", "condition"], wording: str, function: Callable[[Effect], object]) -> None:
        if unknown := set(re.findall(r"\{.*?\}", wording)) - _SLOTS:
            raise ValueError(f"'{wording}' has the slot {min(unknown)}, but only {', '.join(sorted(_SLOTS))} exist")
        _require_free(wording, {each.says for each in self._registry.phrases.values()}, "phrase")

        def behave(context: Context, who: Fighter, amount: Amount | None) -> object:
            return function(Effect(context, who, amount))

        phrase = Phrase(f"{self._name}: {wording}", role, wording, defaults={"who": Who.SELF})
        self._registry.add_phrase(phrase, behave)

    def command(self, words: str, function: Callable[..., object]) -> None:
        """A story command of one or two words. `function` takes a `Scene`, and then the command's arguments."""
        if not re.fullmatch(r"[a-z_]+( [a-z_]+)?", words) or words.split()[0] in KEYWORDS:
            raise ValueError(f"'{words}' must be one or two lower-case words, and no keyword of the story language")
        _require_free(words, self._registry.commands, "story command")
        add_command(self._registry, words, function)

    def component(self, name: str, component: type) -> None:
        """A dataclass with a default for every field. The player carries one, and it is saved under `name`."""
        if not is_dataclass(component):
            raise TypeError(f"the component '{name}' must be a dataclass")
        component()
        _require_free(key := f"{self._name}:{name}", self._registry.components, "component")
        self._registry.components[key] = component

    def system(self, function: Callable[[Scene], object]) -> None:
        """Registers a function to call on every tick of the world, after movement and battles."""
        self._registry.systems.append(lambda stage: function(Scene(stage)))
