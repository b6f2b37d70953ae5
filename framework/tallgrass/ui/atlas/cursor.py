"""A cursor over places, which moves by the compass."""

from collections.abc import Sequence

from tallgrass.model.ids import Id
from tallgrass.ui.atlas.layout import Point
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.cursor import Cursor
from tallgrass.ui.toolkit.stack import Ui

_WAYS = {Button.RIGHT: 1, Button.DOWN: 1j, Button.LEFT: -1, Button.UP: -1j}


class PlaceCursor(Cursor):
    """The quick button goes to the next place in order, and so reaches every place and every region."""

    def __init__(self, ui: Ui, places: Sequence[tuple[Id, Point]], index: int) -> None:
        """Each place is a region and a point in it."""
        super().__init__(ui, len(places), index=index)
        self._places = [(region, complex(*at)) for region, at in places]

    def _next(self, index: int, button: Button) -> int:
        if button not in _WAYS:
            return (index + (button is Button.QUICK)) % self.count
        region, here = self._places[index]
        # Turned so that the way pressed is along the real axis.
        offsets = {each: (at - here) / _WAYS[button] for each, (own, at) in enumerate(self._places) if own == region}
        ahead = (each for each, offset in offsets.items() if offset.real > 0)
        return min(ahead, key=lambda each: offsets[each].real + 1.5 * abs(offsets[each].imag), default=index)

    def move(self, button: Button) -> bool:
        return self.point_at(self._next(self.index, button))

    def toward(self, index: int) -> Button:
        return Button.QUICK
