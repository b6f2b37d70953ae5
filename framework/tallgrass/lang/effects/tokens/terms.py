"""The language's own words that carry a value, and the slots that wordings can use."""

from fractions import Fraction
from typing import Any

from tallgrass.lang.effects.meaning.replacement import REPLACEMENT
from tallgrass.lang.effects.tokens.keywords import KEYWORD_TERMS, KEYWORDS
from tallgrass.lang.effects.tokens.names import NAME_SLOTS
from tallgrass.model.nodes import Who

IT = "it"
"""Stands for the creature last mentioned."""
TARGET = "target"
"""The other creature, except that an item's target is the creature that it is used on."""
VICTIM = "victim"
"""Who suffers a drop or a status when nobody is named: the other creature, except in a status or a field."""
BEARER = "bearer"
"""Whose stat it is in "Speed falls": a move's target, and otherwise the holder."""
HALF = Fraction(1, 2)

_WHO: dict[Any, str] = {
    Who.SELF: "(user|holder|wielder|wearer|bearer|itself|self|creature|this creature|[its|their|user|holder] own)",
    TARGET: "target",
    Who.OTHER: "(foe|opponent|enemy|attacker|defender|(opposing|other|wild|attacking) creature|its foe)",
    IT: "(it|its|them|their)",
    REPLACEMENT: "([its|user|holder] replacement|creature that (replaces it|comes in next))",
    Who.ALLY: "[its|user|holder] (ally|partner)",
    Who.FOES: (
        "((each|all|both) (foe|opponent|enemy)|[all|both] (foes|opponents|enemies)|each "
        "opposing creature|[all] opposing creatures)"
    ),
    Who.SIDE: "((its|user|holder|creature) side|(user|holder|itself) and [its] (ally|allies)|[all] allies)",
    Who.ALLIES: "(each [other] ally|[all] (its|user|holder|other) allies)",
    Who.TEAM: "[its|user|holder|creature] [whole|entire] (party|team)",
    Who.ALL: "((each [active] creature|all [active] creatures) [on the field]|everyone)",
}

SORTS = {
    "super_effective": "super-effective",
    "resisted": "resisted",
    "damaging": "damaging",
    "priority": "priority",
    "same_type": "same-type",
    "spread": "spread",
}
"""The move filters that every game has, with their canonical words."""

TERMS: dict[str, dict[Any, str]] = {
    "WHO": _WHO,
    "MAYBE_WHO": {**_WHO, None: ""},
    "AND": {False: "(,|and|, and|but|, but|and also)", True: "(then|, then|and then|, and then)"},
    "IS": {False: "is [currently|already]", True: "is not [currently|already]"},
    "HAS": {False: "has", True: "(does not have|has no|lacks)"},
    "DOES": {False: "[has]", True: "(does|has) not"},
    "SORT": {
        **{f"is/{sort}": words for sort, words in SORTS.items()},
        "is/super_effective": "(super effective|supereffective)",
        "is/spread": "(spread|multi target)",
        "is/resisted": "(resisted|not very effective)",
    },
    "GROUP": {
        "weather": "weather",
        "terrain": "terrain",
        "room": "rooms",
        "screen": "(screens|barriers)",
        "aura": "auras",
        "hazard": "[entry] hazards",
    },
    "AIM": {
        "foes": "((each|all|both) [adjacent] (foe|opponent|enemy)|[all|both] [adjacent] (foes|opponents|enemies))",
        "others": (
            "((each|all) (other|adjacent) (creature|creatures)|everyone else|all others|foes and allies) [on field]"
        ),
        "ally": "[its|user] (ally|partner)",
    },
    "COMPARED": {
        "<": "(below|under|less than|lower than|fewer than|smaller than)",
        "<=": "(at most|at or below|no more than|less than or equal to)",
        ">": "(above|over|more than|higher than|greater than|larger than)",
        ">=": "(at least|at or above|no less than|greater than or equal to)",
        "==": "[exactly|equal to|at]",
    },
    "COMPARE_SIGN": {sign: sign for sign in ("<", "<=", ">", ">=")} | {"==": "(=|equals)"},
    "OR_SO": {"<=": "or (less|lower|below|fewer|under)", ">=": "or (more|higher|above|greater|over)"},
    "ROUNDING": {"up": "rounded up", "down": "rounded down", "nearest": "rounded to nearest [whole number]"},
    "SIGN": {"+": "(+|plus)", "-": "(-|minus)"},
    "FACTOR": {"*": "(*|x|·|times|multiplied by|for each|for each of)", "/": "(/|divided by)"},
    "SCALE": {Fraction(2): "doubles [in]", Fraction(3): "triples", Fraction(4): "quadruples", HALF: "halves"},
    "SCALED": {
        Fraction(2): "[is] doubled",
        Fraction(3): "[is] tripled",
        Fraction(4): "[is] quadrupled",
        HALF: "([is] halved|is cut in half)",
        Fraction(1, 4): "is quartered",
    },
    "DIRECTION": {1: "(boosts|increases|raises|powers up|strengthens)", -1: "(reduces|decreases|lowers|cuts|weakens)"},
    "CHANGED": {
        1: "([is] (boosted|increased|raised)|rises|goes up) by",
        -1: "([is] (reduced|decreased|lowered|cut)|falls|drops) by",
    },
    "MORE": {1: "(more|extra|higher)", -1: "(less|lower|reduced)"},
    **KEYWORD_TERMS,
}

SLOTS = {
    "who": "WHO", "whose": "WHO", "who?": "MAYBE_WHO", "whose?": "MAYBE_WHO",
    "is": "IS", "has": "HAS", "does": "DOES",
    "stat": "STAT", "type": "TYPE", "status": "STATUS", "field": "FIELD", "ability": "ABILITY", "item": "ITEM",
    "move": "MOVE", "trait": "TRAIT", "transformation": "TRANSFORMATION", "group": "GROUP",
    "stats": "stats", "types": "types", "statuses": "statuses", "moves": "moves", "a_move": "moves", "sorts": "sorts",
    "count": "COUNT", "share": "SHARE", "percent": "SHARE", "stages": "stages", "span": "span", "turns": "span",
    "aim": "AIM", "all_types": "types", "health": "value", "amount": "value", "sum": "sum", "atom": "atom",
    "times": "times", "rounding": "ROUNDING",
    "compared": "COMPARED", "compare_sign": "COMPARE_SIGN", "or_so": "OR_SO",
    "afflicted": "STATUS", "afflictions": "statuses",
    "value": "VALUE", "declared": "declared", "option": "OPTION", "options": "options",
    **NAME_SLOTS, "species": "creatures", **{slot: slot.upper() for slot in KEYWORDS},
}  # fmt: skip
"""The grammar symbol that each form of slot reads."""
NEGATING = ("is", "has", "does")
