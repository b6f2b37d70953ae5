"""Mistakes that only show when records are set side by side."""

from collections.abc import Iterator
from typing import Any

from tallgrass.grid.autotile import SHAPES
from tallgrass.model.art import TILE
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id, bare, owner, qualify
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.model.sources import Effect
from tallgrass.packs.content import Content
from tallgrass.packs.gather import ONLY

_ORIGINS = {
    "moves": "move",
    "abilities": "ability",
    "items": "item",
    "statuses": "status",
    "transformations": "transformation",
}
_QUANTITIES = {
    "scale_power": "power", "scale_power_taken": "power", "scale_damage": "damage", "scale_damage_taken": "damage",
    "scale_same_type": "same_type",
}  # fmt: skip
_ABOUT_DAMAGE = {
    "set_power", "fixed_damage", "hits", "drain", "recoil", "scale_power", "scale_damage", "high_critical",
    "raise_critical", "always_critical", "use_stat", "landed", "knockout",
}  # fmt: skip


def _place(content: Content, kind: str, full: Id, *keys: Any) -> Place:
    entry = content.entries[kind][full]
    for key in keys:
        entry = entry.value.get(str(key), entry) if isinstance(entry.value, dict) else entry
    return entry.key_place


def _stats(content: Content) -> Iterator[Problem]:
    if len(content.stats) < len(content.entries["stats"]):
        return
    for role in ("health", "speed", "accuracy", "evasion"):
        holders = [full for full, stat in content.stats.items() if stat.role == role]
        if len(holders) > 1:
            yield Problem(
                "bad-record",
                _place(content, "stats", holders[1], "role"),
                f"'{holders[0]}' already has the role {role}",
            )
        elif role in ("health", "speed") and holders and not content.stats[holders[0]].formula:
            yield Problem("missing-key", _place(content, "stats", holders[0]), f"the {role} stat needs a 'formula'")
        elif role == "health" and not holders:
            yield Problem(
                "bad-record", _place(content, "rules", ONLY), "no stat has 'role: health'", "A game needs one."
            )
    for full, category in content.categories.items():
        used = [content.stats.get(stat) for stat in (category.attack, category.defense) if stat]
        if len(used) == 1 or any(stat and not stat.formula for stat in used):
            yield Problem(
                "bad-record",
                _place(content, "categories", full),
                "a damaging category needs an 'attack' and a 'defense' stat, both with a formula",
            )


def _creatures(content: Content) -> Iterator[Problem]:
    needed = [full for full, stat in content.stats.items() if stat.formula]
    looped: set[Id] = set()
    for full, species in content.creatures.items():
        missing = [bare(stat) for stat in needed if stat not in species.stats]
        if missing and species.stats.keys() <= content.stats.keys():
            yield Problem(
                "missing-key",
                _place(content, "creatures", full, "stats"),
                f"these stats lack {', '.join(missing)}",
                "Give each a base value.",
            )
        if not any(species.learnset.values()):
            yield Problem(
                "bad-record",
                _place(content, "creatures", full, "learnset"),
                "this creature learns no move",
                "Add one, as in {1: [a_move]}.",
            )
        if (
            species.sprite is None
            and "sprite" not in content.entries["creatures"][full].value
            and content.entries["game"]
        ):
            yield Problem(
                "no-art",
                _place(content, "creatures", full),
                f"'{bare(full)}' has no sprite, so it gets a stand-in",
                "Add 'sprite: art/NAME.png'.",
                "warning",
            )
        for name, evolution in species.evolutions.items():
            if not (evolution.level or evolution.item or evolution.when):
                place = _place(content, "creatures", full, "evolutions", name)
                yield Problem("missing-key", place, "this evolution needs a 'level', an 'item' or a 'when'")
        later = [evolution.into for evolution in species.evolutions.values()]
        for stage in later:
            onward = content.creatures[stage].evolutions.values() if stage in content.creatures else ()
            later += [evolution.into for evolution in onward if evolution.into not in later]
        if full in later and not looped & set(later):
            looped.add(full)
            yield Problem(
                "bad-record",
                _place(content, "creatures", full, "evolutions"),
                f"'{bare(full)}' evolves back into itself",
            )


def _moves(content: Content) -> Iterator[Problem]:
    for full, move in content.moves.items():
        category = content.categories.get(move.category or next(iter(content.categories), ""))
        parts = [part for sentence in (move.effect.sentences if move.effect else ()) for part in sentence.walk()]
        lingering = {id(inner) for part in parts if part.op == "lasting" for inner in part.walk()}
        ops = {part.op for part in parts if id(part) not in lingering}
        ops |= {
            "scale_power" for part in parts if id(part) not in lingering and Moment.OFFENSE in part.args.get("at", ())
        }
        place = _place(content, "moves", full, "power")
        if not content.entries["categories"]:
            yield Problem(
                "bad-record",
                place,
                "this game has no move 'categories'",
                "Define one, with an attack and a defense stat.",
            )
            return
        if not move.category and len(content.categories) > 1:
            hint = suggest("", map(bare, content.categories))
            yield Problem("missing-key", _place(content, "moves", full), "this move needs a 'category'", hint)
        elif category and not category.attack and (move.power or ops & _ABOUT_DAMAGE):
            hint = "Change its 'category', or start the effect with 'From now on,' or 'For 3 turns,'."
            yield Problem("bad-record", place, f"a {category.name} move deals no damage", hint)
        elif (
            category
            and category.attack
            and not move.power
            and not ops & {"set_power", "fixed_damage"}
            and (ops or not move.effect)
        ):
            yield Problem(
                "missing-key", place, f"a {category.name} move needs a 'power'", "Add one, or change its 'category'."
            )


def _effects(content: Content) -> Iterator[tuple[str, Effect]]:
    for kind in (*_ORIGINS, "fields"):
        for record in content.records[kind].values():
            if record.effect:
                yield _ORIGINS.get(kind) or record.group, record.effect


def _modifiers(content: Content) -> Iterator[Problem]:
    """A multiplier that the damage chain has no place for would be dropped in silence."""
    taken = {(modifier.of, origin) for modifier in content.rules.modifiers.values() for origin in modifier.origins}
    attacking = {category.attack for category in content.categories.values()}
    for origin, effect in _effects(content):
        for sentence in effect.sentences:
            lingering = {id(inner) for part in sentence.walk() if part.op == "lasting" for inner in part.walk()}
            for part in sentence.walk():
                quantities = {_QUANTITIES[part.op]} if part.op in _QUANTITIES else set()
                if part.op == "scale_stat" and {Moment.OFFENSE, Moment.DEFENSE} & set(part["at"]):
                    plain = [stat for stat in part["stats"] if not content.stats[stat].role]
                    quantities = {"attack" if stat in attacking else "defense" for stat in plain}
                source = "lingering" if id(part) in lingering else origin
                for quantity in sorted(quantities):
                    if (quantity, source) not in taken:
                        hint = f"The rules need a modifier with 'of: {quantity}' and '{source}' among its origins."
                        yield Problem(
                            "bad-effect",
                            effect.locate(part.offset),
                            "this game's damage chain has no place for this",
                            hint,
                        )
                if part.op in ("raise_stats", "lower_stats") and not content.rules.stages:
                    yield Problem("bad-effect", effect.locate(part.offset), "this game has no stat stages")


def _words(content: Content) -> Iterator[Problem]:
    for trait in content.traits.values():
        if hasattr(trait.when, "tree") and any(part.op == "has_trait" for part in trait.when.tree.walk()):
            yield Problem(
                "bad-effect", trait.when.locate(0), "a trait cannot depend on a trait", "Write that condition out."
            )
    for full, status in content.statuses.items():
        if status.verb is None:
            continue
        try:
            read = content.compiler(owner(full)).effect(status.verb.replace("{target}", "the user"), "move")
        except TextError:
            read = ()
        if [(part.op, part.args.get("status"), part.args.get("who")) for part in read] != [("inflict", full, Who.SELF)]:
            hint = (
                "Write it like 'burn {target}', 'put {target} to sleep' or 'make "
                "{target} flinch', with a word of this status."
            )
            yield Problem(
                "bad-record", _place(content, "statuses", full, "verb"), "effect text cannot read this verb", hint
            )


def _trainers(content: Content) -> Iterator[Problem]:
    rules = content.rules
    for full, trainer in content.trainers.items():
        if high := next((name for name, member in trainer.team.items() if member.level > rules.max_level), None):
            place = _place(content, "trainers", full, "team", high, "level")
            yield Problem("bad-value", place, f"this game's highest level is {rules.max_level}")
        if len(trainer.team) > rules.party_size:
            yield Problem(
                "bad-record",
                _place(content, "trainers", full, "team"),
                f"a team has {rules.party_size} creatures at most",
            )
        for name, member in trainer.team.items():
            if len(member.moves) > rules.move_slots:
                yield Problem(
                    "bad-record",
                    _place(content, "trainers", full, "team", name, "moves"),
                    f"a creature knows {rules.move_slots} moves at most",
                )
        for name, tactic in trainer.tactics.items():
            if [bool(tactic.move), bool(tactic.item), bool(tactic.switch)].count(True) != 1:
                yield Problem(
                    "bad-record",
                    _place(content, "trainers", full, "tactics", name),
                    "a tactic has one of 'move', 'item' and 'switch'",
                )


def _encounters(content: Content) -> Iterator[Problem]:
    for full, record in content.maps.items():
        for species, encounter in record.encounters.items():
            if encounter.levels[1] > content.rules.max_level:
                place = _place(content, "maps", full, "encounters", species, "levels")
                yield Problem("bad-value", place, f"this game's highest level is {content.rules.max_level}")


def _size(picture: Picture | None, across: int, down: int, place: Place, exact: bool = False) -> Iterator[Problem]:
    if picture:
        width, height = picture.image.size
        if width % across or height % down or (exact and width != across):
            wanted = f"{across} wide" if exact else f"a multiple of {across} wide"
            yield Problem(
                "bad-file",
                place,
                f"this image is {width}×{height}",
                f"It must be {wanted}, and a multiple of {down} high.",
            )


def _art(content: Content) -> Iterator[Problem]:
    for full, terrain in content.terrains.items():
        yield from _size(terrain.tiles, TILE, TILE, _place(content, "terrains", full, "tiles"))
        yield from _size(
            terrain.edges, TILE * len(SHAPES), TILE, _place(content, "terrains", full, "edges"), exact=True
        )
        below = [full]
        while (under := getattr(content.terrains.get(below[-1]), "under", None)) and under not in below:
            below.append(under)
        if under:
            yield Problem(
                "bad-record", _place(content, "terrains", full, "under"), "these terrains lie under each other"
            )
        if not terrain.footprint or any(not row or set(row) - set("#.") for row in terrain.footprint):
            yield Problem(
                "bad-value", _place(content, "terrains", full, "footprint"), "a footprint is rows of '#' and '.'"
            )
    for full, look in content.looks.items():
        yield from _size(look.image, 4, 4, _place(content, "looks", full, "image"))
    for full, frame in content.frames.items():
        if min(frame.image.image.size) <= 2 * frame.border:
            yield Problem(
                "bad-record", _place(content, "frames", full, "border"), "this border leaves the image no middle"
            )


def _renames(content: Content) -> Iterator[Problem]:
    for pack in content.packs:
        for kind, names in pack.manifest.renames.items():
            for old in names if kind != "flags" else ():
                if (new := content.renamed(kind, qualify(pack.id, old))) not in content.entries[kind]:
                    hint = suggest(bare(new), map(bare, content.entries[kind]))
                    yield Problem(
                        "unknown-id",
                        pack.place("renames", kind, old),
                        f"there is no '{bare(new)}' among the {kind}",
                        hint,
                    )


def sound_categories(content: Content) -> bool:
    """Every move and most effects lean on the categories, so with a broken one their problems would only be echoes."""
    used = [[stat for stat in (each.attack, each.defense) if stat] for each in content.categories.values()]
    return all(len(stats) != 1 and set(stats) <= content.stats.keys() for stats in used)


def cross_check(content: Content) -> Iterator[Problem]:
    checks = [_creatures, _words, _art, _renames, *([_moves] if sound_categories(content) else ())]
    if ONLY in content.records["rules"]:
        checks += [_stats, _trainers, _encounters, *([_modifiers] if sound_categories(content) else ())]
    for check in checks:
        yield from check(content)
