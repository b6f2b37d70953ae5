"""Which key or pad control presses which button. A key is named after the one at its position on a US keyboard."""

from tallgrass.storage.settings import Settings
from tallgrass.ui.toolkit.buttons import Button, PrintedKey
from tallgrass.ui.toolkit.stack import Ui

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
    "M": Button.MENU, "C": Button.QUICK, "F": Button.FAST,
    "pad up": Button.UP, "pad down": Button.DOWN, "pad left": Button.LEFT, "pad right": Button.RIGHT,
    "pad a": Button.CONFIRM, "pad b": Button.CANCEL, "pad start": Button.MENU, "pad y": Button.QUICK,
    "pad rightshoulder": Button.FAST,
}  # fmt: skip
_PAD_LABELS = {"pad leftshoulder": "LB", "pad rightshoulder": "RB"}


def _bindings(settings: Settings) -> dict[str, str]:
    return {**_USUAL, **settings.bindings}


def button_of(settings: Settings, control: str) -> Button | None:
    name = FIXED.get(control) or _bindings(settings).get(control)
    return next((button for button in Button if button == name), None)


def controls_of(settings: Settings, button: Button, pad: bool = False) -> list[str]:
    return [
        control for control, name in _bindings(settings).items() if name == button and control.startswith(PAD) == pad
    ]


def set_layout(ui: Ui, layout: dict[str, PrintedKey]) -> None:
    """Sets the keyboard layout, and converts any bindings stored by symbol to its key positions."""
    ui.layout, settings = layout, ui.settings
    positions = {key.symbol: position for position, key in reversed(layout.items())}
    if settings.bound_by_symbol and layout:
        old = _bindings(settings)
        # A letter that the layout lacks, as a Russian one lacks W, stays at its US position.
        new = {name: button for name, button in old.items() if name not in positions}
        new |= {positions[name]: button for name, button in old.items() if name in positions}
        new = dict.fromkeys(_USUAL, "") | new
        settings.bindings = {name: button for name, button in new.items() if button != _USUAL.get(name, "")}
        settings.bound_by_symbol = False
    # A key that had no name, such as a Cyrillic letter, may have been bound in another of the player's layouts.
    for name in [each for each in settings.bindings if each.startswith("user_key") and each in positions]:
        settings.bindings[positions[name]] = settings.bindings.pop(name)


def _printed(ui: Ui, control: str) -> str:
    """A control's label. Keys in a script that the font lacks get their US letter, which such keyboards also show."""
    text = ui.layout[control].text.strip() if control in ui.layout else ""
    text = text.upper() if len(text.upper()) == len(text) else text
    if text and all(map(ui.metrics.draws, text)):
        return text
    return _PAD_LABELS.get(control) or control.removeprefix(PAD).replace("_", " ").strip().title()


def label(ui: Ui, controls: list[str]) -> str:
    """The controls' names as printed on the keys, joined by commas."""
    return ", ".join(_printed(ui, control) for control in controls) or "—"


def key_names(ui: Ui) -> dict[str, str]:
    """The first control of each button, for the placeholders of hints."""
    return {str(button): label(ui, controls_of(ui.settings, button, ui.on_pad)[:1]) for button in Button}


def bind(settings: Settings, control: str, button: Button) -> None:
    """Binds a control to a button, replacing the button's other controls on that device.

    If that leaves another button with no control, it gets the replaced ones.
    """
    pad, robbed = control.startswith(PAD), button_of(settings, control)
    heir = robbed if robbed and controls_of(settings, robbed, pad) == [control] else ""
    settings.bindings |= dict.fromkeys(controls_of(settings, button, pad), str(heir)) | {control: str(button)}
