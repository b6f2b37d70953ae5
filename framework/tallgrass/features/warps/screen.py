"""Choosing where to travel."""

from tallgrass.grid.joins import Area
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.ui.menus.pause import MenuEntry, MenuHost
from tallgrass.ui.overworld import minimap
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import refuse
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.neighbours import Neighbours
from tallgrass.world.travel import warp_to

SCALE = 5


class TravelScreen(ListScreen):
    """Closes with a map, or None."""

    list_width = 140

    def __init__(self, ui: Ui, landings: dict[Id, Tile], neighbours: Neighbours) -> None:
        super().__init__(ui, ui.content.message("choose_destination"))
        self._landings = list(landings.items())
        self._neighbours = neighbours
        self.maps = list(landings)

    def rows(self) -> list[Row]:
        return [Row(self.content.maps[full].name) for full, _ in self._landings]

    def pick(self, index: int) -> None:
        self.close(self._landings[index][0])

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        full, landing = self._landings[index]
        board, is_dark = self._neighbours.board(full), minimap.is_too_dark(self._neighbours.record(full))
        area = Area({full: board.rect})
        size = minimap.plan_size(area, (width - 20) // SCALE, (height - 20) // SCALE, SCALE)
        canvas.panel(x, y, width, height)
        corner = x + (width - size[0]) // 2, y + (height - size[1]) // 2
        at = minimap.draw_plan(canvas, area, lambda _: None if is_dark else board, landing, *corner, size, SCALE)
        minimap.draw_marker(canvas, at, SCALE)


def menu_entry(host: MenuHost) -> MenuEntry | None:
    ui, stage = host.ui, host.world.stage
    landings = {
        full: board.landing
        for full, board in ui.content.boards.items()
        if board.landing and full in stage.progress.visited and full != stage.map.id
    }

    def travel(full: Id | None) -> None:
        if full:
            host.leave()
            stage.activities.add(warp_to, full, landings[full])

    def ask() -> None:
        if stage.record.fast_travel:
            ui.open(TravelScreen(ui, landings, stage.neighbours), travel)
        else:
            refuse(ui, "no_travel")

    return MenuEntry(ui.content.message("travel"), ask) if landings else None
