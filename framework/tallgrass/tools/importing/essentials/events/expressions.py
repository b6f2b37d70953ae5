"""Ruby's expressions as values that are known at import, or as the story language's expressions."""

from typing import Any, NamedTuple

from tallgrass.tools.importing.essentials.events import ruby
from tallgrass.tools.importing.essentials.events.ruby import Call, Symbol, Unknown
from tallgrass.tools.importing.essentials.events.story import MOST
from tallgrass.tools.importing.essentials.events.texts import literal
from tallgrass.tools.importing.essentials.events.writer import (
    LOST,
    PLAYER,
    SELF,
    Expression,
    Writer,
    all_of,
    any_of,
    bracketed,
    negated,
)
from tallgrass.tools.importing.essentials.maps import map_id
from tallgrass.tools.importing.notes import Loss

CREATURE = Expression("creature", "creature")
COMPARISONS = ("==", ">=", "<=", ">", "<", "!=")
"""In the order of RPG Maker's numbers for them."""
PLAYER_FLAGS = (
    "has_pokedex", "has_pokegear", "has_running_shoes", "has_box_link", "has_exp_all", "has_snag_machine",
    "seen_storage_creator", "seen_purify_chamber", "mystery_gift_unlocked",
)  # fmt: skip
_NUMBERS = {
    "$player.money": "money", "$player.badge_count": "badges", "$player.party.length": "party.size",
    "$player.party_count": "party.size", "$player.pokemon_count": "party.size",
    "$player.able_pokemon_count": "party.able", "$player.pokedex.seen_count": "index.seen",
    "$player.pokedex.owned_count": "index.caught", "$game_player.x": "player.x", "$game_player.y": "player.y",
    "pbGetTimeNow.hour": "hour",
}  # fmt: skip
_TESTS = {
    "$player.party_full?": "party.full", "pbBoxesFull?": "party.full and storage.full", "$DEBUG": "false",
    "pbCanDoubleBattle?": "party.able >= 2", "pbCanTripleBattle?": "party.able >= 3", "$bag.can_add?": "true",
    "PBDayNight.isDay?": "hour >= 5 and hour < 20", "PBDayNight.isNight?": "hour >= 20 or hour < 5",
    "PBDayNight.isMorning?": "hour >= 5 and hour < 10", "PBDayNight.isAfternoon?": "hour >= 14 and hour < 17",
    "PBDayNight.isEvening?": "hour >= 17 and hour < 20",
}  # fmt: skip
_NEVER = {
    "pbPokerus?": False, "pbInSafari?": False, "pbInChallenge?": False, "pbInBugContest?": False,
    "pbBugContestUndecided?": False, "pbBugContestDecided?": False, "pbNextMysteryGiftID": 0,
    "pbPhoneBattleCount": 0, "Phone.variant": 0, "$game_player.has_follower?": False,
    "$game_player.pbHasDependentEvents?": False, "$game_temp.last_battle_record": None,
    "$PokemonGlobal.lastbattle": None,
}  # fmt: skip
"""What questions about parts of Essentials that do not come across always answer."""
_OF_CREATURE = {
    "name": Expression("creature", "name"), "speciesName": Expression("creature.species", "name"),
    "species": Expression("creature.species", "creatures"), "level": Expression("creature.level"),
    "hp": Expression("creature.hp"), "totalhp": Expression("creature.max_hp"),
    "numMoves": Expression("creature.move_count"), "egg?": Expression("creature.hidden", "flag"),
    "able?": Expression("creature.able", "flag"), "fainted?": Expression("creature.hp == 0", "flag"),
    "shadowPokemon?": Expression("false", "flag"), "happiness": Expression("creature.friendship"),
}  # fmt: skip
_CREATURE_TESTS = {
    "isSpecies?": ("is", "creatures"), "hasMove?": ("knows", "moves"), "hasType?": ("has type", "types"),
    "hasItem?": ("holds", "items"), "compatible_with_move?": ("can learn", "moves"),
}  # fmt: skip


class OneOf(NamedTuple):
    """A member of a list that is known at import."""

    position: str | None
    """An expression, or None for one at random."""
    members: list[Any]


class Character(NamedTuple):
    number: int


def number(value: object) -> str:
    """Raises `Unknown`."""
    match value:
        case Expression(words, "number"):
            return str(words)
        case int() if abs(value) <= MOST and not isinstance(value, bool):
            return str(value)
    raise Unknown


def condition(value: object) -> str:
    """In Ruby, 0 is true. Raises `Unknown`."""
    if isinstance(value, Expression) and value.kind == "flag":
        return value.words
    if isinstance(value, Expression | OneOf):
        raise Unknown
    return "false" if value is None or value is False else "true"


def variable(writer: Writer, index: int) -> Expression:
    """Raises `Unknown`."""
    if writer.held.get(index) == LOST:
        raise Unknown(f"variable {index} was set by something that is not converted")
    return writer.held.get(index) or Expression(writer.story.variable(index))


def switch(writer: Writer, index: int) -> str:
    """One whose name begins with `s:` is a line of Ruby. Raises `Unknown`."""
    if (title := writer.story.switch_title(index)).startswith("s:"):
        try:
            return condition(evaluate(writer, ruby.parse(title[2:])))
        except Unknown:
            raise Unknown(title[2:]) from None
    return writer.test(writer.story.switch(index))


def badge(writer: Writer, index: int) -> str:
    if not 0 <= index < 100:
        raise Unknown
    return writer.story.define("badges", f"badge_{index + 1}", {"name": f"Badge {index + 1}"}, writer.source)


def coins(writer: Writer) -> str:
    fields = {"name": "Coins", "most": 99_999, "show": "number", "hide_at_start": True}
    return writer.story.define("values", writer.story.name_for("coins", "coin_count"), fields, writer.source)


def player_flag(writer: Writer, name: str) -> str:
    return writer.story.name_for(name, name)


def compared(writer: Writer, left: object, sign: str, right: object) -> str:
    """Raises `Unknown`."""
    if not any(isinstance(each, Expression | OneOf) for each in (left, right)):
        if type(left) is type(right) is int:
            return condition(sign in {-1: ("<", "<=", "!="), 0: ("==", "<=", ">="), 1: (">", ">=", "!=")}[
                (left > right) - (left < right)
            ])  # fmt: skip
        test = condition(left == right)
    elif not isinstance(left, Expression) or left.kind == "number":
        return f"{number(left)} {sign} {number(right)}"
    elif left.kind == "maps" and isinstance(right, int):
        test = f"map is {map_id(writer.story.job, right)}" if writer.story.map_record(right) else "false"
    elif left.kind == "flag" and isinstance(right, bool):
        test = left.words if right else negated(left.words)
    elif left.kind in ("items", "creatures"):
        test = f"{left.words} is {writer.record(left.kind, right)}"
    else:
        raise Unknown
    if sign not in ("==", "!="):
        raise Unknown
    return test if sign == "==" else negated(test)


def arithmetic(left: object, sign: str, right: object) -> Expression:
    first, second = bracketed(number(left)), bracketed(number(right))
    return Expression(f"mod({first}, {second})" if sign == "%" else f"{first} {sign.replace('/', '//')} {second}")


def constant(writer: Writer, name: str) -> Any:
    """A literal that the project's scripts give the name once. Raises `Unknown`."""

    def is_literal(value: object) -> bool:
        return all(map(is_literal, value)) if isinstance(value, list) else not isinstance(value, Call)

    if len(found := writer.story.constants.get(name, [])) == 1:
        match ruby.parse(ruby.statements(found[0])[0]):
            case Call("=", (_, value)) if is_literal(value):
                return value
    raise Unknown


def _member(whole: object, position: object) -> Any:
    match whole, position:
        case list(members), int(index) if -len(members) <= index < len(members):
            return members[index]
        case list(members), Expression(words, "number") if members:
            return OneOf(words, members)
        case OneOf(words, members), int():
            return OneOf(words, [_member(each, position) for each in members])
    raise Unknown


def resolved(writer: Writer, call: Call) -> Call:
    """A path that begins with a local, as a method of what that holds."""
    head, _, method = call.name.partition(".")
    return Call(f".{method}", (Call(head), *call.arguments)) if method and head in writer.locals else call


def _test(writer: Writer, name: str, arguments: list[Any]) -> str | None:
    story = writer.story
    match name, *arguments:
        case "not", only:
            return negated(condition(only))
        case "and" | "or", *_:
            return (all_of if name == "and" else any_of)(map(condition, arguments))
        case _, left, right if name in COMPARISONS:
            return compared(writer, left, name, right)
        case "$bag.has?", item, *count:
            return " ".join(["has item", writer.record("items", item), *(bracketed(number(each)) for each in count)])
        case "$player.has_species?", species:
            return f"has creature {writer.record('creatures', species)}"
        case "$player.has_pokemon_of_type?", kind:
            return f"has type {writer.record('types', kind)}"
        case "tsOn?" | "isTempSwitchOn?" | "tsOff?" | "isTempSwitchOff?", str(letter):
            flag = writer.test(story.own_flag(writer.event_meant(SELF), f"visit {letter}", for_visit=True))
            return flag if name.endswith("On?") else negated(flag)
        case ".isOff?" | ".isOn?", Character(index), str(letter):
            flag = writer.test(story.own_flag(writer.event_meant(index), letter))
            return flag if name == ".isOn?" else negated(flag)
        case ("get_self.onEvent?",) | (".onEvent?", Character(0)):
            event = writer.event_meant(SELF)
            return f"player.x == {event.x} and player.y == {event.y}"
        case _, Expression(_, "creature"), which if name[1:] in _CREATURE_TESTS:
            words, kind = _CREATURE_TESTS[name[1:]]
            return f"creature {words} {writer.record(kind, which)}"
    if name.removeprefix("$player.") in PLAYER_FLAGS:
        return writer.test(player_flag(writer, name.removeprefix("$player.")))
    return None


def _value(writer: Writer, name: str, arguments: list[Any]) -> Any:
    match name, *arguments:
        case "pbGet" | "getVariable", int(index):
            return variable(writer, index)
        case "_I" | "_INTL", str(text):
            return text
        case "+" | "-" | "*" | "/" | "%", left, right:
            return arithmetic(left, name, right)
        case "[]", whole, position:
            return _member(whole, position)
        case ".sample", list(members) if members:
            return OneOf(None, members)
        case "rand", int(sides) if 0 < sides <= MOST:
            return Expression(f"roll(0, {sides - 1})")
        case "get_character" | "get_event", int(index):
            return Character(index)
        case ("get_self",) | ("$game_player",) | ("get_player",):
            return Character(SELF if name == "get_self" else PLAYER)
        case ("@event_id",):
            return writer.event_meant(SELF).number
        case ("$game_map.map_id",):
            return Expression("map", "maps")
        case ("$player.name",):
            return Expression("player.name", "text")
        case ("pbGetStorageCreator",):
            given = (each.text("StorageCreator") for each in writer.story.job.sections("metadata") if each.name == "0")
            if creator := next(given, ""):
                return creator
        case ("$player.coins",):
            return Expression(coins(writer))
        case "$bag.quantity", Symbol() as item:
            return Expression(f"bag.{writer.record('items', item)}")
        case "pbGetPokemon", int(index) if writer.pending.get("picked") == index:
            return CREATURE
        case _, Expression(_, "creature") if name[1:] in _OF_CREATURE:
            return _OF_CREATURE[name[1:]]
        case "GameData.Item.get" | "GameData.Species.get" | "GameData.Move.get", only:
            kind = {"Item": "items", "Species": "creatures", "Move": "moves"}[name.split(".")[1]]
            return only if isinstance(only, Symbol) else Expression(writer.record(kind, only), kind)
        case ".name", Expression(words, "items" | "creatures"):
            return Expression(words, "name")
        case "Tone.new", *parts if len(parts) in (3, 4) and all(isinstance(each, int) for each in parts):
            return (*parts, 0)[:4]
        case (_,) if name.rpartition(".")[2].isupper():
            return constant(writer, name.rpartition(".")[2])
    raise Unknown


def evaluate(writer: Writer, node: object) -> Any:
    """For what changes nothing. Raises `Unknown`."""
    if isinstance(node, list):
        return [evaluate(writer, each) for each in node]
    if not isinstance(node, Call):
        return node
    name, given = resolved(writer, node)
    match name, *given:
        case (_,) if name in writer.locals:
            if writer.locals[name] is LOST:
                raise Unknown
            return writer.locals[name]
        case "[]", Call("$game_variables"), int(index):
            return variable(writer, index)
        case "[]", Call("$game_switches"), int(index):
            return Expression(writer.test(writer.story.switch(index)), "flag")
        case "[]", Call("$player.badges"), int(index):
            return Expression(f"has badge {badge(writer, index)}", "flag")
    if name in _NEVER:
        writer.note(Loss.DROPPED, "an event asks about a part of Essentials that does not come across", name)
        return _NEVER[name]
    if name in _NUMBERS:
        return Expression(_NUMBERS[name])
    arguments = [] if name in _TESTS else [evaluate(writer, each) for each in given]
    test = _TESTS.get(name) or _test(writer, name, arguments)
    value = Expression(test, "flag") if test else _value(writer, name, arguments)
    if isinstance(value, Expression) and len(value.words) > 300:
        raise Unknown("it is too long")
    return value


def store(writer: Writer, index: int, value: object) -> None:
    """Sets a variable. Raises `Unknown`."""
    story = writer.story
    match value:
        case Expression(_, "name" | "creature"):
            writer.held[index] = value
            return
        case str(text):
            value = Expression(literal(text, 200), "text")
        case Symbol(name):
            kind = "items" if name.lower() in story.draft.records["items"] else "creatures"
            value = Expression(writer.record(kind, value), kind)
    words, kind = value if isinstance(value, Expression) else Expression(number(value))
    if kind not in ("number", "text", "items", "creatures"):
        raise Unknown
    name = story.variable(index, kind)
    story.kinds_given.setdefault(index, set()).add(kind)
    writer.held[index] = Expression(name, kind)
    writer.add(f"set {name} = {words}")
