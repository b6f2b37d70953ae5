"""Tests of the script's creature, and lists of its moves. With no creature, each test fails and each list is empty."""

from collections.abc import Callable
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.readings import Listing, StoryTest
from tallgrass.model.scripts import Parameter
from tallgrass.packs.content import Content
from tallgrass.state import growth
from tallgrass.state.creature import Creature, types_of
from tallgrass.story.context import ScriptContext

MOVE = Parameter("move", "id", "moves")
MOVE_LIST = Parameter("source", "id", "move_lists", after="from", optional=True)


def _of_creature(function: Callable[..., Any], blank: object) -> Callable[..., Any]:
    def call(context: ScriptContext, **arguments: Any) -> Any:
        return function(context.content, creature, **arguments) if (creature := context.creature) else blank

    return call


def _can_learn(content: Content, creature: Creature, move: Id, source: Id | None) -> bool:
    if source:
        return move in growth.teachable_moves(content, creature.species, [source], creature.form)
    learnset = content.creatures[creature.species].learnset_in(creature.form)
    return any(move in moves for moves in learnset.values()) or move in growth.teachable_moves(
        content, creature.species, form=creature.form
    )


def teachable(content: Content, creature: Creature, source: Id | None) -> list[Id]:
    """The moves of one list, or of all, that it does not know yet."""
    moves = growth.teachable_moves(content, creature.species, [source] if source else None, creature.form)
    return [move for move in moves if move not in creature.moves]


def _test(words: str, example: str, holds: Callable[..., bool], *parameters: Parameter) -> StoryTest:
    return StoryTest(words, parameters, f"{words} {example}", _of_creature(holds, False))


TESTS = (
    _test("creature knows", "ember", lambda _, it, move: move in it.moves, MOVE),
    _test("creature can learn", "ember from tutor", _can_learn, MOVE, MOVE_LIST),
    _test("creature holds", "tonic", lambda _, it, item: it.item == item, Parameter("item", "id", "items")),
    _test(
        "creature has type",
        "fire",
        lambda content, it, type: type in types_of(content, it),
        Parameter("type", "id", "types"),
    ),
)
LISTINGS = (
    Listing("creature.types", (), "creature.types", "types", _of_creature(types_of, ())),
    Listing("creature.teachable", (MOVE_LIST,), "creature.teachable from tutor", "moves", _of_creature(teachable, ())),
    Listing("creature.forgotten", (), "creature.forgotten", "moves", _of_creature(growth.relearnable, ())),
)
