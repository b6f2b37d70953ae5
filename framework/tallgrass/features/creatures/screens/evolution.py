"""A creature evolves, unless the player stops it, or comes out of hiding."""

from dataclasses import replace
from math import cos

from tallgrass.model.media.sound import PlayCry
from tallgrass.state.creature import name_of
from tallgrass.state.growth import as_species
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.animation_player import Playing
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.dialogue import tell
from tallgrass.ui.toolkit.particles import Setting
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.prompts import Evolve

GLOW, CHANGE, REVEALED = 50, 190, 215
"""The ticks at which the flicker starts, the species changes, and the result is announced."""
DUSK = 0.8
"""The opacity of the dark overlay around the creature."""


class EvolutionScreen(Screen):
    """Closes with whether it evolved."""

    def __init__(self, ui: Ui, prompt: Evolve) -> None:
        super().__init__(ui)
        self._prompt = prompt
        self._names = {"creature": name_of(ui.content, prompt.creature), "into": ui.content.creatures[prompt.into].name}
        evolved = as_species(ui.content, prompt.creature, prompt.into, prompt.form)
        evolved = replace(prompt.creature, dormant=None) if prompt.revealed else evolved
        self._looks = [look_of(ui.content, each) for each in (prompt.creature, evolved)]
        self._ticks = 0
        self._stopped = False

    def press(self, button: Button) -> None:
        if button is Button.CANCEL and self._ticks < CHANGE and not self._prompt.revealed:
            self._stopped, self._ticks = True, 0
            tell(self.ui, self.content.message("evolution_stopped", **self._names), lambda _: self.close(False))

    def tick(self) -> None:
        for _ in range(0 if self._stopped else self.ui.settings.battle_speed):
            self._ticks += 1
            if self._ticks == CHANGE:
                self.ui.sound("evolve")
            elif self._ticks == REVEALED:
                self.ui.cues.append(PlayCry(self._prompt.into))
                tell(
                    self.ui,
                    self._prompt.revealed or self.content.message("evolved", **self._names),
                    lambda _: self.close(True),
                )

    def draw(self, canvas: Canvas) -> None:
        ticks, x, feet = self._ticks, canvas.width // 2, canvas.height // 2 + 14
        content, calm = self.content, self.ui.settings.reduced_motion
        glow = min(1, ticks / GLOW) if ticks < CHANGE else max(0, (REVEALED - ticks) / (REVEALED - CHANGE))
        if scenery := content.backdrops.get(canvas.theme.backdrop or ""):
            canvas.cover(scenery.image)
            canvas.picture(scenery.platform, x, feet - 2, anchor=0.5)
        canvas.fill(canvas.theme.ink, DUSK * glow if scenery else 1)
        widgets.shadow(canvas, x, feet - 2, 40)
        setting = Setting(dict.fromkeys(("user", "target"), (x, feet - 28)), colour=canvas.theme.accent)
        record = content.animations.get(content.setup.animations.get("evolve" if ticks < CHANGE else "transform", ""))
        if record and ticks > GLOW:
            since = ticks if ticks < CHANGE else ticks - CHANGE + GLOW // 2
            for behind in (True, False):
                Playing(record, setting, since, ticks < CHANGE, calm).draw(canvas, behind)
        # The two shapes trade places ever faster, by size rather than by flashing.
        swing = cos((max(0, ticks - GLOW) / 26) ** 2) if ticks < CHANGE else -1
        if calm:
            swing = 1 - 2 * min(1, max(0, ticks - GLOW) / (CHANGE - GLOW))
        for look, size in zip(self._looks, ((1 + swing) / 2, (1 - swing) / 2), strict=True):
            widgets.portrait(canvas, self.content, look, x, feet, scale=size)
            widgets.portrait(canvas, self.content, look, x, feet, scale=size, alpha=glow, silhouette=WHITE)
        if self.ui.stack[-1] is self and ticks < CHANGE and not self._prompt.revealed:
            height = 2 * self.ui.prose.line_height + 18
            top = canvas.height - 6 - height
            canvas.panel(6, top, canvas.width - 12, height)
            with canvas.lettered(self.ui.prose):
                canvas.paragraph(content.message("evolving", **self._names), 16, top + 9, canvas.width - 32, 2)
            if self.ui.mouse:
                stop = {content.message("mouse_stop"): Button.CANCEL}
                widgets.mouse_buttons(canvas, stop, canvas.width - 6, top - 2 - widgets.BUTTON, align=1)
