"""Makes a script of a `talk` component."""

from collections.abc import Sequence

from tallgrass.model.entities import EntitySpec, Talk
from tallgrass.model.ids import owner
from tallgrass.model.nodes import node
from tallgrass.model.scripts import Instruction, Script
from tallgrass.packs.content import Content
from tallgrass.packs.link.entities import Placement
from tallgrass.packs.link.speakers import Speakers


def check_talk(talk: Talk, placement: Placement) -> None:
    for extra in ("dialogue", "then") if talk.script else ():
        # A prefab's dialogue may be replaced by an entity's script, or a state's.
        if getattr(talk, extra) and placement.is_beside("script", extra):
            message = (
                f"{'an NPC' if placement.spec.noun == 'NPC' else 'a talk'} with a 'script' never uses its '{extra}'"
            )
            placement.fault(message, "Move it into the script.", extra)
            return


def talk_script(talk: Talk, _: Script | None, content: Content, spec: EntitySpec) -> Script:
    trainer, place = content.trainers.get(talk.trainer or ""), spec.place
    speaker = talk.name or (trainer.name if trainer else "")
    worn = next((each.look for each in spec.variants("picture")), None)
    look = Speakers(content, owner(spec.name)).look_of(speaker, worn) if speaker and not talk.script else None

    def step(op: str, **args: object) -> Instruction:
        return Instruction(op, args, place)

    def say(lines: Sequence[str]) -> list[Instruction]:
        return [step("say", speaker=speaker, text=line, look=look) for line in lines]

    if talk.script:
        return Script((step("then", script=talk.script),))
    transition = step("then", script=talk.then) if talk.then else step("end")
    if trainer is None:
        return Script((*say(talk.dialogue), transition))
    beaten = node("beat", trainer=talk.trainer)
    challenge = [*say(talk.dialogue), step("battle", trainer=talk.trainer, can_lose=False, double=False)]
    victory = [*say(trainer.beaten), transition]
    afterwards = say(trainer.beaten or talk.dialogue[-1:])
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
