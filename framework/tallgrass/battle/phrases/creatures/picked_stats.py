"""Stats that are picked by rank or at random. `marks["stat"]` keeps the last pick until its creature leaves."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.moving.multipliers import scale_stat
from tallgrass.battle.phrases.reading.values import stat_value
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.lang.effects.tokens.terms import VICTIM
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment

phrases = Table()
_RAISE, _LOWER = "(raise|boost|increase)", "(lower|reduce|decrease)"
_UP, _DOWN = {"who": Who.SELF, "stages": 1}, {"who": VICTIM, "stages": 1}


def _stats(context: Context) -> list[Id]:
    content = context.turn.rules.content
    return [full for full in content.stat_formulas if full != content.health]


def _ranked(context: Context, who: Fighter, rank: str) -> Id | None:
    """Stages count, except for "unstaged". Of equal stats, the first that the game lists is taken."""
    if rank == "picked":
        return who.marks.get("stat")
    if rank == "unstaged":
        return max(_stats(context), key=lambda stat: who.stats.get(stat, 1), default=None)
    choose = max if rank == "highest" else min
    return choose(_stats(context), key=lambda stat: stat_value(context, who, stat)[0], default=None)


def _drawn(context: Context, who: Fighter, draw: str, change: int) -> Id | None:
    """Picks one of the stats whose stage can still move that way."""
    limit = context.turn.rules.stage_limit * (1 if change > 0 else -1)
    taken = who.marks.get("stat") if draw == "other" else None
    free = [stat for stat in _stats(context) if stat != taken and not (change and who.stages.get(stat, 0) == limit)]
    return _keep(who, context.turn.rng.pick(free, "pick") if free else None)


def _keep(who: Fighter, stat: Id | None) -> Id | None:
    if who.position >= 0:
        who.marks = {**who.marks, "stat": stat}
    return stat


def _announce(context: Context, who: Fighter, stat: Id | None) -> None:
    if stat and who.position >= 0:
        context.turn.events.append(events.StatPicked(who.seat, stat))


def _change(context: Context, who: Fighter, stat: Id | None, change: int) -> None:
    if stat:
        changes.change_stage(context.turn, who, stat, change, context.me, context.source)


@phrases.action("*pick {who:whose} {rank}", "(pick|choose) {who:whose?} {rank}", defaults={"who": Who.SELF})
def pick_stat(context: Context, who: Fighter, rank: str) -> None:
    _announce(context, who, _keep(who, _ranked(context, who, rank)))


@phrases.action("*pick {draw} of {who}", "(pick|choose) {draw} [of {who}]", defaults={"who": Who.SELF})
def pick_random_stat(context: Context, who: Fighter, draw: str) -> None:
    _announce(context, who, _drawn(context, who, draw, 0))


@phrases.action("*raise {who:whose} {rank} {stages}", f"{_RAISE} {{who:whose?}} {{rank}} {{stages}}", defaults=_UP)
def raise_ranked_stat(context: Context, who: Fighter, rank: str, stages: int) -> None:
    _change(context, who, _ranked(context, who, rank), stages)


@phrases.action("*lower {who:whose} {rank} {stages}", f"{_LOWER} {{who:whose}} {{rank}} {{stages}}", defaults=_DOWN)
def lower_ranked_stat(context: Context, who: Fighter, rank: str, stages: int) -> None:
    _change(context, who, _ranked(context, who, rank), -stages)


@phrases.action("*raise {draw} of {who} {stages}", f"{_RAISE} {{draw}} [of {{who}}] {{stages}}", defaults=_UP)
def raise_random_stat(context: Context, who: Fighter, draw: str, stages: int) -> None:
    _change(context, who, _drawn(context, who, draw, stages), stages)


@phrases.action("*lower {draw} of {who} {stages}", f"{_LOWER} {{draw}} of {{who}} {{stages}}", defaults=_DOWN)
def lower_random_stat(context: Context, who: Fighter, draw: str, stages: int) -> None:
    _change(context, who, _drawn(context, who, draw, -stages), -stages)


@phrases.condition("{who:whose} {rank} <is|is not> {stat}", "{who:whose} {rank} {is} {stat}")
def ranked_stat_is(context: Context, who: Fighter, rank: str, stat: Id) -> bool:
    return _ranked(context, who, rank) == stat


@phrases.quantity(Moment.OFFENSE, "{who:whose} {rank}")
def scale_ranked_stat(context: Context, who: Fighter, rank: str, factor: Amount) -> None:
    stat = _ranked(context, who, rank)
    if stat and (context.hit or stat == context.turn.rules.speed):
        scale_stat(context, who, (stat,), factor)
