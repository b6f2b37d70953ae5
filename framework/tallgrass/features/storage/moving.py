"""What the player can do with a creature on the storage screen."""

from tallgrass.state.creature import name_of
from tallgrass.state.party import is_needed
from tallgrass.state.progress import Progress
from tallgrass.ui.menus.party import PartyScreen
from tallgrass.ui.toolkit.dialogue import confirm, refuse
from tallgrass.ui.toolkit.stack import Ui


def deposit(ui: Ui, progress: Progress, member: int) -> None:
    if is_needed(progress, progress.party[member]):
        refuse(ui, "last_fighter")
    elif len(progress.storage) >= ui.content.rules.storage_size:
        refuse(ui, "storage_full")
    else:
        progress.storage.append(progress.party.pop(member).rested())


def withdraw(ui: Ui, progress: Progress, index: int, member: int) -> None:
    """A full party is asked whom to swap it for, starting on `member`."""
    party, storage = progress.party, progress.storage

    def swap(member: int | None) -> None:
        if member is not None:
            party[member], storage[index] = storage[index], party[member].rested()

    def leaves_a_fighter(member: int) -> bool:
        if stranded := not storage[index].able and is_needed(progress, party[member]):
            refuse(ui, "last_fighter")
        return not stranded

    if len(party) < ui.content.rules.party_size:
        party.append(storage.pop(index))
    else:
        screen = PartyScreen(ui, party, ui.content.message("choose_stored"), leaves_a_fighter)
        screen.against, screen.cursor.index = storage[index], member
        ui.open(screen, swap)


def release(ui: Ui, progress: Progress, index: int) -> None:
    def let_go() -> None:
        if (item := progress.storage[index].item) and not progress.item_room(item):
            refuse(ui, "no_room_for", item=ui.content.items[item].name)
        else:
            progress.take_back_items(progress.storage.pop(index))

    name = name_of(ui.content, progress.storage[index])
    confirm(ui, ui.content.message("ask_release", creature=name), let_go, safe=True)
