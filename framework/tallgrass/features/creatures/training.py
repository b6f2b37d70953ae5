"""Commands that change the script's creature: its moves, its level and its attributes."""

from dataclasses import replace

from tallgrass.features.creatures.conditions import MOVE, MOVE_LIST, teachable
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import Local, Parameter, Variable
from tallgrass.plugins.syntax import WHERE, syntax
from tallgrass.state import growth
from tallgrass.state.creature import Creature, cover_of, known_moves, name_of, roll_attribute
from tallgrass.state.specs import with_number
from tallgrass.story.expressions import holds, store
from tallgrass.story.formulas import story_copy
from tallgrass.world.creatures import growing
from tallgrass.world.prompts import Activity, PickMove
from tallgrass.world.stage import Stage

_ATTRIBUTE = Parameter("attribute", "id", "attributes")


def _visible(stage: Stage) -> Creature | None:
    """The script's creature, unless it is hidden: a command that shows it to the player would give it away."""
    creature = stage.context.creature
    return None if creature is None or cover_of(stage.content, creature) else creature


@syntax("teach ember", MOVE, yields=True)
def teach(stage: Stage, move: Id) -> Activity:
    if creature := _visible(stage):
        stage.context.change_creature((yield from growing.teach(stage, creature, move)))


@syntax("learn ember", MOVE, yields=True)
def learn(stage: Stage, move: Id) -> None:
    """Silent. With no free slot, the oldest move goes."""
    if (creature := stage.context.creature) and move not in creature.moves:
        moves = (*creature.moves, move)[-stage.content.rules.move_slots :]
        stage.context.change_creature(replace(creature, moves=moves))


@syntax("forget ember", MOVE, yields=True)
def forget(stage: Stage, move: Id) -> None:
    """Silent. The last move stays."""
    if (creature := stage.context.creature) and (moves := tuple(each for each in creature.moves if each != move)):
        stage.context.change_creature(replace(creature, moves=moves))


@syntax("reset moves", yields=True)
def reset_moves(stage: Stage) -> None:
    if creature := stage.context.creature:
        moves = known_moves(stage.content, creature.species, creature.level, creature.form)
        stage.context.change_creature(replace(creature, moves=tuple(moves[-stage.content.rules.move_slots :])))


@syntax(
    "pick move into lesson from tutor",
    Parameter("answer", "answer", "moves", after="into"),
    MOVE_LIST,
    WHERE,
    yields=True,
)
def pick_move(stage: Stage, answer: Variable | Local, source: Id | None, where: Node | None) -> Activity:
    """Offers the creature's own moves, or those of a list that it does not know."""
    context, moves, picked = stage.context, [], None
    if creature := _visible(stage):
        for move in teachable(stage.content, creature, source) if source else creature.moves:
            store(context, answer, move)
            moves += [move] if where is None or holds(where, context) else []
        picked = (
            (yield PickMove(creature, tuple(moves), "choose_taught" if source else "choose_move")) if moves else None
        )
    store(context, answer, picked or "")


def _announce_growth(stage: Stage, before: Creature, after: Creature) -> Activity:
    owned = stage.context.owned(stage.context.subject)
    stage.context.change_creature(growth.noting_growth(after, before.level) if owned else after)
    if after.level > before.level:
        stage.sounds.append("level_up")
        yield stage.tell("grew_to", creature=name_of(stage.content, after), level=after.level)
        yield from growing.grow_and_tell(stage)


@syntax("give experience 200", Parameter("amount", "number"), yields=True, changes=("level",))
def give_experience(stage: Stage, amount: int) -> Activity:
    if creature := _visible(stage):
        grown = growth.earn(stage.content, story_copy(stage.context), creature, amount, stage.rng)
        yield from _announce_growth(stage, creature, grown)


@syntax("give level 2", Parameter("count", "number", optional=True, default=1), yields=True, changes=("level",))
def give_level(stage: Stage, count: int) -> Activity:
    """Stops at the level limit, as experience does."""
    if creature := _visible(stage):
        level = min(creature.level + count, growth.level_limit(stage.content, story_copy(stage.context), creature))
        grown = growth.at_level(stage.content, creature, max(level, creature.level), stage.rng)
        yield from _announce_growth(stage, creature, grown)


@syntax("reroll nature", _ATTRIBUTE, yields=True)
def reroll(stage: Stage, attribute: Id) -> None:
    if creature := stage.context.creature:
        rolled = roll_attribute(stage.content, stage.content.creatures[creature.species], attribute, stage.rng)
        stage.context.change_creature(replace(creature, attributes=creature.attributes | {attribute: rolled}))


@syntax(
    "inherit talent speed from mother",
    _ATTRIBUTE,
    Parameter("stat", "id", "stats", optional=True),
    Parameter("parent", "creature", after="from"),
    yields=True,
)
def inherit(stage: Stage, attribute: Id, stat: Id | None, parent: int) -> None:
    """Copies another creature's attribute, or with `stat` one of its numbers."""
    creature, other = stage.context.creature, stage.context.find(parent)
    if not (creature and other and (value := other.attributes.get(attribute))):
        return
    if stat and isinstance(value, dict):
        changed = with_number(stage.content, creature, attribute, stat, value[stat]) if stat in value else creature
    else:
        changed = replace(creature, attributes=creature.attributes | {attribute: value})
    stage.context.change_creature(changed)
