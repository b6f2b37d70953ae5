"""Switching out, and passing things to the creature that comes in."""

from tallgrass.battle.engine.changing.handover import PASSING
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.creatures.protection_and_switching import switch_out
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.nodes import Who

phrases = Table()
_STAGES = "(stat stages|stat changes|stages)"
_DECOY = "(decoy|substitute)"


def _wordings(what: str) -> tuple[str, ...]:
    return (
        f"{{who?}} switches out (and|,) passes [on] its {what} [on] [to [its] replacement]",
        f"{{who?}} passes [on] [its] {what} [on] to [its] replacement",
    )


def _pass_on(context: Context, who: Fighter, *what: str) -> None:
    switch_out(context, who)
    now = context.turn.state.turn
    when, earlier = who.marks.get(PASSING, (0, ()))
    who.marks = {**who.marks, PASSING: (now, (*earlier, *what) if when == now else what)}


@phrases.action(
    "{who} switches out and passes on its stat stages",
    *_wordings(_STAGES),
    defaults={"who": Who.SELF},
    step="aftermath",
)
def pass_stages(context: Context, who: Fighter) -> None:
    _pass_on(context, who, "stages")


@phrases.action(
    "{who} switches out and passes on its decoy", *_wordings(_DECOY), defaults={"who": Who.SELF}, step="aftermath"
)
def pass_decoy(context: Context, who: Fighter) -> None:
    _pass_on(context, who, "decoy")


@phrases.action(
    "{who} switches out and passes on its stat stages, decoy and lingering effects",
    *_wordings(f"{_STAGES} and (more|other effects|lingering effects)"),
    defaults={"who": Who.SELF},
    step="aftermath",
)
def pass_everything(context: Context, who: Fighter) -> None:
    _pass_on(context, who, "stages", "decoy", "effects")
