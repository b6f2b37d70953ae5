"""What a battle's commanders are called, from the viewer's side."""

from collections.abc import Sequence

from tallgrass.battle.state.setup import Party, Setup
from tallgrass.model.places import Trainer
from tallgrass.packs.content import Content


def commander_name(content: Content, setup: Setup, index: int) -> str:
    """Empty for a wild party, and for the viewer's own unless there are several players."""
    party = setup.parties[index]
    players = [at for at, each in enumerate(setup.parties) if each.player] or [0]
    if index in players:
        return content.message("commander_player", number=players.index(index) + 1) if players[1:] else ""
    if party.wild:
        return ""
    if trainer := content.trainers.get(party.trainer or ""):
        return trainer.name
    peers = [at for at, each in enumerate(setup.parties) if each.side == party.side and at not in players]
    one, several = (
        ("commander_partner", "commander_partners") if party.side == setup.viewer else ("opponent", "commander_foes")
    )
    return content.message(several if peers[1:] else one, number=peers.index(index) + 1)


def is_plural(content: Content, parties: Sequence[Party]) -> bool:
    """Whether the names of these parties' commanders, taken together, are of several people."""
    trainers = (content.trainers.get(each.trainer or "") for each in parties if not each.player)
    return len(parties) > 1 or any(each and each.plural for each in trainers)


def agreeing(message: str, plural: bool) -> str:
    """The message whose verb agrees with its trainer. Each is a whole sentence, so any language can word both."""
    return f"{message}_plural" if plural else message


def has_two_players(setup: Setup) -> bool:
    """Whether players face each other, so that no line may say "you"."""
    return len({each.side for each in setup.parties if each.player}) > 1


def trainers_of(content: Content, setup: Setup, side: int) -> list[Trainer]:
    """The trainers who command on a side, leaving out any that the packs no longer have."""
    named = (each.trainer for each in setup.on_side(side) if not each.player)
    return [content.trainers[full] for full in named if full and full in content.trainers]


def listed(content: Content, names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    if len(names) == 2:
        return content.message("commanders_two", first=names[0], last=names[1])
    return content.message("commanders_more", first=names[0], rest=listed(content, names[1:]))


def team_title(content: Content, setup: Setup, side: int) -> str:
    if has_two_players(setup):
        return side_names(content, setup, side)[0]
    return content.message("lobby_own" if side == setup.viewer else "lobby_foe")


def side_names(content: Content, setup: Setup, side: int) -> list[str]:
    """The commanders of a side who have names."""
    parties = (index for index, each in enumerate(setup.parties) if each.side == side)
    return [name for index in parties if (name := commander_name(content, setup, index))]
