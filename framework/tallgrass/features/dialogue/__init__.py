"""Speech, and entities that the player can talk to."""

from tallgrass.features.dialogue.talk_scripts import check_talk, talk_script
from tallgrass.model.entities import Talk
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.world.prompts import Activity, Say
from tallgrass.world.stage import Stage


@syntax('say Isla "Hello!"', Parameter("speaker", "speaker", optional=True, default=""), Parameter("text", "text"))
def say(stage: Stage, speaker: str, text: str) -> Activity:
    yield Say(stage.context.words(text), stage.context.words(speaker))


def build(plugin: Plugin) -> None:
    plugin.command("say", say)
    plugin.screen(Say, "tallgrass.ui.toolkit.dialogue:DialogueScreen")
    plugin.component("talk", Talk, check=check_talk, interaction=talk_script, story="modelled")
