"""Turning packs on and off, from the title."""

from tallgrass.packs.read.finding import installed_folder
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import refuse
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Offer, Ui


class ModsScreen(ListScreen):
    def __init__(self, ui: Ui, offers: list[Offer], index: int = 0) -> None:
        super().__init__(ui, ui.content.message("mods"))
        self._offers = offers
        self.cursor.index = index

    def rows(self) -> list[Row]:
        message = self.content.message
        return [
            *(Row(each.manifest.name, message(f"mod_{each.state}")) for each in self._offers),
            Row(message("more_mods")),
        ]

    def pick(self, index: int) -> None:
        if index == len(self._offers):
            return
        offer = self._offers[index]
        if offer.state == "needed":
            refuse(self.ui, "mod_fixed")
        elif reason := self.ui.host.switch_mod(offer.manifest.id, not offer.enabled):
            refuse(self.ui, "mod_refused", reason=reason)

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        message, left, room, muted = self.content.message, x + 10, width - 20, canvas.theme.muted
        canvas.panel(x, y, width, height)
        if index == len(self._offers):
            canvas.paragraph(
                message("help_more_mods", folder=installed_folder()), left, y + 8, room, (height - 16) // 12
            )
            return
        manifest = self._offers[index].manifest
        used = canvas.text(manifest.version, left + room, y + 8, muted, align=1, room=room // 3)
        canvas.text(manifest.name, left, y + 8, room=room - used - 6)
        canvas.rectangle(x + 8, y + 22, width - 16, 1, muted, 0.5)
        canvas.paragraph(manifest.description, left, y + 28, room, (height - 84) // 12)
        canvas.paragraph(message("help_mods"), left, y + height - 44, room, 3, muted)
