"""The phase for choosing an item and its target. An item that would do nothing is refused at no cost."""

from tallgrass.battle.engine.bag import is_thrown, needs_member
from tallgrass.battle.state.battle import Choice
from tallgrass.model.ids import Id
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import BasePhase
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit.dialogue import refuse, tell


class UseItem(BasePhase):
    def enter(self) -> Step | None:
        promised = [each.item for each in self.shared.made]
        left = {item: count - promised.count(item) for item, count in self.shared.battle.state.bags[0].items()}
        self._bag = BagScreen(self.ui, left, self._use)
        self.ui.open(self._bag, self._picked)
        return None

    def _use(self, item: Id) -> None:
        shared = self.shared
        own = Choice("item", shared.fighter.seat.member, item=item)
        if needs_member(self.ui.rules, item):
            title = self.content.message("use_on", item=self.content.items[item].name)
            screen = PartyScreen(self.ui, shared.party, title, lambda member: self._accept(own._replace(slot=member)))
            screen.cursor.index = own.slot
            self.ui.open(screen, lambda member: None if member is None else self._bag.close(own._replace(slot=member)))
        elif shared.allows(own):
            self._bag.close(own)
        else:
            self.ui.sound("refuse")
            refusal = shared.battle.catch_refusal if is_thrown(self.ui.rules, item) else ""
            tell(self.ui, shared.battle.refused_items.get(item) or refusal or self.content.message("no_effect"))

    def _accept(self, choice: Choice) -> bool:
        if not (allowed := self.shared.allows(choice)):
            refuse(self.ui, "no_effect")
        return allowed

    def _picked(self, choice: Choice | None) -> None:
        self.next = self.shared.submit(choice) if choice else Step.INPUT
