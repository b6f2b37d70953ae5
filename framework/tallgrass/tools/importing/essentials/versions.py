"""Puts the PBS files of versions 19 and 20 into the shape of version 21's, so that stages know only that one."""

import re
from collections.abc import Callable, Iterator
from itertools import zip_longest

from tallgrass.tools.importing.essentials.pbs import Line, Section, lines_of, sections_of
from tallgrass.tools.importing.notes import Broken

OLD_NAMES = {
    "berryplants": "berry_plants", "connections": "map_connections", "pokemonforms": "pokemon_forms",
    "regionaldexes": "regional_dexes", "shadowmoves": "shadow_pokemon", "townmap": "town_map",
    "trainerlists": "battle_facility_lists", "trainertypes": "trainer_types",
}  # fmt: skip
PBS_STATS = ("HP", "ATTACK", "DEFENSE", "SPEED", "SPECIAL_ATTACK", "SPECIAL_DEFENSE")

# The columns that follow a row's number and id.
_COLUMNS = {
    "abilities": "Name Description",
    "items": "Name NamePlural Pocket Price Description FieldUse BattleUse Flags Move",
    "moves": "Name FunctionCode Power Type Category Accuracy TotalPP EffectChance Target Priority Flags Description",
    "ribbons": "Name Description",
    "trainer_types": "Name BaseMoney BattleBGM VictoryBGM IntroBGM Gender SkillLevel Flags",
}
_SPECIES_KEYS = {
    "compatibility": "EggGroups", "effortpoints": "EVs", "genderrate": "GenderRatio",
    "hiddenability": "HiddenAbilities", "kind": "Category", "rareness": "CatchRate", "stepstohatch": "HatchSteps",
}  # fmt: skip
_JINGLE_KEYS = {
    "wildvictoryme": "WildVictoryBGM", "trainervictoryme": "TrainerVictoryBGM",
    "victoryme": "VictoryBGM", "introme": "IntroBGM",
}  # fmt: skip
_KEYS = {"pokemon": _SPECIES_KEYS, "pokemon_forms": _SPECIES_KEYS, "moves": {"basedamage": "Power"}} | dict.fromkeys(
    ("metadata", "map_metadata", "trainer_types"), _JINGLE_KEYS
)
_MOVE_FLAGS = dict(zip("abcdefghijklmno", (
    "Contact", "CanProtect", "CanMagicCoat", "CanSnatch", "CanMirrorMove", "CanKingsRock", "ThawsUser",
    "HighCriticalHitRate", "Biting", "Punching", "Sound", "Powder", "Pulse", "Bomb", "Dance",
), strict=True))  # fmt: skip
_TARGETS = {
    "0": "NearOther", "1": "None", "2": "RandomNearFoe", "3": "Other", "4": "AllNearFoes", "5": "UserAndAllies",
    "6": "AllFoes", "7": "AllBattlers", "8": "AllNearOthers", "9": "Foe", "10": "User", "20": "BothSides",
    "40": "UserSide", "80": "FoeSide", "100": "NearAlly", "200": "UserOrNearAlly", "400": "NearFoe",
}  # fmt: skip
_BATTLE_USES = ("OnPokemon", "OnMove", "OnBattler", "OnFoe", "Direct")
_ITEM_KINDS = (
    "", "Mail", "IconMail", "SnagBall", "PokeBall", "Berry", "KeyItem", "EvolutionStone", "Fossil", "Apricorn",
    "TypeGem", "Mulch", "MegaStone",
)  # fmt: skip
_FIELD_USES = ("", "OnPokemon", "Direct", "TM", "HM", "OnPokemon", "TR")
_CODES = {
    ("moves", "Category"): {"0": "Physical", "1": "Special", "2": "Status"},
    ("moves", "Target"): _TARGETS,
    ("moves", "EffectChance"): {"0": ""},
    ("moves", "Power"): {"0": ""},
    ("moves", "Priority"): {"0": ""},
    ("items", "FieldUse"): {str(number): use for number, use in enumerate(_FIELD_USES)},
    ("items", "BattleUse"): {"0": ""} | {str(number): use for number, use in enumerate(_BATTLE_USES * 2, 1)},
    ("items", "Flags"): {str(number): kind for number, kind in enumerate(_ITEM_KINDS)},
}
_PLAYER = "TrainerType WalkCharset CycleCharset SurfCharset RunCharset DiveCharset FishCharset SurfFishCharset"
_METRICS = {
    "BackSprite": ("BattlerPlayerX", "BattlerPlayerY"), "FrontSprite": ("BattlerEnemyX", "BattlerEnemyY"),
    "FrontSpriteAltitude": ("BattlerAltitude",), "ShadowX": ("BattlerShadowX",), "ShadowSize": ("BattlerShadowSize",),
}  # fmt: skip


def has_headings(text: str) -> bool:
    return re.search(r"^[ \t]*\[", text, re.MULTILINE) is not None


def _row(base: str, row: Line) -> Section:
    """A row of a comma-separated file. Raises `Broken`."""
    keys, parts = _COLUMNS[base].split(), row.parts()
    if len(parts) < 3 or not parts[0].isdecimal() or not parts[1]:
        raise Broken(row.source, "expected a number, an id and a name", row.value[:40])
    cells = dict(zip(keys, parts[2:], strict=False))
    if keys[-1] == "Description":
        # Without quotes, the commas of a last column look like more columns.
        cells["Description"] = ", ".join(filter(None, parts[len(keys) + 1 :]))
    if base == "moves":
        cells["Flags"] = ",".join(_MOVE_FLAGS.get(each, each) for each in cells.get("Flags", ""))
    if base == "items" and (cells.get("FieldUse") == "5" or cells.get("BattleUse") in ("6", "7", "8", "9", "10")):
        cells["Consumable"] = "false"
    if cells.get("Target", "").isdecimal():
        cells["Target"] = cells["Target"].lstrip("0") or "0"
    values = {key: _CODES.get((base, key), {}).get(cell, cell) for key, cell in cells.items()}
    return Section(parts[1], row.source, [Line(key, value, row.source) for key, value in values.items() if value])


def _rows(base: str, name: str, text: str, report: Callable[[Broken], None]) -> Iterator[Section]:
    for source, line in lines_of(name, text):
        try:
            if base == "berry_plants":
                berry, _, numbers = line.partition("=")
                cells = zip(("HoursPerStage", "DryingPerHour", "Yield"), numbers.split(",", 2), strict=False)
                yield Section(berry.strip(), source, [Line(key, cell.strip(), source) for key, cell in cells])
            else:
                yield _row(base, Line("", line, source))
        except Broken as error:
            report(error)


def _take(section: Section, *keys: str) -> list[Line | None]:
    """Removes the lines with these keys, and returns the last of each."""
    lines = [section.get(key) for key in keys]
    section.lines = [each for each in section.lines if each.key.lower() not in map(str.lower, keys)]
    return lines


def _species(section: Section) -> None:
    if types := list(filter(None, _take(section, "Type1", "Type2"))):
        # In a form, Type2 alone keeps the species' first type, which the empty place stands for.
        gap = "," * (types[0].key.lower() == "type2")
        section.lines.append(Line("Types", gap + ",".join(each.value for each in types), types[0].source))
    for index, line in enumerate(section.lines):
        if line.key.lower() == "evs" and re.fullmatch(r"[0-9]+(\s*,\s*[0-9]+){5}", line.value):
            pairs = zip(PBS_STATS, line.parts(), strict=True)
            section.lines[index] = line._replace(value=",".join(f"{stat},{n}" for stat, n in pairs if n.strip("0")))


def _metrics(section: Section) -> Iterator[Section]:
    lines = []
    for key, old_keys in _METRICS.items():
        if any(old := _take(section, *old_keys)):
            lines.append(Line(key, ",".join(each.value if each else "0" for each in old), section.source))
    yield from [Section(section.name, section.source, lines)] * bool(lines)


def _players(section: Section) -> Iterator[Section]:
    for number, line in enumerate(_take(section, *(f"Player{letter}" for letter in "ABCDEFGH")), 1):
        if line:
            cells = zip_longest(_PLAYER.split(), line.value.split(",")[:8], fillvalue="")
            lines = [Line(key, cell.strip(), line.source) for key, cell in cells if cell.strip()]
            yield Section(str(number), line.source, lines)


def modern_sections(
    base: str, name: str, text: str, version: int, report: Callable[[Broken], None]
) -> Iterator[tuple[str, Section]]:
    """Yields a file's sections, each with the name of the file in which version 21 has it."""
    is_table = (base in _COLUMNS or base == "berry_plants") and not has_headings(text)
    keys = _KEYS.get(base, {})
    for section in _rows(base, name, text, report) if is_table else sections_of(name, text):
        if keys:
            section.lines = [each._replace(key=keys.get(each.key.lower(), each.key)) for each in section.lines]
        if base in ("types", "pokemon") and (internal := _take(section, "InternalName")[0]):
            section.name = internal.value
        if base == "pokemon_forms":
            section.name = re.sub(r" ?[, -] ?(?=[0-9]+$)", ",", " ".join(section.name.split()))
        if base in ("pokemon", "pokemon_forms") and version < 21:
            _species(section)
            yield from (("pokemon_metrics", each) for each in _metrics(section))
        if base != "metadata" or version > 19:
            yield base, section
        elif section.name.strip("0"):
            yield "map_metadata", section
        else:
            players = list(_players(section))
            section.name = "0"
            yield from ((base, each) for each in (section, *players))
