"""Keeps the `Ground` that the map screen draws in step with the story."""

from math import hypot

from tallgrass.grid.board import Board
from tallgrass.model.ids import Id
from tallgrass.model.media.repainting import Repainter
from tallgrass.ui.overworld.ripple import RIPPLE_TICKS, FormerGround, Ripple
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.ground import Ground
from tallgrass.world.stage import Stage


class TerrainView:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._ground: Ground | None = None
        self._seen: tuple[int, Board, Id | None] = stage.visits, stage.board, stage.record.palette
        self._change: tuple[float, Board, Id | None, tuple[int, int]] | None = None
        """The tick of the last change of palette, the board and the palette before it, and the player's tile."""
        self._former: FormerGround | None = None
        self._used: set[Repainter | None] = set()
        """Keeps this visit's palettes alive, so that one that comes back needs no new textures."""

    def watch(self) -> None:
        """Call it after each tick, so that a ripple keeps time whether or not frames are drawn."""
        stage, (visits, board, palette) = self._stage, self._seen
        self._seen = stage.visits, stage.board, stage.record.palette
        if visits != stage.visits:
            self._change = self._former = None
            self._used.clear()
        elif palette != stage.record.palette:
            self._change = stage.progress.ticks, board, palette, stage.position.tile
            self._former = None

    @property
    def ground(self) -> Ground:
        stage = self._stage
        if not self._ground or not self._ground.shows(stage.board):
            content, neighbours = stage.content, stage.neighbours

            def repainter_of(map_id: Id) -> Repainter | None:
                return content.repainter(neighbours.record(map_id).palette)

            self._ground = Ground(stage.board, content.setup.tile_size, neighbours.board, repainter_of)
            self._used.add(content.repainter(stage.record.palette))
        return self._ground

    def ripple(self, canvas: Canvas, now: float, corner: tuple[int, int], calm: bool) -> Ripple | None:
        """`corner` is the pixel of the area at the screen's top left. If `calm`, the change is a fade."""
        stage, side = self._stage, canvas.tile_size
        if not self._change or now - self._change[0] >= RIPPLE_TICKS:
            self._change = self._former = None
            return None
        start, board, palette, (x, y) = self._change
        if not self._former:
            self._former = FormerGround(self._ground_before(board, palette))
        centre = (x + board.place.left + 0.5) * side, (y + board.place.top + 0.5) * side
        across, down = centre[0] - corner[0], centre[1] - corner[1]
        reach = hypot(max(across, canvas.width - across), max(down, canvas.height - down))
        repainter = None if calm else stage.content.repainter(stage.record.palette)
        colour = repainter.ripple if repainter else None
        return Ripple(self._former, max(0, now - start) / RIPPLE_TICKS, centre, reach, colour)

    def _ground_before(self, board: Board, palette: Id | None) -> Ground:
        """A joined map that shares this one's palette now is taken to have shared its former one."""
        stage = self._stage
        content, neighbours, latest = stage.content, stage.neighbours, stage.record.palette

        def repainter_of(map_id: Id) -> Repainter | None:
            own = neighbours.record(map_id).palette
            return content.repainter(palette if own == latest else own)

        return Ground(board, content.setup.tile_size, neighbours.board, repainter_of)
