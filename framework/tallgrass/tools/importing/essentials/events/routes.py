"""Move routes: those that a script orders, and those that an event keeps to."""

import re
from typing import Any

from tallgrass.grid.paths import STEPS
from tallgrass.tools.importing.essentials.events import effects, texts
from tallgrass.tools.importing.essentials.events.ruby import Unknown
from tallgrass.tools.importing.essentials.events.story import MapEvent
from tallgrass.tools.importing.essentials.events.writer import Writer
from tallgrass.tools.importing.essentials.maps import is_passable
from tallgrass.tools.importing.essentials.rpg_maker.data import DIRECTIONS, AudioFile, MoveRoute, Page
from tallgrass.tools.importing.notes import Loss

MOVES: dict[int, tuple[Any, ...]] = {
    1: ("down",), 2: ("left",), 3: ("right",), 4: ("up",),
    5: ("left", "down"), 6: ("right", "down"), 7: ("left", "up"), 8: ("right", "up"),
}  # fmt: skip
TURNS = {16: "down", 17: "left", 18: "right", 19: "up"}
RANDOM, TOWARD, FORWARD, BACKWARD, JUMP, WAIT, FACE_PLAYER, SOUND, RUBY = 9, 10, 12, 13, 14, 15, 25, 44, 45
SWITCH_ON, SWITCH_OFF = 27, 28
_CLOCKWISE = ("up", "right", "down", "left")
_QUARTERS = {20: 1, 21: 3, 22: 2}
_ANY_TURN = range(16, 27)
_MANNER = range(29, 41)
"""Speed, frequency, animation, fixed facing, passing through things and being drawn on top."""
_NAMES = {RANDOM: "a random step", 11: "a step away", 41: "a change of picture", 42: "opacity", RUBY: "Ruby"}
_WANDER_RANGE = 3


def _turned(way: str, quarters: int) -> str:
    return _CLOCKWISE[(_CLOCKWISE.index(way) + quarters) % 4]


def _walk(writer: Writer, who: str, way: str, count: int = 1) -> None:
    last = re.fullmatch(rf"walk {who} {way}(?: (\d\d?))?", writer.lines[-1]) if writer.lines else None
    if last and count == 1:
        count += int(last[1] or 1)
        writer.lines.pop()
    writer.add(f"walk {who} {way}" + (f" {min(count, 100)}" if count > 1 else ""))


def _relative(writer: Writer, who: str, facing: str | None, code: int) -> str | None:
    """A step or turn that depends on the facing. Returns the facing afterwards, if it is known."""

    def write(way: str) -> str:
        if code in _QUARTERS:
            writer.add(f"face {who} {(way := _turned(way, _QUARTERS[code]))}")
        else:
            _walk(writer, who, way if code == FORWARD else _turned(way, 2))
            writer.add(*[f"face {who} {way}"] * (code == BACKWARD))
        return way

    if facing:
        return write(facing)
    if who != "player":
        raise Unknown("a step or turn from a facing that cannot be told")
    if code == FORWARD:
        _walk(writer, who, "player.facing")
        return None
    for index, way in enumerate(_CLOCKWISE):
        with writer.apart() as lines:
            write(way)
        writer.block(f"{'elif' if index else 'if'} player.facing is {way}", lines)
    return None


def order_route(writer: Writer, number: int, route: MoveRoute) -> None:
    """Raises `Unknown`."""
    who, facing = writer.who(number), None
    if route.repeat:
        writer.approximate("a route that repeats is walked once")
    for command in (each for each in route.commands if each.code):
        match command.code, *command.parameters:
            case (code,) if code in MOVES:
                if MOVES[code][1:]:
                    writer.approximate("a diagonal step or a jump is walked")
                for facing in MOVES[code]:
                    _walk(writer, who, facing)
            case (code,) if code in TURNS:
                writer.add(f"face {who} {(facing := TURNS[code])}")
            case (code,) if code in (FORWARD, BACKWARD, *_QUARTERS):
                if not facing and who != "player":
                    writer.approximate("a route's first step forward goes the way that the event first faces")
                    facing = DIRECTIONS[writer.event_meant(number).pages[0][0].graphic.direction]
                facing = _relative(writer, who, facing, code)
            case code, int(across), int(down) if code == JUMP:
                writer.approximate("a diagonal step or a jump is walked")
                for count, ways in ((across, ("left", "right")), (down, ("up", "down"))):
                    if count:
                        _walk(writer, who, facing := ways[count > 0], abs(count))
            case code, int(frames) if code == WAIT:
                effects.wait(writer, frames)
            case (code,) if code == FACE_PLAYER and who != "player":
                writer.add(f"face {who} player")
                facing = None
            case (code,) if code == TOWARD and who != "player":
                writer.approximate("a step toward the player goes all the way")
                writer.add(*{f"walk {who} beside player"} - set(writer.lines[-1:]))
                facing = None
            case code, int(index) if code in (SWITCH_ON, SWITCH_OFF):
                writer.set_flag(writer.story.switch(index), code == SWITCH_ON)
            case code, AudioFile(name=name) if code == SOUND:
                texts.play(writer, name)
            case code, *_ if code in _MANNER:
                writer.approximate("a route is walked at one speed, and through nothing")
            case code, *_:
                writer.note(Loss.DROPPED, "a step of a route is left out", _NAMES.get(code, f"code {code}"))


def wandering(writer: Writer, event: MapEvent, page: Page) -> dict[str, Any] | None:
    """The `wander` component."""
    codes = [each.code for each in page.move_route.commands if each.code not in (0, WAIT, *_MANNER)]
    if page.move_type not in (1, 2, 3) or (page.move_type == 3 and not codes):
        return None
    if page.move_type == 3 and all(each in _ANY_TURN for each in codes):
        writer.approximate("someone who turns on the spot does so at random")
        return {"range": 0}
    if page.move_type == 3 and page.move_route.repeat and all(each in (*MOVES, *_ANY_TURN) for each in codes):
        ways = [way for each in codes for way in MOVES.get(each, ())]
        x, y, stops = event.x, event.y, []
        for way, following in zip(ways, [*ways[1:], None], strict=True):
            x, y = x + STEPS[way][0], y + STEPS[way][1]
            stops += [[x, y]] * (way != following)
        if (x, y) == (event.x, event.y) and all(is_passable(writer.story.job, event.map, *each) for each in stops):
            if len(ways) < len([each for each in page.move_route.commands if each.code]):
                writer.approximate("a patrol neither waits nor turns on its way")
            return {"route": stops}
    writer.approximate(f"someone who moves about strolls within {_WANDER_RANGE} steps of their place")
    return {"range": _WANDER_RANGE}
