"""Stealing and inverting stat stages, and setting them to their limit."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.lang.effects.tokens.terms import VICTIM
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who

phrases = Table()


@phrases.action(
    "*steal {who:whose} raised stages",
    "(steal|take) {who:whose} ((raised|positive) [stat] stages|[stat] boosts)",
)
def steal_stages(context: Context, who: Fighter) -> None:
    turn, me = context.turn, context.me
    if who is not me and (raised := {stat: stage for stat, stage in who.stages.items() if stage > 0}):
        who.stages = {stat: stage for stat, stage in who.stages.items() if stage < 0}
        changes.note(turn, who, "stages_stolen")
        for stat, stage in raised.items():
            changes.change_stage(turn, me, stat, stage, me)


@phrases.action(
    "*invert {who:whose} stat stages", "(invert|reverse|flip) {who:whose} (stat stages|stat changes|stages)"
)
def invert_stages(context: Context, who: Fighter) -> None:
    if any(who.stages.values()):
        who.stages = {stat: -stage for stat, stage in who.stages.items()}
        changes.note(context.turn, who, "stages_inverted")


@phrases.action(
    "*raise {who:whose} {stats} to the limit",
    "(raise|boost|set) {who:whose?} {stats} to [its] (max|highest stage)",
    "(maximize|maximise|max out) {who:whose?} {stats}",
    defaults={"who": Who.SELF},
)
def maximise_stats(context: Context, who: Fighter, stats: tuple[Id, ...]) -> None:
    for stat in stats:
        changes.change_stage(context.turn, who, stat, 2 * context.turn.rules.stage_limit, context.me)


@phrases.action(
    "*lower {who:whose} {stats} to the limit",
    "(lower|set) {who:whose?} {stats} to [its] (minimum|lowest stage)",
    "(minimize|minimise) {who:whose?} {stats}",
    defaults={"who": VICTIM},
)
def minimise_stats(context: Context, who: Fighter, stats: tuple[Id, ...]) -> None:
    for stat in stats:
        changes.change_stage(context.turn, who, stat, -2 * context.turn.rules.stage_limit, context.me)
