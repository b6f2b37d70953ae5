"""Commands that move the script's creature, silently. One that cannot be done changes nothing."""

from collections.abc import Iterator
from functools import partial

from tallgrass.model.ids import Id, bare
from tallgrass.model.readings import Listing, Reading, StoryTest
from tallgrass.model.scripts import Parameter
from tallgrass.packs.content import Content
from tallgrass.plugins.syntax import syntax
from tallgrass.state import party
from tallgrass.story.context import ScriptContext
from tallgrass.world.events import raise_later
from tallgrass.world.stage import Stage

_STASH = Parameter("stash", "id", "stashes")


def _send(stage: Stage, place: str) -> None:
    context = stage.context
    if not (creature := context.creature) or creature.number == context.reserved:
        return
    was_wild = party.is_wild(stage.content, party.place_of(stage.progress, creature))
    if moved := party.move_to(stage.content, stage.progress, creature, place):
        context.follow_kept(moved)
        if was_wild and not party.is_wild(stage.content, place):
            raise_later(stage, "creature_joined", subject=moved.number)


@syntax("store creature", yields=True, changes=("places",))
def store_creature(stage: Stage) -> None:
    _send(stage, party.STORAGE)


@syntax("stash creature in nursery", Parameter("stash", "id", "stashes", after="in"), yields=True, changes=("places",))
def stash_creature(stage: Stage, stash: Id) -> None:
    _send(stage, stash)


@syntax("fetch creature", yields=True, changes=("places",))
def fetch_creature(stage: Stage) -> None:
    _send(stage, party.PARTY)


def _is_in(context: ScriptContext, stash: Id) -> bool:
    return (creature := context.creature) is not None and party.place_of(context.progress, creature) == stash


def _members(context: ScriptContext, stash: Id) -> list[int]:
    return [each.number for each in party.team_at(context.progress, stash)]


def _size(place: str, context: ScriptContext) -> int:
    return len(party.team_at(context.progress, place))


def _is_full(place: str, context: ScriptContext) -> bool:
    return not party.has_room_at(context.content, context.progress, place)


IS_IN = StoryTest("creature is in", (_STASH,), "creature is in nursery", _is_in)
STASH = Listing("stash", (_STASH,), "stash nursery", "creature", _members)
READINGS = (
    Reading("party.full", "whether the party has no room", partial(_is_full, party.PARTY), "flag"),
    Reading("storage.size", "how many creatures are in storage", partial(_size, party.STORAGE)),
    Reading("storage.full", "whether storage has no room", partial(_is_full, party.STORAGE), "flag"),
)


def stash_readings(content: Content) -> Iterator[Reading]:
    """Each stash can be named bare, or with its pack where two packs share a name."""
    for full in content.stashes:
        for name in (bare(full), full.lower()):
            yield Reading(f"stash.{name}.size", "how many creatures the stash holds", partial(_size, full))
            yield Reading(f"stash.{name}.full", "whether the stash has no room", partial(_is_full, full), "flag")
