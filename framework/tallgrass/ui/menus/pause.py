"""The menu over the map."""

from collections.abc import Callable
from dataclasses import dataclass

from tallgrass.model.ids import Id
from tallgrass.state import clock
from tallgrass.story.quests import notebook
from tallgrass.ui.debug.menu import DebugMenu
from tallgrass.ui.menus.index import IndexScreen
from tallgrass.ui.menus.item_use import FieldBag
from tallgrass.ui.menus.notebook import NotebookScreen
from tallgrass.ui.menus.options import OptionsScreen
from tallgrass.ui.menus.party_menu import PartyMenu
from tallgrass.ui.menus.slots import SaveScreen, time_played
from tallgrass.ui.menus.travel import TravelScreen
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cards import purse_label
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import confirm, refuse
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.travel import destinations, warp_to
from tallgrass.world.world import World

BADGES_A_ROW = 7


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
        progress, pages = world.progress, notebook(world.stage.context)
        offers: dict[str, tuple[object, Callable[[], object]]] = {
            "party": (progress.party, lambda: ui.open(PartyMenu(ui, progress))),
            "bag": (ui.content.items, FieldBag(ui, world, self._leave).open),
            "index": (progress.seen, lambda: ui.open(IndexScreen(ui, progress))),
            "notebook": (pages, lambda: ui.open(NotebookScreen(ui, pages))),
            "travel": (destinations(world.stage).keys() - {progress.location.map}, self._ask_to_travel),
        }
        self._entries = {name: offers[name][1] for name in ui.content.setup.menu if offers[name][0]} | {
            **({"debug": lambda: ui.open(DebugMenu(ui, world))} if ui.dev else {}),
            "options": lambda: ui.open(OptionsScreen(ui)),
            "save": lambda: ui.open(SaveScreen(ui, world.snapshot(), menu_state.slot), self._saved),
            "quit": lambda: confirm(ui, ui.content.message("ask_quit"), lambda: self.close(True), safe=True),
        }
        self.labels = [ui.content.message(name) for name in self._entries]
        self.cursor = Cursor(ui, len(self.labels), index=menu_state.entry)

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            self._menu_state.entry = self.cursor.index
            list(self._entries.values())[self.cursor.index]()
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close(False)
        else:
            self.cursor.move(button)

    def _leave(self) -> None:
        del self.ui.stack[self.ui.stack.index(self) + 1 :]
        self.close(False)

    def _saved(self, slot: str | None) -> None:
        self._menu_state.slot = slot or self._menu_state.slot

    def _ask_to_travel(self) -> None:
        stage = self._world.stage
        landings = {full: tile for full, tile in destinations(stage).items() if full != stage.progress.location.map}

        def travel(full: Id | None) -> None:
            if full:
                self._leave()
                self._world.perform(warp_to(stage, full, landings[full]))

        if stage.record.fast_travel:
            self.ui.open(TravelScreen(self.ui, landings), travel)
        else:
            refuse(self.ui, "no_travel")

    def draw(self, canvas: Canvas) -> None:
        content, progress, muted = self.content, self._world.progress, canvas.theme.muted
        badges = [record for full, record in content.badges.items() if full in progress.badges][: 4 * BADGES_A_ROW]
        canvas.fill(canvas.theme.ink, 0.25)
        purse = purse_label(content, progress.money)
        height = 50 if purse or content.setup.clock else 38
        canvas.panel(6, 6, 150, height + 19 * -(-len(badges) // BADGES_A_ROW))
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
                canvas.picture(badge.icon, x, y, scale=min(1, 16 / max(badge.icon.size)))
            else:
                canvas.text("★", x, y - 14, align=0.5)
        widgets.list_box(canvas, self.cursor, self.labels, canvas.width - 6, top=6)
