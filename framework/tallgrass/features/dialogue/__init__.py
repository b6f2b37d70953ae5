"""Speech, typed answers, and entities that the player can talk to."""

from tallgrass.features.dialogue.talk_scripts import check_talk, talk_script
from tallgrass.model.entities import Talk
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Local, Parameter, Variable
from tallgrass.model.values import MAX_TEXT
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.story.expressions import store
from tallgrass.world.prompts import Activity, AskText, Say
from tallgrass.world.stage import Stage

_SPEAKER, _TEXT = Parameter("speaker", "speaker", optional=True, default=""), Parameter("text", "text")


@syntax('say Isla "Hello!", or: say Isla happy "Hello!"', _SPEAKER, Parameter("mood", "mood", optional=True), _TEXT)
def say(stage: Stage, speaker: str, text: str, mood: str = "", look: Id | None = None) -> Activity:
    yield Say(stage.context.words(text), stage.context.words(speaker), (), look, mood)


@syntax(
    'ask "Password?" into word',
    _TEXT,
    Parameter("answer", "answer", after="into"),
    Parameter("length", "number", after="up_to", optional=True, default=12, most=MAX_TEXT),
    yields=True,
)
def ask(stage: Stage, text: str, answer: Variable | Local, length: int) -> Activity:
    """Backing out answers with no text."""
    store(stage.context, answer, (yield AskText(stage.context.words(text), length)) or "")


def build(plugin: Plugin) -> None:
    plugin.command("say", say)
    plugin.screen(Say, "tallgrass.ui.toolkit.dialogue:DialogueScreen")
    plugin.command("ask", ask)
    plugin.screen(AskText, "tallgrass.ui.menus.naming:ask_text")
    plugin.component("talk", Talk, check=check_talk, interaction=talk_script, story="modelled")
