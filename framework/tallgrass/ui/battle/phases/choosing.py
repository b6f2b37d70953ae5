"""The phases in which the player chooses, and can look things up first."""

from functools import partial

from tallgrass.model.ids import Id
from tallgrass.ui.battle.inspector.knowledge import Knowledge
from tallgrass.ui.battle.inspector.screen import InspectorScreen, open_inspector
from tallgrass.ui.battle.layout import Places
from tallgrass.ui.battle.panels.banner import side_label
from tallgrass.ui.battle.phases.base import BasePhase
from tallgrass.ui.toolkit.canvas import Canvas


class Choosing(BasePhase):
    def inspect(self) -> InspectorScreen:
        shared, battle = self.shared, self.shared.battle
        knowledge = Knowledge(self.ui, battle.state, battle.steps, shared.position & 1, shared.open_teams)
        return open_inspector(self.ui, knowledge, knowledge.log())

    def mark(self, canvas: Canvas, places: Places) -> None:
        if self.next:
            # The choice is made, and nobody is being asked until the phase gives way.
            return
        content, display = self.content, self.display
        for position, box in places.plates.items():
            name = display.name_of(content, display.field_of[position])
            canvas.spot(*box, partial(self._inspect_fighter, position), name)
        for (field, side), box in places.fields.items():
            label = side_label(content, display.formation.viewer, side, content.fields[field].name)
            canvas.spot(*box, partial(self._inspect_field, field, side), label)

    def _inspect_fighter(self, position: int) -> None:
        self.inspect().show_fighter(position)

    def _inspect_field(self, field: Id, side: int | None) -> None:
        self.inspect().show_field(field, side)
