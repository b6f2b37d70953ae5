"""The notebook: quests, and what scripts note."""

from tallgrass.features.quests.records import Quest
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.story.notes import take_note
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


@syntax('note "The key is under the mat."', Parameter("text", "text"))
def note(stage: Stage, text: str) -> Activity:
    # `text` is already translated, so the note is taken from its line as the script wrote it.
    if stage.line and take_note(stage.context, stage.line):
        yield stage.tell("noted")


def build(plugin: Plugin) -> None:
    plugin.kind("quests", Quest)
    plugin.command("note", note)
    plugin.map_goals("tallgrass.features.quests.screen:goals")
    plugin.menu("notebook", "tallgrass.features.quests.screen:menu_entry")
