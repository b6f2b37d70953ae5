"""RPG Maker's commands that have no branches."""

from tallgrass.tools.importing.essentials.events import effects, pictures, texts
from tallgrass.tools.importing.essentials.events.blocks import Code, Step
from tallgrass.tools.importing.essentials.events.calls import change_money, erase, run_ruby
from tallgrass.tools.importing.essentials.events.creatures import heal
from tallgrass.tools.importing.essentials.events.expressions import arithmetic, number, store, variable
from tallgrass.tools.importing.essentials.events.routes import order_route
from tallgrass.tools.importing.essentials.events.ruby import Unknown
from tallgrass.tools.importing.essentials.events.writer import LOST, PLAYER, SELF, Expression, Writer
from tallgrass.tools.importing.essentials.rpg_maker.data import DIRECTIONS, AudioFile, MoveRoute
from tallgrass.tools.importing.notes import one_line

MAX_RANGE = 500
"""Of the switches or variables that one command sets."""
_FACING = "2 if player.facing is down else 4 if player.facing is left else 6 if player.facing is right else 8"
_OPERANDS = {
    (6, PLAYER, 0): "player.x", (6, PLAYER, 1): "player.y", (6, PLAYER, 2): _FACING,
    (7, 1): "party.size", (7, 2): "money", (7, 4): "played.seconds",
}  # fmt: skip


def _operand(writer: Writer, parameters: list[int]) -> object:
    match parameters:
        case 0, amount, *_:
            return amount
        case 1, index, *_:
            return variable(writer, index)
        case 2, least, most if least <= most:
            return Expression(f"roll({number(least)}, {number(most)})")
        case 7, 0, *_ if writer.map:
            return writer.map
    if words := _OPERANDS.get(tuple(parameters[:3])) or _OPERANDS.get(tuple(parameters[:2])):
        return Expression(words)
    raise Unknown("its operand cannot be read")


def _change_variables(writer: Writer, indexes: range, operation: int, operand: list[int]) -> None:
    try:
        value = _operand(writer, operand)
        for index in indexes:
            if operation == 0:
                store(writer, index, value)
            elif operation < 4 or value not in (0, 1):
                store(writer, index, arithmetic(variable(writer, index), " +-*/%"[operation], value))
            if operation == 0:
                value = variable(writer, index) if operand[0] == 2 else value
    except Unknown:
        writer.held |= dict.fromkeys(indexes, LOST)
        raise


def _face(writer: Writer, who: str, direction: int) -> None:
    if direction in DIRECTIONS:
        writer.add(f"face {who} {DIRECTIONS[direction]}")


def _state(writer: Writer, step: Step) -> bool:
    story = writer.story
    match step.code, *step.parameters:
        case Code.SWITCHES, int(first), int(last), int(is_off) if last - first < MAX_RANGE:
            for index in range(first, last + 1):
                writer.set_flag(story.switch(index), not is_off)
        case Code.VARIABLES, int(first), int(last), 0 | 1 | 2 | 3 | 4 | 5 as operation, *operand if (
            last - first < MAX_RANGE and all(isinstance(each, int) for each in operand)
        ):
            _change_variables(writer, range(first, last + 1), operation, operand)
        case Code.SELF_SWITCH, str(letter), int(is_off):
            writer.set_flag(story.own_flag(writer.event_meant(SELF), letter), not is_off)
        case Code.MONEY, int(takes), int(is_variable), int(amount):
            change_money(writer, variable(writer, amount) if is_variable else amount, bool(takes))
        case (Code.ERASE,):
            erase(writer)
        case Code.NUMBER | Code.BUTTON, int(index), *_:
            writer.held[index] = LOST
            return False
        case Code.HEAL, 0:
            heal(writer)
        case Code.TRANSFER, 0, int(place), int(x), int(y), int(direction), *_:
            writer.add("warp {} at {}".format(*story.spot(place, x, y)))
            writer.map = place
            _face(writer, "player", direction)
        case Code.PLACE, int(who), 0, int(x), int(y), int(direction) if min(x, y) >= 0 and max(x, y) < 1024:
            writer.add(f"move {writer.who(who)} tile {x} {y}")
            _face(writer, writer.who(who), direction)
        case Code.ROUTE, int(who), MoveRoute() as route:
            order_route(writer, who, route)
        case _:
            return False
    return True


def _staging(writer: Writer, step: Step) -> bool:
    match step.code, *step.parameters:
        case Code.WAIT, int(frames):
            pictures.show(writer)
            effects.wait(writer, frames)
        case Code.TEXT_OPTIONS, *_:
            writer.approximate(texts.STYLE)
        case Code.FREEZE | Code.TRANSITION, *_:
            writer.approximate("a transition is a cut or a plain fade")
        case Code.ANIMATION, int(who), int(animation):
            effects.emote(writer, who, animation)
        case Code.TONE, tuple(parts), int(frames):
            effects.tone(writer, parts, frames)
        case Code.FLASH, tuple(colour), int(frames):
            effects.flash(writer, colour, frames)
        case Code.SHAKE, int(power), _, int(frames):
            writer.add(f"shake {min(max(power, 1), 16)} over {effects.seconds(frames)}")
        case Code.MUSIC, AudioFile(name=name):
            effects.music(writer, name)
        case Code.FADE_MUSIC, _:
            effects.music(writer, "")
        case (Code.RESTORE_MUSIC,):
            writer.approximate("the music that comes back is the map's own")
            writer.add("music resume")
        case Code.SOUND | Code.JINGLE, AudioFile(name=name):
            texts.play(writer, name, "SE" if step.code == Code.SOUND else "ME")
        case Code.SHOW_PICTURE | Code.MOVE_PICTURE | Code.ERASE_PICTURE, *_:
            pictures.change(writer, step)
        case _:
            return step.code in (Code.AWAIT_ROUTES, Code.REMEMBER_MUSIC)
    return True


def run_command(writer: Writer, step: Step) -> None:
    """Raises `Unknown`."""
    if step.code == Code.COMMENT:
        writer.add(*(f"# {one_line(each[:500])}" for each in step.text.splitlines()))
    elif step.code == Code.TEXT:
        pictures.show(writer)
        texts.say(writer, step.text)
    elif step.code == Code.RUBY:
        run_ruby(writer, step.text)
    elif not (_state(writer, step) or _staging(writer, step)):
        raise Unknown
