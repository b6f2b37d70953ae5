"""Effects that compile, but could never act in this game."""

from collections.abc import Iterator

from tallgrass.lang.effects.meaning.declared import label_of
from tallgrass.model.ids import bare, owner
from tallgrass.model.mechanics import SIDE_GROUPS
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.rules import RULES_COUNT_AS
from tallgrass.model.sources import EffectText
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content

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
    "raise_critical", "always_critical", "use_stat", "landed", "knockout", "step_up_power",
}  # fmt: skip
_OF_A_STRIKE = {"scale_power", "scale_damage", "high_critical", "raise_critical", "always_critical", "use_stat"}
"""The damage operations that a delayed strike inherits from its move."""
_WHOSE = dict.fromkeys(("creature", "species", "fighter", "side"), "the user's ") | dict.fromkeys(
    ("game", "setting", "map"), ""
)
"""What effect text writes before the name of a value of each scope."""


def sound_categories(content: Content) -> bool:
    """Whether every move category is valid. If one is not, most move and effect errors are only its side effects."""
    used = [[stat for stat in (each.attack, each.defense) if stat] for each in content.categories.values()]
    return all(len(stats) != 1 and set(stats) <= content.stats.keys() for stats in used)


def check_moves(content: Content) -> Iterator[Problem]:
    for full, move in content.moves.items():
        category = content.categories.get(move.category or next(iter(content.categories), ""))
        sentences = move.effect.sentences if move.effect else ()
        parts = [part for sentence in sentences for part in sentence.walk()]
        immediate = [part for sentence in sentences for part in sentence.walk("lasting")]
        ops = {part.op for part in immediate}
        ops |= {"scale_power" for part in immediate if Moment.OFFENSE in part.args.get("at", ())}
        if not any(part.op == "landed" and part["moves"] for part in parts):
            # "If it hits" is true of any move that lands.
            ops.discard("landed")
        if "strike" in ops:
            ops -= _OF_A_STRIKE
        place = place_of(content, "moves", full, "power")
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
            yield Problem("missing-key", place_of(content, "moves", full), "this move needs a 'category'", hint)
        elif category and not category.attack and (move.power or ops & _ABOUT_DAMAGE):
            hint = "Change its 'category', or start the effect with 'From now on,' or 'For 3 turns,'."
            yield Problem("bad-record", place, f"a {category.name} move deals no damage", hint)
        elif (
            category
            and category.attack
            and not move.power
            and not (ops & {"set_power", "fixed_damage"} or ("strike" in ops and not ops & _ABOUT_DAMAGE))
            and (ops or not move.effect)
        ):
            yield Problem(
                "missing-key", place, f"a {category.name} move needs a 'power'", "Add one, or change its 'category'."
            )


def effects_of(content: Content) -> Iterator[tuple[str, EffectText]]:
    for kind in (*_ORIGINS, "fields"):
        for record in content.records[kind].values():
            if record.effect:
                yield _ORIGINS.get(kind) or record.group, record.effect
    rules = [each.effect for each in content.battle_rules.values()] + [each.rule for each in content.trainers.values()]
    rules += [part.rule for each in content.formats.values() for part in (each.first_side, each.second_side)]
    rules += [each.rule for each in content.formats.values()]
    rules += [*content.script_effects.values(), *(each.effect for each in content.battle_entries.values())]
    rules += [each.overspending.effect for each in content.costs.values() if each.overspending]
    yield from ((RULES_COUNT_AS, rule) for rule in rules if rule)


def check_modifiers(content: Content) -> Iterator[Problem]:
    """Reports multipliers that the damage chain would silently ignore, and stage changes in a game without stages."""
    taken = {(modifier.of, origin) for modifier in content.rules.modifiers.values() for origin in modifier.origins}
    attacking = {category.attack for category in content.categories.values()}
    for origin, effect in effects_of(content):
        for sentence in effect.sentences:
            immediate = set(map(id, sentence.walk("lasting")))
            for part in sentence.walk():
                quantities = {_QUANTITIES[part.op]} if part.op in _QUANTITIES else set()
                if part.op == "scale_stat" and {Moment.OFFENSE, Moment.DEFENSE} & set(part["at"]):
                    plain = [stat for stat in part["stats"] if not content.stats[stat].role]
                    quantities = {"attack" if stat in attacking else "defense" for stat in plain}
                elif part.op == "scale_ranked_stat":
                    quantities = {"attack", "defense"}
                source = origin if id(part) in immediate else "lingering"
                for quantity in sorted(quantities):
                    if (quantity, source) not in taken:
                        hint = f"The rules need a modifier with 'of: {quantity}' and '{source}' among its origins."
                        yield Problem(
                            "bad-effect",
                            effect.locate(part.offset),
                            "this game's damage chain has no place for this",
                            hint,
                        )
                if (
                    part.op.startswith(("raise_", "lower_"))
                    and "stages" in part.args
                    and "who" in part.args
                    and not content.rules.stages
                ):
                    yield Problem("bad-effect", effect.locate(part.offset), "this game has no stat stages")


def check_value_names(content: Content) -> Iterator[Problem]:
    """Warns of a value whose name effect text reads as something else, such as a stat."""
    for full, value in content.values.items():
        if value.of not in _WHOSE:
            continue
        name = label_of(full, value)
        try:
            read = content.compiler(owner(full)).condition(f"{_WHOSE[value.of]}{name} is at least 1")
        except TextError:
            continue
        if not any(part.args.get("value") == full for part in read.walk()):
            message = f"effect text reads '{name}' as something else"
            hint = f"Write '{name} value' there, or give the value another name."
            yield Problem("bad-effect", place_of(content, "values", full, "name"), message, hint, "warning")


def check_words(content: Content) -> Iterator[Problem]:
    for field in content.fields.values():
        parts = (part for sentence in (field.effect.sentences if field.effect else ()) for part in sentence.walk())
        for part in parts:
            if field.effect and part.op == "reverse_order" and field.group in SIDE_GROUPS:
                message, hint = "this would cover one side alone", "Make the field a room."
                yield Problem("bad-effect", field.effect.locate(part.offset), message, hint)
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
                "bad-record", place_of(content, "statuses", full, "verb"), "effect text cannot read this verb", hint
            )
