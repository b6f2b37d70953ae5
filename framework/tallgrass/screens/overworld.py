"""The map. It drives the world, and opens a screen for each of the world's prompts."""

from tallgrass.screens.buttons import WAYS, Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.ground import Ground
from tallgrass.screens.pause import PauseScreen
from tallgrass.screens.scenery import draw_scenery
from tallgrass.screens.ui import Screen, Ui
from tallgrass.world.world import World

BANNER_TICKS = 110


class OverworldScreen(Screen):
    def __init__(self, ui: Ui, world: World, saved: bool) -> None:
        super().__init__(ui)
        self.world = world
        self.saved = saved
        """Whether the save slot holds this game, so that saving over it loses nothing."""
        self._ground: Ground | None = None
        self._prompting = False
        self._wants_menu = False
        self._banner = 0
        self._map = ""

    def press(self, button: Button) -> None:
        if button in WAYS:
            self.world.pad.tapped = WAYS[button]
        self.world.pad.talking |= button is Button.CONFIRM
        self._wants_menu |= button is Button.MENU and not self.world.stage.agenda

    def tick(self) -> None:
        ui, world = self.ui, self.world
        if any(screen.pauses for screen in ui.stack):
            return
        if self._wants_menu and not world.stage.motion.origin:
            self._wants_menu = False
            if world.at_rest:
                ui.sound("confirm")
                ui.open(PauseScreen(ui, world, self.saved), self._resumed)
                return
        held = ui.held if ui.stack[-1] is self else []
        world.pad.held = next((WAYS[button] for button in reversed(held) if button in WAYS), None)
        world.pad.running = Button.CANCEL in held
        self._run()
        self._banner -= 1
        if self._map != world.progress.location.map:
            self._map, self._banner = world.progress.location.map, BANNER_TICKS

    def _resumed(self, pause: PauseScreen) -> None:
        self.saved = pause.saved
        if pause.quit:
            self.close()

    def _run(self) -> None:
        self.world.tick()
        if (prompt := self.world.prompt) is not None and not self._prompting:
            self._prompting = True
            self.ui.open(self.content.registry.screens[type(prompt)](self.ui, prompt), self._answered)

    def _answered(self, answer: object) -> None:
        self._prompting = False
        self.world.answer(answer)
        # At once, so that the box does not blink between two lines.
        self._run()

    def draw(self, canvas: Canvas) -> None:
        stage = self.world.stage
        if not self._ground or self._ground.board is not stage.board:
            self._ground = Ground(stage.board, self.content.terrains)
        draw_scenery(canvas, self.content, self._ground, self.world.actors(), self.ui.ticks)
        if self._banner > 0:
            name = self.content.maps[self._map].name
            width = min(canvas.width // 2, canvas.metrics.width(name) + 20)
            y = 6 - 3 * max(0, 10 - min(self._banner, BANNER_TICKS - self._banner))
            canvas.panel(6, y, width, 22)
            canvas.text(name, 16, y + 5, room=width - 20)
        canvas.fill(canvas.theme.ink, stage.darkness)
