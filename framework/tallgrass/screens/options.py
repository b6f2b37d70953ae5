"""Options, and the controls."""

from tallgrass.screens import controls
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.dialogue import tell
from tallgrass.screens.lists import ListScreen, Row
from tallgrass.screens.ui import Screen, Ui

_RANGES = {
    "text_speed": (1, 3),
    "battle_speed": (1, 3),
    "music_volume": (0, 10),
    "effects_volume": (0, 10),
    "fullscreen": (0, 1),
    "minimap": (0, 1),
}
_ROWS = (*_RANGES, "controls")
WAITING_TICKS = 250


def _help_card(canvas: Canvas, text: str, x: int, y: int, width: int, height: int) -> None:
    canvas.panel(x, y, width, height)
    canvas.paragraph(text, x + 9, y + 8, width - 18, (height - 16) // 12)


class OptionsScreen(ListScreen):
    list_width = 220

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, ui.content.message("options"))

    def _shown(self, name: str) -> str:
        value, message = getattr(self.ui.settings, name), self.content.message
        word = (
            message("on" if value else "off")
            if isinstance(value, bool)
            else value
            if name.endswith("volume")
            else message(f"{name}_{value}")
        )
        return f"◀ {word} ▶"

    def rows(self) -> list[Row]:
        return [
            Row(self.content.message(f"option_{name}"), self._shown(name) if name in _RANGES else "") for name in _ROWS
        ]

    def pick(self, index: int) -> None:
        if _ROWS[index] in _RANGES:
            self._set(_ROWS[index], 1, wrap=True)
        else:
            self.ui.open(ControlsScreen(self.ui))

    def adjust(self, index: int, change: int) -> None:
        if _ROWS[index] in _RANGES:
            self._set(_ROWS[index], change, wrap=_RANGES[_ROWS[index]] == (0, 1))
            self.ui.sound("cursor")

    def _set(self, name: str, change: int, wrap: bool) -> None:
        (least, most), old = _RANGES[name], getattr(self.ui.settings, name)
        new = least + (old + change - least) % (most - least + 1) if wrap else max(least, min(old + change, most))
        setattr(self.ui.settings, name, type(old)(new))
        _keep(self.ui)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        _help_card(canvas, self.content.message(f"help_{_ROWS[index]}"), x, y, width, height)


def _keep(ui: Ui) -> None:
    if fault := ui.keep_settings():
        tell(ui, fault)


class ControlsScreen(ListScreen):
    list_width = 220

    def __init__(self, ui: Ui) -> None:
        message = ui.content.message
        super().__init__(ui, message("option_controls"), [message("keyboard"), message("gamepad")])

    def rows(self) -> list[Row]:
        message, settings = self.content.message, self.ui.settings
        bound = [
            Row(message(f"button_{button}"), controls.label(controls.controls_of(settings, button, bool(self.tab))))
            for button in Button
        ]
        return [*bound, Row(message("reset_controls"))]

    def pick(self, index: int) -> None:
        if index < len(Button):
            self.ui.open(CaptureScreen(self.ui, list(Button)[index]))
        else:
            self.ui.settings.bindings.clear()
            _keep(self.ui)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        _help_card(canvas, self.content.message("help_binding"), x, y, width, height)


class CaptureScreen(Screen):
    """Waits for the control that is to press a button."""

    opaque = False

    def __init__(self, ui: Ui, button: Button) -> None:
        super().__init__(ui)
        self._button = button
        self._left = WAITING_TICKS

    def capture(self, control: str) -> bool:
        self.close()
        if control not in controls.FIXED:
            controls.bind(self.ui.settings, control, self._button)
            _keep(self.ui)
        return True

    def tick(self) -> None:
        self._left -= 1
        if not self._left:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.theme.ink, 0.5)
        canvas.panel(canvas.width // 2 - 120, canvas.height // 2 - 22, 240, 44)
        question = self.content.message("ask_control", button=self.content.message(f"button_{self._button}"))
        canvas.paragraph(question, canvas.width // 2 - 110, canvas.height // 2 - 13, 220, 2, align=0.5)
