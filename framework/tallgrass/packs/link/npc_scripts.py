"""Generates an NPC's script from its fields."""

from collections.abc import Sequence

from tallgrass.model.nodes import node
from tallgrass.model.places import Npc, Trainer
from tallgrass.model.problems import Place
from tallgrass.model.scripts import Instruction, Script


def npc_script(npc: Npc, trainer: Trainer | None, place: Place) -> Script:
    speaker = npc.name or (trainer.name if trainer else "")

    def step(op: str, **args: object) -> Instruction:
        return Instruction(op, args, place)

    def say(lines: Sequence[str]) -> list[Instruction]:
        return [step("say", speaker=speaker, text=line) for line in lines]

    if npc.script:
        return Script((step("then", script=npc.script),))
    transition = step("then", script=npc.then) if npc.then else step("end")
    if trainer is None:
        return Script((*say(npc.dialogue), transition))
    beaten = node("beat", trainer=npc.trainer)
    challenge = [*say(npc.dialogue), step("battle", trainer=npc.trainer, can_lose=False, double=False)]
    victory = [*say(trainer.beaten), transition]
    afterwards = say(trainer.beaten or npc.dialogue[-1:])
    rematch = len(challenge) + len(victory) + 2
    return Script(
        (
            step("unless", condition=node("not", tests=(beaten,)), target=rematch),
            *challenge,
            step("unless", condition=beaten, target=rematch + len(afterwards)),
            *victory,
            *afterwards,
        )
    )
