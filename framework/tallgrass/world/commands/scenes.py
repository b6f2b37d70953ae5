"""Commands that talk, travel, battle and open screens."""

from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.scripts import Parameter
from tallgrass.story.notes import take_note
from tallgrass.world.battling import trainer_battle, wild_battle
from tallgrass.world.commands.table import CREATURE, LEVEL, Table, switch
from tallgrass.world.prompts import Activity, OpenShop, OpenStorage, RollCredits, Say
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage
from tallgrass.world.travel import warp_to

commands = Table()
HEALING_TICKS = 25

commands.add(
    "battle",
    "battle warden can_lose",
    Parameter("trainer", "id", "trainers"),
    switch("can_lose"),
    switch("double"),
)(trainer_battle)
commands.add(
    "battle wild",
    "battle wild padling level 9 no_catch",
    CREATURE,
    LEVEL,
    switch("can_lose"),
    switch("no_catch"),
)(wild_battle)


@commands.add(
    "say", 'say Isla "Hello!"', Parameter("speaker", "speaker", optional=True, default=""), Parameter("text", "text")
)
def say(stage: Stage, speaker: str, text: str) -> Activity:
    yield Say(stage.context.words(text), stage.context.words(speaker))


@commands.add("note", 'note "The key is under the mat."', Parameter("text", "text"))
def note(stage: Stage, text: str) -> Activity:
    # `text` is already translated, so the note is taken from its line as the script wrote it.
    if stage.line and take_note(stage.context, stage.line):
        yield stage.tell("noted")


@commands.add(
    "warp",
    "warp pond at landing",
    Parameter("map", "id", "maps"),
    Parameter("spot", "spot", after="at"),
)
def warp(stage: Stage, map: Id, spot: Tile) -> Activity:
    yield from warp_to(stage, map, spot)


@commands.add("heal", "heal")
def heal(stage: Stage) -> Activity:
    light = stage.darkness
    yield from fade(stage, 1)
    stage.progress.rest()
    stage.progress.haven = stage.here
    stage.sounds.append("heal")
    yield HEALING_TICKS
    yield from fade(stage, light)


@commands.add("shop", "shop tea rope lantern", Parameter("items", "ids", "items"))
def shop(stage: Stage, items: tuple[Id, ...]) -> Activity:
    yield OpenShop(stage.progress, items)


@commands.add("storage", "storage")
def storage(stage: Stage) -> Activity:
    yield OpenStorage(stage.progress)


@commands.add("credits", "credits")
def roll_credits(stage: Stage) -> Activity:
    usual, stage.music.track = stage.music.track, stage.content.setup.music.get("credits") or stage.music.track
    yield RollCredits(stage.progress)
    stage.music.track = usual
