"""pyglet's own controller over a simulated device, since its events differ from one version to the next."""

from types import SimpleNamespace

from tests.app.displays import import_arcade


def test_pyglets_buttons_and_stick_reach_the_game_under_the_names_that_settings_store():
    import_arcade()
    from pyglet.input.base import AbsoluteAxis, Button, Controller
    from pyglet.input.controller import _parse_mapping

    from tallgrass.app.gamepad import Gamepads

    south, click = Button("south"), Button("click")
    x, y = AbsoluteAxis("x", -100, 100), AbsoluteAxis("y", -100, 100)
    device = SimpleNamespace(name="Pad", get_controls=lambda: [south, click, x, y], open=lambda *_: None)
    controller = Controller(device, _parse_mapping("0,Pad,a:b0,leftstick:b1,leftx:a0,lefty:a1,"))
    down, up = [], []
    pads = Gamepads(down.append, up.append)
    pads.attach(controller)
    for control, pushed in (south, 1), (click, 1), (x, 100), (y, -100):
        control.value = pushed
        control.value = 0
    assert down == up == ["pad a", "pad leftstick", "pad stick right", "pad stick up"]
