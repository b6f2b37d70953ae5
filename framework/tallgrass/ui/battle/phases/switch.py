"""The phase for choosing a creature to switch in."""

from tallgrass.battle.state.battle import Choice
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import BasePhase
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit.dialogue import refuse


class Switch(BasePhase):
    required = False

    def enter(self) -> Step | None:
        screen = PartyScreen(
            self.ui, self.shared.party, self.content.message("choose_switch"), self._accept, self.required
        )
        legal = (member for member in range(screen.cursor.count) if self.shared.allows(Choice("switch", member)))
        screen.cursor.index = next(legal, 0)
        self.ui.open(screen, self._picked)
        return None

    def _accept(self, member: int) -> bool:
        if self.shared.allows(Choice("switch", member)):
            return True
        fighter = self.shared.battle.state.teams[0][member]
        out = fighter.position >= 0 or Choice("switch", member) in self.shared.made
        why = "switch_fainted" if not fighter.hp else "switch_already_out" if out else "trapped"
        refuse(self.ui, why, creature=self.display.figures[fighter.seat].name)
        return False

    def _picked(self, member: int | None) -> None:
        self.next = Step.INPUT if member is None else self.shared.submit(Choice("switch", member))
