"""The mouse on the map: the tile under it, the tile that the player is walking to, and the buttons."""

from itertools import product
from math import inf

from tallgrass.model.fields import Rgb
from tallgrass.model.places import Tile
from tallgrass.ui.overworld.figures import head_height
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.spots import spot_at
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.pointing import can_use_at
from tallgrass.world.resources import Goal
from tallgrass.world.world import Actor, World

HOLD_TICKS = 15
"""After this long, a held button steers the player toward the mouse."""
HEAD_WIDTH = 0.7
"""In tiles. Beside a head, a click still reaches the tile behind it."""
MARGIN = 5


def _corners(canvas: Canvas, view: MapView, tile: Tile, colour: Rgb, inset: int = 0) -> None:
    """Four outlined angles, which show on any ground."""
    side, thick = canvas.tile_size, max(1, canvas.tile_size // 16)
    left, top = tile.x * side - view.left + inset * thick, tile.y * side - view.top + inset * thick
    span, arm = side - 2 * inset * thick, max(2, side // 4)
    for (grow, tint), far_x, far_y in product(((1, canvas.theme.ink), (0, colour)), (0, 1), (0, 1)):
        for width, height in (arm, thick), (thick, arm):
            x, y = left + far_x * (span - width), top + far_y * (span - height)
            canvas.rectangle(x - grow, y - grow, width + 2 * grow, height + 2 * grow, tint)


class Pointer:
    def __init__(self, ui: Ui, world: World) -> None:
        self._ui, self._world = ui, world
        self._camera = 0, 0
        self._heads: list[tuple[Actor, float]] = []
        """The people near the mouse in the latest frame, each with their height in tiles."""
        self._visit = -1
        """The visit to a map that the camera was last seen on."""
        self._held_ticks: int | None = None

    def tile_at(self, x: int, y: int) -> Tile:
        """The tile at a pixel of the latest frame."""
        side = self._ui.content.tile_size
        return Tile((x + self._camera[0]) // side, (y + self._camera[1]) // side)

    def _aimed_at(self, x: int, y: int) -> Tile:
        """As `tile_at`, but a head that rises into the row above counts as its owner's tile."""
        side = self._ui.content.tile_size
        column, row = (x + self._camera[0]) / side, (y + self._camera[1]) / side
        for actor, height in self._heads:
            if abs(actor.x + 0.5 - column) < HEAD_WIDTH / 2 and 0 < actor.y + 1 - row <= height:
                return Tile(round(actor.x), round(actor.y))
        return self.tile_at(x, y)

    def pixel_of(self, tile: tuple[int, int]) -> tuple[int, int]:
        """A tile's middle in the latest frame."""
        side = self._ui.content.tile_size
        return tile[0] * side + side // 2 - self._camera[0], tile[1] * side + side // 2 - self._camera[1]

    def click(self, x: int, y: int) -> None:
        world, tile = self._world, self._aimed_at(x, y)
        if not world.stage.activities:
            # The second half of a double click on the next tile is no click on the player.
            is_arriving = world.player.moving and tile == world.stage.position.tile
            world.input.goal, self._held_ticks = Goal(tile, uses=not is_arriving), 0

    def stop(self) -> None:
        self._world.input.goal = self._held_ticks = None

    def tick(self) -> None:
        ui, world = self._ui, self._world
        # A door or a conversation ends the steering, or the player would turn straight back.
        if self._held_ticks is None or not ui.mouse_held or world.stage.activities.prompt or world.stage.darkness:
            self._held_ticks = None
            return
        self._held_ticks += 1
        if self._held_ticks > HOLD_TICKS and ui.mouse and world.at_rest and self._visit == world.stage.visits:
            tile, goal = self.tile_at(*ui.mouse), world.input.goal
            if not goal or goal.tile != tile:
                world.input.goal = Goal(tile, uses=False)
                # With nowhere to go the player stays at rest, and must not search again in every tick.
                self._held_ticks = HOLD_TICKS - 4

    def look(self, view: MapView) -> None:
        self._camera, self._visit = (view.left, view.top), self._world.stage.visits

    def draw(self, canvas: Canvas, view: MapView, has_minimap: bool) -> None:
        ui, world = self._ui, self._world
        column = self.tile_at(*ui.mouse).x if ui.mouse else inf
        near = (
            each for each in view.actors if abs(each.x - column) < 1 and each.appearance.look and not each.is_player
        )
        self._heads = [(each, head_height(canvas, ui.content, each) / canvas.tile_size) for each in near]
        if world.stage.activities:
            return
        if goal := world.input.goal:
            pulse = 0 if ui.settings.reduced_motion else ui.ticks // 10 % 2
            _corners(canvas, view, goal.tile, canvas.theme.accent, 2 + pulse)
        if ui.mouse:
            self._draw_buttons(canvas, has_minimap)
            if not spot_at(canvas.spots, *ui.mouse):
                tile = self._aimed_at(*ui.mouse)
                _corners(canvas, view, tile, canvas.theme.accent if can_use_at(world.stage, tile) else WHITE)

    def _draw_buttons(self, canvas: Canvas, has_minimap: bool) -> None:
        clicks = {canvas.message("mouse_menu"): Button.MENU}
        clicks |= {canvas.message("mouse_minimap"): Button.QUICK} if has_minimap else {}
        # They leave their corner when the player nears it, so that they never hide a door.
        x, y = self.pixel_of(self._world.stage.position.tile)
        moves = x < canvas.width * 2 // 5 and y > canvas.height * 3 // 4
        top = canvas.height - widgets.BUTTON - MARGIN
        widgets.mouse_buttons(canvas, clicks, canvas.width - MARGIN if moves else MARGIN, top, align=moves)
