"""From the title through a catch and a save, by the public `Game`'s view of the screen and the mouse alone.

`trip` yields each click as (x, y, right), so that a test can make it with `Game.click` or in a real window.
"""

from itertools import cycle

PATIENCE = 300
BLANK = 192, 60, False
"""Where a click only reads on."""
WAIT_TICKS = 25


def _read_on(game, *labels):
    """Clicks through text until one of these can be clicked, and returns it. `Menu` shows when the player is free."""
    for _ in range(PATIENCE):
        game.advance(WAIT_TICKS)
        spots = game.spots
        if found := next((each for each in labels if each in spots), None):
            return found
        yield BLANK
    raise AssertionError(f"none of {labels} shows: {game.texts}")


def _pick(game, *labels):
    for label in labels:
        if label not in game.spots:
            yield from _read_on(game, label)
        yield *game.spots[label], False


def _walk(game, tile):
    yield *game.pixel_of(tile), False
    game.advance(6 * WAIT_TICKS)
    return (yield from _read_on(game, "Menu", "Fight"))


def trip(game):
    yield from _pick(game, "New game", "Skip", "M", "o", "Done", "Radowl", "Yes")
    yield from _read_on(game, "Menu")
    marrow, square, north_gate, grass = (7, 8), (14, 7), (14, 0), [(7, 20), (5, 20)]
    for tile in marrow, square, (14, 3), north_gate:
        yield from _walk(game, tile)
    assert game.progress.map == "thimble_meadow" and "sphere" in game.progress.bag
    for _, tile in zip(range(PATIENCE), cycle(grass)):
        if (yield from _walk(game, tile)) == "Fight":
            break
    while (now := (yield from _read_on(game, "Fight", "Back", "No", "Menu"))) != "Menu":
        if now == "Fight":
            yield from _pick(game, "Item")
            while "Sphere" not in game.spots:
                yield from _pick(game, "▶")
        yield from _pick(game, "Sphere" if now == "Fight" else now)
    yield 192, 60, True
    game.advance(WAIT_TICKS)
    yield from _pick(game, "Save", "Slot 1")
    yield from _read_on(game, "Quit")
    yield from _pick(game, "Quit", "Yes", "Continue")
    yield from _read_on(game, "Menu")
