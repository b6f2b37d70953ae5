"""The things that can be looked up in a battle, and the card about each."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.model.casing import capitalised
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.costs import most_pp
from tallgrass.ui.battle.layout import Box
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.canvas import Canvas

KINDS = ("statuses", "abilities", "items", "transformations", "moves", "fields")


class Topic(NamedTuple):
    kind: str
    """One of `KINDS`."""
    id: Id

    def name(self, content: Content) -> str:
        return capitalised(str(content.records[self.kind][self.id].name))

    def kind_label(self, content: Content) -> str:
        return content.message(f"topic_{self.kind}")


def _duration(content: Content, fewest: int | None, most: int | None) -> list[str]:
    message = "topic_turns_between" if fewest != most else "topic_one_turn" if most == 1 else "topic_turns"
    return [content.message(message, fewest=fewest, count=most)] if most else []


def _transformation_facts(content: Content, full: Id) -> Iterator[str]:
    record, message = content.transformations[full], content.message
    if record.form:
        yield message("topic_new_form")
    if record.type_from:
        yield message("topic_new_type", attribute=content.attributes[record.type_from].name)
    if record.health > 1:
        yield message("topic_more_health", factor=f"{float(record.health):.3g}")
    if record.attacks:
        yield message("topic_new_attacks")
    if record.status_move:
        yield message("topic_new_status_move", move=content.moves[record.status_move].name)


def _sentences(canvas: Canvas, content: Content, topic: Topic) -> tuple[list[str], list[str]]:
    message, full = content.message, topic.id
    match topic.kind:
        case "moves":
            return [cards.move_notes(canvas, content, full)], []
        case "abilities":
            return content.describe(content.abilities[full].effect, "ability"), []
        case "items":
            return content.describe(content.items[full].effect, "item"), [content.items[full].description]
        case "statuses":
            status = content.statuses[full]
            notes = _duration(content, *status.turns) if status.turns else []
            notes += [message("topic_volatile")] * status.volatile
            notes += [message("topic_catch_bonus")] * bool(status.catch_bonus > 1 and content.rules.capture)
            return content.describe(status.effect, "status"), notes
        case "fields":
            field = content.fields[full]
            layers = [message("topic_layers", count=field.layers)] * (field.layers > 1)
            return content.describe(field.effect, "field"), [*_duration(content, field.turns, field.turns), *layers]
    change = content.transformations[full]
    effect = [*_transformation_facts(content, full), *content.describe(change.effect, "ability")]
    return effect, _duration(content, change.turns, change.turns)


def texts_of(canvas: Canvas, content: Content, topic: Topic) -> list[str]:
    """What it does, and what else there is to know. Either may be empty."""
    return [" ".join(filter(None, each)) for each in _sentences(canvas, content, topic)]


def _draw_move_facts(canvas: Canvas, content: Content, move: Id, x: int, y: int, width: int) -> int:
    """Returns the height."""
    record, most = content.moves[move], most_pp(content, move)
    widgets.type_chips(canvas, content, [record.type] if record.type else [], x, y, width // 2)
    if most:
        canvas.text(content.message("topic_pp", most=most), x + width, y, align=1, room=width // 2 - 4)
    height = 15 * bool(record.type or most)
    if facts := cards.move_facts(content, move):
        height += canvas.paragraph(facts, x, y + height, width, 2) + 5
    return height


def draw_topic(canvas: Canvas, content: Content, topic: Topic, box: Box, corner: str = "") -> None:
    """`corner` takes the place of its kind."""
    (x, y, width, height), muted = box, canvas.theme.muted
    left, room, top = x + 9, width - 18, y + 26
    canvas.panel(*box)
    used = canvas.text(corner or topic.kind_label(content), left + room, y + 7, muted, align=1, room=room // 2)
    canvas.text(topic.name(content), left, y + 7, room=room - used - 6)
    canvas.rectangle(left, y + 21, room, 1, muted, 0.5)
    if topic.kind == "moves":
        top += _draw_move_facts(canvas, content, topic.id, left, top, room)
    effect, notes = texts_of(canvas, content, topic)
    if not (effect or topic.kind in ("moves", "items")):
        effect = content.message("topic_no_effect")
    for text, colour in ((effect, None), (notes, muted)):
        if text and (lines := (y + height - top - 6) // canvas.metrics.line_height) > 0:
            top += canvas.paragraph(text, left, top, room, lines, colour) + 6
