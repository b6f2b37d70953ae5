"""The rows of Options that packs declare, as values with `of: setting`."""

from tallgrass.model.ids import Id
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.progress import Progress
from tallgrass.state.values import name_of_value, read_value, shown, write_value
from tallgrass.storage.settings import Settings
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.ui.toolkit.lists import Row
from tallgrass.ui.toolkit.stack import Ui


def new_game_settings(content: Content, settings: Settings) -> dict[Id, Stored]:
    """The player's defaults for the settings that are loaded, following any renames."""
    stored = {content.renamed("values", full): each for full, each in settings.values.items()} | settings.values
    table: dict[Id, Stored] = {}
    for full, value in content.values.items():
        if value.of == "setting":
            write_value(content, table, full, read_value(content, stored, full))
    return table


def turned(content: Content, full: Id, old: Stored, change: int, wrap: bool) -> Stored:
    """A setting's next or previous choice. With `wrap`, the first follows the last."""
    value = content.values[full]
    if value.holds == "number" and isinstance(old, int):
        return value.least if wrap and old == value.most else old + change * value.step
    choices: list[Stored] = [*value.options]
    if not choices:
        choices = [0, 1] if value.holds == "flag" else ["", *content.records[value.holds]]
    index = choices.index(old) + change
    return choices[index % len(choices) if wrap or len(choices) == 2 else max(0, min(index, len(choices) - 1))]


def setting_text(content: Content, full: Id, stored: Stored) -> str:
    if content.values[full].holds == "flag":
        return content.message("on" if stored else "off")
    return shown(content, full, stored) or content.message("setting_none")


def option_description(content: Content, full: Id, stored: Stored) -> str:
    option = content.values[full].options.get(str(stored))
    return option.description if option else ""


class PackSettings:
    """In a game, changes that game's settings. At the title, changes the defaults for new games."""

    def __init__(self, ui: Ui) -> None:
        self._ui, self._content, self._world = ui, ui.content, ui.world

    @property
    def _table(self) -> dict[Id, Stored]:
        return self._world.progress.settings if self._world else new_game_settings(self._content, self._ui.settings)

    @property
    def ids(self) -> list[Id]:
        """The settings to offer now. A game with no story has none, since its battles read every value's start."""
        content = self._content
        settings = {full: each for full, each in content.values.items() if each.of == "setting"}
        if not settings or not content.setup.start:
            return []
        story = self._ui.story or ScriptContext(content, Progress("", content.start, settings=self._table))
        return [full for full, each in settings.items() if allows(each.show_when, story)]

    def is_locked(self, full: Id) -> bool:
        return self._world is not None and self._content.values[full].fixed

    def is_text(self, full: Id) -> bool:
        return self._content.values[full].holds == "text"

    def read(self, full: Id) -> Stored:
        return read_value(self._content, self._table, full)

    def row(self, full: Id) -> Row:
        text = setting_text(self._content, full, self.read(full))
        return Row(
            name_of_value(self._content, full), text, adjustable=not (self.is_locked(full) or self.is_text(full))
        )

    def help(self, full: Id) -> str:
        value = self._content.values[full]
        if self._world:
            note = "setting_locked" if value.fixed else "setting_of_this_game"
        else:
            note = "setting_fixed_default" if value.fixed else "setting_default"
        about = option_description(self._content, full, self.read(full)) or value.description
        return "\n\n".join(filter(None, [about, self._content.message(note)]))

    def turn(self, full: Id, change: int, wrap: bool) -> None:
        self.write(full, turned(self._content, full, self.read(full), change, wrap))

    def write(self, full: Id, stored: Stored) -> None:
        content = self._content
        if self._world:
            write_value(content, self._world.progress.settings, full, stored)
            with self._world.entities:
                self._world.stage.refresh()
            return
        defaults = self._ui.settings.values
        for old in [each for each in defaults if content.renamed("values", each) == full]:
            del defaults[old]
        write_value(content, defaults, full, stored)
