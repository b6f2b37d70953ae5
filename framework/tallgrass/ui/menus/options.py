"""Options, and the controls."""

from functools import partial

from tallgrass.model.casing import capitalised
from tallgrass.model.ids import Id
from tallgrass.text.translations import PSEUDO
from tallgrass.ui.menus.naming import NameScreen
from tallgrass.ui.menus.pack_settings import PackSettings
from tallgrass.ui.toolkit import controls
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import refuse, tell
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Screen, Ui

_RANGES = {
    "text_speed": (1, 3),
    "battle_speed": (1, 3),
    "reduced_motion": (0, 1),
    "music_volume": (0, 10),
    "effects_volume": (0, 10),
    "fullscreen": (0, 1),
    "fit_window": (0, 1),
    "large_text": (0, 1),
    "always_run": (0, 1),
    "minimap": (0, 1),
    "offer_nicknames": (0, 1),
}
WAITING_TICKS = 250
LONGEST_TEXT = 24


def _help_card(canvas: Canvas, text: str, x: int, y: int, width: int, height: int) -> None:
    canvas.panel(x, y, width, height)
    canvas.paragraph(text, x + 9, y + 8, width - 18, (height - 16) // 12)


def _language_name(ui: Ui, code: str) -> str:
    if not code:
        return ui.content.original.message("language_as_written")
    # Only a game with translations pays for importing Babel.
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).get_display_name() or code
    except (ValueError, UnknownLocaleError):
        return code
    name = capitalised(name)
    return name if all(map(ui.metrics.draws, name)) else code


class OptionsScreen(ListScreen):
    list_width = 220

    def __init__(self, ui: Ui, at: str = "") -> None:
        super().__init__(ui, ui.content.message("options"))
        self._languages = list(dict.fromkeys(["", *ui.languages, *[PSEUDO] * ui.dev]))
        has_minimap = any(board.style != "indoor" for board in ui.content.boards.values())
        applies = {"minimap": has_minimap, "always_run": bool(ui.content.boards)}
        applies["offer_nicknames"] = bool(ui.content.boards)
        settings = [name for name in _RANGES if applies.get(name, True)]
        self._names = [*settings, *["language"] * (len(self._languages) > 1), "controls"]
        self._packs = PackSettings(ui)
        self.cursor.index = self._names.index(at) if at in self._names else 0

    def _shown(self, name: str) -> str:
        value, message = getattr(self.ui.settings, name), self.content.message
        if name == "language":
            return _language_name(self.ui, self.ui.language if self.ui.language in self._languages else "")
        if isinstance(value, bool):
            return message("on" if value else "off")
        return str(value) if name.endswith("volume") else message(f"{name}_{value}")

    def _setting(self, index: int) -> Id | None:
        """The pack's setting in that row, if it is not one of the framework's own."""
        return self._packs.ids[index - len(self._names)] if index >= len(self._names) else None

    def rows(self) -> list[Row]:
        return [*map(self._row, self._names), *map(self._packs.row, self._packs.ids)]

    def _row(self, name: str) -> Row:
        label = self.content.message(f"option_{name}")
        return Row(label) if name == "controls" else Row(label, self._shown(name), adjustable=True)

    def _change_setting(self, full: Id, change: int, picked: bool) -> None:
        ui, packs = self.ui, self._packs
        if packs.is_locked(full):
            refuse(ui, "setting_locked")
        elif not packs.is_text(full):
            packs.turn(full, change, wrap=picked)
            _keep(ui)
        elif picked:
            screen = NameScreen(ui, packs.row(full).label, str(self.content.values[full].initial), LONGEST_TEXT)
            screen.name = str(packs.read(full))[:LONGEST_TEXT]
            ui.open(screen, partial(self._typed, full))

    def _typed(self, full: Id, text: str | None) -> None:
        if text is not None:
            self._packs.write(full, text)
            _keep(self.ui)

    def pick(self, index: int) -> None:
        if full := self._setting(index):
            self._change_setting(full, 1, picked=True)
        elif self._names[index] == "controls":
            self.ui.open(ControlsScreen(self.ui))
        else:
            self._set(self._names[index], 1, wrap=True)

    def adjust(self, index: int, change: int) -> None:
        if full := self._setting(index):
            self.ui.sound("cursor")
            self._change_setting(full, change, picked=False)
        elif (name := self._names[index]) != "controls":
            self._set(name, change, wrap=_RANGES.get(name) == (0, 1))
            self.ui.sound("cursor")

    def _set(self, name: str, change: int, wrap: bool) -> None:
        ui, codes = self.ui, self._languages
        if name == "language":
            now = codes.index(ui.language) if ui.language in codes else 0
            ui.language = codes[(now + change) % len(codes)]
            ui.settings.language = "" if ui.language == PSEUDO else ui.language
            ui.host.reword()
        else:
            (least, most), old = _RANGES[name], getattr(ui.settings, name)
            new = least + (old + change - least) % (most - least + 1) if wrap else max(least, min(old + change, most))
            setattr(ui.settings, name, type(old)(new))
        _keep(ui)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        full = self._setting(index)
        text = self._packs.help(full) if full else self.content.message(f"help_{self._names[index]}")
        _help_card(canvas, text, x, y, width, height)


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
            Row(
                message(f"button_{button}"),
                controls.label(self.ui, controls.controls_of(settings, button, bool(self.tab))),
            )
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
    """Waits for a key or pad control, and binds it to a button."""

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

    def press(self, button: Button) -> None:
        """Keys are captured, so this is a click."""
        self.close()

    def tick(self) -> None:
        self._left -= 1
        if not self._left:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.theme.ink, 0.5)
        canvas.panel(canvas.width // 2 - 120, canvas.height // 2 - 22, 240, 44)
        question = self.content.message("ask_control", button=self.content.message(f"button_{self._button}"))
        canvas.paragraph(question, canvas.width // 2 - 110, canvas.height // 2 - 13, 220, 2, align=0.5)
