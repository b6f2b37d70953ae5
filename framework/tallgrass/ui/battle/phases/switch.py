"""The phase for choosing a creature to switch in."""

from tallgrass.battle.state.battle import Choice
from tallgrass.ui.battle.layout import Places
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.choosing import Choosing
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit import controls
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import refuse


class Switch(Choosing):
    required = False

    def enter(self) -> Step | None:
        shared = self.shared
        self._switches = [Choice("switch", member) for member in shared.members]
        title = self.content.message(
            "choose_switch_of" if shared.commander else "choose_switch", trainer=shared.commander
        )
        # Backing out of a replacement returns to the one before it.
        screen = PartyScreen(self.ui, shared.party, title, self._accept, self.required and not shared.can_take_back)
        screen.cursor.index = next((row for row, each in enumerate(self._switches) if shared.allows(each)), 0)
        screen.on_menu = self.content.message("inspect_hint", **controls.key_names(self.ui)), self.inspect
        self.ui.open(screen, self._picked)
        return None

    def mark(self, canvas: Canvas, places: Places) -> None:
        """The field shows only once the pick is made, when there is nobody left to inspect it for."""

    def _accept(self, row: int) -> bool:
        shared, choice = self.shared, self._switches[row]
        if shared.allows(choice):
            return True
        fighter = shared.battle.state.teams[shared.position & 1][choice.slot]
        out = fighter.position >= 0 or choice in shared.made
        why = "switch_fainted" if not fighter.hp else "switch_already_out" if out else "trapped"
        refuse(self.ui, why, creature=self.display.name_of(self.content, self.display.figures[fighter.seat]))
        return False

    def _picked(self, row: int | None) -> None:
        if row is not None:
            self.next = self.shared.submit(self._switches[row])
        elif self.required:
            self.shared.take_back()
            self.next = Step.REPLACE
        else:
            self.next = Step.INPUT
