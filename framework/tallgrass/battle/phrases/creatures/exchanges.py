"""Sharing out health and stages between two creatures, sparing a target, and what follows each of several hits."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()


@phrases.action(
    "*swap {stats} stages with {who}", "(swap|exchange|trade) {stats} ([stat] (stages|changes)|boosts) with {who}"
)
def swap_some_stages(context: Context, who: Fighter, stats: tuple[Id, ...]) -> None:
    if (me := context.me).position >= 0:
        mine, theirs = ({stat: each.stages.get(stat, 0) for stat in stats} for each in (me, who))
        me.stages, who.stages = {**me.stages, **theirs}, {**who.stages, **mine}
        changes.note(context.turn, me, "stages_swapped")


@phrases.action("*share HP equally with {who}", "(share|split|average) [its] hp [equally|evenly] with {who}")
def share_health(context: Context, who: Fighter) -> None:
    turn, me, source = context.turn, context.me, context.source
    if me.hp and me.position >= 0:
        mean = (me.hp + who.hp) // 2
        for fighter in (who, me):
            if fighter.hp > mean:
                changes.hurt(turn, fighter, fighter.hp - mean, source.origin, source.id, indirect=False)
            else:
                changes.heal(turn, fighter, mean - fighter.hp)


@phrases.rule(
    Moment.PREPARE,
    "*leave the target with at least 1 HP",
    "(leave (target|foe) (with|at) at least 1 hp|(never|can not|does not|will not) (knock out|ko) [target|foe])",
)
def spare(context: Context) -> None:
    context.move.set("spares", True)


phrases.add(
    Phrase("each_hit", "trigger", "after each hit", ("(on|with) each hit",), moment=Moment.STRIKE, kinds=("move",))
)
