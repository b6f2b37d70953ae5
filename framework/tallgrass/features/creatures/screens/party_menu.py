"""What the player can do with the party from the pause menu."""

from collections.abc import Callable
from dataclasses import replace

from tallgrass.state.creature import cover_of
from tallgrass.state.progress import Progress
from tallgrass.ui.menus.detail import DetailScreen
from tallgrass.ui.menus.naming import ask_nickname
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.dialogue import refuse, tell
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.prompts import AskName


class PartyMenu(PartyScreen):
    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui, progress.party, ui.content.message("party"), self._picked)
        self._progress = progress

    def press(self, button: Button) -> None:
        if button is Button.CANCEL and self.marked is not None:
            self.ui.sound("cancel")
            self.marked, self.title = None, self.content.message("party")
        else:
            super().press(button)

    def _picked(self, member: int) -> bool:
        ui, party = self.ui, self._progress.party
        ui.sound("confirm")
        if self.marked is not None:
            party[member], party[self.marked] = party[self.marked], party[member]
            self.marked, self.title = None, self.content.message("party")
            return False
        actions: dict[str, Callable[[], object]] = {"details": lambda: ui.open(DetailScreen(ui, party, member))}
        if len(party) > 1:
            actions["swap"] = lambda: self._mark(member)
        hidden = cover_of(self.content, party[member])
        if not hidden:
            actions["nickname"] = lambda: ui.open(
                ask_nickname(ui, AskName(party[member])), lambda name: self._rename(member, name)
            )
        if party[member].item and not hidden:
            actions["take_item"] = lambda: self._take_item(member)
        ui.open(ActionMenu(ui, actions))
        return False

    def _mark(self, member: int) -> None:
        self.marked, self.title = member, self.content.message("party_swap")

    def _rename(self, member: int, name: str | None) -> None:
        if name is not None:
            self._progress.party[member] = replace(self._progress.party[member], nickname=name)

    def _take_item(self, member: int) -> None:
        creature = self._progress.party[member]
        assert creature.item
        if not self._progress.item_room(creature.item):
            refuse(self.ui, "no_room_for", item=self.content.items[creature.item].name)
            return
        self._progress.add_item(creature.item, 1)
        self._progress.party[member] = replace(creature, item=None)
        tell(self.ui, self.content.message("item_taken", item=self.content.items[creature.item].name))
