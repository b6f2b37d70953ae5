"""Ruby's calls that give, pick, change and fight creatures. Each returns what the call would, as a condition."""

from typing import Any

from tallgrass.tools.importing.essentials.events import texts
from tallgrass.tools.importing.essentials.events.blocks import Code, walk
from tallgrass.tools.importing.essentials.events.expressions import CREATURE, constant, number, store
from tallgrass.tools.importing.essentials.events.ruby import Symbol, Unknown
from tallgrass.tools.importing.essentials.events.writer import Expression, Writer, bracketed
from tallgrass.tools.importing.essentials.trainers import NATURES, trainer_id
from tallgrass.tools.importing.notes import Loss

WAKING = "after a loss, the player wakes where they were last healed"
_GIFTS = ("pbAddPokemon", "pbAddPokemonSilent", "pbAddToParty", "pbAddToPartySilent", "pbAddForeignPokemon")
_PICKS = {"pbChoosePokemon": "", "pbChooseNonEggPokemon": "", "pbChooseAblePokemon": " where creature.able"}
_OUTCOME = "4 if caught else 1 if won else 2 if lost else 5 if drawn else 3"
_STARTER_LEVEL, _STARTER_VARIABLE = 5, 7


def _spec(writer: Writer, species: object, level: object) -> str:
    if isinstance(level, int) and not 1 <= level <= 100:
        raise Unknown(f"its level is {level}")
    return f"{writer.record('creatures', species)} level {bracketed(number(level))}"


def _give(writer: Writer, name: str, species: object, level: object = 1, *rest: Any) -> str:
    line, result = "give creature" + ("" if species == CREATURE else f" {_spec(writer, species, level)}"), "true"
    if name.endswith("Silent"):
        writer.approximate("what is given silently is announced")
    lines = [line]
    if name == "pbAddForeignPokemon":
        writer.approximate("a creature's first owner is not kept")
        lines += [_nickname(each) for each in rest[1:2] if each and isinstance(each, str)]
    if name.startswith("pbAddPokemon"):
        writer.add(*lines)
        return result
    writer.add("let has_room = not party.full")
    writer.block("if has_room", lines)
    return "has_room"


def _nickname(name: str) -> str:
    return f"change creature.nickname to {texts.literal(name, 18)}"


def _pick(writer: Writer, line: str, place: int, name: object) -> str:
    writer.add(line)
    writer.approximate("a variable says only whether a creature was picked, and not its place in the party")
    store(writer, place, Expression("0 if creature.picked else -1"))
    if isinstance(name, int):
        writer.held[name] = Expression("creature", "name")
    writer.pending["picked"] = place
    return "creature.picked"


def _starter(writer: Writer, species: list[Any]) -> str:
    """A script that many projects share. It puts the place of the choice in a variable."""
    try:
        level = constant(writer, "STARTERLEVEL")
    except Unknown:
        level = _STARTER_LEVEL
    if all(isinstance(each, Symbol) for each in species):
        names = [writer.record("creatures", each) for each in species]
        writer.add(f"starter level {number(level)} from {' '.join(names)}")
        place = f"1 if creature is {names[0]} else 2 if creature is {names[1]} else 3"
    else:
        writer.approximate("the starters on offer cannot be told, so the player gets one of any species")
        writer.add("draw gift from creatures", f"give creature gift level {number(level)}")
        place = "1"
    store(writer, _STARTER_VARIABLE, Expression(place))
    return "true"


def heal(writer: Writer) -> None:
    writer.approximate(WAKING)
    writer.add("heal")


def _set_attribute(writer: Writer, name: str, option: str) -> None:
    writer.add(f"change creature.{name} to {option}")


def creature_call(writer: Writer, name: str, arguments: list[Any]) -> str | None:
    """None if it is none of these. Raises `Unknown`."""
    match name, *arguments:
        case _, _, *_ if name in _GIFTS:
            return _give(writer, name, *arguments)
        case "Pokemon.new", species, level, *_:
            writer.add(f"make creature {_spec(writer, species, level)}")
        case "PokemonStarterSelection.new", _, _, _:
            return _starter(writer, arguments)
        case _, int(place), int(title) if name in _PICKS:
            return _pick(writer, f"pick creature{_PICKS[name]}", place, title)
        case "pbFirstAblePokemon", int(place):
            return _pick(writer, "find creature where creature.able", place, None)
        case "pbChoosePokemonForTrade", int(place), title, wanted:
            writer.pending["wanted"] = wanted = writer.record("creatures", wanted)
            return _pick(writer, f"find creature where creature is {wanted}", place, title)
        case "pbStartTrade", _, Symbol() as species, str(nickname), *_ if "wanted" in writer.pending:
            writer.add(f"trade {writer.pending['wanted']} for {writer.record('creatures', species)}")
            writer.approximate("a creature's first owner is not kept")
            writer.block("if not trade.done", ["end"])
            writer.add(*[_nickname(nickname)] * bool(nickname))
        case "pbMoveTutorChoose", which:
            move = writer.record("moves", which)
            writer.add(f"pick creature where creature can learn {move} and not creature knows {move}", f"teach {move}")
            return f"creature.picked and creature knows {move}"
        case ".learn_move" | ".forget_move", Expression(_, "creature"), move:
            writer.add(f"{name[1:].removesuffix('_move')} {writer.record('moves', move)}")
        case ".reset_moves", Expression(_, "creature"):
            writer.add("reset moves")
        case ".calc_stats", Expression(_, "creature"):
            pass
        case ".item=" | ".ability=", Expression(_, "creature"), which:
            writer.add(
                f"change creature{name[:-1]} to {writer.record('items' if 'item' in name else 'abilities', which)}"
            )
        case ".name=", Expression(_, "creature"), str(nickname):
            writer.add(_nickname(nickname))
        case ".makeMale" | ".makeFemale", Expression(_, "creature"):
            _set_attribute(writer, "gender", name[5:].lower())
        case ".shiny=", Expression(_, "creature"), bool(is_rare):
            _set_attribute(writer, "colouring", "rare" if is_rare else "usual")
        case ".nature=", Expression(_, "creature"), Symbol(nature) if nature.lower() in NATURES:
            _set_attribute(writer, "nature", nature.lower())
        case ".level=", Expression(_, "creature"), level:
            writer.add(f"change creature.level to {bracketed(number(level))}")
        case ("$player.heal_party",):
            heal(writer)
        case _:
            return None
    return "true"


def trainer_named(writer: Writer, kind: object, name: object, version: object = 0) -> str:
    """Raises `Unknown`."""
    if not (isinstance(kind, Symbol) and isinstance(name, str) and isinstance(version, int)):
        raise Unknown
    return writer.record("trainers", trainer_id(kind.name, name, version))


def _fight(writer: Writer, foes: str, beaten: list[str], is_wild: bool = False) -> str:
    rules = writer.pending.pop("rules", {})
    outcome = rules.pop("outcome", rules.pop("outcomevar", 1))
    switches = {"canlose": "can_lose"} | ({"disablepokeballs": "no_catch"} if is_wild else {"double": "double"})
    if "2v2" in rules:
        rules["double"] = rules.pop("2v2")
    if left := [each for each in rules if each not in (*switches, "single", "1v1")]:
        writer.note(Loss.DROPPED, "a battle's rule is left out", ", ".join(left))
    writer.add(" ".join(["battle", foes, *(word for rule, word in switches.items() if rule in rules)]))
    if beaten:
        writer.block("if won", [f"say {texts.quoted(each)}" for each in beaten])
    tests = (each.parameters for each in walk(writer.steps) if each.code == Code.IF)
    if isinstance(outcome, int) and (
        outcome != 1 or any(each[:2] in ([1, 1], [12]) or "(1)" in str(each) for each in tests)
    ):
        store(writer, outcome, Expression(_OUTCOME))
    return "not (lost or drawn)" if is_wild else "won"


def _trainers(writer: Writer, names: list[str], speech: object = None) -> str:
    records = writer.story.draft.records["trainers"]
    lines = [records[each].fields.get("beaten", []) for each in names]
    beaten = [line for each in lines for line in ([each] if isinstance(each, str) else each)]
    if speech and isinstance(speech, str):
        beaten = texts.pages_of(texts.converted(writer, speech))
    return _fight(writer, " and ".join(names), beaten)


def _older_rules(writer: Writer, **rules: object) -> None:
    """Version 19 gives them as arguments."""
    writer.pending.setdefault("rules", {}).update({name: value for name, value in rules.items() if value})


def battle_call(writer: Writer, name: str, arguments: list[Any]) -> str | None:
    """None if it is none of these. Raises `Unknown`."""

    def given(index: int, default: object = None) -> object:
        return arguments[index] if index < len(arguments) else default

    match name, *arguments:
        case "setBattleRule", *_:
            rules, rest = writer.pending.setdefault("rules", {}), iter(arguments)
            for rule in (str(each).lower() for each in rest):
                takes_value = rule in ("terrain", "weather", "environment", "environ", "backdrop", "battleback", "base")
                rules[rule] = next(rest, None) if takes_value or rule.startswith("outcome") else True
            return "true"
        case "TrainerBattle.start", Symbol(), *_:
            starts = [index for index, each in enumerate(arguments) if isinstance(each, Symbol)]
            parts = [arguments[first:last] for first, last in zip(starts, [*starts[1:], None], strict=True)]
            if len(parts) > 3 or any(len(each) not in (2, 3) for each in parts):
                raise Unknown
            return _trainers(writer, [trainer_named(writer, *each) for each in parts])
        case "pbTrainerBattle", kind, title, *_:
            _older_rules(writer, double=given(3), canlose=given(5), outcome=given(6))
            return _trainers(writer, [trainer_named(writer, kind, title, given(4, 0))], given(2))
        case "pbDoubleTrainerBattle", kind, title, version, _, second_kind, second_title, *_:
            _older_rules(writer, canlose=given(8), outcome=given(9))
            pair = [(kind, title, version), (second_kind, second_title, given(6, 0))]
            return _trainers(writer, [trainer_named(writer, *each) for each in pair])
        case "WildBattle.start" | "pbWildBattleCore", Expression(_, "creature"):
            return _fight(writer, "wild", [], is_wild=True)
        case ("WildBattle.start", species, level) | ("pbWildBattle", species, level, *_):
            _older_rules(writer, outcome=given(2), cannotrun=given(3) is False, canlose=given(4))
            return _fight(writer, f"wild {_spec(writer, species, level)}", [], is_wild=True)
        case "WildBattle.start" | "pbDoubleWildBattle", first, first_level, second, level:
            if first_level != level:
                writer.approximate("two wild creatures have one level")
            foes = f"wild {writer.record('creatures', first)} and {_spec(writer, second, level)}"
            return _fight(writer, foes, [], is_wild=True)
    return None
