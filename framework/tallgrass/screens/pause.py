"""The menu over the map."""

from collections.abc import Callable

from tallgrass.model.problems import UserError
from tallgrass.screens import widgets
from tallgrass.screens.bag import browse_bag
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.cursor import Cursor
from tallgrass.screens.dialogue import confirm, tell
from tallgrass.screens.party import browse_party
from tallgrass.screens.ui import Screen, Ui
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.storage.saves import SaveSlot
from tallgrass.world.world import World


class PauseScreen(Screen):
    """Closes with itself."""

    opaque = False
    pauses = True

    def __init__(self, ui: Ui, world: World, saved: bool) -> None:
        super().__init__(ui)
        self._world = world
        self._slot = SaveSlot(ui.content, ui.home)
        self.saved = saved
        self.quit = False
        progress = world.progress
        self._entries: dict[str, Callable[[], object]] = (
            {"party": lambda: browse_party(ui, progress.party)} if progress.party else {}
        )
        self._entries |= {
            "bag": lambda: browse_bag(ui, progress, world.stage.rng),
            "save": self._ask_to_save,
            "quit": self._ask_to_quit,
        }
        self.labels = [ui.content.message(name) for name in self._entries]
        self.cursor = Cursor(ui, len(self.labels))

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            list(self._entries.values())[self.cursor.index]()
        elif button in (Button.CANCEL, Button.MENU):
            self.ui.sound("cancel")
            self.close(self)
        else:
            self.cursor.move(button)

    def _ask_to_save(self) -> None:
        if self._slot.exists() and not self.saved:
            confirm(self.ui, self.content.message("ask_overwrite"), self._save, safe=True)
        else:
            self._save()

    def _save(self) -> None:
        try:
            self._slot.write(self._world.snapshot())
        except UserError as error:
            self.ui.sound("refuse")
            tell(self.ui, self.content.message("save_failed", reason=error))
            return
        self.saved = True
        self.ui.sound("save")
        tell(self.ui, self.content.message("saved"))

    def _ask_to_quit(self) -> None:
        confirm(self.ui, self.content.message("ask_quit"), self._quit, safe=True)

    def _quit(self) -> None:
        self.quit = True
        self.close(self)

    def draw(self, canvas: Canvas) -> None:
        progress, message = self._world.progress, self.content.message
        hours, minutes = divmod(progress.ticks // TICKS_PER_SECOND // 60, 60)
        canvas.fill(canvas.theme.ink, 0.25)
        canvas.panel(6, 6, 140, 50)
        canvas.text(progress.name, 15, 13, room=122)
        canvas.text(self.content.maps[progress.location.map].name, 15, 25, canvas.theme.muted, room=122)
        used = canvas.text(
            message("time_played", hours=hours, minutes=f"{minutes:02}"), 137, 37, canvas.theme.muted, align=1
        )
        canvas.text(message("money", amount=progress.money), 15, 37, room=118 - used)
        widgets.list_box(canvas, self.cursor, self.labels, canvas.width - 6, top=6)
