"""The menu over the map."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import NamedTuple, get_args

from tallgrass.model.setup import MenuEntry as BuiltInEntry
from tallgrass.state import clock
from tallgrass.ui.debug.menu import DebugMenu
from tallgrass.ui.menus.options import OptionsScreen
from tallgrass.ui.menus.slots import SaveScreen, time_played
from tallgrass.ui.toolkit import values, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cards import purse_label
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import confirm
from tallgrass.ui.toolkit.history import show_history
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import Activity
from tallgrass.world.world import World

BADGES_A_ROW = 7


class MenuEntry(NamedTuple):
    label: str
    open: Callable[[], object]
    key: str = ""
    """The id of the record that it was made from, if any."""


class MenuHost(NamedTuple):
    """What a feature makes its entry of the pause menu with."""

    ui: Ui
    world: World
    leave: Callable[[], None]
    """Closes the menus, so that the world goes on."""

    def performing(self, label: str, activity: Callable[[], Activity], key: str = "") -> MenuEntry:
        """An entry that closes the menus and starts something in the world."""

        def choose() -> None:
            self.leave()
            self.world.perform(activity())

        return MenuEntry(label, choose, key)


def _offered(host: MenuHost) -> list[MenuEntry]:
    """The entries that the game lists, then those of packs and plugins. One with nothing to show is left out."""
    content = host.ui.content
    makers = content.registry.menu
    names = [*content.setup.menu, *(name for name in makers if name not in get_args(BuiltInEntry))]
    found = (makers[name] for name in dict.fromkeys(names))
    with host.world.entities:
        made = [(resolve_name(each) if isinstance(each, str) else each)(host) for each in found]
    return [entry for each in made for entry in (each if isinstance(each, list) else [each]) if entry]


@dataclass
class PauseMenuState:
    """What the pause menu remembers about the game in progress."""

    slot: str | None
    """Where this game was last saved or loaded."""
    entry: int = 0


class PauseScreen(Screen):
    """Closes with whether the player has quit."""

    opaque = False
    pauses = True

    def __init__(self, ui: Ui, world: World, menu_state: PauseMenuState) -> None:
        super().__init__(ui)
        self._world = world
        self._menu_state = menu_state
        own: dict[str, Callable[[], object]] = {
            **({"debug": lambda: ui.open(DebugMenu(ui, world))} if ui.dev else {}),
            **({"history": lambda: show_history(ui)} if ui.history else {}),
            "options": lambda: ui.open(OptionsScreen(ui)),
            "save": lambda: ui.open(SaveScreen(ui, world.snapshot(), menu_state.slot), self._saved),
            "quit": lambda: confirm(ui, ui.content.message("ask_quit"), lambda: self.close(True), safe=True),
        }
        self._entries = _offered(MenuHost(ui, world, self._leave))
        self._entries += [MenuEntry(ui.content.message(name), act) for name, act in own.items()]
        self.labels = [each.label for each in self._entries]
        self.keys = [each.key for each in self._entries]
        self.cursor = Cursor(ui, len(self.labels), index=menu_state.entry)

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            self._menu_state.entry = self.cursor.index
            self._entries[self.cursor.index].open()
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close(False)
        else:
            self.cursor.move(button)

    def click(self, x: int, y: int, has_options: bool) -> Button:
        return Button.CANCEL

    def _leave(self) -> None:
        del self.ui.stack[self.ui.stack.index(self) + 1 :]
        self.close(False)

    def _saved(self, slot: str | None) -> None:
        self._menu_state.slot = slot or self._menu_state.slot

    def draw(self, canvas: Canvas) -> None:
        content, progress, muted = self.content, self._world.progress, canvas.theme.muted
        badges = [record for full, record in content.badges.items() if full in progress.badges][: 4 * BADGES_A_ROW]
        canvas.fill(canvas.theme.ink, 0.25)
        purse = purse_label(content, progress.money)
        height = 50 if purse or content.setup.clock else 38
        bottom = 6 + height + 19 * -(-len(badges) // BADGES_A_ROW)
        canvas.panel(6, 6, 150, bottom - 6)
        rows = (canvas.height - bottom - 22) // values.ROW
        if rows > 0 and (shown := values.of_story(self._world.stage.context)):
            canvas.panel(6, bottom + 2, 150, values.height_of(shown, rows) + 14)
            values.draw_values(canvas, shown, 15, bottom + 9, 132, rows)
        used = canvas.text(time_played(self.ui, progress), 147, 13, muted, align=1, room=70)
        canvas.text(progress.name, 15, 13, room=128 - used)
        canvas.text(content.maps[progress.location.map].name, 15, 25, muted, room=132)
        hour, minute = divmod(int(clock.hour(content, progress) * 60), 60)
        time = content.message(
            "night_time" if clock.is_night(content, progress) else "day_time", hour=hour, minute=f"{minute:02}"
        )
        used = canvas.text(time, 147, 37, muted, align=1, room=70) if content.setup.clock else 0
        canvas.text(purse, 15, 37, room=128 - used)
        for index, badge in enumerate(badges):
            x, y = 23 + index % BADGES_A_ROW * 19, height + 17 + index // BADGES_A_ROW * 19
            if badge.icon:
                canvas.still(badge.icon, x, y, min(1, 16 / max(badge.icon.size)))
            else:
                canvas.text("★", x, y - 14, align=0.5)
        with canvas.lettered(self.ui.prose):
            widgets.list_box(canvas, self.cursor, self.labels, canvas.width - 6, top=6)
