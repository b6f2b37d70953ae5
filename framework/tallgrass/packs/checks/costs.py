"""Costs that cannot be paid, and effects on costs that no move has."""

from collections.abc import Iterator

from tallgrass.model.ids import Id
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.effects import effects_of
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content

_ON_A_COST = ("costs_more", "costs_less", "scale_cost")


def _unaffordable(content: Content, cheapened: set[Id]) -> Iterator[Problem]:
    for full, move in content.moves.items():
        for name, amount in move.costs.items():
            cost = content.costs.get(name)
            if not cost or cost.overspending or cost.value in cheapened:
                continue
            if (value := content.values.get(cost.value or "")) and amount > value.most - value.least:
                message = f"this move costs {amount}, and nobody can have more than {value.most - value.least} to spend"
                hint = "Lower it, raise the value's 'most', or give the cost 'overspending'."
                yield Problem("bad-record", place_of(content, "moves", full, "costs"), message, hint, "warning")


def check_costs(content: Content) -> Iterator[Problem]:
    spent: dict[Id | None, Id] = {}
    for full, cost in content.costs.items():
        place, value = place_of(content, "costs", full, "value"), content.values.get(cost.value or "")
        if value and (value.of not in ("fighter", "side", "creature") or value.holds != "number" or value.options):
            hint = "Declare it as a number, with 'of: fighter', 'of: side' or 'of: creature'."
            yield Problem("bad-record", place, "a move cannot spend this value", hint)
        elif cost.value in spent:
            what = "this value" if cost.value else "PP"
            hint = f"Patch '{content.short(spent[cost.value])}', or name {'another' if cost.value else 'a'} 'value'."
            yield Problem("bad-record", place, f"another cost already spends {what}", hint)
        elif cost.overspending and not cost.value:
            place = place_of(content, "costs", full, "overspending")
            yield Problem("bad-record", place, "PP cannot be overspent", "Give the cost a 'value'.")
        spent.setdefault(cost.value, full)
    parts = [(effect, part) for _, effect in effects_of(content) for each in effect.sentences for part in each.walk()]
    cheapened = {part["value"] for _, part in parts if part.op in ("costs_less", "scale_cost")}
    yield from _unaffordable(content, cheapened)
    own = [cost.overspending.effect for cost in content.costs.values() if cost.overspending]
    for effect, part in parts:
        if part.op in _ON_A_COST and part["value"] not in spent:
            hint = "Add a record under 'costs' with it as the 'value'."
            yield Problem("bad-effect", effect.locate(part.offset), "no move costs this value", hint)
        elif part.op == "shortfall" and effect not in own:
            hint = "It belongs in the 'overspending' of a cost."
            yield Problem("bad-effect", effect.locate(part.offset), "there is no shortfall here", hint)
