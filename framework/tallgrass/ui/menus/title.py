"""The first screen."""

from collections.abc import Callable

from tallgrass.model.problems import UserError
from tallgrass.model.rng import stream
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.saves import SaveSlot, newest_slot
from tallgrass.ui.matches.lobby import show_lobby
from tallgrass.ui.matches.plan import Plan
from tallgrass.ui.matches.replays import ReplaysScreen
from tallgrass.ui.matches.teams import show_teams
from tallgrass.ui.menus.intro import IntroScreen
from tallgrass.ui.menus.mods import ModsScreen
from tallgrass.ui.menus.new_player import NewPlayerScreen
from tallgrass.ui.menus.options import OptionsScreen
from tallgrass.ui.menus.pack_settings import new_game_settings
from tallgrass.ui.menus.slots import LoadScreen, open_slot
from tallgrass.ui.menus.type_chart import TypeChartScreen
from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.world import World

ROW = 18
MENU_HEIGHT = 6 * ROW
"""Title pictures leave this much room, so more entries stand closer."""


class TitleScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        ui.history.clear()
        self._entries = self._adventure_entries() if ui.content.setup.start else self._match_entries()
        self._entries |= {"mods": self._show_mods, "options": lambda: ui.open(OptionsScreen(ui)), "quit": self.close}
        self.labels = [ui.content.message(name) for name in self._entries]
        self.cursor = Cursor(ui, len(self.labels))
        ui.music("title")

    def _adventure_entries(self) -> dict[str, Callable[[], None]]:
        ui = self.ui
        entries: dict[str, Callable[[], None]] = {"new_game": self._new_game}
        if newest_slot(ui.content, ui.home):
            entries = {"continue": self._continue, **entries}
            entries["load_game"] = lambda: ui.open(LoadScreen(ui, self._resume))
        return entries

    def _match_entries(self) -> dict[str, Callable[[], None]]:
        ui = self.ui
        plan = Plan(stream(ui.seed, f"matches {ui.ticks}"))
        return {
            "match_battle": lambda: show_lobby(ui, plan),
            "teams": lambda: show_teams(ui, plan.rng),
            "replays": lambda: ui.open(ReplaysScreen(ui)),
            **({"type_chart": lambda: ui.open(TypeChartScreen(ui))} if ui.content.types else {}),
        }

    def press(self, button: Button) -> None:
        if button is Button.CONFIRM:
            self.ui.sound("confirm")
            list(self._entries.values())[self.cursor.index]()
        else:
            self.cursor.move(button)

    def _show_mods(self) -> None:
        try:
            self.ui.open(ModsScreen(self.ui, self.ui.host.offers()))
        except UserError as error:
            tell(self.ui, self.ui.explain(error))

    def _continue(self) -> None:
        # Another running copy may have saved since this screen opened.
        if slot := newest_slot(self.content, self.ui.home):
            open_slot(self.ui, slot, self._resume)

    def _resume(self, snapshot: Snapshot, slot: SaveSlot) -> None:
        self._play(World.resume(self.ui.rules, snapshot, self.ui.cues), slot)

    def _new_game(self) -> None:
        # The player may have backed out of an earlier introduction.
        self.ui.history.clear()
        if self.content.opening.intro:
            self.ui.open(IntroScreen(self.ui), lambda _: self._ask_name())
        else:
            self._ask_name()

    def _ask_name(self) -> None:
        screen = NewPlayerScreen(self.ui, new_game_settings(self.content, self.ui.settings))
        self.ui.open(screen, lambda name: self._play(screen.begin(name), None) if name else None)

    def _play(self, world: World, slot: SaveSlot | None) -> None:
        ui = self.ui
        ui.saver.begin(slot)
        ui.stack.clear()
        ui.open(OverworldScreen(ui, world, slot.name if slot else None), lambda _: ui.open(TitleScreen(ui)))

    def _draw_tagline(self, canvas: Canvas, bottom: int) -> None:
        tagline, title, room = self.content.setup.tagline, canvas.theme.title, canvas.width - 32
        lines = canvas.metrics.wrap(tagline, room)
        top = bottom - len(lines[:2]) * canvas.metrics.line_height
        # Only a picture that was drawn for this screen can have left a clear place for it.
        if tagline and title and title.size != (canvas.width, canvas.height):
            width = max(map(canvas.metrics.width, lines)) + 16
            canvas.panel((canvas.width - width) // 2, top - 4, width, bottom - top + 7)
        canvas.paragraph(tagline, 16, top, room, 2, None if title else canvas.theme.paper, align=0.5)

    def draw(self, canvas: Canvas) -> None:
        setup, theme, middle = self.content.setup, canvas.theme, canvas.width // 2
        canvas.fill(theme.background)
        if theme.title:
            (canvas.cover if theme.name_on_title else canvas.poster)(theme.title)
        if theme.name_on_title or not theme.title:
            canvas.heading(setup.title, canvas.height // 8, theme.accent)
        row = min(ROW, MENU_HEIGHT // len(self.labels))
        top = canvas.height - 19 - min(MENU_HEIGHT, ROW * len(self.labels))
        self._draw_tagline(canvas, top - 4)
        for index, label in enumerate(self.labels):
            tint = theme.accent if index == self.cursor.index else WHITE
            height = row - 1 - (row == ROW)
            widgets.option_button(canvas, self.cursor, index, label, middle - 46, top + row * index, 92, height, tint)
        canvas.rectangle(0, canvas.height - 15, canvas.width, 15, theme.ink, 0.8)
        keys = controls.key_names(self.ui)
        canvas.text(
            self.content.message("controls", **keys),
            middle,
            canvas.height - 13,
            theme.paper,
            align=0.5,
            room=canvas.width - 8,
        )
