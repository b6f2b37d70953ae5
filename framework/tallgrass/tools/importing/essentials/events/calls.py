"""The usual lines of Ruby, recognised by their shape."""

import re
from typing import Any

from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.events import effects, ruby, texts
from tallgrass.tools.importing.essentials.events.creatures import WAKING, battle_call, creature_call
from tallgrass.tools.importing.essentials.events.expressions import (
    CREATURE,
    PLAYER_FLAGS,
    Character,
    OneOf,
    badge,
    coins,
    condition,
    evaluate,
    number,
    player_flag,
    resolved,
    store,
)
from tallgrass.tools.importing.essentials.events.ruby import Call, Symbol, Unknown
from tallgrass.tools.importing.essentials.events.writer import (
    LOST,
    SELF,
    Expression,
    Writer,
    bracketed,
    has_commands,
    negated,
)
from tallgrass.tools.importing.essentials.maps.encounters import VERSION
from tallgrass.tools.importing.essentials.maps.ground import ON_BRIDGE
from tallgrass.tools.importing.essentials.maps.names import map_id, slug
from tallgrass.tools.importing.notes import Loss

NOT_CONVERTED = "a line of Ruby is not converted"
_NEEDLESS = (
    "pbTrainerEnd", "pbTrainerCheck", "pbNoticePlayer", "pbGlobalLock", "pbGlobalUnlock", "Followers.follow_into_door",
    "Followers.hide_followers", "Followers.put_followers_on_player", "$game_map.refresh",
)  # fmt: skip
"""The game does these by itself, or has no need to."""
_DONE_OTHERWISE = {
    "pbTrainerIntro": "no music plays before a trainer's battle",
    "pbSetPokemonCenter": WAKING,
    "pbTrainerName": "the player's name is asked for before the game begins",
    "pbCaveEntrance": "a cave is entered with a plain fade",
    "pbCaveExit": "a cave is entered with a plain fade",
    "$player.pokedex.unlock": "there is one index, which is open from the start",
    "$player.pokedex.lock": "there is one index, which is open from the start",
}
_FIELD_MOVES = {"pbCut": "cut", "pbRockSmash": "rocksmash"}
_SETS_VARIABLES = re.compile(
    r"(?:pbSet\(|\$game_variables\[|pbChoose\w*\(|\.choose\([^)]*?|\.get_\w+\()\s*(\d{1,5})(?:\s*,\s*(\d{1,2})\s*,)?"
)


def erase(writer: Writer) -> None:
    """Until the player next enters the map. Raises `Unknown`."""
    writer.set_flag(writer.story.own_flag(writer.event_meant(SELF), "erased", for_visit=True))


def change_money(writer: Writer, amount: object, takes: bool) -> None:
    """Raises `Unknown`."""
    if isinstance(amount, int) and amount < 0:
        amount, takes = -amount, not takes
    if amount != 0:
        writer.add(f"{'take' if takes else 'give'} money {bracketed(number(amount))}")


def _shop(writer: Writer, stock: list[Any]) -> None:
    items = []
    for each in stock:
        try:
            items.append(writer.record("items", each))
        except Unknown as error:
            writer.note(Loss.DROPPED, "a shop's item is missing", str(error))
    prices, records = writer.pending.get("prices", {}), writer.story.draft.records["items"]
    priced = {each: prices.get(each) or records[each].fields.get("price") for each in items}
    if free := [each for each, price in priced.items() if not price]:
        writer.note(Loss.DROPPED, "a shop's item has no price", ", ".join(free))
    if not (items := [each for each in priced if each not in free]):
        raise Unknown
    if prices or len(items) > 40:
        name = f"{writer.name}_shop_{len(writer.story.draft.records['shops']) + 1}"
        fields = {"name": "Shop", "stock": {each: {"price": priced[each]} for each in items}}
        writer.add(f"open shop {writer.story.define('shops', name, fields, writer.source)}")
    else:
        writer.add(f"shop {' '.join(items)}")


def _item_call(writer: Writer, name: str, arguments: list[Any]) -> str | None:
    def amount(item: object, count: object = 1, *_: object) -> str:
        if isinstance(count, int) and not 1 <= count <= 9999:
            raise Unknown
        return writer.record("items", item) + ("" if count == 1 else f" {bracketed(number(count))}")

    match name, *arguments:
        case "pbItemBall" | "pbReceiveItem", _, *_:
            writer.add(f"give item {amount(*arguments)}")
        case "$bag.add" | "pbBuyPrize", _, *_:
            writer.add(f"give item {amount(*arguments)}")
            writer.approximate("what is given silently is announced")
        case "$bag.remove", _, *_:
            writer.add(f"take item {amount(*arguments)}")
        case "pbPickBerry", _, *_:
            writer.add(f"give item {amount(*arguments)}")
            writer.approximate("a berry plant is picked without a question")
            writer.set_flag(writer.story.own_flag(writer.event_meant(SELF), "A"))
        case "setPrice", item, int(price), *_ if 0 < price < 10**9:
            writer.pending.setdefault("prices", {})[writer.record("items", item)] = price
            writer.approximate("a shop pays what it usually does for an item that it sells at its own price")
        case "pbPokemonMart", list(stock), *rest:
            if rest and isinstance(rest[0], str):
                texts.say(writer, rest[0])
            if rest[1:] == [True]:
                writer.approximate("a shop that only sells also buys")
            _shop(writer, stock)
        case ("pbPokeCenterPC",) | ("pbTrainerPC",):
            writer.approximate("a PC only stores creatures")
            writer.add("storage")
        case _:
            return None
    return "true"


def _field_move(writer: Writer, move: str) -> str:
    """Raises `Unknown`."""
    title = writer.story.draft.records["moves"][writer.record("moves", move)].fields["name"]
    writer.approximate("a move is used on the map with no badge")
    writer.add("let is_used = 0", f"find creature where creature knows {move}")
    with writer.apart() as question:
        writer.add(f"say {texts.quoted(f'Shall {{creature}} use {texts.converted(writer, title)}?')}")
        writer.block("choose", ['"Yes":', "    let is_used = 1", '"No":'])
    writer.block("if creature.picked", question)
    writer.block("else", [f"say {texts.quoted(f'{texts.converted(writer, title)} would work here.')}"])
    return "is_used"


def _headbutt(writer: Writer) -> None:
    """Raises `Unknown`."""
    place, known = map_id(writer.story.job, writer.map or 0), writer.story.draft.records["encounter_tables"]
    table = next((each for each in (f"{place}_headbuttlow", f"{place}_headbutthigh") if each in known), None)
    is_used = _field_move(writer, "headbutt")
    writer.approximate("every tree that is shaken has the same chance of a creature, from one table")
    if table:
        writer.block(
            f"if {is_used} and chance 50%", [f"make encounter {table}", "if creature.picked:", "    battle wild"]
        )


def _world_call(writer: Writer, name: str, arguments: list[Any]) -> str | None:
    story = writer.story
    match name, *arguments:
        case "pbSet" | "setVariable", int(index), value:
            store(writer, index, value)
        case "pbSetSelfSwitch", int(index), str(letter), bool(is_on), *place if all(
            type(each) is int for each in place
        ):
            event = writer.event_meant(index, max([0, *map(int, place)]))
            writer.set_flag(story.own_flag(event, letter), is_on)
        case "setTempSwitchOn" | "setTempSwitchOff", str(letter):
            writer.set_flag(story.own_flag(writer.event_meant(SELF), f"visit {letter}", True), name.endswith("On"))
        case ("pbSetEventTime",):
            writer.approximate("an event that comes back after a time never does")
            writer.set_flag(story.own_flag(writer.event_meant(SELF), "A"))
        case ("pbEraseThisEvent",) | ("pbSmashThisEvent",):
            erase(writer)
        case (_,) if name in _FIELD_MOVES:
            return _field_move(writer, _FIELD_MOVES[name])
        case "pbMessage", str(message):
            texts.say(writer, message)
        case "pbConfirmMessage", str(message):
            writer.add("let agrees = 0")
            texts.say(writer, message)
            writer.block("choose", ['"Yes":', "    let agrees = 1", '"No":'])
            return "agrees"
        case "hide_choice", int(place), *test:
            writer.pending["hidden", place - 1] = condition(test[0]) if test else "true"
        case "pbChangePlayer", int(index):
            # Version 19 counts them from 0.
            wanted = str(index + (story.job.version == 19))
            charsets = (each.text("WalkCharset") for each in story.job.sections("metadata") if each.name == wanted)
            if not (look := media.look(story.job, next(charsets, None) or "", writer.source)):
                raise Unknown
            writer.add(f"change player.look to {look}")
        case "pbExclaim", Character(who), *rest:
            effects.emote(writer, who, rest[0] if rest and isinstance(rest[0], int) else 3)
        case "pbWait", int(time) | float(time):
            effects.wait(writer, time * effects.FRAMES_PER_SECOND if story.job.version > 20 else time / 2)
        case "pbSEPlay" | "pbMEPlay", str(sound), *_:
            texts.play(writer, sound, name[2:4])
        case "pbBGMPlay", str(track), *_:
            effects.music(writer, track)
        case "pbBGMFade" | "pbBGMStop", *_:
            effects.music(writer, "")
        case "Pokemon.play_cry" | "pbPlayCry", Symbol() as species, *_:
            if not (cry := media.cry(story.job, species.name)):
                raise Unknown("the project has no such cry")
            writer.add(f"sound {cry}")
        case ("pbBridgeOff",) | ("pbBridgeOn", *_):
            writer.set_flag(ON_BRIDGE, name.endswith("On"))
        case ("pbRockSmashRandomEncounter",):
            if (table := f"{map_id(story.job, writer.map or 0)}_rocksmash") in story.draft.records["encounter_tables"]:
                writer.block("if chance 25%", [f"make encounter {table}", "if creature.picked:", "    battle wild"])
        case ("pbHeadbutt",):
            _headbutt(writer)
        case "pbToneChangeAll", (int(), int(), int(), int()) as parts, int(frames):
            effects.tone(writer, tuple(parts), frames)
        case _:
            return None
    return "true"


def _each_member(writer: Writer, name: str, arguments: list[Any], first: OneOf) -> str:
    """A call with an argument from a list is written once for each member."""
    if any(isinstance(each, OneOf) and each.position != first.position for each in arguments) or first.members[100:]:
        raise Unknown
    with writer.apart() as branches:
        for index in range(min(len(each.members) for each in arguments if isinstance(each, OneOf))):
            with writer.apart() as lines:
                result = _act(
                    writer, name, [each.members[index] if isinstance(each, OneOf) else each for each in arguments]
                )
            if result != "true" or not has_commands(lines):
                raise Unknown
            writer.block(f"{'elif' if index else 'if'} {first.position} == {index}" if first.position else "1", lines)
    if first.position:
        writer.add(*branches)
    else:
        writer.block("random", branches)
    return "true"


def _act(writer: Writer, name: str, arguments: list[Any]) -> str | None:
    if first := next((each for each in arguments if isinstance(each, OneOf)), None):
        return _each_member(writer, name, arguments, first)
    kinds = (_item_call, _world_call, creature_call, battle_call)
    return next(filter(None, (each(writer, name, arguments) for each in kinds)), None)


def _is_action(writer: Writer, call: Call) -> bool:
    return bool(re.match(r"[$.\w]", call.name)) and call.name not in ("not", "and", "or", *writer.locals)


def _assign(writer: Writer, target: object, sign: str, source: object) -> None:
    match target, sign, source:
        case Call(name, ()), "=", _ if re.fullmatch(r"[a-z_]\w*", name):
            try:
                writer.locals[name] = _local(writer, source)
            except Unknown:
                writer.locals[name] = LOST
                raise
        case Call("[]", (Call("$game_variables"), int(index))), _, _:
            store(writer, index, evaluate(writer, source if sign == "=" else Call(sign[0], (target, source))))
        case Call("[]", (Call("$game_switches"), int(index))), "=", bool(is_on):
            writer.set_flag(writer.story.switch(index), is_on)
        case Call("[]", (Call("$player.badges"), int(index))), "=", bool(is_on):
            writer.add(f"{'give' if is_on else 'take'} badge {badge(writer, index)}")
        case Call("$player.money"), "+=" | "-=", _:
            change_money(writer, evaluate(writer, source), sign == "-=")
        case Call("$player.coins"), _, _:
            value = evaluate(writer, source if sign == "=" else Call(sign[0], (target, source)))
            writer.add(f"set {coins(writer)} = {number(value)}")
        case Call(name), "=", bool(is_on) if name.removeprefix("$player.") in PLAYER_FLAGS:
            writer.approximate("what the player unlocks is only a flag that events can test", name)
            writer.set_flag(player_flag(writer, name.removeprefix("$player.")), is_on)
        case Call(name, ()), "+=", 1 if name.startswith("$stats."):
            writer.add(f"add {writer.story.name_for(name, slug(name, 'stats'))}")
        case Call("$PokemonGlobal.encounter_version"), "=", _:
            writer.add(f"set {VERSION} = {number(evaluate(writer, source))}")
        case Call("$scene"), "=", Call("Scene_Credits.new"):
            writer.approximate("the credits are the pack's own")
            writer.add("credits")
        case Call() as part, "=", _:
            name, receiver = resolved(writer, part)
            if not creature_call(writer, f"{name}=", evaluate(writer, [*receiver, source])):
                raise Unknown
        case _:
            raise Unknown


def _local(writer: Writer, source: object) -> Any:
    match source:
        case Call("Pokemon.new"):
            perform(writer, source)
        case Call("$player.first_pokemon" | "$player.first_party" | "$player.first_able_pokemon" as name):
            writer.add("find creature where creature.able" if "able" in name else "set creature = party.lead")
        case Call("pbEnterNPCName" | "pbEnterText", (prompt, _, _, *rest)) if isinstance(evaluate(writer, prompt), str):
            writer.add(f"ask {texts.label(writer, evaluate(writer, prompt))} into answer")
            if rest and isinstance(usual := evaluate(writer, rest[0]), str):
                writer.block("if not answer", [f"set answer = {texts.label(writer, usual)}"])
            return Expression("answer", "text")
        case _:
            return evaluate(writer, source)
    return CREATURE


def perform(writer: Writer, node: object) -> str:
    """Adds the lines of a call that may change something, and returns its result as a condition. Raises `Unknown`."""
    match node:
        case Call("not", (only,)):
            return negated(perform(writer, only))
        case Call("=" | "+=" | "-=" | "*=" as sign, (target, source)):
            _assign(writer, target, sign, source)
        case Call(name) if name in _NEEDLESS:
            pass
        case Call(name) if name in _DONE_OTHERWISE:
            writer.approximate(_DONE_OTHERWISE[name])
        case Call("PokemonStarterSelection.new" as name, given) if any(
            isinstance(each, Call) and writer.locals.get(each.name) is LOST for each in given
        ):
            creature_call(writer, name, [LOST] * 3)
        case Call() if _is_action(writer, node):
            try:
                return condition(evaluate(writer, node))
            except Unknown as error:
                name, given = resolved(writer, node)
                if not (result := _act(writer, name, evaluate(writer, list(given)))):
                    raise error from None
                return result
        case _:
            return condition(evaluate(writer, node))
    return "true"


def described(code: str, error: Unknown) -> str:
    return f"{code} ({error})" if error.args else code


def forget_what_it_sets(writer: Writer, code: str) -> None:
    """After Ruby that was not converted, nothing may rely on what it would have set."""
    for found in _SETS_VARIABLES.finditer(code):
        numbers = found.groups()[: 1 if "Set(" in found[0] else 2]
        writer.held |= {int(each): LOST for each in numbers if each}
        writer.pending.pop("picked", None) if "Choose" in found[0] else None
    for name, value in writer.locals.items():
        if value is not CREATURE and re.search(rf"\b{name}\s*(\.|\[|[-+]?=)", code):
            writer.locals[name] = LOST
    writer.pending["may_step_aside"] = writer.pending.get("may_step_aside") or bool(
        re.search(r"pbSetSelfSwitch|game_self_switches|[eE]rase", code)
    )


def run_ruby(writer: Writer, code: str) -> None:
    for statement in ruby.statements(code):
        try:
            with writer.apart() as lines:
                perform(writer, ruby.parse(statement))
            writer.add(*lines)
        except Unknown as error:
            writer.note(Loss.DROPPED, NOT_CONVERTED, described(statement, error))
            forget_what_it_sets(writer, statement)
