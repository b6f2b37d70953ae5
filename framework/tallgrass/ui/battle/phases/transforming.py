"""The row of transformations above the moves."""

from collections.abc import Callable
from functools import partial

from tallgrass.battle.state.battle import Choice
from tallgrass.model.ids import Id
from tallgrass.ui.battle.layout import MENU_HEIGHT
from tallgrass.ui.battle.panels.plates import TIGHT_WIDTH
from tallgrass.ui.battle.phases.base import Shared
from tallgrass.ui.toolkit import controls, widgets
from tallgrass.ui.toolkit.canvas import WHITE, Canvas

_HEIGHT = 17


class TransformationRow:
    """Sets `shared.transform`."""

    def __init__(self, shared: Shared, slot: int, changed: Callable[[], None]) -> None:
        """`slot` is any move that the creature can use."""
        self._shared, self._changed = shared, changed
        known = shared.ui.content.transformations
        self._offered = [full for full in known if shared.allows(Choice("move", slot, transform=full))]

    def turn(self) -> None:
        """Selects the next transformation, or none after the last."""
        ring = [None, *self._offered]
        if self._offered:
            self._select(ring[(ring.index(self._shared.transform) + 1) % len(ring)])

    def _select(self, full: Id | None) -> None:
        self._shared.ui.sound("cursor")
        self._shared.transform = full
        self._changed()

    def _label(self, full: Id) -> str:
        content = self._shared.ui.content
        record = content.transformations[full]
        kind = content.types.get(str(self._shared.fighter.creature.attributes.get(record.type_from or "")))
        return content.message("transform_into", transformation=record.name, type=kind.name) if kind else record.name

    def draw(self, canvas: Canvas) -> None:
        if not self._offered:
            return
        ui, y = self._shared.ui, canvas.height - MENU_HEIGHT - _HEIGHT
        key = controls.key_names(ui)["quick"]
        width = min(40, canvas.metrics.width(key) + 10)
        canvas.dark(3, y, width, 15)
        canvas.text(key, 8, y + 2, canvas.theme.paper, room=width - 10)
        canvas.spot(3, y, width, 15, self.turn, key)
        x, labels = width + 6, [self._label(full) for full in self._offered]
        widths = [canvas.metrics.width(label) + 22 for label in labels]
        squeeze = min(1, (canvas.width - TIGHT_WIDTH - 3 - x) / (sum(widths) + 3 * len(widths)))
        for full, label, wanted in zip(self._offered, labels, widths, strict=True):
            chosen, width = full == self._shared.transform, int(wanted * squeeze)
            widgets.choice_button(canvas, label, x, y + 1, width, 14, canvas.theme.accent if chosen else WHITE, chosen)
            canvas.spot(x, y + 1, width, 14, partial(self._select, None if chosen else full), label)
            x += width + 3
