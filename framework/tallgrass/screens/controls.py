"""Which key or pad control presses which button."""

from tallgrass.screens.buttons import Button
from tallgrass.storage.settings import Settings

PAD = "pad "
FIXED = {
    "UP": Button.UP, "DOWN": Button.DOWN, "LEFT": Button.LEFT, "RIGHT": Button.RIGHT,
    "ENTER": Button.CONFIRM, "BACKSPACE": Button.CANCEL, "ESCAPE": Button.MENU,
    "pad stick up": Button.UP, "pad stick down": Button.DOWN, "pad stick left": Button.LEFT,
    "pad stick right": Button.RIGHT,
}  # fmt: skip
"""These cannot be changed, so that no setting can lock the player out."""
_USUAL = {
    "W": Button.UP, "S": Button.DOWN, "A": Button.LEFT, "D": Button.RIGHT,
    "Z": Button.CONFIRM, "SPACE": Button.CONFIRM, "X": Button.CANCEL, "LSHIFT": Button.CANCEL,
    "M": Button.MENU, "C": Button.QUICK,
    "pad up": Button.UP, "pad down": Button.DOWN, "pad left": Button.LEFT, "pad right": Button.RIGHT,
    "pad a": Button.CONFIRM, "pad b": Button.CANCEL, "pad start": Button.MENU, "pad y": Button.QUICK,
}  # fmt: skip


def _bindings(settings: Settings) -> dict[str, str]:
    return {**_USUAL, **settings.bindings}


def button_of(settings: Settings, control: str) -> Button | None:
    name = FIXED.get(control) or _bindings(settings).get(control)
    return next((button for button in Button if button == name), None)


def controls_of(settings: Settings, button: Button, pad: bool = False) -> list[str]:
    return [
        control for control, name in _bindings(settings).items() if name == button and control.startswith(PAD) == pad
    ]


def label(controls: list[str]) -> str:
    return ", ".join(control.removeprefix(PAD).replace("_", " ").strip().title() for control in controls) or "—"


def key_names(settings: Settings, pad: bool) -> dict[str, str]:
    """The first control of each button, for the placeholders of hints."""
    return {str(button): label(controls_of(settings, button, pad)[:1]) for button in Button}


def bind(settings: Settings, control: str, button: Button) -> None:
    """The control takes the place of the button's others on that device. A button that it leaves with none gets
    those."""
    pad, robbed = control.startswith(PAD), button_of(settings, control)
    heir = robbed if robbed and controls_of(settings, robbed, pad) == [control] else ""
    settings.bindings |= dict.fromkeys(controls_of(settings, button, pad), str(heir)) | {control: str(button)}
