"""The buttons of the battle menu, with the entries that packs add."""

from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.battle.engine.changing.values import value_of
from tallgrass.battle.engine.choices import uses_left
from tallgrass.battle.engine.scripting.cues import has_entry
from tallgrass.battle.state.battle import Choice
from tallgrass.model.fields import Rgb
from tallgrass.model.ids import Id
from tallgrass.state.values import name_of_value, shown
from tallgrass.ui.battle.phases.base import Shared
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cursor import Cursor

KINDS = {"fight": "move"}
"""The kind of choice that a command leads to, where it has another name."""
ROWS = 2
_COLOURS = ((255, 156, 128), (156, 224, 140), (255, 216, 112), (148, 200, 255))
_SUBMENU_COLOUR = (216, 184, 255)


class Command(NamedTuple):
    name: str
    label: str
    colour: Rgb
    refusal: str
    """Why it is greyed out, if it is."""
    choice: Choice | None = None
    """What a pack's entry chooses."""
    about: str = ""
    entries: tuple["Command", ...] = ()
    """What a submenu lists."""


def _entry(shared: Shared, full: str) -> Command:
    content, battle = shared.ui.content, shared.battle
    record, choice = content.battle_entries[full], Choice("entry", item=full)
    left = uses_left(shared.ui.rules, battle.state, shared.owner, full, battle.choices)
    about = record.description if left is None else content.message("entry_uses", about=record.description, count=left)
    refusal = "" if shared.allows(choice) else content.message("entry_unusable" if left != 0 else "entry_used_up")
    return Command(full, record.name, record.colour, refusal, choice, about.strip())


def _offered(shared: Shared) -> dict[Id, Id | None]:
    """The choosing player's entries, each with its submenu."""
    content, state = shared.ui.content, shared.battle.state
    entries = state.layout.entries if state.setup.parties[shared.owner].player else ()
    own = (full for full in entries if has_entry(content, state.setup, shared.owner, full))
    return {full: content.battle_entries[full].submenu for full in own}


def submenu_of(shared: Shared, submenu: Id) -> tuple[Command, ...]:
    return tuple(_entry(shared, full) for full, within in _offered(shared).items() if within == submenu)


def submenu_value(shared: Shared, submenu: Id) -> str:
    """The value that it `shows`, if any, with its name."""
    content = shared.ui.content
    if not (full := content.battle_submenus[submenu].shows):
        return ""
    value = shown(content, full, value_of(content, shared.battle.state, shared.fighter, full))
    return content.message("submenu_value", name=name_of_value(content, full), value=value)


def _submenu(shared: Shared, full: Id) -> Command:
    """It is greyed out when all of its entries are."""
    record, entries = shared.ui.content.battle_submenus[full], submenu_of(shared, full)
    refusal = entries[0].refusal if all(each.refusal for each in entries) else ""
    about = " · ".join(filter(None, [submenu_value(shared, full), record.description]))
    return Command(full, record.name, _SUBMENU_COLOUR, refusal, None, about, entries)


def commands_of(shared: Shared, names: Sequence[str]) -> list[Command]:
    """Packs' entries take the place of forbidden commands, or else start a third column beside the usual four."""
    message = shared.ui.content.message
    own = [
        Command(name, message(name), colour, shared.refusal(KINDS.get(name, name)))
        for name, colour in zip(names, _COLOURS, strict=True)
    ]
    # A submenu stands where its first entry would.
    buttons = dict.fromkeys((within or full, bool(within)) for full, within in _offered(shared).items())
    if not (entries := [(_submenu if opens else _entry)(shared, full) for full, opens in buttons]):
        return own
    if (at := next((index for index, each in enumerate(own) if each.refusal), None)) is None:
        return [*own[:2], entries[0], *own[2:], *entries[1:]]
    return [*own[:at], *entries, *(each for each in own[at:] if not each.refusal)]


def columns_for(commands: Sequence[Command]) -> int:
    return 2 if len(commands) <= 2 * ROWS else 3


def menu_width(cursor: Cursor) -> int:
    return 160 if cursor.columns == 2 else 204


def draw_commands(canvas: Canvas, commands: Sequence[Command], cursor: Cursor, top: int) -> None:
    """Two rows show at a time, with a mark where there are more."""
    columns, rows = cursor.columns, -(-len(commands) // cursor.columns)
    left = canvas.width - menu_width(cursor)
    pitch = (menu_width(cursor) - 6 * (rows > ROWS)) // columns
    for place, index in enumerate(cursor.shown):
        command, x, y = commands[index], left + place % columns * pitch, top + 1 + place // columns * 22
        tint = canvas.theme.muted if command.refusal else command.colour
        widgets.option_button(canvas, cursor, index, command.label, x, y, pitch - 4, 19, tint)
    widgets.more_arrows(canvas, cursor, canvas.width - 5, top + 4, top + 27, canvas.theme.paper)
