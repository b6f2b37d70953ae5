"""Which moves are worth learning, and which a script would teach."""

from collections.abc import Iterable, Sequence

from tallgrass.features.creatures.conditions import teachable
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Instruction
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.story.context import ScriptContext
from tallgrass.story.expressions import arguments_for

_STATUS_WORTH = 30


def _worths(content: Content, creature: Creature, known: Sequence[Id]) -> list[float]:
    """What each move is worth beside the others. One counts half if another of its type is better."""
    moves, own = [content.moves[each] for each in known], content.creatures[creature.species].types
    worth = [
        (move.power or _STATUS_WORTH) * (move.accuracy or 100) * (1.5 if move.type in own and move.power else 1)
        for move in moves
    ]

    def is_outdone(slot: int) -> bool:
        return any(other.type == moves[slot].type and worth[index] > worth[slot] for index, other in enumerate(moves))

    return [each / (2 if is_outdone(slot) else 1) for slot, each in enumerate(worth)]


def least_useful(content: Content, creature: Creature, move: Id) -> int:
    """The slot to give up for a new move. The slot past the last stands for the new move itself."""
    worths = _worths(content, creature, (*creature.moves, move))
    return min(reversed(range(len(worths))), key=worths.__getitem__)


def gain_from(content: Content, creature: Creature, move: Id) -> float:
    """How much better the creature's moves would be with this one. Only an attack counts."""
    if move in creature.moves or not content.moves[move].power:
        return 0
    after = [*creature.moves, move]
    if len(after) > content.rules.move_slots:
        del after[least_useful(content, creature, move)]
    return max(0, sum(_worths(content, creature, after)) - sum(_worths(content, creature, creature.moves)))


def is_lesson(step: Instruction) -> bool:
    """Whether the step offers the player a new move."""
    return step.op == "teach" or (step.op == "pick move" and step.args.get("source") is not None)


def best_gain(lessons: Iterable[Instruction], context: ScriptContext, creature: Creature) -> float:
    """The most that the creature could gain from these steps, as far as `context` tells what they teach."""
    moves: list[Id] = []
    for step in lessons:
        name = "move" if step.op == "teach" else "source"
        if known := arguments_for({name: step[name]}, context):
            moves += [known[name]] if step.op == "teach" else teachable(context.content, creature, known[name])
    return max((gain_from(context.content, creature, move) for move in moves), default=0)
