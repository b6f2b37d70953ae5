"""Moving creatures between the party and storage."""

from collections.abc import Callable

from tallgrass.features.storage import OpenStorage
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.party import is_needed
from tallgrass.ui.menus.detail import DetailScreen
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit import cards
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import confirm, refuse
from tallgrass.ui.toolkit.lists import ActionMenu, ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


class StorageScreen(ListScreen):
    list_width = 144

    def __init__(self, ui: Ui, prompt: OpenStorage) -> None:
        message = ui.content.message
        super().__init__(ui, message("storage"), [message("party"), message("stored")])
        self._progress = prompt.progress
        self.tab = int(bool(prompt.progress.storage))

    @property
    def _shown(self) -> list[Creature]:
        return self._progress.storage if self.tab else self._progress.party

    def rows(self) -> list[Row]:
        return [Row(name_of(self.content, each), cards.level_label(self.content, each)) for each in self._shown]

    def corner(self) -> str:
        rules = self.content.rules
        return self.content.message(
            "amount_of", amount=len(self._shown), most=rules.storage_size if self.tab else rules.party_size
        )

    def pick(self, index: int) -> None:
        ui = self.ui
        actions: dict[str, Callable[[], object]] = (
            {"withdraw": lambda: self._withdraw(index)} if self.tab else {"deposit": lambda: self._deposit(index)}
        )
        actions["details"] = lambda: ui.open(DetailScreen(ui, self._shown, index))
        if self.tab:
            question = self.content.message("ask_release", creature=name_of(self.content, self._shown[index]))
            actions["release"] = lambda: confirm(ui, question, lambda: self._release(index), safe=True)
        ui.open(ActionMenu(ui, actions))

    def _deposit(self, member: int) -> None:
        progress = self._progress
        if is_needed(progress, progress.party[member]):
            refuse(self.ui, "last_fighter")
        elif len(progress.storage) >= self.content.rules.storage_size:
            refuse(self.ui, "storage_full")
        else:
            progress.storage.append(progress.party.pop(member).rested())

    def _withdraw(self, index: int) -> None:
        party, storage = self._progress.party, self._progress.storage

        def swap(member: int | None) -> None:
            if member is not None:
                party[member], storage[index] = storage[index], party[member].rested()

        def leaves_a_fighter(member: int) -> bool:
            if stranded := not storage[index].able and is_needed(self._progress, party[member]):
                refuse(self.ui, "last_fighter")
            return not stranded

        if len(party) < self.content.rules.party_size:
            party.append(storage.pop(index))
        else:
            self.ui.open(PartyScreen(self.ui, party, self.content.message("choose_stored"), leaves_a_fighter), swap)

    def _release(self, index: int) -> None:
        progress = self._progress
        if (item := progress.storage[index].item) and not progress.item_room(item):
            refuse(self.ui, "no_room_for", item=self.content.items[item].name)
        else:
            progress.take_back_items(progress.storage.pop(index))

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        cards.creature_card(canvas, self.content, self._shown[index], x, y, width, height)
