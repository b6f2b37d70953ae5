"""Orders that a trainer's commander gives, and that the trainer can never follow."""

from collections.abc import Sequence

from tallgrass.model.places import Trainer
from tallgrass.model.scripts import Instruction
from tallgrass.packs.content import Content


def why_never(content: Content, step: Instruction, trainers: Sequence[Trainer]) -> str | None:
    """What all of these trainers lack, if the order is one that none of them could follow."""
    members = [member for trainer in trainers for member in trainer.team.values()]
    # A team from a stash, or one that a cue adds to, may have anyone in it.
    is_known = all(trainer.team and not trainer.cues for trainer in trainers)
    match step.op:
        case "order item" if step["item"] in content.items:
            if not any(step["item"] in trainer.items for trainer in trainers):
                return "It is not among the trainer's 'items'."
        case "order entry" if entry := content.battle_entries.get(step["entry"]):
            if not (entry.anyone or any(content.trainers.get(each) in trainers for each in entry.trainers)):
                return "The entry is only for players, unless it has 'anyone: true' or lists them in 'trainers'."
        case "order switch" if is_known and step["creature"] in content.creatures:
            if all(member.creature != step["creature"] for member in members):
                return "That species is not in the trainer's 'team'."
        case "order move" if is_known and step["move"] in content.moves:
            for member in members:
                species = content.creatures.get(member.creature)
                learnsets = [species.learnset_in(form) for form in (None, *species.forms)] if species else []
                learned = (move for learnset in learnsets for moves in learnset.values() for move in moves)
                if step["move"] in (member.moves or learned):
                    return None
            return "Nobody in the trainer's 'team' knows that move."
    return None
