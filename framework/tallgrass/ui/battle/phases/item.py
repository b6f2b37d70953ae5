"""The phase for choosing an item and its target. An item that would do nothing is refused at no cost."""

from tallgrass.battle.engine.bag import is_thrown, needs_member
from tallgrass.battle.state.battle import Choice
from tallgrass.model.ids import Id
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import BasePhase
from tallgrass.ui.battle.throws import BattleBag
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit.dialogue import refuse, tell


class UseItem(BasePhase):
    def enter(self) -> Step | None:
        self._bag = BattleBag(self.shared, self._use)
        self.ui.open(self._bag, self._picked)
        return None

    def _use(self, item: Id) -> None:
        shared = self.shared
        own = Choice("item", shared.fighter.seat.member, item=item)
        if needs_member(self.ui.rules, item):
            title = self.content.message("use_on", item=self.content.items[item].name)
            uses = [own._replace(slot=member) for member in shared.members]
            screen = PartyScreen(self.ui, shared.party, title, lambda row: self._accept(uses[row]))
            screen.cursor.index = uses.index(own)
            self.ui.open(screen, lambda row: None if row is None else self._bag.close(uses[row]))
        elif shared.allows(own):
            self._bag.close(own)
        else:
            self.ui.sound("refuse")
            refusal = self._why_not_thrown() if is_thrown(self.ui.rules, item) else ""
            tell(self.ui, shared.battle.refused_items.get(item) or refusal or self.content.message("no_effect"))

    def _why_not_thrown(self) -> str:
        battle = self.shared.battle
        crowd = len(battle.state.foes(self.shared.position & 1)) > 1
        return battle.catch_refusal or (self.content.message("catch_crowd") if crowd else "")

    def _accept(self, choice: Choice) -> bool:
        if not (allowed := self.shared.allows(choice)):
            refuse(self.ui, "no_effect")
        return allowed

    def _picked(self, choice: Choice | None) -> None:
        self.next = self.shared.submit(choice) if choice else Step.INPUT
