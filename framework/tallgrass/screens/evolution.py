"""A creature changes, unless the player stops it."""

from math import cos, sin, tau

from tallgrass.screens import widgets
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import WHITE, Canvas
from tallgrass.screens.dialogue import tell
from tallgrass.screens.ui import Screen, Ui
from tallgrass.state.creature import name_of
from tallgrass.world.prompts import Evolve

GLOW, CHANGE, REVEALED = 50, 190, 215
"""The ticks at which it starts to flicker, has changed, and is seen."""
SPARKS = 12


class EvolutionScreen(Screen):
    """Closes with whether it evolved."""

    def __init__(self, ui: Ui, prompt: Evolve) -> None:
        super().__init__(ui)
        self._prompt = prompt
        self._names = {"creature": name_of(ui.content, prompt.creature), "into": ui.content.creatures[prompt.into].name}
        self._ticks = 0
        self._stopped = False

    def press(self, button: Button) -> None:
        if button is Button.CANCEL and self._ticks < CHANGE:
            self._stopped, self._ticks = True, 0
            tell(self.ui, self.content.message("evolution_stopped", **self._names), lambda _: self.close(False))

    def tick(self) -> None:
        self._ticks += not self._stopped
        if self._ticks == CHANGE:
            self.ui.sound("evolve")
        elif self._ticks == REVEALED:
            tell(self.ui, self.content.message("evolved", **self._names), lambda _: self.close(True))

    def draw(self, canvas: Canvas) -> None:
        ticks, x, feet = self._ticks, canvas.width // 2, canvas.height // 2 + 14
        canvas.fill(canvas.theme.ink)
        for index in range(SPARKS if GLOW < ticks < REVEALED + 30 else 0):
            reach = 90 - (ticks * 2 + index * 23) % 70 if ticks < CHANGE else 20 + 3 * (ticks - CHANGE)
            angle = tau * index / SPARKS + ticks / 40
            canvas.rectangle(x + reach * cos(angle), feet - 28 + reach * sin(angle) * 0.7, 2, 2, canvas.theme.accent)
        # The two shapes trade places ever faster, by size rather than by flashing.
        swing = cos((max(0, ticks - GLOW) / 26) ** 2) if ticks < CHANGE else -1
        glow = min(1, ticks / GLOW) if ticks < CHANGE else max(0, (REVEALED - ticks) / (REVEALED - CHANGE))
        for species, size in ((self._prompt.creature.species, (1 + swing) / 2), (self._prompt.into, (1 - swing) / 2)):
            widgets.portrait(canvas, self.content, species, x, feet, scale=size)
            widgets.portrait(canvas, self.content, species, x, feet, scale=size, alpha=glow, silhouette=WHITE)
        if self.ui.stack[-1] is self and ticks < CHANGE:
            canvas.panel(6, canvas.height - 48, canvas.width - 12, 42)
            canvas.paragraph(
                self.content.message("evolving", **self._names), 16, canvas.height - 39, canvas.width - 32, 2
            )
