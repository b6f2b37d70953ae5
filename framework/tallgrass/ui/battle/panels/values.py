"""The declared values of fighters and sides, as the battle screen has shown them so far."""

from tallgrass.battle.state.events import Seat
from tallgrass.model.values import ValueScope
from tallgrass.packs.content import Content
from tallgrass.state.values import read_value
from tallgrass.story.context import ScriptContext
from tallgrass.ui.battle.display import Display
from tallgrass.ui.toolkit.values import Shown, shown_values


def values_of(content: Content, story: ScriptContext | None, display: Display, owner: Seat | int) -> list[Shown]:
    table = display.values.get(owner, {})
    scope: tuple[ValueScope] = ("fighter",) if isinstance(owner, Seat) else ("side",)
    return shown_values(content, story, scope, lambda full: read_value(content, table, full))
