"""The first screen."""

from collections.abc import Callable

from tallgrass.model.problems import UserError
from tallgrass.screens import widgets
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import WHITE, Canvas
from tallgrass.screens.cursor import Cursor
from tallgrass.screens.dialogue import tell
from tallgrass.screens.naming import NameScreen
from tallgrass.screens.overworld import OverworldScreen
from tallgrass.screens.ui import Screen, Ui
from tallgrass.storage.saves import SaveSlot
from tallgrass.world.world import World


class TitleScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._slot = SaveSlot(ui.content, ui.home)
        self._entries: dict[str, Callable[[], None]] = {"continue": self._continue} if self._slot.exists() else {}
        self._entries |= {"new_game": self._new_game, "quit": self.close}
        self.labels = [ui.content.message(name) for name in self._entries]
        self.cursor = Cursor(ui, len(self.labels))
        ui.music("title")

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            list(self._entries.values())[self.cursor.index]()
        else:
            self.cursor.move(button)

    def _continue(self) -> None:
        try:
            self._play(World.resume(self.ui.rules, self._slot.read(), self.ui.cues), saved=True)
        except UserError as error:
            tell(self.ui, str(error))

    def _new_game(self) -> None:
        ui = self.ui
        screen = NameScreen(ui, self.content.message("ask_name"), self.content.setup.start.name)
        ui.open(
            screen,
            lambda name: self._play(World.begin(ui.rules, name, ui.seed, ui.cues), saved=False) if name else None,
        )

    def _play(self, world: World, saved: bool) -> None:
        ui = self.ui
        self.close()
        ui.open(OverworldScreen(ui, world, saved), lambda _: ui.open(TitleScreen(ui)))

    def draw(self, canvas: Canvas) -> None:
        setup, theme, middle = self.content.setup, canvas.theme, canvas.width // 2
        canvas.fill(theme.background)
        if theme.title:
            canvas.cover(theme.title)
        else:
            canvas.text(setup.title, middle, canvas.height // 4, theme.accent, align=0.5, room=canvas.width - 16)
        canvas.paragraph(
            setup.tagline,
            16,
            canvas.height * 2 // 5,
            canvas.width - 32,
            2,
            None if theme.title else theme.paper,
            align=0.5,
        )
        top = canvas.height - 28 - 22 * len(self.labels)
        for index, label in enumerate(self.labels):
            chosen = index == self.cursor.index
            widgets.choice_button(
                canvas, label, middle - 50, top + 22 * index, 100, 19, theme.accent if chosen else WHITE, chosen
            )
        canvas.rectangle(0, canvas.height - 15, canvas.width, 15, theme.ink, 0.8)
        canvas.text(
            self.content.message("controls"), middle, canvas.height - 13, theme.paper, align=0.5, room=canvas.width - 8
        )
