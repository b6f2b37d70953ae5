"""Panels that tell about a creature or a move."""

from dataclasses import replace
from math import ceil

from tallgrass.model.fields import Rgb
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.costs import fixed_amount, most_pp
from tallgrass.state.creature import Creature, ability_of, cover_of, health_of, name_of, types_of
from tallgrass.state.formulas import NO_STORY
from tallgrass.state.growth import level_cost
from tallgrass.state.looks import look_of
from tallgrass.state.values import name_of_value
from tallgrass.story.formulas import story_copy
from tallgrass.ui.toolkit import stat_bars, values, widgets
from tallgrass.ui.toolkit.canvas import WHITE, Canvas


def move_colour(content: Content, move: Id) -> Rgb:
    kind = content.moves[move].type
    return content.types[kind].colour if kind else WHITE


def price_label(content: Content, creature: Creature, move: Id) -> str:
    """The move's PP, or else the amount of its first other cost."""
    if most := most_pp(content, move):
        return content.message("amount_of", amount=max(0, most - creature.spent.get(move, 0)), most=most)
    return next((str(amount) for _, amount in _fixed_amounts(content, move)), "")


def purse_label(content: Content, money: int) -> str:
    return content.message("money", amount=money) if money or content.has_money else ""


def move_facts(content: Content, move: Id) -> str:
    record = content.moves[move]
    return facts_line(content, record.category, record.power, record.accuracy)


def facts_line(content: Content, category: Id | None, power: int, accuracy: int | None) -> str:
    facts = [content.categories[category].name] if category and len(content.categories) > 1 else []
    facts += [content.message("move_power", power=power)] if power else []
    facts += [content.message("move_accuracy", accuracy=accuracy)] if accuracy else []
    return "  ·  ".join(facts)


def move_effect(content: Content, move: Id) -> str:
    effect = content.moves[move].effect
    return " ".join(content.describe(effect, "move")) if effect and effect.sentences else ""


def cost_label(content: Content, value: Id, amount: int) -> str:
    return content.message("cost", value=name_of_value(content, value), amount=amount)


def _fixed_amounts(content: Content, move: Id) -> list[tuple[Id, int]]:
    amounts = ((cost.value, fixed_amount(content, content.moves[move], each)) for each, cost in content.costs.items())
    return [(value, amount) for value, amount in amounts if value and amount]


def fixed_costs(content: Content, move: Id) -> list[str]:
    """What the move costs besides PP, where that is the same for every user."""
    return [cost_label(content, value, amount) for value, amount in _fixed_amounts(content, move)]


def move_notes(canvas: Canvas, content: Content, move: Id, costs: bool = True) -> str:
    """A line of the move's costs and shown values, and then its effect."""
    line = values.as_line(content, values.of_record(content, canvas.story, "move", content.moves[move].values))
    line = "  ·  ".join(filter(None, [*(fixed_costs(content, move) if costs else ()), line]))
    return "\n".join(filter(None, [line, move_effect(content, move)]))


def status_chip(canvas: Canvas, content: Content, status: Id | None, x: int, y: int, room: int) -> int:
    return (
        widgets.chip(canvas, content.statuses[status].name, x, y, content.statuses[status].colour, room)
        if status
        else 0
    )


def creature_name(canvas: Canvas, content: Content, creature: Creature, x: int, y: int, room: int) -> None:
    widgets.marked_name(canvas, content, name_of(content, creature), look_of(content, creature), x, y, room)


def level_label(content: Content, creature: Creature) -> str:
    return "" if cover_of(content, creature) else content.message("level", level=creature.level)


def _cover_card(canvas: Canvas, content: Content, creature: Creature, x: int, y: int, width: int, height: int) -> None:
    """The card of a creature whose details are hidden."""
    cover, middle = cover_of(content, creature), x + width // 2
    assert cover
    canvas.panel(x, y, width, height)
    widgets.shadow(canvas, middle, y + 82, 40)
    widgets.portrait(canvas, content, look_of(content, creature), middle, y + 84)
    canvas.text(cover.name, middle, y + 96, align=0.5, room=width - 16)
    if (lines := (height - 120) // canvas.metrics.line_height) > 0:
        canvas.paragraph(cover.description, x + 10, y + 114, width - 20, lines, canvas.theme.muted, align=0.5)


def creature_card(
    canvas: Canvas, content: Content, creature: Creature, x: int, y: int, width: int, height: int,
    against: Creature | None = None,
) -> None:  # fmt: skip
    """With `against`, each stat says how it differs from that creature's."""
    if cover_of(content, creature):
        _cover_card(canvas, content, creature, x, y, width, height)
        return
    species, muted = content.creatures[creature.species], canvas.theme.muted
    canvas.panel(x, y, width, height)
    widgets.shadow(canvas, x + 38, y + 62, 40)
    widgets.portrait(canvas, content, look_of(content, creature), x + 38, y + 64, room=64)
    left, right = x + 76, x + width - 8
    used = canvas.text(content.message("level", level=creature.level), right, y + 6, align=1)
    creature_name(canvas, content, creature, left, y + 6, right - left - used - 4)
    widgets.type_chips(canvas, content, types_of(content, creature), left, y + 20, right - left)
    hp, most = health_of(content, creature)
    cost = level_cost(content, story_copy(canvas.story) if canvas.story else NO_STORY, creature)
    health = content.message("amount_of", amount=hp, most=most)
    earned = content.message("amount_of", amount=creature.experience, most=cost) if cost else ""
    # The bars give way to long figures, up to half the row.
    room = min(max(42, *map(canvas.metrics.width, (health, earned))), (right - left) // 2)
    bar = right - left - 26 - room
    canvas.text(content.stats[content.health].name, left, y + 35, muted, room=24)
    widgets.health_bar(canvas, left + 24, y + 38, bar, hp, most)
    canvas.text(health, right, y + 35, align=1, room=room)
    if cost:
        canvas.text(content.message("experience"), left, y + 49, muted, room=24)
        widgets.bar(canvas, left + 24, y + 52, bar, creature.experience / cost, widgets.EXPERIENCE)
        canvas.text(earned, right, y + 49, align=1, room=room)
    stats = stat_bars.of_creature(canvas, content, creature, against)
    compared = any(each.other is not None for each in stats)
    rows = max(1, (height - 78 - 10 * compared - -(-len(creature.moves) // 2) * 18) // stat_bars.GRID_ROW)
    columns = max(2, width // (96 if compared else 72))
    # Spread evenly over the rows that they need.
    columns = ceil(len(stats) / ceil(len(stats) / columns)) if stats[columns:] else columns
    top = y + 69 + stat_bars.draw_grid(canvas, stats, x + 8, y + 68, width - 16, rows, columns)
    if against and compared:
        label = content.message("compared_with", creature=name_of(content, against))
        canvas.text(label, x + width - 8, top, muted, align=1, room=width - 16)
        top += 10
    top = _moves(canvas, content, creature, x + 6, top + 3, width - 12)
    if (lines := (y + height - top - 5) // canvas.metrics.line_height) > 0:
        notes = creature_notes(content, creature) or species.description
        effects = {content.moves[each].name: move_effect(content, each) for each in creature.moves}
        told = [content.message("ability_note", ability=name, effect=text) for name, text in effects.items() if text]
        # A tall card has room to say what the moves do.
        if canvas.spare and len(canvas.metrics.wrap(full := "\n\n".join([notes, *told]), width - 16)) <= lines:
            notes = full
        canvas.paragraph(notes, x + 8, top + 2, width - 16, lines, muted)


def stats_card(
    canvas: Canvas, content: Content, creature: Creature, x: int, y: int, width: int, height: int,
    against: Creature | None = None,
) -> None:  # fmt: skip
    """A narrow card, which gives most of its room to the stats and how they differ from those of `against`."""
    if cover_of(content, creature):
        _cover_card(canvas, content, creature, x, y, width, height)
        return
    left, right, muted = x + 8, x + width - 8, canvas.theme.muted
    canvas.panel(x, y, width, height)
    widgets.shadow(canvas, x + 38, y + 74, 40)
    widgets.portrait(canvas, content, look_of(content, creature), x + 38, y + 76, room=64)
    used = canvas.text(level_label(content, creature), right, y + 6, align=1)
    creature_name(canvas, content, creature, left, y + 6, width - 20 - used)
    for row, kind in enumerate(types_of(content, creature)[:3]):
        widgets.type_chips(canvas, content, [kind], right, y + 22 + 13 * row, width - 80, align=1)
    if creature.item:
        canvas.text(content.items[creature.item].name, right, y + 64, muted, align=1, room=width - 80)
    stats = stat_bars.of_creature(canvas, content, creature, against)
    top = y + 80 + stat_bars.draw(canvas, stats, left, y + 80, width - 16, (height - 110) // stat_bars.ROW)
    if against and any(each.other is not None for each in stats):
        label = content.message("compared_with", creature=name_of(content, against))
        canvas.text(label, right, top, muted, align=1, room=width - 16)
        top += 12
    moves = " · ".join(content.moves[each].name for each in creature.moves)
    canvas.paragraph(moves, left, top, width - 16, max(1, (y + height - top - 3) // canvas.metrics.line_height))


def creature_notes(content: Content, creature: Creature) -> str:
    notes = [content.dormancies[creature.dormant].description] if creature.dormant else []
    notes += [content.message("holding", item=content.items[creature.item].name)] if creature.item else []
    if ability := content.abilities.get(ability_of(content, creature) or ""):
        effect = " ".join(content.describe(ability.effect, "ability"))
        notes.append(content.message("ability_note", ability=ability.name, effect=effect))
    return " ".join(filter(None, notes))


def _moves(canvas: Canvas, content: Content, creature: Creature, x: int, y: int, width: int) -> int:
    column = width // 2
    for index, move in enumerate(creature.moves):
        left, top = x + index % 2 * (column + 1), y + index // 2 * 18
        canvas.button(left, top, column - 1, 17, move_colour(content, move))
        used = canvas.text(price_label(content, creature, move), left + column - 5, top + 2, align=1)
        canvas.text(content.moves[move].name, left + 4, top + 2, room=column - 11 - used)
    return y + -(-len(creature.moves) // 2) * 18


def _move_summary(content: Content, move: Id) -> str:
    kind = content.types.get(content.moves[move].type or "")
    facts = "  ·  ".join(filter(None, [kind.name if kind else "", move_facts(content, move)]))
    return "\n".join(filter(None, [facts, move_effect(content, move)]))


def item_card(canvas: Canvas, content: Content, item: Id, x: int, y: int, width: int, height: int) -> None:
    record = content.items[item]
    canvas.panel(x, y, width, height)
    if record.icon:
        fit = 32 / max(record.icon.size)
        canvas.still(record.icon, x + width // 2, y + 28, min(2, int(fit)) or fit, anchor=0.5)
    top = y + (50 if record.icon else 8)
    canvas.text(record.name, x + width // 2, top, align=0.5, room=width - 16)
    top += 18
    about = canvas.story and replace(canvas.story, item=item)
    if shown := values.of_record(content, about, "item", record.values):
        top += values.draw_values(canvas, shown, x + 9, top, width - 18, (y + height - top) // (3 * values.ROW)) + 4
    effect = " ".join(content.describe(record.effect, "item")) if record.effect else ""
    moves = (
        str(each.stored)
        for full, each in record.values.items()
        if content.values[full].holds == "moves" and values.is_shown(content, about, full)
    )
    told = [(_move_summary(content, move), None) for move in moves if move in content.moves]
    for text, colour in (*told, (effect, None), (record.description, canvas.theme.muted)):
        if text and (lines := (y + height - top - 6) // canvas.metrics.line_height) > 0:
            top += canvas.paragraph(text, x + 9, top, width - 18, lines, colour) + 6


def move_card(canvas: Canvas, content: Content, move: Id, x: int, y: int, width: int, height: int) -> None:
    record = content.moves[move]
    canvas.panel(x, y, width, height)
    kind = content.types.get(record.type or "")
    used = widgets.chip(canvas, kind.name, x + 9, y + 7, kind.colour, mark=kind.icon) + 6 if kind else 0
    canvas.text(move_facts(content, move), x + 9 + used, y + 7, room=width - 18 - used)
    canvas.paragraph(
        move_notes(canvas, content, move), x + 9, y + 21, width - 18, (height - 25) // 12, canvas.theme.muted
    )
