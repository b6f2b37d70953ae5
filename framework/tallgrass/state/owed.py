"""Delivers money, items and creatures that a cap held back, once there is room."""

from tallgrass.packs.content import Content
from tallgrass.state.party import arrival_message
from tallgrass.state.progress import Progress


def deliver_owed(content: Content, progress: Progress) -> list[str]:
    """Returns messages for the player."""
    owed, rules, told = progress.owed, content.rules, []
    if amount := min(owed.money, progress.money_room):
        owed.money -= amount
        progress.add_money(amount)
        told.append(content.message("money_delivered", money=content.message("money", amount=amount)))
    for item, waiting in list(owed.items.items()):
        if item in content.items and (count := min(waiting, progress.item_room(item))):
            del owed.items[item]
            progress.add_item(item, waiting)
            told.append(content.message("item_delivered", item=content.items[item].name, count=count))
    # Move overflow to the party, since a game may have no storage to fetch it from.
    while len(progress.storage) > rules.storage_size and len(progress.party) < rules.party_size:
        progress.party.append(progress.storage.pop())
        told.append(arrival_message(content, progress, progress.party[-1]))
    return told
